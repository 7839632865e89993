import { describe, expect, it } from 'vitest';
import { findBuiltInCard, findBuiltInDeck } from '../../src/cards/index.js';
import type { RuleSet } from '../../src/engine/index.js';
import { RUNGS } from '../../src/model/difficulty.js';
import { classic } from '../../src/rulesets/classic.js';
import { findRuleSet, measuredLadder, RULE_SETS, startGame, type StartOptions } from '../../src/rulesets/index.js';
import { ARC_FROM, HARSHEST, leversAt, MILDEST } from '../../src/rulesets/ladder/levers.js';
import { listDigest, MEASURED } from '../../src/rulesets/ladder/measured.js';
import { builtInDeck } from '../../src/table/decks/built-in.js';
import { batch } from '../support/batch.js';
import { sharedCatalogue } from '../support/scryfall-catalogue.js';
import { hasSharedData } from '../support/shared-data.js';

const NOTCHES = Array.from({ length: HARSHEST - MILDEST + 1 }, (_, place) => MILDEST + place);

function start(id: string, options: Partial<StartOptions>) {
  const { rules, deck, players } = batch(id);
  const { game, events } = startGame(rules, { deck, players, seed: 1, findCard: findBuiltInCard, ...options });
  return { game, notes: events.flatMap((event) => (event.type === 'note' ? [event.text] : [])).join('\n') };
}

const catalogue = hasSharedData ? await sharedCatalogue() : undefined;
const paceOf = (house: readonly string[]) => Number(/pace=(\d+)/.exec(house.join())?.[1] ?? 100);

/** They rise, but for where the boss or the finale comes in. */
function expectRungs(set: RuleSet, name: string, players: number) {
  const deck = builtInDeck(name, players, catalogue);
  const notches = measuredLadder({ rules: set.sheet, deck, players })?.notches ?? [];
  expect([name, players, notches.length]).toEqual([name, players, RUNGS.length]);
  for (const stretch of [notches.slice(0, ARC_FROM - 1), notches.slice(ARC_FROM - 1)])
    expect(stretch).toEqual([...new Set(stretch)].sort((a, b) => a - b));
}

it.skipIf(!catalogue)('no ladder that ships is for a list that has since changed', () => {
  for (const { rules, deck, players } of MEASURED) expectRungs(findRuleSet(rules)!, deck, players);
});

describe.each(RULE_SETS)('the ladder of $id', (set) => {
  it('moves each lever one way only', () => {
    const levers = NOTCHES.map((notch) =>
      leversAt(set, { players: 3, life: 60, library: 100, setupTurns: 3 }, '5', { notch, boss: true }),
    );
    levers.slice(1).forEach((harsher, place) => {
      const milder = levers[place]!;
      expect(harsher.life).toBeLessThanOrEqual(milder.life);
      expect(harsher.setupTurns).toBeLessThanOrEqual(milder.setupTurns);
      expect(harsher.library).toBeGreaterThanOrEqual(milder.library);
      expect(harsher.house).toEqual(expect.arrayContaining(milder.house.filter((word) => !word.startsWith('pace'))));
      expect(paceOf(harsher.house)).toBeGreaterThanOrEqual(paceOf(milder.house));
    });
  });

  it('deals at either end, for the smallest and the largest table', () => {
    for (const players of [set.players.min, set.players.max])
      for (const notch of [MILDEST, HARSHEST]) {
        const { game } = start(set.id, { players, difficulty: '5', footing: { notch, boss: true } });
        expect(game.setup.footing).toEqual({ notch, boss: true });
      }
  });

  it.skipIf(!catalogue && !findBuiltInDeck(set.deck))(
    "ships rungs for today's list of its deck, at every size of table",
    () => {
      for (let players = set.players.min; players <= set.players.max; players++) expectRungs(set, set.deck, players);
    },
  );

  it('never edits the list', () => {
    const names = (difficulty: 'normal' | '1' | '10') =>
      start(set.id, { difficulty }).game.setup.cards.map(({ name }) => name);
    expect([names('1'), names('10')]).toEqual([names('normal'), names('normal')]);
  });
});

it("a table's own numbers come out on top of a rung's, and the start message gives those", () => {
  const { game, notes } = start('classic', { difficulty: '9', life: 77, library: 31, setupTurns: 6 });
  expect([game.state.life, game.setting('setup-turns')]).toEqual([[77], 6]);
  expect(notes).toContain('life 77 (not 60); library 31 (not 100); setup turns 6 (not 3)');
  expect(start('classic', { difficulty: '9', house: ['life-per-player=30'] }).game.state.life).toEqual([90]);
  expect(start('classic', { difficulty: '9', house: ['setup-turns=3', 'life-per-player=20'] }).game.state.life).toEqual(
    [60],
  );
});

it('a stacked deck keeps all of its cards at any rung', () => {
  const { zones } = start('classic', { difficulty: '1', footing: { notch: MILDEST, boss: false }, stacked: true }).game
    .state;
  expect(zones.library).toHaveLength(100);
});

it('a copy of a built-in list has its rungs, under any name and in any order, and another list has not', () => {
  const { deck } = batch('classic');
  const copy = { name: 'ours', entries: deck.entries.toReversed() };
  const fewer = { name: deck.name, entries: deck.entries.slice(1) };
  expect(listDigest(copy)).toBe(listDigest(deck));
  expect(measuredLadder({ rules: classic.sheet, deck: fewer, players: 3 })).toBeUndefined();
  expect(start('classic', { deck: fewer, difficulty: '5' }).notes).toContain('has not been measured');
});
