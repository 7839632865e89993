import { abilitiesOf, type Ability, type AbilityOf } from './ability.js';
import { isPermanentCard, type CardDef } from './card.js';
import type { Effect, ObjectEffect } from './effect.js';
import { needsLand, countsOwnLands, isAlwaysZero, foregone, deedsIn } from './foregone.js';
import { isCombatTrick, isHarmful } from './harm.js';
import { addsNoCounters, bearerDies, diesAtOnce, leavesAtOnce, worksInPassing } from './idle-arrivals.js';
import { isAllX, isSizedBy, onlyBoostsBy, onlyLooks } from './idle-sizes.js';
import {
  countsDeaths,
  endsWithAttack,
  isGuard,
  isOutOfTurn,
  isOwnShield,
  missesCombat,
  needsCombat,
  waitsForNext,
} from './idle-timing.js';
import { onlySelf, type Amount, type Condition, type Subject } from './selector.js';
import { goesOnTheirs, loyaltyCostOf, matters, supportOf, type Habits } from './support.js';
import { allEffects, piecesOf, whenTaken } from './walk.js';

/* Cards that the bot runs to the letter, and that come to nothing for a Horde. */

function isOwnLands(what: Subject, effect: Effect): boolean {
  return 'group' in what && needsLand(what.group.filter) && (what.group.side === 'you' || !isHarmful(effect));
}

const GIVING = ['do', 'what', 'abilities', 'colors', 'subtypes'];
const GRANTING = ['kind', 'group', 'abilities', 'condition'];

const REASONS = {
  nothing: 'it has nothing that the Horde uses',
  activation: 'the Horde activates no abilities here',
  blocks: 'the Horde does not block here',
  life: 'the Horde has no life total here',
  lands: 'it needs lands, which the Horde does without',
  counter: 'the Horde casts it in its own turn, with no spell to counter',
  guard: 'it guards against what is not there as the Horde casts it',
  taxes: 'it only changes what the Horde pays',
  dies: 'its toughness is 0, so it dies at once',
  x: 'the Horde casts it with X = 0 here',
  hand: 'it needs cards in hand, and the Horde casts what it draws',
  never: 'it hangs on something that the Horde never has or does',
  combat: 'it needs a creature in combat, and the Horde casts it before that',
  next: 'it waits for another card this turn, and the Horde seldom casts one after it',
  turn: 'it matters only in a turn in which that does not happen to a Horde',
  early: 'it counts what has died this turn, and the Horde casts it before combat',
  untapped: 'it untaps what the Horde has only just untapped',
  attack: 'it ends as its creature attacks, and the Horde attacks at once',
  wall: 'it cannot attack, and the Horde does not block here',
} as const;

type Reason = keyof typeof REASONS;

function ofCosts(card: CardDef): Reason | undefined {
  const costs = abilitiesOf(card, 'additional-cost').flatMap((each) => each.costs);
  if (costs.some(({ pay }) => pay === 'discard')) return 'hand';
  return costs.some((cost) => cost.pay === 'sacrifice' && needsLand(cost.filter)) ? 'lands' : undefined;
}

/** A spell that cannot be cast does none of its other effects either. */
function ofSpell(card: CardDef): Reason | undefined {
  const effects = whenTaken(abilitiesOf(card, 'spell').flatMap((each) => each.effects));
  const lacks = (test: (effect: ObjectEffect) => boolean): boolean =>
    effects.some(
      (effect) => 'what' in effect && effect.what.pick === 'target' && !effect.what.optional && test(effect),
    );
  if (deedsIn(effects.filter((effect) => effect.do !== 'modes')).some((effect) => effect.do === 'counter-spell'))
    return 'counter';
  if (lacks((effect) => missesCombat(effect, card))) return 'combat';
  return lacks((effect) => isOwnLands(effect.what, effect)) ? 'lands' : undefined;
}

function countsHand(amount: Amount): boolean {
  if (typeof amount === 'number') return false;
  return amount.of === 'hand' || (amount.of === 'cards' && amount.zone === 'hand');
}

/** Whether it takes a card in hand, or else something that the Horde never has. */
function needsHand(condition: Condition | undefined): boolean {
  if (condition?.if === 'any')
    return (
      condition.conditions.some(needsHand) &&
      condition.conditions.every((each) => needsHand(each) || foregone(each) === false)
    );
  return condition?.if === 'at-least' && condition.least > 0 && countsHand(condition.amount);
}

