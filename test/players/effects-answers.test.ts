import { describe, expect } from 'vitest';
import { table, tableWith, testWithData } from '../rules/table.js';

/** The Horde has just cast Death Baron, and attacks with it and two Zombies. */
async function facingBaron(...cards: string[]) {
  const game = await tableWith(cards, { battlefield: [[2, 'Zombie']], top: ['Death Baron'] });
  game.hordeTurn();
  return game;
}

describe('counterspells', () => {
  testWithData.each([
    ['Counterspell', { graveyard: 1, exile: 0, hand: 0 }],
    ['Dissipate', { graveyard: 0, exile: 1, hand: 0 }],
    ['Remand', { graveyard: 0, exile: 0, hand: 1 }],
  ])('%s sends the spell where it says', async (card, zones) => {
    const game = await facingBaron(card);
    game.play(`cast card:${card}`);
    expect(game.count('Death Baron')).toBe(0);
    expect(game.game).toMatchObject(zones);
  });

  testWithData('Negate cannot take a creature spell', async () => {
    const game = await facingBaron('Negate');
    expect(() => game.play('cast card:Negate')).toThrow(/Negate/);
    expect(game.count('Death Baron')).toBe(1);
  });

  testWithData('Undermine costs the Horde 3 as well', async () => {
    const game = await facingBaron('Undermine');
    const { library } = game.game;
    game.play('cast card:Undermine');
    expect([game.count('Death Baron'), library - game.game.library]).toEqual([0, 3]);
  });

  testWithData('one that asks what the spell targets counters only on a yes', async () => {
    const game = await facingBaron('Turn Aside');
    game.play('cast card:Turn Aside', 'next answer:no');
    expect(game.count('Death Baron')).toBe(1);
  });

  testWithData('the Horde has nothing to aim one at', () => {
    const game = table({ top: ['Absorb'] });
    game.hordeTurn();
    expect(game.log).toMatch(/Absorb.*target/);
    expect(game.log).not.toMatch(/gains 3/);
  });
});

describe('rules that last a turn', () => {
  testWithData('Fog prevents one attack and not the next', async () => {
    const game = await facingBaron('Fog');
    game.play('cast card:Fog', 'take');
    expect(game.game.life).toEqual([40]);
    game.hordeTurn();
    game.play('take');
    expect(game.game.life).toEqual([32]);
  });

  testWithData("Warning prevents one creature's damage", async () => {
    const game = await facingBaron('Warning');
    game.play('cast card:Warning target:Death Baron', 'take');
    expect(game.game.life).toEqual([34]);
  });
});

describe('what each player does', () => {
  testWithData('Windfall has the Horde draw as many as the most that anyone discarded', async () => {
    const game = await tableWith(['Windfall']);
    game.play('cast card:Windfall', 'next answer:5');
    expect(game.game).toMatchObject({ hand: 5, library: 35 });
  });

  testWithData('the Horde loses life to Torment of Hailfire once it has nothing to give', async () => {
    const game = await tableWith(['Torment of Hailfire'], { battlefield: ['Zombie'] });
    game.play('cast card:Torment of Hailfire x:3');
    expect(game.game).toMatchObject({ battlefield: [], library: 34 });
  });

  testWithData('each counts their own creatures for Stronghold Discipline', async () => {
    const game = await tableWith(['Stronghold Discipline'], { battlefield: [[3, 'Zombie']] });
    game.play('cast card:Stronghold Discipline', 'next answer:1', 'next answer:4');
    expect(game.game).toMatchObject({ life: [35], library: 37 });
  });

  testWithData("proliferating adds to the Horde's harmful counters alone", async () => {
    const game = await tableWith(['Contagion Clasp', 'Steady Progress'], { battlefield: ['Zombie Giant'] });
    game.play('cast card:Contagion Clasp target:Zombie Giant', 'cast card:Steady Progress');
    expect(game.sizes('Zombie Giant')).toEqual(['3/3']);
  });
});

describe('as the Horde casts them', () => {
  function hordeCasts(card: string) {
    const game = table({ battlefield: ['Zombie'], top: [card] });
    game.hordeTurn();
    return game;
  }

  testWithData('the token of Beast Within is for the players', () => {
    const game = hordeCasts('Beast Within');
    expect([game.count('Zombie'), game.count('Beast')]).toEqual([1, 0]);
    expect(game.log).toMatch(/makes a green Beast 3\/3/);
  });

  testWithData('the search of Path to Exile is for the players', () => {
    const game = hordeCasts('Path to Exile');
    expect(game.log).toMatch(/you may fetch a basic land/);
    expect(game.game.library).toBe(40);
  });

  testWithData('divided damage all goes to one target', () => {
    const game = hordeCasts('Pyrokinesis');
    expect(game.log).toMatch(/a creature of yours takes 4 damage/);
  });
});
