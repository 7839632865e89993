import { listOf, type BuiltInDeck } from '../dsl/decks.js';
import { ARTIFACT_CARDS, construct, drone, golem, hugeGolem, servo, treasure } from '../library/artifacts.js';

/**
 * Copies for one, two, three and four players: 30, and then 60. A small team has few blockers, so most of its tokens
 * are small, or only feed the Constructs.
 */
const TOKENS = [
  [[2, 4, 12, 20], drone],
  [[2, 4, 8, 12], construct],
  [[1, 2, 12, 18], golem],
  [[1, 2, 3, 4], hugeGolem],
  [[10, 20, 15, 6], servo],
  [[14, 28, 10, 0], treasure],
] as const;

/** Copies for one player, then for more. */
const SPELLS = [
  [1, 1, 'Baleful Strix'],
  [1, 1, 'Bronze Sable'],
  [1, 2, 'Chief of the Foundry'],
  [0, 1, 'Darksteel Gargoyle'],
  [1, 1, 'Darksteel Ingot'],
  [1, 1, 'Darksteel Sentinel'],
  [1, 1, 'Disperse'],
  [0, 1, 'Glaze Fiend'],
  [0, 1, 'Hexplate Golem'],
  [1, 1, 'Iron Myr'],
  [0, 2, 'Lumengrid Gargoyle'],
  [0, 2, 'Master of Etherium'],
  [1, 1, 'Memnite'],
  [1, 1, 'Metallic Sliver'],
  [1, 2, 'Meteor Golem'],
  [1, 1, 'Myr Sire'],
  [1, 1, 'Nullstone Gargoyle'],
  [1, 1, 'Omega Myr'],
  [1, 1, 'Perilous Myr'],
  [0, 2, 'Pierce Strider'],
  [1, 1, 'Scour from Existence'],
  [1, 1, 'Servo Exhibition'],
  [0, 1, 'Sharding Sphinx'],
  [1, 1, 'Shatter'],
  [1, 1, 'Sol Ring'],
  [0, 1, 'Threefold Thunderhulk'],
  [0, 1, 'Triplicate Titan'],
  [1, 1, 'Virus Beetle'],
  [1, 2, 'Wurmcoil Engine'],
] as const;

export const artifacts: BuiltInDeck = {
  name: 'artifacts',
  summary: 'A scrapheap of Servos that hides Drones, Constructs and Wurmcoil Engine.',
  list: (players) =>
    listOf(ARTIFACT_CARDS, [
      ...TOKENS.map(([counts, token]) => [counts[players - 1] ?? counts[3], token] as const),
      ...SPELLS.map(([alone, together, name]) => [players > 1 ? together : alone, name] as const),
    ]).filter(({ count }) => count > 0),
};
