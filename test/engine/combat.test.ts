import { describe, expect, test } from 'vitest';
import { create, whenThis } from '../../src/cards/dsl/abilities.js';
import { zombie } from '../../src/cards/library/tokens.js';
import { cardNamed, scenario, type Board } from '../support/scenario.js';

const attack = (battlefield: string[], board: Board = {}) => scenario('classic', { battlefield, ...board }).next();

describe('keywords', () => {
  test('a defender stays home, and a vigilant attacker stays untapped', () => {
    const game = attack(['Wall 3/3 defender', 'Knight 2/2 vigilance', 'Zombie']);
    expect(game.attack).toBe(4);
    game.take();
    expect(['Wall', 'Knight', 'Zombie'].map((name) => game.stack(name).card.tapped)).toEqual([
      undefined,
      undefined,
      true,
    ]);
  });

  test('double strike counts twice unblocked, and not at all blocked', () => {
    const game = attack(['2 Duelist 3/3 double strike']);
    expect(game.attack).toBe(12);
    expect(game.block('Duelist').take().life).toBe(14);
  });

  test.each([
    ['trample', { absorbed: 4 }, 2],
    ['trample', { absorbed: 9 }, 0],
    ['trample', { absorbed: 4, killed: 1 }, 2],
    ['trample', { absorbed: 4, killed: 1, firstStrike: true }, 0],
    ['trample first strike', { absorbed: 4, killed: 1, firstStrike: true }, 2],
    ['trample double strike', { absorbed: 4 }, 8],
    ['trample double strike', { absorbed: 8 }, 4],
    ['trample double strike', { absorbed: 4, killed: 1, firstStrike: true }, 2],
    ['trample deathtouch', {}, 5],
    ['trample deathtouch', { absorbed: 4 }, 5],
    ['trample deathtouch', { absorbed: 4, blockers: 2 }, 4],
    ['trample deathtouch menace', {}, 4],
  ])('a 6/6 with %s, blocked by %o, deals %i', (keywords, block, damage) => {
    const game = attack([`Wurm 6/6 ${keywords}`]).block('Wurm', block);
    expect(game.attack).toBe(damage);
    expect(game.take().life).toBe(20 - damage);
  });

  test('blocking a trampler asks the toughness', () => {
    const game = attack(['Wurm 6/6 trample']).block('Wurm');
    expect(game.question?.text).toMatch(/toughness/);
    expect(game.answer(5).attack).toBe(1);
  });

  test('a lord killed by first strike no longer boosts the rest, and one killed at normal speed does', () => {
    const early = attack(['Death Baron', '2 Zombie']).block('Death Baron', { killed: 1, firstStrike: true });
    expect([early.attack, early.take().life]).toEqual([4, 16]);
    const late = attack(['Death Baron', '2 Zombie']).block('Death Baron', { killed: 1 });
    expect([late.attack, late.take().life]).toEqual([6, 14]);
  });

  test('infect gives poison instead of taking life, and a team of two falls at fifteen', () => {
    const game = attack(['Carrier 7/7 infect', 'Zombie'], { players: 2 }).take();
    expect([game.life, game.state.poison]).toEqual([38, [7]]);
    expect(game.next().take().result).toBeUndefined();
    expect(game.do({ type: 'player', verb: 'poison' }).result).toBe('lost');
  });

  test('an indestructible attacker survives being reported killed', () => {
    expect(attack(['Golem 2/2 indestructible']).block('Golem', { killed: 1 }).take().battlefield).toEqual([
      'Golem 2/2',
    ]);
  });

  test('lifelink gains for damage to blockers too, and nothing through a fog', () => {
    const board = { house: ['horde-life'] };
    expect(attack(['2 Leech 3/3 lifelink'], board).block('Leech').take().counters.life).toBe(26);
    expect(attack(['2 Leech 3/3 lifelink'], board).take({ fog: true }).counters.life).toBe(20);
  });
});

describe('blocks and Take', () => {
  test('nothing dies until Take, and blocks add up', () => {
    const game = attack(['5 Zombie']).block('Zombie', { count: 2, killed: 1 }).block('zombies', { killed: 1 });
    expect([game.battlefield, game.attack]).toEqual([['5 Zombie 2/2'], 4]);
    expect([game.take().battlefield, game.life]).toEqual([['3 Zombie 2/2'], 16]);
  });

  test('Clear starts the blocks again', () => {
    const game = attack(['2 Zombie']).block('Zombie', { killed: 2 }).do({ type: 'clear-blocks' });
    expect([game.take().life, game.battlefield]).toEqual([16, ['2 Zombie 2/2']]);
  });

  test('removal in combat takes an unblocked attacker first', () => {
    expect(attack(['2 Zombie']).block('Zombie').remove('Zombie').waiting).toBe('blocks');
    expect(attack(['3 Zombie']).block('Zombie').remove('Zombie').attack).toBe(2);
  });

  test('combat ends by itself when the last attacker is removed', () => {
    expect(attack(['Zombie']).remove('Zombie').waiting).toBe('turn');
  });

  test("the players' lifelink comes with the damage, so it can save them", () => {
    const game = attack(['3 Zombie'], { life: 4 }).block('Zombie').take({ lifelink: 3 });
    expect([game.life, game.result]).toEqual([3, undefined]);
  });

  test('an amount overrides the sum, and blocked creatures still die', () => {
    const game = attack(['3 Zombie']).block('Zombie', { killed: 1 }).take({ amount: 1 });
    expect([game.life, game.battlefield]).toEqual([19, ['2 Zombie 2/2']]);
  });

  test.each([
    [{ type: 'block', attacker: 'Zombie', count: 4 }, '3 Zombie attacking'],
    [{ type: 'block', attacker: 'Zombie', count: 1, killed: 2 }, '2 cannot die'],
    [{ type: 'block', attacker: 'Dragon' }, 'Choose from: Zombie'],
    [{ type: 'next' }, '/horde take'],
    [{ type: 'take', amount: -1 }, 'whole number'],
  ] as const)('%o is refused', (move, message) => {
    expect(() => attack(['3 Zombie']).do(move)).toThrow(message);
  });

  test('outside combat, Take and Block are refused', () => {
    expect(() => scenario('classic').take()).toThrow('Nothing is attacking');
    expect(() => scenario('classic', { battlefield: ['Zombie'] }).block('Zombie')).toThrow('Nothing is attacking');
  });
});

test('becoming blocked triggers under a fog too', () => {
  const brood = { ...cardNamed('Brood 2/2'), abilities: [whenThis('blocked', create(1, zombie))] };
  const game = scenario('classic', { battlefield: [brood] })
    .next()
    .block('Brood')
    .take({ fog: true });
  expect(game.battlefield).toEqual(['Brood 2/2', 'Zombie 2/2']);
  expect(game.life).toBe(20);
});
