import { describe, expect, test } from 'vitest';
import { freshGame, scenario, type Scenario } from '../support/scenario.js';

/** How many spells it casts on each of so many turns. */
function castsOver(table: Scenario, turns: number) {
  return Array.from({ length: turns }, () => {
    const { length } = table.hordeTurn().cast;
    if (table.waiting === 'blocks') table.take();
    return length;
  });
}

describe('more-waves', () => {
  test.each(['classic', 'solo'])('in %s reveals down to another nontoken card', (rules) => {
    const library = ['Zombie', 'Bad Moon', '2 Zombie', 'Death Baron', 'Zombie', '9 Filler'];
    const table = scenario(rules, { house: ['more-waves'], library });
    expect(table.counters.waves).toBe(2);
    expect(table.hordeTurn().cast).toEqual(['Zombie', 'Bad Moon', 'Zombie', 'Zombie', 'Death Baron']);
  });

  test.each(['goblins', 'ffa', 'lich', 'wilds'])('in %s is one more card', (rules) => {
    const casts = (house: string[]) => scenario(rules, { house, library: ['99 Filler'] }).hordeTurn().cast.length;
    expect(casts(['more-waves'])).toBe(casts([]) + 1);
    expect(casts(['more-waves', 'extra-waves=3'])).toBe(casts([]) + 3);
  });

  test('stops with the library', () => {
    const table = scenario('classic', { house: ['more-waves', 'extra-waves=1000'], library: ['2 Filler', 'Zombie'] });
    expect(table.hordeTurn().cast).toEqual(['Filler', 'Filler', 'Zombie']);
  });

  test('a counterspell on the first wave leaves the second as it was', () => {
    const table = scenario('classic', {
      house: ['more-waves'],
      library: ['Bad Moon', 'Zombie', 'Death Baron', '9 Filler'],
    });
    table.hordeTurn().counter({ spell: 'Bad Moon' });
    expect([table.battlefield, table.library.length]).toEqual([['Zombie 3/3', 'Death Baron 2/2'], 9]);
  });
});

describe('pace', () => {
  const under = (rules: string, ...house: string[]) =>
    scenario(rules, { house: ['pace', ...house], library: ['400 Filler'] });
  const sum = (casts: number[]) => casts.reduce((all, count) => all + count, 0);

  test('spreads a fraction of a wave over the turns, and opens with a wave', () => {
    expect(castsOver(under('classic'), 4)).toEqual([2, 1, 2, 1]);
    const slow = under('classic', 'pace=50');
    expect(castsOver(slow, 4)).toEqual([1, 0, 1, 0]);
  });

  test('scales the waves that other rules add too', () => {
    expect(castsOver(under('classic', 'pace=50', 'more-waves', 'extra-waves=3'), 3)).toEqual([2, 2, 2]);
  });

  test.each(['goblins', 'lich', 'wilds'])('in %s scales the cards', (rules) => {
    const usual = sum(castsOver(under(rules, 'pace=100'), 2));
    expect([50, 200].map((pace) => sum(castsOver(under(rules, `pace=${pace}`), 2)))).toEqual([usual / 2, usual * 2]);
  });
});

describe('rising', () => {
  const start = (...house: string[]) =>
    freshGame('classic', { deck: ['90 Filler'], players: 3, setupTurns: 1, house: ['rising', ...house] });

  test('adds a wave at two thirds of the library, and another at one third', () => {
    expect(castsOver(start().damage(29), 2)).toEqual([1, 2]);
    const table = start().damage(30);
    expect([table.notes, table.counters.waves]).toEqual([expect.stringContaining('1 more wave a turn'), 2]);
    expect(castsOver(table.damage(27), 3)).toEqual([2, 2, 3]);
  });

  test('one hit may pass both marks, and it adds to more-waves', () => {
    const table = start('more-waves').damage(70);
    expect(table.notes).toContain('2 more waves a turn');
    expect(castsOver(table, 1)).toEqual([4]);
  });

  test('a correction of the library takes a wave away again', () => {
    const table = start()
      .damage(40)
      .do({ type: 'fix-set', name: 'library', change: { op: '=', amount: 80 } });
    expect(castsOver(table, 1)).toEqual([1]);
  });

  test('stays risen when the Relic refills the library', () => {
    const table = freshGame('wilds', { deck: ['30 Filler'], setupTurns: 1, house: ['rising'] });
    table.damage(31, { sources: 1 }).answer('no');
    expect([table.library.length, table.counters.extraCards]).toEqual([28, 2]);
  });
});
