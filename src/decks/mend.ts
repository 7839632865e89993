import type { CardDef } from '../model/card.js';
import { idleReason } from '../model/idle.js';
import { Refusal } from '../model/refusal.js';
import { supportOf, type Habits } from '../model/support.js';
import { sortedLines, type Sorted } from '../oracle/index.js';
import type { LineEdit } from './edits.js';
import type { ListedEntry } from './list.js';
import type { Known, Shelf } from './shelf.js';
import { likenessOf, mostAlike } from './similar.js';
import { tokenLine } from './tokens.js';

/** Each is compiled to be judged. */
const MOST_TRIED = 300;

export function needsMending(card: CardDef, habits: Habits): boolean {
  return supportOf(card, habits) !== 'auto' || idleReason(card, habits) !== undefined;
}

/** The lines of its text, by whether they are run. A token's text has no other face, and a rewrite no name. */
export function linesOfEntry(shelf: Shelf, { card, size }: Known): Sorted {
  const printed = card.token || card.rewritten ? undefined : shelf.printed(card.name);
  const type = `${card.token ? 'Token ' : ''}${card.types.join(' ')} — ${card.subtypes.join(' ')}`;
  const unread = card.abilities.flatMap((each) => (each.kind === 'unread' ? [each.text] : []));
  const text = card.rewritten ? '' : (card.printed?.text ?? unread.join('\n'));
  return sortedLines(printed ?? { name: card.name, type_line: type, ...size, oracle_text: text });
}

/** The card with only the lines that are run, where that makes it whole and it still does something. */
export function dropping(shelf: Shelf, entry: ListedEntry, habits: Habits): LineEdit | undefined {
  const { kept, unrun } = linesOfEntry(shelf, entry);
  if (unrun.length === 0 || (entry.card.token && !entry.card.printed)) return undefined;
  const { card, size, line } = entry;
  const rewrite = kept.length > 0 ? kept.join(' | ') : size && `${size.power}/${size.toughness}`;
  if (rewrite === undefined) return undefined;
  try {
    if (needsMending(shelf.rewritten(card.name, rewrite, entry), habits)) return undefined;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
  const why = `Dropped from ${card.name}: ${unrun.map(({ text }) => text).join(' ')}`;
  return { line, do: 'rewrite', text: rewrite, mended: 'dropped', why };
}

function commonest<T>(counted: readonly (readonly [T, number])[]): T | undefined {
  const totals = new Map<T, number>();
  for (const [each, count] of counted) totals.set(each, (totals.get(each) ?? 0) + count);
  return [...totals].sort(([, a], [, b]) => b - a)[0]?.[0];
}

/** A like card that is run in full and is not in the deck yet. A land or a token gives way to the deck's own token. */
export function swapping(
  shelf: Shelf,
  { card, count, line }: ListedEntry,
  deck: readonly ListedEntry[],
  habits: Habits,
  taken: Set<string> = new Set(deck.map((each) => each.card.name)),
): LineEdit {
  const edit = (text: string, name: string): LineEdit => {
    return { line, do: 'write', text: `${count} ${text}`, mended: 'swapped', why: `Swapped ${card.name} for ${name}.` };
  };
  const isFiller = card.token === true || card.types.includes('land');
  const bodies = deck.filter(
    (each) => each.card.token && (each.card.toughness ?? 0) > 0 && !needsMending(each.card, habits),
  );
  const body = commonest(bodies.filter((each) => !each.card.rewritten).map((each) => [tokenLine(each), each.count]));
  if (isFiller && body !== undefined) return edit(body, `the ${body}`);
  const tribe = commonest(deck.flatMap((each) => each.card.subtypes.map((subtype) => [subtype, each.count] as const)));
  const wanted = card.types.includes('land')
    ? likenessOf(
        { ...card, cost: '{2}', types: ['creature'], subtypes: tribe ? [tribe] : [], power: 2, toughness: 2 },
        '',
      )
    : likenessOf(card, card.printed?.text ?? '');
  const names = mostAlike(wanted, shelf.everyCard(), tribe);
  for (const name of names.filter((each) => !taken.has(each)).slice(0, MOST_TRIED)) {
    const found = shelf.card(name);
    if (found && !needsMending(found.card, habits)) {
      taken.add(name);
      return edit(name, name);
    }
  }
  return edit('2/2 black Zombie token with no abilities', 'a Zombie token');
}

/** An edit for each line whose card is not run in full, or is idle. Lines of one card are mended alike. */
export function mendsOf(shelf: Shelf, deck: readonly ListedEntry[], habits: Habits): LineEdit[] {
  const taken = new Set(deck.map(({ card }) => card.name));
  const done = new Map<string, LineEdit>();
  const edits: LineEdit[] = [];
  for (const entry of deck.filter(({ card }) => needsMending(card, habits))) {
    const key = JSON.stringify(entry.card);
    const harmless = !done.has(key) && linesOfEntry(shelf, entry).unrun.every(({ drawback }) => !drawback);
    const edit =
      done.get(key) ??
      (harmless ? dropping(shelf, entry, habits) : undefined) ??
      swapping(shelf, entry, deck, habits, taken);
    done.set(key, edit);
    const text = edit.mended === 'swapped' ? edit.text?.replace(/^\d+/, String(entry.count)) : edit.text;
    edits.push({ ...edit, line: entry.line, text });
  }
  return edits;
}
