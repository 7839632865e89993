import { expect, test } from 'vitest';
import { tableWith } from '../rules/table.js';
import { invented } from '../support/scryfall-catalogue.js';

const spell = (name: string, oracle_text: string) =>
  invented(name, { type_line: 'Instant', power: undefined, toughness: undefined, oracle_text });

const CARDS = [
  invented('Plain Cub'),
  invented('Heckler', {
    oracle_text: 'Whenever you cast an instant spell, this creature deals 7 damage to each opponent.',
  }),
  invented('Binding Vine', {
    ...{ type_line: 'Enchantment — Aura', power: undefined, toughness: undefined },
    oracle_text: 'Enchant creature\nEnchanted creature gets -7/-0.',
  }),
  spell('Jolt', 'Jolt deals 6 damage to any target.'),
  spell('Undertow', 'Destroy all nonartifact creatures.'),
];

/** The log of the last of these lines. */
async function told(...lines: string[]) {
  const table = await tableWith(CARDS, { battlefield: [[2, 'Zombie']] });
  table.play(...lines.slice(0, -1));
  const before = table.log.length;
  table.play(...lines.slice(-1));
  return table.log.slice(before).trim().split('\n');
}

test.each([
  [['cast Plain Cub'], [/casts Plain Cub: nothing for the bot to do\.$/]],
  [['cast Heckler'], [/casts Heckler\.$/]],
  [['cast Binding Vine target:Zombie'], [/casts Binding Vine on Zombie\.$/]],
  [['cast Jolt target:Zombie'], [/casts Jolt\.$/, /^Zombie takes 6 damage\.$/, /^Zombie dies\.$/, /^\(1 died\)$/]],
  [
    ['cast Heckler', 'cast Jolt target:horde'],
    [/casts Jolt: 6 damage\.$/, /^Heckler: 7 damage\.$/, /^The Horde mills 13/],
  ],
  [
    ['cast Heckler', 'game ours cast what:instant count:3'],
    [/^You cast 3 spells\.$/, /^Heckler: 21 damage\.$/, /^The Horde mills 21/],
  ],
])('%s is told in few sentences', async (lines, sentences) => {
  expect(await told(...lines)).toEqual(sentences.map((sentence) => expect.stringMatching(sentence)));
});

test("the players' own dead are told apart, and not counted with the Horde's", async () => {
  expect(await told('cast Heckler', 'cast Undertow')).toEqual(
    expect.arrayContaining(['Your Heckler dies.', '(2 died)']),
  );
});
