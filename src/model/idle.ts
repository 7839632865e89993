import { abilitiesOf, type Ability, type AbilityOf } from './ability.js';
import { isPermanentCard, type CardDef } from './card.js';
import type { Effect } from './effect.js';
import { isHarmful } from './harm.js';
import { onlySelf, type Amount, type Filter, type Subject } from './selector.js';
import { goesOnTheirs, matters, supportOf, type Habits } from './support.js';
import { allEffects } from './walk.js';

/* Cards that the bot runs to the letter, and that come to nothing for a Horde. */

const BASIC_TYPES = ['Plains', 'Island', 'Swamp', 'Mountain', 'Forest'];

function needsLand(filter: Filter): boolean {
  if (filter.is === 'all') return filter.filters.some(needsLand);
  if (filter.is === 'any') return filter.filters.every(needsLand);
  if (filter.is === 'subtype') return BASIC_TYPES.includes(filter.subtype);
  return filter.is === 'type' && filter.type === 'land';
}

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

function deedsIn(effects: readonly Effect[]): Effect[] {
  return allEffects(effects).filter((effect) => !('effects' in effect) && effect.do !== 'modes');
}

/** Whether it does so many of something, so that with none it does nothing. */
function isSizedBy(effect: Effect, test: (amount: Exclude<Amount, number>) => boolean): boolean {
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

function ofEffect(effect: Effect, habits: Habits, isSpell: boolean): Reason | undefined {
  if (
    isSizedBy(
      effect,
      (amount) => amount.of === 'count' && amount.group.side === 'you' && needsLand(amount.group.filter),
    )
  )
    return 'lands';
  if (
    effect.do === 'modify' &&
    effect.abilities &&
    Object.entries(effect).every(([key, value]) => !value || GIVING.includes(key))
  )
    return ofAll(effect.abilities.map((each) => ofAbility(each, habits)));
  if (isSpell && 'what' in effect && effect.what.pick === 'self') return 'nothing';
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

function onlyGrants(ability: AbilityOf<'continuous'>): boolean {
  return ability.group.side !== 'opponents' && Object.keys(ability).every((key) => GRANTING.includes(key));
}

function ofAbility(ability: Ability, habits: Habits): Reason | undefined {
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
  if (!('effects' in ability)) return undefined;
  const deeds = deedsIn(ability.effects);
  // A copy of the spell itself does what the spell does.
  if (group && onlySelf(group.filter) && deeds.every((effect) => effect.do === 'copy-spell')) return 'nothing';
  // What follows a counter is about the spell that was countered.
  if (ability.kind === 'spell' && deeds[0]?.do === 'counter-spell' && ability.effects[0]?.do !== 'modes')
    return 'counter';
  return ofAll(deeds.map((effect) => ofEffect(effect, habits, ability.kind === 'spell')));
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

/** Whether the first thing that a spell does is X of something, and the rest is X too or follows from it. */
function isAllX({ abilities }: CardDef): boolean {
  const deeds = abilities.flatMap((each) => (each.kind === 'spell' ? deedsIn(each.effects) : []));
  const byX = (effect: Effect): boolean => isSizedBy(effect, ({ of }) => of === 'x');
  const follows = (effect: Effect): boolean =>
    ('what' in effect && (effect.what.pick === 'self' || effect.what.pick === 'it')) ||
    (effect.do === 'dig' && effect.from === 'hand');
  return deeds.some(byX) && deeds.every((effect) => byX(effect) || follows(effect));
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
  const unworn = habits.activates !== 'always' && !isWorn(card);
  const unused = habits.activates !== 'always' && !card.types.includes('creature');
  const waits = (each: Ability): boolean => (unworn && isForWearer(each)) || (unused && waitsForUse(each));
  const reasons = card.abilities.map((each) => (waits(each) ? 'activation' : ofAbility(each, habits)));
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
