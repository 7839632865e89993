import { ruleSet } from '../engine/assembly.js';
import { levels, setupTurns } from './levels.js';
import { blocks, creaturesMayBeAttacked } from './parts/attacks.js';
import { handWaitsATurn } from './parts/casting.js';
import { bestTargets } from './parts/choices.js';
import { drawByEmblems } from './parts/emblems.js';
import { winWhenClearedOut } from './parts/endings.js';
import { escalate } from './parts/escalate.js';
import { drainOnce, flashback, tokensVanish } from './parts/house.js';
import { sharedLifePerPlayer } from './parts/life.js';
import { manaForTaxesOnly } from './parts/mana.js';
import { lifeLossMills } from './parts/milling.js';
import { inCommandZone, openingTokens, reminder, warning } from './parts/opening.js';
import { safeStart } from './parts/safe-start.js';
import { alternatingTurns } from './parts/schedule.js';
import { spillByLoyalty } from './parts/walkers.js';

export const goblins = ruleSet({
  id: 'goblins',
  name: 'Goblin Assault',
  summary: 'The goblins go first, and play more cards as their count rises.',
  primer: [
    'Each damage to the Horde mills a card. You win when its library is empty and it has no creature.',
    'Each upkeep brings a Goblin, and raises the count by one a player. It casts a card for each emblem.',
    'Only creatures with haste attack as they arrive. Your Goblins must attack too.',
    'You may attack its creatures, which do not hit back.',
  ],
  deck: 'goblins',
  players: { min: 1, max: 8 },
  parts: [
    sharedLifePerPlayer(20),
    alternatingTurns({ setupTurns: 0 }),
    reminder(
      'One free mulligan each, and you draw on your first turn. You may attack single creatures. Your own Goblins must attack too.',
    ),
    warning(
      'Alone, the tokens by themselves kill you on their fourth turn. To soften that, start with setup_turns:3.',
      (game) => game.setup.players === 1 && game.setting('setup-turns') === 0,
    ),
    inCommandZone('Goblin Assault'),
    openingTokens('Goblin', 4),
    drawByEmblems({ step: 10 }),
    handWaitsATurn(),
    lifeLossMills({ infect: true }),
    manaForTaxesOnly(),
    bestTargets(),
    spillByLoyalty(),
    blocks('never'),
    creaturesMayBeAttacked(),
    winWhenClearedOut(),
  ],
  house: [flashback, tokensVanish, drainOnce, safeStart, escalate],
  levels: levels({ easy: setupTurns(1), hard: { from: 6, every: 4 }, brutal: { from: 4, every: 3 } }),
});
