import { applyMove, type Game } from '../engine/index.js';
import type { GameEvent } from '../model/event.js';
import type { Move } from '../model/move.js';
import type { Dice } from './dice.js';
import type { Ledger } from './ledger.js';
import type { Match } from './match.js';
import { answerTo } from './players/answers.js';
import { defend } from './players/blocking.js';
import { counterFor } from './players/instants.js';
import { obey } from './players/instructions.js';
import { MODEL } from './players/model.js';
import { newPlayer } from './players/player.js';
import { takeTurn } from './players/turn.js';

export type Outcome = 'won' | 'lost' | 'unfinished';

/** Only a deck that loops needs this many, and its game is unfinished. */
const MOST_MOVES = 20_000;

function observe(match: Match, events: readonly GameEvent[]): void {
  const { game, ledger, players } = match;
  for (const event of events) {
    if (event.type === 'instruction') {
      obey(match, event);
    } else if (event.type === 'turn') {
      for (const { creatures } of players) for (const creature of creatures) creature.wounded = creature.weakened = 0;
      if (event.side !== 'horde') continue;
      ledger.beginTurn(event.number);
      for (const player of players) player.swallowed = [];
    } else if (event.type === 'attack') {
      ledger.attack(game.state.turn.hordeTurns, event.damage);
    } else if (event.type === 'life' && event.source !== undefined && event.change < 0) {
      ledger.blame(game.def(event.source).name, Math.max(0, Math.min(0, event.total) - event.change), 0);
    }
  }
}

function isOver({ state }: Game): boolean {
  return state.result !== undefined || state.moves >= MOST_MOVES;
}

function nextMove(match: Match): Move | undefined {
  const { prompt } = match.game.state;
  if (prompt.kind === 'question') return { type: 'next', ...answerTo(match, prompt.question) };
  return prompt.kind === 'spell' ? (counterFor(match, prompt.id) ?? { type: 'next' }) : undefined;
}

/** Seats scripted players at a game that has just started, and deals with what its start said. */
export function seatPlayers(game: Game, opening: readonly GameEvent[], dice: Dice, ledger: Ledger): Match {
  const playOn = (first: Move | undefined): void => {
    for (let move = first; move && !isOver(game); move = nextMove(match)) observe(match, applyMove(game, move));
  };
  const match: Match = {
    game,
    dice,
    ledger,
    players: game.state.seats.map((_, seat) => newPlayer(seat, dice)),
    startingLife: game.state.life[0] ?? 0,
    report: playOn,
  };
  game.keepsCheckpoints = false;
  observe(match, opening);
  playOn(nextMove(match));
  return match;
}

export function playOut(match: Match): Outcome {
  const { game } = match;
  const cap = MODEL.turnCap * (game.allied ? 1 : match.players.length);
  while (!isOver(game)) {
    const { prompt, turn } = game.state;
    if (prompt.kind === 'blocks') {
      defend(match);
    } else if (turn.playerTurns > cap) {
      break;
    } else {
      const { number } = turn;
      takeTurn(match);
      // A seat that is knocked out on its own turn has had that turn ended for it.
      if (game.state.turn.number === number) match.report({ type: 'next' });
    }
  }
  return game.state.result?.outcome ?? 'unfinished';
}