/** `spell` is the instant or sorcery that it is part of. */
function ofEffect(effect: Effect, habits: Habits, spell?: CardDef): Reason | undefined {
  const isSpell = spell !== undefined;
  if (isSizedBy(effect, countsOwnLands)) return 'lands';
  if (isSizedBy(effect, isAlwaysZero)) return 'never';
  if (spell && missesCombat(effect, spell)) return 'combat';
  if (
    spell &&
    isSizedBy(effect, (amount) => amount.of === 'count' && needsCombat(amount.group.filter)) &&
    !isCombatTrick(spell)
  )
    return 'combat';
  if (spell && isSizedBy(effect, countsHand)) return 'hand';
  if (spell && isSizedBy(effect, countsDeaths)) return 'early';
  if (spell && effect.do === 'untap' && 'group' in effect.what && !needsCombat(effect.what.group.filter))
    return 'untapped';
  if ((effect.do === 'discard' || effect.do === 'discard-hand') && effect.who === 'you') return 'nothing';
  if (effect.do === 'edict' && effect.who === 'you' && needsLand(effect.filter)) return 'lands';
  if (spell && waitsForNext(effect)) return 'next';
  if (
    effect.do === 'modify' &&
    (effect.abilities ?? (spell && effect.colors)) &&
    Object.entries(effect).every(([key, value]) => !value || GIVING.includes(key))
  )
    return ofAll((effect.abilities ?? []).map((each) => ofAbility(each, habits)));
  if (effect.do === 'modify' && onlyBoostsBy(effect, isAlwaysZero))
    return onlyBoostsBy(effect, countsOwnLands) ? 'lands' : 'never';
  if (isSpell && 'what' in effect && effect.what.pick === 'self') return 'nothing';
  if ((effect.do === 'sacrifice' || effect.do === 'destroy') && effect.what.pick === 'self') return 'nothing';
  if (effect.do === 'gain-life' && effect.who !== 'each-opponent' && !habits.hasLife) return 'life';
  if (effect.do === 'counter-spell' && isSpell) return 'counter';
  if (effect.do === 'dig' && needsLand(effect.filter)) return 'lands';
  if (effect.do === 'dig' && effect.from === 'hand') return 'hand';
  if ('what' in effect && isOwnLands(effect.what, effect)) return 'lands';
  if (effect.do === 'emblem' && effect.until === 'forever') return ofCard(effect.card, habits);
  if (effect.do === 'create') return ofCard(effect.token, habits) && 'nothing';
  if (effect.do === 'let' || effect.do === 'choose' || effect.do === 'flip' || onlyLooks(effect)) return 'nothing';
  return isSpell && isGuard(effect) ? 'guard' : undefined;
}

/** The first reason, where each of them has one. */
function ofAll(reasons: readonly (Reason | undefined)[]): Reason | undefined {
  return reasons.includes(undefined) ? undefined : (reasons.find((each) => each !== 'nothing') ?? 'nothing');
}

function onlyGrants(ability: AbilityOf<'continuous'>): boolean {
  return ability.group.side !== 'opponents' && Object.keys(ability).every((key) => GRANTING.includes(key));
}

function emptiesHand(effect: Effect | undefined): boolean {
  return (effect?.do === 'discard-hand' && effect.who === 'you') || (effect?.do === 'dig' && effect.from === 'hand');
}

/** Whether it needs its card to be cast from the graveyard, which nothing on the card lets the Horde do. */
function waitsForRecasting(ability: Ability, card: CardDef): boolean {
  const test = ability.kind === 'triggered' ? ability.condition : undefined;
  const recast =
    test?.if === 'matches' &&
    test.subject === 'self' &&
    test.filter.is === 'cast-from' &&
    test.filter.zone === 'graveyard';
  return recast && abilitiesOf(card, 'graveyard-cast').length === 0;
}

