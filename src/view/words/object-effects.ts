import { COLOR_NAMES, type CardDef } from '../../model/card.js';
import type { EffectOf, ObjectEffect } from '../../model/effect.js';
import { sidesOf } from '../../model/harm.js';
import type { Subject } from '../../model/selector.js';
import { aside, series } from '../text/phrases.js';
import { alterationWords, durationWords } from './alterations.js';
import { amountWords, withAmount } from './amounts.js';
import { countersWords } from './costs.js';
import { does, knownWords, sideOf, subjectOf } from './groups.js';
import type { Actor, Voice } from './voice.js';

const TUCKS = { top: 'on top of', bottom: 'under', shuffle: 'shuffled into' };

/** Where a card allows either side, harm is aimed at the opponents and help at one's own. */
function aimed(effect: ObjectEffect): Subject {
  const { what } = effect;
  const { yours, theirs } = sidesOf(effect);
  if (!('group' in what) || (yours && theirs)) return what;
  return { ...what, group: { ...what.group, side: yours ? 'you' : 'opponents' } };
}

/** The Horde gives divided damage all to one target, and a player need not use them all. */
function undivided(effect: ObjectEffect, { controller }: Voice): ObjectEffect {
  if (effect.do !== 'damage' || !effect.divided || effect.what.pick !== 'target') return effect;
  return { ...effect, what: { ...effect.what, ...(controller === 'horde' ? { count: 1 } : { optional: true }) } };
}

function faceWords({ name, power, toughness }: CardDef): string {
  return power === undefined ? name : `${name} ${power}/${toughness ?? 0}`;
}

function isEmblem({ card }: Voice): boolean {
  return card.types.length === 0 && !card.sketched;
}

function withState(words: string, { tapped, attacking, face, counters }: EffectOf<'reanimate'>, voice: Voice): string {
  const back = `${words}${tapped ? ', tapped' : ''}${attacking ? ', attacking' : ''}${face ? `, as ${faceWords(face)}` : ''}`;
  if (!counters) return back;
  return withAmount(counters.count, voice, (count) => `${back}, with ${countersWords(count, counters.counter)}`);
}

/** For what goes back to its owner's side, from exile as often as not. */
export function returnWords(effect: EffectOf<'reanimate'>, actor: Actor, voice: Voice): string {
  return withState(
    `${does(actor, 'return')} to play under ${actor.many ? 'their' : 'its'} owner's control`,
    effect,
    voice,
  );
}

function reanimateWords(effect: EffectOf<'reanimate'>, actor: Actor, voice: Voice): string {
  const { under } = effect;
  if (effect.what.pick === 'linked' && isEmblem(voice))
    return `the cards that ${voice.card.name} exiled return to play`;
  if (
    under === 'owner' &&
    (effect.what.pick === 'linked' || voice.it || ('group' in effect.what && effect.what.group.side === 'opponents'))
  )
    return returnWords(effect, actor, voice);
  const side = sidesOf(effect).theirs ? ` for ${under === 'you' ? sideOf('you', voice).words : 'the owner'}` : '';
  return withState(`reanimate ${actor.words}${side}`, effect, voice);
}

/** `quoted` is the abilities that it grants, in words. */
export function objectWords(effect: ObjectEffect, voice: Voice, quoted: readonly string[]): string {
  const count = 'count' in effect.what ? effect.what.count : undefined;
  const legend = typeof count === 'object' && count.of !== 'x' && `X = ${amountWords(count, voice)}`;
  return deedWords(effect, voice, quoted) + aside(legend);
}

function deedWords(effect: ObjectEffect, voice: Voice, quoted: readonly string[]): string {
  const actor = subjectOf(aimed(undivided(effect, voice)), voice);
  switch (effect.do) {
    case 'destroy':
      return `destroy ${actor.words}${effect.noRegeneration ? ', with no regeneration' : ''}`;
    case 'exile':
      if (effect.what.pick === 'self' && isEmblem(voice)) return 'that happens only once';
      return `exile ${actor.words}${durationWords(effect.until ?? 'forever', voice)}`;
    case 'sacrifice':
    case 'tap':
    case 'untap':
    case 'regenerate':
    case 'goad':
      return `${effect.do} ${actor.words}`;
    case 'choose':
      return `pick ${actor.words}`;
    case 'inherit':
      return `${does(actor, 'get')} its counters`;
    case 'withdraw':
      return `${does(actor, 'leave')} combat`;
    case 'transform':
      return `${does(actor, 'transform')}${effect.into ? ` into ${faceWords(effect.into)}` : ' back'}`;
    case 'cast':
      return `cast ${effect.most === undefined ? '' : `${effect.most} of `}${actor.words}${effect.free && voice.full ? ' for no mana' : ''}${effect.exileAfter ? ', then exile it' : ''}`;
    case 'attach':
      return `attach ${voice.self ?? 'it'} to ${actor.words}`;
    case 'impose':
      return `${actor.words} must ${effect.text.replace(/^do not /, 'not ')}`;
    case 'phase-out':
      return `${does(actor, 'phase')} out`;
    case 'freeze':
      return `tap ${actor.words}, to skip an untap`;
    case 'skip-untap':
      return `${does(actor, 'skip')} the next untap`;
    case 'tuck':
      return `${does(actor, effect.position === 'shuffle' ? 'are' : 'go')} ${TUCKS[effect.position]}${effect.free && voice.controller === 'horde' ? ' or under' : ''} the library`;
    case 'bounce':
      return `${does(actor, 'go')} back to hand`;
    case 'damage':
      if (effect.dealer && effect.what.pick === 'it')
        return withAmount(effect.amount, voice, (amount) => `${does(actor, 'deal')} ${amount} damage to itself`);
      return withAmount(
        effect.amount,
        voice,
        (amount) =>
          `${does(actor, 'take')} ${amount} damage${actor.many ? (effect.divided ? ' in all' : ' each') : ''}${effect.dealer ? ` from ${knownWords(undefined, voice)}` : ''}`,
      );
    case 'modify':
      return (
        alterationWords(actor, effect, voice, quoted, effect.until ?? 'turn') +
        aside(effect.addColors && `also ${series(effect.addColors.map((color) => COLOR_NAMES[color]))}`)
      );
    case 'control':
      return `${does(sideOf('you', voice), 'take')} ${actor.words}${durationWords(effect.until ?? 'forever', voice)}`;
    case 'counters':
      return withAmount(
        effect.count,
        voice,
        (count) =>
          `${does(actor, count.startsWith('-') ? 'lose' : 'get')} ${countersWords(count.replace(/^-/, ''), effect.counter)}`,
      );
    case 'reanimate':
      return reanimateWords(effect, actor, voice);
  }
}
