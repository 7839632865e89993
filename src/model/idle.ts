import { abilitiesOf, type Ability, type AbilityOf } from './ability.js';
import type { Alteration } from './alteration.js';
import { isPermanentCard, type CardDef } from './card.js';
import type { Effect, ObjectEffect } from './effect.js';
import { needsLand, countsOwnLands, isAlwaysZero, foregone, deedsIn } from './foregone.js';
import { isCombatTrick, isHarmful } from './harm.js';
import { onlySelf, type Amount, type Filter, type Subject } from './selector.js';
import { goesOnTheirs, matters, supportOf, type Habits } from './support.js';
import { allEffects, whenTaken } from './walk.js';

/* Cards that the bot runs to the letter, and that come to nothing for a Horde. */

function isOwnLands(what: Subject, effect: Effect): boolean {
  return 'group' in what && needsLand(what.group.filter) && (what.group.side === 'you' || !isHarmful(effect));
}

const GIVING = ['do', 'what', 'abilities'];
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
  wall: 'it cannot attack, and the Horde does not block here',
} as const;

type Reason = keyof typeof REASONS;

function isGuard(effect: Effect): boolean {
  if (effect.do === 'regenerate') return true;
  if (effect.do !== 'emblem' || effect.until !== 'turn') return false;
  return effect.card.abilities.every(
    (each) => each.kind === 'replacement' && each.would === 'damage' && each.times === 0,
  );
}

/** Whether only a creature in combat can match. */
function needsCombat(filter: Filter): boolean {
  if (filter.is === 'all') return filter.filters.some(needsCombat);
  if (filter.is === 'any') return filter.filters.every(needsCombat);
  return ['attacking', 'blocking', 'incoming'].includes(filter.is);
}

/** Only an instant that helps its attackers waits for them. Any other spell is cast before there is a combat. */
function missesCombat(effect: Effect, card: CardDef): boolean {
  if (!('what' in effect) || !('group' in effect.what) || !needsCombat(effect.what.group.filter)) return false;
  return !isCombatTrick(card);
}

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

/** Whether it waits, for this turn only, for a card that the Horde would have to cast after this one. */
function waitsForNext(effect: Effect): boolean {
  if (effect.do !== 'emblem' || effect.until !== 'turn') return false;
  return effect.card.abilities.every(
    (each) =>
      each.kind === 'triggered' &&
      (each.trigger.on === 'cast' || each.trigger.on === 'enters') &&
      each.trigger.group.side !== 'opponents',
  );
}

/** Whether it wants the Horde to act in the players' turn, or to be hurt in its own. */
function isOutOfTurn(ability: Ability): boolean {
  if (ability.kind === 'replacement')
    return (
      ability.would === 'damage' && ability.side === 'you' && !ability.group && ability.condition?.if === 'your-turn'
    );
  if (ability.kind !== 'triggered' || ability.trigger.on !== 'cast' || ability.trigger.group.side !== 'you')
    return false;
  return [ability.when, ability.condition].some((test) => test?.if === 'not' && test.condition.if === 'your-turn');
}

/** Whether it does so many of something, so that with none it does nothing. */
function isSizedBy(effect: Effect, test: (amount: Exclude<Amount, number>) => boolean): boolean {
  if (effect.do === 'set-life' || (effect.do === 'edict' && effect.keep)) return false;
  const passes = (amount: Amount): boolean =>
    typeof amount === 'object' && (amount.of === 'times' ? passes(amount.amount) : test(amount));
  const size =
    'amount' in effect
      ? effect.amount
      : 'count' in effect
        ? effect.count
        : 'depth' in effect
          ? effect.depth
          : undefined;
  return size !== undefined && passes(size);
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
  if (spell && isSizedBy(effect, ({ of }) => of === 'hand')) return 'hand';
  if ((effect.do === 'discard' || effect.do === 'discard-hand') && effect.who === 'you') return 'nothing';
  if (effect.do === 'edict' && effect.who === 'you' && needsLand(effect.filter)) return 'lands';
  if (spell && waitsForNext(effect)) return 'next';
  if (
    effect.do === 'modify' &&
    effect.abilities &&
    Object.entries(effect).every(([key, value]) => !value || GIVING.includes(key))
  )
    return ofAll(effect.abilities.map((each) => ofAbility(each, habits)));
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
  if (effect.do === 'let' || effect.do === 'ask' || effect.do === 'choose' || effect.do === 'flip') return 'nothing';
  return isSpell && isGuard(effect) ? 'guard' : undefined;
}

/** The first reason, where each of them has one. */
function ofAll(reasons: readonly (Reason | undefined)[]): Reason | undefined {
  return reasons.includes(undefined) ? undefined : (reasons.find((each) => each !== 'nothing') ?? 'nothing');
}

const BOOSTING = ['do', 'what', 'until', 'kind', 'group', 'condition', 'each', 'power', 'toughness'];

function onlyBoostsBy(change: Alteration, test: (amount: Amount) => boolean): boolean {
  const { power = 0, toughness = 0 } = change;
  return (
    Object.keys(change).every((key) => BOOSTING.includes(key)) &&
    [power, toughness].every((half) => half === 0 || test(half))
  );
}

function onlyGrants(ability: AbilityOf<'continuous'>): boolean {
  return ability.group.side !== 'opponents' && Object.keys(ability).every((key) => GRANTING.includes(key));
}

function emptiesHand(effect: Effect | undefined): boolean {
  return (effect?.do === 'discard-hand' && effect.who === 'you') || (effect?.do === 'dig' && effect.from === 'hand');
}

