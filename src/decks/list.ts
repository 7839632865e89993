import { tokensMadeBy } from '../cards/index.js';
import type { CardDef, DeckEntry } from '../model/card.js';
import { keywordName } from '../model/keyword.js';
import { Refusal } from '../model/refusal.js';
import { Around } from './around.js';
import { withTaggedCommanders } from './commander.js';
import { edited, type LineEdit } from './edits.js';
import { readLine } from './formats/line.js';
import { refuseIfTooMany } from './limits.js';
import { skipNotes } from './notes.js';
import { resolveCard, resolveOther, resolveRewritten, type Resolved } from './resolve.js';
import type { Note, Parsed, Problem, Row, Skipped } from './rows.js';
import { knownOf, Shelf, type Known } from './shelf.js';
import type { CardSource } from './source.js';
import { plain, withSingulars } from './spelling.js';

export interface ListedEntry extends DeckEntry, Known {
  readonly line: number;
}

export interface ReadList {
  /** One a line, in written order. */
  readonly entries: readonly ListedEntry[];
  readonly problems: readonly Problem[];
  /** Every correction, choice of token and skipped line. */
  readonly notes: readonly Note[];
  /** The rows that are `{noDeck}` tokens. */
  readonly extras: readonly Row[];
}

/** What the importer decided in the review. */
export interface Decisions {
  readonly edits?: readonly LineEdit[];
  /** Whether `{noDeck}` tokens are in the deck. */
  readonly withExtras?: boolean;
}

const EXTRAS = "tokens marked {noDeck} (if they are the Horde's body, say so in the review or take that mark off)";

function tokensOf(shelf: Shelf, cards: readonly CardDef[]): Known[] {
  const related = new Set(cards.flatMap(({ name }) => shelf.tokensMadeBy(name)));
  return [...cards.flatMap(tokensMadeBy).map(knownOf), ...related];
}

/** A row's entry, if it can be resolved. What there is to say of it goes among the notes or the problems. */
export function gather({ notes, problems }: Parsed, row: Row, resolve: () => Resolved): ListedEntry | undefined {
  const { line, text, count = 1, mayBeHeading, commander } = row;
  try {
    const { notes: said, ...known } = resolve();
    notes.push(...said.map((message) => ({ line, message })));
    if (mayBeHeading)
      notes.push({ line, message: `'${text}' has no count, so it is one card. Drop it if it is a heading.` });
    return { ...known, line, count, ...(commander && { commander }) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (mayBeHeading)
      notes.push({ line, message: `Skipped '${text}' as a heading: it has no count and is no known card.` });
    else problems.push({ line, text, message: error.message });
    return undefined;
  }
}

export function remarksOn({ problems, notes, skipped }: Parsed): Pick<ReadList, 'problems' | 'notes'> {
  const byLine = (a: Note, b: Note): number => (a.line ?? 0) - (b.line ?? 0);
  return { problems: problems.sort(byLine), notes: [...notes.sort(byLine), ...skipNotes(skipped)] };
}

function resolved(around: Around, row: Row, card: Resolved | undefined): Resolved {
  const found =
    row.rewrite === undefined ? (card ?? resolveOther(around, row)) : resolveRewritten(around, row, row.rewrite, card);
  return { ...found, card: around.shelf.asPrinted(row, found.card) };
}

/** Any list gives cards and problems, or a `Refusal` when it cannot be a deck at all. */
export function readList(original: Parsed, shelf: Shelf, { edits = [], withExtras = false }: Decisions): ReadList {
  const parsed = edited(withTaggedCommanders(original), edits);
  const extras = parsed.rows.filter(({ extra }) => extra);
  const rows = parsed.rows.filter(({ extra }) => withExtras || !extra);
  const skipped: Skipped[] = [...parsed.skipped, ...(withExtras ? [] : extras.map((row) => ({ ...row, as: EXTRAS })))];
  refuseIfTooMany(rows.reduce((sum, { count = 1, mayBeHeading }) => sum + (mayBeHeading ? 0 : count), 0));

  // Cards come first, since the tokens that they make say what a bare "Zombie" is.
  const cards = rows.map((row) => resolveCard(shelf, row));
  const around = new Around(shelf, tokensOf(shelf, [...new Set(cards.flatMap((found) => found?.card ?? []))]));
  const entries: ListedEntry[] = [];
  for (const [index, row] of rows.entries()) {
    const entry = gather(parsed, row, () => resolved(around, row, cards[index]));
    if (entry) entries.push(entry);
  }
  refuseIfTooMany(totalOf(entries));
  return { ...remarksOn({ ...parsed, skipped }), entries, extras };
}

export function totalOf(entries: readonly DeckEntry[]): number {
  return entries.reduce((sum, { count }) => sum + count, 0);
}

export function tokenTotalOf(entries: readonly DeckEntry[]): number {
  return totalOf(entries.filter(({ card }) => card.token));
}

/** Equal for cards that play alike. */
export function identityOfEntry({ card }: Pick<DeckEntry, 'card'>): string {
  const { name, cost, token = false, types, subtypes, colors, power, toughness, keywords, abilities } = card;
  const sets = [types, subtypes, colors, keywords.map(keywordName)].map((set) => set.toSorted());
  return JSON.stringify([name, token || cost, sets, power, toughness, abilities, card.rewritten]);
}

/** Repeated lines of one card become one entry. Two different tokens of one name stay two, and so do two rarities. */
export function merged<Entry extends DeckEntry>(entries: readonly Entry[]): Entry[] {
  const byCard = new Map<string, Entry>();
  for (const entry of entries) {
    const key = `${identityOfEntry(entry)} ${entry.card.rarity ?? ''}`;
    const earlier = byCard.get(key);
    byCard.set(
      key,
      earlier ? { ...earlier, count: earlier.count + entry.count, ...(entry.commander && { commander: true }) } : entry,
    );
  }
  return [...byCard.values()];
}

/** An entry as a deck keeps it, without what was known of it while its list was read. */
export function bareEntry({ card, count, commander }: DeckEntry): DeckEntry {
  return { card, count, ...(commander && { commander }) };
}

/** One line, such as `4 Name` or `3/3 Beast`. `known` cards come first. */
export function readEntry(line: string, known: readonly CardDef[] = [], source?: CardSource): DeckEntry {
  const row = { ...readLine(line), line: 1, text: line };
  const names = row.token === 'marked' || row.rewrite !== undefined ? [] : withSingulars(row.name).map(plain);
  const shelf = new Shelf(source);
  const around = new Around(shelf, known.filter(({ token }) => token).map(knownOf));
  const card =
    names.map((name) => known.find((each) => plain(each.name) === name)).find(Boolean) ??
    resolved(around, row, resolveCard(shelf, row)).card;
  return { card, count: row.count ?? 1 };
}
