import { expect, test } from 'vitest';
import { tableWith } from '../rules/table.js';
import { invented } from '../support/scryfall-catalogue.js';

const spell = (name: string, oracle_text: string) =>
  invented(name, { type_line: 'Sorcery', power: undefined, toughness: undefined, oracle_text });

const CARDS = [
  spell('Twin Fall', 'Destroy two target black creatures.'),
  spell('Crossroads', 'Choose two —\n• You gain 7 life.\n• Destroy all artifacts.\n• Each opponent mills seven cards.'),
  invented('Slinger', {
    oracle_text: '{T}: This creature deals 7 damage to any target.\n{7}: Destroy target enchantment.',
  }),
  invented('Bat Keeper', { oracle_text: 'Whenever a Bat you control dies, you gain 7 life.' }),
];

async function open() {
  const table = await tableWith(CARDS, { battlefield: [[2, 'Zombie'], 'Mikaeus, the Unhallowed', 'Bad Moon'] });
  const values = (line: string, option: string) => table.suggestions(line, option).map(({ value }) => value);
  return { table, values };
}

test('the last of several targets is completed, also after a name with a comma', async () => {
  const { values } = await open();
  const offered = (typed: string) => values(`cast card:Twin Fall target:${typed}`, 'target');
  expect(offered('')).toEqual(['Zombie', 'Mikaeus, the Unhallowed']);
  expect(offered('Mikaeus,')).toEqual(['Mikaeus, the Unhallowed']);
  expect(offered('Zombie, mik')).toEqual(['Zombie; Mikaeus, the Unhallowed']);
  expect(offered('Mikaeus, the Unhallowed, zo')).toEqual(['Mikaeus, the Unhallowed; Zombie']);
});

test("a choice's name is taken as its value would be", async () => {
  const { table } = await open();
  const [{ name }] = table.suggestions('cast card:Twin Fall target:zom', 'target');
  table.play(`cast card:Twin Fall target:${name}, Zombie`);
  expect(table.count('Zombie')).toBe(0);
});

test('a mode is offered once, and an unknown card has nothing to offer', async () => {
  const { values } = await open();
  expect(values('cast card:Crossroads mode:2,', 'mode')).toEqual(['2; 1', '2; 3']);
  expect(values('cast card:Crossroads mode:artifacts', 'mode')).toEqual(['2']);
  for (const option of ['mode', 'target']) expect(values('cast card:Qwertyuiop', option)).toEqual([]);
});

test("a permanent's abilities are offered, and the targets of the chosen one", async () => {
  const { table, values } = await open();
  table.play('cast card:Slinger');
  expect(values('game use card:Slinger', 'ability')).toEqual(['1', '2']);
  expect(values('game use card:Slinger ability:1', 'target')).toContain('horde');
  expect(values('game use card:Slinger ability:2', 'target')).toEqual(['Bad Moon']);
});

test('what the watchers look for is offered first, and the JSON lists them apart from the Horde', async () => {
  const { table, values } = await open();
  table.play('cast card:Bat Keeper player:2');
  expect(values('game ours event:died', 'what')[0]).toBe('Bat');
  expect([table.game.yours, table.count('Bat Keeper')]).toEqual([[{ name: 'Bat Keeper', seat: 2 }], 0]);
});
