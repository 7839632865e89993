import { BUILT_IN_CARDS, BUILT_IN_TOKENS } from '../cards/index.js';
import type { CardDef, DeckEntry } from '../model/card.js';
import { describedCreature } from '../model/described.js';
import { LIMITS } from '../model/limits.js';
import { Refusal } from '../model/refusal.js';

export interface Problem {
  readonly line: number;
  readonly text: string;
  readonly message: string;
}

export interface ReadList {
  /** In written order. */
  readonly entries: readonly DeckEntry[];
  readonly problems: readonly Problem[];
}

const TOKEN_MARK = /\[token\]|\btokens?\b:?/gi;
const SIZE = /\d+\s*\/\s*\d+/;

function plain(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

function named(cards: readonly CardDef[], text: string): CardDef[] {
  const wanted = plain(text);
  return cards.filter(({ name }) => plain(name) === wanted || `${plain(name)}s` === wanted);
}

/** What the description leaves unsaid comes from the built-in token that fits it, if one does. */
function describedToken(text: string): CardDef {
  const said = describedCreature(text, { token: true });
  const within = (some: readonly string[], all: readonly string[]): boolean => some.every((one) => all.includes(one));
  const fits = named(BUILT_IN_TOKENS, said.name).filter(
    ({ power, toughness, colors, types }) =>
      power === said.power && toughness === said.toughness && within(said.colors, colors) && within(said.types, types),
  );
  const alike = fits.find(({ keywords }) => within(said.keywords, keywords) && within(keywords, said.keywords));
  const [like] = fits;
  if (alike) return alike;
  return like ? { ...said, name: like.name, colors: like.colors, types: like.types, subtypes: like.subtypes } : said;
}

function readCard(text: string, known: readonly CardDef[]): CardDef {
  const unmarked = text.replace(TOKEN_MARK, ' ').replace(/\s+/g, ' ').trim();
  if (SIZE.test(unmarked)) return describedToken(unmarked);
  const cards = [...known, ...BUILT_IN_CARDS, ...BUILT_IN_TOKENS];
  const [card] = [...named(cards, text), ...named(cards, unmarked).filter(({ token }) => token)];
  if (card) return card;
  throw new Refusal(`"${text}" is no built-in card or token. Check the name, or describe a token like "3/3 Beast".`);
}

/** One line: `4 Name`, `4x Name`, `Name x 4` or a bare name, where the name may describe a token. `known` cards come first. */
export function readEntry(line: string, known: readonly CardDef[] = []): DeckEntry {
  if (line.length > 2 * LIMITS.name) throw new Refusal(`A line has ${2 * LIMITS.name} characters at most.`);
  const text = line.trim().replace(/^[-*•]\s+/, '');
  const { count = '1', name = text } =
    (/^(?<count>\d+)\s*[x×]?\s+(?<name>[^/\s].*)$/i.exec(text) ?? /^(?<name>.+?)\s+[x×]\s*(?<count>\d+)$/i.exec(text))
      ?.groups ?? {};
  if (Number(count) < 1 || Number(count) > LIMITS.deckCards)
    throw new Refusal(`The count must be from 1 to ${LIMITS.deckCards}, not ${count}.`);
  return { card: readCard(name, known), count: Number(count) };
}

/** A plain-text list. Blank lines, and lines that start with `#` or `//`, are skipped. */
export function readList(list: string): ReadList {
  const entries: DeckEntry[] = [];
  const problems: Problem[] = [];
  for (const [index, line] of list.split(/\r\n|\r|\n/).entries()) {
    const text = line.trim();
    if (text === '' || text.startsWith('#') || text.startsWith('//')) continue;
    try {
      entries.push(readEntry(text));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problems.push({ line: index + 1, text, message: error.message });
    }
  }
  return { entries, problems };
}
