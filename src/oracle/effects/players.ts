import type { Effect } from '../../model/effect.js';
import { isHarmful } from '../../model/harm.js';
import type { Amount, Who } from '../../model/selector.js';
import { piecesOf } from '../../model/walk.js';
import { CLUE } from '../abilities/tokens.js';
import { flag, list, map, oneOf, rule, table, words, type Parser } from '../parsing/combinators.js';
import { formula, measured, ofPlayer, perEach, quantity, rounding, type Quantity } from '../phrases/amounts.js';
import { number, quotation } from '../phrases/atoms.js';
import { filterOf, noun } from '../phrases/nouns.js';
import { thatPlayer } from '../phrases/references.js';
import { act, player, targeting } from '../phrases/subjects.js';
import { may, ours, RESULT, SELF } from '../phrases/terms.js';
import { branch, doing, emit, forPlayers, insist, refuse, type Deed, type Meaning, type Scope } from '../scope.js';
import { dictatedEdict, does, edicts, sideOf, type Predicate } from './edicts.js';
import { handPick } from './hands.js';
import { emblem } from './lasting.js';
import { theirLibrary } from './library.js';
import { tokens } from './making.js';

type Verb = 'lose-life' | 'gain-life' | 'poison' | 'draw' | 'mill' | 'discard' | 'exile-top';

function simple(verb: Verb, count: Quantity): Predicate {
  return does((who, scope) => ({ do: verb, who, amount: count(scope) }));
}

const EXILES_GRAVEYARD = does((who) => ({ do: 'exile-graveyard', who }));
const SHOWS_HAND = does((who) => ({ do: 'show-hand', who }));

const life = measured(words('life'));
const cards = measured(words('cards?'));
const topCards = oneOf<Quantity>(
  table({ card: () => 1 }),
  rule`${quantity} cards`((count) => count),
);
const REVEALED = words('(those cards|all cards revealed this way)');

/** That player does it as their own effect, so nothing in it may count "your" things. */
function onTheirOwn(scope: Scope, who: Who, effects: readonly Effect[]): void {
  insist(
    who !== 'you' && piecesOf({ effects }).amounts.every((each) => ['x', 'event', 'result', 'stat'].includes(each.of)),
  );
  emit(scope, { do: 'by', player: who, effects });
}

const DISCARD_ALL: Effect = { do: 'discard-hand', who: 'you' };

/** The bot knows what the Horde discarded, and asks for the rest. */
function drawingTheMost(scope: Scope, who: Who): void {
  const its: Amount = { of: 'result', name: 'discarded' };
  insist(who === 'each-player');
  emit(
    scope,
    { do: 'discard-hand', who, as: 'discarded' },
    { do: 'ask', text: 'what is the most cards that any of you discarded?', answer: 'number' },
    {
      do: 'if',
      condition: { if: 'more', amount: its, than: RESULT },
      effects: [{ do: 'draw', who, amount: its }],
      otherwise: [{ do: 'draw', who, amount: RESULT }],
    },
  );
}

const WHOLE_HAND = words('(their hand|your hand|all the cards in their hand|all the cards in your hand)');

