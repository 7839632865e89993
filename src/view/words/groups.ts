import { ANY_NUMBER, onlySelf, type Group, type Side, type Subject, type Who } from '../../model/selector.js';
import { goesOnTheirs } from '../../model/support.js';
import { withArticle } from '../text/phrases.js';
import { nounOf, type NounForm } from './filters.js';
import { campOf, type Actor, type Camp, type Voice } from './voice.js';

const GRAVEYARDS: Readonly<Record<Camp, string>> = {
  horde: "the Horde's graveyard",
  players: 'your graveyards',
  rivals: 'opposing graveyards',
  all: 'any graveyard',
};

const OWNERS: Readonly<Partial<Record<Camp, string>>> = { horde: 'Horde', rivals: 'opposing' };

export function graveyardWords(side: Side, voice: Voice): string {
  if (side !== 'you') return GRAVEYARDS[campOf(side, voice)];
  if (voice.controller !== 'horde') return 'your graveyard';
  // On a card of the players', "its" would be taken for that card's.
  return goesOnTheirs(voice.card) ? GRAVEYARDS.horde : 'its graveyard';
}

function whoseWords({ side, whose }: Group, voice: Voice): string {
  if (whose === undefined || side === 'you' || campOf(side, voice) === 'horde') return '';
  if (voice.that && (whose === 'defender' || whose === 'that-player')) return ` (${voice.that.words} only)`;
  if (whose === 'defender') return ' (the attacked player only)';
  if (whose === 'that-player') return ' (that player only)';
  if (whose === 'its-controller') return " (that one's controller only)";
  return voice.controller === 'horde' ? ' (one player only, picked at random)' : ' (one player only)';
}

/** With no article: `Horde Zombie`, `your creatures`, `creature cards in any graveyard`. */
export function groupWords(group: Group, voice: Voice, form: NounForm = {}): string {
  const { side, filter, zone } = group;
  const only = whoseWords(group, voice);
  if (zone) {
    const place = side === 'all' && form.many ? 'all graveyards' : graveyardWords(side, voice);
    return `${nounOf(filter, { ...form, head: 'card' })} in ${place}${only}`;
  }
  const camp = campOf(side, voice);
  const shape = { ...form, apart: side === 'opponents', owner: OWNERS[camp] };
  if (camp !== 'players' || filter.is === 'self') return nounOf(filter, shape) + only;
  if (form.many) return `your ${nounOf(filter, shape)}${only}`;
  const anyones = voice.controller === 'horde' && voice.rivals && !voice.player && !voice.that && only === '';
  return nounOf(filter, { ...shape, of: anyones ? "any player's" : 'yours' }) + only;
}

/** `3 Horde Zombies`, `3 of your creatures`. */
export function severalWords(count: string, group: Group, voice: Voice): string {
  const words = groupWords(group, voice, { many: true });
  return `${count} ${words.startsWith('your ') ? 'of ' : ''}${words}`;
}

/** What an Aura or an Equipment is on, which is one thing whoever controls it. */
export function isHost({ filter }: Group): boolean {
  return filter.is === 'attached' || (filter.is === 'all' && filter.filters.some(({ is }) => is === 'attached'));
}

/** The whole group: `all creatures`, `Horde Zombies`. */
export function everyWords(group: Group, voice: Voice, head?: NounForm['head']): string {
  if (onlySelf(group.filter)) return 'it';
  if (isHost(group)) return `the ${nounOf(group.filter)}`;
  const [first, tied] = group.filter.is === 'any' ? group.filter.filters : [];
  if (first?.is === 'it' && tied)
    return `${knownWords(undefined, voice)} and ${everyWords({ ...group, filter: tied }, voice, head)}`;
  const all = (group.side === 'all') !== (group.zone !== undefined);
  return `${all ? 'all ' : ''}${groupWords(group, voice, { many: true, head })}`;
}

/** Any one of the group: `a Horde Zombie`, `it`. */
export function oneWords(group: Group, voice: Voice, head?: NounForm['head']): string {
  if (onlySelf(group.filter) || isHost(group)) return everyWords(group, voice);
  const noun = groupWords(group, voice, { head });
  return noun.startsWith('this ') ? noun : withArticle(noun);
}

