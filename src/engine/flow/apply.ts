import type { GameEvent } from '../../model/event.js';
import type { Frame } from '../../model/frame.js';
import { LIMITS } from '../../model/limits.js';
import type { Move, MoveOf, Report } from '../../model/move.js';
import { Objection } from '../../model/objection.js';
import { FOG, TAKE, type Prompt } from '../../model/prompt.js';
import { Refusal } from '../../model/refusal.js';
import type { GameState } from '../../model/state.js';
import { commitToMemory } from '../board/memory.js';
import { sizedBlockers } from '../combat/forecast.js';
import { take } from '../combat/strike.js';
import type { Game } from '../game.js';
import { asOneAssault, noteAssault } from '../input/assault.js';
import { skipWaiting } from '../input/fixes.js';
import type { Manners } from '../input/handler.js';
import { REPORTS } from '../input/run.js';
import { runAgenda, runFrame } from './agenda.js';
import { acceptAnswer } from './ask.js';
import { closeResponses, pruneCheckpoints } from './checkpoints.js';
import { colorsIn, counter, rewind } from './responding.js';
import { skipSetup } from './turns.js';

interface MoveOptions {
  /** Ask for the ties that players may break, instead of taking defaults. */
  readonly askTies?: boolean;
}

const MANNERS: Readonly<Record<Move['type'], Manners>> = {
  ...REPORTS,
  next: { playsOn: true },
  take: { playsOn: true },
  'skip-setup': { playsOn: true },
  'fix-skip': { playsOn: true },
  counter: { keepsResponses: true },
};

/** What a refused move may have set for the first time. */
const UNSET = { result: undefined, assault: undefined, lifeSince: undefined, blockers: undefined } as const;

/** Whether the move adds to a moment of the game without ending it. */
export function isAdding({ type }: Move): boolean {
  return MANNERS[type].adds === true;
}

function checkInput(move: Move): void {
  for (const name in move) {
    const value: unknown = Reflect.get(move, name);
    if (typeof value === 'number' && !(Number.isInteger(value) && value >= 0 && value <= LIMITS.amount))
      throw new Objection({ why: 'bad-number', name, value });
    if (typeof value === 'string' && name !== 'answer' && value.length > 2 * LIMITS.name)
      throw new Objection({ why: 'too-long', name, most: 2 * LIMITS.name });
  }
  if ('count' in move && move.count === 0) throw new Objection({ why: 'zero-count' });
}

function withAnswers(frame: Frame, answers?: Frame['answers']): Frame {
  return answers === frame.answers ? frame : { ...frame, answers };
}

/** Returns false when the frame asks again. */
function answer(game: Game, move: MoveOf<'next'>): boolean {
  const { prompt, agenda } = game.state;
  if (prompt.kind === 'blocks') throw new Objection({ why: 'attack-waits' });
  if (prompt.kind !== 'question' && move.answer?.trim()) throw new Objection({ why: 'no-question' });
  const given = prompt.kind === 'question' ? acceptAnswer(prompt.question, move) : 'go';
  const frame = agenda.pop();
  if (frame?.do === 'players-turn') return true;
  if (frame) agenda.push(withAnswers(frame, [...(frame.answers ?? []), given]));
  return runFrame(game);
}

/** A report goes ahead of whatever was waiting, which then asks afresh. Returns false when the report itself asks. */
function report(game: Game, given: Report): boolean {
  game.state.result = undefined;
  const made = asOneAssault(game, given);
  noteAssault(game, made, made !== given);
  const { agenda } = game.state;
  const waiting = agenda.pop();
  if (waiting) agenda.push(made.type === 'hold' && waiting.answers ? waiting : withAnswers(waiting));
  game.schedule([{ do: 'report', report: made }, { do: 'settle' }]);
  return runFrame(game);
}

function isHitWaiting({ state: { prompt } }: Game): boolean {
  return prompt.kind === 'question' && prompt.question.ask === 'hit';
}

/** Take and Fog do for a hit that no attacker deals, too. */
function hitAnswer({ fog, amount, lifelink }: MoveOf<'take'>): MoveOf<'next'> {
  if ((amount ?? lifelink) !== undefined) throw new Objection({ why: 'hit-with-amounts' });
  return { type: 'next', answer: fog ? FOG : TAKE };
}

