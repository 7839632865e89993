import { expect, test } from 'vitest';
import { RULE_SETS } from '../../src/rulesets/index.js';
import { channel, control, refusal, textOf } from '../support/channel.js';
import { codedLine } from '../support/coded-deck.js';

test.each(RULE_SETS.map(({ id }) => id))('in %s, undo and then the same move gives the same game', (rules) => {
  const table = channel({ list: null, stacked: false });
  table.play('Ann', `${codedLine(rules)} players:2 seed:5 life:500`);
  for (let moves = 0; moves < 30 && table.game.waiting !== 'over'; moves++) {
    const line = table.game.waiting === 'blocks' ? 'take' : moves % 5 === 4 ? 'damage 1 1' : 'next';
    const before = table.view().game.state;
    table.play('Ann', line);
    const after = table.view().game.state;
    table.play('Ann', 'undo');
    expect(table.view().game.state).toEqual(before);
    table.play('Ann', line);
    expect(table.view().game.state).toEqual(after);
  }
});

test('repeated undo keeps going back, past moves that were undone before, and across a restart', () => {
  const table = channel();
  table.play('Ann', 'start players:1', 'damage 1', 'damage 2', 'undo', 'damage 4', 'damage 8');
  table.restart();
  const graveyards = [1, 2, 3].map(() => (table.play('Ann', 'undo'), table.game.graveyard));
  expect(graveyards).toEqual([5, 1, 0]);
  expect(refusal(table.type('Ann', 'undo'))).toMatch(/nothing to undo/);
});

test('too many steps are refused with how many there are', () => {
  const table = channel();
  table.play('Ann', 'start players:1', 'damage 1', 'damage 2');
  expect(refusal(table.type('Ann', 'undo 3'))).toMatch(/steps:2/);
  expect(table.game.graveyard).toBe(3);
});

test('it says what it undid and whose, and warns only when that had shown cards', () => {
  const table = channel();
  table.play('Ann', 'start players:2 setup_turns:1');
  table.play('Bob', 'life +3');
  expect(textOf(table.type('Ann', 'undo'))).toMatch(/Undid \+3 life \(Bob\)\.(?!.*reveal)/);
  table.play('Bob', 'next');
  expect(textOf(table.type('Ann', 'undo'))).toMatch(/End turn \(Bob\).*takes back a reveal/);
});

test('it works after a win, and after the game was ended by hand', () => {
  const table = channel();
  table.play('Ann', 'start players:1', 'damage 60');
  expect(table.game.result).toBe('won');
  table.play('Ann', 'undo', 'damage 1', 'game end');
  expect(refusal(table.type('Ann', 'damage 1'))).toMatch(/undo/);
  table.play('Ann', 'undo');
  expect(table.game).toMatchObject({ waiting: 'turn', result: null, graveyard: 1 });
});

test('a token that an undone move brought into the game leaves the log with it', () => {
  const table = channel();
  table.play('Ann', 'start players:1');
  table.press('Ann', control('fix add card:7/7 Kraken'));
  expect(table.press('Ann', control('undo', true)).kind).toBe('edit');
  expect(table.view().log.map(({ text }) => text)).toEqual([undefined, 'Undid the adding of Kraken by hand (Ann).']);
});

test('the number of steps that a late counterspell is told to undo is right', () => {
  const table = channel();
  table.play('Ann', 'start players:2 setup_turns:1', 'next', 'damage 1');
  table.play('Bob', 'player join', 'life +1');
  const [, steps] = /undo steps:(\d+)/.exec(refusal(table.type('Ann', 'counter Walking Corpse')))!;
  table.play('Ann', `undo ${steps}`, 'counter Walking Corpse');
  expect(table.game).toMatchObject({ attack: 6, graveyard: 1 });
});

test('Change asks for the tie that a default broke, and stays one step to undo', () => {
  const table = channel({ list: null });
  table.play('Ann', 'start rules:wilds players:1', 'fix add card:2/2 Ape', 'fix add card:2/2 Boar');
  expect(refusal(table.press('Ann', { kind: 'change' }))).toMatch(/no tie/);
  table.play('Ann', 'edict');
  table.press('Ann', { kind: 'change' });
  const choice = table.game.question!.choices.findIndex((text) => text.includes('Boar'));
  table.play('Ann', `next #${choice + 1}`);
  expect(table.game.battlefield.map(({ name }) => name)).toEqual(['Ape']);
  table.play('Ann', 'undo 2');
  expect(table.game.battlefield).toHaveLength(2);
});
