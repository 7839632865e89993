import { Around } from './around.js';
import { withCommanders } from './commander.js';
import { edited } from './edits.js';
import { refuseIfTooMany } from './limits.js';
import { gather, remarksOn, totalOf, type Decisions, type ListedEntry, type ReadList } from './list.js';
import { resolveCard, resolveMisspelt } from './resolve.js';
import type { Parsed, Row } from './rows.js';
import type { Shelf } from './shelf.js';
import { withSingulars } from './spelling.js';

const TOKENS = "tokens, which are no part of a player's deck";

/** For a row that names no card. A line under Tokens may be a misspelt card that makes them, so that is not enough. */
function isToken(shelf: Shelf, { name, token, extra }: Row): boolean {
  if (token === 'marked' || extra) return true;
  return shelf.describe(name).marked || withSingulars(name).some((each) => shelf.hasToken(each));
}

/** A player's own list: cards only, with the commander among them. */
export function readPlayersList(original: Parsed, shelf: Shelf, { edits = [] }: Decisions): ReadList {
  const parsed = edited(withCommanders(original, shelf), edits);
  const around = new Around(shelf, []);
  const entries: ListedEntry[] = [];
  for (const row of parsed.rows) {
    const card = row.extra
      ? undefined
      : resolveCard(shelf, { ...row, token: row.token === 'filed' ? undefined : row.token });
    if (!card && isToken(shelf, row)) parsed.skipped.push({ line: row.line, text: row.text, as: TOKENS });
    else {
      const entry = gather(parsed, row, () => card ?? resolveMisspelt(around, row));
      if (entry) entries.push(entry);
      if (entry && row.rewrite !== undefined)
        parsed.notes.push({
          line: row.line,
          message: 'Only a Horde deck takes a rewrite, so this card is as printed.',
        });
    }
  }
  refuseIfTooMany(totalOf(entries));
  return { ...remarksOn(parsed), entries, extras: [] };
}

/** A player's cards are kept by name, and compiled as theirs when they are used. */
export function namedIn(entries: readonly ListedEntry[]): { name: string; count: number; line: number }[] {
  return entries.map(({ card: { name }, count, line }) => ({ name, count, line }));
}
