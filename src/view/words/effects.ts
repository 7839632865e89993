import type { CardDef, Keyword } from '../../model/card.js';
import {
  sidesOf,
  type CreateEffect,
  type Effect,
  type FightEffect,
  type Moment,
  type ObjectEffect,
  type PlayerEffect,
} from '../../model/effect.js';
import type { Amount, Subject } from '../../model/selector.js';
import { aside, boost, counted, present, series, withArticle } from '../text/phrases.js';
import { conditionWords, withAmount, withBoost } from './amounts.js';
import { nounOf } from './filters.js';
import { does, groupWords, subjectOf, whoWords, type Actor } from './groups.js';
import { specialWords } from './special-effects.js';
import type { Voice } from './voice.js';

const TUCKS = { top: 'on top of', bottom: 'under', shuffle: 'shuffled into' };
const MOMENTS: Readonly<Record<Moment, string>> = {
  'end-of-combat': 'after combat',
  end: 'at the next end step',
  upkeep: 'at the next upkeep',
};

/** `Zombies get +1/+1 and deathtouch`, `it has flying`, `your creatures can't block`. */
export function boostWords(
  actor: Actor,
  power: Amount,
  toughness: Amount,
  grant: readonly Keyword[],
  tail = '',
): string {
  if (power !== 0 || toughness !== 0 || grant.length === 0)
    return withBoost(power, toughness, (change) => `${does(actor, 'get')} ${series([change, ...grant])}${tail}`);
  const bans = grant.every((keyword) => /^(can't|can|must|doesn't|never) /.test(keyword));
  return `${bans ? actor.words : does(actor, 'have')} ${series(grant)}${tail}`;
}

export function countersWords(count: string, counter: string): string {
  return count === '1' ? withArticle(`${counter} counter`) : `${count} ${counter} counters`;
}

/** Where a card allows either side, the Horde aims harm at the players and help at itself. */
function aimed(effect: ObjectEffect): Subject {
  const { what } = effect;
  const { yours, theirs } = sidesOf(effect);
  if (!('group' in what) || (yours && theirs)) return what;
  return { ...what, group: { ...what.group, side: yours ? 'you' : 'opponents' } };
}

function objectWords(effect: ObjectEffect): string {
  const actor = subjectOf(aimed(effect));
  switch (effect.do) {
    case 'destroy':
      return `destroy ${actor.words}${effect.noRegeneration ? ', with no regeneration' : ''}`;
    case 'exile':
    case 'sacrifice':
    case 'tap':
    case 'untap':
    case 'regenerate':
      return `${effect.do} ${actor.words}`;
    case 'impose':
      return `for ${actor.words}: ${effect.text}`;
    case 'freeze':
      return `tap ${actor.words}, to skip an untap`;
    case 'tuck':
      return `${actor.words} ${actor.many ? 'go' : 'goes'} ${TUCKS[effect.position]} the library`;
    case 'bounce':
      return `${actor.words} ${actor.many ? 'go' : 'goes'} back to hand`;
    case 'damage':
      return withAmount(
        effect.amount,
        (amount) => `${does(actor, 'take')} ${amount} damage${actor.many ? ' each' : ''}`,
      );
    case 'pump':
      return boostWords(actor, effect.power, effect.toughness, effect.grant ?? [], ' this turn');
    case 'counters':
      return withAmount(
        effect.count,
        (count) =>
          `${does(actor, count.startsWith('-') ? 'lose' : 'get')} ${countersWords(count.replace(/^-/, ''), effect.counter)}`,
      );
    case 'reanimate': {
      const { tapped, counters, under } = effect;
      const side = !sidesOf(effect).theirs ? '' : under === 'you' ? ' for the Horde' : ' for the owner';
      const back = `reanimate ${actor.words}${side}${tapped ? ', tapped' : ''}`;
      return counters
        ? withAmount(counters.count, (count) => `${back}, with ${countersWords(count, counters.counter)}`)
        : back;
    }
  }
}

/** What the effect takes from the shared life, when that is a known number. */
export function teamLoss(effect: Effect, { drains }: Voice): number | undefined {
  if (drains === undefined || (effect.do !== 'lose-life' && effect.do !== 'damage-player')) return undefined;
  if (typeof effect.amount !== 'number') return undefined;
  if (effect.who === 'each-opponent') return effect.amount * drains;
  return effect.who === 'target-opponent' || effect.who === 'defender' ? effect.amount : undefined;
}

