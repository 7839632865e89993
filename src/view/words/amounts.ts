import { COLOR_NAMES } from '../../model/card.js';
import type { Amount, Condition, Filter } from '../../model/selector.js';
import { boost, series, withArticle } from '../text/phrases.js';
import { counterName, nounOf, STAT_WORDS } from './filters.js';
import { everyWords, groupWords } from './groups.js';

const WHOSE = { self: 'its', it: "that one's" } as const;

function amountWords(amount: Amount): string {
  if (typeof amount === 'number') return String(amount);
  switch (amount.of) {
    case 'x':
      return 'X';
    case 'event':
      return 'the amount that set it off';
    case 'result':
      return 'the total from that';
    case 'kicks':
      return 'times kicked';
    case 'opponents':
      return 'players';
    case 'other-defenders':
      return "the attacked player's teammates";
    case 'life':
      return "the Horde's life";
    case 'hand':
      return "cards in the Horde's hand";
    case 'count':
      return amount.group.zone ? groupWords(amount.group, { many: true }) : everyWords(amount.group);
    case 'stat':
      return `${WHOSE[amount.subject]} ${STAT_WORDS[amount.stat]}`;
    case 'spells':
      return "the Horde's spells this turn";
    case 'card-types':
      return 'card types in its graveyard';
    case 'total':
      return `the total ${STAT_WORDS[amount.stat]} of ${everyWords(amount.group)}`;
    case 'greatest':
      return `the top ${STAT_WORDS[amount.stat]} among ${everyWords(amount.group)}`;
    case 'counters':
      return `${WHOSE[amount.subject]} ${amount.counter} counters`;
    case 'devotion':
      return `the Horde's devotion to ${COLOR_NAMES[amount.color]}`;
    case 'sum':
      return amount.amounts.map(amountWords).join(' + ');
    case 'times':
      return `${amount.factor} × ${bracketed(amount.amount)}`;
    case 'half':
      return `half of ${bracketed(amount.amount)}, rounded ${amount.round}`;
  }
}

function bracketed(amount: Amount): string {
  return typeof amount !== 'number' && amount.of === 'sum' ? `(${amountWords(amount)})` : amountWords(amount);
}

/** A number as it is. Anything else is a letter, with `legend` to say what that stands for. */
interface Term {
  readonly symbol: string;
  readonly legend?: string;
}

function termOf(amount: Amount, letter: string): Term {
  if (typeof amount === 'number' || amount.of === 'x') return { symbol: amountWords(amount) };
  if (amount.of !== 'times' || typeof amount.amount === 'number' || amount.amount.of === 'times')
    return { symbol: letter, legend: `${letter} = ${amountWords(amount)}` };
  const inner = termOf(amount.amount, letter);
  const factor = Math.abs(amount.factor) === 1 ? String(amount.factor).replace('1', '') : amount.factor;
  return { ...inner, symbol: `${factor}${inner.symbol}` };
}

function explained(phrase: string, terms: readonly Term[]): string {
  const legends = [...new Set(terms.flatMap(({ legend }) => legend ?? []))];
  return legends.length === 0 ? phrase : `${phrase} (${legends.join(', ')})`;
}

/** `draws 2`, or `draws N (N = Horde Zombies)`. */
export function withAmount(amount: Amount, phrase: (symbol: string) => string): string {
  const term = termOf(amount, 'N');
  return explained(phrase(term.symbol), [term]);
}

function termsOf(power: Amount, toughness: Amount): [Term, Term] {
  const [first, second] = [termOf(power, 'N'), termOf(toughness, 'N')];
  return [first, !first.legend || first.legend === second.legend ? second : termOf(toughness, 'M')];
}

/** A size such as `N/N`. */
export function withSize(power: Amount, toughness: Amount, phrase: (size: string) => string): string {
  const terms = termsOf(power, toughness);
  return explained(phrase(terms.map(({ symbol }) => symbol).join('/')), terms);
}

/** A change of size such as `+N/+0`. */
export function withBoost(power: Amount, toughness: Amount, phrase: (change: string) => string): string {
  if (typeof power === 'number' && typeof toughness === 'number') return phrase(boost(power, toughness));
  const terms = termsOf(power, toughness);
  return explained(
    phrase(terms.map(({ symbol }) => (symbol.startsWith('-') ? symbol : `+${symbol}`)).join('/')),
    terms,
  );
}

function atLeastWords(amount: Amount, least: number): string {
  if (typeof amount === 'number' || amount.of !== 'count') return `${amountWords(amount)} ≥ ${least}`;
  const { group } = amount;
  if (group.filter.is === 'self') return 'it is in play';
  if (least === 1) return `there is ${withArticle(groupWords(group))}`;
  return `there are ${least} or more ${group.side === 'opponents' && !group.zone ? 'of ' : ''}${groupWords(group, { many: true })}`;
}

function matchWords(filter: Filter): string {
  if (filter.is === 'countered') return `has a ${counterName(filter.counter)}`;
  if (filter.is === 'not' && filter.filter.is === 'countered') return `has no ${counterName(filter.filter.counter)}`;
  return `is ${withArticle(nounOf(filter))}`;
}

function clause(condition: Condition): string {
  switch (condition.if) {
    case 'not':
      return `not (${clause(condition.condition)})`;
    case 'kicked':
      return 'kicked';
    case 'your-turn':
      return "it is the Horde's turn";
    case 'cast':
      return 'it was cast';
    case 'attacked':
      return 'the Horde attacked this turn';
    case 'bloodied':
      return 'you took damage this turn';
    case 'died':
      return 'a Horde creature died this turn';
    case 'new':
      return 'it is newly arrived';
    case 'pays':
      return `the Horde pays ${condition.mana}${condition.times === undefined ? '' : ` × ${amountWords(condition.times)}`}`;
    case 'at-least':
      return atLeastWords(condition.amount, condition.least);
    case 'more':
      return `${amountWords(condition.amount)} > ${amountWords(condition.than)}`;
    case 'matches':
      return `${condition.subject === 'self' ? 'it' : 'that one'} ${matchWords(condition.filter)}`;
    case 'all':
    case 'any':
      return series(condition.conditions.map(clause), condition.if === 'all' ? 'and' : 'or');
  }
}

/** `if kicked`, `unless it was cast`. */
export function conditionWords(condition: Condition): string {
  return condition.if === 'not' ? `unless ${clause(condition.condition)}` : `if ${clause(condition)}`;
}
