import { UNNAMED_CARD } from '../../model/emblem.js';
import type { FrameOf, Gain, Wound } from '../../model/frame.js';
import { LIMITS } from '../../model/limits.js';
import type { Permanent } from '../../model/permanent.js';
import { PAPER } from '../board/cards.js';
import type { Blow, Dealer } from '../changes/change.js';
import { propose } from '../changes/propose.js';
import { perSourceRules, PAPER_CREATURE } from '../changes/damage-rules.js';
import type { Game } from '../game.js';
import { watchersOf } from '../statics/active.js';
import { traitsOf } from '../statics/layers.js';
import { matches } from '../statics/matching.js';
import { printedTraits } from '../statics/traits.js';

const INFECTING = printedTraits({ ...UNNAMED_CARD, keywords: ['infect'] });

/** The source of damage that the players report. */
export function unnamedSource(infect: boolean, seat?: number): Dealer {
  return { you: seat ?? 'team', card: PAPER, traits: infect ? INFECTING : printedTraits(UNNAMED_CARD) };
}

/** What one of the Horde's blockers deals to what it blocks. */
export function blockersDamage(game: Game, card: Permanent): number {
  const { power, keywords } = traitsOf(game, card);
  return Math.max(0, power) * (keywords.includes('double strike') ? 2 : 1);
}

function blowsOf(game: Game, { ids, amount }: Wound): Blow[] {
  const wanted = new Set(ids);
  const cards = game.state.zones.battlefield.filter(({ id }) => wanted.has(id));
  const back = (card: Permanent): Blow => {
    const from: Dealer = { you: 'horde', card, traits: traitsOf(game, card) };
    return { from, to: [], amount: blockersDamage(game, card), unseen: 1 };
  };
  return [{ from: PAPER_CREATURE, to: cards, amount }, ...cards.map(back)];
}

export function gain(game: Game, { who, amount }: Gain): void {
  propose(game, { kind: 'life', who, change: amount, cause: 'report' });
}

/** Only the sum is reported, so where each source's part matters they are taken to be even. */
function sharesOf(game: Game, amount: number, sources: number): number[] {
  const rules = sources > 1 ? perSourceRules(game) : [];
  if (rules.length === 0) return [amount];
  const halves = rules.some(({ ability }) => ability.plus === undefined);
  if (halves || rules.reduce((sum, { ability }) => sum + (ability.plus ?? 0), 0) < -1)
    game.warn('Each source is taken to deal an even share. If they did not, undo and report them apart.');
  const count = Math.min(sources, LIMITS.permanents);
  return Array.from({ length: count }, (_, at) => Math.floor((amount + at) / count));
}

/** A sum does not say what dealt it. A card that watches only some creatures is left to its reminder. */
function warnOfAvengers(game: Game): void {
  const names = watchersOf(game, 'hits').flatMap(({ card, you, ability: { trigger } }) => {
    if (you !== 'horde' || !('group' in trigger) || !trigger.anyDamage || trigger.group.side === 'you') return [];
    return matches(trigger.group.filter, PAPER, PAPER_CREATURE.traits) ? game.defOf(card).name : [];
  });
  for (const name of new Set(names))
    game.warn(`${name}: report each permanent of yours that dealt any of that damage.`);
}

/** The players' damage to the Horde, and the damage between its blockers and their attackers, all at once. */
export function dealAssault(
  game: Game,
  { amount, sources, infect, wounds = [], gains = [], seat }: FrameOf<'damage'>,
): void {
  const from = unnamedSource(infect, seat);
  const toHorde =
    amount > 0 ? sharesOf(game, amount, sources).map((share): Blow => ({ from, to: 'horde', amount: share })) : [];
  const blows = [...toHorde, ...wounds.flatMap((wound) => blowsOf(game, wound))];
  propose(game, { kind: 'damage', blows, ...(amount > 0 && { sources }) });
  if (amount > 0) warnOfAvengers(game);
  for (const each of gains) gain(game, each);
}
