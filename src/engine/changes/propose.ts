import { LIMITS } from '../../model/limits.js';
import type { Permanent } from '../../model/permanent.js';
import type { Zone } from '../../model/state.js';
import { newCard } from '../board/cards.js';
import { gatherHand } from '../board/hand.js';
import type { Game } from '../game.js';
import { choose } from '../policy/choose.js';
import { restrictionsOf } from '../statics/active.js';
import { isUnder } from '../statics/restrictions.js';
import { fireDraws } from '../triggers/fire.js';
import { moveOf, type Change, type ChangeOf, type Outcome, type Passage, type ZoneMove } from './change.js';
import { giveControl, settleControl } from './control.js';
import { commitDamage } from './damage.js';
import { attach, changeStatus, modify, putCounters } from './permanents.js';
import { drawsInstead, redirect, tokensInstead } from './replacements.js';
import { commitTotal, totalInstead } from './totals.js';
import { cannotEnter, commitMoves, releases, shuffleLibrary, topOfLibrary } from './zones.js';

/** How many of `wanted` the battlefield has room for, beside those that are `coming` already. Says when it is not all. */
export function roomFor(game: Game, wanted: number, coming = 0): number {
  const room = Math.max(0, LIMITS.permanents - game.state.zones.battlefield.length - coming);
  const over = wanted - room > LIMITS.amount ? `over ${LIMITS.amount}` : String(wanted - room);
  if (wanted > room)
    game.warn(`The battlefield holds ${LIMITS.permanents} permanents at most, so ${over} were not made.`);
  return Math.max(0, Math.min(wanted, room));
}

function creations(game: Game, { tokens, passage, times = 1 }: ChangeOf<'create'>): ZoneMove[] {
  const moves: ZoneMove[] = [];
  const { controller } = passage;
  for (const { def, count } of tokens) {
    const each = tokensInstead(game, { ...newCard(0, def, true), controller }, count);
    for (let left = roomFor(game, each * times, moves.length); left > 0; left--)
      moves.push(moveOf(newCard(game.tick(), def, true, controller), passage));
  }
  return moves;
}

/** A correction by hand moves anything. */
function isHeld(game: Game, { card, from, cause }: ZoneMove): boolean {
  const held = from === 'battlefield' && cause !== 'fix' && isUnder(game, 'cannot-leave', card);
  if (held) game.note(`${game.defOf(card).name} cannot leave the battlefield just now, so it stays.`);
  return held;
}

function commitMove(game: Game, all: readonly ZoneMove[]): Permanent[] {
  const proposed = restrictionsOf(game, 'cannot-leave').length > 0 ? all.filter((move) => !isHeld(game, move)) : all;
  redirect(game, proposed);
  const moves = proposed.filter((move) => !move.cancelled && !cannotEnter(game, move));
  const arrived = commitMoves(game, moves);
  const back = releases(game, moves);
  if (back.length > 0) perform(game, { kind: 'move', moves: back });
  return arrived;
}

function commitToCards(game: Game, change: Exclude<Change, { kind: 'damage' | 'life' | 'poison' }>): Permanent[] {
  switch (change.kind) {
    case 'move':
      return commitMove(game, change.moves);
    case 'create':
      return propose(game, { kind: 'move', moves: creations(game, change) });
    case 'mill':
    case 'draw': {
      const { kind: cause, by, source } = change;
      const count = cause === 'draw' ? drawsInstead(game, change.count) : change.count;
      const to = cause === 'mill' ? 'graveyard' : 'hand';
      const cards = moveCards(game, topOfLibrary(game, count), { from: 'library', to, cause, by, source });
      if (cause === 'draw') fireDraws(game, cards.length);
      return cards;
    }
    case 'discard': {
      const { count, by, source } = change;
      const cards = choose(game, gatherHand(game), count, 'discard');
      return moveCards(game, cards, { from: 'hand', to: 'graveyard', cause: 'discard', by, source });
    }
    case 'shuffle':
      shuffleLibrary(game);
      return [];
    case 'counters':
      putCounters(game, change);
      return [];
    case 'modify':
      modify(game, change);
      if (change.effect.control) settleControl(game);
      return [];
    case 'status':
      changeStatus(game, change);
      return [];
    case 'control':
      giveControl(game, change);
      return [];
    case 'attach':
      attach(game, change);
      return [];
  }
}

function isTotal(change: Change): change is ChangeOf<'life' | 'poison'> {
  return change.kind === 'life' || change.kind === 'poison';
}

/** The one path of every change: propose, replace, commit, trigger. */
export function perform(game: Game, proposed: Change): Outcome {
  let change = isTotal(proposed) ? totalInstead(game, proposed) : proposed;
  const amount = change && isTotal(change) ? Math.abs(change.change) : 0;
  for (const part of game.rules.having.replace) change &&= part.replace?.(game, change);
  if (!change) return { cards: [], amount };
  if (change.kind === 'damage') return commitDamage(game, change, perform);
  if (!isTotal(change)) return { cards: commitToCards(game, change), amount };
  if (change.change === 0) return { cards: [], amount: 0 };
  commitTotal(game, change);
  return { cards: [], amount };
}

/** Performs it, and returns any cards that moved, as they arrived. */
export function propose(game: Game, change: Change): Permanent[] {
  return perform(game, change).cards;
}

export type Route = Passage & { readonly from: Zone };

export function moveCards(game: Game, cards: readonly Permanent[], route: Route): Permanent[] {
  if (cards.length === 0) return [];
  return propose(game, { kind: 'move', moves: cards.map((card) => moveOf(card, route)) });
}

type Creation = Omit<Passage, 'from' | 'to' | 'cause'> & Partial<Pick<Passage, 'cause'>>;

export function create(game: Game, def: number, count: number, how: Creation): Permanent[] {
  const passage: Passage = { ...how, to: 'battlefield', cause: how.cause ?? 'create' };
  return propose(game, { kind: 'create', tokens: [{ def, count }], passage });
}
