import { isVisitor, type Permanent } from '../../model/permanent.js';
import type { Zone } from '../../model/state.js';
import { newCard } from '../board/cards.js';
import { isSketched, lastingOf, placeOf } from '../board/places.js';
import { tally } from '../board/tally.js';
import type { Game } from '../game.js';
import { shuffled } from '../random.js';
import { traitsOf } from '../statics/layers.js';
import { departureOf, fireArrival, fireDeparture } from '../triggers/zones.js';
import { lacksBearer, seekBearer } from './auras.js';
import type { ZoneMove } from './change.js';
import { tellOfEnds } from './holding.js';

/** What moving one card costs, beside looking at one. */
const WORK_A_MOVE = 10;

function isHidden(zone: Zone | undefined): boolean {
  return zone === 'library' || zone === 'hand';
}

/** The top cards of the library, topmost first. */
export function topOfLibrary(game: Game, count: number): Permanent[] {
  return count > 0 ? game.state.zones.library.slice(-count).reverse() : [];
}

export function shuffleLibrary(game: Game): void {
  game.work += game.state.zones.library.length;
  game.state.zones.library = shuffled(game, game.state.zones.library);
  game.emit({ type: 'shuffled' });
}

/** An instant or sorcery stays where it is, unless it enters with another face (CR 400.4a). So does an Aura with no bearer. */
export function cannotEnter(game: Game, move: ZoneMove): boolean {
  const { card, from, to, face, cause } = move;
  if (to !== 'battlefield' || face !== undefined || from === 'stack' || cause === 'fix' || card.def < 0) return false;
  const { types, subtypes } = game.defOf(card);
  return (
    types.includes('instant') || types.includes('sorcery') || (subtypes.includes('Aura') && lacksBearer(game, move))
  );
}

