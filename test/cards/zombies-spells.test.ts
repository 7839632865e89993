import { expect, test } from 'vitest';
import { creature } from '../../src/cards/dsl/cards.js';
import { scenario, type Board } from '../support/scenario.js';

function casting(card: string, board: Board = {}) {
  return scenario('classic', { ...board, library: [card, '20 Filler'] }).hordeTurn();
}

const THEIR_CREATURES = { side: 'opponents', filter: { is: 'type', type: 'creature' } };

test('Army of the Damned makes thirteen tapped Zombies', () => {
  const table = casting('Army of the Damned');
  expect(table.battlefield).toEqual(['13 Zombie 2/2']);
  expect(table.waiting).toBe('turn');
  expect(table.hordeTurn().attack).toBe(26);
});

test("Chainer's Edict has one player sacrifice a creature, and again by flashback", () => {
  const table = scenario('ffa', { library: ["Chainer's Edict", '20 Filler'] });
  for (const zone of ['graveyard', 'exile'] as const) {
    expect(table.hordeTurn().instructions).toMatchObject([
      { effect: { do: 'edict', who: 'target-opponent', amount: 1 }, seat: expect.any(Number) as number },
    ]);
    expect(table[zone]).toContain("Chainer's Edict");
  }
});

test('Cruel Revival destroys a non-Zombie of yours and takes back its strongest Zombie card', () => {
  const graveyard = ['Walking Corpse', 'Maalfeld Twins', 'Grave Titan'];
  const table = casting('Cruel Revival', { graveyard }).answer('yes');
  expect(table.instructions).toMatchObject([{ effect: { do: 'destroy', noRegeneration: true }, aim: 'best' }]);
  expect(table.hand).toEqual(['Maalfeld Twins']);
});

test('Cruel Revival needs a creature to destroy, but no Zombie card', () => {
  expect(casting('Cruel Revival', { graveyard: ['Walking Corpse'] }).answer('no target').hand).toEqual([]);
  expect(casting('Cruel Revival').answer('yes').instructions).toHaveLength(1);
});

test('Cruel Revival still returns its Zombie when the creature is saved in response', () => {
  const table = casting('Cruel Revival', { graveyard: ['Walking Corpse'] }).answer('target removed');
  expect([table.instructions, table.hand]).toEqual([[], ['Walking Corpse']]);
});

test('Delirium Skeins has everyone discard three, the Horde too', () => {
  const table = casting('Delirium Skeins', { hand: ['4 Walking Corpse'] });
  expect(table.instructions).toMatchObject([{ effect: { do: 'discard', who: 'each-player', amount: 3 } }]);
  expect(table.battlefield).toEqual(['Walking Corpse 2/2']);
});

test('Endless Ranks of the Dead adds half as many Zombies again each upkeep, rounded down', () => {
  const table = casting('Filler', { battlefield: ['Endless Ranks of the Dead', '5 Zombie', 'Grave Titan'] });
  // Two from the enchantment, and two from the Titan's attack.
  expect(table.battlefield).toContain('9 Zombie 2/2');
});

test('Living Death swaps the living for the dead, on both sides', () => {
  const table = casting('Living Death', { battlefield: ['Walking Corpse'], graveyard: ['2 Zombie', 'Bad Moon'] });
  expect(table.battlefield).toEqual(['2 Zombie 2/2']);
  expect(table.graveyard).toEqual(['Bad Moon', 'Walking Corpse', 'Living Death']);
  expect(table.instructions).toMatchObject([{ effect: { do: 'swap-dead' } }]);
});

test('Moan of the Unhallowed makes two Zombies, and two more by flashback', () => {
  const table = casting('Moan of the Unhallowed', { house: ['flashback'] });
  expect(table.battlefield).toEqual(['2 Zombie 2/2']);
  expect(table.take().hordeTurn().battlefield).toEqual(['4 Zombie 2/2']);
  expect(table.exile).toEqual(['Moan of the Unhallowed']);
});

