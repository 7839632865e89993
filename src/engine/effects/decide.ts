import type { EffectOf } from '../../model/effect.js';
import type { Game } from '../game.js';
import { roll, sample } from '../random.js';

/** The Horde cannot see the cards, so it goes by their numbers, at random. Its piles are as even as can be. */
export function decide(game: Game, { how, among }: EffectOf<'decide'>): void {
  if (how === 'one') {
    game.note(`The Horde picks number ${roll(game, among) + 1} of ${among}, at random.`);
    return;
  }
  const numbers = Array.from({ length: among }, (_, index) => index + 1);
  const first = sample(game, numbers, Math.floor(among / 2));
  const pile = (isFirst: boolean): string => numbers.filter((each) => first.includes(each) === isFirst).join(', ');
  game.note(`Counting from the top, the Horde puts ${pile(true)} in one pile and ${pile(false)} in the other.`);
}
