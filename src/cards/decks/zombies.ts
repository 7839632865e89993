import { listOf, type BuiltInDeck } from '../dsl/decks.js';
import { zombie, zombieGiant } from '../library/tokens.js';
import { ZOMBIE_CARDS } from '../library/zombies.js';

export const zombies: BuiltInDeck = {
  name: 'zombies',
  summary: 'Fear the lords that make a crowd lethal, the dead that punish a sweeper, and Josu Vess.',
  list: () =>
    listOf(ZOMBIE_CARDS, [
      [48, zombie],
      [12, zombieGiant],
      [1, 'Army of the Damned'],
      [2, 'Bad Moon'],
      [1, 'Call to the Grave'],
      [1, 'Champion of the Perished'],
      [1, 'Cruel Revival'],
      [2, 'Death Baron'],
      [1, 'Delirium Skeins'],
      [1, 'Diregraf Captain'],
      [1, 'Diregraf Colossus'],
      [1, 'Endless Ranks of the Dead'],
      [2, 'Fleshbag Marauder'],
      [1, "Geralf's Messenger"],
      [1, 'Grave Pact'],
      [2, 'Grave Titan'],
      [2, 'Gray Merchant of Asphodel'],
      [1, 'Headless Rider'],
      [1, 'Josu Vess, Lich Knight'],
      [1, "Liliana's Mastery"],
      [1, "Liliana's Reaver"],
      [1, 'Lord of the Accursed'],
      [2, 'Maalfeld Twins'],
      [1, 'Mikaeus, the Unhallowed'],
      [1, 'Noxious Ghoul'],
      [1, 'Plague Wind'],
      [1, 'Rotting Regisaur'],
      [2, 'Soulless One'],
      [1, 'Syphon Flesh'],
      [2, 'Undead Warchief'],
      [3, 'Vengeful Dead'],
      [1, 'Zombie Apocalypse'],
    ]),
};
