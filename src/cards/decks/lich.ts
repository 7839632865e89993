import { listOf, type BuiltInDeck } from '../dsl/decks.js';
import { LICH_CARDS } from '../library/lich.js';
import { PHYLACTERIES } from '../library/lich/phylacteries.js';
import { ZOMBIE_CARDS } from '../library/zombies.js';

export const lich: BuiltInDeck = {
  name: 'lich',
  summary: 'Fear every life he drains, for each is another spell, and the knights of Josu Vess.',
  list: () =>
    listOf(
      [...LICH_CARDS, ...ZOMBIE_CARDS],
      [
        ...PHYLACTERIES.map((card) => [1, card] as const),
        [1, "Chainer's Edict"],
        [3, 'Child of Night'],
        [2, 'Corpse Churn'],
        [1, 'Delirium Skeins'],
        [1, 'Disentomb'],
        [2, 'Doomed Dissenter'],
        [2, 'Dread Shade'],
        [1, 'Epicure of Blood'],
        [3, 'Essence Drain'],
        [1, 'Falkenrath Noble'],
        [3, 'Festering Goblin'],
        [2, 'Ghastly Gloomhunter'],
        [2, "Ghoulcaller's Accomplice"],
        [1, 'Grave Titan'],
        [2, 'Gravedigger'],
        [1, 'Gravewaker'],
        [2, 'Imperious Oligarch'],
        [1, 'Josu Vess, Lich Knight'],
        [1, 'Massacre Wurm'],
        [3, 'Miasmic Mummy'],
        [2, 'Murder'],
        [2, 'Necromantic Summons'],
        [2, 'Ravenous Chupacabra'],
        [2, 'Reassembling Skeleton'],
        [2, 'Sanitarium Skeleton'],
        [1, 'Sheoldred, Whispering One'],
        [3, 'Skymarch Bloodletter'],
        [2, 'Soul Salvage'],
        [4, 'Undead Servant'],
        [1, 'Vampire Neonate'],
        [3, 'Vampire Nighthawk'],
        [1, 'Vampire Sovereign'],
      ],
    ),
};
