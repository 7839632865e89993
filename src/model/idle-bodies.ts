import { abilitiesOf, type Ability, type AbilityOf, type Happening } from './ability.js';
import type { CardDef } from './card.js';
import type { Effect, Toll } from './effect.js';
import { needsLand } from './foregone.js';
import type { Reason } from './idle-reasons.js';
import { holds, whyZero, type Scene } from './idle-scene.js';
import { onlyBoostsBy } from './idle-sizes.js';
import type { Keyword } from './keyword.js';
import { onlySelf, type Amount } from './selector.js';

/* Permanents that a Horde loses as soon as they have entered, and creatures that deal no damage for it. */

/** Whether it can do something for a card that leaves as soon as it has entered. */
export function worksInPassing(ability: Ability): boolean {
  if (ability.kind !== 'triggered') return ability.kind === 'activated' && ability.zone !== undefined;
  const { trigger, zone } = ability;
  if (zone || !('group' in trigger)) return zone !== undefined;
  const isOwn = trigger.on !== 'cast' || onlySelf(trigger.group.filter);
  return isOwn && ['cast', 'enters', 'leaves', 'dies', 'buried', 'sacrificed'].includes(trigger.on);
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
  if (!isPrinted && holds(condition, scene) !== true) return false;
  return ability.kind === 'continuous' ? forbids(ability.grant ?? []) : ability.rule === 'no-attack';
}

export function cannotAttack(card: CardDef, scene: Scene): boolean {
  return forbids(card.keywords) || card.abilities.some((each) => grounds(each, scene));
}

/** Whether an Equipment comes with a bearer of no toughness, and gives it nothing. */
export function bearerDies(card: CardDef, scene: Scene): boolean {
  const [arrival, ...others] = abilitiesOf(card, 'triggered');
  const boosts = abilitiesOf(card, 'continuous');
  return (
    card.subtypes.includes('Equipment') &&
    others.length === 0 &&
    arrival?.effects.some((effect) => effect.do === 'create' && effect.token.toughness === 0) === true &&
    boosts.length > 0 &&
    boosts.every((each) => onlyBoostsBy(each, (half) => whyZero(half, scene) !== undefined))
  );
}

function cannotPay(toll: Toll, { noHand, habits }: Scene): boolean {
  if (toll.pay === 'discard') return noHand === true && !habits.millsToDiscard;
  return 'filter' in toll && needsLand(toll.filter);
}

function losesAt(moment: Happening, ability: Ability, scene: Scene): boolean {
  const takesIt = (effect: Effect): boolean => {
    if (effect.do === 'sacrifice' || effect.do === 'exile') return effect.what.pick === 'self';
    if (effect.do === 'edict')
      return effect.who === 'you' && scene.card?.types.includes('land') === true && needsLand(effect.filter);
    if (effect.do === 'if' || effect.do === 'may')
      return holds(effect.condition, scene) === false && effect.otherwise?.some(takesIt) === true;
    return (
      effect.do === 'unless' && effect.payer === 'you' && cannotPay(effect.toll, scene) && effect.effects.every(takesIt)
    );
  };
  const isDue = ({ trigger, when, condition }: AbilityOf<'triggered'>): boolean =>
    trigger.on === moment &&
    'group' in trigger &&
    onlySelf(trigger.group.filter) &&
    [when, condition].every((test) => holds(test, scene) === true);
  return ability.kind === 'triggered' && isDue(ability) && ability.effects.length > 0 && ability.effects.every(takesIt);
}

/** For want of what it takes itself away at that moment. */
export function whyLost(moment: Happening, card: CardDef, scene: Scene): Reason | undefined {
  const isLost = (noHand: boolean): boolean =>
    card.abilities.some((each) => losesAt(moment, each, { ...scene, noHand }));
  return isLost(false) ? 'lands' : isLost(true) ? 'hand' : undefined;
}
