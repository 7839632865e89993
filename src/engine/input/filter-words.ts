import { CARD_TYPES, COLOR_NAMES, COLORS, KEYWORDS } from '../../model/card.js';
import { Refusal } from '../../model/refusal.js';
import type { Filter, Stat } from '../../model/selector.js';
import type { Game } from '../game.js';
import { bestMatches } from '../naming.js';

const STATS: Readonly<Record<string, Stat>> = {
  power: 'power',
  toughness: 'toughness',
  mv: 'manaValue',
  cmc: 'manaValue',
};
const STATES = ['token', 'legendary', 'colorless', 'attacking', 'tapped'] as const;
const ALIASES = new Map([
  ['flier', 'flying'],
  ['flyer', 'flying'],
  ['attacker', 'attacking'],
  ['colourless', 'colorless'],
  ['untapped', 'nontapped'],
]);
const IGNORED = /^(a|an|the|with|all|each|permanents?)$/;

function comparison(word: string): Filter | undefined {
  const [, name = '', op = '', digits] = /^(power|toughness|mv|cmc)(<=|>=|<|>|=)(\d+)$/.exec(word) ?? [];
  const stat = STATS[name];
  if (!stat) return undefined;
  const value = Number(digits);
  return {
    is: 'stat',
    stat,
    ...(!op.startsWith('<') && { min: op === '>' ? value + 1 : value }),
    ...(!op.startsWith('>') && { max: op === '<' ? value - 1 : value }),
  };
}

function knownWord(word: string): Filter | undefined {
  const type = CARD_TYPES.find((each) => each === word);
  const color = COLORS.find((each) => COLOR_NAMES[each] === word);
  const keyword = KEYWORDS.find((each) => each.replace(' ', '-') === word);
  const state = STATES.find((each) => each === word);
  if (type) return { is: 'type', type };
  if (color) return { is: 'color', color };
  if (keyword) return { is: 'keyword', keyword };
  return state ? { is: state } : comparison(word);
}

function wordFilter(game: Game, typed: string): Filter {
  const singular = typed.replace(/s$/, '');
  const word = ALIASES.get(typed) ?? ALIASES.get(singular) ?? typed;
  const known = knownWord(word) ?? knownWord(singular);
  if (known) return known;
  if (/^non-?./.test(word)) return { is: 'not', filter: wordFilter(game, word.replace(/^non-?/, '')) };
  if (!/^[\p{L}'-]+$/u.test(word)) {
    throw new Refusal(`"${typed}" is not understood. Use words such as Zombie, black, flying, nontoken or power>=4.`);
  }
  const subtypes = [...new Set([...game.setup.cards, ...game.state.extraCards].flatMap((card) => card.subtypes))];
  const [subtype, ...others] = bestMatches(subtypes, (each) => each, word).filter(
    (each) => Math.abs(each.length - word.length) <= 3,
  );
  if (subtype !== undefined && others.length === 0) return { is: 'subtype', subtype };
  game.warn(`No card of the Horde's has the type "${typed}". Undo if that was a slip.`);
  return { is: 'subtype', subtype: typed };
}

/** Reads `black Zombie`, `flying or reach`, `nontoken, power>=4` or a card's name. Commas and "or" give alternatives. */
export function filterFromWords(game: Game, text: string): Filter {
  const cards = [...game.setup.cards, ...game.state.extraCards];
  const byName = (words: string): Filter | undefined => {
    const card = cards.find(({ name, token }) => !token && name.toLowerCase() === words.trim());
    return card && { is: 'named', name: card.name };
  };
  const lower = text.toLowerCase();
  const alternatives = lower.split(/,| or | and /).filter((alternative) => alternative.trim() !== '');
  if (alternatives.length === 0) throw new Refusal('Name what is meant, such as Zombie, black or flying.');
  const read = (alternative: string): Filter => {
    const words = alternative
      .replace(/mana value/g, 'mv')
      .replace(/\s*(<=|>=|<|>|=)\s*/g, '$1')
      .replace(/\b(first|double) strike/g, '$1-strike')
      .replace(/\b(without|not|non) /g, 'non')
      .split(/\s+/)
      .filter((word) => word !== '' && !IGNORED.test(word));
    return byName(alternative) ?? { is: 'all', filters: words.map((word) => wordFilter(game, word)) };
  };
  return byName(lower) ?? { is: 'any', filters: alternatives.map(read) };
}

/** Whether the words name a card type, or any permanent, so that "creature" is not implied. */
export function namesCardType(text: string): boolean {
  return /(?<!non[- ])\b(non[- ]?(land|creature)|permanent|artifact|enchantment|land|planeswalker)s?\b/i.test(text);
}
