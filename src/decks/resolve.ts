import { isDeepStrictEqual } from 'node:util';
import { isPermanentCard } from '../model/card.js';
import { LIMITS } from '../model/limits.js';
import { Refusal } from '../model/refusal.js';
import { invents } from '../oracle/rewrite.js';
import { isKeywordLine } from '../oracle/typed.js';
import type { Around } from './around.js';
import type { Description } from './description.js';
import type { Row } from './rows.js';
import { knownOf, type Known, type Shelf } from './shelf.js';
import { correctionOf, isSameSpelling, plain, withSingulars } from './spelling.js';
import { chooseToken, PRINTING_NAMED, tokenWords } from './tokens.js';

export interface Resolved extends Known {
  readonly notes: readonly string[];
}

const MOST_SUGGESTIONS = 3;
/** How many of the brackets after a name could be part of it. */
const ENDINGS_IN_A_NAME = 2;

function readAs(written: string, { card }: Known): string[] {
  return isSameSpelling(written, card.name) ? [] : [`Read '${written}' as ${card.name}.`];
}

function remarksOf({ remarks = [] }: Row): string[] {
  return remarks.map((remark) => `Ignored the remark '${remark}'.`);
}

/** `A // B` where only A is a card: B is a comment, unless it is a card too. */
function byFirstFace(shelf: Shelf, name: string): Resolved | undefined {
  const [front = '', ...rest] = name.split(/\s\/\/\s?/);
  const back = rest.join(' // ');
  const found = rest.length > 0 && !shelf.card(back) ? shelf.card(front) : undefined;
  return found && { ...found, notes: [`Read '${name}' as ${found.card.name}.`] };
}

/** The card that a row names, unless the row is marked as a token. */
export function resolveCard(shelf: Shelf, row: Row): Resolved | undefined {
  if (row.token === 'marked') return undefined;
  const filed = (found: Known): string[] =>
    row.token === 'filed'
      ? [`${found.card.name} is listed among tokens, but is a card, and stays one unless marked.`]
      : [];
  const bracketed = (row.longer ?? []).slice(-ENDINGS_IN_A_NAME).filter((each) => /[^\d\s][)\]]$/.test(each));
  for (const name of [...bracketed, row.name]) {
    const found = shelf.card(name);
    if (found)
      return {
        ...found,
        notes: [...readAs(name, found), ...(name === row.name ? remarksOf(row) : []), ...filed(found)],
      };
  }
  const said = shelf.describe(row.name);
  if (said.marked || withSingulars(row.name).some((name) => shelf.hasToken(name))) return undefined;
  const bare = said.size && said.keywords.length === 0 && said.text === '' ? said.title : row.name;
  const found = withSingulars(bare)
    .map((name) => shelf.card(name))
    .find(Boolean);
  const sized = !said.size || isDeepStrictEqual(said.size, found?.size);
  if (found && sized) return { ...found, notes: [...readAs(bare, found), ...remarksOf(row), ...filed(found)] };
  return byFirstFace(shelf, row.name);
}

/** A `*` that no ability explains would count as 0 in silence. */
function checkedSize(token: Resolved): Resolved {
  const { card, size, notes } = token;
  const explained = card.abilities.some(({ kind }) => kind === 'size' || kind === 'unread');
  if (explained || !size) return token;
  const dies =
    card.toughness === 0 ? ['Its toughness is 0, so it dies at once unless something raises it. Give it a size.'] : [];
  const unread = { kind: 'unread', text: 'Its size is not fixed, and nothing says what it is.' } as const;
  const starred = (size.power + size.toughness).includes('*');
  return {
    size,
    card: starred ? { ...card, abilities: [...card.abilities, unread] } : card,
    notes: [...notes, ...dies],
  };
}

/** A stand-in, or a token that copies a card. */
function cardAsToken(shelf: Shelf, row: Row, said: Description): Resolved | undefined {
  const unadorned = said.keywords.length === 0 && said.text === '';
  const found = [row.name, ...(unadorned ? withSingulars(said.title) : [])]
    .map((name) => shelf.card(name))
    .find(Boolean);
  if (!found || (said.size && !isDeepStrictEqual(said.size, found.size))) return undefined;
  if (!isPermanentCard(found.card))
    throw new Refusal(`${found.card.name} is not a permanent, so it cannot be a token.`);
  return {
    ...found,
    card: { ...found.card, token: true, rarity: undefined },
    notes: [`${found.card.name} is a token copy of that card.`],
  };
}

/** What is in brackets after a token is its text, where that can be read, as in `Zombie (decayed)`. */
function withRemarksRead(row: Row): Row {
  const { name, remarks = [] } = row;
  const text = remarks.filter(isKeywordLine);
  if (text.length === 0) return row;
  const joined = `${name}${/ with /i.test(name) ? ',' : ' with'} ${text.join(', ')}`;
  return { ...row, name: joined, remarks: remarks.filter((each) => !text.includes(each)) };
}

