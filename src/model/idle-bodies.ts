import { abilitiesOf, type Ability, type AbilityOf, type Happening } from './ability.js';
import type { CardDef } from './card.js';
import type { Effect, Toll } from './effect.js';
import { needsLand } from './foregone.js';
import type { Reason } from './idle-reasons.js';
import { demandsOf, holds, takesEvery, whyZero, type Scene } from './idle-scene.js';
import { onlyBoostsBy } from './idle-sizes.js';
import type { Keyword } from './keyword.js';
import { onlySelf, type Amount, type Condition } from './selector.js';
import { matters } from './support.js';
import { allEffects } from './walk.js';

/* Permanents that a Horde loses as soon as they have entered, and creatures that deal no damage for it. */

/** Whether it exiles itself as it enters, so that it never dies. */
function isBanished(card: CardDef): boolean {
  return abilitiesOf(card, 'triggered').some(
    ({ trigger, effects }) =>
      trigger.on === 'enters' && allEffects(effects).some((each) => each.do === 'exile' && each.what.pick === 'self'),
  );
}

export function entersTapped(card: CardDef): boolean {
  return abilitiesOf(card, 'replacement').some(
    (each) => each.would === 'enter' && each.tapped === true && !each.condition && onlySelf(each.group.filter),
  );
}

/** Whether it can do something for a card that leaves as soon as it has entered. */
export function worksInPassing(ability: Ability, card: CardDef): boolean {
  if (ability.kind !== 'triggered') return ability.kind === 'activated' && ability.zone !== undefined;
  const { trigger, zone } = ability;
  if (zone || !('group' in trigger)) return zone !== undefined;
  const isOwn = trigger.on !== 'cast' || onlySelf(trigger.group.filter);
  const ends = isBanished(card) ? [] : ['dies', 'buried', 'sacrificed'];
  return isOwn && ['cast', 'enters', 'leaves', ...ends].includes(trigger.on);
}

/** Whether nothing on the card raises its power, or its toughness, above 0. */
function staysAtZero(card: CardDef, stat: 'power' | 'toughness', scene: Scene): boolean {
  // It enters before the Horde has attacked.
  const isZero = (amount: Amount): boolean =>
    whyZero(amount, scene) !== undefined ||
    (typeof amount === 'object' && amount.of === 'lost' && amount.side === 'opponents');
  const raises = (each: Ability): boolean => {
    if (each.kind === 'continuous' && each.addTypes?.includes('land')) return true;
    if (each.kind === 'continuous')
      return holds(each.condition, scene) !== false && (each.base !== undefined || !isZero(each[stat] ?? 0));
    if (each.kind !== 'replacement') return false;
    if (each.would !== 'enter') return each.would === 'copy';
    const { face, counters } = each;
    return face !== undefined || (counters?.counter.startsWith('+') === true && !isZero(counters.count));
  };
  const printed = abilitiesOf(card, 'size')[0]?.[stat] ?? Math.max(0, card[stat] ?? 0);
  return !card.token && whyZero(printed, scene) !== undefined && !card.abilities.some(raises);
}

export function diesAtOnce(card: CardDef, scene: Scene): boolean {
  const losesLibrary = abilitiesOf(card, 'continuous').some(({ group, toughness, condition }) => {
    if (condition || !onlySelf(group.filter) || typeof toughness !== 'object' || toughness.of !== 'times') return false;
    return toughness.factor < 0 && typeof toughness.amount === 'object' && toughness.amount.of === 'life';
  });
  return (losesLibrary && !scene.habits.hasLife) || staysAtZero(card, 'toughness', scene);
}

/** A label may be a demand on the players' blocks, which takes no power. */
export function isPowerless(card: CardDef, scene: Scene): boolean {
  const acts = (keyword: Keyword): boolean =>
    typeof keyword === 'string' ? keyword === 'damage by toughness' : /\bmust\b/.test(keyword.words);
  return staysAtZero(card, 'power', scene) && !card.keywords.some(acts);
}

function forbids(keywords: readonly Keyword[]): boolean {
  return keywords.includes('defender') || keywords.includes("can't attack");
}

/** Whether it asks only that the Horde have another creature, which it nearly always does. */
function needsCrowd(condition: Condition | undefined): boolean {
  if (condition?.if !== 'at-least' || condition.least > 1 || typeof condition.amount === 'number') return false;
  if (condition.amount.of !== 'count') return false;
  const { side, zone, filter } = condition.amount.group;
  return side !== 'opponents' && !zone && takesEvery(filter) === true;
}

/** Whether it keeps its own card from ever attacking. */
export function grounds(ability: Ability, scene: Scene): boolean {
  if (ability.kind !== 'continuous' && ability.kind !== 'restriction') return false;
  if (!('group' in ability) || !onlySelf(ability.group.filter)) return false;
  const { condition } = ability;
  const isPrinted =
    condition?.if === 'matches' &&
    condition.subject === 'self' &&
    condition.filter.is === 'subtype' &&
    scene.card?.subtypes.includes(condition.filter.subtype) === true;
  if (!isPrinted && !needsCrowd(condition) && holds(condition, scene) !== true) return false;
  return ability.kind === 'continuous' ? forbids(ability.grant ?? []) : ability.rule === 'no-attack';
}

