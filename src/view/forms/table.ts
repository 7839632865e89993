import type { Lasting } from '../../model/emblem.js';
import type { TableView } from '../inputs.js';
import type { Form } from '../screen.js';
import { present } from '../text/phrases.js';
import { choicesOf, count, ownSeat, seatChoices, select, text, yes } from './fields.js';

const EFFECTS: Readonly<Record<Lasting['kind'], readonly [string, string]>> = {
  shrink: ['Its creatures get -N/-N', 'Value: N'],
  'enter-tapped': ['Its creatures enter tapped', 'Like Authority of the Consuls'],
  'entry-damage': ['Its creatures take damage as they enter', 'Value: how much'],
  'attack-limit': ['Only so many may attack', 'Value: how many'],
  'attack-only': ['Only some may attack', 'Value: the keyword that they need, such as flying'],
  'attack-tax': ['Each attacker costs mana', 'Value: how much'],
  'spell-tax': ['Its spells cost more', 'Value: how much'],
  'exile-instead': ['Its cards go to exile, not the graveyard', 'Like Rest in Peace'],
  'no-triggers': ['It has no triggers', 'Value: enters, dies or all. Empty: enters and dies'],
  'no-spells': ['It cannot cast spells', 'Like Silence'],
  'life-locked': ['Your life cannot change', "Like Teferi's Protection"],
  'cant-lose': ['You cannot lose', 'Like Platinum Angel'],
  reminder: ['A reminder on the panel', 'Value: its words'],
};

export function zoneForm(): Form {
  const verbs = choicesOf({
    mill: 'It mills',
    exile: ['Exile cards', 'The whole graveyard, unless you say otherwise'],
    take: ['You take a card', 'From the graveyard, unless you say otherwise'],
    return: ['A card comes back', "Onto the Horde's battlefield, as entering. Name the card"],
    draw: 'It draws',
    discard: 'It discards',
    peek: ['Reveal cards', 'The top of the library, unless you say otherwise'],
    shuffle: ['Shuffle', 'Its library, or another zone into it'],
    view: ['Look through a zone', 'Privately. Hidden cards stay hidden'],
  });
  return {
    title: 'Library, hand, graveyard',
    fields: [
      select('do', 'What happens', verbs, { required: true, value: 'mill' }),
      count(),
      select('zone', 'Zone', choicesOf({ library: 'Library', hand: 'Hand', graveyard: 'Graveyard', exile: 'Exile' })),
      text('card', 'Card, if a certain one', 'Its name'),
    ],
    submit: { command: 'zone', options: {} },
  };
}

export function effectForm(table: TableView): Form {
  return {
    title: 'Lasting effect',
    fields: present([
      select('do', 'Effect', choicesOf(EFFECTS), { required: true }),
      text('value', 'Value, if it needs one', '2'),
      yes('brief', "Only until the Horde's turn ends"),
      ownSeat(table, 'Whom it protects'),
    ]),
    submit: { command: 'effect', options: {} },
  };
}

export function walkerForm(table: TableView): Form {
  return {
    title: 'Your planeswalker',
    fields: present([
      text('name', 'Name', 'Jace', { required: true }),
      text('loyalty', 'Loyalty', '4', { required: true, hint: '4 sets it, +1 or -2 changes it, and 0 removes it.' }),
      text('mv', 'Mana value', '4'),
      ownSeat(table, 'Whose'),
    ]),
    submit: { command: 'walker', options: {} },
  };
}

export function spellForm(): Form {
  return {
    title: 'We cast a spell',
    fields: [
      text('colors', 'Its colours', 'ub', {
        required: true,
        hint: 'Letters of wubrg, a for an artifact, c for colourless.',
      }),
      count(),
    ],
    submit: { command: 'spell', options: {} },
  };
}

export function playerForm(table: TableView): Form {
  const verbs = choicesOf({
    poison: 'Gets poison',
    'extra-turn': 'Takes an extra turn',
    join: ['Joins', 'Leave Who empty to join yourself'],
    leave: 'Goes home',
    out: 'Is out of the game',
    decked: 'Cannot draw',
  });
  const horde = { value: 'horde', label: 'The Horde', description: 'For an extra turn only' };
  return {
    title: 'A player',
    fields: [
      select('do', 'What happens', verbs, { required: true }),
      select('who', 'Who', [...seatChoices(table), horde]),
      count('How many, for poison or turns'),
    ],
    submit: { command: 'player', options: {} },
  };
}

export function pickForm(): Form {
  return {
    title: 'A random pick for the Horde',
    fields: [text('count', 'Out of how many', '2', { required: true, hint: 'Number the options first.' })],
    submit: { command: 'game pick', options: {} },
  };
}