const predicate: Parser<Predicate> = oneOf<Predicate>(
  edicts,
  rule`creates? ${tokens}`((make) => make),
  rule`takes? ${number} extra turns? after this one`((amount) => does((who) => ({ do: 'extra-turn', who, amount }))),
  rule`${table({ 'wins?': 'win', 'loses?': 'lose' })} the game`((verb) => does((who) => ({ do: verb, who }))),
  rule`mills? half their library ${rounding}`((round) =>
    simple('mill', (scope) => ({ of: 'half', amount: ofPlayer('library', thatPlayer)(scope), round })),
  ),
  rule`gains control of ~`((): Predicate => (scope, who) => {
    insist(scope.card.yours && scope.home === 'battlefield' && who === 'target-opponent');
    emit(scope, { do: 'by', player: who, effects: [{ do: 'control', what: SELF }] });
  }),
  rule`gets an emblem with ${quotation}`((text): Predicate => (scope, who) => {
    insist(scope.card.yours && who.endsWith('-opponent'));
    onTheirOwn(scope, who, branch({ ...scope }, emblem(text)));
  }),
  rule`returns a|an ${noun} from their graveyard to ${table({ 'their hand': false, 'the battlefield': true })}`(
    (phrase, enters): Predicate =>
      (scope, who) => {
        const what = { pick: 'one', group: { ...ours(filterOf(phrase, scope, 'card')), zone: 'graveyard' } } as const;
        insist(who !== 'target-player');
        onTheirOwn(scope, who, [enters ? { do: 'reanimate', what, under: 'you' } : { do: 'bounce', what }]);
      },
  ),
  rule`gains? life and draws? cards equal to ${formula}`((count): Predicate => (scope, who) => {
    const amount = count(scope);
    emit(scope, { do: 'gain-life', who, amount }, { do: 'draw', who, amount });
  }),
  rule`investigates ${perEach}`((each) =>
    does((under, scope) => ({ do: 'create', token: CLUE, count: each?.(scope) ?? 1, under })),
  ),
  map(
    theirLibrary,
    (effect): Predicate =>
      (scope, who) =>
        onTheirOwn(scope, who, [effect(scope)]),
  ),
  rule`discards ${WHOLE_HAND}, then draws that many cards`(
    (): Predicate => (scope, who) => onTheirOwn(scope, who, [DISCARD_ALL, { do: 'draw', who: 'you', amount: RESULT }]),
  ),
  rule`discards their hand, then draws cards equal to the greatest number of cards a player discarded this way`(
    () => drawingTheMost,
  ),
  rule`shuffles? [the cards from] their|your hand ${flag('and graveyard')} into their|your library`((graveyard) =>
    does((who) => ({ do: 'shuffle-hand', who, ...(graveyard && { graveyard }) })),
  ),
  rule`draws? up to ${quantity} cards`((count) =>
    does((who, scope) => ({ do: 'draw', who, amount: count(scope), upTo: true })),
  ),
  rule`loses? ${life}`(([count]) => simple('lose-life', count)),
  rule`gains? ${life}`(([count]) => simple('gain-life', count)),
  rule`draws? ${cards}`(([count]) => simple('draw', count)),
  rule`draws? ${number} additional cards?`((count) => simple('draw', () => count)),
  rule`mills? ${cards}`(([count]) => simple('mill', count)),
  rule`discards? ${cards}`(([count]) => simple('discard', count)),
  rule`discards? ${number} cards? at random`((amount) => does((who) => ({ do: 'discard', who, amount, random: true }))),
  rule`discards? ${WHOLE_HAND}`((): Predicate => (scope, who) => {
    emit(scope, { do: 'discard-hand', who });
    if (who === 'you' && !scope.card.yours) scope.much = RESULT;
  }),
  rule`gets? ${quantity} poison counters?`((count) => simple('poison', count)),
  rule`exiles? the top ${topCards} of their|your library`((count) => simple('exile-top', count)),
  rule`loses? half their|your life ${rounding}`((round) => does((who) => ({ do: 'halve-life', who, round }))),
  rule`returns all ${noun} from their graveyard to the battlefield`((phrase) => (scope, who) => {
    const group = { side: sideOf(who), filter: filterOf(phrase, scope, 'card'), zone: 'graveyard' } as const;
    act(scope, { do: 'reanimate', what: { pick: 'each', group }, under: 'owner' });
  }),
  rule`exiles ${number} cards? from their ${table({ hand: 'hand', graveyard: 'graveyard' })}`((amount, zone) =>
    does((who) => ({ do: 'exile-from', who, amount, zone })),
  ),
  rule`exiles their graveyard`(() => EXILES_GRAVEYARD),
  rule`reveals their hand`(() => SHOWS_HAND),
  handPick,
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
  "(each opponent's|all opponents'|your opponents')": (): Who => 'each-opponent',
  "(each player's|all)": (): Who => 'each-player',
  "that player's": ({ player: named }: Scope): Who =>
    named === 'its-controller' ? 'that-player' : (named ?? refuse()),
  your: (): Who => 'you',
  "(its|that spell's) controller's": ({ that }: Scope): Who =>
    that.is === 'theirs' || that.is === 'either' ? 'its-controller' : refuse(),
});

const PUTS_BACK = words(
  'each player exiles all creature cards from their graveyard, then sacrifices all creatures they control, then puts all cards they exiled this way onto the battlefield',
);

