import { describe, expect, test } from 'vitest';
import { spell, whenever, create } from '../../src/cards/dsl/abilities.js';
import { artifact, creature, enchantment, sorcery } from '../../src/cards/dsl/cards.js';
import { CREATURE, ours, target, theirs } from '../../src/cards/dsl/selectors.js';
import { zombie } from '../../src/cards/library/tokens.js';
import { blockersOf, walkersOf } from '../../src/engine/index.js';
import type { Cost } from '../../src/model/ability.js';
import { PLUS_ONE } from '../../src/model/effect.js';
import { freshGame, scenario, type Board, type Listed } from '../support/scenario.js';

const classic = (board?: Board) => scenario('classic', board);
const seeds = (count: number) => Array.from({ length: count }, (_, index) => index + 1);

describe('setting up', () => {
  const deck = ['60 Zombie', '40 Filler'];

  test.each([
    [1, 20],
    [2, 40],
    [3, 60],
    [4, 80],
  ])('a team of %i shares %i life', (players, life) => {
    expect(freshGame('classic', { deck, players }).state.life).toEqual([life]);
  });

  test.each([0, 5])('a team of %i is refused', (players) => {
    expect(() => freshGame('classic', { deck, players })).toThrow('1 to 4 players');
  });

  test.each([
    [1, 50, 30],
    [2, 75, 45],
    [3, 100, 60],
    [4, 100, 60],
  ])('a team of %i faces %i cards, %i of them tokens, and the rest are nowhere', (players, size, tokens) => {
    const table = freshGame('classic', { deck, players, stacked: false });
    expect(table.library).toHaveLength(size);
    expect(table.library.filter((name) => name === 'Zombie')).toHaveLength(tokens);
    expect(Object.values(table.state.zones).flat()).toHaveLength(size);
  });

  test.each([
    [60, 50],
    [30, 30],
    [200, 100],
  ])('a list of %i is %i for one player', (listed, size) => {
    expect(freshGame('classic', { deck: [`${listed} Zombie`], stacked: false }).library).toHaveLength(size);
  });

  test('the cut is random', () => {
    const cut = (seed: number) => freshGame('classic', { deck: ['Bad Moon', '99 Filler'], stacked: false, seed });
    expect(new Set(seeds(20).map((seed) => cut(seed).library.includes('Bad Moon'))).size).toBe(2);
  });

  test('the library option overrides the size', () => {
    expect(freshGame('classic', { deck, stacked: false, library: 80 }).library).toHaveLength(80);
  });

  test('the team takes three turns, then the sides alternate', () => {
    const table = freshGame('classic', { deck: ['50 Filler'] });
    const sides = () => table.eventsOf('turn').map(({ side }) => side[0]);
    const order = [sides(), ...[1, 2, 3, 4].map(() => table.next() && sides())].flat();
    expect(order.join('')).toBe('ppphphp');
  });

  test('every number is a setting', () => {
    const house = ['life-per-player=30', 'setup-turns=1', 'least-library=70'];
    const table = freshGame('classic', { deck: ['100 Filler'], stacked: false, house });
    expect([table.life, table.library.length]).toEqual([30, 70]);
    expect(table.next().cast).toEqual(['Filler']);
  });
});

