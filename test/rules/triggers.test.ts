import { describe, expect, test } from 'vitest';
import { table, testWithData } from './table.js';

testWithData('"it" in a trigger is the creature that set it off, not the source', () => {
  const t = table({ battlefield: ['Aether Flash'], top: [[3, 'Goblin'], 'Craw Wurm'] });
  t.hordeTurn();
  expect(t.count('Goblin')).toBe(0);
  expect(t.count('Craw Wurm')).toBe(1);
  expect(t.count('Aether Flash')).toBe(1);
});

testWithData("a trigger on any creature's blocking sees each blocker that is reported", () => {
  const t = table({ battlefield: ['Carnage Gladiator', [3, 'Goblin']] });
  t.hordeTurn();
  t.play('block Goblin count:3', 'take');
  expect(t.game.life).toEqual([40 - 3 - 4]);
});

testWithData("X counts towards a spell's mana value on the stack (CR 202.3e)", () => {
  const t = table({ battlefield: ['Helga, Skittish Seer'], top: ['Ivy Elemental'] });
  t.hordeTurn();
  expect(t.stacks('Ivy Elemental')[0]?.power).toBeGreaterThanOrEqual(3);
  expect(t.sizes('Helga, Skittish Seer')).toEqual(['2/4']);
});

test('stopping the triggers of entering creatures leaves those of an entering enchantment', () => {
  const t = table({ top: ['Goblin Instigator', "Liliana's Mastery"] });
  t.play('effect do:no-triggers value:enters');
  t.hordeTurn();
  expect(t.count('Goblin')).toBe(0);
  t.play('take');
  t.hordeTurn();
  expect(t.count('Zombie')).toBe(2);
});

describe('life that the Horde gains', () => {
  testWithData('is one gain for each source with lifelink (CR 702.15e)', () => {
    const t = table({
      start: 'house:horde-life',
      battlefield: ["Ajani's Pridemate", [2, 'Child of Night'], 'Vampire Nighthawk'],
    });
    t.hordeTurn();
    t.play('take');
    expect(t.sizes("Ajani's Pridemate")).toEqual(['5/5']);
  });

  testWithData('sets off triggers under classic, though it changes no total', () => {
    const t = table({ battlefield: ["Ajani's Pridemate", 'Soul Warden'], top: ['Memnite'] });
    t.hordeTurn();
    expect(t.sizes("Ajani's Pridemate")).toEqual(['3/3']);
    expect(t.game.library).toBe(40);
  });

  testWithData('has its amount under classic, for a trigger that uses it', () => {
    const t = table({ battlefield: ['Sanguine Bond', 'Child of Night'] });
    t.hordeTurn();
    t.play('take');
    expect(t.game.life).toEqual([40 - 2 - 2]);
  });

  testWithData('is never gained in the Wilds', () => {
    const t = table({ start: 'rules:wilds', battlefield: ["Ajani's Pridemate", 'Soul Warden'], top: ['Memnite'] });
    t.hordeTurn();
    expect(t.count('Memnite')).toBe(1);
    expect(t.sizes("Ajani's Pridemate")).toEqual(['2/2']);
  });
});

describe('life that the Horde gains by one source', () => {
  testWithData('is two gains for double strike (CR 702.15e)', () => {
    const t = table({ battlefield: ["Ajani's Pridemate", 'Drogskol Reaver'] });
    t.hordeTurn();
    t.play('take');
    t.settle();
    expect(t.sizes("Ajani's Pridemate")).toEqual(['4/4']);
  });

  testWithData('is one gain each time that its ability resolves (CR 119.9)', () => {
    const t = table({ battlefield: ["Ajani's Pridemate", 'Soul Warden'], top: ['Hordeling Outburst'] });
    t.hordeTurn();
    expect(t.sizes("Ajani's Pridemate")).toEqual(['5/5']);
  });
});

testWithData("a card that only watches the Horde's life gain is idle in the Wilds, and nowhere else", () => {
  function shownIn(rules: string) {
    const t = table({ start: `rules:${rules}`, battlefield: ['Sanguine Bond'] });
    t.play('card Sanguine Bond');
    return t.panel;
  }

  expect(shownIn('wilds')).toContain('Never used in wilds');
  expect(shownIn('classic')).not.toContain('Never used');
});

testWithData('"that creature" is each one that entered, and no other', () => {
  const t = table({ battlefield: ['Primal Forcemage', 'Craw Wurm'], top: ['Hordeling Outburst'] });
  t.hordeTurn();
  expect(['Primal Forcemage', 'Craw Wurm', 'Goblin'].flatMap(t.sizes)).toEqual(['2/2', '6/4', '4/4']);
});

testWithData("a trigger on blocking counts each of an attacker's blockers (CR 509.3a)", () => {
  const t = table({ battlefield: ['Heat of Battle', 'Craw Wurm'] });
  t.hordeTurn();
  t.play('block Craw Wurm blockers:3', 'take');
  expect(t.game.life).toEqual([40 - 3]);
});

test('X is 0 in the mana value of a permanent (CR 202.3e)', () => {
  const t = table({ top: ['Ivy Elemental'] });
  t.hordeTurn();
  expect(t.count('Ivy Elemental')).toBe(1);
  t.play('wipe destroy only:mv<=1');
  expect(t.count('Ivy Elemental')).toBe(0);
});

test("stopping the triggers of entering creatures stops an enchantment's that watches them", () => {
  const t = table({ battlefield: ['Impact Tremors'], top: ['Hordeling Outburst'] });
  t.play('effect do:no-triggers value:enters');
  t.hordeTurn();
  expect([t.count('Goblin'), t.game.life]).toEqual([3, [40]]);
});

testWithData('stopping the triggers of dying creatures leaves those of an artifact', () => {
  const t = table({ battlefield: ['Servo Schematic', 'Doomed Traveler'] });
  t.play('effect do:no-triggers value:dies', 'wipe destroy what:nonland');
  expect(['Servo', 'Spirit'].map(t.count)).toEqual([1, 0]);
});

test.each([[['Krenko, Tin Street Kingpin', 'Goblin Wardriver']], [['Goblin Wardriver', 'Krenko, Tin Street Kingpin']]])(
  'tokens that are counted by power wait for battle cry (X-q): %j',
  (battlefield) => {
    const t = table({ battlefield });
    t.hordeTurn();
    // Krenko's 1, its counter, and battle cry.
    expect(t.count('Goblin')).toBe(3);
  },
);
