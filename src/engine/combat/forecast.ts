import type { Block, Permanent } from '../../model/state.js';
import type { Game } from '../game.js';
import { creaturesOf, has, traitsOf } from '../layers.js';
import type { Hit } from '../rules.js';
import type { Traits } from '../traits.js';

export function isSummoningSick(game: Game, card: Permanent): boolean {
  if (!card.sick || card.hasty || game.rules.having.haste.length > 0) return false;
  const { creature, keywords } = traitsOf(game, card);
  return creature && !keywords.includes('haste');
}

export function attackersOf(game: Game): Permanent[] {
  return game.state.zones.battlefield.filter(({ attacking }) => attacking);
}

/** The creatures that will block on the players' turn, where the rule set has them block unforced. */
export function blockersOf(game: Game): Permanent[] {
  if (game.rules.blocking !== 'biggest') return [];
  return creaturesOf(game).filter((card) => !card.tapped && !card.locked && !has(game, card, "can't block"));
}

/** What an attacker deals in one of the two damage steps, to whatever is in front of it. */
export function strikeOf({ power, keywords }: Traits, first: boolean): number {
  return keywords.includes('double strike') || keywords.includes('first strike') === first ? Math.max(0, power) : 0;
}

function trampleOver({ toughness = Infinity, blockers }: Block, traits: Traits, first: boolean): number {
  const { keywords } = traits;
  if (!keywords.includes('trample')) return 0;
  const lethal = keywords.includes('deathtouch')
    ? Math.min(toughness, blockers ?? (keywords.includes('menace') ? 2 : 1))
    : toughness;
  const left = first ? lethal : Math.max(0, lethal - strikeOf(traits, true));
  return Math.max(0, strikeOf(traits, first) - left);
}

export function hitsOf(game: Game, first: boolean): Hit[] {
  const hits: Hit[] = [];
  for (const attacker of attackersOf(game)) {
    const traits = traitsOf(game, attacker);
    const amount = attacker.block ? trampleOver(attacker.block, traits, first) : strikeOf(traits, first);
    if (amount > 0) hits.push({ attacker, amount });
  }
  return hits;
}

export function killedIn(game: Game, first: boolean): Permanent[] {
  return game.state.zones.battlefield.filter(({ block }) => block?.killed && (block.firstStrike === true) === first);
}

export function sumOf(hits: readonly Hit[]): number {
  return hits.reduce((sum, { amount }) => sum + amount, 0);
}

/** What the attackers would deal with no further block. Those killed by first strike miss the second step. */
export function attackTotal(game: Game): number {
  const first = sumOf(hitsOf(game, true));
  const fallen = new Set(killedIn(game, true).filter((card) => !has(game, card, 'indestructible')));
  if (fallen.size === 0) return first + sumOf(hitsOf(game, false));
  const { zones } = game.state;
  const { battlefield } = zones;
  zones.battlefield = battlefield.filter((card) => !fallen.has(card));
  game.touch();
  const second = sumOf(hitsOf(game, false));
  zones.battlefield = battlefield;
  game.touch();
  return first + second;
}
