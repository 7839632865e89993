import { Refusal } from '../../model/refusal.js';
import type { TableView } from '../inputs.js';
import { openPage } from '../intents.js';
import { buttonRows } from '../phone.js';
import { battlefieldSheets, type Sheet } from '../pictures/battlefield.js';
import { byTurnLines } from '../recap.js';
import type { Button, Screen } from '../screen.js';
import { pageWithin, paginate } from '../text/fit.js';
import { present } from '../text/phrases.js';
import { detailLines } from './details.js';
import { fullLogLines } from './log.js';
import { PAGE_ROOM, pageBox } from './page.js';
import { cardTextLines, hiddenLines, pileLines } from './zones.js';

/** Lines to cut into pages, or pages that come cut. */
type Page = { readonly title: string } & (
  { readonly lines: readonly string[] } | { readonly sheets: readonly Sheet[] }
);

const TABS = {
  details: 'Board',
  picture: 'Picture',
  cards: 'Cards',
  graveyard: 'Graveyard',
  exile: 'Exile',
  log: 'Log',
};
/** Zones whose cards are all on the board's page. */
const ON_THE_BOARD = ['battlefield', 'command', 'stolen', 'stack'];

function contentsOf(table: TableView, page: string): Page {
  const { game } = table;
  switch (page) {
    case 'details':
      return { title: 'The board', lines: detailLines(table) };
    case 'picture':
      return { title: "The Horde's battlefield", sheets: battlefieldSheets(table) };
    case 'turns':
      return { title: 'Turn by turn', lines: byTurnLines(table) };
    case 'cards':
      return { title: 'Cards in sight, as the Horde plays them', lines: cardTextLines(game) };
    case 'log':
      return { title: 'Log of this panel', lines: fullLogLines(table) };
    case 'graveyard':
    case 'exile':
      return { title: `${TABS[page]} · ${game.state.zones[page].length}, newest first`, lines: pileLines(game, page) };
    case 'library':
    case 'hand':
      return { title: `The Horde's ${page}`, lines: hiddenLines(game, page) };
    default:
      throw new Refusal(`There is no such page. Choose from: ${Object.keys(TABS).join(', ')}.`);
  }
}

/** A private page: `details`, `cards`, `log` or a zone's name. `number` counts from 0. */
export function pageScreen(table: TableView, name: string, number = 0): Screen {
  const page = ON_THE_BOARD.includes(name) ? 'details' : name;
  const { title, ...contents } = contentsOf(table, page);
  const pages =
    'sheets' in contents ? contents.sheets : paginate(contents.lines, PAGE_ROOM).map((lines): Sheet => ({ lines }));
  const shown = pageWithin(number, pages.length);
  const { lines = [], picture } = pages[shown] ?? {};
  const turning = present<Button>([
    shown > 0 && { label: '◀ Previous', intent: openPage(page, shown - 1) },
    shown < pages.length - 1 && { label: 'Next ▶', intent: openPage(page, shown + 1) },
  ]);
  const tabs = Object.entries(TABS)
    .filter(([tab]) => tab !== page && (tab !== 'picture' || page in TABS))
    .map(([tab, label]) => ({ label, intent: openPage(tab) }));
  return {
    boxes: [pageBox(title, lines, shown, pages.length)],
    rows: [...buttonRows(turning), ...buttonRows(tabs)],
    ...(picture && {
      picture: {
        name: `battlefield-${table.game.state.moves}-${shown}`,
        description: 'A card for each line of this message.',
        contents: () => picture,
      },
    }),
  };
}
