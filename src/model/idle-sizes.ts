import { abilitiesOf } from './ability.js';
import type { Alteration } from './alteration.js';
import type { CardDef } from './card.js';
import type { Effect } from './effect.js';
import { deedsIn } from './foregone.js';
import type { Amount } from './selector.js';

/* Effects that come to nothing when some number is 0. */

/** How many of something it does, so that with none it does nothing. */
export function sizesOf(effect: Effect): Exclude<Amount, number>[] {
  if (effect.do === 'set-life' || (effect.do === 'track' && effect.set) || (effect.do === 'edict' && effect.keep))
    return [];
  const size =
    'amount' in effect
      ? effect.amount
      : 'count' in effect
        ? effect.count
        : 'depth' in effect
          ? effect.depth
          : undefined;
  const toughness = effect.do === 'create' ? effect.toughness : undefined;
  return [size, toughness].filter((each) => typeof each === 'object');
}

export function isSizedBy(effect: Effect, test: (amount: Exclude<Amount, number>) => boolean): boolean {
  const passes = (amount: Amount): boolean =>
    typeof amount === 'object' && (amount.of === 'times' ? passes(amount.amount) : test(amount));
  return sizesOf(effect).some(passes);
}

const BOOSTING = ['do', 'what', 'until', 'kind', 'group', 'condition', 'each', 'power', 'toughness'];

export function onlyBoostsBy(change: Alteration, test: (amount: Amount) => boolean): boolean {
  const { power = 0, toughness = 0 } = change;
  return (
    Object.keys(change).every((key) => BOOSTING.includes(key)) &&
    [power, toughness].every((half) => half === 0 || test(half))
  );
}

function isX(amount: Amount): boolean {
  return typeof amount === 'object' && (amount.of === 'times' ? isX(amount.amount) : amount.of === 'x');
}

function needsX(effect: Effect): boolean {
  if (effect.do === 'repeat') return isX(effect.times);
  if (effect.do === 'modes') return effect.modes.every((mode) => mode.effects.every(needsX));
  if (effect.do === 'may') return effect.effects.every(needsX);
  if (effect.do === 'if')
    return !effect.otherwise && effect.condition.if === 'at-least' && isX(effect.condition.amount);
  if (effect.do === 'modify' && onlyBoostsBy(effect, isX)) return true;
  if (effect.do === 'dig' && isX(effect.take ?? 1)) return true;
  return isSizedBy(effect, isX) || ('what' in effect && 'count' in effect.what && isX(effect.what.count ?? 1));
}

/** A question, or a look at the top card, as in a clash. */
export function onlyLooks(effect: Effect): boolean {
  return effect.do === 'ask' || (effect.do === 'dig' && effect.depth === 1 && effect.to === 'top' && !effect.rest);
}

/** Whether it is done once for each thing that the effect before it took. */
function runsForEach(effect: Effect): boolean {
  if (effect.do !== 'repeat') return effect.do === 'for-each';
  return typeof effect.times === 'object' && effect.times.of === 'result' && effect.times.name === undefined;
}

/** Whether a spell does X of something, and the rest is X too or follows from it. */
export function isAllX(card: CardDef): boolean {
  const effects = abilitiesOf(card, 'spell').flatMap((each) => each.effects);
  const follows = (effect: Effect): boolean =>
    effect.do === 'choose' ||
    ('what' in effect && (effect.what.pick === 'self' || effect.what.pick === 'it')) ||
    (effect.do === 'dig' && effect.from === 'hand') ||
    (effect.do === 'discard' && effect.who === 'you') ||
    isSizedBy(effect, (amount) => amount.of === 'result' && amount.name === undefined);
  const isIdle = (effect: Effect): boolean =>
    needsX(effect) ||
    runsForEach(effect) ||
    deedsIn([effect]).every((each) => needsX(each) || follows(each) || onlyLooks(each));
  return [...effects, ...deedsIn(effects)].some(needsX) && effects.every(isIdle);
}
