import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { Game, habitsOf } from '../../src/engine/index.js';
import type { Part } from '../../src/engine/for-parts.js';
import { Refusal } from '../../src/model/refusal.js';
import { classic } from '../../src/rulesets/classic.js';
import { loadRuleSet, RULE_SETS } from '../../src/rulesets/index.js';
import { definePart } from '../../src/rulesets/loading/define-part.js';
import { resolveRuleSet } from '../../src/rulesets/loading/resolve.js';
import { PARTS } from '../../src/rulesets/parts/registry.js';
import { freshGame, scenario, Scenario } from '../support/scenario.js';

const copy = <T>(data: T): T => JSON.parse(JSON.stringify(data));
const use = (part: string, params?: object) => ({ part, params });
const house = (id: string, ...parts: object[]) => ({ id, summary: 'Ours.', parts });
const ours = (changes: object) => loadRuleSet({ id: 'ours', extends: 'classic', ...changes });
const ids = ({ parts }: { parts: readonly { part: string }[] }) => parts.map(({ part }) => part);

describe('the registry', () => {
  it('gives each part its own id, and requires only parts that exist', () => {
    const known = PARTS.map(({ id }) => id);
    expect(new Set(known).size).toBe(known.length);
    expect(PARTS.flatMap(({ requires = [] }) => requires).filter((id) => !known.includes(id))).toEqual([]);
  });
});

describe.each(RULE_SETS)('$id as data', (set) => {
  it('is plain JSON, and loads again as the very same rule set', () => {
    expect(copy(set.sheet)).toStrictEqual(set.sheet);
    expect(loadRuleSet(copy(set.sheet))).toBe(set);
  });

  it('is the same rule set with its fields in another order', () => {
    expect(loadRuleSet(Object.fromEntries(Object.entries(copy(set.sheet)).reverse()))).toBe(set);
  });

  it('deals the same game under another id', () => {
    const twin = loadRuleSet({ id: 'twin', extends: set.id });
    const [a, b] = [set, twin].map((each) => freshGame(each, { deck: ['30 Zombie', '70 Filler'], stacked: false }));
    expect([b!.state, b!.events]).toEqual([a!.state, a!.events]);
  });
});

