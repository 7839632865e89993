import type { Effect, EffectOf, PlayerEffect, WholeEffect } from '../../model/effect.js';
import { isHarmful } from '../../model/harm.js';
import type { Filter, Who } from '../../model/selector.js';
import { aside, counted, series, withArticle } from '../text/phrases.js';
import { withAmount } from './amounts.js';
import { nounOf, STAT_WORDS, type NounForm } from './filters.js';
import { does, theirWords, verbFor, whoOf } from './groups.js';
import type { Actor, Voice } from './voice.js';

/** Where a card allows any player, harm is aimed at an opponent and help at oneself. */
export function aimedAt(effect: PlayerEffect | WholeEffect): Who {
  if (effect.who !== 'target-player') return effect.who;
  return isHarmful(effect) ? 'target-opponent' : 'you';
}

/** What the effect takes from the shared life, when that is a known number. */
export function teamLoss(effect: Effect, { drains }: Voice): number | undefined {
  if (drains === undefined || (effect.do !== 'lose-life' && effect.do !== 'damage-player')) return undefined;
  if (typeof effect.amount !== 'number') return undefined;
  const who = aimedAt(effect);
  if (who === 'each-opponent') return effect.amount * drains;
  return who === 'target-opponent' || who === 'defender' ? effect.amount : undefined;
}

/** `a creature`, `2 land cards`. */
function someWords(amount: string, filter: Filter, head?: NounForm['head']): string {
  const noun = nounOf(filter, { many: amount !== '1', head });
  return amount === '1' ? withArticle(noun) : `${amount} ${noun}`;
}

function discardWords(
  { random, chosen, exiled }: EffectOf<'discard'>,
  who: Actor,
  amount: string,
  voice: Voice,
): string {
  if (!chosen) return `${does(who, 'discard')} ${random ? `${amount} at random` : counted(amount, 'card')}`;
  const cards = `${amount === '1' ? '' : `${amount} `}${nounOf(chosen, { head: 'card', many: amount !== '1' })}`;
  const which = voice.controller === 'horde' ? 'of highest mana value (ties at random)' : 'that you choose';
  return `${does(who, 'show')} ${theirWords(who)} hand, and ${verbFor(who, exiled ? 'exile' : 'discard')} the ${cards} ${which}`;
}

function edictWords(
  { filter, to, rank, keep, kinds, dictated }: EffectOf<'edict'>,
  who: Actor,
  amount: string,
): string {
  if (kinds) {
    const kept =
      series(kinds.map((type) => someWords(amount, { is: 'type', type }))) + aside(dictated && 'your choice');
    return `${does(who, 'keep')} ${kept}, and ${verbFor(who, 'sacrifice')} all other ${nounOf(filter, { many: true })}`;
  }
  if (keep) return `${does(who, 'keep')} ${someWords(amount, filter)}, and ${verbFor(who, 'sacrifice')} the others`;
  const their = theirWords(who);
  const ranked = aside(rank && `${their} ${rank.end === 'most' ? 'highest' : 'lowest'} in ${STAT_WORDS[rank.stat]}`);
  const kind = nounOf(filter, { many: amount !== '1' }) + ranked;
  switch (to) {
    case 'exile':
      return `${does(who, 'pick')} and ${verbFor(who, 'exile')} ${someWords(amount, filter)} of ${their} own${ranked}`;
    case 'hand':
      return `${does(who, 'pick')} ${amount} of ${their} own to go back to hand: ${kind}`;
    case undefined:
      return `${does(who, 'sacrifice')} ${someWords(amount, filter)}${ranked}`;
  }
}

function measuredWords(effect: PlayerEffect, who: Actor, amount: string, voice: Voice): string {
  switch (effect.do) {
    case 'lose-life':
      return `${does(who, 'lose')} ${amount} life`;
    case 'gain-life':
      return `${does(who, 'gain')} ${amount} life`;
    case 'damage-player':
      return `${does(who, 'take')} ${amount} damage`;
    case 'set-life':
      return `${does(who, 'go')} to ${amount} life`;
    case 'extra-turn':
      return `${does(who, 'take')} ${counted(amount, 'extra turn')}`;
    case 'poison':
      return `${does(who, 'get')} ${amount} poison`;
    case 'draw':
    case 'mill':
      return `${does(who, effect.do)} ${effect.upTo ? 'up to ' : ''}${counted(amount, 'card')}`;
    case 'discard':
      return discardWords(effect, who, amount, voice);
    case 'exile-top':
      return `${does(who, 'exile')} the top ${amount === '1' ? 'card' : counted(amount, 'card')} of ${theirWords(who)} library`;
    case 'edict':
      return edictWords(effect, who, amount);
    case 'exile-from':
      return `${does(who, 'pick')} ${amount} from ${theirWords(who)} ${effect.zone} to exile`;
    case 'mill-until':
      return `${does(who, 'mill')} until this has turned up: ${amount} ${nounOf(effect.filter, { head: 'card', many: amount !== '1' })}`;
  }
}

function wholeWords(effect: WholeEffect, who: Actor): string {
  switch (effect.do) {
    case 'halve-life':
      return `${does(who, 'lose')} half of ${theirWords(who)} life, rounded ${effect.round}`;
    case 'discard-hand':
      return `${does(who, 'discard')} every card in hand`;
    case 'shuffle-hand':
      return `${does(who, 'shuffle')} ${theirWords(who)} hand${effect.graveyard ? ' and graveyard' : ''} into the library`;
    case 'win':
    case 'lose':
      return `${does(who, effect.do)} the game`;
    case 'show-hand':
      return `${does(who, 'show')} ${theirWords(who)} hand`;
    case 'exile-graveyard':
      return `${does(who, 'put')} ${theirWords(who)} whole graveyard into exile`;
  }
}

export function playerWords(effect: PlayerEffect | WholeEffect, voice: Voice): string {
  const loss = teamLoss(effect, voice);
  if (loss !== undefined) return effect.do === 'lose-life' ? `you lose ${loss} life` : `you take ${loss} damage`;
  const who = whoOf(aimedAt(effect), voice);
  if (!('amount' in effect)) return wholeWords(effect, who);
  return withAmount(effect.amount, voice, (amount) => measuredWords(effect, who, amount, voice));
}