describe('the wave', () => {
  test('runs through the tokens and stops at the first other card, which is cast last', () => {
    const table = classic({ library: ['2 Zombie', 'Bad Moon', 'Zombie'] }).hordeTurn();
    expect(table.cast).toEqual(['Zombie', 'Zombie', 'Bad Moon']);
    expect(table.library).toEqual(['Zombie']);
  });

  test('is one card when that is no token', () => {
    expect(classic({ library: ['Bad Moon', 'Zombie'] }).hordeTurn().cast).toEqual(['Bad Moon']);
  });

  test('goes on past a token that is no creature', () => {
    const trinket = { ...artifact('Trinket', '', []), token: true };
    const table = classic({ library: [trinket, 'Zombie', 'Bad Moon', 'Zombie'] }).hordeTurn();
    expect(table.cast).toEqual(['Trinket', 'Zombie', 'Bad Moon']);
  });

  test('is cast even when the library ends in it, with no win in between', () => {
    const table = classic({ library: ['2 Zombie'] }).hordeTurn();
    expect([table.attack, table.result]).toEqual([4, undefined]);
  });

  test('loses only the token that is countered', () => {
    const table = classic({ library: ['2 Zombie', 'Death Baron', '5 Zombie'] })
      .hordeTurn()
      .counter({ spell: 'Zombie' });
    expect(table.battlefield).toEqual(['Zombie 3/3', 'Death Baron 2/2']);
    expect([table.graveyard, table.library.length]).toEqual([['Zombie'], 5]);
  });

  test('is a spell a card, for cast triggers', () => {
    const toll = enchantment('Toll', '{1}', [
      whenever('cast', ours(), { do: 'lose-life', who: 'each-opponent', amount: 1 }),
    ]);
    expect(classic({ battlefield: [toll], library: ['2 Zombie', 'Death Baron'] }).hordeTurn().life).toBe(17);
  });

  test('resolves each spell before the next is cast', () => {
    const table = classic({ players: 4, library: ['3 Zombie', 'Noxious Ghoul', '2 Zombie', 'Bad Moon'] });
    const shrinks = () => table.hordeTurn().instructions.reduce((sum, { times }) => sum + times, 0);
    expect(shrinks()).toBe(1);
    table.take();
    expect(shrinks()).toBe(2);
  });

  test('goes on after a card that the table cycles', () => {
    const table = classic({ library: ['Plague Wind', 'Zombie', 'Bad Moon', 'Filler'] }).next();
    table.do({ type: 'fix-skip' });
    expect(table.graveyard).toEqual(['Plague Wind']);
    expect(table.instructions).toEqual([]);
    expect(table.battlefield).toEqual(['Zombie 3/3', 'Bad Moon']);
  });
});

test('a token that the table skips brings no more cards', () => {
  const table = classic({ library: ['Zombie', 'Bad Moon', 'Filler'], hold: true })
    .next()
    .answer('continue');
  expect(table.do({ type: 'fix-skip' }).library).toEqual(['Filler']);
});

describe('combat', () => {
  test('everything attacks at once', () => {
    expect(classic({ library: ['2 Zombie', 'Bad Moon'] }).hordeTurn().attack).toBe(6);
  });

  test('the attack hits the team once', () => {
    expect(
      classic({ players: 4, battlefield: ['3 Zombie'] })
        .hordeTurn()
        .take().life,
    ).toBe(74);
  });

  test.each([4, 6])('the team loses when 6 damage meets %i life', (life) => {
    expect(
      classic({ life, battlefield: ['3 Zombie'] })
        .hordeTurn()
        .take().result,
    ).toBe('lost');
  });

  test('the Horde never blocks', () => {
    const table = classic({ battlefield: ['Zombie'] });
    expect(blockersOf(table.game)).toEqual([]);
    expect(table.damage(5).library).toHaveLength(45);
  });

  function againstWalkers(zombies: number, walkers: [loyalty: number, manaValue: number][], seed = 1) {
    const table = classic({ battlefield: [`${zombies} Zombie`], seed });
    for (const [index, [loyalty, manaValue]] of walkers.entries())
      table.do({ type: 'walker', name: `Walker ${index + 1}`, loyalty, manaValue });
    table.hordeTurn().take();
    return { life: table.life, left: walkersOf(table.game).map(({ name, loyalty }) => `${name}: ${loyalty}`) };
  }

  test('the planeswalker of highest mana value is hit first', () => {
    expect(
      againstWalkers(1, [
        [4, 3],
        [3, 5],
      ]),
    ).toEqual({ life: 20, left: ['Walker 1: 4', 'Walker 2: 1'] });
  });

  test("whole creatures go at each planeswalker in turn, and a creature's excess is lost", () => {
    expect(
      againstWalkers(5, [
        [3, 5],
        [4, 3],
      ]),
    ).toEqual({ life: 18, left: [] });
  });

  test('a tie between planeswalkers is random', () => {
    expect(
      new Set(
        seeds(20).map((seed) =>
          againstWalkers(
            1,
            [
              [2, 4],
              [2, 4],
            ],
            seed,
          ).left.join(),
        ),
      ).size,
    ).toBe(2);
  });
});