describe('loading refuses by name', () => {
  it.each<[string, object, string]>([
    ['an unknown part', { parts: [use('dragons')] }, 'the part "dragons", which does not exist'],
    ['a part named for a property of every object', { parts: [use('constructor')] }, '"constructor", which does not'],
    [
      'a number out of range',
      { parts: [use('shared-life-per-player', { life: 0 })] },
      '"shared-life-per-player": the parameter "life" must be a whole number from 1 to 1000',
    ],
    ['a fraction', { parts: [use('alternating-turns', { setupTurns: 1.5 })] }, '"setupTurns" must be a whole number'],
    ['a missing parameter', { parts: [use('blocks')] }, '"how" must be one of never, forced, biggest'],
    ['an unknown parameter', { parts: [use('best-targets', { luck: 3 })] }, 'there is no parameter "luck"'],
    ["a house rule's bad parameter", { house: [house('x', use('drains', { hit: 2 }))] }, 'the parameter "hit"'],
    [
      'a missing requirement',
      { parts: [use('activates-by-threat')] },
      'lacks the part "threat-level", which "activates-by-threat" requires',
    ],
    [
      'a requirement that a house rule takes away',
      { extends: 'wilds', house: [house('rich', use('mana-for-taxes-only'))] },
      'lacks the part "threat-level", which "relic" requires, when played with rich',
    ],
    ['an empty slot', { without: ['life-loss-mills'] }, 'has no part for its "damage" slot'],
    [
      'a slot that a house rule empties',
      { extends: 'lich', house: [house('mills', use('life-loss-mills', { infect: true }))] },
      'has no part for its "ending" slot, when played with mills',
    ],
    [
      'a doubled slot',
      { parts: [use('random-choices'), use('worst-for-players')] },
      '2 parts for its "choices" slot, "random-choices" and "worst-for-players"',
    ],
    [
      'two house rules for one slot',
      { house: [house('a', use('random-choices')), house('b', use('worst-for-players'))] },
      '"choices" slot, "random-choices" and "worst-for-players", when played with a, b',
    ],
    ['a part listed twice', { parts: [use('escalation'), use('escalation')] }, 'the part "escalation" twice'],
    ['a house rule listed twice', { house: [house('a'), house('a')] }, 'the house rule "a" twice'],
    [
      'a counter in two parts',
      { extends: 'lich', parts: [use('life-shield')] },
      'the counter "horde-life" in both "lichs-mastery" and "life-shield"',
    ],
    [
      "a level's setting that no part has",
      { parts: [use('shared-life', { life: 40 })], levels: classic.levels },
      'no setting "life-per-player" for its easy level',
    ],
    ['a number that no part has', { settings: { constructor: 3 } }, 'has no setting "constructor"'],
    [
      "a number outside its parameter's range",
      { settings: { 'setup-turns': 51 } },
      'setup-turns=51: it must be a whole number from 0 to 50',
    ],
    [
      'a life of nothing',
      { settings: { 'life-per-player': 0 } },
      'life-per-player=0: it must be a whole number from 1',
    ],
    ['switching on a house rule that it lacks', { on: ['defender-walkers'] }, 'has no house rule "defender-walkers"'],
    ['an id that is neither plain nor its name', { id: 'Our Rules' }, 'the field "id" must be lower-case'],
    ['an unknown base', { extends: 'modern' }, 'extends "modern", which is none of: classic, solo'],
    ['dropping what it never had', { without: ['relic'] }, 'without the part "relic"'],
    ['a missing field', { extends: undefined }, 'has no "name"'],
    ['an unknown field', { script: 'x' }, 'there is no field "script"'],
    ['a level for normal', { levels: { normal: {} } }, 'there is no field "levels.normal"'],
    ['an id that cannot be typed', { house: [house('a=b')] }, 'the field "house.0.id" must be lower-case'],
    ['a table that cannot be seated', { players: { min: 4, max: 2 } }, 'the field "players"'],
  ])('%s', (_, changes, message) => {
    expect(() => ours(changes)).toThrow(Refusal);
    expect(() => ours(changes)).toThrow(message);
  });

  it.each([null, undefined, 7, 'classic', [[]]])('%j, which is no object', (data) => {
    expect(() => loadRuleSet(data)).toThrow('That is not a rule set: it must be an object.');
  });

  it('a parameter that is nested without end', () => {
    const text = JSON.parse(`${'['.repeat(100_000)}${']'.repeat(100_000)}`);
    expect(() => ours({ parts: [use('reminder', { text })] })).toThrow('the parameter "text" must be text');
  });

  const counter = (key: string) => ({ key, label: 'Ours', least: 0 });
  it.each<[Part, string]>([
    [{ tasks: { reveal: () => {} } }, 'the task "reveal" in both "reveal-per-player" and "extra"'],
    [{ actions: { relic: { run: () => {} } } }, 'the action "relic" in both "relic" and "extra"'],
    [{ settings: { tools: 1 } }, 'the setting "tools" in both "backpack" and "extra"'],
    [{ settable: { mine: counter('relic-id') } }, 'the stored counter "relic-id" in both "relic" and "extra"'],
    [{ settable: { poison: counter('mine') } }, 'a counter "poison" in "extra"'],
  ])('a clash of names: %j', (part, message) => {
    const extra = definePart({ id: 'extra', params: {}, part: () => part });
    const known = { parts: [...PARTS, extra], bases: RULE_SETS };
    expect(() => resolveRuleSet({ id: 'ours', extends: 'wilds', parts: [extra()] }, known)).toThrow(message);
  });

  it('a card that the bot does not know, as the game starts', () => {
    const set = ours({ parts: [use('in-command-zone', { card: 'Unheard Of' })] });
    expect(() => freshGame(set, { deck: ['50 Filler'] })).toThrow('needs the card "Unheard Of"');
  });
});

