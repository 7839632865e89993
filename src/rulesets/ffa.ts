import { activates, cunning, defenderWalkers, millingRules, shieldedSetup, tokensVanish } from './house-rules.js';
import { levels } from './levels.js';
import { ruleSet } from './loading/resolve.js';
import { regenerates } from './parts/abilities.js';
import { blocks } from './parts/attacks.js';
import { graveyardCasting, handWaitsATurn } from './parts/casting.js';
import { randomChoices } from './parts/choices.js';
import { cardsPerPlayer } from './parts/deck-size.js';
import { winWhenNothingIsLeft } from './parts/endings.js';
import { drains, lifeEach } from './parts/life.js';
import { unlimitedMana } from './parts/mana.js';
import { lifeLossMills } from './parts/milling.js';
import { reminder } from './parts/opening.js';
import { hordeAfterEachSeat } from './parts/schedule.js';
import { randomDefender } from './parts/walkers.js';
import { drawByDepth } from './parts/waves.js';

export const ffa = ruleSet({
  id: 'ffa',
  name: 'Free-for-all',
  summary: 'Everyone for themselves, with a Horde turn after each player.',
  primer: [
    'You fight each other too: report that with Life.',
    'Each damage to the Horde mills a card. It is beaten with no library, hand or creature, and nothing to cast from its graveyard.',
    'Nobody wins until it is beaten. Then the survivors share the win.',
    'It takes a turn after every seat, even an empty one.',
    'It draws more as its library shrinks, and attacks one player at random.',
    'It regenerates all that it can, so exile, bounce or shrink.',
  ],
  deck: 'undead',
  players: { min: 2, max: 8 },
  parts: [
    lifeEach({ life: 40 }),
    hordeAfterEachSeat({ rounds: 4 }),
    cardsPerPlayer({ cards: 50 }),
    drawByDepth({ first: 1 }),
    handWaitsATurn(),
    graveyardCasting(),
    lifeLossMills({ infect: true }),
    unlimitedMana({ creatureX: 5, color: 'B', ownX: false }),
    regenerates({ color: 'B' }),
    randomChoices(),
    randomDefender(),
    blocks({ how: 'never' }),
    drains({ hit: 'each' }),
    winWhenNothingIsLeft(),
    reminder({
      text: 'One free mulligan each, and everyone draws on their first turn. Nobody wins until the Horde is beaten.',
    }),
  ],
  house: [tokensVanish, shieldedSetup, defenderWalkers, ...millingRules('card'), cunning, activates('B')],
  levels: levels({
    easy: { 'cards-per-player': 30 },
    hard: { from: 8, every: 4 },
    brutal: { from: 4, every: 2 },
  }),
});
