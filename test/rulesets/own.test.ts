import { describe, expect, test } from 'vitest';
import { findBuiltInDeck } from '../../src/cards/index.js';
import { classic } from '../../src/rulesets/classic.js';
import { footingOf, loadRuleSet, measuredLadder, RULE_SETS } from '../../src/rulesets/index.js';
import { ASPECTS, startedFrom, swapped, wayIn, waysFor } from '../../src/rulesets/own/index.js';
import { partWords } from '../../src/rulesets/own/part-words.js';
import { stockParts } from '../../src/rulesets/own/parts.js';
import { PARTS } from '../../src/rulesets/parts/registry.js';
import { channel, control, refusal, textOf } from '../support/channel.js';
import { scenario } from '../support/scenario.js';

test('every part has words', () => {
  const stock = stockParts().map(({ use }) => use);
  const unused = PARTS.filter(({ id }) => !stock.some(({ part }) => part === id));
  const uses = [...stock, ...unused.map(({ id }) => ({ part: id }))];
  expect([...new Set(uses.filter((use) => partWords(use) === undefined).map(({ part }) => part))]).toEqual([]);
});

test('every part that fills a swappable slot can be chosen, under a label that a phone shows whole', () => {
  const ways = ASPECTS.flatMap((aspect) => waysFor(classic, aspect));
  const filling = stockParts().filter(({ part }) => ASPECTS.some((aspect) => aspect in (part.slots ?? {})));
  expect(ways.map(({ part }) => part?.kind.id)).toEqual(expect.arrayContaining(filling.map(({ kind }) => kind.id)));
  expect(ways.map(({ label }) => label).filter((label) => label.length > 52)).toEqual([]);
});

describe.each(RULE_SETS)('starting from $id', (base) => {
  const draft = startedFrom(base, 'Ours');
  const set = loadRuleSet(draft);

  test.each(ASPECTS)('each way to fill %s loads, and so does the way back', (aspect) => {
    for (const way of waysFor(set, aspect)) {
      const changed = swapped(draft, set, aspect, way);
      const after = loadRuleSet(changed);
      expect(wayIn(after, aspect).label).toBe(way.label);
      const back = loadRuleSet(swapped(changed, after, aspect, wayIn(set, aspect)));
      expect(wayIn(back, aspect).label).toBe(wayIn(set, aspect).label);
    }
  });
});

test.each([
  ['activation', 'activates-by-threat'],
  ['damage', 'lichs-mastery'],
] as const)('swapping %s back takes away what %s brought with it', (aspect, id) => {
  const draft = startedFrom(classic, 'Ours');
  const set = loadRuleSet(draft);
  const changed = swapped(
    draft,
    set,
    aspect,
    waysFor(set, aspect).find(({ part }) => part?.kind.id === id)!,
  );
  expect(changed.parts.length).toBe(2);
  expect(loadRuleSet(swapped(changed, loadRuleSet(changed), aspect, wayIn(set, aspect))).parts).toEqual(classic.parts);
});

test.each(waysFor(classic, 'wave').filter(({ part }) => part?.kind.id !== 'hidden-hand'))(
  'what is in its hand is cast again under the wave "$label"',
  (way) => {
    const draft = startedFrom(classic, 'Ours');
    const set = loadRuleSet(swapped(draft, loadRuleSet(draft), 'wave', way));
    const game = scenario(set, { hand: ['Walking Corpse'], library: ['20 Filler'] }).hordeTurn();
    expect([game.hand, game.attack]).toEqual([[], 2]);
  },
);

test('a win that waits for the graveyard is refused where nothing casts from there', () => {
  expect(() => loadRuleSet({ id: 'ours', extends: 'ffa', without: ['graveyard-casting'] })).toThrow(
    '"graveyard-casting"',
  );
});

describe('the ladder', () => {
  const table = { deck: { name: 'zombies', entries: findBuiltInDeck('zombies')!.list(3) }, players: 3 };
  const own = loadRuleSet({ ...startedFrom(classic, 'Ours'), deck: 'goblins' }).sheet;

  test('that ships is for the built-in sheet alone, whatever id a file gives itself', () => {
    const impostor = loadRuleSet({ id: 'classic', extends: 'classic', without: ['all-have-haste'] }).sheet;
    expect([own, impostor].map((rules) => measuredLadder({ ...table, rules }))).toEqual([undefined, undefined]);
  });

  test('of the rule set that it started from is borrowed', () => {
    const { notch, boss } = footingOf({ ...table, rules: classic.sheet }, '5');
    expect(footingOf({ ...table, rules: own }, '5')).toEqual({ notch, boss, borrowedFrom: 'zombies' });
  });
});

test('a server keeps a hundred, all of which the lobby and autocomplete reach', () => {
  const table = channel({ list: null });
  for (let count = 1; count <= 100; count++) table.type('Ann', `rules new name:Night ${count} from:classic`);
  expect(refusal(table.type('Ann', 'deck rules name:One more'))).toContain('100 rule sets here');
  expect(table.complete('start rules:night 77', 'rules')[0]!.value).toBe('Night 77');
  expect(refusal(table.type('Ann', 'start rules:Night 770'))).toMatch(/Night 770/);

  table.play('Ann', 'start');
  const labels = [0, 1, 2, 3, 4].flatMap((page) => {
    const reply = table.press('Ann', control(`lobby sets page:${page}`));
    const [menu] = 'screen' in reply ? reply.screen.rows : [];
    return menu?.kind === 'menu' ? menu.items.map(({ label }) => label) : [];
  });
  expect(new Set(labels.filter((label) => label.startsWith('Night'))).size).toBe(100);
  expect(textOf(table.press('Ann', control('lobby rules value:Night 1')))).toContain('New game · Night 1 =');
});
