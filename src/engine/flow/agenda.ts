import type { Frame } from '../model/frame.js';
import { Refusal } from '../model/refusal.js';
import { activate } from './activation.js';
import { PAUSE, waitFor } from './ask.js';
import { announceAttack, awaitBlocks, checkWalkers, declareAttack, endCombat } from './combat/attack.js';
import { strike } from './combat/strike.js';
import { runEffects, runTrigger } from './effects/run.js';
import type { Game } from './game.js';
import { damageCreatures } from './permanents.js';
import { dealDamage } from './reports/damage.js';
import { runReport } from './reports/run.js';
import { settle } from './settle.js';
import { cast, finish, resolve } from './spells.js';
import { beginNextTurn, cleanUp, pause, runStep } from './turns.js';

/** The most work in one move: a frame counts 1, and so does looking through `CARDS_A_STEP` cards. */
const STEP_CAP = 40_000;
const CARDS_A_STEP = 100;
const EVENTS_KEPT_OF_A_LOOP = 200;

function runTask(game: Game, task: string, values: readonly number[]): void {
  const run = game.rules.parts.find(({ tasks }) => tasks?.[task])?.tasks?.[task];
  if (!run) throw new Error(`No part has the task "${task}".`);
  run(game, values);
  game.touch();
}

function perform(game: Game, frame: Frame): void {
  switch (frame.do) {
    case 'settle':
      break;
    case 'players-turn':
      waitFor(game, { kind: 'turn' });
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
    case 'effects':
      runEffects(game, frame);
      break;
    case 'activate':
      activate(game, frame);
      break;
    case 'hurt': {
      const ids = new Set(frame.ids);
      damageCreatures(
        game,
        game.state.zones.battlefield.filter(({ id }) => ids.has(id)),
        frame.amount,
      );
      break;
    }
    case 'walkers':
      checkWalkers(game);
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
      dealDamage(game, frame);
      break;
    case 'task':
      runTask(game, frame.task, frame.values);
      break;
  }
}

/** Runs the next frame. Returns false when it needs the players, and is back on the agenda as it was. */
export function runFrame(game: Game): boolean {
  const { state } = game;
  const frame = state.agenda.pop();
  if (!frame) {
    beginNextTurn(game);
    return true;
  }
  const { random } = state;
  const [depth, emitted] = [state.agenda.length, game.events.length];
  game.answers = frame.answers ? [...frame.answers] : [];
  try {
    perform(game, frame);
    return true;
  } catch (error) {
    state.random = random;
    state.agenda.length = depth;
    game.events.length = emitted;
    if (error !== PAUSE) throw error;
    state.agenda.push(frame);
    return false;
  }
}

/** Drops the chain of triggers that will not end, and gives the table a stop in which to mend things. */
function halt(game: Game): void {
  const { state } = game;
  const looping = new Set<Frame['do']>(['trigger', 'effects', 'activate', 'hurt']);
  const text =
    'The cards did not stop, so the bot did, and dropped the triggers that were waiting. ' +
    'Set things right with /horde fix or /horde remove, then continue.';
  // Waiting spells and the rule set's own tasks are kept, or a card would be stranded on the stack.
  game.schedule(state.triggered);
  state.triggered = [];
  state.agenda = state.agenda.filter((frame) => !looping.has(frame.do));
  game.events = game.events.slice(0, EVENTS_KEPT_OF_A_LOOP);
  game.warn('That looks like an endless loop. The bot stopped it, and the log shows only its start.');
  game.schedule([{ do: 'pause', text, always: true }]);
  runFrame(game);
}

/** Runs the agenda until a frame needs the players or the game ends. */
export function runAgenda(game: Game): void {
  game.looked = 0;
  for (let frames = 0; frames + game.looked / CARDS_A_STEP < STEP_CAP; frames++) {
    const next = game.state.agenda.at(-1)?.do;
    // Nothing dies or triggers in the middle of a spell or ability.
    if (next !== 'effects' && next !== 'finish') settle(game);
    if (game.state.result) return;
    try {
      if (!runFrame(game)) return;
    } catch (error) {
      // A report that was waiting on a question has been overtaken by a later one.
      if (!(error instanceof Refusal)) throw error;
      game.warn(`Dropped: ${error.message}`);
    }
  }
  halt(game);
}