describe('damage and winning', () => {
  test('each damage mills a card, and none is cast', () => {
    const table = classic({ library: ['100 Zombie'] }).damage(5);
    expect([table.library.length, table.graveyard.length, table.cast]).toEqual([95, 5, []]);
  });

  test('damage past the library is lost', () => {
    expect(classic({ library: ['3 Zombie'] }).damage(10).library).toEqual([]);
  });

  test('mill spells work', () => {
    expect(classic().do({ type: 'zone', verb: 'mill', count: 10 }).library).toHaveLength(40);
  });

  test.each([
    ['a creature is left', 1, ['Zombie'], undefined],
    ['a card is left', 2, [], undefined],
    ['only an enchantment is left', 1, ['Bad Moon'], 'won'],
  ])('the result when %s', (_, cards, battlefield, result) => {
    expect(classic({ library: [`${cards} Filler`], battlefield }).damage(1).result).toBe(result);
  });

  test('cards in its hand do not stop the win', () => {
    expect(classic({ library: [], battlefield: ['5 Zombie'] }).wipe({ how: 'bounce' }).result).toBe('won');
  });

  test('with a card left in the library, the bounced come back', () => {
    const table = classic({ library: ['Filler'], battlefield: ['5 Zombie'] }).wipe({ how: 'bounce' });
    expect(table.hordeTurn().battlefield).toEqual(['5 Zombie 2/2']);
  });
});

describe('its hand', () => {
  test('bounced cards are recast after a full wave, in the order in which they arrived', () => {
    const table = classic({
      battlefield: ['Walking Corpse', 'Death Baron'],
      library: ['Zombie', 'Bad Moon', 'Filler'],
    });
    expect(table.remove('Death Baron', { how: 'bounce' }).hand).toEqual(['Death Baron']);
    table.remove('Walking Corpse', { how: 'bounce' });
    expect(table.hordeTurn().cast).toEqual(['Zombie', 'Bad Moon', 'Death Baron', 'Walking Corpse']);
  });

  test("the deck's tokens survive a bounce and made ones do not", () => {
    const table = classic({ library: ['Zombie', 'Moan of the Unhallowed', 'Filler'] }).hordeTurn();
    expect(table.wipe({ how: 'bounce' }).hand).toEqual(['Zombie']);
  });

  test('a card bounced in its upkeep waits for its next turn', () => {
    const table = classic({ battlefield: ['Death Baron'], hold: true }).next();
    expect(table.question?.text).toContain('upkeep');
    table.remove('Death Baron', { how: 'bounce' });
    expect(table.question).toBeDefined();
    table.do({ type: 'hold', on: false });
    expect([table.waiting, table.hand]).toEqual(['turn', ['Death Baron']]);
    expect(table.hordeTurn().cast).toEqual(['Filler', 'Death Baron']);
  });

  test('a forced draw is cast after the next wave', () => {
    const table = classic({ library: ['Death Baron', 'Bad Moon', 'Filler'] }).do({ type: 'zone', verb: 'draw' });
    expect(table.hand).toEqual(['Death Baron']);
    expect(table.hordeTurn().cast).toEqual(['Bad Moon', 'Death Baron']);
  });

  test('a discard is random, and an empty hand discards nothing', () => {
    const discard = (board: Board) => classic(board).do({ type: 'zone', verb: 'discard' }).graveyard.join();
    expect(new Set(seeds(20).map((seed) => discard({ seed, hand: ['Zombie', 'Bad Moon'] })))).toEqual(
      new Set(['Zombie', 'Bad Moon']),
    );
    expect(discard({})).toBe('');
  });
});

