import { expect, test } from 'vitest';
import { panelScreen } from '../../src/view/index.js';
import { channel, refusal, textOf } from '../support/channel.js';
import { expectFits, intentOf, labels } from '../view/reading.js';

function begun(life: number, ...lines: string[]) {
  const table = channel();
  table.play('Ann', `start players:2 setup_turns:1 life:${life}`, ...lines);
  return Object.assign(table, { screen: () => panelScreen(table.view()) });
}

test('one press in the menu loses the game, in the stats too, and Undo takes it back', () => {
  const table = begun(40, 'next');
  const before = table.game;
  expect(textOf(table.press('Ann', intentOf(table.screen(), 'Concede')!))).toContain('You lose · You conceded.');
  expect(textOf(table.type('Ann', 'game stats'))).toMatch(/0 won \(0%\), 1 lost/);
  table.restart();
  expect(textOf(table.type('Ann', 'undo'))).toContain('the concession');
  expect(table.game).toEqual(before);
  expect(textOf(table.type('Ann', 'game stats'))).not.toMatch(/1 lost/);
});

test('no effect and no mending saves a table that has conceded', () => {
  const table = begun(40, 'effect do:cant-lose', 'game concede', 'life change:+5', 'fix do:set card:life value:9');
  expect(table.view().game.state.result?.outcome).toBe('lost');
});

test('a game that is won cannot be conceded', () => {
  const table = begun(40, 'damage 99');
  expect(refusal(table.type('Ann', 'game concede'))).toContain('over');
  expect(table.view().game.state.result?.outcome).toBe('won');
});

test('it is a button once the attack is three times the life, in the row that the press guard covers', () => {
  // Each wave adds four 2/2s.
  const table = begun(3, 'next');
  expect(labels(table.screen()).at(-1)).toEqual(['Undo', 'Details', 'Take 8 ☠']);
  table.play('Ann', 'life change:=2');
  expect(labels(table.screen()).at(-1)).toEqual(['Undo', 'Concede', 'Take 8 ☠']);
  expect(intentOf(table.screen(), 'Details')).toBeDefined();
  expectFits(table.screen());
  expect(textOf(table.type('Ann', 'take fog:true'))).toContain('Its next attack is already 8');
  expect(labels(table.screen()).at(-1)).toEqual(['Undo', 'Concede', 'End turn ▶']);
  table.play('Ann', 'wipe how:destroy');
  expect(labels(table.screen()).flat()).not.toContain('Concede');
});
