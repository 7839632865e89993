import { describe, expect, test } from 'vitest';
import { table, testWithData } from './table.js';

describe('a triggered ability serves whoever controls it', () => {
  function afterADeath(t: ReturnType<typeof table>) {
    t.play('remove Goblin');
    t.settle();
    return { life: t.game.life, library: t.game.library };
  }

  testWithData('the Horde', () => {
    const t = table({ battlefield: ['Blood Artist', [2, 'Goblin']] });
    expect(afterADeath(t)).toEqual({ life: [39], library: 40 });
  });

  testWithData('a player who has stolen it, until the Horde has it back', () => {
    const t = table({ battlefield: ['Blood Artist', [2, 'Goblin']] });
    t.play('creature Blood Artist do:steal');
    expect(afterADeath(t)).toEqual({ life: [41], library: 39 });
    t.play('creature Blood Artist do:return');
    expect(afterADeath(t)).toEqual({ life: [40], library: 39 });
  });

  testWithData('the Horde, from the command zone', () => {
    const t = table({ battlefield: [[2, 'Goblin']], command: ['Blood Artist'] });
    expect(afterADeath(t)).toEqual({ life: [39], library: 40 });
  });
});

describe('a static ability serves whoever controls it', () => {
  const ELESH = 'Elesh Norn, Grand Cenobite';

  testWithData('the Horde, so a creature that is stolen from it shrinks', () => {
    const t = table({ battlefield: [ELESH, 'Craw Wurm', 'Grizzly Bears'] });
    expect([ELESH, 'Craw Wurm'].flatMap(t.sizes)).toEqual(['4/7', '8/6']);
    t.play('creature Grizzly Bears do:steal');
    expect(t.game.graveyard).toBe(1);
  });

  testWithData('a player who has stolen it, until the Horde has it back', () => {
    const t = table({ battlefield: [ELESH, 'Craw Wurm', 'Grizzly Bears'] });
    t.play('creature Elesh Norn do:steal');
    expect(t.sizes('Craw Wurm')).toEqual(['4/2']);
    expect(t.count('Grizzly Bears')).toBe(0);
    t.play('creature Elesh Norn do:return');
    expect(t.sizes('Craw Wurm')).toEqual(['8/6']);
  });

  testWithData('the Horde, from the command zone', () => {
    const t = table({ battlefield: ['Craw Wurm', 'Grizzly Bears'], command: [ELESH] });
    expect(t.sizes('Craw Wurm')).toEqual(['8/6']);
    t.play('creature Grizzly Bears do:steal');
    expect(t.game.graveyard).toBe(1);
  });
});

describe('a replacement serves whoever controls it', () => {
  testWithData('the Horde, from the command zone', () => {
    const t = table({ command: ['Parallel Lives'], top: ['Hordeling Outburst'] });
    t.hordeTurn();
    expect(t.count('Goblin')).toBe(6);
  });

  testWithData("a player who has stolen it, so the Horde's tokens are not doubled", () => {
    const t = table({ battlefield: ['Parallel Lives'], top: ['Hordeling Outburst'] });
    t.play('creature Parallel Lives do:steal');
    t.hordeTurn();
    expect(t.count('Goblin')).toBe(3);
  });
});

test('a stolen creature with undying returns to its owner (CR 702.93a)', () => {
  const t = table({ battlefield: ['Strangleroot Geist'] });
  t.play('creature Strangleroot Geist do:steal', 'remove Strangleroot Geist how:sacrifice');
  expect(t.sizes('Strangleroot Geist')).toEqual(['3/2']);
});

testWithData('a stolen creature with persist returns to its owner, who then has its trigger (CR 702.79a)', () => {
  const t = table({ start: 'house:horde-life', battlefield: ['Kitchen Finks'] });
  t.play('creature Kitchen Finks do:steal', 'remove Kitchen Finks');
  expect(t.sizes('Kitchen Finks')).toEqual(['2/1']);
  expect(t.game.life).toEqual([40]);
});

testWithData("a stolen creature's death trigger is its last controller's, and its card its owner's (CR 603.3a)", () => {
  const t = table({ battlefield: ['Doomed Traveler'] });
  t.play('creature Doomed Traveler do:steal', 'remove Doomed Traveler');
  t.settle();
  expect(t.game).toMatchObject({ battlefield: [], graveyard: 1 });
});

testWithData('the Horde\'s "creature you control" is not one that was stolen from it', () => {
  const t = table({ battlefield: ['Zulaport Cutthroat', 'Blood Artist', 'Craw Wurm'] });
  t.play('creature Craw Wurm do:steal', 'remove Craw Wurm');
  t.settle();
  expect(t.game.life).toEqual([40 - 1]);
});

testWithData('the Horde orders the replacements of its own counters for the most (CR 616.1)', () => {
  const t = table({ battlefield: ['Branching Evolution'], command: ['Hardened Scales'], top: ['Arcbound Worker'] });
  t.hordeTurn();
  expect(t.sizes('Arcbound Worker')).toEqual(['4/4']);
});
