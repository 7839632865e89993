import { allEffects } from '../../model/effect.js';
import type { Amount, Group } from '../../model/selector.js';
import { list, map, oneOf, optional, rule, table, token, type Parser } from '../parsing/combinators.js';
import { insist, refuse, type Meaning, type Referent, type Scope } from '../scope.js';
import { color, counterKind, number, numeral, stat } from './atoms.js';
import { groupOf, isTold, noun, type Noun } from './nouns.js';
import { countOf, hasTest, RESULT, times } from './terms.js';

export type Quantity = Meaning<Amount>;

export function seen(referent: Referent): 'self' | 'it' {
  return referent.is === 'self' ? 'self' : referent.is === 'ours' ? 'it' : refuse();
}

/** A token that was just made is "it" or "that token". "That creature" is then an earlier one, which the engine has forgotten. */
function seenAs(referent: Referent, role?: 'spell'): 'self' | 'it' {
  insist(referent.is === 'ours' && referent.role === role);
  return 'it';
}

/** An object whose traits the bot knows. */
export const known: Parser<Meaning<'self' | 'it'>> = table<Meaning<'self' | 'it'>>({
  '~': () => 'self',
  'it|him|her': ({ it }) => seen(it),
  'that creature|permanent': ({ that }) => seenAs(that),
});

export const whose: Parser<Meaning<'self' | 'it'>> = table<Meaning<'self' | 'it'>>({
  "~'s": () => 'self',
  // Once both the card and another creature have been named, it could be either's.
  'its|his|her': ({ it, that }) => (it.is === 'self' && that.is === 'ours' ? refuse() : seen(it)),
  "that creature's|card's": ({ that }) => seenAs(that),
  "that spell's": ({ that }) => seenAs(that, 'spell'),
});

/** Puts a question to the players. One effect can use only one answer. */
export function asked(scope: Scope, text: string, answer: 'number' | 'yes-no'): Amount {
  insist(!scope.standing && !allEffects(scope.effects.slice(-1)).some((effect) => effect.do === 'ask'));
  scope.effects.push({ do: 'ask', text, answer });
  return RESULT;
}

/** A static ability takes the players' cards from its offset. Anything else asks. */
export function counting(phrase: Noun): Quantity {
  return (scope) => {
    const group = groupOf(phrase, scope);
    if (scope.standing) {
      insist(
        !hasTest(group.filter, ({ is }) => is === 'keyword') && (group.side === 'opponents' || !isTold(group.filter)),
      );
      return countOf(group);
    }
    // Only the Horde attacks on its own turn.
    const attacking = group.filter.is === 'all' && group.filter.filters.some(({ is }) => is === 'attacking');
    if (group.side === 'you' || (attacking && scope.combat)) return countOf({ ...group, side: 'you' });
    insist(group.side === 'opponents' || !isTold(group.filter));
    // The question goes to the whole table, so it cannot be about one player whom the bot has yet to pick.
    insist(!/\b(that player|target|they)\b/.test(phrase.text));
    const theirs = asked(
      scope,
      `how many of yours count as “${phrase.text.replaceAll('~', scope.card.name)}”?`,
      'number',
    );
    return group.side === 'opponents' ? theirs : sum([countOf({ ...group, side: 'you' }), theirs]);
  };
}

function sum(amounts: readonly Amount[]): Amount {
  const [only] = amounts;
  return only !== undefined && amounts.length === 1 ? only : { of: 'sum', amounts };
}

function ownGroup(phrase: Noun, scope: Scope): Group {
  const group = groupOf(phrase, scope);
  return group.side === 'you' && !isTold(group.filter) ? group : refuse();
}

/** How much the effect just before did, which must be all that "this way" can mean. */
function thisWay(verb: 'destroy' | 'edict' | 'discard' | 'lose-life', counted?: Noun): Quantity {
  return (scope) => {
    const last = scope.effects.pop();
    insist(last?.do === verb && !scope.effects.some((effect) => effect.do === verb));
    const filter =
      last.do === 'edict' ? last.filter : 'what' in last && 'group' in last.what ? last.what.group.filter : undefined;
    if (counted)
      insist(
        !counted.side &&
          [JSON.stringify(filter), '{"is":"all","filters":[]}'].includes(JSON.stringify(counted.filter(scope))),
      );
    scope.effects.push(
      last.do === 'destroy' || last.do === 'edict' || last.do === 'discard' ? { ...last, counted: true } : last,
    );
    return RESULT;
  };
}

/** What "the number of" and "for each" count. */
const counted: Parser<Quantity> = oneOf<Quantity>(
  map(noun, counting),
  rule`${counterKind} counters? on ${known}`((counter, subject) => (scope) => ({
    of: 'counters',
    counter,
    subject: subject(scope),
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
    (subject, which) => (scope) => (scope.standing ? refuse() : { of: 'stat', stat: which, subject: subject(scope) }),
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
    const unit = word.includes('x') ? x(scope) : (each?.(scope) ?? 1);
    const half = (text: string): Amount => {
      if (text.endsWith('x')) return times(unit, text.startsWith('-') ? -1 : 1);
      return each ? times(unit, Number(text)) : Number(text) + 0;
    };
    return { power: half(power), toughness: half(toughness) };
  };
});
