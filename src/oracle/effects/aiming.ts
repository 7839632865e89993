import type { Effect, ObjectEffect, PlayerEffect, WholeEffect } from '../../model/effect.js';
import { isHarmful } from '../../model/harm.js';
import type { Condition, Filter, Side } from '../../model/selector.js';
import { blinkOf, goesByIt, readsIt, usesIn } from '../../model/uses.js';
import { hasTest } from '../../model/walk.js';
import { allOf } from '../phrases/terms.js';

/*
 * The engine aims a target by whether its first effect helps or harms. Where what follows says otherwise, the Horde's
 * aim is written into the target.
 */

function narrowed(effect: ObjectEffect, side: Side, ...tests: Filter[]): ObjectEffect {
  const { what } = effect;
  if (what.pick !== 'target') return effect;
  const group = { ...what.group, side, filter: allOf(...tests, what.group.filter) };
  return { ...effect, what: { ...what, group, preferred: true } };
}

/** More power is a gift to any creature of the players' that survives what comes with it. */
function aimedToKill(effect: ObjectEffect, hurt: number): ObjectEffect {
  return narrowed(effect, 'opponents', { is: 'stat', stat: 'toughness', max: hurt });
}

/** Whether it is no gift in itself. */
function isSlight(effect: ObjectEffect): boolean {
  if (effect.do !== 'modify') return effect.do === 'untap';
  return !effect.power && !effect.toughness && !effect.base && !effect.grant?.length && !effect.abilities?.length;
}

function rewardsOwner(effect: Effect): boolean {
  return effect.do === 'create' && effect.under === 'its-owner';
}

function aimedAtObject(effect: ObjectEffect, rest: readonly Effect[]): ObjectEffect {
  const { what } = effect;
  if (what.pick !== 'target' || what.group.side !== 'all' || what.group.whose) return effect;
  const { uses, others } = usesIn(rest);
  if (what.group.zone) return effect.do === 'exile' && others.some(rewardsOwner) ? narrowed(effect, 'you') : effect;
  const blink = blinkOf(effect, rest);
  if (blink) {
    const helps = blink.shelters || blink.back.counters !== undefined || (!blink.waits && !blink.back.tapped);
    if (!helps) return effect;
    return hasTest(what.group.filter, ({ is }) => is === 'token')
      ? narrowed(effect, 'you')
      : narrowed(effect, 'you', { is: 'not', filter: { is: 'token' } });
  }
  if (effect.do === 'modify' && rest.length === 0) {
    const { power, toughness } = effect;
    const trades = typeof power === 'number' && typeof toughness === 'number' && power > 0 && toughness < 0;
    return trades ? aimedToKill(effect, -toughness) : effect;
  }
  const [next] = uses;
  if (isHarmful(effect) || !next || !uses.every(isHarmful) || readsIt({ effects: rest })) return effect;
  if (isSlight(effect)) return what.optional ? effect : narrowed(effect, 'opponents');
  return effect.do === 'modify' && !effect.toughness && next.do === 'damage' && typeof next.amount === 'number'
    ? aimedToKill(effect, next.amount)
    : effect;
}

/** The targets that pass the test, where a filter can say that. */
function passing(test: Condition): Filter | undefined {
  if (test.if === 'matches') return test.subject === 'it' && !test.name ? test.filter : undefined;
  if (test.if !== 'not' || (test.condition.if !== 'more' && test.condition.if !== 'at-least')) return undefined;
  const { condition } = test;
  const { amount } = condition;
  if (typeof amount === 'number' || amount.of !== 'stat' || amount.subject !== 'it' || amount.name) return undefined;
  if (condition.if === 'at-least') return { is: 'stat', stat: amount.stat, max: condition.least - 1 };
  return readsIt({ amount: condition.than })
    ? undefined
    : { is: 'compared', stat: amount.stat, how: 'at-most', amount: condition.than };
}

/** "Destroy target creature if its power is 2 or less" is aimed at one that it destroys. */
function aimedWithinLimit([pick, test, ...more]: readonly Effect[]): Effect | undefined {
  if (pick?.do !== 'choose' || !pick.harm || test?.do !== 'if' || test.otherwise || goesByIt(more)) return undefined;
  const [deed, ...besides] = test.effects;
  const limit = passing(test.condition);
  if (!limit || !deed || besides.length > 0 || !('what' in deed) || deed.what.pick !== 'it') return undefined;
  if (pick.what.pick !== 'target' || readsIt({ effects: [deed] })) return undefined;
  return narrowed({ ...deed, what: pick.what }, pick.what.group.side, limit);
}

function isOnTarget(effect: Effect): effect is PlayerEffect | WholeEffect {
  return 'who' in effect && (effect.who === 'target-player' || effect.who === 'that-player');
}

/** A player who draws is helped, whatever life or library that costs, unless they lose more cards or are poisoned. */
function aimedAtPlayer(effects: readonly Effect[]): readonly Effect[] {
  const all = effects.filter(isOnTarget);
  const [first] = all;
  const cards = (verb: 'draw' | 'discard'): number =>
    all.reduce((sum, each) => sum + (each.do === verb && typeof each.amount === 'number' ? each.amount : 0), 0);
  const drawn = all.some((each) => each.do === 'draw' && (each === first || each.who === 'that-player'));
  if (first?.who !== 'target-player' || !drawn) return effects;
  const gain = all.some((each) => each.do === 'poison') ? -1 : cards('draw') - cards('discard');
  if (gain > 0 && isHarmful(first)) return effects.map((each) => (isOnTarget(each) ? { ...each, who: 'you' } : each));
  return gain < 0 ? effects.with(effects.indexOf(first), { ...first, who: 'target-opponent' }) : effects;
}

export function aimedByUse(effects: readonly Effect[]): Effect[] {
  const limited = aimedWithinLimit(effects);
  if (limited) return [limited, ...aimedByUse(effects.slice(2))];
  return aimedAtPlayer(effects).map((effect, index, all) => {
    if (effect.do === 'modes')
      return { ...effect, modes: effect.modes.map((mode) => ({ ...mode, effects: aimedByUse(mode.effects) })) };
    if (effect.do === 'if' || effect.do === 'may') return { ...effect, effects: aimedByUse(effect.effects) };
    return 'what' in effect ? aimedAtObject(effect, all.slice(index + 1)) : effect;
  });
}
