import type { Game } from '../../engine/index.js';
import type { GameEvent, Tally } from '../../model/event.js';
import { aside, counted, present } from '../text/phrases.js';
import { warningIn } from '../words/notices.js';
import { castWords, eventWords } from './events.js';
import { instructionLines } from './instructions.js';
import type { EventOf, Narrator } from './narrator.js';

type Told = Exclude<GameEvent, { type: 'instruction' }>;

const HORDE = 'The Horde ';

/** Events that one sentence tells. */
interface Telling {
  event: Told;
  /** The very same thing happened this often. */
  times: number;
}

/** "Casts" says that a card was revealed, resolved and went where such cards go. */
function goesWithoutSaying(game: Game, event: Told, cast: ReadonlySet<number>): boolean {
  if (warningIn(game, event) !== undefined) return true;
  if (event.type !== 'moved' || event.why !== undefined || event.tapped) return false;
  if (event.cause === 'resolve') return event.cards.every(({ def }) => cast.has(def));
  return event.cause === 'reveal' || event.cause === 'unusable';
}

/** Equal for events that can share a sentence. */
function keyOf(event: Told): string {
  switch (event.type) {
    case 'cast':
      return event.type;
    case 'moved':
      return [
        event.type,
        event.from,
        event.to,
        event.position,
        event.cause,
        event.tapped,
        event.source,
        event.why,
      ].join();
    case 'life':
    case 'poison':
      return [event.type, event.seat, event.source, event.damage, event.change < 0].join();
    case 'counter':
      return [event.type, event.label, event.why, event.change < 0].join();
    case 'activated':
      return [event.type, event.def, event.ability].join();
    default:
      return JSON.stringify(event);
  }
}

function together(cards: readonly Tally[]): Tally[] {
  const counts = new Map<number, number>();
  for (const { def, count } of cards) counts.set(def, (counts.get(def) ?? 0) + count);
  return [...counts].map(([def, count]) => ({ def, count }));
}

/** The two as one event, where they add up. */
function sum(earlier: Told, event: Told): Told | undefined {
  if (earlier.type === 'moved' && event.type === 'moved')
    return { ...event, cards: together([...earlier.cards, ...event.cards]), count: earlier.count + event.count };
  if (earlier.type === 'activated' && event.type === 'activated')
    return { ...event, times: earlier.times + event.times };
  return 'total' in earlier && 'total' in event ? { ...event, change: earlier.change + event.change } : undefined;
}

/** The counts that the players need for their own triggers. */
function countsOf(game: Game, events: readonly GameEvent[]): string | undefined {
  let [spells, entered, died] = [0, 0, 0];
  for (const event of events) {
    if (event.type === 'cast' && !game.def(event.def).types.includes('land')) spells++;
    if (event.type !== 'moved' || event.cause === 'fix') continue;
    for (const { def, count } of event.cards) {
      if (!game.def(def).types.includes('creature')) continue;
      if (event.to === 'battlefield') entered += count;
      else if (event.to === 'graveyard' && (event.from === 'battlefield' || event.from === 'stolen')) died += count;
    }
  }
  const counts = present([
    spells > 1 && counted(spells, 'spell'),
    entered > 0 && `${entered} entered`,
    died > 0 && `${died} died`,
  ]);
  return counts.length > 0 ? `(${counts.join(', ')})` : undefined;
}

function turnStory(narrator: Narrator, events: readonly GameEvent[]): string[] {
  const casts = events.filter((event): event is EventOf<'cast'> => event.type === 'cast');
  const cast = new Set(casts.map(({ def }) => def));
  const tellings = new Map<string, Telling>();
  for (const event of events) {
    if (event.type === 'instruction' || goesWithoutSaying(narrator.game, event, cast)) continue;
    const key = keyOf(event);
    const earlier = tellings.get(key);
    const both = earlier && sum(earlier.event, event);
    // A running total moves to its latest place, so that the last one read is the true one.
    if ('total' in event) tellings.delete(key);
    tellings.set(key, both ? { event: both, times: 1 } : { event, times: (earlier?.times ?? 0) + 1 });
  }
  const sentences = [...tellings.values()].map(({ event, times }) =>
    event.type === 'cast'
      ? castWords(narrator, casts)
      : eventWords(narrator, event) + aside(times > 1 && event.type !== 'shuffled' && `${times} times`),
  );
  const flowing = sentences.map((sentence, index) =>
    sentence.startsWith(HORDE) && sentences[index - 1]?.startsWith(HORDE)
      ? `It ${sentence.slice(HORDE.length)}`
      : sentence,
  );
  return present([...flowing, countsOf(narrator.game, events)]);
}

function byTurn(events: readonly GameEvent[]): GameEvent[][] {
  const turns: GameEvent[][] = [[]];
  for (const event of events) {
    if (event.type === 'turn') turns.push([]);
    turns.at(-1)?.push(event);
  }
  return turns;
}

/** What happened, in as few plain sentences as will tell it. Instructions and warnings are left out. */
export function storyOf(narrator: Narrator, events: readonly GameEvent[]): string[] {
  return byTurn(events).flatMap((turn) => turnStory(narrator, turn));
}

/** Everything that the events say, as plain sentences, with each turn's instructions at its end. */
export function logLines(narrator: Narrator, events: readonly GameEvent[]): string[] {
  return byTurn(events).flatMap((turn) => [...turnStory(narrator, turn), ...instructionLines(narrator, turn)]);
}