function ofAbility(ability: Ability, habits: Habits, card?: CardDef): Reason | undefined {
  if (!matters(ability, habits)) {
    if (ability.kind === 'triggered') return ability.trigger.on === 'blocks' ? 'blocks' : 'life';
    return ability.kind === 'activated' || (ability.kind === 'unread' && ability.activated) ? 'activation' : 'nothing';
  }
  if (['enchant', 'kicker', 'additional-cost', 'graveyard-cast', 'size'].includes(ability.kind)) return 'nothing';
  if (ability.kind === 'replacement' && ability.would === 'enter' && onlySelf(ability.group.filter)) return 'nothing';
  if (ability.kind === 'replacement' && ability.would === 'gain-life' && ability.side === 'you' && !habits.hasLife)
    return 'life';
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
  if (!('effects' in ability)) return undefined;
  const deeds = deedsIn(ability.effects);
  if (deeds.length === 0) return ability.effects.length > 0 ? 'never' : 'nothing';
  // A copy of the spell itself does what the spell does.
  if (group && onlySelf(group.filter) && deeds.every((effect) => effect.do === 'copy-spell')) return 'nothing';
  const reasons = deeds.map((effect) => ofEffect(effect, habits, ability.kind === 'spell' ? card : undefined));
  // "That many" is none, after an empty hand.
  const follows = (effect: Effect, at: number): boolean =>
    emptiesHand(deeds[at - 1]) && isSizedBy(effect, ({ of }) => of === 'result');
  return ofAll(deeds.map((effect, at) => (follows(effect, at) ? 'hand' : reasons[at])));
}

function isWorn({ subtypes, abilities }: CardDef): boolean {
  const attaches = abilities.some(
    (each) => each.kind === 'triggered' && allEffects(each.effects).some((effect) => effect.do === 'attach'),
  );
  return !subtypes.includes('Equipment') || attaches;
}

function isForWearer(ability: Ability): boolean {
  const group =
    ability.kind === 'triggered'
      ? 'group' in ability.trigger && ability.trigger.group
      : 'group' in ability && ability.group;
  return !!group && group.filter.is === 'attached';
}

function isX(amount: Amount): boolean {
  return typeof amount === 'object' && (amount.of === 'times' ? isX(amount.amount) : amount.of === 'x');
}

function needsX(effect: Effect): boolean {
  if (effect.do === 'repeat') return isX(effect.times);
  if (effect.do === 'may') return effect.effects.every(needsX);
  if (effect.do === 'if')
    return !effect.otherwise && effect.condition.if === 'at-least' && isX(effect.condition.amount);
  if (effect.do === 'modify' && onlyBoostsBy(effect, isX)) return true;
  if (effect.do === 'dig' && isX(effect.take ?? 1)) return true;
  return isSizedBy(effect, isX) || ('what' in effect && 'count' in effect.what && isX(effect.what.count ?? 1));
}

/** Whether a spell does X of something, and the rest is X too or follows from it. */
function isAllX(card: CardDef): boolean {
  const effects = abilitiesOf(card, 'spell').flatMap((each) => each.effects);
  const follows = (effect: Effect): boolean =>
    ('what' in effect && (effect.what.pick === 'self' || effect.what.pick === 'it')) ||
    (effect.do === 'dig' && effect.from === 'hand') ||
    (effect.do === 'discard' && effect.who === 'you') ||
    isSizedBy(effect, (amount) => amount.of === 'result' && amount.name === undefined);
  const isIdle = (effect: Effect): boolean =>
    needsX(effect) || deedsIn([effect]).every((each) => needsX(each) || follows(each));
  return [...effects, ...deedsIn(effects)].some(needsX) && effects.every(isIdle);
}

const COMBAT: readonly string[] = ['attacks', 'hits', 'wounds', 'blocks', 'blocked', 'unblocked', 'deals'];

/** On a card that is no creature: its keywords, what it does in combat, or counters that it only gathers. */
function waitsForUse(ability: Ability): boolean {
  if (ability.kind === 'continuous')
    return onlySelf(ability.group.filter) && ability.grant !== undefined && !ability.types && !ability.addTypes;
  if (ability.kind !== 'triggered') return false;
  const { trigger, effects } = ability;
  if ('group' in trigger && onlySelf(trigger.group.filter) && COMBAT.includes(trigger.on)) return true;
  return deedsIn(effects).every((effect) => effect.do === 'counters' && effect.what.pick === 'self');
}

function ofCard(card: CardDef, habits: Habits): Reason | undefined {
  if (!habits.paysX && !card.x && isAllX(card)) return 'x';
  if (abilitiesOf(card, 'enchant').some(({ group }) => needsLand(group.filter)) && !goesOnTheirs(card)) return 'lands';
  const uncast = ofCosts(card) ?? ofSpell(card);
  if (uncast) return uncast;
  const unworn = habits.activates !== 'always' && !isWorn(card);
  const unused = habits.activates !== 'always' && !card.types.includes('creature');
  const waits = (each: Ability): boolean => (unworn && isForWearer(each)) || (unused && waitsForUse(each));
  const reasons = card.abilities.map((each) => (waits(each) ? 'activation' : ofAbility(each, habits, card)));
  // It is never cast, so nothing else of it happens.
  if (reasons.includes('counter')) return 'counter';
  const text = ofAll(reasons);
  if (!card.types.includes('creature') || !isPermanentCard(card)) return text;
  const grows = card.abilities.some(({ kind }) => kind === 'size' || kind === 'replacement' || kind === 'continuous');
  if (!text) return undefined;
  if ((card.toughness ?? 0) <= 0 && !grows && !card.token) return 'dies';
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

export function isIdleAbility(ability: Ability, habits: Habits): boolean {
  return ofAbility(ability, habits) !== undefined;
}
