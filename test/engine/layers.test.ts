import { expect, test } from 'vitest';
import { anthem } from '../../src/cards/dsl/abilities.js';
import { enchantment } from '../../src/cards/dsl/cards.js';
import { CREATURE, ours } from '../../src/cards/dsl/selectors.js';
import { explain } from '../../src/engine/index.js';
import { scenario } from '../support/scenario.js';

test('a lord that dies in a sweeper takes its followers with it', () => {
  const game = scenario('classic', { battlefield: ['Death Baron', '3 Zombie'] });
  game.wipe({ how: 'damage', amount: 2 });
  expect(game.battlefield).toEqual([]);
});

test('two copies of a lord boost each other but not themselves', () => {
  const game = scenario('classic', { battlefield: ['2 Death Baron', 'Zombie'] });
  expect(game.battlefield).toEqual(['2 Death Baron 3/3', 'Zombie 4/4']);
});

test('a boost to fliers sees flying that a newer card grants', () => {
  const winds = enchantment('Winds', '{1}', [
    anthem(ours({ is: 'keyword', keyword: 'flying' }), { power: 1, toughness: 1 }),
  ]);
  const wings = enchantment('Wings', '{1}', [anthem(ours(CREATURE), { grant: ['flying'] })]);
  expect(scenario('classic', { battlefield: [winds, wings, 'Zombie'] }).battlefield).toContain('Zombie 3/3');
});

test('a set size comes under counters, pumps and lords, whatever their order in time', () => {
  const game = scenario('classic', { battlefield: ['Bad Moon', 'Soulless One'] });
  game.do({ type: 'creature', target: 'Soulless One', verb: 'counters', value: '+2' });
  game.do({ type: 'creature', target: 'Soulless One', verb: 'pump', value: '+3/+0' });
  game.do({ type: 'creature', target: 'Soulless One', verb: 'set', value: '0/1' });
  expect(game.battlefield).toContain('Soulless One 6/4');
  expect(explain(game.game, game.stack('Soulless One').card).map(({ from }) => from)).toEqual([
    'set',
    'counters',
    'until end of turn',
    'Bad Moon',
  ]);
});

test('losing all abilities removes what an older lord granted, but not what a newer one does', () => {
  const game = scenario('classic', {
    battlefield: ['Death Baron', 'Walking Corpse'],
    library: ['Death Baron', 'Filler'],
  });
  game.do({ type: 'creature', target: 'Walking Corpse', verb: 'blank' });
  expect(game.stack('Walking Corpse').traits).toMatchObject({ power: 3, keywords: [] });
  game.hordeTurn();
  expect(game.stack('Walking Corpse').traits).toMatchObject({ power: 4, keywords: ['deathtouch'] });
});

test('a pump and damage wear off together at end of turn', () => {
  const game = scenario('classic', { battlefield: ['Zombie'] });
  game.do({ type: 'creature', target: 'Zombie', verb: 'pump', value: '+2/+2' }).damage(3, { target: 'Zombie' });
  expect(game.hordeTurn().battlefield).toEqual(['Zombie 2/2']);
  expect(game.attack).toBe(2);
});
