import { isPermanentCard } from '../../model/card.js';
import { LOYALTY } from '../../model/effect.js';
import { LIMITS } from '../../model/limits.js';
import { TABLE_TOTALS, type MoveOf, type NumberChange } from '../../model/move.js';
import { bestMatches } from '../../model/names.js';
import { Objection } from '../../model/objection.js';
import type { Permanent } from '../../model/permanent.js';
import { ZONES, type Place } from '../../model/state.js';
import { newCard } from '../board/cards.js';
import { zoneOf } from '../board/places.js';
import { stacksOf } from '../board/stacks.js';
import { tally } from '../board/tally.js';
import { moveOf } from '../changes/change.js';
import { relocate, topOfLibrary } from '../changes/zones.js';
import type { Game } from '../game.js';
import { sample } from '../random.js';
import { setCounter } from '../rules/counters.js';
import { offsetOf, takesOffset } from '../statics/offsets.js';
import type { Handlers } from './handler.js';
import { namedIn } from './naming.js';
import { lifeSeat } from './seats.js';

/** Where a card is looked for when the zone is not given: open zones first. */
const SEARCH_ORDER: readonly Place[] = ['battlefield', 'stolen', 'graveyard', 'exile', 'command', 'hand', 'library'];

/** With none, a planeswalker would die as it is put there. */
function startingLoyalty(game: Game, card: Permanent): Permanent['counters'] {
  const { loyalty } = game.defOf(card);
  return loyalty ? { [LOYALTY]: loyalty } : undefined;
}

function place(game: Game, cards: readonly Permanent[], route: { from?: Place; to: Place; position?: 'bottom' }): void {
  const { from, to, position } = route;
  const controller = to === 'stolen' ? 'team' : undefined;
  const passage = {
    from: from && zoneOf(from),
    to: zoneOf(to),
    controller,
    position,
    cause: 'fix',
    by: 'rule',
  } as const;
  relocate(
    game,
    cards.map((card) => moveOf(card, { ...passage, counters: startingLoyalty(game, card) })),
  );
  game.emit({ type: 'moved', ...route, cause: 'fix', cards: tally(cards), count: cards.length });
}

function checkRoom(game: Game, to: Place, count: number, permanent: boolean, name: string): void {
  if (to === 'stack') throw new Objection({ why: 'to-stack' });
  if (!permanent && zoneOf(to) === 'battlefield') throw new Objection({ why: 'not-permanent', name });
  if (game.state.zones[zoneOf(to)].length + count > LIMITS.permanents)
    throw new Objection({ why: 'too-many', what: 'cards', most: LIMITS.permanents });
}

function fixAdd(game: Game, { card, zone = 'battlefield', count = 1 }: MoveOf<'fix-add'>): void {
  checkRoom(game, zone, count, isPermanentCard(card), card.name);
  const def = game.indexOf(card);
  const made = card.token === true && zoneOf(zone) === 'battlefield' ? true : undefined;
  place(
    game,
    Array.from({ length: count }, () => newCard(game.tick(), def, made)),
    { to: zone },
  );
}

function fixMove(game: Game, { card, to: wanted, from: given, count = 1 }: MoveOf<'fix-move'>): void {
  const to = wanted === 'bottom' ? 'library' : wanted;
  if (given === 'stack') throw new Objection({ why: 'from-stack' });
  const stacks = [...SEARCH_ORDER.filter((zone) => zone !== to), to]
    .filter((zone) => zone !== 'stack')
    .flatMap((zone) => stacksOf(game, zone));
  const [exact] = stacks.filter(({ ref, label }) => ref === card || label === card);
  const from = given ?? (exact ?? bestMatches(stacks, ({ traits }) => traits.name, card)[0])?.zone;
  if (!from) throw new Objection({ why: 'nowhere', typed: card });
  const cards = namedIn(game, from, card, count);
  checkRoom(
    game,
    to,
    count,
    cards.every((each) => isPermanentCard(game.defOf(each))),
    'That card',
  );
  place(game, cards, { from, to, ...(wanted === 'bottom' && { position: wanted }) });
}

export function changedBy(total: number, { op, amount }: NumberChange): number {
  if (!Number.isInteger(amount) || amount < 0 || amount > LIMITS.amount) throw new Objection({ why: 'bad-change' });
  return op === '+' ? total + amount : op === '-' ? total - amount : amount;
}

