import type { GameEvent } from '../model/event.js';
import type { Frame } from '../model/frame.js';
import { LIMITS } from '../model/limits.js';
import type { Move, Report } from '../model/move.js';
import { Refusal } from '../model/refusal.js';
import { runAgenda, runFrame } from './agenda.js';
import { acceptAnswer } from './ask.js';
import { take } from './combat/strike.js';
import type { Game } from './game.js';
import { skipWaiting } from './reports/fixes.js';
import { closeRecent, counter } from './responding.js';
import { skipSetup } from './turns.js';

interface MoveOptions {
  /** Ask for the ties that players may break, instead of taking defaults. */
  readonly askTies?: boolean;
}

/** These leave the players' paper cards where they were, so an earlier spell can still be countered after them. */
const KEEPS_RESPONSES: ReadonlySet<Move['type']> = new Set(['block', 'clear-blocks', 'counter', 'hold', 'pick']);
const PLAYS_ON: ReadonlySet<Move['type']> = new Set([
  'next',
  'take',
  'skip-setup',
  'block',
  'clear-blocks',
  'damage',
  'remove',
  'wipe',
  'edict',
  'spell',
  'fix-skip',
]);

function checkInput(move: Move): void {
  for (const [name, value] of Object.entries(move)) {
    if (typeof value === 'number' && !(Number.isInteger(value) && value >= 0 && value <= LIMITS.amount)) {
      throw new Refusal(`The ${name} must be a whole number from 0 to ${LIMITS.amount}, not ${value}.`);
    }
    if (typeof value === 'string' && name !== 'answer' && value.length > 2 * LIMITS.name) {
      throw new Refusal(`The ${name} is too long. Use at most ${2 * LIMITS.name} characters.`);
    }
  }
  if ('count' in move && move.count === 0) throw new Refusal('The count must be at least 1.');
}

function withAnswers(frame: Frame, answers?: string[]): Frame {
  return answers === frame.answers ? frame : { ...frame, answers };
}

/** Returns false when the frame asks again. */
function answer(game: Game, typed: string | undefined): boolean {
  const { prompt, agenda } = game.state;
  if (prompt.kind === 'blocks')
    throw new Refusal('The Horde is attacking. Report blocks with /horde block, then /horde take.');
  if (prompt.kind !== 'question' && typed?.trim())
    throw new Refusal('No question is open. Use /horde next with no answer.');
  const given = prompt.kind === 'question' ? acceptAnswer(prompt.question, typed) : 'go';
  const frame = agenda.pop();
  if (frame) agenda.push(withAnswers(frame, [...(frame.answers ?? []), given]));
  return runFrame(game);
}

/** A report goes ahead of whatever was waiting, which then asks afresh. Returns false when the report itself asks. */
function report(game: Game, made: Report): boolean {
  const { agenda } = game.state;
  const waiting = agenda.pop();
  if (waiting) agenda.push(made.type === 'hold' && waiting.answers ? waiting : withAnswers(waiting));
  game.schedule([{ do: 'report', report: made }, { do: 'settle' }]);
  return runFrame(game);
}

function dispatch(game: Game, move: Move): void {
  switch (move.type) {
    case 'counter':
      counter(game, move);
      return;
    case 'next':
      if (!answer(game, move.answer)) return;
      break;
    case 'take':
      take(game, move);
      break;
    case 'skip-setup':
      skipSetup(game);
      break;
    case 'fix-skip':
      skipWaiting(game);
      break;
    default:
      game.state.result = undefined;
      if (!report(game, move)) return;
  }
  runAgenda(game);
}

/**
 * Applies one move in place, and runs the game until it needs the players again. A `Refusal` leaves the game as it
 * was. After any other error the state is unusable: load it again.
 */
export function applyMove(game: Game, move: Move, { askTies = false }: MoveOptions = {}): GameEvent[] {
  const { state } = game;
  checkInput(move);
  if (state.result && PLAYS_ON.has(move.type))
    throw new Refusal('The game is over. Use /horde undo to go back, or /horde start for another.');
  // Everything that changes before a move can be refused is replaced, not edited, so a shallow copy restores it.
  const before = { ...state, agenda: [...state.agenda] };
  const waiting = state.agenda.at(-1);
  const answersBlock = move.type === 'next' && waiting?.do === 'report' && waiting.report.type === 'block';
  game.events = [];
  state.moves++;
  state.askTies ||= askTies;
  if (!KEEPS_RESPONSES.has(move.type) && !answersBlock) {
    closeRecent(state);
    state.countered = [];
  }
  try {
    dispatch(game, move);
  } catch (error) {
    if (error instanceof Refusal) Object.assign(state, before);
    throw error;
  }
  if (game.state.prompt.kind !== 'question') game.state.askTies = false;
  return game.events;
}
