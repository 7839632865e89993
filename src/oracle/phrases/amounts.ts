import { isDeepStrictEqual } from 'node:util';
import type { Effect } from '../../model/effect.js';
import type { Amount, Filter, Group, Reference } from '../../model/selector.js';
import { hasTest, questionsIn, whenTaken } from '../../model/walk.js';
import { list, map, oneOf, optional, rule, table, token, type Parser } from '../parsing/combinators.js';
import { insist, refuse, type Meaning, type Referent, type Scope } from '../scope.js';
import { color, counterKind, number, numeral, stat } from './atoms.js';
import { groupOf, isTold, noun, type Noun } from './nouns.js';
import { ANYTHING, countOf, may, RESULT, times } from './terms.js';

export type Quantity = Meaning<Amount>;

const ITSELF: Reference = { subject: 'self' };

export function seen(referent: Referent): Reference {
  return referent.is === 'self' ? ITSELF : referent.is === 'ours' ? { subject: 'it' } : refuse();
}

/** A token that was just made is "it" or "that token". "That creature" is then what set the ability off. */
function seenAs({ that, trigger }: Scope, role?: 'spell'): Reference {
  if (that.is === 'ours' && that.role === role) return { subject: 'it' };
  insist(trigger?.is === 'ours' && trigger.role === role);
  return { subject: 'it', name: 'trigger' };
}

/** An object whose traits the bot knows. */
export const known: Parser<Meaning<Reference>> = table<Meaning<Reference>>({
  '~': () => ITSELF,
  'it|him|her': ({ it }) => seen(it),
  'that creature|permanent': (scope) => seenAs(scope),
});

export const whose: Parser<Meaning<Reference>> = table<Meaning<Reference>>({
  "~'s": () => ITSELF,
  // Once both the card and another creature have been named, it could be either's.
  'its|his|her': ({ it, that }) =>
    it.is === 'self' && (that.is === 'ours' || that.is === 'either') ? refuse() : seen(it),
  "that creature's|card's": (scope) => seenAs(scope),
  "that spell's": (scope) => seenAs(scope, 'spell'),
});

/** A static ability takes paper cards from its offset. Anything else has the words to ask for them. */
export function counting(phrase: Noun): Quantity {
  return (scope) => {
    const group = groupOf(phrase, scope);
    if (scope.standing) {
      insist(!hasTest(group.filter, ({ is }) => is === 'keyword') && (group.side === 'opponents' || !isTold(group)));
      return countOf(group);
    }
    // While one side attacks, every attacker is its own.
    const attacking = group.filter.is === 'all' && group.filter.filters.some(({ is }) => is === 'attacking');
    if (group.side === 'you' || (attacking && scope.combat)) return countOf({ ...group, side: 'you' });
    insist(group.side === 'opponents' || !isTold(group));
    // The question goes to the whole table, so it cannot be about one player whom the bot has yet to pick.
    insist(!/\b(that player|target|they)\b/.test(phrase.text));
    return { of: 'count', group, words: phrase.text.replaceAll('~', scope.card.name) };
  };
}

/** An amount that is used twice, but must be asked for only once. */
function settled(scope: Scope, amount: Amount): Amount {
  if (questionsIn({ amount }) === 0) return amount;
  scope.effects.push({ do: 'let', amount, as: 'x' });
  return { of: 'result', name: 'x' };
}

function sum(amounts: readonly Amount[]): Amount {
  const [only] = amounts;
  return only !== undefined && amounts.length === 1 ? only : { of: 'sum', amounts };
}

function ownGroup(phrase: Noun, scope: Scope): Group {
  const group = groupOf(phrase, scope);
  return group.side === 'you' && !isTold(group) ? group : refuse();
}

function filterIn(effect: Effect): Filter | undefined {
  if (effect.do === 'edict') return effect.filter;
  return 'what' in effect && 'group' in effect.what ? effect.what.group.filter : undefined;
}

function withCount(effect: Effect): Effect {
  if (effect.do === 'may') return may(...effect.effects.map(withCount));
  return effect.do === 'destroy' || effect.do === 'edict' || effect.do === 'discard'
    ? { ...effect, counted: true }
    : effect;
}

/** How much the effect just before did, which must be all that "this way" can mean. */
function thisWay(verb: 'destroy' | 'edict' | 'discard' | 'lose-life', counted?: Noun): Quantity {
  return (scope) => {
    const [last, ...earlier] = whenTaken(scope.effects).toReversed();
    insist(last?.do === verb && !earlier.some((effect) => effect.do === verb));
    if (counted) {
      const filter = counted.filter(scope);
      insist(!counted.side && [filterIn(last), ANYTHING].some((each) => isDeepStrictEqual(each, filter)));
    }
    scope.effects.push(...scope.effects.splice(-1).map(withCount));
    return RESULT;
  };
}

