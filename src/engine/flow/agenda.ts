import type { Frame, FrameOf } from '../../model/frame.js';
import { Objection } from '../../model/objection.js';
import { Refusal } from '../../model/refusal.js';
import { dealAssault } from '../combat/assault.js';
import { announceAttack, awaitBlocks, checkWalkers, declareAttack, endCombat } from '../combat/attack.js';
import { runCombatStep } from '../combat/raid.js';
import { strike } from '../combat/strike.js';
import { runEffects, runTrigger } from '../effects/run.js';
import type { Game } from '../game.js';
import { useInResponse } from '../input/using.js';
import { runReport } from '../input/run.js';
import { activate } from '../spells/activation.js';
import { cast } from '../spells/casting.js';
import { forget, land, play } from '../spells/playing.js';
import { finish, resolve } from '../spells/resolving.js';
import { runBatch, runsLeft } from '../triggers/batches.js';
import { inOrder } from '../triggers/order.js';
import { ask, PAUSE, stopsAt } from './ask.js';
import { Budget } from './budget.js';
import { settle } from './settle.js';
import { askSize } from './state-based.js';
import { beginNextTurn, cleanUp, runStep } from './turns.js';

const EVENTS_KEPT_OF_A_LOOP = 200;
const NO_ANSWERS: readonly never[] = [];

function runTask(game: Game, task: string, values: readonly number[]): void {
  const run = game.rules.parts.find(({ tasks }) => tasks?.[task])?.tasks?.[task];
  if (!run) throw new Error(`No part has the task "${task}".`);
  run(game, values);
  game.touch();
}

/** How many spells' effects, triggers and activations a frame stands for. */
function abilitiesIn(frame: Frame): number {
  if (frame.do === 'triggers') return runsLeft(frame);
  if (frame.do === 'activate') return frame.times;
  return frame.do === 'trigger' || frame.do === 'effects' ? 1 : 0;
}

/** Waiting spells and the rule set's own tasks are kept, or a card would be stranded on the stack. */
function dropAbilities({ state }: Game): void {
  state.agenda = state.agenda.filter((frame) => abilitiesIn(frame) === 0);
}

function pause(game: Game, { at }: FrameOf<'pause'>): void {
  const topic = { ask: 'pause', at, default: 'continue' } as const;
  if (at === 'long') {
    const left = game.state.agenda.reduce((sum, frame) => sum + abilitiesIn(frame), 0);
    if (ask(game, { ...topic, left, choices: ['continue', 'drop them'] }) !== 'continue') dropAbilities(game);
  } else if (at === 'loop' || game.state.hold) {
    ask(game, { ...topic, choices: ['continue'] });
  }
}

function perform(game: Game, frame: Frame): void {
  switch (frame.do) {
    case 'settle':
    case 'counter':
    case 'go-back':
      break;
    case 'play':
      if (frame.context.spell) play(game, frame);
      else useInResponse(game, frame);
      break;
    case 'land':
      land(game, frame);
      break;
    case 'forget':
      forget(game, frame);
      break;
    case 'players-turn':
      stopsAt(game, { kind: 'turn' });
      break;
    case 'step':
      runStep(game, frame);
      break;
    case 'pause':
      pause(game, frame);
      break;
    case 'cast':
      cast(game, frame);
      break;
    case 'resolve':
      resolve(game, frame);
      break;
    case 'finish':
      finish(game, frame);
      break;
    case 'trigger':
      runTrigger(game, frame);
      break;
    case 'triggers':
      runBatch(game, frame);
      break;
    case 'effects':
      runEffects(game, frame);
      break;
    case 'activate':
      activate(game, frame);
      break;
    case 'size':
      askSize(game, frame);
      break;
    case 'walkers':
      if (!game.rules.attack.sparesWalkers) checkWalkers(game);
      break;
    case 'attack':
      declareAttack(game);
      break;
    case 'announce-attack':
      announceAttack(game);
      break;
    case 'blocks':
      awaitBlocks(game);
      break;
    case 'strike':
      strike(game, frame);
      break;
    case 'combat':
      runCombatStep(game, frame);
      break;
    case 'end-combat':
      endCombat(game);
      break;
    case 'cleanup':
      cleanUp(game);
      break;
    case 'report':
      runReport(game, frame.report);
      break;
    case 'damage':
      dealAssault(game, frame);
      break;
    case 'task':
      runTask(game, frame.task, frame.values);
      break;
  }
}

/** Runs the next frame. Returns false when it needs the players, and is back on the agenda with the answers that fitted. */
export function runFrame(game: Game): boolean {
  const { state } = game;
  const frame = state.agenda.pop();
  if (!frame) {
    game.depth = 0;
    beginNextTurn(game);
    return true;
  }
  const { random } = state;
  const [waiting, emitted] = [state.agenda.length, game.events.length];
  if ('context' in frame) game.depth = frame.context.depth ?? 0;
  game.answers = frame.answers ?? NO_ANSWERS;
  game.answered = 0;
  let failure: Error | undefined;
  try {
    perform(game, frame);
    if (!game.stopped) return true;
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    if (error !== PAUSE) failure = error;
  }
  game.stopped = false;
  state.random = random;
  state.agenda.length = waiting;
  game.events.length = Math.min(emitted, game.events.length);
  if (failure) throw failure;
  state.agenda.push(
    game.answered < game.answers.length ? { ...frame, answers: game.answers.slice(0, game.answered) } : frame,
  );
  return false;
}

/** Gives the table a stop. A chain of triggers that will not end is dropped, and a long one may go on. */
function halt(game: Game, looping: boolean): void {
  const { state } = game;
  game.schedule(inOrder(game, state.triggered));
  state.triggered = [];
  if (looping) {
    dropAbilities(game);
    game.events = game.events.slice(0, EVENTS_KEPT_OF_A_LOOP);
    game.warn('That looks like an endless loop. The bot stopped it, and the log shows only its start.');
  }
  game.schedule([{ do: 'pause', at: looping ? 'loop' : 'long' }]);
  runFrame(game);
}

/** Runs the agenda until a frame needs the players or the game ends. */
export function runAgenda(game: Game): void {
  const budget = new Budget(game);
  for (;;) {
    budget.chargeFrame();
    const next = game.state.agenda.at(-1)?.do;
    // Nothing dies or triggers in the middle of a spell or ability.
    if (next !== 'effects' && next !== 'finish') settle(game, budget.isSpent);
    if (game.state.result) return;
    if (budget.isSpent()) break;
    try {
      if (!runFrame(game)) return;
    } catch (error) {
      // A report that was waiting on a question has been overtaken by a later one.
      if (error instanceof Objection) game.notice({ about: 'dropped', reason: error.reason });
      else if (error instanceof Refusal) game.warn(`Dropped: ${error.message}`);
      else throw error;
    }
  }
  halt(game, budget.isLooping());
}
