import { expect, test } from 'vitest';
import { BUILT_IN, soakGame } from '../support/soak.js';

test(
  'a short soak over the built-in decks breaks no invariant, and most of its games end',
  { timeout: 120_000 },
  () => {
    const games = Array.from({ length: 200 }, (_, seed) => soakGame(seed, BUILT_IN));
    expect(games.filter(({ ended }) => ended).length).toBeGreaterThan(100);
  },
);
