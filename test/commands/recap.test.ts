import { expect, test } from 'vitest';
import { panelScreen, screenText } from '../../src/view/index.js';
import { heightOf, PHONE, rowsHeight, titleHeight } from '../../src/view/phone.js';
import { channel, textOf } from '../support/channel.js';

function played(list: string, start: string, ...lines: string[]) {
  const table = channel({ list });
  table.play('Ann', `start players:2 setup_turns:1 ${start}`, ...lines);
  const screen = () => panelScreen(table.view());
  return Object.assign(table, { screen, recap: () => screenText({ ...screen(), boxes: screen().boxes.slice(-1) }) });
}

const ARC = '1 Grave Titan\n2 Walking Corpse\n3 Zombie\n1 Walking Corpse\n1 Zombie\n1 Death Baron\n8 Zombie';

/** 16 cards and the boss. Turn 1 is four 2/2s, and turn 2 the Titan, its four Zombies and the Corpses of its last stand. */
function wonGame(winner = 'Bob') {
  const table = played(ARC, 'life:40 house:boss,last-stand', 'damage 2', 'next', 'take');
  table.play(winner, 'wipe how:exile', 'damage 10', 'next', 'take');
  table.play('Ann', 'remove Grave Titan', 'remove Death Baron', 'remove Zombie count:2', 'remove Zombie count:2');
  table.play(winner, 'wipe how:destroy');
  return table;
}

test('a win is told from its opening to its last blow', () => {
  // Turn 2: the Titan 6, its first two Zombies at 3 each, the Baron 2 and a Corpse 3. So 40 - 8 - 17.
  const table = wonGame();
  expect(table.recap()).toContain('Turning point Bob took out 4 creatures after turn 1\nClosest call');
  expect(textOf(table.press('Ann', { kind: 'page', page: 'turns' }))).toContain(
    [
      'Recap 2 Horde turns.',
      'Opening You dealt 2, then it cast Walking Corpse and 3× Zombie',
      'Turning point Bob took out 4 creatures after turn 1',
      'Closest call 15 life, on turn 2',
      'Biggest attack 17, from 5 creatures on turn 2',
      'Boss Grave Titan came on turn 2, and fell after turn 2',
      'Last stand Death Baron and Walking Corpse, on turn 2',
      'Hurt most Zombie tokens, 12 life; then Grave Titan, 6 life',
      'The end Bob finished it, at 15 life',
      'Damage to the Horde Bob 10 · Ann 2',
    ].join('\n'),
  );
});

test('it fits a phone, and a name stays text', () => {
  const { boxes, rows } = wonGame('**W**@everyone'.repeat(3)).screen();
  const { title, body } = boxes.at(-1)!;
  const text = body.split('\n').reduce((sum, line) => sum + Math.max(PHONE.line, heightOf(line)), 0);
  expect(text + PHONE.line + titleHeight(title) + PHONE.box + rowsHeight(rows)).toBeLessThanOrEqual(PHONE.height);
  expect(body).toMatch(/The end\*\* \\\*\\\*W/);
});

const WAVES = '3 Zombie\n1 Walking Corpse\n'.repeat(5);

test('a loss tells where the life went, and how far off the win was', () => {
  const recap = played(WAVES, 'life:30', 'next', 'take', 'next', 'take', 'next', 'take').recap();
  expect(recap).toContain('Turning point Turn 2 took you from 22 life to 6');
  expect(recap).toContain('The end Its attack finished you, with 8 cards and 12 creatures to go');
  expect(recap).not.toMatch(/Closest call|Boss|Last stand/);
});

test('a drain is named as what finished you', () => {
  const table = played('3 Zombie\n1 Vengeful Dead\n9 Zombie', 'life:5', 'next', 'take fog:true', 'wipe how:destroy');
  expect(table.recap()).toMatch(/Hurt most Vengeful Dead, 6 life\nThe end Vengeful Dead finished you/);
});

test('what was undone or countered is no part of it', () => {
  const table = played(ARC, 'life:40 house:boss', 'damage 2', 'next', 'take', 'undo', 'take fog:true');
  table.play('Ann', 'wipe how:destroy', 'undo', 'damage 2', 'next', 'counter Grave Titan', 'game concede');
  expect(table.recap()).toContain('Boss Grave Titan came on turn 2, and fell that turn');
  expect(table.recap()).toContain('The end You conceded, with 12 creatures to go');
  expect(table.recap()).not.toMatch(/Hurt most|Turning point/);
  table.play('Ann', 'undo steps:4', 'game end');
  expect(table.recap()).toContain('Boss Grave Titan never had to come');
  expect(table.recap()).not.toMatch(/Closest call|Turning point|The end/);
});

test('no card is blamed where the table gave its own amounts', () => {
  const table = played(WAVES, 'life:40', 'next', 'take', 'next', 'take amount:15', 'game concede');
  expect(table.recap()).not.toContain('Hurt most');
});
