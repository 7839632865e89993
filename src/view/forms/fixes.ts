import { settableNames, takesOffset } from '../../engine/index.js';
import type { TableView } from '../inputs.js';
import { DISCORD } from '../limits.js';
import { cardsInSight } from '../pages/zones.js';
import type { Form } from '../screen.js';
import { clip } from '../text/markdown.js';
import { capitalised, present } from '../text/phrases.js';
import { choicesOf, count, ownSeat, select, text } from './fields.js';

const ZONES = {
  battlefield: 'Battlefield',
  graveyard: 'Graveyard',
  exile: 'Exile',
  hand: 'Hand',
  library: 'Library',
  stolen: 'Under your control',
  command: 'Command zone',
};

export function addForm(): Form {
  return {
    title: 'Add a card or token',
    fields: [
      text('card', 'Card or token', 'Grave Titan, or 3/3 Beast', { required: true }),
      select('value', 'Where', choicesOf({ ...ZONES, library: 'Top of the library' }), { value: 'battlefield' }),
      count(),
    ],
    submit: { command: 'fix', options: { do: 'add' } },
  };
}

export function moveForm(): Form {
  const places = choicesOf({ ...ZONES, library: 'Top of the library', bottom: 'Bottom of the library' });
  return {
    title: 'Move a card',
    fields: [
      text('card', 'Card', 'Its name', { required: true }),
      select('value', 'To', places, { required: true }),
      select('from', 'From, if it is in several zones', choicesOf(ZONES)),
      count(),
    ],
    submit: { command: 'fix', options: { do: 'move' } },
  };
}

export function setForm(table: TableView): Form {
  const { game } = table;
  const counting = cardsInSight(game)
    .filter((def) => takesOffset(game, def))
    .map((def) => game.def(def).name.slice(0, DISCORD.itemText));
  const choices = [
    ...settableNames(game).map((value) => ({ value, label: capitalised(value.replaceAll('-', ' ')) })),
    ...[...new Set(counting)].map((value) => ({
      value,
      label: clip(value, DISCORD.itemText),
      description: 'How many of your cards it counts',
    })),
  ];
  return {
    title: 'Set a number',
    fields: present([
      select('card', 'Which', choices.slice(0, DISCORD.menuItems), { required: true }),
      text('value', 'To', '=5, +1 or -2', { required: true }),
      ownSeat(table, 'Whose, for life or poison'),
    ]),
    submit: { command: 'fix', options: { do: 'set' } },
  };
}
