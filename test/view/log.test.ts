import { expect, test } from 'vitest';
import { logLines } from '../../src/view/index.js';
import { scenario, type Scenario } from '../support/scenario.js';
import { panelOf, read, viewOf } from './reading.js';

const lines = (table: Scenario) => logLines(viewOf(table), table.events);

test('a wave is one sentence, with counts for the players’ triggers', () => {
  const table = scenario('classic', { library: ['3 Zombie', 'Walking Corpse', '9 Filler'] }).hordeTurn();
  expect(lines(table)).toEqual([
    'Horde turn 1.',
    'The Horde casts 3× Zombie, Walking Corpse.',
    '4 attack for 8.',
    '(4 spells, 4 entered)',
  ]);
});

test('a wipe says how many died, and adds up the drains', () => {
  const table = scenario('classic', { players: 2, battlefield: ['3 Zombie', 'Vengeful Dead'] }).wipe({
    how: 'destroy',
  });
  expect(lines(table)).toContain('You lose 8 life from Vengeful Dead, now 32.');
  expect(lines(table)).toContain('(4 died)');
});

test('a kicker comes with its reason', () => {
  const table = scenario('wilds', { counters: { threat: 4 }, library: ['Gnarlid Colony', '9 Filler'] }).hordeTurn();
  expect(lines(table).join(' ')).toContain('Gnarlid Colony (Threat 4 ≥ 3, so kicked)');
});

test('four times -1/-1 is one instruction of -4/-4, though spells come between', () => {
  const library = ['3 Zombie', 'Walking Corpse', '9 Filler'];
  const table = scenario('classic', { battlefield: ['Noxious Ghoul'], library }).hordeTurn();
  expect(panelOf(table).boxes[1]!.body.split('\n')[0]).toBe(
    '**Do now: Noxious Ghoul: your non-Zombie creatures get -4/-4 this turn.**',
  );
});

test('a targeted instruction is repeated, not added up, and says how to aim', () => {
  const table = scenario('classic', { battlefield: ['2 Festering Goblin'] }).wipe({ how: 'destroy' });
  expect(lines(table).at(-1)).toMatch(/a creature of yours gets -1\/-1 this turn, 2 times \(highest power/);
});

test('a counterspell takes back the lines that followed its spell', () => {
  const table = scenario('classic', { library: ['Zombie', 'Grave Titan', '9 Filler'] }).hordeTurn();
  const wave = { by: 'Ann', events: table.events };
  expect(read(table, [wave])).toContain('Grave Titan makes');
  const text = read(table.counter(), [wave, { by: 'Bob', events: table.events }]);
  expect(text).toContain('casts Zombie, Grave Titan');
  expect(text).toContain('Grave Titan is countered');
  expect(text).not.toContain('Grave Titan makes');
});

test('an instruction and the wave outlast any number of later presses', () => {
  const library = ['20 Zombie', 'Walking Corpse', '9 Filler'];
  const table = scenario('classic', { battlefield: ['Noxious Ghoul'], library }).hordeTurn();
  const log = [{ by: 'Ann', events: table.events }];
  for (let press = 0; press < 15; press++) log.push({ by: 'Bob', events: table.block('Zombie').events });
  const text = read(table, log);
  expect(text).toContain('-21/-21');
  expect(text).toContain('casts 20× Zombie');
  expect(text).toContain('12 more: see Full log');
});
