import { countsPlayersCards } from '../../model/ability.js';
import { isPermanentCard } from '../../model/card.js';
import { LIMITS } from '../../model/limits.js';
import type { MoveOf, NumberChange } from '../../model/move.js';
import { Refusal } from '../../model/refusal.js';
import { ZONES, type Permanent, type Zone } from '../../model/state.js';
import type { ZoneMove } from '../change.js';
import { setCounter } from '../counters.js';
import type { Game } from '../game.js';
import { offsetOf } from '../matching.js';
import { bestMatches } from '../naming.js';
import { sample } from '../random.js';
import { stacksOf } from '../stacks.js';
import { tally } from '../tally.js';
import { relocate, topOfLibrary } from '../zones.js';
import { lifeSeat } from './players.js';
import { namedIn } from './zones.js';

/** Where a card is looked for when the zone is not given: open zones first. */
const SEARCH_ORDER: readonly Zone[] = ['battlefield', 'stolen', 'graveyard', 'exile', 'command', 'hand', 'library'];

function place(game: Game, cards: readonly Permanent[], route: Pick<ZoneMove, 'from' | 'to' | 'position'>): void {
  relocate(
    game,
    cards.map((card) => ({ ...route, card, cause: 'fix', by: 'rule' })),
  );
  game.emit({ type: 'moved', ...route, cause: 'fix', cards: tally(cards), count: cards.length });
}

function checkRoom(game: Game, to: Zone, count: number, permanent: boolean, name: string): void {
  if (to === 'stack') throw new Refusal('To have the Horde cast a card, put it on top of its library or in its hand.');
  if (!permanent && (to === 'battlefield' || to === 'stolen'))
    throw new Refusal(`${name} is not a permanent. Give another zone as the value, such as library.`);
  if (game.state.zones[to].length + count > LIMITS.permanents)
    throw new Refusal(`A zone holds ${LIMITS.permanents} cards at most. Add fewer.`);
}

export function fixAdd(game: Game, { card, zone = 'battlefield', count = 1 }: MoveOf<'fix-add'>): void {
  checkRoom(game, zone, count, isPermanentCard(card), card.name);
  const def = game.indexOf(card);
  const made = card.token === true && (zone === 'battlefield' || zone === 'stolen');
  place(
    game,
    Array.from({ length: count }, () => ({ id: game.tick(), def, ...(made && { origin: 'made' }) })),
    { to: zone },
  );
}

export function fixMove(game: Game, { card, to: wanted, from: given, count = 1 }: MoveOf<'fix-move'>): void {
  const to = wanted === 'bottom' ? 'library' : wanted;
  if (given === 'stack') throw new Refusal('To drop the waiting spell, use /horde fix do:skip.');
  const stacks = [...SEARCH_ORDER.filter((zone) => zone !== to), to]
    .filter((zone) => zone !== 'stack')
    .flatMap((zone) => stacksOf(game, zone));
  const [exact] = stacks.filter(({ ref, label }) => ref === card || label === card);
  const from = given ?? (exact ?? bestMatches(stacks, ({ traits }) => traits.name, card)[0])?.zone;
  if (!from) throw new Refusal(`The Horde has no "${card}" in any zone. Check the name, or use /horde fix do:add.`);
  const cards = namedIn(game, from, card, count);
  const defs = cards.map((each) => game.defOf(each));
  checkRoom(game, to, count, defs.every(isPermanentCard), 'That card');
  place(game, cards, { from, to, ...(wanted === 'bottom' && { position: wanted }) });
}

function changed(total: number, { op, amount }: NumberChange): number {
  if (!Number.isInteger(amount) || amount < 0 || amount > LIMITS.amount)
    throw new Refusal(`Use a whole number from 0 to ${LIMITS.amount}.`);
  return op === '+' ? total + amount : op === '-' ? total - amount : amount;
}

/** Cards leave for exile from the top, unseen. They come back from the graveyard, then from exile. */
function setLibrary(game: Game, size: number): void {
  const { library, graveyard, exile } = game.state.zones;
  const short = size - library.length;
  if (size < 0 || short > graveyard.length + exile.length) {
    throw new Refusal(
      `The library can be 0 to ${library.length + graveyard.length + exile.length} cards. Use /horde fix do:add for more.`,
    );
  }
  if (short < 0) place(game, topOfLibrary(game, -short), { from: 'library', to: 'exile' });
  if (short <= 0) return;
  const buried = graveyard.slice(-short);
  const exiled = sample(game, exile, short - buried.length);
  if (buried.length > 0) place(game, buried, { from: 'graveyard', to: 'library' });
  if (exiled.length > 0) place(game, exiled, { from: 'exile', to: 'library' });
}

/** What `fix-set` can set in this game, besides a card's offset. */
export function settableNames(game: Game): string[] {
  return ['life', 'poison', 'library', 'turn', ...game.rules.parts.flatMap((part) => Object.keys(part.settable ?? {}))];
}

export function fixSet(game: Game, { name: typed, change, seat: given }: MoveOf<'fix-set'>): void {
  const { state } = game;
  const present = [...new Set(ZONES.flatMap((zone) => state.zones[zone].map(({ def }) => def)))];
  const counting = present.filter((def) => countsPlayersCards(game.def(def)));
  const options = [...settableNames(game), ...counting.map((def) => game.def(def).name)];
  const [name, ...others] = bestMatches([...new Set(options)], (option) => option, typed);
  if (name === undefined || others.length > 0)
    throw new Refusal(
      `"${typed}" is nothing that can be set here. Choose from: ${settableNames(game).join(', ')}, or a card that counts yours.`,
    );

  const counter = game.rules.parts
    .flatMap((part) => Object.entries(part.settable ?? {}))
    .find(([key]) => key === name)?.[1];
  if (counter) {
    setCounter(game, counter, changed(state.counters[counter.key] ?? 0, change), 'set by hand');
  } else if (name === 'life' || name === 'poison') {
    const seat = lifeSeat(game, given);
    const before = state[name][seat ?? 0] ?? 0;
    const total = name === 'poison' ? Math.max(0, changed(before, change)) : changed(before, change);
    state[name][seat ?? 0] = total;
    delete state.doom;
    game.emit({ type: name, seat, change: total - before, total, cause: 'report' });
  } else if (name === 'library') {
    setLibrary(game, changed(state.zones.library.length, change));
  } else if (name === 'turn') {
    state.turn.hordeTurns = Math.max(0, changed(state.turn.hordeTurns, change));
    game.note(`The Horde has had ${state.turn.hordeTurns} turns.`);
  } else {
    const def = [...game.setup.cards, ...state.extraCards].findIndex((card) => card.name === name);
    const offset = Math.max(0, changed(offsetOf(game, def), change));
    state.offsets[def] = offset;
    game.note(`${name} now counts ${offset} of yours.`);
  }
}

/** Drops what the game is waiting on: a spell goes to the graveyard, and a combat ends with no damage. */
export function skipWaiting(game: Game): void {
  const { state } = game;
  const frame = state.agenda.at(-1);
  if (!frame || state.prompt.kind === 'turn')
    throw new Refusal('No spell, trigger or combat is waiting. End your turn with /horde next.');
  state.agenda.pop();
  const spell =
    frame.do === 'resolve' || frame.do === 'cast' ? state.zones.stack.filter(({ id }) => id === frame.id) : [];
  if (spell.length > 0) place(game, spell, { from: 'stack', to: 'graveyard' });
  else game.note(frame.do === 'blocks' ? 'The combat is skipped.' : 'Skipped.');
}
