import { expect, test } from 'vitest';
import { readLine } from '../../src/cli/line.js';
import { channel, control, refusal, textOf } from '../support/channel.js';

const END_TURN = control('next', true);
const TAKE = control('take', true);
const BLOCK = control('block Zombie');

function twoPlayers(...lines: string[]) {
  const table = channel();
  table.play('Ann', 'start players:2 setup_turns:1', ...lines);
  return table;
}

test('the second End turn is told who was first, and the Horde has one turn', () => {
  const table = twoPlayers();
  const drawn = table.panel;
  expect(table.press('Ann', END_TURN, drawn).kind).toBe('panel');
  expect(refusal(table.press('Bob', END_TURN, drawn))).toMatch(/^Ann already.*End turn/);
  expect(table.game.hordeTurn).toBe(1);
});

test('an undo does not bring an old End turn back to life', () => {
  const table = twoPlayers();
  const drawn = table.panel;
  table.press('Ann', END_TURN);
  table.play('Ann', 'undo');
  refusal(table.press('Bob', END_TURN, drawn));
  expect(table.panel.step).toBe(drawn.step + 2);
});

test('blocks and a Take that were pressed together all count, and are logged by name', () => {
  const table = twoPlayers('next');
  const drawn = table.panel;
  expect([table.press('Ann', BLOCK, drawn).kind, table.press('Bob', BLOCK, drawn).kind]).toEqual(['edit', 'edit']);
  expect(table.view().log.map(({ by }) => by)).toEqual(['Ann', 'Ann', 'Bob']);
  table.press('Ann', TAKE, drawn);
  refusal(table.press('Bob', TAKE, drawn));
  expect(table.game.life).toEqual([36]);
});

test('two Undos pressed together take back one step', () => {
  const table = twoPlayers('life +1', 'life +2');
  const drawn = table.panel;
  table.press('Ann', control('undo', true), drawn);
  expect(refusal(table.press('Bob', control('undo', true), drawn))).toMatch(/^Ann already.*Undo/);
  expect(table.game.life).toEqual([41]);
});

test('a Block from the last combat does not fall on this one, as a button or a form', () => {
  const table = twoPlayers('next');
  const drawn = table.panel;
  table.play('Ann', 'take', 'next');
  refusal(table.press('Bob', BLOCK, drawn));
  refusal(table.horde.submit(table.caller('Bob'), { submit: readLine('block Zombie') }, { count: '2' }, drawn));
  expect(table.game.attack).toBe(16);
});

test('a Ping counts when pressed with End turn, but not from an old turn’s panel', () => {
  const table = twoPlayers();
  const drawn = table.panel;
  table.press('Ann', END_TURN);
  table.press('Bob', control('damage 1'), drawn);
  table.wait(60_000);
  refusal(table.press('Bob', control('damage 1'), drawn));
  expect(table.game.graveyard).toBe(1);
});

test('an answer does not fall on the next question', () => {
  const table = twoPlayers('life 4');
  const drawn = table.panel;
  table.press('Bob', control('life 9'));
  refusal(table.press('Ann', control('next #1', true), drawn));
  expect(table.game.life).toEqual([40]);
});

test('a control of an earlier game, or of another channel, does nothing', () => {
  const table = twoPlayers();
  const drawn = table.panel;
  table.horde.run(table.caller('Ann', 'other'), readLine('start players:1'));
  expect(refusal(table.horde.press(table.caller('Ann', 'other'), END_TURN, drawn))).toMatch(/another game/);
  table.play('Ann', 'game end', 'start players:2');
  expect(refusal(table.press('Ann', END_TURN, drawn))).toMatch(/another game/);
});

test('the same damage from a second person asks, and counts once when confirmed', () => {
  const table = twoPlayers('damage 7');
  table.wait(9_000);
  const asked = table.type('Bob', 'damage 4 3');
  if (asked.kind !== 'private' || asked.screen.rows[0]?.kind !== 'buttons') throw new Error('Nothing was asked.');
  expect(textOf(asked)).toContain('another 7?');
  expect(table.game.graveyard).toBe(7);
  const { intent } = asked.screen.rows[0].buttons[0]!;
  const origin = { ...asked.stamp, message: 'private', private: true };
  table.play('Ann', 'life +1');
  expect(table.press('Bob', intent, origin).kind).toBe('panel');
  refusal(table.press('Bob', intent, origin));
  expect(table.game.graveyard).toBe(14);
});

test('it does not ask the same person, after ten seconds, after an undo, or for Pings', () => {
  const table = twoPlayers('damage 7', 'damage 7');
  table.wait(10_001);
  table.play('Bob', 'damage 7', 'undo');
  table.play('Ann', 'damage 7');
  table.press('Ann', control('damage 1'));
  table.press('Bob', control('damage 1'));
  expect(table.game.graveyard).toBe(23);
});

test('a move that was saved but never shown appears at the next press', () => {
  const table = twoPlayers();
  table.horde.press(table.caller('Ann'), END_TURN, table.panel);
  table.restart();
  const reply = table.press('Ann', END_TURN);
  expect([reply.kind, table.game.hordeTurn]).toEqual(['panel', 1]);
  expect(textOf(reply)).toContain('Walking Corpse');
  table.press('Ann', TAKE);
  expect(table.game.life).toEqual([32]);
});

test('only the newest panel is live, whichever is remembered last', () => {
  const { horde } = channel();
  expect(horde.rememberPanel('main', { game: 1, step: 1 }, 'a')).toBeUndefined();
  expect(horde.rememberPanel('main', { game: 1, step: 3 }, 'c')).toBe('a');
  expect(horde.rememberPanel('main', { game: 1, step: 2 }, 'b')).toBe('b');
  expect(horde.rememberPanel('main', { game: 2, step: 1 }, 'd')).toBe('c');
});