/** What "the number of" and "for each" count. */
const counted: Parser<Quantity> = oneOf<Quantity>(
  map(noun, counting),
  rule`${counterKind} counters? on ${known}`((counter, subject) => (scope) => ({
    of: 'counters',
    counter,
    ...subject(scope),
  })),
  rule`${noun} ${table({ destroyed: 'destroy', sacrificed: 'edict', discarded: 'discard' })} this way`((what, verb) =>
    thisWay(verb, what),
  ),
  table<Quantity>({
    'cards? in your hand': () => ({ of: 'hand' }),
    'card types? among cards in your graveyard': () => ({ of: 'card-types' }),
    '(opponents? you have|opponent)': () => ({ of: 'opponents' }),
    'times? (it|~) was kicked': () => ({ of: 'kicks' }),
  }),
);

function summing(parts: readonly Quantity[]): Quantity {
  return (scope) => sum(parts.map((part) => part(scope)));
}

export const forEach: Parser<Quantity> = rule`for each ${list(counted, 'and [for] each')}`(summing);

const term: Parser<Quantity> = oneOf<Quantity>(
  rule`the [total] number of ${counted}`((amount) => amount),
  rule`${whose} ${stat}`(
    (subject, which) => (scope) => (scope.standing ? refuse() : { of: 'stat', stat: which, ...subject(scope) }),
  ),
  rule`your devotion to ${color}`((letter) => () => ({ of: 'devotion', color: letter })),
  rule`the ${table({ 'greatest|highest': 'greatest', total: 'total' })} ${stat} among|of ${noun}`(
    (of, which, phrase) => (scope) => {
      insist(!scope.standing || which === 'manaValue');
      return { of, stat: which, group: ownGroup(phrase, scope) };
    },
  ),
  table({ 'the life lost this way': thisWay('lose-life') }),
  map(numeral, (value) => () => value),
);

export const rounding: Parser<'up' | 'down'> = table({ ', rounded up': 'up', ', rounded down': 'down' });

/** What follows "equal to" or "where X is". */
export const formula: Parser<Quantity> = oneOf<Quantity>(
  map(list(term, 'plus'), summing),
  rule`twice ${term}`((amount) => (scope) => times(amount(scope), 2)),
  rule`half ${term} ${rounding}`((amount, round) => (scope) => ({ of: 'half', amount: amount(scope), round })),
);

const x: Quantity = (scope) => (scope.x ?? refuse)(scope);

/** A number in front of its noun. */
export const quantity: Parser<Quantity> = oneOf<Quantity>(
  map(number, (value) => () => value),
  table<Quantity>({ x, 'twice x': (scope) => times(x(scope), 2), 'that much|many': ({ much }) => much ?? refuse() }),
);

export function scaled(base: Quantity, each: Quantity | undefined): Quantity {
  if (!each) return base;
  return (scope) => {
    const factor = base(scope);
    return typeof factor === 'number' ? times(each(scope), factor) : refuse();
  };
}

export const perEach: Parser<Quantity | undefined> = optional(forEach, undefined);

/** A thing with its amount on either side: "two cards", "a card for each Elf", "cards equal to its power". */
export function measured<T>(thing: Parser<T>): Parser<readonly [Quantity, T]> {
  return oneOf<readonly [Quantity, T]>(
    rule`${quantity} ${thing} ${perEach}`((base, value, each) => [scaled(base, each), value] as const),
    rule`[a number of|an amount of] ${thing} equal to ${formula}`((value, amount) => [amount, value] as const),
  );
}

export type Boost = Meaning<{ readonly power: Amount; readonly toughness: Amount }>;

/** `+1/+1` or `-X/-0`, given what it is multiplied by. */
export const boost: Parser<(each?: Quantity) => Boost> = token((word) => {
  const [, power, toughness] = /^([+-](?:\d{1,3}|x))\/([+-](?:\d{1,3}|x))$/.exec(word) ?? [];
  if (power === undefined || toughness === undefined) return undefined;
  return (each) => (scope) => {
    insist(!each || !word.includes('x'));
    const value = word.includes('x') ? x(scope) : (each?.(scope) ?? 1);
    const unit = Number(power) === 0 || Number(toughness) === 0 ? value : settled(scope, value);
    const half = (text: string): Amount => {
      if (text.endsWith('x')) return times(unit, text.startsWith('-') ? -1 : 1);
      return each ? times(unit, Number(text)) : Number(text) + 0;
    };
    return { power: half(power), toughness: half(toughness) };
  };
});
