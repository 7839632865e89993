import { PLUS_ONE, type DigEffect, type Effect } from '../../model/effect.js';
import type { Filter } from '../../model/selector.js';
import { flag, map, oneOf, rule, table, words, type Parser } from '../parsing/combinators.js';
import { quantity } from '../phrases/amounts.js';
import { number, numeral } from '../phrases/atoms.js';
import { filterOf, noun, type Noun } from '../phrases/nouns.js';
import { pronoun } from '../phrases/subjects.js';
import { ANYTHING, atLeast, LAND, RESULT, SELF, unless } from '../phrases/terms.js';
import { doing, emit, insist, type Deed, type Meaning } from '../scope.js';

type Place = Pick<DigEffect, 'to' | 'tapped'>;

const place: Parser<Place> = table<Place>({
  'into your hand': { to: 'hand' },
  'into your graveyard': { to: 'graveyard' },
  'onto the battlefield': { to: 'battlefield' },
  'onto the battlefield tapped': { to: 'battlefield', tapped: true },
});

interface Wanted {
  readonly filter: Meaning<Filter>;
  readonly take?: number;
}

function cardsLike(phrase: Noun, take?: number): Wanted {
  return { filter: (scope) => filterOf(phrase, scope, 'card'), ...(take !== undefined && { take }) };
}

const wanted: Parser<Wanted> = oneOf(
  rule`[up to] ${number} ${noun}`((take, phrase) => cardsLike(phrase, take)),
  rule`(all|any number of) ${noun}`((phrase) => cardsLike(phrase)),
);

const THEM = words('(it|them|that card|those cards|the revealed cards)');

const taking = oneOf<readonly [Wanted, Place]>(
  rule`[you may] reveal ${wanted} from among them (and|, then) put ${THEM} ${place}`(
    (cards, _, to) => [cards, to] as const,
  ),
  rule`[you may] put ${wanted} (from among them|revealed this way) ${place}`((cards, to) => [cards, to] as const),
  rule`put ${numeral} [of them|of those cards] ${place}`((take, to) => [{ filter: () => ANYTHING, take }, to] as const),
);

const leaving = rule`(. put|. then put|and|and put|, then put) the rest|other ${table({
  'on the bottom [of your library] [in a random order|in any order]': 'bottom',
  'into your graveyard': 'graveyard',
})}`((where) => where);

const orBuried = flag('. otherwise, put it into your graveyard');

/** The cards may stay as they are, and the bot keeps nobody's knowledge of them. */
const looking = oneOf<unknown>(
  rule`[you] scry|surveil ${numeral}`(() => true),
  rule`look at the top ${numeral} cards of your library, then put them back in any order`(() => true),
);

const lookedFor =
  rule`library for ${wanted} [, reveal it|, reveal that card|, reveal them|, reveal those cards] (,|and|, and) puts? ${THEM} ${place} (, then|. then) shuffles?`(
    ({ filter, ...cards }, _, to): Meaning<DigEffect> =>
      (scope) => ({ do: 'dig', filter: filter(scope), ...cards, ...to }),
  );

/** What another player does with their own library, as they would say it. */
export const theirLibrary: Parser<Meaning<Effect>> = oneOf<Meaning<Effect>>(
  rule`search|searches their ${lookedFor}`((dig) => dig),
  rule`shuffles? their graveyard into their library`(() => (): Effect => ({ do: 'shuffle-graveyard' })),
  rule`reveals the top card of their library. if it's a|an ${noun}, they put it ${place}`(
    (phrase, to) =>
      (scope): Effect => ({ do: 'dig', depth: 1, filter: filterOf(phrase, scope, 'card'), ...to }),
  ),
);

export const libraryDeed: Parser<Deed> = oneOf<Deed>(
  rule`search your ${lookedFor}`((dig) => (scope) => emit(scope, dig(scope))),
  rule`(look at|reveal) the top ${quantity} cards of your library (.|,) ${taking} ${leaving}`(
    (depth, [{ filter, ...cards }, to], rest) =>
      (scope) =>
        emit(scope, { do: 'dig', depth: depth(scope), filter: filter(scope), ...cards, ...to, rest }),
  ),
  rule`(look at|reveal) the top card of your library. if it's a|an ${noun}, [you may] [reveal it and] put ${THEM} ${place} ${orBuried}`(
    (phrase, _, to, buried) => (scope) =>
      emit(scope, {
        do: 'dig',
        depth: 1,
        filter: filterOf(phrase, scope, 'card'),
        ...to,
        ...(buried && { rest: 'graveyard' }),
      }),
  ),
  rule`${pronoun} explores`((subject) => (scope) => {
    insist(subject(scope).pick === 'self');
    emit(
      scope,
      { do: 'dig', depth: 1, filter: LAND, to: 'hand' },
      {
        do: 'if',
        condition: unless(atLeast(1, RESULT)),
        effects: [{ do: 'counters', what: SELF, counter: PLUS_ONE, count: 1 }],
      },
    );
  }),
  map(looking, () => doing()),
  table<Deed>({
    'shuffle your graveyard into your library': doing({ do: 'shuffle-graveyard' }),
    'its owner shuffles their graveyard into their library': (scope) => {
      insist(scope.it.is === 'self');
      emit(scope, { do: 'shuffle-graveyard' });
    },
  }),
);