function ofAbility(ability: Ability, habits: Habits, card?: CardDef): Reason | undefined {
  if (!matters(ability, habits)) {
    if (ability.kind === 'triggered') return ability.trigger.on === 'blocks' ? 'blocks' : 'life';
    return ability.kind === 'activated' || (ability.kind === 'unread' && ability.activated) ? 'activation' : 'nothing';
  }
  if (['enchant', 'choice', 'kicker', 'additional-cost', 'graveyard-cast', 'size'].includes(ability.kind))
    return 'nothing';
  if (ability.kind === 'replacement' && ability.would === 'enter' && onlySelf(ability.group.filter)) return 'nothing';
  if (ability.kind === 'replacement' && ability.would === 'gain-life' && ability.side === 'you' && !habits.hasLife)
    return 'life';
  if (ability.kind === 'reminder' && ability.moot) return 'nothing';
  if (addsNoCounters(ability)) return 'never';
  if (ability.kind === 'tax' && ability.group.side === 'you') return 'taxes';
  const group = ability.kind === 'triggered' && 'group' in ability.trigger ? ability.trigger.group : undefined;
  if (group?.side === 'you' && needsLand(group.filter)) return 'lands';
  if (ability.kind === 'continuous' && ability.group.side === 'you' && needsLand(ability.group.filter)) return 'lands';
  if (ability.kind === 'continuous' && onlyGrants(ability))
    return ofAll((ability.abilities ?? []).map((each) => ofAbility(each, habits)));
  if (isOutOfTurn(ability)) return 'turn';
  if (
    ('condition' in ability && foregone(ability.condition) === false) ||
    ('when' in ability && foregone(ability.when) === false)
  )
    return 'never';
  if (ability.kind === 'continuous' && onlyBoostsBy(ability, isAlwaysZero)) return 'never';
  if (ability.kind === 'continuous' && onlyBoostsBy(ability, countsHand)) return 'hand';
  if (card && waitsForRecasting(ability, card)) return 'never';
  if (!('effects' in ability)) return undefined;
  const deeds = deedsIn(ability.effects);
  if (deeds.length === 0) return ability.effects.length > 0 ? 'never' : 'nothing';
  // A copy of the spell itself does what the spell does.
  if (group && onlySelf(group.filter) && deeds.every((effect) => effect.do === 'copy-spell')) return 'nothing';
  const arrives =
    ability.kind === 'triggered' && ability.trigger.on === 'enters' && onlySelf(ability.trigger.group.filter);
  if (card && arrives && deeds.every((effect) => missesCombat(effect, card))) return 'combat';
  const spell = ability.kind === 'spell' ? card : undefined;
  if (
    spell &&
    ability.effects.every((effect) => effect.do === 'may' && !effect.otherwise && needsHand(effect.condition))
  )
    return 'hand';
  // "That many" is none after an empty hand, and "that creature" is nothing.
  const follows = (effect: Effect | undefined, at: number): boolean => {
    if (!effect || at === 0) return false;
    if ('what' in effect && effect.what.pick === 'it')
      return emptiesHand(deeds[at - 1]) || follows(deeds[at - 1], at - 1);
    return (
      emptiesHand(deeds[at - 1]) &&
      isSizedBy(effect, (amount) => amount.of === 'result' || (amount.of === 'done' && amount.doing === 'discarded'))
    );
  };
  return ofAll(deeds.map((effect, at) => (follows(effect, at) ? 'hand' : ofEffect(effect, habits, spell))));
}

function isWorn(card: CardDef): boolean {
  const { subtypes, abilities } = card;
  const attaches = abilities.some(
    (each) =>
      each.kind === 'triggered' &&
      !waitsForRecasting(each, card) &&
      allEffects(each.effects).some((effect) => effect.do === 'attach'),
  );
  return !subtypes.includes('Equipment') || attaches;
}

function isForWearer(ability: Ability): boolean {
  const group =
    ability.kind === 'triggered'
      ? 'group' in ability.trigger && ability.trigger.group
      : 'group' in ability && ability.group;
  if (group && group.filter.is === 'attached') return true;
  const deeds = ability.kind === 'triggered' ? deedsIn(ability.effects) : [];
  return (
    deeds.length > 0 &&
    deeds.every((effect) => 'what' in effect && 'group' in effect.what && effect.what.group.filter.is === 'attached')
  );
}

const IN_USE: readonly string[] = [
  'tapped',
  'untapped',
  'attacks',
  'hits',
  'wounds',
  'blocks',
  'blocked',
  'unblocked',
  'deals',
];

/** On a card that is no creature: its keywords, or what it does in combat or as it is tapped. */
function waitsForUse(ability: Ability): boolean {
  if (ability.kind === 'continuous')
    return onlySelf(ability.group.filter) && ability.grant !== undefined && !ability.types && !ability.addTypes;
  if (ability.kind !== 'triggered') return false;
  const { trigger } = ability;
  return 'group' in trigger && onlySelf(trigger.group.filter) && IN_USE.includes(trigger.on);
}