describe('its choices', () => {
  test('an edict takes one creature in ten at random', () => {
    const lost = seeds(600).filter(
      (seed) =>
        classic({ seed, battlefield: ['9 Zombie', 'Death Baron'] }).do({ type: 'edict' }).graveyard[0] ===
        'Death Baron',
    );
    // 60 are expected, and three standard deviations are 22.
    expect(Math.abs(lost.length - 60)).toBeLessThan(22);
  });

  const blessing = sorcery('Blessing', '{1}', [
    spell({ do: 'counters', what: target(ours(CREATURE)), counter: PLUS_ONE, count: 1 }),
  ]);

  test('help goes to its highest power, then highest mana value', () => {
    const battlefield = [
      creature('Square', '{4}', '', [4, 4]),
      creature('Costly', '{6}', '', [4, 2]),
      creature('Wall', '{9}', '', [3, 9]),
    ];
    expect(classic({ battlefield, library: [blessing] }).hordeTurn().battlefield).toEqual([
      'Square 4/4',
      'Costly 5/3',
      'Wall 3/9',
    ]);
  });

  test('power means current power', () => {
    const battlefield = ['Undead Warchief', 'Zombie', creature('Ogre', '{6}', 'Ogre', [3, 3])];
    expect(classic({ battlefield, library: [blessing] }).hordeTurn().battlefield).toContain('Zombie 5/4');
  });

  test('harm is aimed at your best', () => {
    const kill = sorcery('Kill', '{1}', [spell({ do: 'destroy', what: target(theirs(CREATURE)) })]);
    expect(classic({ library: [kill, 'Filler'] }).hordeTurn().instructions).toMatchObject([{ aim: 'best' }]);
  });

  test('a card with no legal target goes to the graveyard uncast', () => {
    const table = classic({ library: [blessing, 'Filler'] }).hordeTurn();
    expect([table.cast, table.graveyard]).toEqual([[], ['Blessing']]);
  });

  test('it activates nothing', () => {
    const table = classic({ battlefield: ['Lord of the Accursed', 'Boneknitter'] }).hordeTurn();
    expect(table.eventsOf('activated')).toEqual([]);
    expect(table.wipe({ how: 'destroy' }).battlefield).toEqual([]);
  });
});

describe('its mana', () => {
  test('pays for a soft counterspell', () => {
    const table = classic({ library: ['Death Baron'] })
      .hordeTurn()
      .counter({ unlessPays: 3 });
    expect(table.battlefield).toEqual(['Death Baron 2/2']);
  });

  test('pays an attack tax', () => {
    const table = classic({ battlefield: ['12 Zombie'] }).do({ type: 'effect', verb: 'attack-tax', value: '2' });
    expect(table.hordeTurn().attack).toBe(24);
  });

  test('pays a kicker, once', () => {
    const kicked = sorcery('Kicked', '{1}', [{ kind: 'kicker', mana: '{U}' }, spell(create({ of: 'kicks' }, zombie))]);
    expect(classic({ library: [kicked] }).hordeTurn().battlefield).toEqual(['Zombie 2/2']);
  });

  test('makes X 5 on a creature and 0 otherwise, unless the deck or the table sets it', () => {
    const hydra = creature('Hydra', '{X}', 'Hydra', [1, 1]);
    const blast = sorcery('Blast', '{X}', []);
    const x = (card: Listed, house: string[] = []) =>
      classic({ library: [card, 'Filler'], house })
        .hordeTurn()
        .eventsOf('cast')[0]?.x;
    expect([x(hydra), x(blast), x({ ...blast, x: 3 }), x(hydra, ['creature-x=8'])]).toEqual([5, 0, 3, 8]);
  });

  const costing = (cost: Cost) =>
    creature('Demon', '{1}', 'Demon', [5, 5], [{ kind: 'additional-cost', costs: [cost] }]);

  test('pays life by milling', () => {
    expect(classic({ library: [costing({ pay: 'life', count: 3 }), '10 Filler'] }).hordeTurn().library).toHaveLength(7);
  });

  test('sacrifices for a cost when it can', () => {
    const library = [costing({ pay: 'sacrifice', filter: CREATURE, count: 1 }), 'Filler'];
    expect(classic({ library, battlefield: ['Zombie'] }).hordeTurn().battlefield).toEqual(['Demon 5/5']);
    expect(classic({ library }).hordeTurn().graveyard).toEqual(['Demon']);
  });
});
