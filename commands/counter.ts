import { stacksOf } from '../src/engine/index.js';
import { readColors } from '../src/input/index.js';
import { spellsToOffer } from '../src/view/index.js';
import { moveCommand } from './core/command.js';
import { ifGiven, oneOf, text, whole, type Suggest } from './core/options.js';
import { COLOR_CHOICES } from './core/suggestions.js';

const spells: Suggest = ({ table }) =>
  table ? spellsToOffer(table.game).map(({ ref, def }) => ({ name: table.game.def(def).name, value: ref })) : [];

export const counter = moveCommand({
  name: 'counter',
  description: "Counter one of the Horde's spells",
  lasts: 'turn',
  guarded: true,
  options: {
    spell: text('The latest if not given', spells),
    unless_pays: whole('Unless it pays this much'),
    to: oneOf('Where the card goes', ['graveyard', 'exile', 'hand', 'top', 'bottom', 'shuffle']),
    colors: text("Your counterspell's colours", () => COLOR_CHOICES),
  },
  move: (get, { table }) => ({
    type: 'counter',
    spell: ifGiven(
      get('spell'),
      (typed) => stacksOf(table.game).find(({ short }) => short === typed.toUpperCase())?.traits.name ?? typed,
    ),
    unlessPays: get('unless_pays'),
    to: get('to'),
    colors: ifGiven(get('colors'), readColors),
  }),
});