/** A card that changes zone is a new object, and remembers only how it was cast. */
function arrival(game: Game, move: ZoneMove): Permanent {
  const { card, from, to, tapped, attacking, counters } = move;
  const { id, made, owner, castTurn, x, kicks } = card;
  const def = card.home ?? card.def;
  const face = to === 'battlefield' ? move.face : undefined;
  const fresh = face === undefined ? newCard(id, def, made, owner) : newCard(id, face, made, owner, def);
  // What is put onto the battlefield was not cast, even if the same card was earlier in the turn (CR 400.7).
  fresh.castTurn = to === 'battlefield' && from !== 'stack' ? undefined : castTurn;
  if (to === 'stack') fresh.controller = move.controller;
  if (to === 'stack' && (from === 'graveyard' || from === 'exile')) fresh.castFrom = from;
  if (to !== 'battlefield' && to !== 'command') return fresh;
  fresh.since = game.tick();
  fresh.controller = move.controller;
  if (to !== 'battlefield') return fresh;
  fresh.sick = true;
  fresh.arrived = game.state.turn.hordeTurns;
  fresh.attachedTo = move.attachedTo;
  if (tapped) fresh.tapped = true;
  if (attacking) fresh.attacking = true;
  if (counters) fresh.counters = counters;
  if (from === 'stack') fresh.castFrom = card.castFrom;
  if (from === 'stack') fresh.free = card.free;
  // The copy of a spell comes from no zone.
  const wasSpell = from === 'stack' || (from === undefined && made);
  if (wasSpell && x !== undefined) fresh.x = x;
  if (wasSpell && kicks !== undefined) fresh.kicks = kicks;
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

/** Moves cards with no replacement, event or trigger, and returns each as it arrived. */
export function relocate(game: Game, moves: readonly ZoneMove[]): Permanent[] {
  const { zones, turn } = game.state;
  game.work += WORK_A_MOVE * moves.length;
  for (const { card, from } of moves) {
    if (from !== 'battlefield' || card.since === undefined) continue;
    game.departed.set(card.since, { card, traits: traitsOf(game, card) });
    turn.departures = (turn.departures ?? 0) + 1;
  }
  takeOut(game, moves);
  const arrived = moves.map((move) => {
    const { to } = move;
    const card = arrival(game, move);
    const stays = to === 'battlefield' || (move.controller !== undefined && (to === 'command' || to === 'stack'));
    if (isVisitor(card) && !stays && !(to === 'command' && move.from === undefined)) return card;
    if (to === 'library' && move.position === 'bottom') zones.library.unshift(card);
    else zones[to].push(card);
    return card;
  });
  game.touch();
  return arrived;
}

/** What the players only sketched or reported is logged in the terms that they gave. */
function announceOwn(game: Game, { card, from, cause }: ZoneMove): boolean {
  if (card.def < 0 && from === 'stack' && cause === 'resolve') return true;
  const effect = card.def < 0 && from === 'command' ? lastingOf(game, card) : undefined;
  if (effect) game.emit({ type: 'effect', effect, ended: true });
  return (from === 'command' && card.made === true) || isSketched(game, card);
}

function announce(game: Game, moves: readonly ZoneMove[]): void {
  let rest = moves.filter((move) => !announceOwn(game, move));
  for (let first = rest[0]; first; first = rest[0]) {
    const { from, to, position, cause, source, why, tapped, controller } = first;
    const theirs = first.card.controller !== undefined;
    const alike = (move: ZoneMove): boolean =>
      move.from === from &&
      move.to === to &&
      move.cause === cause &&
      move.why === why &&
      move.tapped === tapped &&
      move.controller === controller &&
      (move.card.controller !== undefined) === theirs;
    // What enters face down is not named.
    const cards = rest
      .filter(alike)
      .map(({ card, face }) => (face !== undefined && from === 'library' ? { ...card, def: face } : card));
    rest = cards.length === rest.length ? [] : rest.filter((move) => !alike(move));
    game.emit({
      type: 'moved',
      from: from && placeOf(from, first.card.controller),
      to: placeOf(to, controller),
      position,
      cause,
      cards: isHidden(from) && isHidden(to) ? [] : tally(cards),
      count: cards.length,
      tapped,
      source,
      why,
    });
  }
}

/** Makes zone changes that have been through replacement, all at once. Returns each card as it arrived. */
export function commitMoves(game: Game, moves: readonly ZoneMove[]): Permanent[] {
  if (moves.length === 0) return [];
  const departure = departureOf(game, moves);
  const arrived = relocate(game, moves);
  announce(game, moves);
  arrived.forEach((card, index) => {
    const move = moves[index];
    if (move) seekBearer(game, move, card);
  });
  if (moves.some(({ to, position }) => to === 'library' && position === 'shuffle')) shuffleLibrary(game);
  tellOfEnds(game, moves);
  if (departure) fireDeparture(game, departure);
  fireArrival(game, moves, arrived);
  for (const part of game.rules.having.moved) {
    arrived.forEach((card, index) => {
      const move = moves[index];
      if (move && card.def >= 0) part.moved?.(game, move, card);
    });
  }
  return arrived;
}

/** The way back for what these permanents held in exile until they left (CR 610.3). */
export function releases(game: Game, moves: readonly ZoneMove[]): ZoneMove[] {
  const back: ZoneMove[] = [];
  for (const { card: holder, from } of moves) {
    if (from !== 'battlefield' || !holder.exiled) continue;
    const how = { to: 'battlefield', cause: 'reanimate', by: 'rule', source: holder.def } as const;
    for (const { id, def, owner } of holder.exiled.filter(({ until }) => until)) {
      const card = owner === undefined ? game.state.zones.exile.find((each) => each.id === id) : undefined;
      if (card) back.push({ ...how, card, from: 'exile' });
      else if (owner !== undefined && def < -1)
        back.push({ ...how, card: newCard(id, def, undefined, owner), controller: owner });
      else if (owner !== undefined)
        game.tell(`${game.defOf(holder).name} has left, so what it exiled of yours comes back.`);
    }
  }
  return back;
}
