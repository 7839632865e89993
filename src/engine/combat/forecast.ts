import type { Entrant } from '../../model/combat.js';
import type { Block, Permanent } from '../../model/permanent.js';
import { damageInstead, damageRules } from '../changes/damage-rules.js';
import type { Game } from '../game.js';
import type { Hit } from '../rules/part.js';
import { replacementsFor } from '../statics/active.js';
import { creaturesOf, has, traitsOf } from '../statics/layers.js';
import { isUnder } from '../statics/restrictions.js';
import type { Traits } from '../statics/traits.js';
import { cannotBlock, fewestBlockers } from './evasion.js';
import { tramplesOver } from './exchange.js';
import { firstStrikers, strikeOf, type DamageStep } from './timing.js';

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
  const { blocking } = game.rules;
  if (blocking !== 'biggest' && blocking !== 'defenders') return [];
  const guards = creaturesOf(game).filter((card) => blocking === 'biggest' || has(game, card, 'defender'));
  return guards.filter((card) => !card.tapped && !cannotBlock(game, card, traitsOf(game, card)));
}

/** The blockers that the players have given by size or by name. */
export function sizedBlockers(game: Game): Entrant[] {
  return game.state.zones.battlefield.filter(({ block }) => block?.by).flatMap(({ block }) => block?.by ?? []);
}

export function blockerCount({ blockers }: Block, traits: Traits): number {
  return blockers ?? fewestBlockers(traits);
}

function trampleOver(game: Game, card: Permanent, block: Block, step: DamageStep): number {
  const traits = traitsOf(game, card);
  const { keywords } = traits;
  if (keywords.includes('damage past blockers')) return strikeOf(card, traits, step);
  if (!keywords.includes('trample')) return 0;
  if (block.by) return tramplesOver(game, card, step);
  const { toughness = Infinity } = block;
  const lethal = keywords.includes('deathtouch') ? Math.min(toughness, blockerCount(block, traits)) : toughness;
  const left = step.first ? lethal : Math.max(0, lethal - strikeOf(card, traits, { ...step, first: true }));
  return Math.max(0, strikeOf(card, traits, step) - left);
}

export function hitsOf(game: Game, first: boolean, struck?: DamageStep['struck']): Hit[] {
  const hits: Hit[] = [];
  const step = { first, struck };
  for (const attacker of attackersOf(game)) {
    const { block } = attacker;
    const amount = block
      ? trampleOver(game, attacker, block, step)
      : strikeOf(attacker, traitsOf(game, attacker), step);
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
function dealtIn(game: Game, first: boolean, struck?: DamageStep['struck']): number {
  const hits = hitsOf(game, first, struck);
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

/** What the attackers would deal past blocks that have no sizes. Those killed by first strike miss the second step. */
export function attackSum(game: Game): number {
  const first = dealtIn(game, true);
  const fallen = new Set(killedIn(game, true).filter((card) => !has(game, card, 'indestructible')));
  if (fallen.size === 0) return first + dealtIn(game, false);
  const struck = new Set(firstStrikers(game));
  const { zones } = game.state;
  const { battlefield } = zones;
  zones.battlefield = battlefield.filter((card) => !fallen.has(card));
  game.touch();
  const second = dealtIn(game, false, struck);
  zones.battlefield = battlefield;
  game.touch();
  return first + second;
}
