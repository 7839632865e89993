import { expect, test } from 'vitest';
import { preconCards } from '../support/players-cards.js';
import { hasSharedData } from '../support/shared-data.js';
import { BUILT_IN, soakGame } from '../support/soak.js';

test(
  'a short soak over the built-in decks breaks no invariant, and most of its games end',
  { timeout: 120_000 },
  () => {
    const games = Array.from({ length: 200 }, (_, seed) => soakGame(seed, BUILT_IN));
    expect(games.filter(({ ended }) => ended).length).toBeGreaterThan(100);
  },
);

test.skipIf(!hasSharedData)("so does one with the precons' cards among the moves", { timeout: 240_000 }, () => {
  const cards = preconCards();
  const games = Array.from({ length: 200 }, (_, seed) => soakGame(1000 + seed, BUILT_IN, cards));
  expect(games.filter(({ ended }) => ended).length).toBeGreaterThan(100);
});
