import type { PlayerCard } from './cards.js';
import { CENSUS, COMMANDER, PRECONS } from './census.js';

const POOL = CENSUS.flatMap(([count, card]) => new Array<PlayerCard>(count).fill(card));

/**
 * Every number of the scripted players. Their cards are counted from real precons, and their habits are our own idea of
 * casual play. None was chosen by a win rate, or for a deck. docs/scripted-players.md explains them: change both together.
 */
export const MODEL = {
  /** The precons' cards, sorted by kind and dealt round, so that each deck has its share of every kind to within a card. */
  decks: Array.from({ length: PRECONS }, (_, deck) => POOL.filter((_, place) => place % PRECONS === deck)),
  commander: COMMANDER,
  commanderTax: 2,
  colors: 2,
  hand: 7,
  /** An opening hand with fewer or more lands is drawn again, once. */
  keepsLands: { least: 2, most: 5 },
  /** A Tool from a Backpack, cast with spare mana. */
  tool: { type: 'artifact', cost: 2, does: 'gear' },
  /** New attackers that a team expects each Horde turn, and keeps blockers home for. */
  expectedWave: 2,
  /** Removal and counterspells wait for a card this dangerous, unless the players are in danger or the library is empty. */
  worthRemoving: 5,
  /** A wipe waits until it takes this much more of the Horde's power than of the players', for each player. */
  wipeDeficit: 4,
  /** An overrun waits until its caster has this many attackers. */
  wide: 3,
  /** Below this share of their starting life, or of the poison they can take, they trade off and remove anything. */
  lowLife: 0.5,
  /** Given a choice of harms, they count a creature as its power and toughness in life, and life this many times over when low. */
  lifeWhenLow: 3,
  /** They throw creatures in the way to stay this far from death, in life and in poison. */
  lastLife: 5,
  lastPoison: 3,
  /** With this many lands out, more are spare: to discard, to sacrifice, or to hold up for a counterspell. */
  enoughLands: 5,
  /** They draw no extra card with a hand this full, or a library this thin. */
  fullHand: 7,
  thinLibrary: 15,
  /** A game is unfinished once each player has had this many turns. */
  turnCap: 50,
} as const;
