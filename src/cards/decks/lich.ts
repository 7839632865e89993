import { listOf, type BuiltInDeck } from '../dsl/decks.js';
import { LICH_CARDS } from '../library/lich.js';
import { PHYLACTERIES } from '../library/lich/phylacteries.js';
import { ZOMBIE_CARDS } from '../library/zombies.js';

export const lich: BuiltInDeck = {
  name: 'lich',
  summary: 'Rotting minds, skeletons and grave robbing, with six Phylacteries.',
  list: () =>
    listOf(
      [...LICH_CARDS, ...ZOMBIE_CARDS],
      [
        ...PHYLACTERIES.map((card) => [1, card] as const),
        [1, 'Bogstomper'],
        [2, 'Cackling Fiend'],
        [2, "Chainer's Edict"],
        [2, 'Child of Night'],
        [3, 'Corpse Churn'],
        [1, 'Cruel Revival'],
        [5, 'Delirium Skeins'],
        [4, 'Disentomb'],
        [2, 'Doomed Dissenter'],
        [1, 'Dread Shade'],
        [1, 'Essence Drain'],
        [5, 'Festering Goblin'],
        [1, 'Ghastly Gloomhunter'],
        [1, "Ghoulcaller's Accomplice"],
        [1, 'Grave Titan'],
        [1, 'Gravedigger'],
        [2, 'Imperious Oligarch'],
        [5, 'Miasmic Mummy'],
        [5, 'Mind Rot'],
        [3, 'Murder'],
        [1, 'Necromantic Summons'],
        [1, 'Reassembling Skeleton'],
        [2, 'Sanitarium Skeleton'],
        [2, 'Soul Salvage'],
        [1, 'Undead Servant'],
        [1, 'Vampire Nighthawk'],
        [3, 'Walking Corpse'],
        [1, 'Walking Dead'],
      ],
    ),
};
