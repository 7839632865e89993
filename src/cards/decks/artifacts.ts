import { listOf, type BuiltInDeck } from '../dsl/decks.js';
import { ARTIFACT_CARDS, construct, drone, golem, hugeGolem } from '../library/artifacts.js';

const TOKENS = [
  [12, drone],
  [7, construct],
  [9, golem],
  [2, hugeGolem],
] as const;

/** Copies for one player, then for more. */
const SPELLS = [
  [1, 2, 'Baleful Strix'],
  [1, 3, 'Chief of the Foundry'],
  [1, 1, 'Darksteel Forge'],
  [1, 2, 'Darksteel Gargoyle'],
  [1, 2, 'Darksteel Sentinel'],
  [1, 1, 'Glaze Fiend'],
  [0, 2, 'Hexplate Golem'],
  [1, 2, 'Lumengrid Gargoyle'],
  [1, 2, 'Master of Etherium'],
  [1, 3, 'Meteor Golem'],
  [1, 2, 'Myr Sire'],
  [1, 1, 'Nullstone Gargoyle'],
  [1, 1, 'Perilous Myr'],
  [1, 3, 'Pierce Strider'],
  [1, 1, 'Scour from Existence'],
  [1, 1, 'Sharding Sphinx'],
  [1, 1, 'Tempered Steel'],
  [1, 1, 'Threefold Thunderhulk'],
  [1, 1, 'Triplicate Titan'],
  [1, 1, 'Urza, Chief Artificer'],
  [1, 2, 'Wurmcoil Engine'],
] as const;

export const artifacts: BuiltInDeck = {
  name: 'artifacts',
  summary: 'Machines that hurt as they break: Drones, Constructs and Wurmcoil Engine.',
  list: (players) =>
    listOf(ARTIFACT_CARDS, [
      ...TOKENS.map(([count, token]) => [players > 1 ? 2 * count : count, token] as const),
      ...SPELLS.map(([alone, together, name]) => [players > 1 ? together : alone, name] as const),
    ]).filter(({ count }) => count > 0),
};
