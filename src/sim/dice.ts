import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { seeded } from '../engine/random.js';

/** Gives a whole number from 0 to `sides - 1`. */
export type Dice = (sides: number) => number;

/** Apart from the game's own randomness, so that the players draw the same cards whatever the Horde does. */
export function diceFrom(seed: number): Dice {
  const generator = xoroshiro128plusFromState(seeded(seed));
  return (sides) => uniformInt(generator, 0, sides - 1);
}

/** Removes one at random. The order of the rest is not kept. */
export function takeAny<T>(items: T[], dice: Dice): T | undefined {
  if (items.length === 0) return undefined;
  const index = dice(items.length);
  const taken = items[index];
  const last = items.pop();
  if (last !== undefined && index < items.length) items[index] = last;
  return taken;
}
