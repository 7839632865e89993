import { capitalised } from '../model/capitalised.js';
import { COLOR_NAMES, COLORS, type CardDef, type CardType } from '../model/card.js';
import { COMBAT_LIMITS, type Combatant, type Size } from '../model/combat.js';
import { distinctKeywords, keywordName, KEYWORDS, type Keyword } from '../model/keyword.js';
import { LIMITS } from '../model/limits.js';
import { bestMatches } from '../model/names.js';
import { Refusal } from '../model/refusal.js';
import { splitKeywords } from './keywords.js';

/** The names and creature types that a player may mean. */
export interface Roster {
  exact(name: string): Combatant | undefined;
  /** Forgives an unfinished name or a typo, and refuses one that is unknown or ambiguous. */
  nearest(name: string): Combatant;
  isType(word: string): boolean;
}

const SIZE = /(?<![\d/+\-−.])(\d{1,6})\s*\/\s*(\d{1,6})(?![\d/])/;
const COUNT_BEFORE = /^(\d{1,9})(?:\s*[x×]\s*|\s+)(?![\s/])/i;
const COUNT_AFTER = /\s[x×]\s*(\d{1,9})$/i;
const NUMBER_WORD = /^(two|three|four|five|six|seven|eight|nine|ten|both|all|each)$/i;
const EXTRA_TYPES: readonly CardType[] = ['artifact', 'enchantment', 'land'];
const PLAIN_WORDS: readonly string[] = [...Object.values(COLOR_NAMES), ...EXTRA_TYPES, 'creature'];
const MOST_PIECES = 60;
/** No card's name has more pieces between commas. */
const PIECES_IN_A_NAME = 4;
const EXAMPLE = 'Write it like "4/4 lifelink, 1/1 deathtouch", or with cards\' names.';

export function hasSize(text: string): boolean {
  return /\d\s*\/\s*\d/.test(text);
}

function shown(text: string): string {
  return `"${text.length > 50 ? `${text.slice(0, 50)}…` : text}"`;
}

/** Its keywords, and the words that are neither those nor a colour or a card type. */
function wordsOf(text: string): { readonly keywords: Keyword[]; readonly others: string[] } {
  const { keywords, words } = splitKeywords(text.replace(/\b(first|double)-?strike\b/gi, '$1 strike'));
  return { keywords, others: words.filter((word) => !PLAIN_WORDS.includes(word.toLowerCase())) };
}

