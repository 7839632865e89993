import {
  boss,
  burnTheBodies,
  cunning,
  drainOnce,
  lastStand,
  paysTaxes,
  shieldedSetup,
  tempoRules,
} from './house-rules.js';
import { ruleSet } from './loading/resolve.js';
import { neverActivates } from './parts/abilities.js';
import { blocks } from './parts/attacks.js';
import { playersChoices } from './parts/choices.js';
import { confined } from './parts/confined.js';
import { winWhenClearedOut } from './parts/endings.js';
import { drains, sharedLife } from './parts/life.js';
import { paysNothing } from './parts/mana.js';
import { lifeLossMills } from './parts/milling.js';
import { reminder } from './parts/opening.js';
import { alternatingTurns } from './parts/schedule.js';
import { castsTopCards, skipsDrawsAndDiscards } from './parts/top-cards.js';
import { attacksTheTeam } from './parts/walkers.js';

export const minotaurs = ruleSet({
  id: 'minotaurs',
  name: 'Battle the Horde',
  summary: 'A short, fast fight against 60 cards of Minotaurs, on 20 shared life.',
  primer: [
    'Each damage to the Horde mills a card. You win when its library is empty and it has no creature.',
    'It casts a card for each player and one more, and another for each artifact that it has.',
    'An artifact rewards you when it reaches the graveyard, whether milled, destroyed or countered.',
    'Its Minotaurs never block, and cannot be attacked. What you exile or bounce goes to its graveyard.',
    'You make its choices, and it pays no tax.',
  ],
  deck: 'minotaurs',
  players: { min: 1, max: 8 },
  parts: [
    sharedLife({ life: 20 }),
    alternatingTurns({ setupTurns: 3 }),
    reminder({ text: 'One free mulligan each, and no first draw. You may attack the Horde in your setup turns.' }),
    castsTopCards({ cards: 1, perPlayer: 1, counted: true }),
    confined({ library: true, stealable: true }),
    skipsDrawsAndDiscards(),
    lifeLossMills({ infect: true }),
    paysNothing(),
    playersChoices(),
    attacksTheTeam(),
    blocks({ how: 'never' }),
    neverActivates(),
    drains({ hit: 'each' }),
    winWhenClearedOut(),
  ],
  house: [paysTaxes, drainOnce, shieldedSetup, ...tempoRules('card'), boss, lastStand, burnTheBodies, cunning],
  levels: {
    easy: { parts: [], settings: { 'setup-turns': 4 } },
    hard: { parts: [], settings: { 'setup-turns': 2 } },
    brutal: { parts: [], settings: { 'setup-turns': 2, 'top-cards': 2 } },
  },
});
