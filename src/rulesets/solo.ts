import { activates, drainOnce, flashback, millingRules, shieldedSetup, tokensVanish } from './house-rules.js';
import { levels } from './levels.js';
import { ruleSet } from './loading/resolve.js';
import { neverActivates } from './parts/abilities.js';
import { allHaveHaste, blocks } from './parts/attacks.js';
import { worstForPlayers } from './parts/choices.js';
import { winWhenClearedOut } from './parts/endings.js';
import { drains, sharedLifePerPlayer } from './parts/life.js';
import { unlimitedMana } from './parts/mana.js';
import { lifeLossMills } from './parts/milling.js';
import { noHandOrLibrary } from './parts/no-hand.js';
import { reminder } from './parts/opening.js';
import { alternatingTurns } from './parts/schedule.js';
import { walkersByManaValue } from './parts/walkers.js';
import { revealUntilNontoken } from './parts/waves.js';

export const solo = ruleSet({
  id: 'solo',
  name: 'Solo against the machines',
  summary: 'One deck against artifacts that always choose the worst for you.',
  primer: [
    'Each damage to the Horde takes a card off its pile. You win when the pile is empty and it has no creature.',
    'It reveals cards until one is not a token, casts them all, and attacks with everything.',
    'It has no hand or library: milling does nothing, and what you bounce dies.',
    'It pays every tax, and uses no activated ability.',
  ],
  deck: 'artifacts',
  players: { min: 1, max: 4, usual: 1 },
  parts: [
    sharedLifePerPlayer({ life: 20 }),
    alternatingTurns({ setupTurns: 3 }),
    revealUntilNontoken(),
    noHandOrLibrary(),
    lifeLossMills({ infect: true }),
    unlimitedMana({ creatureX: 5 }),
    worstForPlayers(),
    allHaveHaste(),
    walkersByManaValue(),
    blocks({ how: 'never' }),
    neverActivates(),
    drains({ hit: 'each' }),
    winWhenClearedOut(),
    reminder({ text: 'One free mulligan. You go first, so skip your first draw.' }),
  ],
  house: [flashback, tokensVanish, drainOnce, shieldedSetup, ...millingRules('wave'), activates()],
  levels: levels({ easy: { 'setup-turns': 4 }, hard: { from: 6, every: 4 }, brutal: { from: 3, every: 2 } }),
});