/** A misspelt keyword must never pass for a name or a creature type, or the sums would be wrong in silence. */
function refuseSlips(words: readonly string[], roster: Roster): void {
  for (const word of words.filter((each) => !roster.isType(each))) {
    const alike = KEYWORDS.filter((keyword) => keyword.startsWith(word.charAt(0).toLowerCase()));
    const near = word.length > 3 ? bestMatches(alike, String, word) : [];
    if (near.length > 0) throw new Refusal(`${shown(word)} is no keyword. Did you mean: ${near.join(', ')}?`);
    if (NUMBER_WORD.test(word)) throw new Refusal(`Write ${shown(word)} as a number, like "2x 1/1".`);
    if (!/^\p{L}[\p{L}'’.-]*$/u.test(word)) throw new Refusal(`${shown(word)} is no size or keyword. ${EXAMPLE}`);
  }
}

function described(size: Size, before: string, after: string, roster: Roster): CardDef {
  const [lead, rest] = [wordsOf(before), wordsOf(after)];
  refuseSlips([...lead.others, ...rest.others], roster);
  const unknown = rest.others.find((word) => !roster.isType(word) && word === word.toLowerCase());
  if (unknown !== undefined)
    throw new Refusal(
      `The bot does not know the keyword ${shown(unknown)}. Leave it out, or if it is a creature type, give it a capital.`,
    );
  const isName = !lead.others.every((word) => roster.isType(word));
  const said = `${before} ${after}`.toLowerCase().replace(/protection from \w+/g, '');
  const says = (word: string): boolean => new RegExp(`\\b${word}\\b`).test(said);
  const colors = COLORS.filter((color) => says(COLOR_NAMES[color]));
  const types = EXTRA_TYPES.filter(says);
  const subtypes = [...(isName ? [] : lead.others), ...rest.others].map(capitalised);
  const keywords = distinctKeywords([...lead.keywords, ...rest.keywords]);
  const token = says('tokens?');
  const name = [
    ...(isName ? lead.others : []),
    `${size.power}/${size.toughness}`,
    ...colors.map((color) => COLOR_NAMES[color]),
    ...subtypes,
    ...types,
    ...(token ? ['token'] : []),
    ...keywords.map(keywordName),
  ].join(' ');
  const card = { name, cost: '', subtypes, colors, ...size, keywords, abilities: [] };
  return { ...card, types: [...types, 'creature'], ...(token && { token }) };
}

/** A name, which keywords may follow. */
function named(text: string, roster: Roster): Combatant | undefined {
  const words = text.split(' ');
  for (let end = words.length; end > 0; end--) {
    const { keywords: grant, words: others } = splitKeywords(words.slice(end).join(' '));
    const found = others.length === 0 ? roster.exact(words.slice(0, end).join(' ').replace(/,$/, '')) : undefined;
    if (found) return grant.length > 0 ? { ...found, grant } : found;
  }
  return undefined;
}

function isDescription(text: string): boolean {
  return wordsOf(text).others.length === 0;
}

function combatant(text: string, roster: Roster): Combatant {
  const found = SIZE.exec(text);
  if (!found) {
    const card = isDescription(text) ? undefined : named(text, roster);
    if (card) return card;
    if (isDescription(text) || /^[^\p{L}@]|\d\s*\/|\/\s*\d/u.test(text))
      throw new Refusal(`${shown(text)} is no size or card. ${EXAMPLE}`);
    return roster.nearest(text);
  }
  const size = { power: Number(found[1]), toughness: Number(found[2]) };
  const before = text.slice(0, found.index).replace(/[\s,:(]+$/, '');
  const after = text.slice(found.index + found[0].length);
  if (hasSize(after) || hasSize(before))
    throw new Refusal(`${shown(text)} has two sizes. Put a comma between creatures.`);
  const card = isDescription(before) || roster.isType(before) ? undefined : roster.exact(before);
  // Tokens of one name differ, so its size and words are all that is known of one.
  if (!card || (card.card.token && card.ref === undefined)) return { card: described(size, before, after, roster) };
  const grant = described(size, '', after, roster).keywords;
  return { ...card, size, ...(grant.length > 0 && { grant }) };
}

function counted(text: string): { readonly count: number; readonly rest: string } {
  const [match = '', count = '1'] = COUNT_BEFORE.exec(text) ?? COUNT_AFTER.exec(text) ?? [];
  return { count: Number(count), rest: text.replace(match, '').trim() };
}

/** A comma starts a new creature only before a size or a name, and never within a name. The longest name is tried first. */
function entriesIn(text: string, roster: Roster): string[] {
  const pieces = text.split(',').flatMap((piece) => piece.trim() || []);
  const isName = (run: string): boolean => named(counted(run).rest.split(SIZE)[0]?.trim() ?? '', roster) !== undefined;
  const entries: string[] = [];
  for (let from = 0; from < pieces.length;) {
    const run = (end: number): string => pieces.slice(from, end).join(', ');
    const spansName = (end: number): boolean =>
      !hasSize(run(end - 1)) && /^\p{L}/u.test(pieces[end - 1] ?? '') && isName(run(end));
    let end = Math.min(pieces.length, from + PIECES_IN_A_NAME);
    while (end > from + 1 && !spansName(end)) end--;
    while (end < pieces.length && isDescription(pieces[end] ?? '')) end++;
    entries.push(run(end));
    from = end;
  }
  return entries;
}

/**
 * Reads the players' creatures: `4/4 lifelink, 2x 1/1 white Soldier token; Serra Angel; Walking Ballista 3/3`. Every word
 * has to be understood.
 */
export function readCombatants(typed: string, roster: Roster): Combatant[] {
  const lists = typed.split(/[;\n]/).map((list) => list.replace(/\s+/g, ' '));
  if (typed.split(/[;,\n]/).length > MOST_PIECES)
    throw new Refusal(`That lists too many creatures. Give like ones a count, like "20x 1/1".`);
  const all: Combatant[] = [];
  for (const entry of lists.flatMap((list) => entriesIn(list, roster))) {
    if (entry.length > LIMITS.name) throw new Refusal(`Describe each creature in at most ${LIMITS.name} characters.`);
    const { count, rest } =
      /^\d/.test(entry) && !hasSize(entry) && roster.exact(entry) ? { count: 1, rest: entry } : counted(entry);
    if (count === 0) throw new Refusal(`${shown(entry)} is no creature at all. Leave it out.`);
    if (all.length + count > COMBAT_LIMITS.creatures)
      throw new Refusal(`That is too many creatures. Give ${COMBAT_LIMITS.creatures} at most.`);
    all.push(...new Array<Combatant>(count).fill(combatant(rest, roster)));
  }
  if (all.length === 0) throw new Refusal(`${shown(typed)} names no creature. ${EXAMPLE}`);
  return all;
}
