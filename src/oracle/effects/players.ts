import type { Side, Who } from '../../model/selector.js';
import { flag, list, map, oneOf, rule, table, words, type Parser } from '../parsing/combinators.js';
import { measured, quantity, rounding, type Quantity } from '../phrases/amounts.js';
import { number, stat } from '../phrases/atoms.js';
import { another, filterOf, noun, told, type Noun } from '../phrases/nouns.js';
import { act, player } from '../phrases/subjects.js';
import { allOf, not } from '../phrases/terms.js';
import { emit, insist, LOST, mention, refuse, type Deed, type Scope } from '../scope.js';

/** What a player does. A `kind` one is what the Horde would aim at itself. */
interface Predicate {
  readonly kind?: boolean;
  readonly run: (scope: Scope, who: Who) => void;
}

type Verb = 'lose-life' | 'gain-life' | 'poison' | 'draw' | 'mill' | 'discard' | 'exile-top';

function simple(verb: Verb, count: Quantity): Predicate {
  return {
    kind: verb === 'gain-life' || verb === 'draw',
    run: (scope, who) => emit(scope, { do: verb, who, amount: count(scope) }),
  };
}

const NAMES: Partial<Readonly<Record<Who, string>>> = {
  'each-opponent': 'each of you',
  'target-opponent': 'one of you, picked at random,',
  defender: 'the attacked player',
  'that-player': 'that player',
};

/** Something that moves only the players' own cards, so the Horde must not be among those who do it. */
function telling(text: (scope: Scope) => string): Predicate {
  return {
    run(scope, who) {
      scope.playersPick ||= who === 'target-opponent';
      const again = scope.effects.some((effect) => ('who' in effect && effect.who === who) || effect.do === 'tell');
      const name = NAMES[who] ?? refuse();
      emit(scope, {
        do: 'tell',
        text: `${again && who === 'target-opponent' ? 'that same player' : name} ${text(scope)}.`,
      });
      mention(scope, LOST);
    },
  };
}

function edict(count: Quantity, phrase: Noun): Predicate {
  return {
    run: (scope, who) =>
      emit(scope, { do: 'edict', who, filter: filterOf(phrase, scope, 'permanent'), amount: count(scope) }),
  };
}

function sideOf(who: Who): Side {
  return who === 'you' ? 'you' : who === 'each-player' ? 'all' : who === 'each-opponent' ? 'opponents' : refuse();
}

/** Words for the players to read, so they must mean the same to them. */
function plain(phrase: Noun, scope: Scope, head: Noun['head']): string {
  filterOf(phrase, scope, head);
  return /~|\bother\b/.test(phrase.text) ? refuse() : phrase.text;
}

const EXILES_GRAVEYARD = telling(() => 'puts their whole graveyard into exile');
const SHOWS_HAND = telling(() => 'shows their hand');

const life = measured(words('life'));
const cards = measured(words('cards?'));
const REVEALED = words('(those cards|all cards revealed this way)');
const extreme = table({ 'greatest|highest': 'highest', 'least|lowest': 'lowest' });