/** Cards leave for exile from the top, unseen. They come back from the graveyard, then from exile. */
function setLibrary(game: Game, size: number): void {
  const { library, graveyard, exile } = game.state.zones;
  const short = size - library.length;
  if (size < 0 || short > graveyard.length + exile.length)
    throw new Objection({ why: 'library-range', most: library.length + graveyard.length + exile.length });
  if (short < 0) place(game, topOfLibrary(game, -short), { from: 'library', to: 'exile' });
  if (short <= 0) return;
  const buried = graveyard.slice(-short);
  const exiled = sample(game, exile, short - buried.length);
  if (buried.length > 0) place(game, buried, { from: 'graveyard', to: 'library' });
  if (exiled.length > 0) place(game, exiled, { from: 'exile', to: 'library' });
}

/** What `fix-set` can set in this game, besides a card's offset. */
export function settableNames(game: Game): string[] {
  return [...TABLE_TOTALS, ...game.rules.parts.flatMap((part) => Object.keys(part.settable ?? {}))];
}

function fixSet(game: Game, { name: typed, change, seat: given }: MoveOf<'fix-set'>): void {
  const { state } = game;
  const present = [...new Set(ZONES.flatMap((zone) => state.zones[zone].map(({ def }) => def)))];
  const counting = present.filter((def) => takesOffset(game, def));
  const options = [...settableNames(game), ...counting.map((def) => game.def(def).name)];
  const [name, ...others] = bestMatches([...new Set(options)], (option) => option, typed);
  if (name === undefined || others.length > 0)
    throw new Objection({ why: 'not-settable', typed, names: settableNames(game) });
  const counter = game.rules.parts
    .flatMap((part) => Object.entries(part.settable ?? {}))
    .find(([key]) => key === name)?.[1];
  if (counter) {
    setCounter(game, counter, changedBy(state.counters[counter.key] ?? 0, change), 'set by hand');
  } else if (name === 'life' || name === 'poison') {
    const seat = lifeSeat(game, given);
    const before = state[name][seat ?? 0] ?? 0;
    const total = name === 'poison' ? Math.max(0, changedBy(before, change)) : changedBy(before, change);
    state[name][seat ?? 0] = total;
    delete state.doom;
    game.emit({ type: name, seat, change: total - before, total, cause: 'report' });
  } else if (name === 'library') {
    setLibrary(game, changedBy(state.zones.library.length, change));
  } else if (name === 'turn') {
    state.turn.hordeTurns = Math.max(0, changedBy(state.turn.hordeTurns, change));
    game.note(`The Horde has had ${state.turn.hordeTurns} turns.`);
  } else {
    const first = [...game.setup.cards, ...state.extraCards].findIndex((card) => card.name === name);
    const yours = counting.find((each) => each < 0 && game.def(each).name === name);
    const def = yours ?? first;
    const offset = Math.max(0, changedBy(offsetOf(game, def), change));
    state.offsets[def] = offset;
    game.note(`${name} now counts ${offset} of yours.`);
  }
}

/** Drops what the game is waiting on: a spell goes to the graveyard, and a combat ends with no damage. */
export function skipWaiting(game: Game): void {
  const { state } = game;
  const frame = state.agenda.at(-1);
  if (!frame || state.prompt.kind === 'turn') throw new Objection({ why: 'nothing-waits' });
  state.agenda.pop();
  const spell =
    frame.do === 'resolve' || frame.do === 'cast' ? state.zones.stack.filter(({ id }) => id === frame.id) : [];
  if (frame.do === 'land') game.schedule([{ do: 'finish', id: frame.context.self.id }]);
  if (frame.do === 'size') for (const card of state.zones.battlefield) if (card.id === frame.id) card.unsized = false;
  game.touch();
  if (spell.length > 0) place(game, spell, { from: 'stack', to: 'graveyard' });
  else game.note(frame.do === 'blocks' ? 'The combat is skipped.' : 'Skipped.');
}

export const FIXES: Handlers<'fix-add' | 'fix-move' | 'fix-set'> = {
  'fix-add': { run: fixAdd },
  'fix-move': { run: fixMove },
  'fix-set': { run: fixSet },
};