test('Plague Wind waits for a response, then destroys only your creatures', () => {
  const table = scenario('classic', { library: ['Plague Wind'], battlefield: ['Zombie'] }).next();
  expect(table.waiting).toBe('spell');
  expect(table.next().instructions).toMatchObject([
    { effect: { do: 'destroy', noRegeneration: true, what: { pick: 'each', group: THEIR_CREATURES } } },
  ]);
  expect(table.battlefield).toEqual(['Zombie 2/2']);
});

test('Reap the Seagraf makes a Zombie, and another where the Horde has blue mana', () => {
  const table = casting('Reap the Seagraf', { house: ['flashback'] });
  expect(table.battlefield).toEqual(['Zombie 2/2']);
  expect(table.take().hordeTurn().battlefield).toEqual(['2 Zombie 2/2']);
});

test('Rise of the Dark Realms takes the creature cards of every graveyard', () => {
  const table = casting('Rise of the Dark Realms', { graveyard: ['Walking Corpse', 'Bad Moon'] });
  table.answer('Serra Angel 4/4 flying\nBear 2/2');
  expect(table.battlefield).toEqual(['Walking Corpse 2/2', 'Serra Angel 4/4', 'Bear 2/2']);
  expect(table.graveyard).toEqual(['Bad Moon', 'Rise of the Dark Realms']);
});

test('Syphon Flesh makes a Zombie for each creature that you sacrificed', () => {
  const table = casting('Syphon Flesh', { players: 3, battlefield: ['Walking Corpse'] }).answer(2);
  expect(table.instructions).toMatchObject([{ effect: { do: 'edict', who: 'each-opponent', amount: 1 } }]);
  expect(table.battlefield).toEqual(['Walking Corpse 2/2', '2 Zombie 2/2']);
});

test('Zombie Apocalypse returns its Zombies tapped, then destroys every Human', () => {
  const table = casting('Zombie Apocalypse', {
    battlefield: [creature('Cultist', '{B}', 'Human', [1, 1])],
    graveyard: ['2 Zombie', 'Grave Titan'],
  });
  expect(table.battlefield).toEqual(['2 Zombie 2/2']);
  expect(table.waiting).toBe('turn');
  expect(table.instructions).toMatchObject([
    { effect: { do: 'destroy', what: { pick: 'each', group: { filter: { subtype: 'Human' } } } } },
  ]);
});

test("Call to the Grave takes a non-Zombie in each upkeep, the Horde's too", () => {
  const table = scenario('classic', { battlefield: ['Call to the Grave', 'Zombie', 'Grave Titan'] }).hordeTurn();
  expect(table.battlefield).toEqual(['Call to the Grave', 'Zombie 2/2']);
  expect(table.take().instructions).toMatchObject([{ effect: { do: 'edict', amount: 1 } }]);
});

test.each([
  [0, []],
  [1, ['Call to the Grave']],
])('with no Horde creature and %i of yours, Call to the Grave leaves %j', (yours, left) => {
  const table = scenario('classic', { battlefield: ['Call to the Grave'] }).next();
  expect(table.answer(yours).battlefield).toEqual(left);
  // While it stays, it asks again in the Horde's own end step.
  expect(table.question === undefined).toBe(yours === 0);
});

test('Grave Pact has each player sacrifice a creature when one of the Horde dies, but not when it is exiled', () => {
  const table = scenario('classic', { battlefield: ['Grave Pact', '2 Zombie'] });
  expect(table.remove('Zombie').instructions).toMatchObject([
    { effect: { do: 'edict', who: 'each-opponent', amount: 1 } },
  ]);
  expect(table.remove('Zombie', { how: 'exile' }).instructions).toEqual([]);
});

test('Sever the Bloodline exiles a creature of yours with its namesakes, and again by flashback', () => {
  const table = scenario('ffa', { battlefield: ['Bad Moon'], library: ['Sever the Bloodline', '20 Filler'] });
  for (const zone of ['graveyard', 'exile'] as const) {
    expect(table.hordeTurn().answer('yes').instructions.at(-1)).toMatchObject({
      effect: { do: 'exile', what: { pick: 'each' } },
    });
    expect(table[zone]).toContain('Sever the Bloodline');
  }
});
