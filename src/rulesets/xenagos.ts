import { cunning, drainEach, paysTaxes, tempoRules } from './house-rules.js';
import { ruleSet } from './loading/resolve.js';
import { neverActivates } from './parts/abilities.js';
import { attacksWhenSent, blocks, creaturesMayBeAttacked } from './parts/attacks.js';
import { playersChoices } from './parts/choices.js';
import { confined } from './parts/confined.js';
import { damageGoesToCreature } from './parts/creature-damage.js';
import { deckNeeds } from './parts/deck-fit.js';
import { figurehead } from './parts/figurehead.js';
import { drains, sharedLife } from './parts/life.js';
import { paysNothing } from './parts/mana.js';
import { reminder } from './parts/opening.js';
import { alternatingTurns } from './parts/schedule.js';
import { startsInPlay } from './parts/starts-in-play.js';
import { castsTopCards, skipsDrawsAndDiscards } from './parts/top-cards.js';
import { attacksTheTeam } from './parts/walkers.js';

const GOD = 'Xenagos Ascended';

export const xenagos = ruleSet({
  id: 'xenagos',
  name: 'Defeat a God',
  summary: 'Cut down the Revelers, and then the God that they keep immortal.',
  primer: [
    'You win when Xenagos Ascended leaves the battlefield. Nothing removes him while a Reveler is out.',
    'Attack the God or single Revelers. They never block or hit back, and damage wears off each turn.',
    'Lethal damage on the God kills him if the last Reveler goes in the same turn.',
    'He casts two cards a turn. His creatures attack only when a card sends them.',
    'Most Revelers reward you as they leave. Damage and life for “each player” count once.',
  ],
  deck: 'xenagos',
  players: { min: 1, max: 8 },
  parts: [
    sharedLife({ life: 20 }),
    alternatingTurns({ setupTurns: 1 }),
    reminder({ text: 'One free mulligan each, and no first draw. You may attack the God or single Revelers.' }),
    deckNeeds({ name: GOD }),
    figurehead({ card: GOD, guards: 'Reveler' }),
    startsInPlay({ card: 'Rollicking Throng', count: 2, perTeammate: 1, most: 6 }),
    castsTopCards({ cards: 2 }),
    confined({ library: true }),
    skipsDrawsAndDiscards(),
    damageGoesToCreature({ name: GOD, lifeLoss: false }),
    paysNothing(),
    playersChoices(),
    attacksWhenSent(),
    attacksTheTeam(),
    blocks({ how: 'never' }),
    neverActivates(),
    drains({ hit: 'once' }),
    creaturesMayBeAttacked(),
  ],
  house: [paysTaxes, drainEach, ...tempoRules('card'), cunning],
  levels: {
    easy: { parts: [], settings: { 'in-play': 1 } },
    hard: { parts: [], settings: { 'in-play': 3 } },
    brutal: { parts: [], settings: { 'in-play': 3, 'top-cards': 3 } },
  },
});
