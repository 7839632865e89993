import { findRuleSet, usualPlayers } from '../../src/rulesets/index.js';
import type { Batch } from '../../src/sim/batch.js';
import { codedDeck } from './coded-deck.js';

/** A few simulated games against a rule set's own deck. */
export function batch(id: string, rest: Partial<Batch> = {}): Batch {
  const rules = findRuleSet(id)!;
  const { players = usualPlayers(rules) } = rest;
  const deck = codedDeck(id, players);
  return { rules, deck, players, difficulty: 'normal', games: 10, seed: 1, ...rest };
}
