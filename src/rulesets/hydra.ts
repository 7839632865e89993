import { moreWaves, pace, rising, safeStart } from './house-rules.js';
import { ruleSet } from './loading/resolve.js';
import { neverActivates } from './parts/abilities.js';
import { blocks, creaturesMayBeAttacked } from './parts/attacks.js';
import { bite } from './parts/bite.js';
import { playersChoices } from './parts/choices.js';
import { confined } from './parts/confined.js';
import { damageGoesToCreature } from './parts/creature-damage.js';
import { deckNeeds } from './parts/deck-fit.js';
import { regrowth, winWhenHeadless } from './parts/heads.js';
import { drains, lifeEach } from './parts/life.js';
import { paysNothing } from './parts/mana.js';
import { reminder } from './parts/opening.js';
import { pacedWaves } from './parts/pace.js';
import { alternatingTurns } from './parts/schedule.js';
import { startsInPlay } from './parts/starts-in-play.js';
import { castsTopCards, skipsDrawsAndDiscards } from './parts/top-cards.js';
import { triggersInOrder } from './parts/trigger-order.js';
import { randomDefender } from './parts/walkers.js';

const HEAD = { subtype: 'Head' };

export const hydra = ruleSet({
  id: 'hydra',
  name: 'Face the Hydra',
  summary: 'Cut off every Head, faster than they grow back.',
  primer: [
    'You win when a turn ends with no Head in play. You share turns, but each has 20 life, and is out at 0.',
    'Each turn it casts one card, then bites every player: 1 for each untapped Head, and 2 for an elite. Fog stops that.',
    'Attack single Heads, which never block or hit back. Other damage or life loss goes to one Head that you pick.',
    'A Head that leaves rewards you all, and turns up two cards. Heads among them enter.',
    'Heads go only to the graveyard, and cannot be stolen. You make its choices, in your own favour.',
  ],
  deck: 'hydra',
  players: { min: 1, max: 4, usual: 2 },
  parts: [
    lifeEach({ life: 20 }),
    alternatingTurns({ setupTurns: 1 }),
    reminder({ text: 'No draw on your first turn.' }),
    deckNeeds({ name: 'Hydra Head' }),
    startsInPlay({ card: 'Hydra Head', count: 3, most: 11 }),
    castsTopCards({ cards: 1 }),
    skipsDrawsAndDiscards(),
    winWhenHeadless(HEAD),
    bite({ ...HEAD, name: 'The Hydra', each: 1, elite: 2 }),
    triggersInOrder({ cards: ['Snapping Fang Head', 'Shrieking Titan Head', 'Savage Vigor Head'] }),
    regrowth({ ...HEAD, cards: 2 }),
    creaturesMayBeAttacked(),
    damageGoesToCreature({ ...HEAD, lifeLoss: true }),
    confined(),
    paysNothing(),
    playersChoices({ asks: true }),
    // For a deck that has other creatures too.
    randomDefender({ walkers: 'defender' }),
    blocks({ how: 'never' }),
    neverActivates(),
    drains({ hit: 'each' }),
  ],
  house: [safeStart, moreWaves('card'), pace, rising('card')],
  levels: {
    easy: { parts: [], settings: { 'in-play': 2 } },
    hard: { parts: [], settings: { 'in-play': 4 } },
    brutal: { parts: [pacedWaves({ percent: 150 })], settings: { 'in-play': 5 } },
  },
});
