import { expect } from 'vitest';
import { tableWith, testWithData } from '../rules/table.js';

/* Two players share 40 life, a Zombie is 2/2, and the Horde's library is 40 Sol Rings, which its damage mills. */

const ZOMBIES = { battlefield: [[3, 'Zombie']] } as const;

async function withCards(
  cards: readonly string[],
  layout: Parameters<typeof tableWith>[1] = ZOMBIES,
  more: string[] = [],
) {
  const table = await tableWith([...cards, ...more], layout);
  for (const card of cards) {
    table.play(`cast card:${card}`);
    table.settle();
  }
  return table;
}

testWithData('Blood Artist drains for each of the Horde’s deaths and each of the players’ own', async () => {
  const table = await withCards(['Blood Artist']);
  table.play('remove target:Zombie count:3', 'game ours event:died count:2');
  expect([table.game.life[0], table.game.library]).toEqual([45, 35]);
});

testWithData('Soul Warden sees the Horde’s creatures, a named creature and a named card’s tokens', async () => {
  const table = await withCards(['Soul Warden', 'Grizzly Bears', 'Raise the Alarm'], { top: [[2, 'Zombie']] });
  expect(table.game.life[0]).toBe(43);
  table.hordeTurn();
  expect(table.game.life[0]).toBe(45);
});

testWithData('Sanguine Bond turns a gain into a loss, and Exquisite Blood a loss into a gain', async () => {
  const bond = await withCards(['Sanguine Bond']);
  bond.play('life +4');
  expect(bond.game.library).toBe(36);
  const blood = await withCards(['Exquisite Blood']);
  blood.play('damage amount:5');
  expect(blood.game.life[0]).toBe(45);
});

testWithData('together they empty the library, and the game goes on', async () => {
  const table = await withCards(['Sanguine Bond', 'Exquisite Blood']);
  table.play('damage amount:1');
  expect(table.game.library).toBe(0);
});

testWithData('what watches attacks on you runs once for each attacker', async () => {
  const table = await withCards(['Revenge of Ravens']);
  table.hordeTurn();
  expect([table.game.life[0], table.game.library]).toEqual([43, 36]);
});

testWithData('No Mercy destroys what dealt you damage', async () => {
  const table = await withCards(['No Mercy']);
  table.hordeTurn();
  table.play('take');
  expect([table.game.life[0], table.count('Zombie')]).toEqual([34, 0]);
});

testWithData('a Curse and an Aura go off in the Horde’s upkeep alone', async () => {
  const table = await withCards(['Curse of the Bloody Tome', 'Stab Wound'], { battlefield: ['Hill Giant'] });
  expect(table.sizes('Hill Giant')).toEqual(['1/1']);
  table.hordeTurn();
  table.play('take');
  table.settle();
  expect([table.game.life[0], table.game.library]).toEqual([39, 40 - 2 - 2 - 1]);
});

testWithData('Kambal sees the Horde’s noncreature spell, and not its creature', async () => {
  const table = await withCards(['Kambal, Consul of Allocation'], { top: ['Hill Giant'] });
  table.hordeTurn();
  expect(table.game.life[0]).toBe(40);
  table.play('take');
  table.hordeTurn();
  expect(table.game.life[0]).toBe(40 - 3 + 2);
});

testWithData('Underworld Dreams and Megrim see the Horde draw and discard', async () => {
  const table = await withCards(['Underworld Dreams', 'Megrim'], {}, ['Sign in Blood', 'Mind Rot']);
  table.play('cast card:Sign in Blood target:horde');
  expect(table.game.library).toBe(40 - 2 - 2 - 2);
  table.play('cast card:Mind Rot target:horde');
  table.settle();
  expect(table.game.library).toBe(34 - 4);
});

testWithData('Guttersnipe is set off by a named instant and by the button, and not by a creature', async () => {
  const table = await withCards(['Guttersnipe', 'Opt', 'Grizzly Bears']);
  expect(table.game.library).toBe(38);
  table.press('game ours event:cast watched:true');
  expect(table.game.library).toBe(36);
});

testWithData('lands and creatures that enter have a button each', async () => {
  const table = await withCards(['Impact Tremors', 'Grazing Gladehart']);
  expect(table.game.library).toBe(39);
  table.press('game ours event:land watched:true');
  expect([table.game.life[0], table.game.library]).toEqual([42, 39]);
  table.press('game ours event:entered watched:true');
  expect([table.game.life[0], table.game.library]).toEqual([42, 38]);
});

testWithData('an artifact that enters is asked about, and is no creature for Soul Warden', async () => {
  const table = await withCards(['Reckless Fireweaver', 'Soul Warden']);
  table.press('game ours event:entered watched:true');
  table.play('next answer:yes', 'next answer:no');
  expect([table.game.life[0], table.game.library]).toEqual([40, 39]);
});

testWithData('extort asks for its mana, and drains', async () => {
  const table = await withCards(['Blind Obedience'], ZOMBIES, ['Opt']);
  table.play('cast card:Opt', 'next answer:yes');
  expect([table.game.life[0], table.game.library]).toEqual([41, 39]);
  table.play('cast card:Opt', 'next answer:no');
  expect(table.game.life[0]).toBe(41);
});

testWithData.each([
  ['Sword of Light and Shadow', '', 43, 40],
  ['Spirit Link', 'x:4', 44, 40],
  ['Hermetic Study', 'target:horde', 40, 39],
  ['Faith of the Devoted', '', 42, 38],
  ['Borborygmos Enraged', 'target:horde', 40, 37],
])('%s has a button', async (card, options, life, library) => {
  const table = await withCards([card], {});
  table.play(`game use card:${card} ${options}`);
  if (table.game.waiting === 'question') table.play('next answer:yes');
  expect([table.game.life[0], table.game.library]).toEqual([life, library]);
});

testWithData('a sacrifice to Goblin Bombardment is a death for Blood Artist', async () => {
  const table = await withCards(['Goblin Bombardment', 'Blood Artist']);
  table.play('game use card:Goblin Bombardment target:horde');
  table.settle();
  expect([table.game.life[0], table.game.library]).toEqual([41, 38]);
});

testWithData('X and life in a cost are paid', async () => {
  const table = await withCards(['Silklash Spider', 'Greed'], { battlefield: ['Serra Angel', 'Zombie'] });
  table.play('game use card:Silklash Spider x:4', 'game use card:Greed');
  expect([table.count('Serra Angel'), table.count('Zombie'), table.game.life[0]]).toEqual([0, 1, 38]);
});

testWithData('cycling Decree of Pain shrinks the board, and is no cast', async () => {
  const table = await withCards(['Firebrand Archer'], { battlefield: ['Zombie', 'Hill Giant'] }, ['Decree of Pain']);
  table.play('cast card:Decree of Pain mode:cycling');
  table.settle();
  expect([table.count('Zombie'), table.sizes('Hill Giant'), table.game.library]).toEqual([0, ['1/1'], 40]);
});

testWithData('counters that a watcher adds are there for the ability that reads them', async () => {
  const table = await withCards(['Shrine of Burning Rage'], {});
  table.play('game ours event:cast what:red count:3', 'game use card:Shrine target:horde');
  expect(table.game.library).toBe(37);
});
