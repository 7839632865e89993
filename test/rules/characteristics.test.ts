import { describe, expect, test } from 'vitest';
import { table, testWithData } from './table.js';

testWithData('an artifact type is no creature type that two creatures could share (CR 205.3)', () => {
  const t = table({ battlefield: ['Coat of Arms', 'Syr Ginger, the Meal Ender', [3, 'Gingerbrute']] });
  expect(t.sizes('Gingerbrute')).toEqual(['3/3']);
  expect(t.sizes('Syr Ginger, the Meal Ender')).toEqual(['3/1']);
});

testWithData('an ability that defines a size works in the graveyard too (CR 604.3)', () => {
  const t = table({ battlefield: ['Reveillark'], graveyard: ['Splinterfright', [3, 'Craw Wurm'], 'Memnite'] });
  t.play('remove Reveillark how:exile');
  t.settle();
  expect(t.count('Memnite')).toBe(1);
  expect(t.count('Splinterfright')).toBe(0);
});

testWithData('a God that will not be a creature escapes what taps entering creatures (CR 614.12)', () => {
  const t = table({ top: ['Goblin', 'Nylea, Keen-Eyed'] });
  t.play('effect do:enter-tapped');
  t.hordeTurn();
  expect(t.stacks('Goblin')).toMatchObject([{ tapped: true }]);
  expect(t.stacks('Nylea, Keen-Eyed')).toMatchObject([{ tapped: false, power: null }]);
});

testWithData('a changeling keeps its types when it loses its abilities, which is a later layer (CR 613.1)', () => {
  const t = table({ battlefield: ['Undead Warchief', 'Changeling Outcast'] });
  t.play('creature Changeling Outcast do:blank');
  expect(t.sizes('Changeling Outcast')).toEqual(['3/2']);
});

testWithData('a card with devoid has no colour, whatever its cost (CR 702.114a)', () => {
  const t = table({ battlefield: [[2, 'Bad Moon'], 'Walking Corpse', "Kozilek's Shrieker"] });
  expect(t.sizes('Walking Corpse')).toEqual(['4/4']);
  expect(t.sizes("Kozilek's Shrieker")).toEqual(['3/2']);
});

testWithData('a changeling has every creature type, and no artifact type (CR 702.73a)', () => {
  const t = table({ battlefield: ['Coat of Arms', 'Woodland Changeling', 'Gingerbrute', 'Craw Wurm'] });
  expect(['Woodland Changeling', 'Gingerbrute', 'Craw Wurm'].flatMap(t.sizes)).toEqual(['4/4', '2/2', '7/5']);
  t.play('wipe destroy only:Food');
  expect(['Woodland Changeling', 'Gingerbrute'].map(t.count)).toEqual([1, 0]);
});

testWithData('a changeling is a Zombie card in the graveyard, and a Human once it is back (CR 604.3)', () => {
  const t = table({ battlefield: ['Vengeful Dead'], graveyard: ['Woodland Changeling'], top: ['Zombie Apocalypse'] });
  t.hordeTurn();
  expect(t.count('Woodland Changeling')).toBe(0);
  expect(t.game.life).toEqual([40 - 2]);
});

describe("a God's own cost adds nothing to devotion until it has entered (CR 614.12)", () => {
  function entering(battlefield: string[]) {
    const t = table({ battlefield, top: ['Nylea, Keen-Eyed'] });
    // Attacking would tap it too.
    t.play('effect do:enter-tapped', 'effect do:attack-only value:flying');
    t.hordeTurn();
    return t.stacks('Nylea, Keen-Eyed');
  }

  testWithData('so at four it enters untapped, and is then a creature', () => {
    expect(entering(['Leatherback Baloth', 'Grizzly Bears'])).toMatchObject([{ tapped: false, power: 5 }]);
  });

  testWithData('and at five it enters tapped', () => {
    expect(entering(['Leatherback Baloth', 'Craw Wurm'])).toMatchObject([{ tapped: true, power: 5 }]);
  });
});

testWithData('a card with devoid stays colourless when it loses its abilities (CR 613.1)', () => {
  const t = table({ battlefield: ['Bad Moon', "Kozilek's Shrieker"] });
  t.play("creature Kozilek's Shrieker do:blank");
  expect(t.sizes("Kozilek's Shrieker")).toEqual(['3/2']);
});

test('a base size is set before counters and boosts apply, whichever came first (CR 613.4)', () => {
  const t = table({ battlefield: ['Bad Moon', 'Walking Corpse'] });
  t.play('creature Walking Corpse do:counters value:+2', 'creature Walking Corpse do:pump value:+3/+0');
  t.play('creature Walking Corpse do:set value:0/1');
  expect(t.sizes('Walking Corpse')).toEqual(['6/4']);
});

test('a creature whose ability defines its size is a 0/0 without it (CR 613.1f)', () => {
  const t = table({ battlefield: ['Soulless One', [3, 'Zombie']] });
  t.play('creature Soulless One do:blank');
  expect(t.count('Soulless One')).toBe(0);
});

test('losing all abilities takes those granted earlier, and leaves those granted later (CR 613.7)', () => {
  const t = table({ battlefield: ['Death Baron', 'Walking Corpse'] });
  t.play('creature Walking Corpse do:blank');
  expect(t.stacks('Walking Corpse')).toMatchObject([{ power: 3, keywords: [] }]);
  t.play('fix do:add card:Death Baron');
  expect(t.stacks('Walking Corpse')).toMatchObject([{ power: 4, keywords: ['deathtouch'] }]);
});
