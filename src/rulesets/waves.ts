import {
  boss,
  bossesReturn,
  burnTheBodies,
  creaturesOnly,
  flashback,
  lastStand,
  lifeReturns,
  randomTargets,
  shieldedSetup,
  shortWaves,
  snake,
  tempoRules,
  tokensVanish,
} from './house-rules.js';
import { ruleSet } from './loading/resolve.js';
import { activatesAfterCombat } from './parts/abilities.js';
import { allHaveHaste, blocks } from './parts/attacks.js';
import { worstForPlayers } from './parts/choices.js';
import { cardsPerPlayer } from './parts/deck-size.js';
import { winWhenBoardIsEmpty } from './parts/endings.js';
import { drains, sharedLifeLessPerPlayer } from './parts/life.js';
import { unlimitedMana } from './parts/mana.js';
import { lifeLossMills } from './parts/milling.js';
import { snakingWaves } from './parts/more-waves.js';
import { castsWhatItDraws } from './parts/no-hand.js';
import { reminder } from './parts/opening.js';
import { pacedWaves } from './parts/pace.js';
import { castUntilRarity } from './parts/rarity-waves.js';
import { returningLegends } from './parts/returning-legends.js';
import { safeOpening } from './parts/safe-start.js';
import { alternatingTurns } from './parts/schedule.js';
import { ignoresAttackStatics } from './parts/unstoppable.js';
import { walkersNotAttacked } from './parts/walkers.js';

export const waves = ruleSet({
  id: 'waves',
  name: 'Waves',
  summary: "hordemagic.com's long game: 300 cards, in waves that end by rarity.",
  primer: [
    'Damage mills. You win when its library and its whole battlefield are empty.',
    'A wave ends once it casts an uncommon or better.',
    'After combat, each permanent that is not new uses one ability.',
    'It casts what it draws. Bounced cards go on top, and discards mill.',
    'It ignores statics that stop its attack or make it enter tapped.',
    'It attacks all of you, and no planeswalker. "Each opponent" hits once.',
    'You share the monarchy. Fellwar Stone makes any colour.',
  ],
  deck: 'waves',
  players: { min: 1, max: 4 },
  parts: [
    sharedLifeLessPerPlayer({ life: 100, less: 15 }),
    alternatingTurns({ setupTurns: 3 }),
    castUntilRarity(),
    castsWhatItDraws(),
    lifeLossMills({ infect: true }),
    unlimitedMana({ creatureX: 5 }),
    worstForPlayers(),
    allHaveHaste(),
    walkersNotAttacked(),
    ignoresAttackStatics(),
    blocks({ how: 'defenders' }),
    activatesAfterCombat({ loyalty: true }),
    drains({ hit: 'opponents-once' }),
    winWhenBoardIsEmpty({ of: 'permanents' }),
    reminder({ text: 'Bring Commander decks. One free mulligan each. You go first, so skip your first draw.' }),
  ],
  house: [
    bossesReturn,
    snake,
    shortWaves,
    creaturesOnly,
    lifeReturns,
    randomTargets,
    flashback,
    tokensVanish,
    shieldedSetup,
    ...tempoRules('wave'),
    boss,
    lastStand,
    burnTheBodies,
  ],
  ladder: { library: { base: 10, perPlayer: 70 } },
  levels: {
    easy: { parts: [safeOpening(), cardsPerPlayer({ cards: 70 })], settings: { 'setup-turns': 4 } },
    hard: { parts: [returningLegends(), pacedWaves({ percent: 120 })], settings: {} },
    brutal: { parts: [returningLegends(), snakingWaves()], settings: {} },
  },
});
