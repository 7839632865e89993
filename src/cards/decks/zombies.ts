import { listOf, type BuiltInDeck } from '../dsl/decks.js';
import { zombie, zombieGiant } from '../library/tokens.js';
import { ZOMBIE_CARDS } from '../library/zombies.js';

export const zombies: BuiltInDeck = {
  name: 'zombies',
  summary: 'Waves of Zombie tokens, the lords that swell them, and a few disasters.',
  list: () =>
    listOf(ZOMBIE_CARDS, [
      [48, zombie],
      [12, zombieGiant],
      [1, 'Army of the Damned'],
      [2, 'Bad Moon'],
      [1, 'Cackling Fiend'],
      [1, 'Champion of the Perished'],
      [1, 'Cruel Revival'],
      [2, 'Death Baron'],
      [1, 'Delirium Skeins'],
      [1, 'Diregraf Captain'],
      [1, 'Diregraf Colossus'],
      [1, 'Endless Ranks of the Dead'],
      [2, 'Fleshbag Marauder'],
      [1, "Geralf's Messenger"],
      [1, 'Gluttonous Zombie'],
      [2, 'Grave Titan'],
      [2, 'Gray Merchant of Asphodel'],
      [1, 'Headless Rider'],
      [1, 'Infectious Horror'],
      [1, "Liliana's Mastery"],
      [1, "Liliana's Reaver"],
      [1, 'Lord of the Accursed'],
      [2, 'Maalfeld Twins'],
      [1, 'Moan of the Unhallowed'],
      [1, 'Noxious Ghoul'],
      [1, 'Plague Wind'],
      [1, 'Rotting Regisaur'],
      [2, 'Soulless One'],
      [1, 'Syphon Flesh'],
      [2, 'Undead Warchief'],
      [2, 'Vengeful Dead'],
      [1, 'Walking Corpse'],
      [1, 'Zombie Apocalypse'],
    ]),
};
