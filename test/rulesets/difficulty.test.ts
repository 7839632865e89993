import { describe, expect, it } from 'vitest';
import { findBuiltInCard } from '../../src/cards/index.js';
import { Game } from '../../src/engine/index.js';
import { dangerOf } from '../../src/rulesets/danger.js';
import { findRuleSet, RULE_SETS, startGame, type StartOptions } from '../../src/rulesets/index.js';
import { channel, refusal, textOf } from '../support/channel.js';
import { cardNamed, cardsOf, fitFor, scenario, Scenario, type Listed } from '../support/scenario.js';

const SPIKY = ['4 Grave Titan', '96 Walking Corpse'];

function start(rules: string, list: Listed[], options: Partial<StartOptions>) {
  const deck = { name: 'test', entries: cardsOf(fitFor(rules, list)).map((card) => ({ card, count: 1 })) };
  const all = { players: 3, seed: 1, deck, findCard: findBuiltInCard, ...options };
  const { game, events } = startGame(findRuleSet(rules)!, all);
  return new Scenario(game, events);
}

describe('danger', () => {
  it.each([
    ['Army of the Damned', 'Moan of the Unhallowed'],
    ['Plague Wind', 'Murder'],
    ['Grave Titan', 'Craw Wurm'],
    ['Death Baron', 'Walking Corpse'],
    ['Living Death', 'Disentomb'],
  ])('ranks %s above %s', (worse, milder) => {
    expect(dangerOf(cardNamed(worse))).toBeGreaterThan(dangerOf(cardNamed(milder)));
  });

  it('ranks text that it cannot read by its cost', () => {
    const unread = (cost: string) =>
      dangerOf({ ...cardNamed('Filler'), cost, abilities: [{ kind: 'unread', text: 'Something.' }] });
    expect(unread('{9}')).toBeGreaterThan(unread('{2}'));
  });
});

describe('safe-start', () => {
  const titansInOpening = (seed: number, house: string[]) => {
    const table = start('classic', SPIKY, { seed, house, setupTurns: 1 });
    // Damage before each wave digs past any arrangement made at the start.
    for (let wave = 0; wave < 3; wave++) table.damage(15).hordeTurn().take({ fog: true });
    return table.battlefield.some((line) => line.includes('Grave Titan'));
  };

  it('keeps the worst cards out of three waves, however much is milled', () => {
    const seeds = Array.from({ length: 60 }, (_, seed) => seed);
    expect(seeds.some((seed) => titansInOpening(seed, []))).toBe(true);
    expect(seeds.some((seed) => titansInOpening(seed, ['safe-start']))).toBe(false);
  });

  it("keeps them out of the Lich's opening hand, and loses no card", () => {
    for (let seed = 0; seed < 20; seed++) {
      const { game } = start('lich', SPIKY, { seed, house: ['safe-start'] });
      const titans = (zone: 'hand' | 'library') =>
        game.state.zones[zone].filter((card) => game.defOf(card).name === 'Grave Titan').length;
      expect([titans('hand'), titans('library')]).toEqual([0, 4]);
    }
  });

  it('leaves the Relic at the bottom', () => {
    for (let seed = 0; seed < 20; seed++) {
      const table = start('wilds', ['1 Grave Titan', '7 Walking Corpse'], { seed, difficulty: 'easy', setupTurns: 1 });
      const { game } = table.hordeTurn();
      expect(game.defOf(game.state.zones.library[0]!).name).toBe('Elixir of Immortality');
    }
  });

  it('leaves a stacked deck in its order, and says so', () => {
    const table = start('classic', SPIKY, { stacked: true, difficulty: 'easy', setupTurns: 1 });
    expect(table.notes).toContain('keeps its order');
    expect(table.hordeTurn().battlefield).toContain('Grave Titan 6/6');
  });
});

describe('escalate', () => {
  const attacks = (table: Scenario, turns: number) =>
    Array.from({ length: turns }, () => {
      const { attack } = table.hordeTurn();
      table.take({ fog: true });
      return attack;
    });
  const house = ['escalate', 'escalate-round=2', 'escalate-every=2'];

  it('adds a power from its round, and another at each interval', () => {
    expect(attacks(scenario('classic', { house, battlefield: ['Zombie'] }), 6)).toEqual([2, 3, 3, 4, 4, 5]);
  });

  it('counts a round as one Horde turn for each seat in a free-for-all', () => {
    expect(attacks(scenario('ffa', { players: 2, house, battlefield: ['Zombie'] }), 7)).toEqual([2, 2, 3, 3, 3, 3, 4]);
  });

  it('applies once when it is both the level and a house rule', () => {
    const options = { difficulty: 'hard', house: ['escalate', 'escalate-round=1'], setupTurns: 1 } as const;
    expect(start('classic', ['100 Walking Corpse'], options).hordeTurn().attack).toBe(3);
  });
});

describe.each(RULE_SETS)('the levels of $id', (set) => {
  it('normal is the rules as written', () => {
    const [plain, normal] = [{}, { difficulty: 'normal' } as const].map((options) => start(set.id, SPIKY, options));
    expect(normal!.state).toEqual(plain!.state);
    expect(normal!.game.rules.parts).toBe(set.rulesFor([]).parts);
    expect(normal!.game.rules.parts).toHaveLength(set.parts.length);
  });

  it.each(['easy', 'hard', 'brutal'] as const)('%s is announced, and survives a reload', (difficulty) => {
    const { game, notes } = start(set.id, SPIKY, { difficulty });
    expect(notes).toContain(`Difficulty ${difficulty}: `);
    const usual = start(set.id, SPIKY, {}).game;
    expect([game.rules.parts.length, game.setup.settings]).not.toEqual([set.parts.length, usual.setup.settings]);
    expect(new Game(set, JSON.parse(JSON.stringify(game.setup)), game.state).rules.parts).toEqual(game.rules.parts);
  });
});

describe('choosing a level', () => {
  it.each([
    ['classic', 'easy', 'Its worst cards stay out of the opening, and your usual life is 35 a player.'],
    ['goblins', 'easy', 'Its worst cards stay out of the opening, and you have 1 setup turn.'],
    ['ffa', 'easy', 'Its worst cards stay out of the opening, and its usual library is 30 cards a player.'],
    ['classic', 'hard', 'Its creatures gain +1/+0 every 3 rounds from its round 4.'],
    [
      'lich',
      'brutal',
      'Its creatures gain +1/+0 every round from its round 2, and he draws up to 9 plus one a player.',
    ],
    ['lich', 'normal', undefined],
  ] as const)('says what %s changes on %s', (rules, difficulty, summary) => {
    expect(findRuleSet(rules)!.levelSummary(difficulty)).toBe(summary);
  });

  it("says the table's own number where that overrides the level's", () => {
    expect(start('goblins', SPIKY, { difficulty: 'easy', setupTurns: 2 }).notes).toContain('you have 2 setup turns');
  });

  it('is offered in the lobby, and pinned across a restart', () => {
    const table = channel();
    table.type('Ann', 'start');
    expect(
      textOf(table.press('Ann', { kind: 'run', command: 'lobby difficulty', options: { value: 'brutal' } })),
    ).toContain('Difficulty brutal');
    table.press('Ann', { kind: 'run', command: 'lobby begin', options: {} });
    table.restart();
    expect(table.view().game.setup.difficulty).toBe('brutal');
  });

  it('refuses a level that does not exist', () => {
    expect(refusal(channel().type('Ann', 'start players:2 difficulty:nightmare'))).toContain('brutal');
  });
});