/** Whether all that it does is to let its own card attack despite defender. */
export function onlyFrees({ grant = [], ...rest }: AbilityOf<'continuous'>): boolean {
  const frees = grant.length === 1 && grant.includes('attacks despite defender');
  return frees && onlySelf(rest.group.filter) && onlyBoostsBy(rest, () => false);
}

/** Whether it only gives its own card keywords, none of which lets it attack. */
export function onlyArmours(ability: Ability): boolean {
  if (ability.kind !== 'continuous') return false;
  const { grant = [], ...rest } = ability;
  return onlySelf(rest.group.filter) && !grant.includes('attacks despite defender') && onlyBoostsBy(rest, () => false);
}

export function cannotAttack(card: CardDef, scene: Scene): boolean {
  const isFreed = abilitiesOf(card, 'continuous').some(
    (each) => onlyFrees(each) && holds(each.condition, scene) === true,
  );
  return (forbids(card.keywords) && !isFreed) || card.abilities.some((each) => grounds(each, scene));
}

/** Whether its toughness is a count of the Horde's untapped permanents, of which an attack leaves none. */
export function dwindles(card: CardDef, { habits }: Scene): boolean {
  const size = abilitiesOf(card, 'size')[0]?.toughness;
  if (habits.blocks || typeof size !== 'object' || size.of !== 'count' || size.group.side !== 'you') return false;
  return demandsOf(size.group.filter).some((test) => test.is === 'not' && test.filter.is === 'tapped');
}

/** Why an Equipment is of no use to the token that it comes with. */
export function ofBearer(card: CardDef, scene: Scene): Reason | undefined {
  const [arrival, ...others] = abilitiesOf(card, 'triggered');
  const [made, ...rest] = arrival?.effects ?? [];
  if (!card.subtypes.includes('Equipment') || made?.do !== 'create') return undefined;
  const { habits } = scene;
  const isZero = (amount: Amount = 0): boolean => whyZero(amount, scene) !== undefined;
  if (!rest.every((each) => each.do === 'attach' || (each.do === 'counters' && isZero(each.count)))) return undefined;
  const boosts = abilitiesOf(card, 'continuous');
  const isStuck = habits.activates !== 'always';
  if (made.token.toughness === 0 && isZero(made.toughness) && boosts.every((each) => onlyBoostsBy(each, isZero)))
    return others.every(({ trigger }) => isStuck && trigger.on === 'attacks') ? 'empty' : undefined;
  const arms = ({ abilities = [], ...boost }: AbilityOf<'continuous'>): boolean =>
    !isZero(boost.power) || !onlyBoostsBy(boost, () => true) || abilities.some((each) => matters(each, habits));
  const isUnarmed = made.token.power === 0 && isZero(made.power) && others.length === 0 && !boosts.some(arms);
  return isUnarmed && isStuck && !habits.blocks ? 'unarmed' : undefined;
}

function cannotPay(toll: Toll, { noHand, habits }: Scene): boolean {
  if (toll.pay === 'discard') return noHand === true && !habits.millsToDiscard;
  return 'filter' in toll && needsLand(toll.filter);
}

/** Whether it asks for as many of something as the card has age counters, and there are none. */
function outgrows(condition: Condition | undefined, scene: Scene): boolean {
  if (condition?.if !== 'not' || condition.condition.if !== 'more') return false;
  const { amount, than } = condition.condition;
  const isAge = typeof amount === 'object' && amount.of === 'counters' && amount.counter === 'age';
  return isAge && whyZero(than, scene) !== undefined;
}

/** `upkeep` is the Horde's. */
type Moment = Happening | 'upkeep';

function losesAt(moment: Moment, ability: Ability, scene: Scene): boolean {
  const takesIt = (effect: Effect): boolean => {
    if (effect.do === 'sacrifice' || effect.do === 'exile') return effect.what.pick === 'self';
    if (effect.do === 'edict')
      return effect.who === 'you' && scene.card?.types.includes('land') === true && needsLand(effect.filter);
    if (effect.do === 'if' || effect.do === 'may')
      return (
        (holds(effect.condition, scene) === false || outgrows(effect.condition, scene)) &&
        effect.otherwise?.some(takesIt) === true
      );
    return (
      effect.do === 'unless' && effect.payer === 'you' && cannotPay(effect.toll, scene) && effect.effects.every(takesIt)
    );
  };
  const isDue = ({ trigger, when, condition }: AbilityOf<'triggered'>): boolean =>
    (trigger.on === 'step'
      ? trigger.step === moment && trigger.whose === 'you'
      : trigger.on === moment && 'group' in trigger && onlySelf(trigger.group.filter)) &&
    [when, condition].every((test) => holds(test, scene) === true);
  if (ability.kind !== 'triggered' || !isDue(ability)) return false;
  const effects = ability.effects.filter((effect) => effect.do !== 'counters' || effect.counter !== 'age');
  return effects.length > 0 && effects.every(takesIt);
}

/** For want of what it takes itself away at that moment. */
export function whyLost(moment: Moment, card: CardDef, scene: Scene): Reason | undefined {
  const isLost = (noHand: boolean): boolean =>
    card.abilities.some((each) => losesAt(moment, each, { ...scene, noHand }));
  return isLost(false) ? 'lands' : isLost(true) ? 'hand' : undefined;
}
