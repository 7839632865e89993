import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anthem, create, whenever } from '../../src/cards/dsl/abilities.js';
import { creature, enchantment, token } from '../../src/cards/dsl/cards.js';
import { count, CREATURE, each, IT, OTHER, ours, SELF, subtype } from '../../src/cards/dsl/selectors.js';
import type { Ability } from '../../src/model/ability.js';
import { MINUS_ONE, PLUS_ONE, type Effect } from '../../src/model/effect.js';
import { scenario, type Listed } from '../support/scenario.js';

const rat = token('Rat', ['B'], [1, 1]);

const EFFECTS: Effect[] = [
  { do: 'lose-life', who: 'each-opponent', amount: 1 },
  { do: 'damage-player', who: 'each-player', amount: 1 },
  { do: 'poison', who: 'target-opponent', amount: 1 },
  { do: 'gain-life', who: 'you', amount: 2 },
  { do: 'mill', who: 'you', amount: 1 },
  { do: 'counters', what: SELF, counter: PLUS_ONE, count: 1 },
  { do: 'counters', what: IT, counter: PLUS_ONE, count: 2 },
  { do: 'counters', what: each(ours(subtype('Elf'))), counter: PLUS_ONE, count: 1 },
  { do: 'modify', what: IT, power: count(ours(subtype('Elf'))), toughness: 0 },
  { do: 'modify', what: SELF, power: { of: 'stat', stat: 'power', subject: 'it' }, toughness: 1 },
  { do: 'lose-life', who: 'target-opponent', amount: { of: 'stat', stat: 'power', subject: 'it' } },
  create(1, rat),
];

/** It does nothing, and keeps its trigger from being run in bulk. */
const ONE_BY_ONE: Effect = { do: 'let', amount: 0 };

function attackWith(effects: Effect[], board: { watchers: number; attackers: number; life: number; others: Listed[] }) {
  const elf = creature('Elf', '{G}', 'Elf', [1, 1], [whenever('attacks', ours(CREATURE, OTHER), ...effects)]);
  const battlefield: Listed[] = [[board.watchers, elf], `${board.attackers} Zombie`, '3 Bat 1/1', ...board.others];
  const game = scenario('classic', { players: 2, life: board.life, library: ['60 Filler'], battlefield }).next();
  while (game.question?.ask === 'pause') game.answer('continue');
  const { life, poison, result } = game.state;
  return result ?? { life, poison, board: game.battlefield.toSorted(), library: game.library.length };
}

test('triggers that are counted come to the same as triggers that are run one by one', () => {
  const pridemate: Ability = {
    kind: 'triggered',
    trigger: { on: 'gains-life' },
    effects: [{ do: 'counters', what: SELF, counter: PLUS_ONE, count: 1 }],
  };
  const others = [
    creature('Cat', '{W}', 'Cat', [2, 2], [pridemate]),
    enchantment('Banner', '{1}', [anthem(ours(CREATURE), { power: 1, toughness: 1 })]),
    enchantment('Doubler', '{1}', [{ kind: 'replacement', would: 'counters', group: ours(CREATURE), times: 2 }]),
    enchantment('Bell', '{1}', [whenever('enters', ours(CREATURE), { do: 'lose-life', who: 'defender', amount: 1 })]),
  ];
  const boards = fc.record({
    watchers: fc.integer({ min: 4, max: 7 }),
    attackers: fc.integer({ min: 12, max: 18 }),
    life: fc.constantFrom(50, 100_000),
    others: fc.subarray(others),
  });
  fc.assert(
    fc.property(fc.shuffledSubarray(EFFECTS, { minLength: 1, maxLength: 2 }), boards, (effects, board) => {
      expect(attackWith(effects, board)).toEqual(attackWith([ONE_BY_ONE, ...effects], board));
    }),
    { seed: 2026, numRuns: Number(process.env.HORDE_PROPERTY_RUNS ?? 15) * 4 },
  );
});

test.each([
  [PLUS_ONE, '9/9', 'the most'],
  [MINUS_ONE, '2/2', 'the fewest'],
])('replacements on %s counters leave a 5/5 at %s, in the order that gives %s (CR 616.1)', (counter, size) => {
  const rule = { kind: 'replacement', would: 'counters', group: ours(CREATURE) } as const;
  const rules = [
    enchantment('Adder', '{1}', [{ ...rule, plus: 1 }]),
    enchantment('Doubler', '{1}', [{ ...rule, times: 2 }]),
  ];
  const ox = creature(
    'Ox',
    '{G}',
    'Ox',
    [5, 5],
    [whenever('attacks', ours(CREATURE), { do: 'counters', what: SELF, counter, count: 1 })],
  );
  for (const order of [rules, rules.toReversed()]) {
    const game = scenario('classic', { players: 2, library: ['60 Filler'], battlefield: [ox, ...order] }).next();
    while (game.question?.ask === 'pause') game.answer('continue');
    expect(game.battlefield.join()).toContain(`Ox ${size}`);
  }
});

describe('a thousand watchers of a thousand deaths', () => {
  const mourner = creature(
    'Mourner',
    '{B}',
    'Zombie',
    [1, 1],
    [whenever('dies', ours(CREATURE, OTHER), { do: 'lose-life', who: 'each-opponent', amount: 1 })],
  );
  const wiped = (life: number) =>
    scenario('classic', { players: 2, life, battlefield: [[1000, mourner]] }).wipe({ how: 'destroy' });

  test('drain for each pair of them', () => {
    expect(wiped(5_000_000).life).toBe(5_000_000 - 1000 * 999 * 2);
  });

  test('stop at the trigger that ends the game', () => {
    expect([wiped(1001).result, wiped(1001).life]).toEqual(['lost', -1]);
  });
});

test('copies that enter together each see all the others', () => {
  const champion = token(
    'Knight',
    ['W'],
    [1, 1],
    [whenever('enters', ours(CREATURE, OTHER), { do: 'counters', what: SELF, counter: PLUS_ONE, count: 1 })],
  );
  const muster = enchantment('Muster', '{1}', [
    whenever('enters', { side: 'you', filter: { is: 'self' } }, create(300, champion)),
  ]);
  const game = scenario('classic', { library: [muster, '9 Filler'] }).next();
  expect(game.battlefield).toEqual(['Muster', '300 Knight 300/300']);
});
