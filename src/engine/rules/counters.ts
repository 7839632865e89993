import { LIMITS } from '../../model/limits.js';
import type { Game } from '../game.js';

/** A number that a part keeps in `state.counters`. */
export interface Counter {
  /** Its name in saved games. */
  readonly key: string;
  readonly label: string;
  readonly least: number;
}

export function counterValue(game: Game, { key, least }: Counter): number {
  return game.state.counters[key] ?? Math.max(0, least);
}

export function setCounter(game: Game, counter: Counter, value: number, why?: string): void {
  const total = Math.min(LIMITS.amount, Math.max(counter.least, value));
  const change = total - counterValue(game, counter);
  game.state.counters[counter.key] = total;
  game.touch();
  game.emit({ type: 'counter', label: counter.label, change, total, why });
}

export function addToCounter(game: Game, counter: Counter, change: number, why?: string): void {
  setCounter(game, counter, counterValue(game, counter) + change, why);
}
