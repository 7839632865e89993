import { describe, expect, test } from 'vitest';
import { whenever } from '../../src/cards/dsl/abilities.js';
import { creature } from '../../src/cards/dsl/cards.js';
import { CREATURE, ours, SELF } from '../../src/cards/dsl/selectors.js';
import { habitsOf } from '../../src/engine/index.js';
import { PLUS_ONE } from '../../src/model/effect.js';
import { RULE_SETS } from '../../src/rulesets/index.js';
import { freshGame, scenario, type Board } from '../support/scenario.js';

const classic = (board?: Board) => scenario('classic', board);
const MILLED_BY_DAMAGE = ['classic', 'solo', 'goblins', 'ffa'];

test("the deck's tokens are cards in the graveyard, and made tokens vanish", () => {
  const table = classic({ library: ['4 Zombie', 'Army of the Damned', 'Soulless One', 'Filler'] }).damage(3);
  table.hordeTurn().take().wipe({ how: 'destroy' });
  expect(table.graveyard.filter((name) => name === 'Zombie')).toHaveLength(4);
  expect(table.hordeTurn().battlefield).toEqual(['Soulless One 5/5']);
});

describe('what mills', () => {
  test.each(MILLED_BY_DAMAGE)('life loss does in %s', (rules) => {
    expect(scenario(rules).damage(4, { kind: 'life-loss' }).library).toHaveLength(46);
  });

  test.each(MILLED_BY_DAMAGE)('infect does in %s', (rules) => {
    expect(scenario(rules).damage(12, { kind: 'infect' }).library).toHaveLength(38);
  });

  test.each(['lich', 'wilds'])('infect takes nothing in %s, and the bot says so', (rules) => {
    const table = scenario(rules, { hand: rules === 'lich' ? ['5 Filler'] : [] });
    const before = [table.library, table.hand];
    table.damage(3, { kind: 'infect', sources: 1 });
    expect([table.library, table.hand]).toEqual(before);
    expect(table.notes).toMatch(/infect/i);
  });

  test.each(MILLED_BY_DAMAGE)('damage still counts as dealt in %s', (rules) => {
    expect(scenario(rules).damage(3).eventsOf('horde-damaged')).toMatchObject([{ amount: 3 }]);
  });

  test('21 commander damage is only damage', () => {
    const table = classic({ library: ['60 Filler'] }).damage(21);
    expect([table.library.length, table.result]).toEqual([39, undefined]);
  });

  test("the Horde's life gain changes no total", () => {
    const table = classic({ battlefield: ['Leech 3/3 lifelink'] })
      .hordeTurn()
      .take();
    expect(table.do({ type: 'life', op: '+', amount: 5, who: 'horde' }).damage(1).library).toHaveLength(48);
  });

  test('damage in the setup turns does', () => {
    expect(freshGame('classic', { deck: ['50 Filler'] }).damage(5).library).toHaveLength(45);
  });
});

test.each([
  [1, 10],
  [2, 15],
  [3, 20],
  [4, 25],
])('a team of %i loses at %i poison', (players, limit) => {
  const table = classic({ players });
  expect(table.do({ type: 'player', verb: 'poison', count: limit - 1 }).result).toBeUndefined();
  expect(table.do({ type: 'player', verb: 'poison' }).result).toBe('lost');
});

test('"each opponent" hits a shared total once a player', () => {
  const board = { players: 4, battlefield: ['Vengeful Dead', '19 Zombie'] };
  const table = classic(board).wipe({ how: 'destroy' });
  expect([table.life, table.result]).toEqual([0, 'lost']);
  expect(classic(board).wipe({ how: 'exile' }).life).toBe(80);
});

describe('the win waits for triggers', () => {
  test('that leave creatures behind', () => {
    const table = classic({ library: [], battlefield: ['Wurmcoil Engine'] }).remove('Wurmcoil Engine');
    expect([table.state.zones.battlefield.length, table.result]).toEqual([2, undefined]);
  });

  test.each([
    [2, 'lost'],
    [3, 'won'],
  ])('that drain: at %i life the game is %s', (life, result) => {
    expect(
      classic({ players: 2, life, library: [], battlefield: ['Vengeful Dead'] }).remove('Vengeful Dead').result,
    ).toBe(result);
  });
});

test.each([
  ['classic', /free mulligan.*skip your first draw/],
  ['solo', /free mulligan.*skip your first draw/],
  ['goblins', /free mulligan.*you draw on your first turn/],
  ['ffa', /free mulligan.*everyone draws/],
  ['lich', /No free mulligan.*no draw/],
  ['wilds', /One free mulligan.*no first draw/],
])('%s opens with its mulligan and first draw', (rules, words) => {
  expect(freshGame(rules, { deck: ['60 Filler'] }).notes).toMatch(words);
});

