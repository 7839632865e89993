import { listOf, type BuiltInDeck } from '../dsl/decks.js';
import { ARTIFACT_CARDS, construct, drone, golem, hugeGolem, thopter } from '../library/artifacts.js';

/** Copies for one player. A team faces twice as many. */
const TOKENS = [
  [10, drone],
  [6, construct],
  [7, golem],
  [3, hugeGolem],
  [4, thopter],
] as const;

/** Copies for one player, then for a team, which faces 15 more artifact creatures. */
const SPELLS = [
  [1, 1, 'Ancient Stone Idol'],
  [1, 1, 'Angel of the Ruins'],
  [0, 1, 'Baleful Strix'],
  [1, 2, 'Chief of the Foundry'],
  [1, 1, 'Darksteel Forge'],
  [1, 1, 'Darksteel Gargoyle'],
  [1, 2, 'Darksteel Juggernaut'],
  [0, 1, 'Darksteel Sentinel'],
  [1, 1, 'Glaze Fiend'],
  [0, 1, 'Krang, Utrom Warlord'],
  [1, 2, 'Master of Etherium'],
  [1, 3, 'Meteor Golem'],
  [1, 1, 'Nullstone Gargoyle'],
  [0, 2, 'Pierce Strider'],
  [1, 1, 'Scour from Existence'],
  [1, 2, 'Scuttling Doom Engine'],
  [1, 2, 'Sharding Sphinx'],
  [1, 1, 'Sphinx of the Steel Wind'],
  [1, 1, 'Tempered Steel'],
  [1, 1, 'Their Name Is Death'],
  [1, 2, 'Threefold Thunderhulk'],
  [1, 2, 'Triplicate Titan'],
  [1, 1, 'Urza, Chief Artificer'],
  [1, 2, 'Wurmcoil Engine'],
] as const;

export const artifacts: BuiltInDeck = {
  name: 'artifacts',
  summary: 'Fear killing them: Drones drain you as they go, giants split in pieces, and Urza builds more.',
  list: (players) =>
    listOf(ARTIFACT_CARDS, [
      ...TOKENS.map(([count, token]) => [players > 1 ? 2 * count : count, token] as const),
      ...SPELLS.map(([alone, together, name]) => [players > 1 ? together : alone, name] as const),
    ]).filter(({ count }) => count > 0),
};