/** On the same: help for what has a counter of its own kind, which only its activated ability gives. */
function waitsForCounter(ability: Ability, card: CardDef): boolean {
  if (ability.kind !== 'continuous') return false;
  const gives = (abilities: readonly Ability[], counter: string): boolean =>
    piecesOf({ abilities }).effects.some((effect) => effect.do === 'counters' && effect.counter === counter) ||
    abilities.some((each) => each.kind === 'unread' && each.text.includes(`${counter} counter`));
  const uses = card.abilities.filter(
    (each) => (each.kind === 'activated' && loyaltyCostOf(each) === undefined) || each.kind === 'unread',
  );
  const others = card.abilities.filter((each) => !uses.includes(each));
  const { filter } = ability.group;
  return (filter.is === 'all' ? filter.filters : [filter]).some(
    (test) =>
      test.is === 'countered' &&
      /^[a-z]/.test(test.counter ?? '') &&
      gives(uses, test.counter ?? '') &&
      !gives(others, test.counter ?? ''),
  );
}

/** On the same: a trigger that does no more than keep its own counters, and what else is idle. */
function ofTally(ability: Ability, card: CardDef, habits: Habits): Reason | undefined {
  if (ability.kind !== 'triggered') return undefined;
  const isTally = (effect: Effect): boolean => effect.do === 'counters' && effect.what.pick === 'self';
  const deeds = deedsIn(ability.effects);
  const others = deeds.filter((effect) => !isTally(effect));
  if (others.length === deeds.length) return undefined;
  if (others.length > 0) return ofAll(others.map((effect) => ofEffect(effect, habits)));
  // Where another trigger may use them, that one's reason is the better.
  return abilitiesOf(card, 'triggered').length > 1 ? 'nothing' : 'activation';
}

function ofCard(card: CardDef, habits: Habits): Reason | undefined {
  if (!habits.paysX && !card.x && isAllX(card)) return 'x';
  if (abilitiesOf(card, 'enchant').some(({ group }) => needsLand(group.filter)) && !goesOnTheirs(card)) return 'lands';
  const uncast = ofCosts(card) ?? ofSpell(card) ?? (leavesAtOnce(card) || bearerDies(card) ? 'lands' : undefined);
  if (uncast) return uncast;
  if (endsWithAttack(card) && !goesOnTheirs(card)) return 'attack';
  const unworn = habits.activates !== 'always' && !isWorn(card);
  const unused = habits.activates !== 'always' && !card.types.includes('creature');
  const waits = (each: Ability): boolean =>
    (unworn && isForWearer(each)) || (unused && (waitsForUse(each) || waitsForCounter(each, card)));
  const reasons = card.abilities.map((each) =>
    waits(each) ? 'activation' : ((unused ? ofTally(each, card, habits) : undefined) ?? ofAbility(each, habits, card)),
  );
  // It is never cast, so nothing else of it happens.
  if (reasons.includes('counter')) return 'counter';
  const text = ofAll(reasons);
  if (!card.types.includes('creature') || !isPermanentCard(card)) return text;
  const passes = card.abilities.some((each, at) => !reasons[at] && worksInPassing(each));
  if (diesAtOnce(card) && !passes) return 'dies';
  if (!card.abilities.every((each, at) => reasons[at] !== undefined || isOwnShield(each))) return undefined;
  const stays = card.keywords.includes('defender') || card.keywords.includes("can't attack");
  return stays && !habits.blocks ? 'wall' : undefined;
}

/** Why an `auto` card does nothing under these habits, if it does not. */
export function idleReason(card: CardDef, habits: Habits): string | undefined {
  const reason = supportOf(card, habits) === 'auto' ? ofCard(card, habits) : undefined;
  return reason && REASONS[reason];
}

/** Why one ability, which the Horde could use, comes to nothing. */
export function idleAbilityReason(ability: Ability, habits: Habits): string | undefined {
  const reason = matters(ability, habits) ? ofAbility(ability, habits) : undefined;
  return reason && reason !== 'nothing' ? REASONS[reason] : undefined;
}

/** Whether one mode of a spell or an ability comes to nothing. */
export function isIdleMode(effects: readonly Effect[], card: CardDef, habits: Habits): boolean {
  return ofAbility({ kind: 'spell', effects }, habits, isPermanentCard(card) ? undefined : card) !== undefined;
}

export function isIdleAbility(ability: Ability, habits: Habits): boolean {
  return ofAbility(ability, habits) !== undefined;
}
