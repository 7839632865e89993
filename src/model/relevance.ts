import type { Ability, AbilityOf, Trigger } from './ability.js';
import type { Alteration } from './alteration.js';
import type { CardDef } from './card.js';
import { FACTS } from './effect-facts.js';
import { LOYALTY, PLUS_ONE, type Effect, type ObjectEffect } from './effect.js';
import { isHandicap, isHarmful } from './harm.js';
import type { Keyword } from './keyword.js';
import { onlySelf, type Group } from './selector.js';
import { allEffects, hasTest, piecesOf } from './walk.js';

/* What a card can do to the Horde or to a total when a player controls it. The rest of it is theirs. */

function isYours({ side, filter }: Group): boolean {
  return side === 'you' || onlySelf(filter);
}

function isBurden(ability: Ability): boolean {
  if (ability.kind === 'activated' || ability.kind === 'inert') return false;
  if (ability.kind !== 'triggered') return true;
  return allEffects(ability.effects).some((effect) => isHarmful(effect) || effect.do === 'assist');
}

/** A player may want one of these on a card of the Horde's. */
const HINDRANCES: readonly Keyword[] = ["doesn't untap", "can't activate", "can't be regenerated", 'goaded'];

function hinders(keyword: Keyword): boolean {
  return typeof keyword === 'string' ? HINDRANCES.includes(keyword) : /^(can't|never) blocks? /.test(keyword.words);
}

/** Whether it gives size and keywords, and nothing that a player would want on one of the Horde's creatures. */
function onlyHelps(change: Alteration): boolean {
  const {
    types,
    subtypes,
    addTypes,
    addSubtypes,
    loseTypes,
    colors,
    base,
    switched,
    abilities = [],
    grant = [],
  } = change;
  const reshapes = [types, subtypes, addTypes, addSubtypes, loseTypes, colors, base, switched].some(Boolean);
  const binds = abilities.some(isBurden) || grant.some(hinders);
  return !reshapes && !binds && !isHandicap(change);
}

function isHelp(effect: ObjectEffect): boolean {
  if (effect.do === 'modify') return onlyHelps(effect);
  if (effect.do === 'counters') return effect.counter === PLUS_ONE && !isHarmful(effect);
  if (effect.do === 'choose' || effect.do === 'attach') return !effect.harm;
  return effect.do === 'untap' || effect.do === 'regenerate';
}

function fallsOnHorde(effect: ObjectEffect, itMayBeTheirs: boolean): boolean {
  const { what } = effect;
  if (!('group' in what)) return what.pick === 'linked' || (what.pick === 'it' && itMayBeTheirs);
  if (isYours(what.group)) return false;
  const picked = what.pick !== 'each' || hasTest(what.group.filter, ({ is }) => is === 'attached');
  return what.group.side === 'opponents' || !picked || !isHelp(effect);
}

/** `itMayBeTheirs` is whether what set the ability off can be one of the Horde's cards. */
function touches(effect: Effect, itMayBeTheirs: boolean): boolean {
  if (effect.do === 'modify' && effect.abilities?.some(abilityMatters)) return true;
  if (effect.do === 'counters' && effect.counter === LOYALTY) return true;
  if ('what' in effect) return fallsOnHorde(effect, itMayBeTheirs);
  if (effect.do === 'create') return (effect.under ?? 'you') !== 'you' || mattersAsYours(effect.token);
  if (effect.do === 'copy')
    return 'group' in effect.of ? !isYours(effect.of.group) : effect.of.pick === 'it' && itMayBeTheirs;
  if (effect.do === 'assist') return !effect.own;
  if (effect.do === 'emblem') return mattersAsYours(effect.card);
  if (effect.do === 'counter') return itMayBeTheirs;
  if (effect.do === 'unless') return effect.payer !== 'you' || effect.toll.pay === 'life';
  // The Ring's later abilities make the defender sacrifice and lose life.
  if (effect.do === 'tempt') return true;
  if (effect.do === 'ask' || (effect.do === 'draw' && effect.who === 'target-player')) return false;
  const { on } = FACTS[effect.do];
  if (on === 'cards') return 'who' in effect && effect.who !== 'you';
  return on === 'total' || on === 'opponents';
}

export function reachesHorde(effects: readonly Effect[], itMayBeTheirs = false): boolean {
  const all = allEffects(effects);
  // Help may be bait: a target that is then harmed is worth picking among the Horde's cards.
  const baits = all.some((effect) => 'what' in effect && 'group' in effect.what && !isYours(effect.what.group));
  return all.some((effect) => touches(effect, itMayBeTheirs || (baits && isHarmful(effect))));
}

function staticMatters(ability: AbilityOf<'continuous'>): boolean {
  if (ability.abilities?.some(abilityMatters)) return true;
  const { group } = ability;
  const onHost = group.side === 'all' && hasTest(group.filter, ({ is }) => is === 'attached');
  return !isYours(group) && !(onHost && onlyHelps(ability));
}

/** The bot counts a player's tokens for what watches them enter, keeps their loyalty, and works out damage. */
function replacementMatters(ability: AbilityOf<'replacement'>): boolean {
  const group = 'group' in ability ? ability.group : undefined;
  if (!group || !isYours(group)) return true;
  if (onlySelf(group.filter)) return false;
  return ability.would === 'counters'
    ? ability.counter === undefined
    : ability.would === 'create' || ability.would === 'create-other' || ability.would === 'damage';
}

/** Phyrexian mana may be paid with life. */
function takesLife(mana: string): boolean {
  return mana.includes('/P');
}

function mayWatchHorde(trigger: Trigger): boolean {
  if (trigger.on === 'told') return /\benchanted\b/.test(trigger.text);
  return 'group' in trigger && !isYours(trigger.group);
}

export function abilityMatters(ability: Ability): boolean {
  switch (ability.kind) {
    case 'spell':
    case 'chapter':
      return reachesHorde(ability.effects);
    case 'triggered':
      return reachesHorde(ability.effects, mayWatchHorde(ability.trigger));
    case 'activated':
      return (
        reachesHorde(ability.effects) || takesLife(ability.mana) || ability.costs.some(({ pay }) => pay === 'life')
      );
    case 'additional-cost':
      return ability.costs.some(({ pay }) => pay === 'life');
    case 'continuous':
      return staticMatters(ability);
    case 'tax':
      return !isYours(ability.group);
    case 'replacement':
      return replacementMatters(ability);
    case 'restriction':
      return (
        !('group' in ability) || ['target-toll', 'uncounterable'].includes(ability.rule) || !isYours(ability.group)
      );
    case 'unread':
      return !ability.own;
    case 'alternative':
      return ability.use !== undefined && abilityMatters(ability.use);
    case 'reminder':
      return true;
    case 'size':
    case 'enchant':
    case 'choice':
    case 'kicker':
    case 'graveyard-cast':
    case 'inert':
      return false;
  }
}

/** The bot keeps a planeswalker's loyalty, and the Horde attacks it. */
export function mattersAsYours({ abilities, types, cost }: CardDef): boolean {
  return types.includes('planeswalker') || takesLife(cost) || abilities.some(abilityMatters);
}

/** Whether an ability that matters reads the power or the toughness of its own card. */
export function readsItsSize(card: Pick<CardDef, 'abilities'>): boolean {
  const { amounts, effects } = piecesOf({ abilities: card.abilities.filter(abilityMatters) });
  return (
    amounts.some((each) => each.of === 'stat' && each.subject === 'self' && each.stat !== 'manaValue') ||
    effects.some((each) => each.do === 'fight' && each.fighter === 'self')
  );
}

/** Whether an ability that matters counts or spends the counters on its own card. */
export function readsItsCounters(card: Pick<CardDef, 'abilities'>): boolean {
  const abilities = card.abilities.filter(abilityMatters);
  const { amounts, filters } = piecesOf({ abilities });
  return (
    amounts.some((each) => each.of === 'counters') ||
    filters.some(({ is }) => is === 'countered') ||
    abilities.some((each) => each.kind === 'activated' && each.costs.some(({ pay }) => pay === 'counters'))
  );
}

/** Whether it gives a target a keyword that an ability of its card looks for, as one that then destroys flyers does. */
function isBait(card: Pick<CardDef, 'abilities'>, effect: Effect): boolean {
  if (effect.do !== 'modify' || !('group' in effect.what) || isYours(effect.what.group)) return false;
  const { filters } = piecesOf({ abilities: card.abilities.filter(abilityMatters) });
  return filters.some((test) => test.is === 'keyword' && effect.grant?.includes(test.keyword));
}

/** Whether it matters itself, or changes what another ability of its card reads. */
export function mattersOn(card: Pick<CardDef, 'abilities'>, ability: Ability): boolean {
  if (abilityMatters(ability)) return true;
  const spends = ability.kind === 'activated' && ability.costs.some(({ pay }) => pay === 'counters');
  const { effects } = piecesOf({ abilities: [ability] });
  const adds = effects.some((effect) => effect.do === 'counters' && !('group' in effect.what));
  const grows = effects.some(
    (effect) =>
      'what' in effect &&
      effect.what.pick === 'self' &&
      (effect.do === 'modify'
        ? Boolean(effect.power ?? effect.base) || Boolean(effect.toughness)
        : effect.do === 'counters'),
  );
  return (
    ((spends || adds) && readsItsCounters(card)) ||
    (grows && readsItsSize(card)) ||
    effects.some((effect) => isBait(card, effect))
  );
}

function isOnArrival(ability: Ability): boolean {
  if (ability.kind !== 'triggered') return ability.kind === 'additional-cost' || ability.kind === 'alternative';
  const { trigger } = ability;
  return (trigger.on === 'enters' || trigger.on === 'cast') && onlySelf(trigger.group.filter);
}

/** As persist does. */
function bringsItBack(ability: Ability): boolean {
  if (ability.kind !== 'triggered' || ability.trigger.on !== 'dies' || !onlySelf(ability.trigger.group.filter))
    return false;
  return allEffects(ability.effects).some((effect) => effect.do === 'reanimate' && !('group' in effect.what));
}

/** Whether a permanent can go on mattering once it has entered. The Horde attacks any planeswalker. */
export function goesOnMattering({ abilities, types }: CardDef): boolean {
  const mattering = abilities.filter(abilityMatters);
  const entersAgain = mattering.some(({ kind }) => kind === 'triggered') && abilities.some(bringsItBack);
  return types.includes('planeswalker') || entersAgain || !mattering.every(isOnArrival);
}