const predicate: Parser<Predicate> = oneOf<Predicate>(
  rule`loses? ${life}`(([count]) => simple('lose-life', count)),
  rule`gains? ${life}`(([count]) => simple('gain-life', count)),
  rule`draws? ${cards}`(([count]) => simple('draw', count)),
  rule`draws? ${number} additional cards?`((count) => simple('draw', () => count)),
  rule`mills? ${cards}`(([count]) => simple('mill', count)),
  rule`discards? ${cards}`(([count]) => simple('discard', count)),
  rule`discards? ${number} cards? at random`((count) => ({
    run(scope, who) {
      const theirs = telling(() => `discards ${count} at random`);
      (who === 'you' ? simple('discard', () => count) : theirs).run(scope, who);
    },
  })),
  rule`discards? their|your hand`(() => ({
    run(scope, who) {
      if (who === 'you' || who === 'each-player') emit(scope, { do: 'discard', who: 'you', amount: { of: 'hand' } });
      if (who !== 'you')
        telling(() => 'discards every card in hand').run(scope, who === 'each-player' ? 'each-opponent' : who);
    },
  })),
  rule`gets? ${quantity} poison counters?`((count) => simple('poison', count)),
  rule`exiles? the top ${oneOf(
    table({ card: () => 1 }),
    rule`${quantity} cards`((count) => count),
  )} of their|your library`((count) => simple('exile-top', count)),
  rule`loses? half their|your life ${rounding}`((round) => ({
    run: (scope, who) => emit(scope, { do: 'halve-life', who, round }),
  })),
  rule`sacrifices? ${quantity} ${noun} [of their choice]`(edict),
  rule`sacrifices? another ${noun}`((phrase) => edict(() => 1, another(phrase))),
  rule`sacrifices? all ${noun} (they control|you control) ${flag('that are one or more colors')}`(
    (phrase, colored) => ({
      run(scope, who) {
        const filter = allOf(filterOf(phrase, scope, 'permanent'), ...(colored ? [not({ is: 'colorless' })] : []));
        act(scope, { do: 'sacrifice', what: { pick: 'each', group: { side: sideOf(who), filter } } });
      },
    }),
  ),
  rule`sacrifices a|an ${noun} with the ${extreme} ${stat} among ${noun} (they control|that player controls)`(
    (phrase, end, which, among) => ({
      run(scope, who) {
        const filter = filterOf(phrase, scope, 'permanent');
        insist(NAMES[who] && JSON.stringify(filter) === JSON.stringify(filterOf(among, scope, 'permanent')));
        const rank = told(`(their ${end} in ${which === 'manaValue' ? 'mana value' : which})`);
        emit(scope, { do: 'edict', who, filter: allOf(filter, rank), amount: 1 });
      },
    }),
  ),
  rule`returns all ${noun} from their graveyard to the battlefield`((phrase) => ({
    run(scope, who) {
      const group = { side: sideOf(who), filter: filterOf(phrase, scope, 'card'), zone: 'graveyard' } as const;
      act(scope, { do: 'reanimate', what: { pick: 'each', group }, under: 'owner' });
    },
  })),
  rule`exiles ${number} ${noun} they control`((count, phrase) =>
    telling((scope) => `picks and exiles ${count} of their own: ${plain(phrase, scope, 'permanent')}`),
  ),
  rule`returns ${number} ${noun} they control to (its owner's hand|their owner's hand)`((count, phrase) =>
    telling((scope) => `picks ${count} of their own to go back to hand: ${plain(phrase, scope, 'permanent')}`),
  ),
  rule`exiles ${number} cards? from their ${table({ hand: 'hand', graveyard: 'graveyard' })}`((count, zone) =>
    telling(() => `picks ${count} from their ${zone} to exile`),
  ),
  rule`exiles their graveyard`(() => EXILES_GRAVEYARD),
  rule`reveals their hand`(() => SHOWS_HAND),
  rule`reveals their hand. you choose a|an ${noun} from it (. that player discards that card|and that player discards that card)`(
    (phrase) =>
      telling(
        (scope) =>
          `shows their hand, and discards the ${plain(phrase, scope, 'card')} of highest mana value (ties at random)`,
      ),
  ),
  rule`reveals cards from the top of their library until they reveal ${number} ${noun}, then puts ${REVEALED} into their graveyard`(
    (count, phrase) => telling((scope) => `mills until this has turned up: ${count} ${plain(phrase, scope, 'card')}`),
  ),
);

/** With "you" or no subject the verb is bare, and with any other it ends in s. That settles whose a later verb is. */
function conjugated(third: boolean): Parser<Predicate> {
  return map(predicate, (value, [verb = '']) => (verb.endsWith('s') === third ? value : undefined));
}

const thirdPerson = list(conjugated(true), '(,|and|, and|, then)');

export const playerDeed: Parser<Deed> = oneOf<Deed>(
  rule`[you] ${conjugated(false)}`(
    ({ run }) =>
      (scope) =>
        run(scope, 'you'),
  ),
  rule`${player} ${thirdPerson}`((who, all) => (scope) => {
    const named = who(scope, all[0]?.kind === true);
    for (const { run } of all) run(scope, named);
  }),
  rule`have ${player} ${conjugated(false)}`(
    (who, { kind, run }) =>
      (scope) =>
        run(scope, who(scope, kind === true)),
  ),
  table<Deed>({
    "exile (target player's|target opponent's) graveyard": (scope) => EXILES_GRAVEYARD.run(scope, 'target-opponent'),
    "look at (target player's|target opponent's) hand": (scope) => SHOWS_HAND.run(scope, 'target-opponent'),
  }),
);
