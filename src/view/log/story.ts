import type { Game } from '../../engine/index.js';
import type { GameEvent, Tally } from '../../model/event.js';
import { aside, capitalised, counted, present } from '../text/phrases.js';
import { cardName } from '../words/names.js';
import { warningIn } from '../words/notices.js';
import { castWords, eventWords, type Lone } from './events.js';
import { instructionLines } from './instructions.js';
import type { EventOf, Narrator } from './narrator.js';
import { isLeaving, isTotal, namedSource, playedWords, totalsWords, usedWords } from './yours.js';

/** The panel shows which of the players' cards stay, and their arriving is theirs to see. */
type Told = Exclude<GameEvent, { type: 'instruction' | 'arrived' | 'stays' }>;

const HORDE = 'The Horde ';

/** Events that one sentence tells. */
interface Telling {
  event: Told;
  /** The very same thing happened this often. */
  times: number;
}

/** "Casts" says that a card was revealed, resolved and went where such cards go. So does "is wasted". */
function goesWithoutSaying(game: Game, event: Told, announced: ReadonlySet<number>): boolean {
  if (warningIn(game, event) !== undefined) return true;
  if (event.type === 'horde-life') return event.change > 0 && game.rules.damage.gain === undefined;
  if (event.type !== 'moved' || event.why !== undefined || event.tapped) return false;
  if (event.cause === 'resolve') return event.cards.every(({ def }) => announced.has(def));
  return event.cause === 'reveal' || event.cause === 'unusable';
}

/** A named planeswalker that has run out of loyalty is then said to leave. */
function isToldByLeaving(game: Game, event: Told, events: readonly GameEvent[]): boolean {
  if (event.type !== 'walker' || event.loyalty > 0 || event.damage !== undefined) return false;
  return events.some(
    (each) =>
      each.type === 'moved' && isLeaving(each) && each.cards.some(({ def }) => game.def(def).name === event.name),
  );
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
        event.cards.every(({ def }) => def < 0),
      ].join();
    case 'life':
    case 'poison':
      return [event.type, event.seat, event.source, event.damage, event.change < 0].join();
    case 'horde-life':
      return [event.type, event.source, event.change < 0].join();
    case 'horde-damaged':
      return event.source === undefined ? JSON.stringify(event) : [event.type, event.source, event.infect].join();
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
  if (earlier.type === 'horde-life' && event.type === 'horde-life')
    return { ...event, change: earlier.change + event.change };
  if (earlier.type === 'horde-damaged' && event.type === 'horde-damaged' && event.source !== undefined)
    return { ...event, amount: earlier.amount + event.amount };
  return 'total' in earlier && 'total' in event ? { ...event, change: earlier.change + event.change } : undefined;
}

/** The counts of the Horde's cards that the players need for their own triggers. */
function countsOf(game: Game, events: readonly GameEvent[]): string | undefined {
  let [spells, entered, died] = [0, 0, 0];
  for (const event of events) {
    if (event.type === 'cast' && !game.def(event.def).types.includes('land')) spells++;
    if (event.type !== 'moved' || event.cause === 'fix') continue;
    for (const { def, count } of event.cards) {
      if (!game.def(def).types.includes('creature') || (def < 0 && event.from === 'stolen')) continue;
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

/** What follows "Ann casts Murder" needs no "(Murder)". */
function withoutPlainSource(event: Lone, [first]: readonly GameEvent[]): Lone {
  const named = first?.type === 'played' || first?.type === 'used' ? first.def : undefined;
  if (event.type !== 'changed' && (event.type !== 'moved' || event.cause === 'create')) return event;
  return named !== undefined && event.source === named ? { ...event, source: undefined } : event;
}

function isSaidOnce(event: Told): boolean {
  return event.type === 'shuffled' || (event.type === 'tie' && event.topic.ask === 'spared');
}

function sentencesOf(narrator: Narrator, tellings: readonly Telling[], events: readonly GameEvent[]): string[] {
  const untold = new Set(tellings.map(({ event }) => event));
  /** What a named card did to the totals, the first time that it is asked for. */
  const totalsOf = (def: number): string => {
    const own = [...untold].filter(isTotal).filter((event) => namedSource(event) === def);
    for (const event of own) untold.delete(event);
    return totalsWords(narrator, own);
  };
  const byCard = (def: number): string => `${cardName(narrator.game, def)}: ${totalsOf(def)}.`;
  const casts = events.filter((event): event is EventOf<'cast'> => event.type === 'cast');
  return tellings.flatMap(({ event, times }) => {
    if (!untold.has(event)) return [];
    if (event.type === 'cast') return castWords(narrator, casts);
    if (event.type === 'played' || event.type === 'used') {
      const later = events.slice(events.indexOf(event) + 1);
      const deed = event.type === 'used' ? usedWords(narrator, event) : playedWords(narrator, event, later);
      return `${present([deed, totalsOf(event.def)]).join(': ')}.`;
    }
    const source = namedSource(event);
    if (source !== undefined) return byCard(source);
    if (event.type === 'horde-life') {
      const from = event.source === undefined ? '' : ` from ${cardName(narrator.game, event.source)}`;
      return `${capitalised(totalsWords(narrator, [event]))}${from}.`;
    }
    return (
      eventWords(narrator, withoutPlainSource(event, events)) +
      aside(times > 1 && !isSaidOnce(event) && `${times} times`)
    );
  });
}

const MOST_WOUNDS = 4;

/** On the panel, the blows of a big combat would crowd out who died. The full log has them all. */
function withoutWounds({ kinds }: Narrator, events: readonly GameEvent[]): readonly GameEvent[] {
  const rest = events.filter(
    (event) => event.type !== 'changed' || event.change.kind !== 'damage' || event.source !== undefined,
  );
  return kinds !== undefined && events.length - rest.length > MOST_WOUNDS ? rest : events;
}

/** Sources that took turns at a total are told one after the other, so each "now" is worked back from the last. */
function addingUp(tellings: readonly Telling[]): Telling[] {
  const told = [...tellings];
  const next = new Map<string, EventOf<'life' | 'poison'>>();
  for (const [at, { event, times }] of [...tellings.entries()].reverse()) {
    if (event.type !== 'life' && event.type !== 'poison') continue;
    const key = [event.type, event.seat].join();
    const later = next.get(key);
    // Between a loss and a gain, that might be a total which it never had, such as one below 0.
    const isAlike = later !== undefined && later.change < 0 === event.change < 0;
    const added = isAlike ? { ...event, total: later.total - later.change } : event;
    next.set(key, added);
    told[at] = { event: added, times };
  }
  return told;
}

function turnStory(narrator: Narrator, events: readonly GameEvent[]): string[] {
  const announced = new Set<number>();
  const tellings = new Map<string, Telling>();
  for (const event of withoutWounds(narrator, events)) {
    if (event.type === 'instruction' || event.type === 'arrived' || event.type === 'stays') continue;
    if (event.type === 'cast' || event.type === 'unusable') announced.add(event.def);
    if (goesWithoutSaying(narrator.game, event, announced) || isToldByLeaving(narrator.game, event, events)) continue;
    const key = keyOf(event);
    const earlier = tellings.get(key);
    const both = earlier && sum(earlier.event, event);
    // A running total moves to its latest place, so that the last one read is the true one.
    // Deaths do too, so that they follow all the damage.
    if ('total' in event || (event.type === 'moved' && event.cause === 'damage')) tellings.delete(key);
    tellings.set(key, both ? { event: both, times: 1 } : { event, times: (earlier?.times ?? 0) + 1 });
  }
  const sentences = sentencesOf(narrator, addingUp([...tellings.values()]), events);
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
