import { expect } from 'vitest';
import { tableWith, testWithData } from '../rules/table.js';

/* Two players share 40 life, a Zombie is 2/2, and the Horde's library is 40 Sol Rings. */

const ZOMBIES = { battlefield: [[3, 'Zombie']] } as const;

async function withCards(cards: readonly string[], layout: Parameters<typeof tableWith>[1] = ZOMBIES) {
  const table = await tableWith(cards, layout);
  for (const card of cards) table.play(`cast card:${card}`);
  table.settle();
  return table;
}

testWithData.each([
  ['Crawlspace', 36],
  ['Silent Arbiter', 38],
  ['Moat', 40],
  ['Blazing Archon', 40],
  ["Urza's Armor", 37],
  ['Furnace of Rath', 28],
  ['Gisela, Blade of Goldnight', 37],
  ['Humility', 37],
  ["Curse of Death's Hold", 37],
])('three Zombies attack into %s, and leave %i life', async (card, life) => {
  const table = await withCards([card]);
  table.hordeTurn();
  if (table.game.waiting === 'blocks') table.play('take');
  expect(table.game.life[0]).toBe(life);
});

testWithData.each([
  [1, 40],
  [2, 34],
])('Ensnaring Bridge asks for the hand at the attack: with %i cards, life is %i', async (hand, life) => {
  const table = await withCards(['Ensnaring Bridge']);
  table.hordeTurnToQuestion();
  table.play(`next answer:${hand}`);
  if (table.game.waiting === 'blocks') table.play('take');
  expect(table.game.life[0]).toBe(life);
});

testWithData('Elesh Norn kills 2/2s, and those that come later', async () => {
  const table = await withCards(['Elesh Norn, Grand Cenobite'], { ...ZOMBIES, top: [[2, 'Zombie']] });
  table.hordeTurn();
  expect(table.count('Zombie')).toBe(0);
});

testWithData('Meekstone keeps a big attacker tapped, and lets a small one untap', async () => {
  const table = await withCards(['Meekstone'], { battlefield: ['Zombie', 'Hill Giant'] });
  for (let turn = 0; turn < 2; turn++) {
    table.hordeTurn();
    table.play('take');
  }
  expect(table.game.life[0]).toBe(40 - 5 - 2);
});

testWithData('Torpor Orb silences what enters', async () => {
  const table = await withCards(['Torpor Orb', 'Soul Warden'], { top: ['Zombie', 'Gray Merchant of Asphodel'] });
  table.hordeTurn();
  expect(table.game.life[0]).toBe(40);
});

testWithData('Platinum Angel keeps the game going until it leaves', async () => {
  const table = await withCards(['Platinum Angel']);
  table.play('life -45');
  expect(table.game.result).toBeFalsy();
  table.play('remove target:Platinum Angel');
  expect(table.game.result).toBe('lost');
});

testWithData('Leyline of the Void exiles milled cards, and lets tokens die', async () => {
  const table = await withCards(['Leyline of the Void', 'Blood Artist']);
  table.play('damage amount:3', 'remove target:Zombie');
  expect([table.game.graveyard, table.game.life[0]]).toEqual([0, 41]);
});

testWithData('under Rest in Peace nothing dies', async () => {
  const table = await withCards(['Rest in Peace', 'Blood Artist']);
  table.play('remove target:Zombie');
  expect(table.game.life[0]).toBe(40);
});

testWithData('Rhox Faithmender doubles a reported gain, and says so', async () => {
  const table = await withCards(['Rhox Faithmender']);
  table.play('life +3');
  expect(table.game.life[0]).toBe(46);
  expect(table.panel).toContain('that 3 life is 6');
});

testWithData('Torbran adds to a named red spell, and says that it cannot add to a report', async () => {
  const table = await tableWith(['Torbran, Thane of Red Fell', 'Lightning Bolt']);
  table.play('cast card:Torbran', 'cast card:Lightning Bolt target:horde');
  expect(table.game.library).toBe(35);
  table.play('damage amount:4');
  expect(table.game.library).toBe(31);
  expect(table.panel).toContain('count it in yourself');
});

testWithData('Panharmonicon doubles a trigger on entering, but not one on dying', async () => {
  const table = await withCards(['Panharmonicon', 'Soul Warden', 'Blood Artist']);
  expect(table.game.life[0]).toBe(42);
  table.play('remove target:Zombie', 'game ours event:entered count:2');
  table.settle();
  expect(table.game.life[0]).toBe(42 + 1 + 4);
});

testWithData.each([
  ['Pacifism', 36],
  ['Arrest', 36],
  ['Vow of Duty', 36],
  ['Control Magic', 36],
  ['Darksteel Mutation', 36],
  ['Song of the Dryads', 36],
  ['Frogify', 35],
  ['Claustrophobia', 36],
  ['Parasitic Impetus', 40 - 8 + 2],
])('%s on one of three Zombies leaves %i life, and all attack once it has gone', async (card, life) => {
  const table = await withCards([card]);
  table.hordeTurn();
  table.play('take');
  expect(table.game.life[0]).toBe(life);
  table.play(`remove target:${card}`);
  table.hordeTurn();
  table.play('take');
  expect(table.game.life[0]).toBe(life - 6);
});

testWithData.each([
  'Darksteel Mutation',
  'Song of the Dryads',
  'Imprisoned in the Moon',
  'Oblivion Ring',
  'Banishing Light',
])('%s on a lord ends its boost until it leaves', async (card) => {
  const table = await tableWith([card], { battlefield: ['Zombie', 'Death Baron'] });
  table.play(`cast card:${card} target:Death Baron`);
  expect(table.sizes('Zombie')).toEqual(['2/2']);
  table.play(`remove target:${card}`);
  expect(table.sizes('Zombie')).toEqual(['3/3']);
});
