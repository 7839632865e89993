import { isOnSide, type Controller } from '../../model/controller.js';
import { UNNAMED_CARD } from '../../model/emblem.js';
import { bounded } from '../../model/limits.js';
import type { Permanent } from '../../model/permanent.js';
import { type Filter } from '../../model/selector.js';
import { hasTest } from '../../model/walk.js';
import { PAPER, RULE } from '../board/cards.js';
import type { Game } from '../game.js';
import { covers, replacementsFor, restrictionsOf, type Active, type ReplacementOf } from '../statics/active.js';
import { nameOf } from '../statics/holders.js';
import { traitsOf } from '../statics/layers.js';
import { printedTraits } from '../statics/traits.js';
import type { Dealer } from './change.js';

import { sayWhy, scaled } from './replacements.js';

/* What prevention and doubling make of damage (CR 614 and 615). */

type DamageRule = Active<ReplacementOf<'damage'>>;

/** A creature of the players', of which the bot knows nothing else. */
export const PAPER_CREATURE: Dealer = {
  you: 'team',
  card: PAPER,
  traits: printedTraits({ ...UNNAMED_CARD, types: ['creature'] }),
};

/** Whether it is about damage to this player or permanent. */
function shields(game: Game, rule: DamageRule, to: Controller | Permanent): boolean {
  const { group, side } = rule.ability;
  if (!group && !side) return true;
  if (side === 'host') return to === 'horde';
  if (typeof to !== 'object') return side !== undefined && isOnSide(side, rule.you, to, game.allied);
  if (!group) return false;
  return to === PAPER
    ? covers(game, rule, group, PAPER_CREATURE, PAPER_CREATURE.you)
    : covers(game, rule, group, { card: to, traits: traitsOf(game, to) });
}

/** What the rule set itself does to damage is no prevention. */
function prevents({ card, ability: { times = 1, plus = 0 } }: DamageRule): boolean {
  return card !== RULE && (times < 1 || plus < 0);
}

export function isDamageUnder(game: Game, rule: 'unpreventable' | 'withering', from: Dealer, combat: boolean): boolean {
  return restrictionsOf(game, rule).some(
    (active) => (combat || !active.ability.combat) && covers(game, active, active.ability.group, from, from.you),
  );
}

/** With `futile`, also those that would prevent damage that cannot be prevented. */
export function damageRules(
  game: Game,
  from: Dealer,
  to: Controller | Permanent,
  combat: boolean,
  futile = false,
): readonly DamageRule[] {
  const all = replacementsFor(game, 'damage');
  game.work += all.length;
  return all.filter((active) => {
    const { from: sources, combat: only } = active.ability;
    if (!futile && prevents(active) && isDamageUnder(game, 'unpreventable', from, combat)) return false;
    if ((only ?? combat) !== combat || (sources && !covers(game, active, sources, from, from.you))) return false;
    return shields(game, active, to) && !(isReport(from) && needsSource(game, active));
  });
}

/** The names of the Horde's cards that add to what this source deals to a paper creature, outside combat. */
export function paperDamageRaisers(game: Game, from: Dealer): string[] {
  return replacementsFor(game, 'damage').flatMap((rule) => {
    const { from: sources, group, side, combat, plus = 0, times = 1 } = rule.ability;
    const reaches = group ? group.side !== 'you' && group.filter.is !== 'self' : side === undefined;
    const applies =
      isHordeCard(rule) && reaches && !combat && (!sources || covers(game, rule, sources, from, from.you));
    return applies && (plus > 0 || times > 1) ? [nameOf(game, rule)] : [];
  });
}

/** A sum that the players report says nothing of its sources, nor whether it is combat damage. */
function isReport({ card, you, traits }: Dealer): boolean {
  return card === PAPER && you !== 'horde' && traits.types.length === 0;
}

function isNamed(game: Game, { card }: Active): boolean {
  return card.def < 0 && !game.defOf(card).reported;
}

function needsSource(game: Game, rule: DamageRule): boolean {
  const { from, combat, plus } = rule.ability;
  const picky = from !== undefined && hasTest(from.filter, () => true);
  return isNamed(game, rule) && (picky || combat !== undefined || plus !== undefined);
}

function isHordeCard({ card }: Active): boolean {
  return card !== RULE && card.def >= 0;
}

/** The Horde's cards that change the damage from each source to it by so much, or halve it. */
export function perSourceRules(game: Game): DamageRule[] {
  return replacementsFor(game, 'damage').filter(
    (rule) =>
      isHordeCard(rule) &&
      (rule.ability.plus !== undefined || !Number.isInteger(rule.ability.times ?? 1)) &&
      shields(game, rule, 'horde'),
  );
}

/** Whether the one source that it goes by is the Horde's, and so dealt nothing that the players report. */
function isOnlyItsOwn(game: Game, { card }: DamageRule, sources: Filter): boolean {
  if (sources.is !== 'attached') return sources.is === 'self';
  return game.state.zones.battlefield.some(
    ({ since, controller }) => since === card.attachedTo && controller === undefined,
  );
}

/** A reported sum does not say what a card of the Horde's may go by. */
function warnOfUncounted(game: Game, rule: DamageRule): void {
  const { from, combat } = rule.ability;
  if (from && isOnlyItsOwn(game, rule, from.filter)) return;
  if (combat !== undefined || (from !== undefined && hasTest(from.filter, () => true)))
    game.warn(
      `The bot cannot tell whether ${nameOf(game, rule)} changes that damage. If it is wrong, undo it and report what is dealt.`,
    );
}

/** Says which of the players' own cards the bot has counted in a reported sum, and which it cannot. */
export function sayCounted(game: Game, from: Dealer, to: Controller | Permanent, amount: number): void {
  if (!isReport(from)) return;
  for (const rule of replacementsFor(game, 'damage')) {
    const { from: sources, times = 1 } = rule.ability;
    if (!shields(game, rule, to) || (sources && !isOnSide(sources.side, rule.you, from.you, game.allied))) continue;
    if (isHordeCard(rule)) warnOfUncounted(game, rule);
    if (!isNamed(game, rule) || times === 0) continue;
    game.note(
      needsSource(game, rule)
        ? `${nameOf(game, rule)} is not added to a reported amount, so count it in yourself.`
        : `${nameOf(game, rule)} multiplies that ${amount} by ${times}.`,
    );
  }
}

export function damageInstead(amount: number, rules: readonly DamageRule[]): number {
  return rules.length === 0 ? amount : bounded(scaled(amount, rules, Math.min));
}

export function sayPrevented(game: Game, rules: readonly DamageRule[]): void {
  const stop = rules.find(({ ability }) => ability.times === 0 || (ability.plus ?? 0) < 0);
  if (stop)
    sayWhy(
      game,
      stop,
      stop.ability.from && isNamed(game, stop) ? "source's damage is prevented" : 'damage is prevented',
    );
}
