import { token } from '../dsl/cards.js';

export const zombie = token('Zombie', ['B'], [2, 2]);
export const zombieGiant = token('Zombie Giant', ['B'], [5, 5]);
export const goblin = token('Goblin', ['R'], [1, 1]);
