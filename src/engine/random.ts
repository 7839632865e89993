import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { Game } from './game.js';

export function seeded(seed: number): readonly number[] {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds start in neighbouring states, and would open with similar shuffles.
  generator.jump();
  return generator.getState();
}

/** A whole number from 0 to `sides - 1`. */
export function roll(game: Game, sides: number): number {
  const generator = xoroshiro128plusFromState(game.state.random);
  const value = uniformInt(generator, 0, sides - 1);
  game.state.random = generator.getState();
  return value;
}

/** Up to `count` of the items, in random order. */
export function sample<T>(game: Game, items: readonly T[], count: number): T[] {
  const generator = xoroshiro128plusFromState(game.state.random);
  const pool = [...items];
  const size = Math.max(0, Math.min(count, pool.length));
  for (let index = 0; index < size; index++) {
    const other = uniformInt(generator, index, pool.length - 1);
    const [first, second] = [pool[index], pool[other]];
    if (first === undefined || second === undefined) continue;
    pool[index] = second;
    pool[other] = first;
  }
  game.state.random = generator.getState();
  pool.length = size;
  return pool;
}

export function shuffled<T>(game: Game, items: readonly T[]): T[] {
  return sample(game, items, items.length);
}
