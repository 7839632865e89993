import { onlySelf, type Group, type Side, type Subject, type Who } from '../../model/selector.js';
import { withArticle } from '../text/phrases.js';
import { nounOf, type NounForm } from './filters.js';
import type { Voice } from './voice.js';

const GRAVEYARDS: Readonly<Record<Side, string>> = {
  you: 'its graveyard',
  opponents: 'your graveyards',
  all: 'any graveyard',
};

/** With no article: `Horde Zombie`, `your creatures`, `creature cards in any graveyard`. */
export function groupWords({ side, filter, zone }: Group, form: NounForm = {}): string {
  if (zone)
    return `${nounOf(filter, { ...form, head: 'card' })} in ${side === 'all' && form.many ? 'all graveyards' : GRAVEYARDS[side]}`;
  const noun = nounOf(filter, { ...form, apart: side === 'opponents', ...(side === 'you' && { owner: 'Horde' }) });
  if (side !== 'opponents') return noun;
  return form.many ? `your ${noun}` : `${noun} of yours`;
}

/** The whole group: `all creatures`, `Horde Zombies`. */
export function everyWords(group: Group): string {
  if (onlySelf(group.filter)) return 'it';
  return `${(group.side === 'all') !== (group.zone !== undefined) ? 'all ' : ''}${groupWords(group, { many: true })}`;
}

export interface Actor {
  readonly words: string;
  /** It takes a plural verb. */
  readonly many: boolean;
}

export function subjectOf(subject: Subject): Actor {
  switch (subject.pick) {
    case 'self':
      return { words: 'it', many: false };
    case 'it':
      return { words: 'that one', many: false };
    case 'each':
      return { words: everyWords(subject.group), many: !onlySelf(subject.group.filter) };
    case 'target':
    case 'one': {
      const { group, count = 1, optional, random } = subject;
      if (count === 1) return { words: withArticle(groupWords(group)) + (random ? ', at random,' : ''), many: false };
      const of = group.side === 'opponents' && !group.zone ? 'of ' : '';
      return { words: `${optional ? 'up to ' : ''}${count} ${of}${groupWords(group, { many: true })}`, many: true };
    }
  }
}

const PLAYERS: Readonly<Record<Who, string>> = {
  you: 'the Horde',
  'each-opponent': 'each of you',
  'target-opponent': 'one of you',
  'each-player': 'everyone',
  defender: 'the attacked player',
  active: 'whoever has the turn',
  'that-player': 'that player',
};

/** Always takes a singular verb. */
export function whoWords(who: Who, voice: Voice): string {
  return voice.player ?? PLAYERS[who];
}

/** `it gets`, `Zombies get`. */
export function does({ words, many }: Actor, verb: string): string {
  return `${words} ${many ? verb : verb === 'have' ? 'has' : `${verb}s`}`;
}
