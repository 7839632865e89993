import { expect, it } from 'vitest';
import { findBuiltInDeck } from '../../src/cards/index.js';
import { stacksOf } from '../../src/engine/index.js';
import { freshGame, type Scenario } from '../support/scenario.js';

/** Takes every default, and returns how many questions that answered. */
function playOn(table: Scenario) {
  let questions = 0;
  while (table.waiting !== 'turn' && table.waiting !== 'over') {
    if (table.question) questions++;
    if (table.waiting === 'blocks') table.take({ fog: true });
    else table.next();
  }
  return questions;
}

function killStrongest(table: Scenario) {
  const [strongest] = stacksOf(table.game)
    .filter(({ traits }) => traits.creature)
    .sort((a, b) => b.traits.power - a.traits.power);
  if (strongest) table.remove(strongest.ref);
}

/** Three players who take no combat damage, and each turn deal 7 from two sources and kill the three strongest. */
function playToTheEnd(rules: string, seed: number) {
  const deck = findBuiltInDeck(rules)!
    .list(3)
    .map(({ card, count }): [number, typeof card] => [count, card]);
  const table = freshGame(rules, { players: 3, seed, deck, stacked: false, life: 10_000, setupTurns: 0 });
  const kill = () => {
    killStrongest(table);
  };
  let questions = playOn(table);
  while (!table.result) {
    const late = table.library.length === 0 ? [() => table.wipe({ how: 'exile' })] : [];
    for (const move of [() => table.damage(7, { sources: 2 }), kill, kill, kill, ...late, table.next]) {
      if (table.waiting === 'over') break;
      move();
      questions += playOn(table);
    }
  }
  return { result: table.result, questions, turns: table.state.turn.hordeTurns };
}

it.each(['wilds', 'goblins'])('the %s deck plays to the end, asking under one question a Horde turn', (rules) => {
  const games = Array.from({ length: 50 }, (_, seed) => playToTheEnd(rules, seed));
  const total = (key: 'questions' | 'turns') => games.reduce((sum, game) => sum + game[key], 0);
  expect(new Set(games.map(({ result }) => result))).toEqual(new Set(['won']));
  expect(total('questions') / total('turns')).toBeLessThan(1);
});