/** A search that the Horde may make is made only when there is something to find. */
function chosenFreely(effect: Effect): Effect {
  return effect.do === 'dig' ? { ...effect, optional: true } : effect;
}

function mayDo(who: Meaning<Who>, all: readonly Meaning<Effect[]>[]): Deed {
  return (scope) => {
    const named = who(scope);
    const option = may(...all.flatMap((each) => each(scope)).map(chosenFreely));
    if (named === 'you' && scope.player === 'you') emit(scope, option);
    else onTheirOwn(scope, named, [option]);
  };
}

const option = oneOf<Meaning<Effect[]>>(
  map(theirLibrary, (effect) => (scope) => [effect(scope)]),
  map(conjugated(false), (run) => (scope) => branch({ ...scope }, (inner) => run(inner, 'you'))),
);

export const playerDeed: Parser<Deed> = oneOf<Deed>(
  rule`[you] ${conjugated(false)}`((run) => (scope) => run(scope, 'you')),
  rule`${player} [also] ${thirdPerson}`((who, all) => (scope) => {
    const named = who(scope);
    for (const run of all) run(scope, named);
  }),
  // "For each creature they control" is counted by each for themselves.
  rule`each ${table({ player: 'each-player', opponent: 'each-opponent' })} ${map(thirdPerson, (all, said) =>
    said.some((word) => /^your?$/i.test(word)) ? undefined : all,
  )}`((who, all) => (scope) => {
    const effects = branch({ ...scope, player: 'you' }, (inner) => all.forEach((run) => run(inner, 'you')));
    emit(scope, { do: 'by', player: who, effects });
  }),
  rule`any number of target players|opponents each ${list(conjugated(false), '(,|and|, and|, then)')}`(
    (all) => (scope) => {
      scope.player = 'each-opponent';
      for (const run of all) run(scope, 'each-opponent');
      // A player would not aim what helps at every opponent.
      insist(scope.effects.slice(-all.length).every(isHarmful));
    },
  ),
  rule`choose (target|an) opponent`(() => (scope) => void (scope.player = targeting('target-opponent')(scope))),
  dictatedEdict,
  rule`${player} may search their library for that many ${noun}, put those cards onto the battlefield ${flag('tapped')}, then shuffle`(
    (who, phrase, tapped) =>
      forPlayers((scope) => {
        insist(scope.effects.at(-1)?.do === 'exile');
        const dig: Effect = {
          do: 'dig',
          filter: filterOf(phrase, scope, 'card'),
          take: 1,
          to: 'battlefield',
          tapped,
          optional: true,
        };
        onTheirOwn(scope, who(scope), [{ do: 'repeat', times: RESULT, effects: [dig] }]);
      }),
  ),
  rule`have ${player} ${conjugated(false)}`((who, run) => (scope) => run(scope, who(scope))),
  rule`${player} may ${list(option, '(and|, then)')}`(mayDo),
  rule`you and ${player} each ${list(conjugated(false), 'and')}`((who, all) => (scope) => {
    const named = who(scope);
    const { much } = scope;
    for (const run of all) for (const each of ['you', named] as const) run(Object.assign(scope, { much }), each);
  }),
  rule`${player} sacrifices ${number} ${noun} [of their choice]. each player|opponent who can't discards ${number} cards?`(
    (who, amount, phrase, count) => (scope) => {
      const otherwise = [{ do: 'discard', who: 'you', amount: count }] as const;
      emit(scope, { do: 'edict', who: who(scope), filter: filterOf(phrase, scope, 'permanent'), amount, otherwise });
    },
  ),
  rule`${targets} life total becomes ${oneOf(quantity, formula)}`((who, total) => (scope) => {
    const amount = total(scope);
    emit(scope, { do: 'set-life', who: who(scope), amount });
  }),
  rule`exile [all cards from] ${targets} graveyards?`((who) => (scope) => EXILES_GRAVEYARD(scope, who(scope))),
  rule`exile the top ${topCards} of ${targets} library`(
    (count, who) => (scope) => simple('exile-top', count)(scope, who(scope)),
  ),
  rule`look at ${targets} hand`((who) => (scope) => SHOWS_HAND(scope, who(scope))),
  map(PUTS_BACK, () => doing({ do: 'swap-dead' })),
);
