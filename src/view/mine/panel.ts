import { stacksOf, usedBlockers } from '../../engine/index.js';
import type { CardDef } from '../../model/card.js';
import { mattersAsYours } from '../../model/relevance.js';
import { openForm } from '../forms/index.js';
import type { TableView } from '../inputs.js';
import { run } from '../intents.js';
import { DISCORD } from '../limits.js';
import { blockerControls } from '../panel/blocking.js';
import { isOver } from '../panel/heading.js';
import { abilityControls, eventControls } from '../panel/yours.js';
import { packed } from '../phone.js';
import type { Button, MenuItem, Row, Screen } from '../screen.js';
import { bold, clip, safe } from '../text/markdown.js';
import { copies, present } from '../text/phrases.js';
import { cardName } from '../words/names.js';
import { FLAG } from '../words/support.js';
import { isPartlyRun, unknownWords, type OwnEntry } from './cards.js';
import { deckChoice, type OwnDeckSummary } from './decks.js';

export interface MineView {
  readonly table: TableView;
  readonly seat?: number;
  readonly decks: readonly OwnDeckSummary[];
  /** Those of the deck in use. */
  readonly entries: readonly OwnEntry[];
  /** Plain lines that come first, such as why a press did nothing. */
  readonly notices: readonly string[];
  /** The decks are on offer in place of the cards. */
  readonly choosing?: boolean;
  readonly page?: number;
}

const CARD_SELECTS = 2;
/** What an item's value has room for. The few longer names are known by their start. */
const NAME_IN_CONTROL = 75;

const NO_DECK =
  'You have no deck yet. Add yours with /horde deck import side:players, and its cards will be here. Only you will see it.';

function chunks<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
}

function castItem(card: CardDef): MenuItem {
  return {
    label: clip(card.name, DISCORD.itemText - 2) + (isPartlyRun(card) ? ` ${FLAG}` : ''),
    description: clip(card.printed?.text ?? '', DISCORD.itemText),
    intent: run('mine cast', { card: card.name.slice(0, NAME_IN_CONTROL) }),
  };
}

/** In alphabetical order, so that a select's first and last names say what it holds. */
function castRows(cards: readonly CardDef[]): Row[] {
  const groups = chunks(cards, Math.ceil(cards.length / Math.ceil(cards.length / DISCORD.menuItems)) || 1);
  return groups.map((group) => {
    const ends = [group.at(0), group.at(-1)].map((card) => clip(card?.name ?? '', 24));
    return {
      kind: 'menu',
      placeholder: groups.length > 1 ? `Cast: ${ends.join(' to ')}` : 'Cast a card…',
      items: group.map(castItem),
    };
  });
}

/** Pages of at most `rows` rows: buttons, and a select for those that do not fit. */
function controlPages(controls: readonly MenuItem[], rows: number): Row[][] {
  const singly = controls.map((control) => [control]);
  const all = packed(singly, rows);
  const { rows: filled, left } = all.left.length === 0 ? all : packed(singly, rows - 1);
  const buttons = filled.map((row): Row => ({ kind: 'buttons', buttons: row }));
  const rest = chunks(left, DISCORD.menuItems);
  if (rest.length === 0) return [buttons];
  return rest.map((items) => [...buttons, { kind: 'menu', placeholder: 'More of yours in play…', items }]);
}

function inPlayLine({ table: { game }, seat }: MineView): string {
  const names = stacksOf(game, 'stolen')
    .filter(({ card }) => seat === undefined || card.controller === seat || card.controller === 'team')
    .map(({ def, cards }) => copies(cards.length, cardName(game, def)));
  return `${bold('In play')} ${safe(names.join('; ') || 'nothing that the bot tracks', 600)}`;
}

function blockersLine({ table: { game }, seat }: MineView): string | false {
  const names = seat === undefined ? [] : usedBlockers(game, seat).map(({ def }) => cardName(game, def));
  return names.length > 0 && `${bold('Blockers')} ${safe(names.join('; '), 400)}`;
}

function deckLine({ decks, choosing }: MineView, cards: readonly CardDef[]): string {
  const deck = decks.find(({ inUse }) => inUse);
  if (decks.length === 0) return NO_DECK;
  if (!deck || choosing) return 'Choose the deck that you play. The choice is kept for your later games.';
  const flagged = cards.some(isPartlyRun);
  return present([
    bold(deck.name),
    cards.length === 0
      ? 'has no card that touches the Horde or a total.'
      : 'Pick a card to cast it. Only then does the table see it.',
    flagged && `${FLAG} marks one that the bot cannot run in full.`,
  ]).join(' ');
}

const REFRESH: Button = { label: 'Refresh', intent: run('mine') };

/** One player's private panel. */
export function mineScreen(view: MineView): Screen {
  const { table, seat, decks, entries } = view;
  const notices = view.notices.map((text) => bold(text, 500));
  if (isOver(table))
    return {
      boxes: [{ title: 'Mine', tone: 'plain', body: [...notices, 'The game is over.'].join('\n') }],
      rows: [{ kind: 'buttons', buttons: [REFRESH] }],
    };
  const cards = entries
    .flatMap(({ faces }) => faces.filter(mattersAsYours))
    .sort((a, b) => a.name.localeCompare(b.name, 'en'));
  const choosing = decks.length > 1 && (view.choosing === true || !decks.some(({ inUse }) => inUse));
  const deckPages = choosing ? [[deckChoice(decks, 'mine deck')]] : chunks(castRows(cards), CARD_SELECTS);
  const controls = [
    ...blockerControls(table, seat),
    ...eventControls(table.game),
    ...abilityControls(table, seat).flat(),
  ];
  const playPages = controlPages(controls, DISCORD.rows - 1 - (deckPages[0]?.length ?? 0));
  const pages = Math.max(deckPages.length, playPages.length);
  const page = (view.page ?? 0) % pages;
  const buttons = present<Button>([
    { label: 'Cast another…', intent: openForm('cast') },
    pages > 1 && { label: `More ${page + 1}/${pages}`, intent: run('mine', { page: page + 1 }) },
    decks.length > 1 && !choosing && { label: 'Deck', intent: run('mine', { decks: true }) },
    // Turning the page refreshes it too.
    pages === 1 && REFRESH,
  ]);
  const lines = [
    ...notices,
    deckLine({ ...view, choosing }, cards),
    safe(unknownWords(entries) || '', 750),
    inPlayLine(view),
    blockersLine(view),
  ];
  return {
    boxes: [{ title: 'Mine', tone: 'players', body: present(lines).join('\n') }],
    rows: [
      ...(deckPages[page % deckPages.length] ?? []),
      ...(playPages[page % playPages.length] ?? []),
      { kind: 'buttons', buttons },
    ],
  };
}
