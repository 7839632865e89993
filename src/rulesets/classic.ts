import {
  activates,
  cunning,
  drainOnce,
  flashback,
  hordeLife,
  hordeLifelink,
  millingRules,
  shieldedSetup,
  tokensVanish,
} from './house-rules.js';
import { levels } from './levels.js';
import { ruleSet } from './loading/resolve.js';
import { neverActivates } from './parts/abilities.js';
import { allHaveHaste, blocks } from './parts/attacks.js';
import { handWaitsATurn } from './parts/casting.js';
import { bestTargets } from './parts/choices.js';
import { cutForSmallTeams } from './parts/deck-size.js';
import { winWhenClearedOut } from './parts/endings.js';
import { drains, sharedLifePerPlayer } from './parts/life.js';
import { unlimitedMana } from './parts/mana.js';
import { lifeLossMills } from './parts/milling.js';
import { reminder } from './parts/opening.js';
import { alternatingTurns } from './parts/schedule.js';
import { walkersByManaValue } from './parts/walkers.js';
import { revealUntilNontoken } from './parts/waves.js';

export const classic = ruleSet({
  id: 'classic',
  name: 'Horde Magic',
  summary: 'A team outlasts waves of zombies. Damage mills the Horde.',
  primer: [
    'Each damage to the Horde mills a card. You win when its library is empty and it has no creature.',
    'It reveals cards until one is not a token, casts them all, and attacks with everything.',
    'It pays every kicker and tax, and uses no activated ability.',
    'A small team faces a cut deck: half of the list for one player, and three quarters for two.',
    'What you bounce is cast again on its next turn.',
  ],
  deck: 'zombies',
  players: { min: 1, max: 4 },
  parts: [
    sharedLifePerPlayer({ life: 20 }),
    alternatingTurns({ setupTurns: 3 }),
    cutForSmallTeams({ least: 50 }),
    revealUntilNontoken(),
    handWaitsATurn(),
    lifeLossMills({ infect: true }),
    unlimitedMana({ creatureX: 5 }),
    bestTargets(),
    allHaveHaste(),
    walkersByManaValue(),
    blocks({ how: 'never' }),
    neverActivates(),
    drains({ hit: 'each' }),
    winWhenClearedOut(),
    reminder({ text: 'One free mulligan each. You go first, so skip your first draw.' }),
  ],
  house: [
    hordeLife,
    hordeLifelink,
    flashback,
    tokensVanish,
    drainOnce,
    shieldedSetup,
    ...millingRules('wave'),
    cunning,
    activates(),
  ],
  ladder: { library: { base: 8, perPlayer: 42 }, finale: true },
  levels: levels({
    easy: { 'life-per-player': 35 },
    hard: { from: 4, every: 3 },
    brutal: { from: 3, every: 1 },
  }),
});
