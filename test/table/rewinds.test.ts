import { expect, test } from 'vitest';
import { channel, control, textOf } from '../support/channel.js';

/** Noxious Ghoul gives the players' creatures -1/-1 for each Zombie that enters. */
function attacked(wave: string) {
  const table = channel({ list: `${wave}\n50 Walking Corpse` });
  table.play('Ann', 'start players:1 setup_turns:1', 'fix do:add card:Noxious Ghoul', 'next');
  return table;
}

test('going back restates an instruction in full, and withdraws the old one', () => {
  const table = attacked('3 Zombie\n1 Walking Corpse');
  table.play('Ann', 'block Zombie');
  const panel = textOf(table.type('Ann', 'counter spell:Zombie'));
  expect(panel).toMatch(/^Do now: Noxious Ghoul: .*-3\/-3/m);
  expect(panel).toMatch(/^Note: No longer holds: Noxious Ghoul: .*-4\/-4/m);
});

test('a second counterspell starts from what the first left, and later presses keep the lines', () => {
  const table = attacked('3 Zombie\n1 Walking Corpse');
  table.press('Ann', control('counter spell:Walking Corpse'));
  table.press('Ann', control('counter spell:Zombie'));
  const panel = textOf(table.press('Ann', control('block Zombie')));
  expect(panel).toMatch(/^Earlier: Noxious Ghoul: .*-2\/-2/m);
  expect(panel).toMatch(/^No longer holds: Noxious Ghoul: .*-3\/-3/m);
});

test('an instruction with nothing left of it is only withdrawn', () => {
  const panel = textOf(attacked('1 Walking Corpse').type('Ann', 'counter'));
  expect(panel).toMatch(/^Note: No longer holds: Noxious Ghoul: .*-1\/-1/m);
  expect(panel).not.toMatch(/^(Do now|Earlier): Noxious Ghoul: .*-1\/-1 this turn/m);
});

test('an instruction that going back leaves as it was is not given again', () => {
  const panel = textOf(attacked('2 Zombie\n1 Bad Moon').type('Ann', 'counter spell:Bad Moon'));
  expect(panel).toMatch(/^Note: Still holds, so do not do it twice: Noxious Ghoul: .*-2\/-2/m);
  expect(panel).not.toContain('No longer holds');
});

test('undoing a move that gave an instruction says to take that back too', () => {
  const table = attacked('1 Walking Corpse');
  table.play('Ann', 'block Walking Corpse');
  expect(textOf(table.type('Ann', 'undo'))).not.toContain('your own cards');
  expect(textOf(table.type('Ann', 'undo'))).toContain('Take back what that had you do to your own cards.');
});
