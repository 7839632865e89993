import type { Ability } from '../../model/ability.js';
import type { Effect, EffectOf } from '../../model/effect.js';
import { aside, series, withArticle } from '../text/phrases.js';
import { durationWords } from './alterations.js';
import { amountWords, withAmount } from './amounts.js';
import { compoundWords } from './compound-effects.js';
import { nounOf } from './filters.js';
import { tokenRules, type Quoting } from './granted.js';
import { does, sideOf } from './groups.js';
import { objectWords } from './object-effects.js';
import { playerWords } from './player-effects.js';
import { anyDamageWords, copyWords, createWords, digWords, fightWords, itsWords } from './special-effects.js';
import { valueWords } from './tracks.js';
import type { Voice, Wording } from './voice.js';

/** The words for what an effect may hold. */
interface Nested {
  readonly effectsWords: Wording<readonly Effect[]>;
  readonly abilityWords: Wording<Ability>;
  readonly quotedIn: Quoting;
}

const COUNTERED_TO = {
  exile: 'it is exiled',
  hand: "it goes to its owner's hand",
  top: "it goes on top of its owner's library",
  bottom: "it goes under its owner's library",
  shuffle: "it is shuffled into its owner's library",
} as const;

export function oneEffectWords(effect: Effect, voice: Voice, nested: Nested): string {
  const { effectsWords, quotedIn } = nested;
  if ('what' in effect) return objectWords(effect, voice, effect.do === 'modify' ? quotedIn(effect, voice) : []);
  if (effect.do === 'edict' && effect.otherwise) {
    const instead = effectsWords(effect.otherwise, { ...voice, player: 'anyone with none' });
    return `${playerWords(effect, voice)}, and ${instead}`;
  }
  if ('who' in effect) return playerWords(effect, voice);
  if ('effects' in effect || 'modes' in effect) return compoundWords(effect, voice, effectsWords);
  switch (effect.do) {
    case 'create':
      return createWords(effect, voice, tokenRules(effect, voice, quotedIn));
    case 'copy':
      return copyWords(effect, voice);
    case 'dig':
      return digWords(effect, voice);
    case 'fight':
      return fightWords(effect, voice);
    case 'damage-any':
      return anyDamageWords(effect, voice);
    case 'proliferate':
      return voice.controller === 'horde'
        ? 'each of your permanents with only harmful counters gets one more of each, as do its own with helpful ones, and any poison of yours rises by 1'
        : 'proliferate';
    case 'decide':
      return effect.how === 'piles'
        ? `the Horde splits ${effect.among} of your cards into two piles, at random`
        : `the Horde picks one of ${effect.among}, at random`;
    case 'flip':
      return effect.sides === undefined ? 'flip a coin' : `roll a d${effect.sides}`;
    case 'track':
      if (effect.set && typeof effect.amount === 'number')
        return `from now, ${valueWords(effect.track, effect.amount)}`;
      return withAmount(effect.amount, voice, (count) => `${count.startsWith('-') ? '' : '+'}${count} ${effect.track}`);
    case 'extra-combat':
      return 'there is another combat (once a turn)';
    case 'copy-spell':
      return withAmount(
        effect.times,
        voice,
        (times) =>
          `copy ${effect.filter ? withArticle(nounOf(effect.filter, { head: 'spell' })) : effect.of ? 'that spell' : 'this spell'}${times === '1' ? '' : ` ${times} times`}`,
      );
    case 'counter':
    case 'counter-spell': {
      const which = effect.do === 'counter' ? 'that spell' : withArticle(nounOf(effect.filter, { head: 'spell' }));
      if (effect.do === 'counter-spell' && effect.picks) return `pick ${which}`;
      const spell = `counter ${which}${aside(effect.to && effect.to !== 'graveyard' && COUNTERED_TO[effect.to])}`;
      return effect.unless === undefined
        ? spell
        : withAmount(effect.unless, voice, (mana) => `${spell} unless {${mana}} is paid for it`);
    }
    case 'swap-dead':
      return 'everyone sacrifices their creatures, and gets back those that were already in their graveyard';
    case 'amass':
      return withAmount(effect.count, voice, (count) => `${itsWords(voice)} ${effect.subtype} Army grows by ${count}`);
    case 'tempt':
      return `the Ring tempts ${sideOf('you', voice).words}`;
    case 'shuffle-graveyard':
      return `${itsWords(voice)} graveyard is shuffled into ${itsWords(voice)} library`;
    case 'emblem':
      return emblemWords(effect, voice, nested);
    case 'let':
      return `work out ${amountWords(effect.amount, voice)}`;
    case 'tell':
      return effect.text.replace(/\.$/, '');
    case 'ask':
      return `you are asked "${effect.text}"`;
    case 'assist':
      return `by hand: ${effect.text.replace(/\.$/, '')}`;
  }
}

/** A challenge card's emblem is only how the bot keeps its lasting effect. */
function emblemWords({ card, until }: EffectOf<'emblem'>, voice: Voice, { abilityWords, quotedIn }: Nested): string {
  const lasting = durationWords(until, voice);
  if (!card.challenge || lasting === '')
    return `${does(sideOf('you', voice), 'get')} an emblem with ${series(quotedIn(card, voice))}${lasting}`;
  return `${lasting.trim()}, ${card.abilities.map((ability) => abilityWords(ability, { ...voice, card })).join('; ')}`;
}
