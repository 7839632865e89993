import { isDeepStrictEqual } from 'node:util';
import type { Effect } from '../../model/effect.js';
import type { Side, Who } from '../../model/selector.js';
import { flag, list, map, oneOf, parseAll, rule, table, token, type Parser } from '../parsing/combinators.js';
import { forEach, quantity, scaled, type Quantity } from '../phrases/amounts.js';
import { number, stat } from '../phrases/atoms.js';
import { another, filterOf, noun, type Noun } from '../phrases/nouns.js';
import { act } from '../phrases/subjects.js';
import { allOf, not } from '../phrases/terms.js';
import { emit, insist, refuse, type Scope } from '../scope.js';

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
const qualifying = map(
  list(token((word) => (/^[,.]$|^(and|then|unless|for)$/.test(word) ? undefined : word))),
  (_, tokens) => tokens,
);

/** A player gives up permanents of their own. */
export const edicts: Parser<Predicate> = oneOf<Predicate>(
  rule`chooses ${number} ${noun} they control (, then|and) sacrifices the rest`((amount, phrase) =>
    does((who, scope) => ({ do: 'edict', who, filter: filterOf(phrase, scope, 'permanent'), amount, keep: true })),
  ),
  rule`sacrifices? ${quantity} ${noun} [of their choice] ${forEach}`((count, phrase, each) =>
    edict(scaled(count, each), phrase),
  ),
  rule`sacrifices? ${quantity} ${noun} [of their choice]`((count, phrase) => edict(count, phrase)),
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
