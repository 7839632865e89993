import type { Ability } from '../model/ability.js';
import type { CardDef } from '../model/card.js';
import { isHarmful, sidesOf, type Effect, type ObjectEffect } from '../model/effect.js';
import { manaValue } from '../model/mana.js';
import { onlySelf, type Amount } from '../model/selector.js';

/** What is assumed of a game in progress. Danger is in points of attacking power. */
const UNKNOWN_AMOUNT = 4;
const CROWD = 5;
const PLAYERS = 3;
const REPEATS = 2;
const A_CREATURE = 3;

const FEARED = new Set(['deathtouch', 'double strike', 'flying', 'fear', 'indestructible', 'infect', 'menace']);

function sizeOf(amount: Amount | undefined): number {
  return typeof amount === 'object' ? UNKNOWN_AMOUNT : Math.abs(amount ?? 0);
}

function ofObjectEffect(effect: ObjectEffect): number {
  const { what } = effect;
  const many = what.pick === 'each' ? CROWD : 1;
  if (effect.do === 'reanimate') return A_CREATURE * many;
  if (isHarmful(effect) && !sidesOf(effect).theirs) return 0;
  if (effect.do === 'pump') return (Math.min(A_CREATURE, sizeOf(effect.power)) * many) / 2;
  if (effect.do === 'counters') return Math.min(A_CREATURE, sizeOf(effect.count)) * many;
  if (effect.do === 'damage') return Math.min(A_CREATURE, sizeOf(effect.amount)) * many;
  return (isHarmful(effect) && effect.do !== 'tap' ? A_CREATURE : 1) * many;
}

function ofEffect(effect: Effect): number {
  if ('what' in effect) return ofObjectEffect(effect);
  if ('who' in effect) {
    if (effect.who === 'you') return effect.do === 'draw' ? sizeOf(effect.amount) * 2 : 0;
    const victims = effect.who === 'each-opponent' || effect.who === 'each-player' ? PLAYERS : 1;
    if (effect.do === 'halve-life') return 10 * victims;
    const each = effect.do === 'edict' ? 2 : effect.do === 'mill' || effect.do === 'exile-top' ? 0.1 : 1;
    return effect.do === 'gain-life' || effect.do === 'draw' ? 0 : sizeOf(effect.amount) * each * victims;
  }
  switch (effect.do) {
    case 'create':
      return sizeOf(effect.count) * dangerOf(effect.token);
    case 'copy':
      return sizeOf(effect.count) * A_CREATURE;
    case 'amass':
      return sizeOf(effect.count);
    case 'damage-any':
      return sizeOf(effect.amount);
    case 'swap-dead':
      return 2 * CROWD * A_CREATURE;
    case 'steal':
      return 2 * A_CREATURE;
    case 'if':
      return Math.max(ofEffects(effect.then), ofEffects(effect.otherwise ?? []));
    case 'repeat':
      return sizeOf(effect.times) * ofEffects(effect.effects);
    case 'later':
      return ofEffects(effect.effects);
    case 'modes':
      return Math.max(0, ...effect.modes.map(({ effects }) => ofEffects(effects)));
    default:
      return A_CREATURE;
  }
}

function ofEffects(effects: readonly Effect[]): number {
  return effects.reduce((sum, effect) => sum + ofEffect(effect), 0);
}

function ofAbility(ability: Ability, card: CardDef): number {
  switch (ability.kind) {
    case 'spell':
    case 'chapter':
      return ofEffects(ability.effects);
    case 'triggered': {
      const { trigger } = ability;
      const own = 'group' in trigger && onlySelf(trigger.group.filter);
      const once = own && ['enters', 'dies', 'leaves', 'cast', 'buried'].includes(trigger.on);
      return ofEffects(ability.effects) * (once ? 1 : REPEATS);
    }
    // Most rule sets never activate.
    case 'activated':
      return ofEffects(ability.effects) / 2;
    case 'anthem':
      return (sizeOf(ability.power) + (ability.grant?.length ?? 0)) * (onlySelf(ability.group.filter) ? 1 : CROWD);
    case 'size':
      return 2 * sizeOf(ability.power);
    case 'enters-with':
      return sizeOf(ability.counters?.count);
    case 'multiplies':
      return CROWD;
    // Its cost is the only clue to what text that the bot cannot read is worth.
    case 'unread':
      return ability.activated ? 0 : manaValue(card.cost);
    default:
      return 0;
  }
}

const dangers = new WeakMap<CardDef, number>();

/** A rough measure of how much a card hurts, from its size and abilities alone, so that it ranks any deck's cards. */
export function dangerOf(card: CardDef): number {
  let danger = dangers.get(card);
  if (danger === undefined) {
    const body = (card.power ?? 0) + card.keywords.filter((keyword) => FEARED.has(keyword)).length;
    danger = card.abilities.reduce((sum, ability) => sum + ofAbility(ability, card), body);
    dangers.set(card, danger);
  }
  return danger;
}
