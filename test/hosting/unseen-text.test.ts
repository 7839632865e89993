import { expect, test } from 'vitest';
import { openTerminal } from '../../src/cli/terminal.js';
import { messageOf, modalOf } from '../../src/practice/discord/index.js';
import { inert, inertJson } from '../../src/view/text/inert.js';
import { openBot, privately, textOf } from '../support/bot.js';

const MARKS = ['\u202e', '\u2067', '\u200f', '\u061c', '\u2028', '\u206e', '\ufff9', '\u009b'];
const NAME = `Ev${MARKS.join('')}il`;
const marksIn = (shown: unknown) => MARKS.filter((mark) => JSON.stringify(shown).includes(mark));

test('marks that reorder or hide text reach no message, label, form or suggestion', async () => {
  const { discord, player } = await openBot();
  const eve = player(NAME);
  const seen: unknown[] = [];
  discord.subscribe((change) => {
    if (!('message' in change)) return;
    const { buttons, selects } = change.message;
    const options = selects.flatMap((select) => select.options.map(({ label, description }) => [label, description]));
    seen.push(textOf(change.message), options, ...buttons.map(({ label }) => label));
  });
  expect(await privately(eve.type('start', { deck: NAME }))).toContain('"Ev il"');
  const data = `20 ${NAME.replace('\u2028', '')} 2/2 token\n1 ${NAME}`;
  await messageOf(eve.type('deck import', { name: NAME, file: { name: 'deck.txt', data } }));
  await eve.run('start', { players: 1 });
  await eve.add(`${NAME} 2/2`);
  await eve.run('effect', { do: 'reminder', value: NAME });
  await player(NAME).run('player', { do: 'join' });
  await eve.tap('Let them join');
  await eve.run('status');
  // A form's source has the stand-in's own note of who caused that message.
  seen.push({ ...(await modalOf(eve.press('Remove'))), source: undefined });
  const refused = await messageOf(eve.actor.submit(await eve.open('Damage'), { amount: NAME }));
  seen.push({ ...(await modalOf(eve.press('Try again', refused))), source: undefined });
  for (const [command, option] of [
    ['player', 'who'],
    ['remove', 'target'],
  ] as const)
    seen.push(await eve.actor.autocomplete(`horde ${command}`, {}, option));
  await messageOf(eve.type('game log'));
  expect(JSON.stringify(seen)).toContain('Ev il');
  expect(marksIn(seen)).toEqual([]);
});

test('a name of nothing but marks is no name', async () => {
  const { player } = await openBot();
  const eve = player('\u200f\u202e');
  expect(textOf(await eve.run('start'))).toContain('Player');
  await eve.tap(/^Begin/);
  await privately(eve.type('fix', { do: 'add', card: '\u200f' }));
});

test('the terminal prints none, nor an escape sequence', async () => {
  const terminal = openTerminal();
  const lines = [NAME, `start deck:${NAME}`, 'start', `effect do:reminder value:${NAME}\u001b[2J`, `life ${NAME}:1`];
  for (const line of lines) {
    const { text } = await terminal.enter(line);
    expect([marksIn(text), text.includes('\u001b')]).toEqual([[], false]);
  }
  terminal.close();
});

test('JSON spells them out, and loses nothing', () => {
  const json = inertJson({ name: NAME });
  expect([marksIn(json), JSON.parse(json)]).toEqual([[], { name: NAME }]);
});

test.each(['👩‍👩‍👧', 'می\u200cخواهم', 'שלום', 'two\nlines'])('%j is left as it is', (text) => {
  expect(inert(text)).toBe(text);
});
