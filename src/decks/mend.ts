import type { CardDef, DeckEntry } from '../model/card.js';
import { idleIn } from '../model/idle-in-deck.js';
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

/** Whether a card is not run in full, or is idle. */
type Unsound = (card: CardDef) => boolean;

export function unsoundIn(deck: readonly Pick<DeckEntry, 'card'>[], habits: Habits): Unsound {
  const whyIdle = idleIn(deck, habits);
  return (card) => supportOf(card, habits) !== 'auto' || whyIdle(card) !== undefined;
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
export function dropping(shelf: Shelf, entry: ListedEntry, needsMending: Unsound): LineEdit | undefined {
  const { kept, unrun } = linesOfEntry(shelf, entry);
  if (unrun.length === 0 || (entry.card.token && !entry.card.printed)) return undefined;
  const { card, size, line } = entry;
  const rewrite = kept.length > 0 ? kept.join(' | ') : size && `${size.power}/${size.toughness}`;
  if (rewrite === undefined) return undefined;
  try {
    if (needsMending(shelf.rewritten(card.name, rewrite, entry))) return undefined;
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
  needsMending: Unsound,
  taken: Set<string> = new Set(deck.map((each) => each.card.name)),
): LineEdit {
  const edit = (text: string, name: string): LineEdit => {
    return { line, do: 'write', text: `${count} ${text}`, mended: 'swapped', why: `Swapped ${card.name} for ${name}.` };
  };
  const isFiller = card.token === true || card.types.includes('land');
  const bodies = deck.filter((each) => each.card.token && (each.card.toughness ?? 0) > 0 && !needsMending(each.card));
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
    if (found && !needsMending(found.card)) {
      taken.add(name);
      return edit(name, name);
    }
  }
  return edit('2/2 black Zombie token with no abilities', 'a Zombie token');
}

interface Staying {
  readonly entry: ListedEntry;
  /** As it is to be, once the `edit` has dropped its unread text. */
  readonly card: CardDef;
  readonly edit?: LineEdit;
}

/** The lines that keep their card. One that goes may leave another idle, so they are judged until none does. */
function stayingOf(shelf: Shelf, deck: readonly ListedEntry[], habits: Habits): Staying[] {
  const needsMending = unsoundIn(deck, habits);
  let staying = deck.flatMap((entry): Staying[] => {
    const { card } = entry;
    if (!needsMending(card)) return [{ entry, card }];
    const harmless = linesOfEntry(shelf, entry).unrun.every(({ drawback }) => !drawback);
    const edit = harmless ? dropping(shelf, entry, needsMending) : undefined;
    return edit?.text === undefined ? [] : [{ entry, edit, card: shelf.rewritten(card.name, edit.text, entry) }];
  });
  for (let before = Infinity; staying.length < before;) {
    const isUnsound = unsoundIn(staying, habits);
    before = staying.length;
    staying = staying.filter(({ card }) => !isUnsound(card));
  }
  return staying;
}

/** An edit for each line whose card is not run in full, or is idle. Lines of one card are mended alike. */
export function mendsOf(shelf: Shelf, deck: readonly ListedEntry[], habits: Habits): LineEdit[] {
  const staying = stayingOf(shelf, deck, habits);
  const stays = new Map(staying.map((each) => [each.entry, each]));
  const needsMending = unsoundIn(staying, habits);
  const taken = new Set(deck.map(({ card }) => card.name));
  const swaps = new Map<string, LineEdit>();
  return deck.flatMap((entry) => {
    const kept = stays.get(entry);
    if (kept) return kept.edit ?? [];
    const key = JSON.stringify(entry.card);
    const edit = swaps.get(key) ?? swapping(shelf, entry, deck, needsMending, taken);
    swaps.set(key, edit);
    return { ...edit, line: entry.line, text: edit.text?.replace(/^\d+/, String(entry.count)) };
  });
}
