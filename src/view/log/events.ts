import type { GameEvent } from '../../model/event.js';
import { aside, copies, counted, present, series, signed } from '../text/phrases.js';
import { effectsWords } from '../words/abilities.js';
import { combatWords } from '../words/combat.js';
import { kickedWords } from '../words/kicked.js';
import { lastingWords } from '../words/lasting.js';
import { cardName, listOf, seatName, tallyWords, walkerName, ZONE_NAMES } from '../words/names.js';
import { noticeText } from '../words/notices.js';
import { tieText } from '../words/questions.js';
import { ownersVoice } from '../words/voice.js';
import { changedWords } from './changes.js';
import { movedWords } from './moves.js';
import type { EventOf, Narrator } from './narrator.js';
import { isLeaving, leavingWords, oursWords } from './yours.js';

const SEAT_CHANGES = { in: 'is in the game', dead: 'has fallen', out: 'is out of the game' } as const;

/** A whole wave in one sentence. */
export function castWords({ game, kinds }: Narrator, casts: readonly EventOf<'cast'>[]): string {
  const spells = casts.map(({ def, from, x, kicked, why }): [string, number] => {
    const choice = present([x !== undefined && `X = ${x}`, kicked !== undefined && kickedWords(game.def(def), kicked)]);
    const reasoned = why === undefined ? choice.join(', ') : `${why}, so ${choice.join(', ')}`;
    return [cardName(game, def) + aside(from === 'graveyard' && 'from its graveyard', reasoned), 1];
  });
  const lands = casts.some(({ def }) => game.def(def).types.includes('land'));
  // The last card of a wave is the one that matters most, so a wave names more than other lists do.
  return `The Horde ${lands ? 'plays' : 'casts'} ${listOf(spells, kinds && 2 * kinds)}.`;
}

function turnWords({ seats }: Narrator, { side, number, seat, extra }: EventOf<'turn'>): string {
  if (side === 'horde') return `Horde turn ${number}${aside(extra && 'extra')}.`;
  if (seat !== undefined) return `${seatName(seats, seat)}'s ${extra ? 'extra ' : ''}turn.`;
  return extra ? 'Your extra turn.' : `Your turn ${number}.`;
}

function totalWords({ game, seats }: Narrator, event: EventOf<'life' | 'poison'>): string {
  const { type, seat, change, total, damage, source } = event;
  const who = (verb: string): string => (seat === undefined ? `You ${verb}` : `${seatName(seats, seat)} ${verb}s`);
  const size = Math.abs(change);
  const deed =
    type === 'poison'
      ? `${who(change < 0 ? 'lose' : 'get')} ${size} poison`
      : damage
        ? `${who('take')} ${size} damage`
        : `${who(change < 0 ? 'lose' : 'gain')} ${size} life`;
  return `${deed}${source === undefined ? '' : ` from ${cardName(game, source)}`}, now ${total}.`;
}

function activatedWords({ game }: Narrator, { def, ability, times }: EventOf<'activated'>): string {
  const used = game.def(def).abilities[ability];
  const effects = used && 'effects' in used ? `: ${effectsWords(used.effects, ownersVoice(game, def))}` : '';
  return `${cardName(game, def)} activates${times > 1 ? ` ${times} times` : ''}${effects}.`;
}

function attackWords({ seats }: Narrator, { count, damage, defender, aside: sent = [] }: EventOf<'attack'>): string {
  const attack = (some: number): string => `${some} ${some === 1 ? 'attacks' : 'attack'}`;
  const whom = defender === undefined ? '' : ` ${seatName(seats, defender)}`;
  if (sent.length === 0) return `${attack(count)}${whom} for ${damage}.`;
  const rest = sent.reduce((left, each) => left - each.count, count);
  const parts = sent.map((each) => `${attack(each.count)} ${walkerName(seats, each.walker, each.seat)}`);
  return `${series(present([rest > 0 && `${attack(rest)}${whom}`, ...parts]))}, for ${damage} in all.`;
}

function walkerWords({ name, loyalty, damage }: EventOf<'walker'>): string {
  if (damage === undefined) return loyalty === 0 ? `${name} is gone.` : `${name} has ${loyalty} loyalty.`;
  return `${name} takes ${damage}${loyalty === 0 ? ' and dies' : `, now ${loyalty}`}.`;
}

function shownWords({ game, kinds }: Narrator, { zone, cards }: EventOf<'shown'>): string {
  if (zone !== 'library') return `In ${ZONE_NAMES[zone]}: ${tallyWords(game, cards, kinds && 4 * kinds)}.`;
  const named = cards.slice(0, kinds && 4 * kinds).map(({ def, count }) => copies(count, cardName(game, def)));
  const rest = cards.length > named.length ? ` and ${cards.length - named.length} more` : '';
  return `From the top of its library: ${named.join(', ')}${rest}.`;
}

/** An event that is told alone. The story words the others together with what they led to, or leaves them unsaid. */
export type Lone = Exclude<GameEvent, { type: 'instruction' | 'played' | 'used' | 'arrived' | 'stays' | 'horde-life' }>;

/** One plain sentence. */
export function eventWords(narrator: Narrator, event: Lone): string {
  const { game, seats } = narrator;
  switch (event.type) {
    case 'turn':
      return turnWords(narrator, event);
    case 'cast':
      return castWords(narrator, [event]);
    case 'ours':
      return oursWords(event);
    case 'unusable':
      return `${cardName(game, event.def)} is wasted: ${event.why}.`;
    case 'activated':
      return activatedWords(narrator, event);
    case 'moved':
      return isLeaving(event) ? leavingWords(narrator, event) : movedWords(narrator, event);
    case 'shuffled':
      return 'Its library is shuffled.';
    case 'shown':
      return shownWords(narrator, event);
    case 'changed':
      return changedWords(narrator, event);
    case 'horde-damaged': {
      const sources = event.sources > 1 ? ` from ${counted(event.sources, 'source')}` : '';
      return `${event.amount} ${event.infect ? 'infect ' : ''}damage${sources}.`;
    }
    case 'life':
    case 'poison':
      return totalWords(narrator, event);
    case 'attack':
      return attackWords(narrator, event);
    case 'combat':
      return combatWords(game, event);
    case 'blocked': {
      const { def, count, killed } = event;
      const dying = killed === 0 ? '' : killed === count ? ', to kill' : `, to kill ${killed}`;
      return `Blocked ${copies(count, cardName(game, def))}${dying}.`;
    }
    case 'walker':
      return walkerWords(event);
    case 'seat':
      return `${seatName(seats, event.seat)} ${SEAT_CHANGES[event.status]}.`;
    case 'effect':
      return `${event.ended ? 'Ended' : 'From now on'}: ${lastingWords(event.effect, seats)}.`;
    case 'counter': {
      const { label, change, total, why } = event;
      return `${label} ${change === 0 ? 'stays' : `${signed(change)}, now`} ${total}${aside(why)}.`;
    }
    case 'tie':
      return event.topic.ask === 'spared'
        ? 'It hits yours too: press Change if one escapes.'
        : tieText(game, event, seats);
    case 'notice':
      return noticeText(game, event.notice, seats);
    case 'note':
      return event.text;
    case 'rewound':
      return `Back to ${cardName(game, event.def)}: what followed it is played again.`;
    case 'over':
      return `You ${event.result.outcome === 'won' ? 'win' : 'lose'}. ${event.result.reason}`;
  }
}
