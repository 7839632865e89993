import { boss, cunning, drainOnce, shieldedSetup, tempoRules, tokensVanish } from './house-rules.js';
import { levels } from './levels.js';
import { ruleSet } from './loading/resolve.js';
import { activatesEachOnce } from './parts/abilities.js';
import { allHaveHaste, blocks } from './parts/attacks.js';
import { playersChoices } from './parts/choices.js';
import { drains, sharedLife } from './parts/life.js';
import { freeSpellsNoMana } from './parts/mana.js';
import { hiddenHand, lichsMastery, shuffledIntoGraveyard } from './parts/mastery.js';
import { reminder, warning } from './parts/opening.js';
import { phylacteries } from './parts/phylacteries.js';
import { alternatingTurns } from './parts/schedule.js';
import { spillAsPlayersChoose } from './parts/walkers.js';

export const lich = ruleSet({
  id: 'lich',
  name: 'Horde of the Lich Lord',
  summary: 'Strip the Lich of his hand, graveyard and board, then his Mastery.',
  primer: [
    'Each life that he loses exiles a card: hand, graveyard, permanents, Phylacteries, then the Mastery. You win when that goes.',
    'Each life that he gains draws him a card, and milling him only feeds his graveyard.',
    'He refills his hand, casts the excess at random, uses each ability once, and attacks.',
    'His noncreature artifacts are Phylacteries. Each gives his creatures +1/+0, is cast when milled or discarded, and watches your spells, not his.',
    'You all lose if one of you cannot draw.',
  ],
  deck: 'lich',
  players: { min: 1, max: 8 },
  parts: [
    sharedLife({ life: 30 }),
    alternatingTurns({ setupTurns: 3 }),
    reminder({ text: 'No free mulligan, and no draw on your first turn.' }),
    warning({
      text: 'As written, 13 damage in your setup turns wins before he acts. For a fight, start with house:shielded-setup.',
      setupTurns: true,
      unlessHouse: shieldedSetup.id,
    }),
    lichsMastery(),
    hiddenHand({ hand: 7, mill: 5, refill: 8 }),
    shuffledIntoGraveyard(),
    phylacteries(),
    freeSpellsNoMana(),
    activatesEachOnce(),
    playersChoices({ recover: [['most', 'manaValue']] }),
    allHaveHaste(),
    spillAsPlayersChoose(),
    blocks({ how: 'biggest' }),
    drains({ hit: 'each' }),
  ],
  house: [tokensVanish, drainOnce, shieldedSetup, ...tempoRules('card'), boss, cunning],
  ladder: { setupTurns: 2 },
  levels: levels({
    easy: { refill: 7 },
    hard: { from: 2, every: 1 },
    brutal: { from: 2, every: 1, and: { refill: 9 } },
  }),
});
