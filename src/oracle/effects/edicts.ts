import { isDeepStrictEqual } from 'node:util';
import { CARD_TYPES, type CardType } from '../../model/card.js';
import type { Effect } from '../../model/effect.js';
import type { Filter, Side, Who } from '../../model/selector.js';
import { flag, map, oneOf, parseAll, rule, series, table, wordsUntil, type Parser } from '../parsing/combinators.js';
import { forEach, quantity, scaled, type Quantity } from '../phrases/amounts.js';
import { cardType, number, stat } from '../phrases/atoms.js';
import { another, filterOf, noun, type Noun } from '../phrases/nouns.js';
import { act } from '../phrases/subjects.js';
import { allOf, ANYTHING, not } from '../phrases/terms.js';
import { emit, forPlayers, insist, refuse, type Deed, type Meaning, type Scope } from '../scope.js';

/** What a player does. */
export type Predicate = (scope: Scope, who: Who) => void;

export function does(build: (who: Who, scope: Scope) => Effect): Predicate {
  return (scope, who) => emit(scope, build(who, scope));
}

function edict(count: Quantity, phrase: Noun, to?: 'exile' | 'hand'): Predicate {
  return does((who, scope) => {
    const filter = filterOf(phrase, scope, 'permanent');
    return { do: 'edict', who, filter, amount: count(scope), ...(to && { to }) };
  });
}

export function sideOf(who: Who): Side {
  return who === 'you' ? 'you' : who === 'each-player' ? 'all' : who === 'each-opponent' ? 'opponents' : refuse();
}

const extreme = table({ 'greatest|highest': 'most', 'least|lowest': 'least' });

const wordsOfNoun = map(noun, (_, tokens) => tokens);
const qualifying = map(wordsUntil(/^[,.]$|^(and|then|unless|for)$/), (_, tokens) => tokens);

const PERMANENT_TYPES = CARD_TYPES.filter((type) => !['instant', 'sorcery', 'kindred'].includes(type));

const oneOfEach = series(
  rule`a|an ${cardType}`((type) => type),
  'and',
);

function keeping(kinds: readonly CardType[], filter: Meaning<Filter>, dictated?: true): Predicate {
  return does((who, scope) => ({
    do: 'edict',
    who,
    filter: forPlayers(filter)(scope),
    amount: 1,
    keep: true,
    kinds,
    ...(dictated && { dictated }),
  }));
}

export const dictatedEdict: Parser<Deed> =
  rule`for each player, you choose from among the permanents that player controls ${oneOfEach}. then each player sacrifices all other ${noun} they control`(
    (kinds, phrase): Deed =>
      (scope) =>
        keeping(kinds, (now) => filterOf(phrase, now, 'permanent'), true)(scope, 'each-player'),
  );

/** A player gives up permanents of their own. */
export const edicts: Parser<Predicate> = oneOf<Predicate>(
  rule`chooses [up to] ${number} ${noun} they control (, then|and) sacrifices the rest`((amount, phrase) =>
    does((who, scope) => ({ do: 'edict', who, filter: filterOf(phrase, scope, 'permanent'), amount, keep: true })),
  ),
  rule`sacrifices? ${quantity} ${noun} [of their choice] ${forEach}`((count, phrase, each) =>
    edict(scaled(count, each), phrase),
  ),
  rule`sacrifices? ${quantity} ${noun} [of their choice]`((count, phrase) => edict(count, phrase)),
  rule`chooses a permanent they control of each permanent type and sacrifices the rest`(() =>
    keeping(PERMANENT_TYPES, () => ANYTHING),
  ),
  rule`chooses ${oneOfEach} from among the ${noun} they control, then sacrifices the rest`((kinds, phrase) =>
    keeping(kinds, (scope) => filterOf(phrase, scope, 'permanent')),
  ),
  rule`chooses from among the permanents they control ${oneOfEach}, then sacrifices the rest`((kinds) =>
    keeping(kinds, () => ANYTHING),
  ),
  rule`sacrifices? another ${noun}`((phrase) => edict(() => 1, another(phrase))),
  rule`sacrifices? all ${noun} (they control|you control) ${flag('that are one or more colors')}`(
    (phrase, colored) => (scope, who) => {
      const filter = allOf(filterOf(phrase, scope, 'permanent'), ...(colored ? [not({ is: 'colorless' })] : []));
      act(scope, { do: 'sacrifice', what: { pick: 'each', group: { side: sideOf(who), filter } } });
    },
  ),
  rule`${table({ sacrifices: false, exiles: true })} a|an ${noun} [of their choice] with the ${extreme} ${stat} among ${noun} (they control|that player controls)`(
    (exiles, phrase, end, which, among) =>
      does((who, scope) => {
        const filter = filterOf(phrase, scope, 'permanent');
        insist(isDeepStrictEqual(filter, filterOf(among, scope, 'permanent')));
        return { do: 'edict', who, filter, amount: 1, rank: { end, stat: which }, ...(exiles && { to: 'exile' }) };
      }),
  ),
  rule`exiles ${number} ${noun} they control`((count, phrase) => edict(() => count, phrase, 'exile')),
  rule`returns ${number} ${noun} they control to (its owner's hand|their owner's hand)`((count, phrase) =>
    edict(() => count, phrase, 'hand'),
  ),
  // "Of their choice" may stand in the middle of the noun, which is then read whole without it.
  rule`sacrifices ${quantity} ${wordsOfNoun} of their choice with ${qualifying}`(
    (count, head, tail) => (scope, who) => {
      const [phrase] = parseAll(noun, [...head, 'with', ...tail]);
      edict(count, phrase ?? refuse())(scope, who);
    },
  ),
  rule`sacrifices a|an ${noun} and a|an ${noun} [of their choice]`((one, two) => (scope, who) => {
    for (const phrase of [one, two]) edict(() => 1, phrase)(scope, who);
  }),
);
