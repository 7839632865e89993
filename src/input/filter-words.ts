import { capitalised } from '../model/capitalised.js';
import type { CardDef } from '../model/card.js';
import type { GameEvent } from '../model/event.js';
import { KEYWORDS } from '../model/keyword.js';
import type { Move } from '../model/move.js';
import { bestMatches } from '../model/names.js';
import { Refusal } from '../model/refusal.js';
import type { Filter } from '../model/selector.js';
import { readFilter } from '../oracle/index.js';

/*
 * Players type fragments, in any order and with slips: `fliers`, `zombi nontoken`, `power>=4`. Each is spelt here as a
 * card would print it, and the compiler's grammar says what it means.
 */

/** The cards whose names and types may be meant. A `Game` is one. */
export interface KnownCards {
  readonly setup: { readonly cards: readonly CardDef[] };
  readonly state?: { readonly extraCards: readonly CardDef[] };
}

const ALIASES = new Map([
  ['flier', 'flying'],
  ['flyer', 'flying'],
  ['attacker', 'attacking'],
  ['colourless', 'colorless'],
  ['multicoloured', 'multicolored'],
]);
const IGNORED = /^(a|an|the|with|all|each|permanents?)$/;
const COMPARISON = /^(power|toughness|mv|cmc)(<=|>=|<|>|=)(\d+)$/;
const NAMES_CARD_TYPE = /(?<!non[- ])\b(non[- ]?(land|creature)|permanent|artifact|enchantment|land|planeswalker)s?\b/i;

function cardsOf({ setup, state }: KnownCards): CardDef[] {
  return [...setup.cards, ...(state?.extraCards ?? [])];
}

function subtypesOf(cards: readonly CardDef[]): string[] {
  return [...new Set(cards.flatMap((card) => card.subtypes))];
}

function subtypesIn(filter: Filter | undefined): string[] {
  if (filter?.is === 'subtype') return [filter.subtype];
  if (filter?.is === 'not') return subtypesIn(filter.filter);
  return filter?.is === 'all' || filter?.is === 'any' ? filter.filters.flatMap(subtypesIn) : [];
}

/** The grammar reads a qualifier, such as `power 4 or less`, only after a noun. */
function printed(words: string): Filter | undefined {
  return readFilter(words) ?? readFilter(`permanent with ${words}`);
}

function comparison(word: string): Filter | undefined {
  const [, name, op = '', digits] = COMPARISON.exec(word) ?? [];
  if (name === undefined) return undefined;
  const stat = name === 'mv' || name === 'cmc' ? 'mana value' : name;
  const bound = (side: string): Filter | undefined => printed(`${stat} ${Number(digits)}${side}`);
  if (op.endsWith('=')) return bound(op === '=' ? '' : op === '<=' ? ' or less' : ' or greater');
  const opposite = bound(op === '<' ? ' or greater' : ' or less');
  return opposite && { is: 'not', filter: opposite };
}

/** Subtypes are left out, since they are matched against the game's own. */
function knownWord(word: string): Filter | undefined {
  // The grammar leaves haste unread, and a table may still name it.
  const keyword = KEYWORDS.find((each) => each.replace(' ', '-') === word);
  const filter: Filter | undefined = keyword ? { is: 'keyword', keyword } : (comparison(word) ?? printed(word));
  return subtypesIn(filter).length === 0 ? filter : undefined;
}

function wordFilter(subtypes: readonly string[], typed: string): Filter {
  const singular = typed.replace(/s$/, '');
  const word = ALIASES.get(typed) ?? ALIASES.get(singular) ?? typed;
  const known = knownWord(word) ?? knownWord(singular);
  if (known) return known;
  if (/^non-?./.test(word)) return { is: 'not', filter: wordFilter(subtypes, word.replace(/^non-?/, '')) };
  if (!/^[\p{L}'-]+$/u.test(word)) {
    throw new Refusal(`"${typed}" is not understood. Use words such as Zombie, black, flying, nontoken or power>=4.`);
  }
  const [subtype, ...others] = bestMatches(subtypes, (each) => each, word).filter(
    (each) => Math.abs(each.length - word.length) <= 3,
  );
  if (subtype !== undefined && others.length === 0) return { is: 'subtype', subtype };
  const [printedType] = subtypesIn(readFilter(capitalised(word)));
  return { is: 'subtype', subtype: printedType ?? typed };
}

/** The words that a permanent must all fit, with each phrase of several joined into one. */
function wordsOf(alternative: string): string[] {
  return alternative
    .replace(/mana value/g, 'mv')
    .replace(/(?<![\d+-])(\d+)\/(\d+)/g, 'creature power=$1 toughness=$2')
    .replace(/\b(power|toughness|mv|cmc) (\d+) or less/g, '$1<=$2')
    .replace(/\b(power|toughness|mv|cmc) (\d+) or greater/g, '$1>=$2')
    .replace(/\s*(<=|>=|<|>|=)\s*/g, '$1')
    .replace(/\b(first|double) strike/g, '$1-strike')
    .replace(/\b(without|not|non) /g, 'non')
    .split(/\s+/)
    .filter((word) => word !== '' && !IGNORED.test(word));
}

/** Reads `black Zombie`, `flying or reach`, `nontoken, power>=4` or a card's name. Commas and "or" give alternatives. */
export function readFilterWords(game: KnownCards, text: string): Filter {
  const cards = cardsOf(game);
  const subtypes = subtypesOf(cards);
  const byName = (words: string): Filter | undefined => {
    const card = cards.find(({ name, token }) => !token && name.toLowerCase() === words.trim());
    return card && { is: 'named', name: card.name };
  };
  const read = (alternative: string): Filter => {
    const phrase = /\bcounters?\b/.test(alternative) ? printed(alternative.trim().replace(/^with /, '')) : undefined;
    return phrase ?? { is: 'all', filters: wordsOf(alternative).map((word) => wordFilter(subtypes, word)) };
  };
  const lower = text.toLowerCase();
  const alternatives = lower.split(/,| or (?!less\b|greater\b)| and /).filter((each) => each.trim() !== '');
  if (alternatives.length === 0) throw new Refusal('Name what is meant, such as Zombie, black or flying.');
  return byName(lower) ?? { is: 'any', filters: alternatives.map((each) => byName(each) ?? read(each)) };
}

/** What an edict takes: creatures, unless the words name another card type or any permanent. */
export function readSacrifice(game: KnownCards, text: string): Filter {
  const filter = readFilterWords(game, text);
  return NAMES_CARD_TYPE.test(text) ? filter : { is: 'all', filters: [{ is: 'type', type: 'creature' }, filter] };
}

/** A warning for each type in the move that no card of the game has. A changeling fits it, so it is not refused. */
export function slipsIn(game: KnownCards, move: Move): GameEvent[] {
  const filters = move.type === 'wipe' ? [move.only, move.except] : move.type === 'edict' ? [move.what] : [];
  return [...new Set(filters.flatMap(subtypesIn))]
    .filter((typed) => !subtypesOf(cardsOf(game)).includes(typed))
    .map((typed) => ({
      type: 'note',
      text: `No card of the Horde's has the type "${typed}". Undo if that was a slip.`,
      warning: true,
    }));
}