function playerWords(effect: PlayerEffect, voice: Voice): string {
  const loss = teamLoss(effect, voice);
  if (loss !== undefined) return effect.do === 'lose-life' ? `you lose ${loss} life` : `you take ${loss} damage`;
  const who = whoWords(effect.who, voice);
  return withAmount(effect.amount, (amount) => {
    switch (effect.do) {
      case 'lose-life':
        return `${who} loses ${amount} life`;
      case 'gain-life':
        return `${who} gains ${amount} life`;
      case 'damage-player':
        return `${who} takes ${amount} damage`;
      case 'poison':
        return `${who} gets ${amount} poison`;
      case 'draw':
      case 'mill':
      case 'discard':
        return `${who} ${effect.do}s ${counted(amount, 'card')}`;
      case 'exile-top':
        return `${who} exiles the top ${counted(amount, 'card')} of their library`;
      case 'edict': {
        const noun = nounOf(effect.filter, { many: amount !== '1' });
        return `${who} sacrifices ${amount === '1' ? withArticle(noun) : `${amount} ${noun}`}`;
      }
    }
  });
}

function tokenWords({ name, power, toughness, keywords, abilities }: CardDef): string {
  // A printed 0/0 would mislead, on a token that sizes itself.
  const grows = abilities.some(({ kind }) => kind === 'size' || kind === 'anthem');
  return `${name}${power === undefined || grows ? '' : ` ${power}/${toughness ?? 0}`}${keywords.length > 0 ? ` with ${series(keywords)}` : ''}`;
}

function createWords({ token, count, tapped, attacking }: CreateEffect): string {
  const state = series(present([tapped && 'tapped', attacking && 'attacking']));
  return withAmount(count, (symbol) => {
    const made = symbol === '1' ? withArticle(tokenWords(token)) : `${symbol}× ${tokenWords(token)}`;
    return `make ${made}${state && `, ${state}`}`;
  });
}

function fightWords({ fighter, victim, bite, boost: pump, counters }: FightEffect): string {
  const gains = present([
    pump && `${boost(pump.power, pump.toughness)} this turn${aside(pump.condition && conditionWords(pump.condition))}`,
    counters !== undefined && counters > 0 && countersWords(String(counters), '+1/+1'),
  ]);
  const target = withArticle(groupWords({ side: 'opponents', filter: victim }));
  const first = gains.length > 0 ? `gets ${series(gains)}, then ` : '';
  return `${fighter === 'self' ? 'it' : 'a Horde creature'} ${first}${bite ? 'deals its power to' : 'fights'} ${target}`;
}

export function effectWords(effect: Effect, voice: Voice): string {
  if ('what' in effect) return objectWords(effect);
  if ('who' in effect && 'amount' in effect) return playerWords(effect, voice);
  switch (effect.do) {
    case 'create':
      return createWords(effect);
    case 'fight':
      return fightWords(effect);
    case 'damage-any':
      return withAmount(effect.amount, (amount) => `${amount} damage to one of you, or your creature or planeswalker`);
    case 'counter':
      return 'counter that spell';
    case 'swap-dead':
      return 'everyone sacrifices their creatures, and gets back those that were already in their graveyard';
    case 'if': {
      const otherwise = effect.otherwise?.length ? `; otherwise ${effectsWords(effect.otherwise, voice)}` : '';
      return `${conditionWords(effect.condition)}, ${effectsWords(effect.then, voice)}${otherwise}`;
    }
    case 'repeat':
      return withAmount(effect.times, (times) => `${times} times: ${effectsWords(effect.effects, voice)}`);
    case 'later':
      return `${MOMENTS[effect.at]}, ${effectsWords(effect.effects, voice)}`;
    case 'modes':
      return `${effect.count} of these: ${effect.modes.map((mode) => effectsWords(mode.effects, voice)).join(' / ')}`;
    default:
      return specialWords(effect, voice);
  }
}

export function effectsWords(effects: readonly Effect[], voice: Voice): string {
  return effects.length === 0 ? 'nothing happens' : effects.map((effect) => effectWords(effect, voice)).join('; ');
}
