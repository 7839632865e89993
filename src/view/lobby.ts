import { abilitiesOf } from '../model/ability.js';
import type { CardDef } from '../model/card.js';
import { difficultyWords } from '../model/difficulty.js';
import type { LobbyView } from './inputs.js';
import { run } from './intents.js';
import { difficultyChoices, difficultyLines } from './ladder.js';
import { DISCORD } from './limits.js';
import { fitsRow } from './phone.js';
import type { Button, Form, MenuItem, Row, Screen } from './screen.js';
import { fitLines, pageWithin } from './text/fit.js';
import { bold, clip, safe } from './text/markdown.js';
import { present } from './text/phrases.js';
import { seatName } from './words/names.js';
import { playerRange } from './words/rule-sets.js';

/** A longer name, in UTF-8 bytes, might not fit in a control's id. */
const LONGEST_DECK = 50;

function item(command: string, value: string, label: string, summary: string | undefined): MenuItem {
  return {
    label: clip(label, DISCORD.itemText),
    ...(summary && { description: clip(summary, DISCORD.itemText) }),
    intent: run(command, { value }),
  };
}

function menu(placeholder: string, items: readonly MenuItem[]): Row | false {
  return (
    items.length > 0 && {
      kind: 'menu',
      placeholder: clip(placeholder, DISCORD.itemText),
      items: items.slice(0, DISCORD.menuItems),
    }
  );
}

interface Paging {
  /** A plural. */
  readonly noun: string;
  /** The command that turns the page. */
  readonly command: string;
  /** The place of the item whose page is open, unless another is `wanted`. */
  readonly chosen: number;
  readonly wanted: number | undefined;
}

/** Items that do not all fit in one select are in pages, each of which ends with the way to the next. */
function paged(items: readonly MenuItem[], { noun, command, chosen, wanted }: Paging): readonly MenuItem[] {
  if (items.length <= DISCORD.menuItems) return items;
  const size = DISCORD.menuItems - 1;
  const pages = Math.ceil(items.length / size);
  const page = pageWithin(wanted ?? Math.floor(chosen / size), pages);
  const next = (page + 1) % pages;
  const names = items.slice(next * size, (next + 1) * size).map(({ label }) => label);
  const more = {
    label: `More ${noun}… (page ${next + 1} of ${pages})`,
    description: clip(names.join(', '), DISCORD.itemText),
    intent: run(command, { page: next }),
  };
  return [...items.slice(page * size, (page + 1) * size), more];
}

function deckItems(decks: LobbyView['decks'], deck: string, wanted: number | undefined): readonly MenuItem[] {
  const items = decks.map(({ name, summary }) => item('lobby deck', name, name, summary));
  const chosen = decks.findIndex(({ name }) => name === deck);
  return paged(items, { noun: 'decks', command: 'lobby decks', chosen, wanted });
}

type Gathering = Pick<LobbyView, 'ruleSets' | 'rulesPage' | 'seats'>;

function rulesItems({ ruleSets, rulesPage: wanted }: Gathering, rules: string): readonly MenuItem[] {
  const items = ruleSets.map(({ id, name, summary }) => item('lobby rules', id, name, summary));
  const chosen = ruleSets.findIndex(({ id }) => id === rules);
  return paged(items, { noun: 'rules', command: 'lobby sets', chosen, wanted });
}

function playersLine({ seats }: Gathering): string {
  return `${bold('Players')} ${safe(seats.map((_, seat) => seatName(seats, seat)).join(', ') || 'nobody yet')}`;
}

const SEATING: readonly Button[] = [
  { label: 'Join', intent: run('lobby join'), style: 'success' },
  { label: 'Leave', intent: run('lobby leave') },
];

export function lobbyWithoutRules(rules: string, view: Gathering): Screen {
  const why = view.ruleSets.some(({ id }) => id === rules) ? 'cannot be read by this release' : 'have been deleted';
  const body = [`The rules ${bold(rules, 60)} ${why}. Pick others.`, playersLine(view)].join('\n');
  return {
    boxes: [{ title: 'New game', tone: 'question', body }],
    rows: present<Row>([menu('Rules…', rulesItems(view, rules)), { kind: 'buttons', buttons: SEATING }]),
  };
}

