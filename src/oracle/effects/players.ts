import { isDeepStrictEqual } from 'node:util';
import type { Effect } from '../../model/effect.js';
import type { Side, Who } from '../../model/selector.js';
import { flag, list, map, oneOf, rule, table, words, type Parser } from '../parsing/combinators.js';
import { measured, quantity, rounding, type Quantity } from '../phrases/amounts.js';
import { number, stat } from '../phrases/atoms.js';
import { another, filterOf, noun, type Noun } from '../phrases/nouns.js';
import { act, player, targeting } from '../phrases/subjects.js';
import { allOf, not } from '../phrases/terms.js';
import { emit, insist, refuse, type Deed, type Scope } from '../scope.js';

/** What a player does. */
type Predicate = (scope: Scope, who: Who) => void;

type Verb = 'lose-life' | 'gain-life' | 'poison' | 'draw' | 'mill' | 'discard' | 'exile-top';

function does(build: (who: Who, scope: Scope) => Effect): Predicate {
  return (scope, who) => emit(scope, build(who, scope));
}

function simple(verb: Verb, count: Quantity): Predicate {
  return does((who, scope) => ({ do: verb, who, amount: count(scope) }));
}

function edict(count: Quantity, phrase: Noun, to?: 'exile' | 'hand'): Predicate {
  return does((who, scope) => {
    const filter = filterOf(phrase, scope, 'permanent');
    return { do: 'edict', who, filter, amount: count(scope), ...(to && { to }) };
  });
}

function sideOf(who: Who): Side {
  return who === 'you' ? 'you' : who === 'each-player' ? 'all' : who === 'each-opponent' ? 'opponents' : refuse();
}

const EXILES_GRAVEYARD = does((who) => ({ do: 'exile-graveyard', who }));
const SHOWS_HAND = does((who) => ({ do: 'show-hand', who }));

const life = measured(words('life'));
const cards = measured(words('cards?'));
const REVEALED = words('(those cards|all cards revealed this way)');
const extreme = table({ 'greatest|highest': 'most', 'least|lowest': 'least' });

const predicate: Parser<Predicate> = oneOf<Predicate>(
  rule`loses? ${life}`(([count]) => simple('lose-life', count)),
  rule`gains? ${life}`(([count]) => simple('gain-life', count)),
  rule`draws? ${cards}`(([count]) => simple('draw', count)),
  rule`draws? ${number} additional cards?`((count) => simple('draw', () => count)),
  rule`mills? ${cards}`(([count]) => simple('mill', count)),
  rule`discards? ${cards}`(([count]) => simple('discard', count)),
  rule`discards? ${number} cards? at random`((amount) => does((who) => ({ do: 'discard', who, amount, random: true }))),
  rule`discards? their|your hand`(() => does((who) => ({ do: 'discard-hand', who }))),
  rule`gets? ${quantity} poison counters?`((count) => simple('poison', count)),
  rule`exiles? the top ${oneOf(
    table({ card: () => 1 }),
    rule`${quantity} cards`((count) => count),
  )} of their|your library`((count) => simple('exile-top', count)),
  rule`loses? half their|your life ${rounding}`((round) => does((who) => ({ do: 'halve-life', who, round }))),
  rule`sacrifices? ${quantity} ${noun} [of their choice]`((count, phrase) => edict(count, phrase)),
  rule`sacrifices? another ${noun}`((phrase) => edict(() => 1, another(phrase))),
  rule`sacrifices? all ${noun} (they control|you control) ${flag('that are one or more colors')}`(
    (phrase, colored) => (scope, who) => {
      const filter = allOf(filterOf(phrase, scope, 'permanent'), ...(colored ? [not({ is: 'colorless' })] : []));
      act(scope, { do: 'sacrifice', what: { pick: 'each', group: { side: sideOf(who), filter } } });
    },
  ),
  rule`sacrifices a|an ${noun} with the ${extreme} ${stat} among ${noun} (they control|that player controls)`(
    (phrase, end, which, among) =>
      does((who, scope) => {
        const filter = filterOf(phrase, scope, 'permanent');
        insist(isDeepStrictEqual(filter, filterOf(among, scope, 'permanent')));
        return { do: 'edict', who, filter, amount: 1, rank: { end, stat: which } };
      }),
  ),
  rule`returns all ${noun} from their graveyard to the battlefield`((phrase) => (scope, who) => {
    const group = { side: sideOf(who), filter: filterOf(phrase, scope, 'card'), zone: 'graveyard' } as const;
    act(scope, { do: 'reanimate', what: { pick: 'each', group }, under: 'owner' });
  }),
  rule`exiles ${number} ${noun} they control`((count, phrase) => edict(() => count, phrase, 'exile')),
  rule`returns ${number} ${noun} they control to (its owner's hand|their owner's hand)`((count, phrase) =>
    edict(() => count, phrase, 'hand'),
  ),
  rule`exiles ${number} cards? from their ${table({ hand: 'hand', graveyard: 'graveyard' })}`((amount, zone) =>
    does((who) => ({ do: 'exile-from', who, amount, zone })),
  ),
  rule`exiles their graveyard`(() => EXILES_GRAVEYARD),
  rule`reveals their hand`(() => SHOWS_HAND),
  rule`reveals their hand. you choose a|an ${noun} from it (. that player discards that card|and that player discards that card)`(
    (phrase) => does((who, scope) => ({ do: 'discard', who, amount: 1, chosen: filterOf(phrase, scope, 'card') })),
  ),
  rule`reveals cards from the top of their library until they reveal ${number} ${noun}, then puts ${REVEALED} into their graveyard`(
    (amount, phrase) =>
      does((who, scope) => ({ do: 'mill-until', who, amount, filter: filterOf(phrase, scope, 'card') })),
  ),
);

/** With "you" or no subject the verb is bare, and with any other it ends in s. That settles whose a later verb is. */
function conjugated(third: boolean): Parser<Predicate> {
  return map(predicate, (value, [verb = '']) => (verb.endsWith('s') === third ? value : undefined));
}

const thirdPerson = list(conjugated(true), '(,|and|, and|, then)');

const targets = table({
  "target player's": targeting('target-player'),
  "target opponent's": targeting('target-opponent'),
});

export const playerDeed: Parser<Deed> = oneOf<Deed>(
  rule`[you] ${conjugated(false)}`((run) => (scope) => run(scope, 'you')),
  rule`${player} ${thirdPerson}`((who, all) => (scope) => {
    const named = who(scope);
    for (const run of all) run(scope, named);
  }),
  rule`have ${player} ${conjugated(false)}`((who, run) => (scope) => run(scope, who(scope))),
  rule`exile ${targets} graveyard`((who) => (scope) => EXILES_GRAVEYARD(scope, who(scope))),
  rule`look at ${targets} hand`((who) => (scope) => SHOWS_HAND(scope, who(scope))),
  rule`exile all graveyards`(() => (scope) => EXILES_GRAVEYARD(scope, 'each-player')),
);
