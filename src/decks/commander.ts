import { Refusal } from '../model/refusal.js';
import { readLine } from './formats/line.js';
import { SIDEBOARD } from './formats/sections.js';
import { MOST_COMMANDERS } from './limits.js';
import { resolveCard } from './resolve.js';
import type { Parsed, Row, Skipped } from './rows.js';
import type { Shelf } from './shelf.js';

/* MTGO, Cockatrice, XMage and Deckstats have no command zone, and file a commander in the sideboard. */

const COMMANDER_DECK = 100;
/** What may stand before a blank line in MTGO's text, where the lines after it are the sideboard. */
const WHOLE_DECKS: readonly number[] = [60, COMMANDER_DECK];
const LARGEST_SIDEBOARD = 15;
/** More than any real sideboard has, so that a file of nothing else stays quick. */
const MOST_LOOKED_AT = 100;

const sizeOf = (rows: readonly Row[]): number => rows.reduce((sum, { count = 1 }) => sum + count, 0);

function reread({ line, text }: Pick<Row, 'line' | 'text'>, written: string): Row[] {
  try {
    return [{ ...readLine(written), line, text }];
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}

/** The last lines that no blank line parts. */
function lastGroup(rows: readonly Row[]): Row[] {
  return rows.slice(rows.findLastIndex(({ line }, index) => rows[index - 1]?.line !== line - 1));
}

function commandersAmong(side: readonly Row[], shelf: Shelf, missing: number): Row[] {
  const tagged = side.filter(({ commander }) => commander);
  if (tagged.length > 0) return tagged;
  const fits = (rows: readonly Row[]): boolean =>
    sizeOf(rows) === missing && rows.every((row) => resolveCard(shelf, row)?.card.legendary);
  return (missing <= MOST_COMMANDERS ? [[...side], lastGroup(side)].find(fits) : undefined) ?? [];
}

/** A list with no headings, whose whole deck is followed by a blank line and a few more cards. */
function unheadedSideboard({ rows, skipped, problems }: Parsed): Row[] {
  const last = lastGroup(rows);
  const main = rows.slice(0, -last.length);
  const isPlain = skipped.length + problems.length === 0 && lastGroup(main).length === main.length;
  const fits = WHOLE_DECKS.includes(sizeOf(main)) && sizeOf(last) <= LARGEST_SIDEBOARD;
  return isPlain && fits && !last.some(({ commander }) => commander) ? last : [];
}

function sideboardOf({ skipped }: Parsed): Row[] {
  return skipped
    .filter(({ as }) => as === SIDEBOARD)
    .slice(0, MOST_LOOKED_AT)
    .flatMap((each) => reread(each, each.card ?? each.text.replace(/^SB:\s*/i, '')));
}

function broughtIn({ rows, skipped, problems, notes }: Parsed, commanders: readonly Row[]): Parsed {
  const moved = commanders.map(({ line, name }) => ({
    line,
    message: `${name} is in the sideboard, where some programs keep a commander, so it is in the deck.`,
  }));
  return {
    rows: [...rows, ...commanders].sort((a, b) => a.line - b.line),
    skipped: skipped.filter(({ line }) => !commanders.some((row) => row.line === line)),
    problems,
    notes: [...notes, ...moved],
  };
}

/** A Horde's list has no set size to tell a commander by, so only one that is tagged leaves the sideboard. */
export function withTaggedCommanders(written: Parsed): Parsed {
  return broughtIn(
    written,
    sideboardOf(written).filter(({ commander }) => commander),
  );
}

/** A player's list with its commanders in the deck, and its sideboard out of it. Each line that moves gets a note. */
export function withCommanders(written: Parsed, shelf: Shelf): Parsed {
  const after = unheadedSideboard(written);
  const rows = written.rows.filter((row) => !after.includes(row));
  const side = sideboardOf(written).filter((row) => row.count !== undefined || resolveCard(shelf, row));
  const inDeck = rows.filter(({ token, extra, mayBeHeading }) => token !== 'marked' && !extra && !mayBeHeading);
  const skipped: Skipped[] = [
    ...written.skipped,
    ...after.map(({ line, text }) => ({
      line,
      text,
      as: 'what follows a whole deck and a blank line, as its sideboard',
    })),
  ];
  return broughtIn({ ...written, rows, skipped }, commandersAmong(side, shelf, COMMANDER_DECK - sizeOf(inDeck)));
}