export function lobbyScreen(view: LobbyView): Screen {
  const {
    rules,
    decks,
    deck,
    difficulty = 'normal',
    house,
    hold,
    neverResponds = false,
    picks = [],
    seats,
    notes = [],
  } = view;
  const { min, max } = rules.players;
  const { on: always = [] } = rules;
  const allOn = [...new Set([...always, ...house])];
  const offered = decks.filter(({ name }) => Buffer.byteLength(name) <= LONGEST_DECK);
  const lines = present([
    safe([rules.summary, ...(view.changes ?? [])].join(' '), 500),
    present([
      `${bold('Deck')} ${safe(deck, 100)}`,
      safe(decks.find(({ name }) => name === deck)?.summary ?? '', 200),
    ]).join(': '),
    ...difficultyLines(view),
    allOn.length > 0 && `${bold('House rules')} ${safe(allOn.join(', '), 400)}`,
    ...picks.map(
      ({ label, picked }) =>
        `${bold(label)} ${safe(picked.join(', '), 400) || `drawn at random, unless you press ${safe(label)}`}`,
    ),
    playersLine(view),
    (seats.length < min || seats.length > max) && `These rules are for ${playerRange(rules)}.`,
    hold && 'Hold is on: the Horde stops at each spell.',
    neverResponds && 'You never respond: only a question or an attack stops the Horde.',
    offered.length < decks.length && 'For a deck that is not in the list, use /horde start deck:',
    ...notes.map((note) => safe(note, 300)),
    'Everyone else presses **Join**, then anyone presses **Begin**.',
  ]);
  const picking = picks.map(({ key, label }) => ({ label, intent: run('lobby picks', { key }) }));
  const holding = { label: 'Hold', intent: run('lobby hold', { on: !hold }) };
  const around = (button: Button | false): Button[] =>
    present<Button>([...SEATING, button, { label: 'Begin ▶', intent: run('lobby begin'), style: 'primary' }]);
  const extra: Button = picking[0] ?? { ...holding, style: hold ? 'success' : 'secondary' };
  const buttons = around(fitsRow(around(extra)) && extra);
  const stops: MenuItem[] = [
    { ...holding, label: hold ? 'Hold (on)' : 'Hold', description: 'For counterspells: the Horde stops at each spell' },
    {
      label: `We never respond${neverResponds ? ' (on)' : ''}`,
      description: 'Only a question or an attack stops the Horde',
      intent: run('lobby hold', { never: !neverResponds }),
    },
  ];
  const body = fitLines(lines, { lines: 20, characters: 4000 }, (shown) => `…and ${lines.length - shown} more notes.`);
  return {
    boxes: [{ title: safe(`New game · ${rules.name}`, 120), tone: 'plain', body: body.join('\n') }],
    rows: present<Row>([
      menu(`Rules: ${rules.name}`, rulesItems(view, rules.id)),
      menu(`Deck: ${deck}`, deckItems(offered, deck, view.deckPage)),
      menu(
        `Difficulty: ${difficultyWords(difficulty)}`,
        difficultyChoices(rules).map(({ value, label, summary }) => item('lobby difficulty', value, label, summary)),
      ),
      menu('House rules and stops…', [
        ...stops,
        ...picking,
        ...rules.house
          .filter(({ id }) => !always.includes(id))
          .map(({ id, summary }) => item('lobby house', id, house.includes(id) ? `${id} (on)` : id, summary)),
      ]),
      { kind: 'buttons', buttons },
    ]),
  };
}

/** For the cards that a rule set lets the table pick, such as Tools, each with what it does. */
export function picksForm(
  key: string,
  label: string,
  count: number,
  cards: readonly CardDef[],
  picked: readonly string[],
): Form {
  const choices = cards.map((card) => ({
    value: card.name,
    label: clip(`${card.name} ${card.cost}`, DISCORD.itemText),
    description: clip(
      abilitiesOf(card, 'reminder')
        .map(({ text }) => text)
        .join(' '),
      DISCORD.itemText,
    ),
  }));
  const field = {
    kind: 'select',
    name: 'cards',
    required: false,
    several: true,
    choices,
    value: picked.join(';'),
  } as const;
  return {
    title: label,
    fields: [{ ...field, label: `Pick ${count}`, hint: 'With none, they are drawn at random.' }],
    submit: { command: 'lobby pick', options: { key } },
  };
}
