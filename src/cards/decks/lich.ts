import { listOf, type BuiltInDeck } from '../dsl/decks.js';
import { LICH_CARDS } from '../library/lich.js';
import { PHYLACTERIES } from '../library/lich/phylacteries.js';
import { ZOMBIE_CARDS } from '../library/zombies.js';

export const lich: BuiltInDeck = {
  name: 'lich',
  summary: 'Vampires, skeletons and grave robbing, with six Phylacteries.',
  list: () =>
    listOf(
      [...LICH_CARDS, ...ZOMBIE_CARDS],
      [
        ...PHYLACTERIES.map((card) => [1, card] as const),
        [2, 'Bogstomper'],
        [4, 'Child of Night'],
        [2, 'Corpse Churn'],
        [1, 'Delirium Skeins'],
        [2, 'Disentomb'],
        [3, 'Doomed Dissenter'],
        [2, 'Dread Shade'],
        [3, 'Essence Drain'],
        [4, 'Festering Goblin'],
        [1, 'Ghastly Gloomhunter'],
        [3, "Ghoulcaller's Accomplice"],
        [1, 'Grave Titan'],
        [2, 'Gravedigger'],
        [1, 'Gravewaker'],
        [3, 'Imperious Oligarch'],
        [2, 'Miasmic Mummy'],
        [1, 'Mind Rot'],
        [2, 'Murder'],
        [2, 'Necromantic Summons'],
        [1, 'Ravenous Chupacabra'],
        [2, 'Reassembling Skeleton'],
        [2, 'Sanitarium Skeleton'],
        [1, 'Sentry of the Underworld'],
        [2, 'Skymarch Bloodletter'],
        [2, 'Soul Salvage'],
        [4, 'Undead Servant'],
        [2, 'Vampire Neonate'],
        [1, 'Vampire Nighthawk'],
        [1, 'Vampire Sovereign'],
        [5, 'Walking Corpse'],
      ],
    ),
};
