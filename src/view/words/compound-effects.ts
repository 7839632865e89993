import type { CompoundEffect, Effect, EffectOf, Moment } from '../../model/effect.js';
import { isHarmful } from '../../model/harm.js';
import { aside } from '../text/phrases.js';
import { withAmount } from './amounts.js';
import { provided } from './conditions.js';
import { payingWords } from './costs.js';
import { does, ownWords, whoOf } from './groups.js';
import { asPlayers, type Voice, type Wording } from './voice.js';

const MOMENTS: Readonly<Record<Moment, string>> = {
  'end-of-combat': 'after combat',
  end: 'at the next end step',
  upkeep: 'at the next upkeep',
  main: 'when it can next cast spells',
  'this-main': 'when it can next cast spells this turn',
};

function modesWords({ count, least = count, extra, repeats, takes }: EffectOf<'modes'>, { controller }: Voice): string {
  if (takes === 'first') return 'the first of these that has its targets';
  if (extra === 'kicked') return `${least} of these, or all if it was entwined`;
  if (controller === 'horde') return `${extra ? least : count} of these`;
  return `${least < count ? `${least} to ` : ''}${count} of these${aside(repeats && 'the same one again, if you like')}`;
}

/** How many of its controller's upkeeps it waits for, and what happens then. */
function waitOf({ at, own, effects }: EffectOf<'later'>): readonly [number, readonly Effect[]] {
  const [inner, other] = effects;
  if (at !== 'upkeep' || !own || other || inner?.do !== 'later' || inner.at !== at) return [1, effects];
  const [turns, then] = waitOf(inner);
  return [turns + 1, then];
}

/** The Horde takes nearly all that it may, so a panel does not tell of the choice. Paying is a choice in itself. */
function offerWords({ condition }: EffectOf<'may'>, { controller, full }: Voice): string {
  if (controller === 'players') return 'you may: ';
  return full && condition?.if !== 'pays' ? "at the Horde's option, " : '';
}

export function compoundWords(effect: CompoundEffect, voice: Voice, effectsWords: Wording<readonly Effect[]>): string {
  switch (effect.do) {
    case 'if':
    case 'may': {
      const offer = effect.do === 'may' ? offerWords(effect, voice) : '';
      const hangs = offer !== '' || effect.condition !== undefined;
      const inner = hangs ? { ...voice, proviso: true } : voice;
      const words = provided(`${offer}${effectsWords(effect.effects, inner)}`, effect.condition, voice);
      return hangs && effect.otherwise?.length ? `${words}; otherwise ${effectsWords(effect.otherwise, inner)}` : words;
    }
    case 'unless':
      return `unless ${payingWords(effect.toll, whoOf(effect.payer, voice))}, ${effectsWords(effect.effects, { ...voice, proviso: true })}`;
    case 'repeat':
      return withAmount(
        effect.times,
        voice,
        (times) => `${times} times: ${effectsWords(effect.effects, { ...voice, proviso: true })}`,
      );
    case 'by': {
      if (effect.player === 'target-player' && !effect.effects.some(isHarmful))
        return effectsWords(effect.effects, voice);
      const theirs = voice.controller === 'horde' ? 'players' : 'horde';
      const deed = effectsWords(effect.effects, { ...asPlayers(voice), controller: theirs, known: voice.known });
      const [option, other] = effect.effects;
      const isPackage = !other && option?.do === 'may' && option.effects.length > 1;
      const offer = isPackage ? 'you may do all of this or none: $1' : 'you may ';
      return `for ${whoOf(effect.player, voice).words}: ${deed.replace(/^you may: (you )?/, offer)}`;
    }
    case 'for-each':
      return `for each of those${effect.gone ? ' that went' : ''}, ${effectsWords(effect.effects, voice)}`;
    case 'for-players':
      return `once for ${whoOf(effect.player, voice).words}, ${effectsWords(effect.effects, voice)}`;
    case 'offer':
      return `${does(whoOf(effect.player, voice), 'pick')} one: ${effectsWords(effect.effects, voice)} / ${effectsWords(effect.otherwise, voice)}`;
    case 'upon-death':
      return `if that one dies this turn, ${effectsWords(effect.effects, voice)}`;
    case 'later': {
      const [turns, then] = waitOf(effect);
      if (turns > 1) return `${turns} of ${ownWords(voice)} upkeeps from now, ${effectsWords(then, voice)}`;
      return `${MOMENTS[effect.at].replace('the', effect.own ? ownWords(voice) : 'the')}, ${effectsWords(effect.effects, voice)}`;
    }
    case 'modes':
      return `${modesWords(effect, voice)}: ${effect.modes.map((mode) => effectsWords(mode.effects, voice)).join(' / ')}`;
  }
}