test.each(['classic', 'ffa'])('with an empty library the Horde keeps attacking in %s', (rules) => {
  const table = scenario(rules, { library: [], battlefield: ['Zombie'] });
  expect(table.hordeTurn().take().hordeTurn().attack).toBe(2);
});

describe('losing one player', () => {
  test.each([
    ['classic', undefined],
    ['goblins', undefined],
    ['lich', 'lost'],
    ['wilds', 'lost'],
  ])('to an empty library in %s leaves the result %s', (rules, result) => {
    expect(scenario(rules, { players: 2 }).do({ type: 'player', verb: 'decked', seat: 1 }).result).toBe(result);
  });

  test('leaves life and library alone, and counts from the next Horde turn', () => {
    const table = classic({ players: 3, battlefield: ['Vengeful Dead', '2 Zombie'] }).do({
      type: 'player',
      verb: 'leave',
      seat: 2,
    });
    expect([table.life, table.library.length]).toEqual([60, 50]);
    expect(table.remove('Zombie').life).toBe(57);
    expect(table.hordeTurn().remove('Zombie').life).toBe(55);
  });

  test('who goes home never loses the game for a poisoned team', () => {
    const table = classic({ players: 2 }).do({ type: 'player', verb: 'poison', count: 12 });
    expect(table.do({ type: 'player', verb: 'leave', seat: 1 }).hordeTurn().result).toBeUndefined();
  });
});

describe('stolen cards', () => {
  const steal = (target: string) => ({ type: 'creature', verb: 'steal', target }) as const;

  test("a stolen lord neither boosts nor attacks, and dies into the Horde's graveyard", () => {
    const table = classic({ battlefield: ['Death Baron', 'Zombie'] }).do(steal('Death Baron'));
    expect(table.hordeTurn().attack).toBe(2);
    expect(table.remove('Death Baron').graveyard).toContain('Death Baron');
  });

  test('stealing its last creature wins', () => {
    expect(classic({ library: [], battlefield: ['Zombie'] }).do(steal('Zombie')).result).toBe('won');
  });

  test('a creature that it takes has the typed size and keywords, attacks, and dies into your graveyard', () => {
    const table = classic({ library: ['Rise of the Dark Realms', 'Filler'] })
      .hordeTurn()
      .answer('Serra Angel 4/4 flying');
    expect([table.attack, table.stack('Serra Angel').traits.keywords]).toEqual([4, ['flying']]);
    expect(table.remove('Serra Angel').graveyard).toEqual(['Rise of the Dark Realms']);
  });
});

describe('tapping', () => {
  test("attackers stay tapped through the players' turn", () => {
    expect(
      classic({ battlefield: ['Zombie'] })
        .hordeTurn()
        .take()
        .stack('Zombie').cards,
    ).toMatchObject([{ tapped: true }]);
  });

  test('defenders and creatures that enter tapped do not attack', () => {
    const wall = creature('Wall', '{1}', 'Wall', [5, 5], ['defender']);
    expect(classic({ battlefield: [wall], library: ['Zombie', 'Shambling Ghoul'] }).hordeTurn().attack).toBe(2);
  });
});

test("the players' cards count as none until the table sets an offset", () => {
  const table = classic({ battlefield: ['Soulless One'] });
  expect(table.battlefield).toEqual(['Soulless One 1/1']);
  table.do({ type: 'fix-set', name: 'Soulless One', change: { op: '=', amount: 3 } });
  expect(table.battlefield).toEqual(['Soulless One 4/4']);
});

describe("the Horde's life gain", () => {
  const grows = { do: 'counters', what: SELF, counter: PLUS_ONE, count: 1 } as const;
  const pridemate = creature(
    'Pridemate',
    '{1}{W}',
    'Cat',
    [2, 2],
    [{ kind: 'triggered', trigger: { on: 'gains-life' }, effects: [grows] }],
  );
  const warden = creature(
    'Warden',
    '{W}',
    'Cleric',
    [1, 1],
    [whenever('dies', ours(CREATURE), { do: 'gain-life', who: 'you', amount: 1 })],
  );

  test.each(RULE_SETS)('sets off its cards once for each source, unless the rules are wilds: $id', (set) => {
    const table = scenario(set, { battlefield: [pridemate, [2, warden], 'Zombie'] }).remove('Zombie');
    expect(table.stack('Pridemate').traits.power).toBe(set.id === 'wilds' ? 2 : 4);
    expect(habitsOf(set).gainsLife).toBe(set.id !== 'wilds');
  });

  test('sets them off once a source when a shield takes it', () => {
    const table = classic({ house: ['horde-life'], battlefield: [pridemate, [2, warden], 'Zombie'] }).remove('Zombie');
    expect([table.stack('Pridemate').traits.power, table.counters.life]).toEqual([4, 22]);
  });
});