function dispatch(game: Game, move: Move): void {
  switch (move.type) {
    case 'counter':
      counter(game, move);
      return;
    case 'next':
      if (!answer(game, move)) return;
      break;
    case 'take':
      if (!isHitWaiting(game)) take(game, move);
      else if (!answer(game, hitAnswer(move))) return;
      break;
    case 'skip-setup':
      skipSetup(game);
      break;
    case 'fix-skip':
      skipWaiting(game);
      break;
    default:
      if (!report(game, move)) return;
  }
  const next = game.state.agenda.at(-1);
  if (next?.do === 'go-back') rewind(game, next.countering);
  else runAgenda(game);
}

/** A counterspell that was waiting for its colours is made by the answer, and given up by any other move. */
function pastCounter(game: Game, move: Move): Move | undefined {
  const { state } = game;
  const [waiting, asked] = [state.agenda.at(-1), state.prompt];
  if (waiting?.do !== 'counter' || asked.kind !== 'question') return move;
  state.agenda.pop();
  state.prompt = waiting.prompt;
  if (move.type === 'next') return { ...waiting.move, colors: colorsIn(acceptAnswer(asked.question, move)) };
  if (move.type !== 'counter') game.warn('Nothing was countered, since the colours were not given.');
  return move.type === 'fix-skip' ? undefined : move;
}

/** A question of the players' own card, such as a counterspell's second half, is no step forward for the Horde. */
function isAnsweringYours({ agenda }: GameState, move: Move): boolean {
  const waiting = agenda.at(-1);
  return move.type === 'next' && waiting !== undefined && 'context' in waiting && waiting.context.named !== undefined;
}

/** The players' own cards act on paper blockers unseen. */
function warnOfPaperBlockers(game: Game, { type }: Move): void {
  const paper = type === 'cast' || type === 'use' ? sizedBlockers(game).find(({ since }) => !since) : undefined;
  if (paper) game.notice({ about: 'combat', doubt: 'as-given', name: game.def(paper.def).name });
}

function play(game: Game, move: Move): void {
  const { state } = game;
  const waiting = state.agenda.at(-1);
  const answered = move.type === 'next' && waiting?.do === 'report' ? waiting.report : move;
  if (!MANNERS[answered.type].keepsResponses && !isAnsweringYours(state, move)) closeResponses(state);
  if (move.type === 'next' && state.prompt.kind !== 'question') state.assault = undefined;
  warnOfPaperBlockers(game, move);
  dispatch(game, move);
}

export function isAskedAgain({ state: { prompt } }: Game, before: Prompt): boolean {
  return (
    prompt.kind === 'question' && prompt.question.ask !== 'pause' && JSON.stringify(prompt) === JSON.stringify(before)
  );
}

/**
 * Applies one move in place, and runs the game until it needs the players again. A `Refusal` leaves the game as it
 * was. After any other error the state is unusable: load it again.
 */
export function applyMove(game: Game, given: Move, { askTies = false }: MoveOptions = {}): GameEvent[] {
  const { state } = game;
  checkInput(given);
  if (state.result && MANNERS[given.type].playsOn) throw new Objection({ why: 'game-over' });
  // Everything that changes before a move can be refused is replaced, not edited, so a shallow copy restores it.
  const [before, agenda] = [{ ...state }, state.agenda.slice()];
  game.events = [];
  game.base = undefined;
  game.depth = 0;
  state.moves++;
  state.askTies ||= askTies;
  try {
    const move = pastCounter(game, given);
    if (move) play(game, move);
    else runAgenda(game);
    const times = given.type === 'next' ? Math.min(given.times ?? 1, LIMITS.reported) : 1;
    for (let done = 1; done < times && isAskedAgain(game, before.prompt); done++) play(game, given);
  } catch (error) {
    if (error instanceof Refusal) {
      game.state = Object.assign(state, UNSET, before, { agenda });
      game.touch();
    }
    throw error;
  }
  commitToMemory(game);
  pruneCheckpoints(game.state);
  if (game.state.prompt.kind !== 'question') game.state.askTies = false;
  return game.events;
}
