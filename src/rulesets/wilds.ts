import { cunning, drainOnce, millingRules, shieldedSetup, tokensVanish } from './house-rules.js';
import { levels } from './levels.js';
import { ruleSet } from './loading/resolve.js';
import { blocks, smallOnesHaveHaste } from './parts/attacks.js';
import { backpack } from './parts/backpack.js';
import { playersChoices } from './parts/choices.js';
import { cannotGainLife, drains, sharedLife } from './parts/life.js';
import { lifeLossMills } from './parts/milling.js';
import { playsInsteadOfDrawing } from './parts/no-hand.js';
import { reminder } from './parts/opening.js';
import { relic, revealPerPlayer } from './parts/relic.js';
import { alternatingTurns } from './parts/schedule.js';
import { activatesByThreat, threatLevel } from './parts/threat.js';
import { spillAsPlayersChoose } from './parts/walkers.js';

const TOOLS = [
  'Adventuring Gear',
  'Basilisk Collar',
  'Cobbled Wings',
  "Explorer's Scope",
  'Icy Manipulator',
  'Mind Stone',
  'Spidersilk Net',
  'Swiftfoot Boots',
  'Trusty Machete',
  "Wayfarer's Bauble",
];

export const wilds = ruleSet({
  id: 'wilds',
  name: 'Journey into the Ravaging Wilds',
  summary: 'Dig out the Relic while the Threat Level feeds the beasts.',
  primer: [
    'Each damage mills a card, and the Relic is at the bottom. You win when you hold it, the library is empty and no creature is left.',
    'Threat is its mana: +1 for each source that damages it and each creature of power 3 or more that you get. Discard a card for −2.',
    'A creature that enters with toughness 3 or less has haste.',
    'The Backpack holds four Tools that any of you may cast, once each, from the menu. Pick them in the lobby, or they are drawn at random.',
    'You all lose if the Relic is lost, or one of you cannot draw.',
  ],
  deck: 'wilds',
  players: { min: 1, max: 8 },
  parts: [
    sharedLife({ life: 30 }),
    alternatingTurns({ setupTurns: 3 }),
    relic({ card: 'Elixir of Immortality', caution: 'Using the Elixir shuffles it away, which loses the game.' }),
    backpack({ size: 4, tools: TOOLS }),
    revealPerPlayer({ plus: 1 }),
    playsInsteadOfDrawing(),
    lifeLossMills({ infect: false }),
    threatLevel(),
    activatesByThreat(),
    playersChoices({
      fight: [['most', 'power']],
      counters: [['most', 'toughness']],
      recover: [['most', 'top']],
      victim: 'strongest-it-kills',
    }),
    smallOnesHaveHaste({ toughness: 3 }),
    spillAsPlayersChoose(),
    blocks({ how: 'forced' }),
    drains({ hit: 'each' }),
    cannotGainLife(),
    reminder({
      text: 'One free mulligan each, and no first draw. Each creature of yours that enters with power 3 or more adds 1 Threat.',
    }),
  ],
  house: [tokensVanish, drainOnce, shieldedSetup, ...millingRules('card'), cunning],
  levels: levels({ easy: { 'setup-turns': 4 }, hard: { from: 5, every: 3 }, brutal: { from: 3, every: 2 } }),
});
