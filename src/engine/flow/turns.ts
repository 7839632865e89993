import type { Step } from '../model/ability.js';
import type { Frame, FrameOf } from '../model/frame.js';
import { Refusal } from '../model/refusal.js';
import { ask } from './ask.js';
import type { Game } from './game.js';
import type { NextTurn } from './rules.js';
import { advanceSagas } from './sagas.js';
import { livingSeats } from './seats.js';
import { fireStep } from './triggers.js';

function step(name: Step): Frame {
  return { do: 'step', step: name };
}

function beginHordeTurn(game: Game): void {
  const { state } = game;
  state.turn.side = 'horde';
  state.turn.hordeTurns++;
  state.party = game.rules.life.shared ? livingSeats(game).length : state.seats.length;
  state.recent = state.recent.filter(({ checkpoint }) => checkpoint);
  for (const card of state.zones.battlefield) {
    if (card.frozen) card.frozen = undefined;
    else if (!game.defOf(card).keywords.includes("doesn't untap") || card.blanked !== undefined)
      card.tapped = undefined;
    card.sick = undefined;
  }
  game.schedule([
    step('upkeep'),
    { do: 'pause', text: "Hold: the Horde's upkeep. Report anything that you do now." },
    step('draw'),
    step('main'),
    step('main-end'),
    step('combat'),
    { do: 'pause', text: 'Hold: the Horde is about to attack. Report anything that you do now.' },
    { do: 'walkers' },
    { do: 'attack' },
    step('second-main'),
    step('end'),
    { do: 'cleanup' },
  ]);
  game.emit({ type: 'turn', side: 'horde', number: state.turn.hordeTurns });
}

function countPlayersTurn(game: Game, { seat }: NextTurn & { side: 'players' }): void {
  const { turn } = game.state;
  turn.side = 'players';
  turn.playerTurns++;
  if (seat !== undefined) turn.seat = seat;
}

function beginPlayersTurn(game: Game, extra: boolean): void {
  const { turn, walkers } = game.state;
  for (const walker of walkers)
    if (walker.seat === undefined || turn.seat === undefined || walker.seat === turn.seat) walker.stale = true;
  game.schedule([step('upkeep'), step('draw'), { do: 'players-turn' }, step('end'), { do: 'cleanup' }]);
  game.emit({ type: 'turn', side: 'players', number: turn.playerTurns, seat: turn.seat, extra });
}

export function beginNextTurn(game: Game): void {
  const { turn } = game.state;
  turn.number++;
  turn.spells = [];
  turn.marks = [];
  game.touch();
  if (turn.extra > 0 && turn.side === 'players') {
    turn.extra--;
    beginPlayersTurn(game, true);
    return;
  }
  const next = game.rules.schedule.next(game);
  if (next.side === 'horde') {
    beginHordeTurn(game);
    return;
  }
  countPlayersTurn(game, next);
  beginPlayersTurn(game, false);
}

/** The players' turns still to begin before the Horde's first. */
export function setupTurnsLeft(game: Game): number {
  const { hordeTurns, playerTurns } = game.state.turn;
  return hordeTurns > 0 ? 0 : Math.max(0, game.rules.schedule.setupTurns(game) - playerTurns);
}

/** Counts the remaining setup turns as played, so that ending this one brings the Horde. */
export function skipSetup(game: Game): void {
  if (game.state.turn.hordeTurns > 0) throw new Refusal('The setup turns are over. End your turn with /horde next.');
  if (game.state.prompt.kind !== 'turn')
    throw new Refusal('Something is waiting. Deal with it first, with /horde next.');
  game.state.turn.extra = 0;
  while (setupTurnsLeft(game) > 0) {
    const next = game.rules.schedule.next(game);
    if (next.side === 'horde') break;
    countPlayersTurn(game, next);
  }
  game.state.agenda.pop();
}

export function runStep(game: Game, { step: name }: FrameOf<'step'>): void {
  fireStep(game, name);
  if (game.state.turn.side !== 'horde') return;
  if (name === 'main') {
    advanceSagas(game, game.state.zones.battlefield);
    game.rules.wave(game);
  }
  for (const part of game.rules.having.step) part.step?.(game, name);
}

export function pause(game: Game, { text, always }: FrameOf<'pause'>): void {
  if (always || game.state.hold) ask(game, { text, choices: ['continue'], default: 'continue' });
}

export function cleanUp(game: Game): void {
  const { state } = game;
  const hordeTurn = state.turn.side === 'horde';
  for (const card of [...state.zones.battlefield, ...state.zones.stolen]) {
    card.damage = undefined;
    card.pump = undefined;
    card.shields = undefined;
    card.hasty = undefined;
    // Goad lasts until its player's next turn. Where seats take turns apart, the bot does not know whose that is.
    if (hordeTurn && game.rules.life.shared) card.goaded = undefined;
  }
  game.touch();
  if (!hordeTurn) return;
  for (const effect of state.effects) if (effect.brief) game.emit({ type: 'effect', effect, ended: true });
  state.effects = state.effects.filter(({ brief }) => !brief);
}