export function knownWords(name: string | undefined, { it }: Voice): string {
  return name === 'paid' ? 'what was paid' : (it?.words ?? 'that one');
}

export function subjectOf(subject: Subject, voice: Voice): Actor {
  switch (subject.pick) {
    case 'self':
      return { words: voice.self ?? 'it', many: false };
    case 'it':
      if (voice.it) return voice.it;
      return { words: voice.several && !subject.name ? 'each of those' : knownWords(subject.name, voice), many: false };
    case 'linked':
      return { words: 'whatever it exiled', many: false };
    case 'each':
      return {
        words: everyWords(subject.group, voice),
        many: !onlySelf(subject.group.filter) && !isHost(subject.group),
      };
    case 'target':
    case 'one': {
      const { group, count = 1, optional, random } = subject;
      if (count === 1)
        return { words: withArticle(groupWords(group, voice)) + (random ? ', at random,' : ''), many: false };
      // The Horde takes every one that it can.
      if (count === ANY_NUMBER && voice.controller === 'horde' && group.side === 'opponents') {
        const all = everyWords(group, voice).replace(/^(all )?/, 'all ');
        return { words: subject.pick === 'target' ? `${all} that it can target` : all, many: true };
      }
      if (count === ANY_NUMBER)
        return { words: `any number of ${groupWords(group, voice, { many: true })}`, many: true };
      const number = typeof count === 'number' ? count : 'X';
      return { words: severalWords(`${optional ? 'up to ' : ''}${number}`, group, voice), many: true };
    }
  }
}

const CAMPS: Readonly<Record<Camp, Actor>> = {
  horde: { words: 'the Horde', many: false },
  players: { words: 'you', many: true },
  rivals: { words: 'your opponents', many: true },
  all: { words: 'you and the Horde', many: true },
};

/** The players of a side. */
export function sideOf(side: Side, voice: Voice): Actor {
  return CAMPS[campOf(side, voice)];
}

/** The card's controller as an owner: `the Horde's`, `your`. */
export function ownWords({ controller }: Voice): string {
  return controller === 'horde' ? "the Horde's" : 'your';
}

function partyTo(party: 'controller' | 'owner', { it }: Voice): string {
  return it ? `the ${party} of ${it.many ? 'each of ' : ''}${it.words}` : `that one's ${party}`;
}

function someoneWords(who: Exclude<Who, 'you'>, voice: Voice): string {
  const camp = campOf('opponents', voice);
  switch (who) {
    case 'each-opponent':
      return camp === 'horde' ? 'the Horde' : camp === 'players' ? 'each of you' : 'each opponent';
    case 'target-opponent':
      return camp === 'horde' ? 'the Horde' : camp === 'players' ? 'one of you' : 'an opponent';
    case 'some-opponent':
      return 'whoever does';
    case 'target-player':
      return 'a player';
    case 'each-player':
      return 'everyone';
    case 'defender':
      return camp === 'horde' ? 'the Horde' : 'the attacked player';
    case 'active':
      return 'whoever has the turn';
    case 'that-player':
      return 'that player';
    case 'its-controller':
      return partyTo('controller', voice);
    case 'its-owner':
      return partyTo('owner', voice);
    case 'host':
      return "its bearer's controller";
  }
}

export function whoOf(who: Who, voice: Voice): Actor {
  if (voice.player !== undefined) return { words: voice.player, many: false };
  if (voice.that && (who === 'that-player' || who === 'defender' || who.startsWith('target-'))) return voice.that;
  return who === 'you' ? sideOf(who, voice) : { words: someoneWords(who, voice), many: false };
}

export function theirWords({ words }: Actor): string {
  if (words === CAMPS.horde.words) return 'its';
  return words === 'you' ? 'your' : 'their';
}

const IRREGULAR: Readonly<Record<string, string>> = { have: 'has', are: 'is', go: 'goes', fetch: 'fetches' };

/** The verb, given in the plural, as it agrees with the actor. */
export function verbFor({ many }: Actor, verb: string): string {
  return many ? verb : (IRREGULAR[verb] ?? `${verb}s`);
}

/** `it gets`, `Zombies get`. */
export function does(actor: Actor, verb: string): string {
  return `${actor.words} ${verbFor(actor, verb)}`;
}
