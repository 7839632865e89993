import { abilitiesOf } from '../model/ability.js';
import { inPlay, type Permanent, type Zone } from '../model/state.js';
import { newCard } from './cards.js';
import type { ZoneMove } from './change.js';
import type { Game } from './game.js';
import { scopeOf } from './layers.js';
import { amountOf, holds } from './matching.js';
import { countersPut } from './multipliers.js';
import { shuffled } from './random.js';
import { tally } from './tally.js';
import { departureOf, fireArrival, fireDeparture } from './zone-triggers.js';

function isHidden(zone: Zone | undefined): boolean {
  return zone === 'library' || zone === 'hand';
}

/** The top cards of the library, topmost first. */
export function topOfLibrary(game: Game, count: number): Permanent[] {
  return count > 0 ? game.state.zones.library.slice(-count).reverse() : [];
}

export function shuffleLibrary(game: Game): void {
  game.state.zones.library = shuffled(game, game.state.zones.library);
  game.emit({ type: 'shuffled' });
}

/** Reads the card's own "enters tapped" and "enters with counters" against the board that it has not yet joined. */
function applyEntersWith(game: Game, move: ZoneMove): void {
  for (const { tapped, counters, condition } of abilitiesOf(game.defOf(move.card), 'enters-with')) {
    const scope = scopeOf(game, { self: move.card });
    if (!holds(scope, condition)) continue;
    if (tapped) move.tapped = true;
    const count = counters ? amountOf(scope, counters.count) : 0;
    if (counters && count > 0) {
      move.counters = { ...move.counters, [counters.counter]: (move.counters?.[counters.counter] ?? 0) + count };
    }
  }
  if (!move.counters) return;
  const put = Object.entries(move.counters).map(
    ([counter, count]) => [counter, countersPut(game, move.card, counter, count)] as const,
  );
  move.counters = Object.fromEntries(put);
}

/** A card that changes zone is a new object, and remembers only how it was cast. */
function arrival(game: Game, { card, from, to, tapped, attacking, counters }: ZoneMove): Permanent {
  const { id, def, origin, castTurn, x, kicks } = card;
  const fresh = newCard(id, def, origin);
  fresh.castTurn = castTurn;
  if (!inPlay(to) && to !== 'command') return fresh;
  fresh.since = game.tick();
  if (to !== 'battlefield') return fresh;
  fresh.sick = true;
  fresh.arrived = game.state.turn.hordeTurns;
  if (tapped) fresh.tapped = true;
  if (attacking) fresh.attacking = true;
  if (counters) fresh.counters = { ...counters };
  if (from === 'stack' && x !== undefined) fresh.x = x;
  if (from === 'stack' && kicks !== undefined) fresh.kicks = kicks;
  return fresh;
}

function takeOut(game: Game, moves: readonly ZoneMove[]): void {
  const { zones } = game.state;
  const [only] = moves;
  if (moves.length === 1 && only?.from) {
    const index = zones[only.from].lastIndexOf(only.card);
    if (index < 0) throw new Error(`${game.defOf(only.card).name} is not in the ${only.from}.`);
    zones[only.from].splice(index, 1);
    return;
  }
  // Milling and revealing take the top of the library, topmost first.
  const { library } = zones;
  if (moves.every(({ card, from }, depth) => from === 'library' && card === library[library.length - 1 - depth])) {
    library.length -= moves.length;
    return;
  }
  const leaving = new Set(moves.map(({ card }) => card));
  for (const from of new Set(moves.map((move) => move.from))) {
    if (from) zones[from] = zones[from].filter((card) => !leaving.has(card));
  }
}

function announce(game: Game, moves: readonly ZoneMove[]): void {
  let rest = moves;
  for (let first = rest[0]; first; first = rest[0]) {
    const { from, to, position, cause, source, why, tapped } = first;
    const alike = (move: ZoneMove): boolean =>
      move.from === from && move.to === to && move.cause === cause && move.why === why && move.tapped === tapped;
    const cards = rest.filter(alike).map(({ card }) => card);
    rest = cards.length === rest.length ? [] : rest.filter((move) => !alike(move));
    const hidden = isHidden(from) && isHidden(to);
    game.emit({
      type: 'moved',
      from,
      to,
      position,
      cause,
      cards: hidden ? [] : tally(cards),
      count: cards.length,
      tapped,
      source,
      why,
    });
  }
}

/** Moves cards with no replacement, event or trigger, and returns each as it arrived. */
export function relocate(game: Game, moves: readonly ZoneMove[]): Permanent[] {
  takeOut(game, moves);
  const arrived = moves.map((move) => {
    const card = arrival(game, move);
    if (card.origin && !inPlay(move.to)) return card;
    if (move.to === 'library' && move.position === 'bottom') game.state.zones.library.unshift(card);
    else game.state.zones[move.to].push(card);
    return card;
  });
  game.touch();
  return arrived;
}

/** Makes zone changes that have been through replacement, all at once. Returns each card as it arrived. */
export function commitMoves(game: Game, moves: readonly ZoneMove[]): Permanent[] {
  if (moves.length === 0) return [];
  const departure = departureOf(game, moves);
  for (const move of moves) if (move.to === 'battlefield') applyEntersWith(game, move);

  const arrived = relocate(game, moves);
  announce(game, moves);
  if (moves.some(({ to, position }) => to === 'library' && position === 'shuffle')) shuffleLibrary(game);

  if (departure) fireDeparture(game, departure);
  fireArrival(game, moves, arrived);
  for (const part of game.rules.having.moved) {
    arrived.forEach((card, index) => {
      const move = moves[index];
      if (move) part.moved?.(game, move, card);
    });
  }
  return arrived;
}
