import type { DeckEntry } from '../model/card.js';
import { identityOfEntry, merged, readList } from './list.js';
import { parseList } from './formats/index.js';
import type { Known, Shelf } from './shelf.js';
import { tokenLine } from './tokens.js';

export interface Exported {
  readonly list: string;
  /** The names of those that no line brings back just as they are. */
  readonly inexact: readonly string[];
}

export type Exportable = Known & DeckEntry;

function withMarks(name: string, { card, commander }: DeckEntry): string {
  const tagged = commander ? `${name} *CMDR*` : name;
  return card.rewritten ? `${tagged} = ${card.printed?.text ?? ''}` : tagged;
}

/** The clearest first. */
function spellingsOf(entry: Exportable): string[] {
  const { card } = entry;
  const { set, number } = card.printing ?? {};
  const printed = set === undefined ? [] : [`${card.name} (${set.toUpperCase()}) ${number ?? ''}`.trim()];
  if (!card.token) return [...printed, card.name].map((each) => withMarks(each, entry));
  const [plain, exact] = [tokenLine(entry, false), tokenLine(entry)];
  const all = card.rewritten
    ? [tokenLine({ ...entry, card: { ...card, keywords: [], abilities: [] } }, false)]
    : [plain, exact];
  return [...new Set([...all, `${card.name} token`].map((each) => withMarks(each, entry)))];
}

/** A list that imports to the same cards. A token's line is read back, since what it means hangs on the rest of the list. */
export function exportList(entries: readonly Exportable[], shelf: Shelf): Exported {
  let lines = merged(entries).map((entry) => ({ entry, spellings: spellingsOf(entry) }));
  for (;;) {
    const list = lines.map(({ entry, spellings }) => `${entry.count} ${spellings[0] ?? ''}\n`).join('');
    const read = readList(parseList(list), shelf, {});
    const back = new Map(read.entries.map((each) => [each.line, identityOfEntry(each)]));
    const wrong = lines.filter(({ entry }, index) => back.get(index + 1) !== identityOfEntry(entry));
    if (wrong.every(({ spellings }) => spellings.length === 1))
      return { list, inexact: wrong.map(({ entry }) => entry.card.name) };
    lines = lines.map((line) =>
      wrong.includes(line) && line.spellings.length > 1 ? { ...line, spellings: line.spellings.slice(1) } : line,
    );
  }
}
