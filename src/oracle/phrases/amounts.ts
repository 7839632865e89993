import type { Amount, Group, Variety, WhichPlayer } from '../../model/selector.js';
import { hasTest, questionsIn } from '../../model/walk.js';
import {
  list,
  map,
  oneOf,
  optional,
  orElse,
  rule,
  table,
  token,
  unlessYours,
  type Parser,
} from '../parsing/combinators.js';
import { forHorde, forPlayers, insist, isAway, refuse, type Meaning, type Scope } from '../scope.js';
import { color, counterKind, number, numeral, stat } from './atoms.js';
import { manaSpent, ownCount, tracked } from './history.js';
import { isTold, noun, pickedGroup, type Noun } from './nouns.js';
import { known, seen, someone, someones, thatPlayer, whose } from './references.js';
import { amountThisWay, countedThisWay, takenThisWay } from './results.js';
import { countOf, ours, times } from './terms.js';
import { toldAmount, toldCount, toldOfCard, toldThisWay } from './told.js';

export type Quantity = Meaning<Amount>;

/** An amount is worked out before its effect has picked a player, so "that player" must say which one it will be. */
function countedGroup(phrase: Noun, scope: Scope): Group {
  const who = /\b(that player|that opponent|they|controller) controls?\b/.test(phrase.text)
    ? thatPlayer(scope)
    : undefined;
  const side =
    scope.player === 'each-player' || scope.player === 'active' || who === 'target-player' ? 'all' : 'opponents';
  const held: Noun = who === undefined || who === 'you' ? phrase : { ...phrase, side: () => side, whose: () => who };
  const group = pickedGroup(held, scope);
  return hasTest(group.filter, ({ is }) => is === 'chosen') ? refuse() : group;
}

/** A static ability takes paper cards from its offset. Anything else has the words to ask for them. */
export function counting(phrase: Noun): Quantity {
  return (scope) => {
    const group = countedGroup(phrase, scope);
    const { filter, side } = group;
    if (scope.standing) {
      insist(!hasTest(filter, ({ is }) => is === 'keyword') && (side === 'opponents' || !isTold(group)));
      insist(group.whose === undefined || group.whose === 'defender');
      // The players may put Auras of their own on it.
      const auras =
        hasTest(filter, ({ is }) => is === 'on-self') &&
        hasTest(filter, (test) => test.is === 'subtype' && test.subtype === 'Aura');
      return countOf(auras ? { ...group, side: 'all' } : group);
    }
    // While one side attacks, every attacker is its own.
    const attacking = filter.is === 'all' && filter.filters.some(({ is }) => is === 'attacking');
    if (side === 'you' || (attacking && scope.combat)) return countOf({ ...group, side: 'you' });
    insist(side === 'opponents' || !isTold({ filter }));
    return { of: 'count', group, words: phrase.text.replaceAll('~', scope.card.name) };
  };
}

/** For what the engine may have to ask about, which a static ability cannot do. */
export function asked<T>(value: T): Meaning<T> {
  return ({ standing }) => (standing ? refuse() : value);
}

