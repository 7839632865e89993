import type { Game } from '../../engine/index.js';
import type { GameEvent } from '../../model/event.js';
import { UNNAMED } from '../../model/permanent.js';
import { mattersAsYours } from '../../model/relevance.js';
import { aside, counted, present } from '../text/phrases.js';
import { kickedWords } from '../words/kicked.js';
import { cardName, seatName, tallyWords } from '../words/names.js';
import { OUR_DEEDS, ourNoun } from '../words/ours.js';
import type { EventOf, Narrator } from './narrator.js';

/* The log's words for the cards that the players have named. */

export type TotalEvent = EventOf<'horde-damaged' | 'horde-life' | 'life' | 'poison'>;

/** The named card that changed a total, if one did. All that one card does to totals is told in one sentence. */
export function namedSource(event: GameEvent): number | undefined {
  const source = isTotal(event) ? event.source : undefined;
  return source !== undefined && source < UNNAMED ? source : undefined;
}

export function isTotal(event: GameEvent): event is TotalEvent {
  return ['horde-damaged', 'horde-life', 'life', 'poison'].includes(event.type);
}

function totalClause({ seats }: Narrator, event: TotalEvent): string {
  if (event.type === 'horde-damaged') return `${event.amount} ${event.infect ? 'infect ' : ''}damage`;
  const size = Math.abs(event.change);
  if (event.type === 'horde-life') return `the Horde ${event.change < 0 ? 'loses' : 'gains'} ${size} life`;
  const { type, seat, change, total, damage } = event;
  const verb = type === 'poison' && change > 0 ? 'get' : damage ? 'take' : change < 0 ? 'lose' : 'gain';
  const who = seat === undefined ? `you ${verb}` : `${seatName(seats, seat)} ${verb}s`;
  return `${who} ${size} ${type === 'poison' ? type : damage ? 'damage' : 'life'}, now ${total}`;
}

/** `the Horde loses 5 life; you gain 5 life, now 45`. */
export function totalsWords(narrator: Narrator, events: readonly TotalEvent[]): string {
  return events
    .map(
      (event, at) => totalClause(narrator, event) + (at > 0 && event.type === 'horde-damaged' ? ' to the Horde' : ''),
    )
    .join('; ');
}

function touchesNothing(game: Game, def: number, later: readonly GameEvent[]): boolean {
  const isAsking = game.state.prompt.kind === 'question' && later.length === 0;
  return !isAsking && !mattersAsYours(game.def(def)) && later.every((event) => event.type === 'arrived');
}

/** With no full stop, since what it did may follow. `later` is what happened after it. */
export function playedWords({ game, seats }: Narrator, event: EventOf<'played'>, later: readonly GameEvent[]): string {
  const { def, seat, x, kicked, overloaded, modes = [] } = event;
  const verb = game.def(def).types.includes('land') ? 'play' : 'cast';
  const who = seat === undefined ? `You ${verb}` : `${seatName(seats, seat)} ${verb}s`;
  const choices = aside(
    x !== undefined && `X = ${x}`,
    kicked && kickedWords(game.def(def)),
    overloaded && 'overloaded',
    ...modes,
  );
  const host = later.find((each): each is EventOf<'stays'> => each.type === 'stays' && each.def === def)?.on;
  const outcome = touchesNothing(game, def, later)
    ? ': nothing for the bot to do'
    : host !== undefined && ` on ${cardName(game, host)}`;
  return present([`${who} ${cardName(game, def)}${choices}`, outcome]).join('');
}

/** With no full stop either. */
export function usedWords({ game }: Narrator, { def, x, times }: EventOf<'used'>): string {
  return `You use ${cardName(game, def)}${times > 1 ? ` ${times} times` : ''}${aside(x !== undefined && `X = ${x}`)}`;
}

export function oursWords({ event, count, noticed }: EventOf<'ours'>): string {
  const cards = counted(count, event === 'sacrificed' ? 'permanent' : ourNoun(event));
  const deed =
    event === 'cast' || event === 'drew' || event === 'sacrificed'
      ? `You ${event} ${cards}`
      : `${event === 'land' ? counted(count, 'land') : count} of yours ${OUR_DEEDS[event]}`;
  return `${deed}${noticed ? '' : ', which nothing watches'}.`;
}

/** The players' own cards leave for zones that the bot does not keep, so the Horde's words for those will not do. */
export function isLeaving({ from, to, cards }: EventOf<'moved'>): boolean {
  return from === 'stolen' && to !== 'battlefield' && cards.every(({ def }) => def < UNNAMED);
}

export function leavingWords({ game, kinds }: Narrator, event: EventOf<'moved'>): string {
  const { to, cause, cards, count } = event;
  const verb = (one: string, many: string): string => (count === 1 ? one : many);
  const dies = cards.every(({ def }) => game.def(def).types.includes('creature'));
  const fate =
    to === 'exile'
      ? `${verb('is', 'are')} exiled`
      : to !== 'graveyard'
        ? `${verb('goes', 'go')} to your ${to}`
        : cause === 'sacrifice'
          ? `${verb('is', 'are')} sacrificed`
          : dies
            ? verb('dies', 'die')
            : `${verb('goes', 'go')} to your graveyard`;
  return `Your ${tallyWords(game, cards, kinds)} ${fate}${aside(cause === 'legend' && 'the legend rule', event.why)}.`;
}
