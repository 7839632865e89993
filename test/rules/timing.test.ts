import { describe, expect, test } from 'vitest';
import { table, testWithData } from './table.js';

testWithData('an instant that only helps attackers is cast once they are declared', () => {
  const t = table({ battlefield: ['Craw Wurm'], top: [[4, 'Goblin'], 'Trumpet Blast'] });
  t.hordeTurn();
  expect(t.game.attack).toBe(6 + 4 + 5 * 2);
});

testWithData('triggers that make attackers resolve before those that boost them', () => {
  const t = table({ battlefield: ['Hero of Bladehold', 'Grizzly Bears'] });
  t.hordeTurn();
  expect(t.sizes('Soldier')).toEqual(['2/1']);
  expect(t.game.attack).toBe(3 + 3 + 2 * 2);
});

test('the table can give the Horde one extra turn, which follows its current one', () => {
  const t = table({ battlefield: ['Grizzly Bears'] });
  t.hordeTurn();
  t.play('player do:extra-turn who:horde', 'take');
  t.settle();
  expect(t.game).toMatchObject({ hordeTurn: 2, waiting: 'blocks' });
  t.play('take');
  expect(t.game).toMatchObject({ hordeTurn: 2, waiting: 'turn', life: [36] });
});

testWithData('that extra turn can be given while a spell waits to be applied by hand', () => {
  const t = table({ battlefield: ['Grizzly Bears'], top: ['Temporal Extortion'] });
  t.hordeTurnToQuestion();
  t.play('player do:extra-turn who:horde');
  t.settle();
  t.play('take');
  t.settle();
  expect(t.game).toMatchObject({ hordeTurn: 2, waiting: 'blocks' });
});

describe('a combat trick', () => {
  testWithData.each([
    ['Trumpet Blast', 12],
    ['Army of Allah', 12],
    ['Morale', 9],
  ])('boosts three Zombies that were cast with it: %s', (name, attack) => {
    const t = table({ top: [[3, 'Zombie'], name] });
    t.hordeTurn();
    expect(t.game).toMatchObject({ attack, graveyard: 1 });
  });

  testWithData('can be countered once the attackers are declared', () => {
    const t = table({ top: [[3, 'Zombie'], 'Trumpet Blast'] });
    t.play('next');
    expect(t.stacks('Zombie')).toMatchObject([{ count: 3, tapped: true }]);
    t.play('counter Trumpet Blast');
    t.settle();
    expect(t.game).toMatchObject({ waiting: 'blocks', attack: 6, graveyard: 1 });
  });

  testWithData('does not hold up a turn with no attack', () => {
    const t = table({ top: ['Trumpet Blast'] });
    t.hordeTurn();
    expect(t.game.waiting).toBe('turn');
    expect(t.game.graveyard + t.game.hand).toBe(1);
  });
});

testWithData('Hero of Bladehold alone attacks for 7', () => {
  const t = table({ top: ['Hero of Bladehold'] });
  t.hordeTurn();
  expect(t.game.attack).toBe(7);
});

testWithData.each([
  ['Goblin Wardriver', 'Hanweir Garrison'],
  ['Hanweir Garrison', 'Goblin Wardriver'],
])("one card's attackers get another's battle cry, with %s out first", (...battlefield) => {
  const t = table({ battlefield });
  t.hordeTurn();
  expect(t.game.attack).toBe(2 + 3 + 2 * 2);
});