describe('extending', () => {
  it('inherits whatever it does not give, and is flattened', () => {
    expect(ours({ name: 'Ours' }).sheet).toStrictEqual({ ...classic.sheet, id: 'ours', name: 'Ours', from: 'classic' });
  });

  it('inherits no primer once it changes anything', () => {
    const changes = [{ without: ['all-have-haste'] }, { on: ['activates'] }, { settings: { 'least-library': 9 } }];
    expect(changes.map((each) => ours(each).primer)).toEqual([undefined, undefined, undefined]);
  });

  it('inherits only the house rules and the numbers of levels that still fit', () => {
    const set = ours({
      parts: [use('lichs-mastery'), use('shared-life', { life: 40 })],
      without: ['win-when-cleared-out'],
    });
    expect(set.house.map(({ id }) => id)).toContain('flashback');
    expect(set.house.filter(({ id }) => ['horde-life', 'bosses-return'].includes(id))).toEqual([]);
    expect(set.levels?.easy?.settings).toEqual({});
  });

  it('has its own numbers at every level, and its house rules in every game', () => {
    const set = ours({ on: ['horde-life'], settings: { 'life-per-player': 50, 'horde-life': 7 } });
    const { game, life } = freshGame(set, { players: 2, difficulty: 'easy', deck: ['50 Filler'] });
    expect([life, game.state.counters.life, game.setup.house]).toEqual([100, 7, ['horde-life']]);
  });

  it("puts a part where its slot's part stood, and any other at the end", () => {
    const set = ours({ parts: [use('graveyard-casting'), use('random-choices')] });
    expect(ids(set)).toEqual([
      ...ids(classic).map((id) => id.replace('best-targets', 'random-choices')),
      'graveyard-casting',
    ]);
  });

  it("changes a part's parameters", () => {
    const set = ours({ parts: [use('shared-life-per-player', { life: 25 })] });
    expect(freshGame(set, { players: 2, deck: ['50 Filler'] }).life).toBe(50);
  });

  it('goes without a part', () => {
    const board = { library: ['Walking Corpse', '9 Filler'] };
    expect(scenario(ours({}), board).hordeTurn().attack).toBe(2);
    expect(scenario(ours({ without: ['all-have-haste'] }), board).hordeTurn().attack).toBe(0);
  });

  it('adds a part that may repeat beside the inherited one', () => {
    const { notes } = freshGame(ours({ parts: [use('reminder', { text: 'No Sol Ring.' })] }), { deck: ['50 Filler'] });
    expect(notes).toMatch(/One free mulligan[^]*No Sol Ring/);
  });

  it('gives one rule set for equal data, and for its flattened sheet', () => {
    const set = ours({ name: 'Again' });
    expect(ours({ name: 'Again' })).toBe(set);
    expect(loadRuleSet(copy(set.sheet))).toBe(set);
  });
});

describe('laying parts over a rule set', () => {
  const set = () =>
    ours({
      house: [house('guards', use('blocks', { how: 'biggest' }))],
      levels: { hard: { parts: [use('blocks', { how: 'forced' })], settings: { 'creature-x': 9 } } },
    });

  it("a house rule or a level takes the place of its slot's part, and the house rule comes first", () => {
    const rules = [set().rulesFor([]), set().rulesFor([], 'hard'), set().rulesFor(['guards'], 'hard')];
    expect(rules.map(({ blocking }) => blocking)).toEqual(['never', 'forced', 'biggest']);
    expect(rules.map(({ parts }) => parts.length)).toEqual(rules.map(() => classic.parts.length));
    expect(habitsOf(set()).blocks).toBe(false);
  });

  it('a level whose parts have no words of their own is still described', () => {
    expect(set().levelSummary('hard')).toBe('It plays with blocks, and X is 9 on its creature spells.');
  });

  it('a house rule that it lacks is refused', () => {
    expect(() => set().rulesFor(['flashback'])).toThrow('has no house rule "flashback"');
  });
});

describe('a running game', () => {
  it('keeps the rules that it began with when the rule set of that id changes', () => {
    const draft = { id: 'ours', extends: 'classic', without: ['all-have-haste'] };
    const { game } = scenario(loadRuleSet(draft), { library: ['Walking Corpse', '9 Filler'] });
    const stored = copy({ setup: game.setup, state: game.state });
    draft.without = [];
    expect(ids(loadRuleSet(draft))).toContain('all-have-haste');
    const reloaded = new Scenario(new Game(loadRuleSet(stored.setup.rules), stored.setup, stored.state), []);
    expect([reloaded.hordeTurn().attack, reloaded.battlefield]).toEqual([0, ['Walking Corpse 2/2']]);
  });

  it("keeps a parameter's default when a later release changes it", () => {
    const release = (usual: number) => {
      const params = { size: z.int().default(usual) };
      const extra = definePart({ id: 'extra', params, part: ({ size }) => ({ settings: { size } }) });
      return { parts: [...PARTS, extra], bases: RULE_SETS };
    };
    const { sheet } = resolveRuleSet({ id: 'ours', extends: 'classic', parts: [use('extra')] }, release(1));
    expect(resolveRuleSet(copy(sheet), release(2)).rulesFor([]).parts.at(-1)?.settings).toEqual({ size: 1 });
  });
});
