import { listOf, type BuiltInDeck } from '../dsl/decks.js';
import { LICH_CARDS } from '../library/lich.js';
import { zombie, zombieGiant } from '../library/tokens.js';
import { ZOMBIE_CARDS } from '../library/zombies.js';

export const undead: BuiltInDeck = {
  name: 'undead',
  summary: 'Zombies that will not stay dead: flashback, regeneration and mass reanimation.',
  list: () =>
    listOf(
      [...ZOMBIE_CARDS, ...LICH_CARDS],
      [
        [105, zombie],
        [3, zombieGiant],
        [1, 'Bad Moon'],
        [1, 'Boneknitter'],
        [4, 'Butcher Ghoul'],
        [6, 'Cackling Fiend'],
        [1, "Chainer's Edict"],
        [4, 'Cruel Revival'],
        [2, 'Cursed Minotaur'],
        [2, 'Death Baron'],
        [2, 'Delirium Skeins'],
        [5, 'Disentomb'],
        [10, 'Festering Goblin'],
        [1, 'Fleshbag Marauder'],
        [1, "Geralf's Messenger"],
        [1, 'Gluttonous Zombie'],
        [1, 'Grave Titan'],
        [1, 'Graveborn Muse'],
        [1, 'Gravecrawler'],
        [1, 'Infectious Horror'],
        [1, "Liliana's Reaver"],
        [1, 'Living Death'],
        [2, 'Maalfeld Twins'],
        [6, 'Miasmic Mummy'],
        [8, 'Mind Rot'],
        [2, 'Moan of the Unhallowed'],
        [2, 'Murder'],
        [3, 'Reap the Seagraf'],
        [1, 'Rise of the Dark Realms'],
        [1, 'Rotting Regisaur'],
        [10, 'Shambling Ghoul'],
        [10, 'Walking Corpse'],
      ],
    ),
};
