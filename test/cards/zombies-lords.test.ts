import { expect, test } from 'vitest';
import { creature } from '../../src/cards/dsl/cards.js';
import { scenario } from '../support/scenario.js';

const skeleton = creature('Bones', '{B}', 'Skeleton', [1, 1]);
const bear = creature('Bear', '{G}', 'Bear', [2, 2]);

test('Bad Moon boosts black creatures only', () => {
  const table = scenario('classic', { battlefield: ['Bad Moon', 'Zombie', 'Grave Titan', bear] });
  expect(table.battlefield).toEqual(['Bad Moon', 'Zombie 3/3', 'Grave Titan 7/7', 'Bear 2/2']);
});

test('Death Baron gives Skeletons and other Zombies +1/+1 and deathtouch', () => {
  const table = scenario('classic', { battlefield: ['Death Baron', 'Zombie', skeleton, bear] });
  expect(table.battlefield).toEqual(['Death Baron 2/2', 'Zombie 3/3', 'Bones 2/2', 'Bear 2/2']);
  const deadly = (name: string) => table.stack(name).traits.keywords.includes('deathtouch');
  expect(['Death Baron', 'Zombie', 'Bones', 'Bear'].map(deadly)).toEqual([false, true, true, false]);
});

test('two of Death Baron boost each other', () => {
  expect(scenario('classic', { battlefield: ['2 Death Baron'] }).battlefield).toEqual(['2 Death Baron 3/3']);
});

test('Diregraf Captain boosts other Zombies, and drains one player for each that dies with it', () => {
  const table = scenario('classic', { players: 4, battlefield: ['Diregraf Captain', '3 Zombie', bear] });
  expect(table.battlefield).toEqual(['Diregraf Captain 2/2', '3 Zombie 3/3', 'Bear 2/2']);
  expect(table.wipe({ how: 'destroy' }).life).toBe(77);
});

test("Liliana's Mastery brings two Zombies and boosts them", () => {
  const table = scenario('classic', { library: ["Liliana's Mastery"] }).hordeTurn();
  expect(table.battlefield).toEqual(["Liliana's Mastery", '2 Zombie 3/3']);
});

test('Lord of the Accursed boosts other Zombies, and taps for menace where the Horde activates', () => {
  const battlefield = ['Lord of the Accursed', 'Zombie'];
  expect(scenario('classic', { battlefield }).battlefield).toEqual(['Lord of the Accursed 2/3', 'Zombie 3/3']);
  const table = scenario('lich', { battlefield }).hordeTurn();
  expect(table.stack('Zombie').traits.keywords).toContain('menace');
  expect(table.attack).toBe(3);
});

test('Lord of the Undead boosts other Zombies, and taps to get one back where the Horde activates', () => {
  const board = { battlefield: ['Lord of the Undead', 'Zombie'], graveyard: ['Walking Corpse', 'Grave Titan'] };
  expect(scenario('classic', board).battlefield).toEqual(['Lord of the Undead 2/2', 'Zombie 3/3']);
  const table = scenario('lich', board).hordeTurn();
  expect(table.hand).toContain('Walking Corpse');
  expect(table.attack).toBe(3);
});

test('Undead Warchief gives every Zombie +2/+1, itself too', () => {
  const table = scenario('classic', { battlefield: ['Undead Warchief', 'Zombie', bear] });
  expect(table.battlefield).toEqual(['Undead Warchief 3/2', 'Zombie 4/3', 'Bear 2/2']);
});

test('Mikaeus, the Unhallowed makes all but Humans bigger, and brings them back from a sweeper', () => {
  const table = scenario('classic', {
    battlefield: ['Mikaeus, the Unhallowed', 'Walking Corpse', "Ghoulcaller's Accomplice"],
  });
  expect(table.battlefield).toEqual([
    'Mikaeus, the Unhallowed 5/5',
    'Walking Corpse 3/3',
    "Ghoulcaller's Accomplice 2/2",
  ]);
  expect(table.wipe({ how: 'destroy' }).battlefield).toEqual(['Walking Corpse 3/3']);
});

test('Zombie Master lets the other Zombies regenerate, but not himself', () => {
  const table = scenario('ffa', { battlefield: ['Zombie Master', '2 Zombie', 'Grave Titan'] });
  expect(table.stack('Zombie').traits.keywords).toMatchObject([{ words: 'swampwalk' }]);
  expect(table.wipe({ how: 'destroy' }).battlefield).toEqual(['2 Zombie 2/2']);
});