function resolveToken(around: Around, written: Row): Resolved | undefined {
  const { shelf } = around;
  const row = withRemarksRead(written);
  const said = shelf.describe(row.name);
  const marked = said.marked || row.token === 'marked';
  // A card that the catalogue lacks must not pass for a token, as one named "Black Knight" would.
  const describes = marked || said.size !== undefined || /\(| with /i.test(row.name);
  if (!describes && !withSingulars(row.name).some((name) => shelf.hasToken(name))) return undefined;
  const isKnown = withSingulars(said.name).some((name) => shelf.hasToken(name)) || shelf.hasToken(said.title);
  const copy = marked && !isKnown ? cardAsToken(shelf, row, said) : undefined;
  if (copy) return copy;
  const token = chooseToken(around, row, said);
  if (!token) return undefined;
  const unchecked = (row.set ?? row.id) !== undefined && token.why !== PRINTING_NAMED;
  const note = `'${row.name}' is the ${tokenWords(token)}, ${token.why}.`;
  const caveat = unchecked ? ` Its printing${row.set ? ` (${row.set})` : ''} was not found, so check that.` : '';
  return checkedSize({ card: token.card, size: token.size, notes: [note + caveat, ...remarksOf(row)] });
}

function guessAt(name: string, close: readonly string[]): string | undefined {
  const suggested = close.filter((each) => plain(each) !== plain(name)).slice(0, MOST_SUGGESTIONS);
  return suggested.length > 0 ? `Did you mean ${suggested.join(' or ')}?` : undefined;
}

function notBuiltIn(name: string, meant: string | undefined): Refusal {
  return new Refusal(
    `"${name}" is not built in, so it needs the card catalogue.${meant === undefined ? '' : ` ${meant}`}`,
  );
}

function unknown(shelf: Shelf, name: string, marked: boolean, close: readonly string[]): Refusal {
  const meant = guessAt(name, close);
  const guess = meant ?? 'Check the name.';
  const sized = 'Describe a token with its size, like "3/3 Beast token".';
  if (marked) return new Refusal(`No known token fits "${name}". ${meant === undefined ? '' : `${meant} `}${sized}`);
  if (!shelf.hasCatalogue) return notBuiltIn(name, meant);
  return new Refusal(`No card or token is named "${name}". ${guess} ${sized}`);
}

function correctedRow(shelf: Shelf, row: Row, written: string, close: readonly string[]): Row | undefined {
  // With no catalogue, a near miss may well be a real card that is not built in. A star marks an invented one.
  const invented = row.longer?.some((name) => name.endsWith('*') && !/\s\*\w+\*$/.test(name));
  const name = shelf.hasCatalogue && !invented ? correctionOf(written, close) : undefined;
  if (name === undefined || (plain(name) !== plain(written) && shelf.isWorded(written))) return undefined;
  return { ...row, name: row.name.replace(written, () => name), longer: [] };
}

/** A row that names no card as written, in a list that holds no tokens. */
export function resolveMisspelt(around: Around, row: Row): Resolved {
  const { shelf } = around;
  const close = around.closeTo(row.name);
  const corrected = correctedRow(shelf, row, row.name, close);
  const found = corrected && resolveCard(shelf, corrected);
  if (found) return { ...found, notes: [`Read '${row.name}' as ${found.card.name}.`, ...found.notes] };
  const meant = guessAt(row.name, close);
  if (!shelf.hasCatalogue) throw notBuiltIn(row.name, meant);
  throw new Refusal(`No card is named "${row.name}". ${meant ?? 'Check the name.'}`);
}

/** A row that names no card as written: a token, or a typo. */
export function resolveOther(around: Around, row: Row): Resolved {
  const { shelf } = around;
  const token = resolveToken(around, row);
  if (token) return token;
  const said = shelf.describe(row.name);
  const written = said.marked ? said.title : row.name;
  const close = written === '' ? [] : around.closeTo(written);
  const corrected = correctedRow(shelf, row, written, close);
  const found = corrected && (resolveCard(shelf, corrected) ?? resolveToken(around, corrected));
  if (found) return { ...found, notes: [`Read '${written}' as ${found.card.name}.`, ...found.notes] };
  throw unknown(shelf, row.name, said.marked || row.token === 'marked', close);
}

/** The row's card with its new text. One that has a type line need not be a real card. */
export function resolveRewritten(around: Around, row: Row, rewrite: string, card: Resolved | undefined): Resolved {
  const said = around.shelf.describe(row.name);
  const isNew = !card && invents(rewrite);
  const original = card ?? (isNew ? resolveToken(around, row) : resolveOther(around, row));
  const isToken = said.marked || row.token === 'marked';
  const name = original?.card.name ?? (isToken ? said.title : row.name);
  if (name === '' || name.length > LIMITS.name)
    throw new Refusal(`An invented card needs a name, of ${LIMITS.name} characters at most.`);
  const read = around.rewritten(name, rewrite, original);
  const rarity = original?.card.rarity;
  const made = isToken && !read.token ? { ...read, token: true } : { ...read, ...(rarity && { rarity }) };
  if (made.token && !isPermanentCard(made)) throw new Refusal(`${name} is not a permanent, so it cannot be a token.`);
  return { ...knownOf(made), notes: original?.notes ?? [`${name} is an invented ${made.token ? 'token' : 'card'}.`] };
}
