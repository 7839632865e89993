import type { Block, Permanent } from '../../model/permanent.js';
import { damageInstead, damageRules } from '../changes/replacements.js';
import type { Game } from '../game.js';
import type { Hit } from '../rules/part.js';
import { replacementsFor } from '../statics/active.js';
import { creaturesOf, has, traitsOf } from '../statics/layers.js';
import { isUnder } from '../statics/restrictions.js';
import type { Traits } from '../statics/traits.js';

export function isSummoningSick(game: Game, card: Permanent): boolean {
  if (!card.sick || card.hasty) return false;
  const { creature, keywords } = traitsOf(game, card);
  return creature && !keywords.includes('haste') && !isUnder(game, 'haste', card);
}

export function attackersOf(game: Game): Permanent[] {
  return game.state.zones.battlefield.filter(({ attacking }) => attacking);
}

/** The creatures that will block on the players' turn, where the rule set has them block unforced. */
export function blockersOf(game: Game): Permanent[] {
  if (game.rules.blocking !== 'biggest') return [];
  return creaturesOf(game).filter(
    (card) => !card.tapped && !card.locked && !has(game, card, "can't block") && !isUnder(game, 'no-block', card),
  );
}

/** What an attacker deals in one of the two damage steps, to whatever is in front of it. */
export function strikeOf({ power, keywords }: Traits, first: boolean): number {
  return keywords.includes('double strike') || keywords.includes('first strike') === first ? Math.max(0, power) : 0;
}

export function blockerCount({ blockers }: Block, { keywords }: Traits): number {
  return blockers ?? (keywords.includes('menace') ? 2 : 1);
}

function trampleOver(block: Block, traits: Traits, first: boolean): number {
  const { keywords } = traits;
  if (!keywords.includes('trample')) return 0;
  const { toughness = Infinity } = block;
  const lethal = keywords.includes('deathtouch') ? Math.min(toughness, blockerCount(block, traits)) : toughness;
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

/** With the cards that double or lessen damage, but not a locked life total, which the players know of. */
function dealtIn(game: Game, first: boolean): number {
  const hits = hitsOf(game, first);
  if (replacementsFor(game, 'damage').length === 0) return sumOf(hits);
  const to = game.state.turn.defender ?? 'team';
  return hits.reduce((sum, { attacker: card, amount }) => {
    const rules = damageRules(game, { you: 'horde', card, traits: traitsOf(game, card) }, to, true);
    return (
      sum +
      damageInstead(
        amount,
        rules.filter((rule) => !game.defOf(rule.card).reported),
      )
    );
  }, 0);
}

/** What the attackers would deal with no further block. Those killed by first strike miss the second step. */
export function attackTotal(game: Game): number {
  const first = dealtIn(game, true);
  const fallen = new Set(killedIn(game, true).filter((card) => !has(game, card, 'indestructible')));
  if (fallen.size === 0) return first + dealtIn(game, false);
  const { zones } = game.state;
  const { battlefield } = zones;
  zones.battlefield = battlefield.filter((card) => !fallen.has(card));
  game.touch();
  const second = dealtIn(game, false);
  zones.battlefield = battlefield;
  game.touch();
  return first + second;
}