export function ofPlayer(has: 'life' | 'poison' | 'hand' | 'library', holder: Meaning<WhichPlayer | 'you'>): Quantity {
  return (scope) => {
    const who = holder(scope);
    insist(!scope.standing);
    return who !== 'you'
      ? { of: 'player', has, whose: who }
      : has === 'poison' || has === 'library'
        ? refuse()
        : { of: has };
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

/** The players are asked for theirs, so another side's cannot be in a static ability. */
function measuredGroup(phrase: Noun, scope: Scope): Group {
  const group = countedGroup(phrase, scope);
  return !isTold({ filter: group.filter }) && (group.side === 'you' || !scope.standing) ? group : refuse();
}

export function variety(among: Variety, phrase: Noun): Quantity {
  return (scope) => {
    const group = measuredGroup(phrase, scope);
    return group.side === 'you' ? { of: 'variety', among, group } : refuse();
  };
}

/** What "the number of" and "for each" count. */
const kept: Parser<Quantity> = oneOf<Quantity>(
  ownCount,
  map(noun, counting),
  unlessYours(
    oneOf<Quantity>(
      rule`creatures? blocking ${known}`(
        (subject) => (scope) => (scope.standing ? refuse() : { of: 'trait', trait: 'blockers', ...subject(scope) }),
      ),
      rule`of ${whose} colors`(
        (subject) => (scope) => (scope.standing ? refuse() : { of: 'trait', trait: 'colors', ...subject(scope) }),
      ),
    ),
  ),
  rule`${optional(counterKind, undefined)} counters? on ${known}`((counter, subject) => (scope) => ({
    of: 'counters',
    ...(counter !== undefined && { counter }),
    ...subject(scope),
  })),
  countedThisWay,
  takenThisWay,
  rule`cards? in ${someones} library`((holder) => ofPlayer('library', holder)),
  rule`cards? in ${someones} hand`((holder) => ofPlayer('hand', holder)),
  rule`poison counters? ${someone} has|have`((holder) => ofPlayer('poison', holder)),
  rule`colors? among ${noun}`((phrase) => variety('colors', phrase)),
  unlessYours(
    rule`${table({ 'card types?': 'types', '[different] powers?': 'power', '[different] mana values?': 'manaValue' })} among ${noun}`(
      (among, phrase) => (among === 'types' && phrase.zone ? undefined : variety(among, phrase)),
    ),
  ),
  unlessYours(
    rule`${noun} with different ${table({ powers: 'power', names: 'names', 'mana values': 'manaValue' })}`(
      (phrase, among) => variety(among, phrase),
    ),
  ),
  rule`differently named ${noun}`((phrase) => variety('names', phrase)),
  table<Quantity>({
    'of its colors': forPlayers(({ that }) => ({ of: 'trait', trait: 'colors', ...seen(that) })),
    'cards? in your hand': () => ({ of: 'hand' }),
    'card types? among cards in your graveyard': () => ({ of: 'card-types' }),
    '(opponents? you have|opponent|your opponents|of your opponents)': () => ({ of: 'opponents' }),
    'times? (it|~) was kicked': () => ({ of: 'kicks' }),
    "spells? you've cast this turn": asked({ of: 'spells' }),
    'creatures? that died this turn': asked({ of: 'deaths', side: 'all' }),
    'creatures? (that died under your control|you controlled that died) this turn': asked({
      of: 'deaths',
      side: 'you',
    }),
    '1 life you gained this turn': asked({ of: 'gained', side: 'you' }),
    '1 life your opponents have lost this turn': asked({ of: 'lost', side: 'opponents' }),
  }),
);

const counted = oneOf(orElse(kept, toldCount), toldThisWay);

function summing(parts: readonly Quantity[]): Quantity {
  return (scope) => sum(parts.map((part) => part(scope)));
}

export const forEach: Parser<Quantity> = rule`for each ${list(counted, 'and [for] each')}`(summing);

const term: Parser<Quantity> = oneOf<Quantity>(
  rule`the [total] number of ${counted}`((amount) => amount),
  rule`${whose} ${stat}`(
    (subject, which) => (scope) => (scope.standing ? refuse() : { of: 'stat', stat: which, ...subject(scope) }),
  ),
  rule`your devotion to ${color} and ${color}`((one, two) =>
    forHorde(() => ({ of: 'devotion', color: one, and: two })),
  ),
  table<Quantity>({
    'your speed': forHorde(() => tracked('speed')),
    'the result': forHorde(({ effects }) =>
      effects.some((each) => each.do === 'flip' && each.sides) ? { of: 'result', name: 'roll' } : refuse(),
    ),
  }),
  rule`your devotion to ${color}`((letter) => () => ({ of: 'devotion', color: letter })),
  rule`the ${table({ 'greatest|highest': 'greatest', total: 'total' })} ${stat} among|of ${noun}`(
    (of, which, phrase) => (scope) => {
      insist(!scope.standing || which === 'manaValue');
      return { of, stat: which, group: measuredGroup(phrase, scope) };
    },
  ),
  rule`the ${stat} of ${known}`(
    (which, subject) => (scope) => (scope.standing ? refuse() : { of: 'stat', stat: which, ...subject(scope) }),
  ),
  rule`${someones} life total`((holder) => ofPlayer('life', holder)),
  table<Quantity>({
    'your life total': () => ({ of: 'life' }),
    'the life (that player|they) lost this turn': (scope) => {
      insist(!scope.standing && thatPlayer(scope) === 'that-player');
      return { of: 'player', has: 'lost', whose: 'that-player' };
    },
    "the [amount of] life (you|you've) gained this turn": asked({ of: 'gained', side: 'you' }),
    "the [amount of] life (you|you've) lost this turn": asked({ of: 'lost', side: 'you' }),
    'the [total] [amount of] life (your opponents lost|your opponents have lost|lost by your opponents) this turn':
      asked({ of: 'lost', side: 'opponents' }),
  }),
  amountThisWay,
  unlessYours(
    oneOf<Quantity>(
      rule`the exiled card's|creature's ${stat}`(
        (which) =>
          ({ that }) =>
            isAway(that) ? { of: 'stat', stat: which, subject: 'it' } : refuse(),
      ),
      rule`your ring-bearer's ${stat}`((which) =>
        asked<Amount>({ of: 'total', stat: which, group: ours({ is: 'bearer' }) }),
      ),
      rule`the difference`(
        () =>
          ({ difference }) =>
            difference ?? refuse(),
      ),
      rule`the difference between ${whose} power and [its] toughness`((subject) => (scope) => {
        insist(!scope.standing);
        const [power, toughness] = [
          { of: 'stat', stat: 'power', ...subject(scope) },
          { of: 'stat', stat: 'toughness', ...subject(scope) },
        ] as const;
        return sum([
          { of: 'excess', amount: power, than: toughness },
          { of: 'excess', amount: toughness, than: power },
        ]);
      }),
      rule`the highest life total among all players`(() => () => ({ of: 'lives', end: 'most', side: 'all' })),
    ),
  ),
  manaSpent,
  toldAmount,
  toldOfCard,
  map(numeral, (value) => () => value),
);

export const rounding: Parser<'up' | 'down'> = table({ ', rounded up': 'up', ', rounded down': 'down' });

/** What follows "equal to" or "where X is". */
export const formula: Parser<Quantity> = oneOf<Quantity>(
  map(list(term, 'plus'), summing),
  rule`${term} minus ${term}`((amount, than) => (scope) => ({
    of: 'excess',
    amount: amount(scope),
    than: than(scope),
  })),
  rule`twice ${term}`((amount) => (scope) => times(amount(scope), 2)),
  rule`${numeral} times ${term}`((factor, amount) => (scope) => times(amount(scope), factor)),
  rule`half ${term} ${rounding}`((amount, round) => (scope) => ({ of: 'half', amount: amount(scope), round })),
);

const x: Quantity = (scope) => (scope.x ?? refuse)(scope);

/** A number in front of its noun. */
export const quantity: Parser<Quantity> = oneOf<Quantity>(
  map(number, (value) => () => value),
  rule`${numeral} times x`((factor) => (scope) => times(x(scope), factor)),
  rule`x plus ${numeral}`((more) => (scope) => sum([x(scope), more])),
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
  const [, power, toughness] = /^([+-](?:\d{1,4}|x))\/([+-](?:\d{1,4}|x))$/.exec(word) ?? [];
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
