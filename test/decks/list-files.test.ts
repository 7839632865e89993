import { describe, expect, test } from 'vitest';
import { identityOfEntry, tokenTotalOf, totalOf } from '../../src/decks/list.js';
import { habitsOf } from '../../src/engine/index.js';
import type { DeckEntry } from '../../src/model/card.js';
import { idleIn } from '../../src/model/idle-in-deck.js';
import { ALL_HABITS, supportOf } from '../../src/model/support.js';
import { classic } from '../../src/rulesets/classic.js';
import { RULE_SETS } from '../../src/rulesets/index.js';
import { simulate } from '../../src/sim/batch.js';
import { builtInDeck, builtInDeckNames } from '../../src/table/decks/built-in.js';
import { listFiles } from '../../src/table/decks/list-files.js';
import { readDraft } from '../../src/table/decks/reading.js';
import { exportDeck } from '../../src/table/decks/reopening.js';
import { sharedCatalogue } from '../support/scryfall-catalogue.js';
import { hasSharedData } from '../support/shared-data.js';

const catalogue = hasSharedData ? await sharedCatalogue() : undefined;
const read = (list: string) => readDraft({ list, edits: [], printings: { tokens: [] } }, catalogue);

test('no two built-in decks share a name, and each name can be typed', () => {
  const names = builtInDeckNames();
  expect(new Set(names).size).toBe(names.length);
  expect(names.filter((name) => !/^[a-z][a-z-]{0,30}$/.test(name))).toEqual([]);
  expect(listFiles().length).toBeGreaterThanOrEqual(10);
});

describe.each(listFiles())('$name', ({ name, summary, list }) => {
  test('says what to fear in a line that fits a select', () => {
    expect(summary).toMatch(/^\S.{10,98}\.$/);
  });

  describe.skipIf(!hasSharedData)('from the real catalogue', () => {
    const deck = () => builtInDeck(name, 3, catalogue);
    /** A rule set's own deck is made for those rules, and any other for all. */
    const own = RULE_SETS.find((set) => set.deck === name);
    const size = name === 'waves' ? 300 : 100;

    test(`is about ${size} cards, over half of them tokens, with one legendary creature for a boss`, () => {
      const { entries } = deck();
      expect(Math.abs(totalOf(entries) - size)).toBeLessThanOrEqual(5);
      expect(tokenTotalOf(entries) / totalOf(entries)).toSatisfy((share: number) => share >= 0.55 && share <= 0.6);
      expect(entries.filter(({ commander }) => commander)).toMatchObject([
        { count: 1, card: { legendary: true, types: expect.arrayContaining(['creature']) } },
      ]);
      expect(entries.filter(({ card, count }) => card.legendary && count > 1)).toEqual([]);
    });

    test('is read as written, with no correction or rewrite', () => {
      const { notes, entries } = read(list);
      expect(notes.filter(({ message }) => !/^Skipped |^'.*' is the .* token/.test(message))).toEqual([]);
      expect(entries.filter(({ card }) => card.rewritten)).toEqual([]);
    });

    test('has only auto cards under every rule set that it is for, and none is idle', () => {
      const faults = [...(own ? [own] : RULE_SETS).map(habitsOf), ALL_HABITS].flatMap((habits) =>
        deck().entries.filter(({ card }) => supportOf(card, habits) !== 'auto' || idleIn(deck().entries, habits)(card)),
      );
      expect(faults.map(({ card }) => card.name)).toEqual([]);
    });

    test('exports as a list that imports as the same deck', () => {
      const exported = exportDeck({ catalogue }, deck());
      const facts = (entry: DeckEntry) => [identityOfEntry(entry), entry.count, entry.commander];
      expect(exported.inexact).toEqual([]);
      expect(read(exported.list).entries.map(facts)).toEqual(deck().entries.map(facts));
    });

    test('plays to an end', () => {
      const batch = {
        rules: own ?? classic,
        deck: deck(),
        players: 3,
        difficulty: 'normal',
        games: 3,
        seed: 1,
      } as const;
      expect(simulate(batch).unfinished).toBe(0);
    });
  });
});
