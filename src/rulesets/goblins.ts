import { activates, cunning, drainOnce, flashback, millingRules, tokensVanish } from './house-rules.js';
import { levels } from './levels.js';
import { ruleSet } from './loading/resolve.js';
import { neverActivates } from './parts/abilities.js';
import { blocks, creaturesMayBeAttacked } from './parts/attacks.js';
import { handWaitsATurn } from './parts/casting.js';
import { bestTargets } from './parts/choices.js';
import { drawByEmblems } from './parts/emblems.js';
import { winWhenClearedOut } from './parts/endings.js';
import { drains, sharedLifePerPlayer } from './parts/life.js';
import { manaForTaxesOnly } from './parts/mana.js';
import { lifeLossMills } from './parts/milling.js';
import { inCommandZone, openingTokens, reminder, warning } from './parts/opening.js';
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
    sharedLifePerPlayer({ life: 20 }),
    alternatingTurns({ setupTurns: 0 }),
    reminder({
      text: 'One free mulligan each, and you draw on your first turn. You may attack single creatures. Your own Goblins must attack too.',
    }),
    warning({
      text: 'Alone, the tokens by themselves kill you on their fourth turn. To soften that, start with setup_turns:3.',
      players: 1,
      setupTurns: false,
    }),
    inCommandZone({ card: 'Goblin Assault' }),
    openingTokens({ card: 'Goblin', count: 4 }),
    drawByEmblems({ step: 10 }),
    handWaitsATurn(),
    lifeLossMills({ infect: true }),
    manaForTaxesOnly(),
    bestTargets(),
    spillByLoyalty(),
    blocks({ how: 'never' }),
    neverActivates(),
    drains({ hit: 'each' }),
    creaturesMayBeAttacked(),
    winWhenClearedOut(),
  ],
  house: [flashback, tokensVanish, drainOnce, ...millingRules('card'), cunning, activates()],
  levels: levels({ easy: { 'setup-turns': 1 }, hard: { from: 6, every: 4 }, brutal: { from: 4, every: 3 } }),
});
