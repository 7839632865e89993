import type { Game } from '../engine/index.js';
import type { Move } from '../model/move.js';
import type { Dice } from './dice.js';
import type { Ledger } from './ledger.js';
import type { Creature, Player } from './players/player.js';

/** One game in progress: the Horde's side in the engine, and the players' in the model. */
export interface Match {
  readonly game: Game;
  readonly players: readonly Player[];
  readonly dice: Dice;
  readonly ledger: Ledger;
  readonly startingLife: number;
  /** Tells the bot, and deals with every question and instruction that follows. Does nothing once the game is over. */
  report(move: Move): void;
}

/** The player in that seat, or with none everyone who is still in. */
export function playersAt({ game, players }: Match, seat?: number): Player[] {
  const { seats } = game.state;
  return players.filter((player) => seats[player.seat]?.status === 'in' && (seat ?? player.seat) === player.seat);
}

export function creaturesOfAll(players: readonly Player[]): Creature[] {
  const all: Creature[] = [];
  for (const { creatures } of players) for (const creature of creatures) all.push(creature);
  return all;
}

export function lifeAt({ game }: Match, seat = 0): number {
  return game.state.life[game.rules.life.shared ? 0 : seat] ?? 0;
}

/** Whether the rule set has this report of its own, such as `threat`. */
export function takesAction({ game }: Match, action: string): boolean {
  return game.rules.parts.some((part) => part.actions?.[action] !== undefined);
}
