import type { Ability, Replacement } from '../model/ability.js';
import type { CardDef } from '../model/card.js';
import type { CompoundEffect, Effect, ObjectEffect, PlayerEffect, WholeEffect } from '../model/effect.js';
import { isHarmful, sidesOf } from '../model/harm.js';
import { keywordName } from '../model/keyword.js';
import { manaValue } from '../model/mana.js';
import { onlySelf, type Amount } from '../model/selector.js';
import { allEffects, questionsIn } from '../model/walk.js';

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

/** Whose side the earlier effects have left "it" and "that player" on. */
interface Named {
  itIsTheirs?: boolean;
  playerIsYou?: boolean;
}

function ofObjectEffect(effect: ObjectEffect, named: Named): number {
  const { what } = effect;
  const again = what.pick === 'it' && named.itIsTheirs === true;
  const theirs = again || sidesOf(effect).theirs;
  const many = what.pick === 'each' || again ? CROWD : 1;
  if ('group' in what) named.itIsTheirs = theirs && effect.do !== 'control' && effect.do !== 'reanimate';
  if (effect.do === 'control') return 2 * A_CREATURE;
  if (effect.do === 'reanimate') return A_CREATURE * many;
  if (isHarmful(effect) && !theirs) return 0;
  if (effect.do === 'modify' && !effect.until) return (Math.min(A_CREATURE, sizeOf(effect.power)) * many) / 2;
  if (effect.do === 'counters') return Math.min(A_CREATURE, sizeOf(effect.count)) * many;
  if (effect.do === 'damage') return Math.min(A_CREATURE, sizeOf(effect.amount)) * many;
  return (isHarmful(effect) && effect.do !== 'tap' ? A_CREATURE : 1) * many;
}

function ofPlayerEffect(effect: PlayerEffect | WholeEffect, named: Named): number {
  const { who } = effect;
  if (who === 'target-player') named.playerIsYou = !isHarmful(effect);
  if (who === 'you' || (named.playerIsYou && (who === 'target-player' || who === 'that-player')))
    return effect.do === 'draw' ? sizeOf(effect.amount) * 2 : 0;
  const victims = who === 'each-opponent' || who === 'each-player' ? PLAYERS : 1;
  switch (effect.do) {
    case 'halve-life':
      return 10 * victims;
    case 'gain-life':
    case 'draw':
      return 0;
    case 'lose-life':
    case 'damage-player':
    case 'poison':
      return sizeOf(effect.amount) * victims;
    case 'mill':
    case 'exile-top':
      return sizeOf(effect.amount) * 0.1 * victims;
    case 'discard':
      return effect.random || effect.chosen ? A_CREATURE : sizeOf(effect.amount) * victims;
    case 'edict':
      return effect.to ? A_CREATURE : sizeOf(effect.amount) * 2 * victims;
    default:
      return A_CREATURE;
  }
}

function ofCompound(effect: CompoundEffect, named: Named): number {
  const within = (effects: readonly Effect[] = []): number => ofEffects(effects, named);
  switch (effect.do) {
    case 'if':
    case 'may':
      return (
        questionsIn({ condition: effect.condition }) * A_CREATURE +
        Math.max(within(effect.effects), within(effect.otherwise))
      );
    case 'unless':
      return (effect.payer === 'you' ? 0 : A_CREATURE) + within(effect.effects);
    case 'repeat':
      return sizeOf(effect.times) * within(effect.effects);
    case 'offer':
    case 'upon-death':
    case 'by':
    case 'for-each':
    case 'for-players':
    case 'later':
      return within(effect.effects);
    case 'modes':
      return Math.max(0, ...effect.modes.map(({ effects }) => ofEffects(effects, { ...named })));
  }
}

function ofPlainEffect(effect: Exclude<Effect, CompoundEffect>, named: Named): number {
  if ('what' in effect) return ofObjectEffect(effect, named);
  if ('who' in effect) return ofPlayerEffect(effect, named);
  if (['create', 'copy', 'amass'].includes(effect.do)) named.itIsTheirs = false;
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
    case 'let':
      return 0;
    default:
      return A_CREATURE;
  }
}

/** An effect that has to ask about the players' cards is one that feeds on them. */
function ofEffects(effects: readonly Effect[], named: Named = {}): number {
  return effects.reduce((sum, effect) => {
    if ('effects' in effect || effect.do === 'modes') return sum + ofCompound(effect, named);
    return sum + questionsIn({ effects: [effect] }) * A_CREATURE + ofPlainEffect(effect, named);
  }, 0);
}

export function dangerOfEffects(effects: readonly Effect[]): number {
  return ofEffects(effects);
}

function ofReplacement(replacement: Replacement, card: CardDef): number {
  if (replacement.would === 'enter') return sizeOf(replacement.counters?.count);
  if (replacement.would === 'bury') return manaValue(card.cost);
  return replacement.would === 'create' || replacement.would === 'counters' ? CROWD : 0;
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
    case 'continuous':
      if (ability.group.filter.is === 'attached') return manaValue(card.cost);
      return (sizeOf(ability.power) + (ability.grant?.length ?? 0)) * (onlySelf(ability.group.filter) ? 1 : CROWD);
    case 'size':
      return 2 * sizeOf(ability.power);
    case 'replacement':
      return ofReplacement(ability, card);
    // Its cost is the only clue to what an Aura is worth, or text that the bot cannot read.
    case 'enchant':
      return manaValue(card.cost);
    case 'unread':
      return ability.activated || ability.after ? 0 : manaValue(card.cost);
    default:
      return 0;
  }
}

function holdsInExile(ability: Ability): boolean {
  return 'effects' in ability && allEffects(ability.effects).some((effect) => effect.do === 'exile' && effect.until);
}

const dangers = new WeakMap<CardDef, number>();

/** A rough measure of how much a card hurts, from its size and abilities alone, so that it ranks any deck's cards. */
export function dangerOf(card: CardDef): number {
  let danger = dangers.get(card);
  if (danger === undefined) {
    const body = (card.power ?? 0) + card.keywords.filter((keyword) => FEARED.has(keywordName(keyword))).length;
    danger = card.abilities.reduce(
      (sum, ability) => sum + ofAbility(ability, card),
      body + (card.abilities.some(holdsInExile) ? A_CREATURE : 0),
    );
    dangers.set(card, danger);
  }
  return danger;
}

/** The most dangerous first, and the dearer of two equals. */
export function mostDangerous<T>(items: readonly T[], cardOf: (item: T) => CardDef): T[] {
  return items.toSorted(
    (a, b) => dangerOf(cardOf(b)) - dangerOf(cardOf(a)) || manaValue(cardOf(b).cost) - manaValue(cardOf(a).cost),
  );
}
