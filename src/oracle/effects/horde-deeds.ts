import { kind } from '../phrases/adjectives.js';
import { list, oneOf, rule, series, table, unlessYours, type Parser } from '../parsing/combinators.js';
import { noun, filterOf, groupOf, type Noun } from '../phrases/nouns.js';
import { thing, player, act } from '../phrases/subjects.js';
import { cardType, counterKind, numeral, stat, subtype } from '../phrases/atoms.js';
import { counting, quantity, rounding, type Quantity } from '../phrases/amounts.js';
import { size } from '../abilities/reshaping.js';
import { inPlay, oneByOne, putCounters } from './objects.js';
import { insist, emit, mention, doing, LOST, type Deed, type Scope } from '../scope.js';
import { not, SELF } from '../phrases/terms.js';
import type { Who, Amount } from '../../model/selector.js';
import { RESULT, ours, LAND, ANYTHING, allOf, anyOf } from '../phrases/terms.js';
import { FACE_DOWN, digging } from './library.js';
import { isPermanentCard } from '../../model/card.js';
import type { Effect } from '../../model/effect.js';

/* Things that are done in one way by the Horde, and that a player does with their own paper cards. */

const LONGEST_WAIT = 5;

function halving(scope: Scope, who: Who, phrase: Noun, round: 'up' | 'down'): void {
  insist(phrase.side && who !== 'each-player');
  const amount: Amount = { of: 'half', amount: counting(phrase)(scope), round };
  const filter = filterOf({ ...phrase, side: undefined }, scope, 'permanent');
  emit(scope, { do: 'edict', who, filter, amount });
}

const ofPlayers = oneOf<Deed>(
  rule`${player} sacrifices half the ${noun} [of their choice] ${rounding}`(
    (who, phrase, round) => (scope) => halving(scope, who(scope), phrase, round),
  ),
  rule`sacrifice half the ${noun} ${rounding}`((phrase, round) => (scope) => halving(scope, 'you', phrase, round)),
  rule`choose target player. return half the ${noun} to their owner's hand ${rounding}`((phrase, round) => (scope) => {
    scope.player = 'target-opponent';
    const count: Amount = { of: 'half', amount: counting(phrase)(scope), round };
    act(scope, { do: 'bounce', what: { pick: 'one', group: groupOf(phrase, scope), count } });
  }),
  rule`${player} reveals cards from the top of their library until ${oneOf<readonly [Quantity, Noun]>(
    rule`they reveal ${quantity} ${noun}, then puts`((count, phrase) => [count, phrase] as const),
    rule`${quantity} ${noun} are|is revealed. that player puts`((count, phrase) => [count, phrase] as const),
  )} (those cards|all cards revealed this way) into their graveyard [. x can't be 0]`(
    (who, [count, phrase]) =>
      (scope) =>
        emit(scope, {
          do: 'mill-until',
          who: who(scope),
          amount: count(scope),
          filter: filterOf(phrase, scope, 'card'),
        }),
  ),
  // Which cards they were is hidden once they are face down, so only their number is needed.
  rule`put all creature cards ${table({ 'exiled with ~': 'it has exiled', 'milled this way': 'you milled' })} onto the battlefield face down under your control. they're ${size} ${list(subtype)} ${list(cardType)}`(
    (how, base, subtypes, types) => (scope) => {
      const last = scope.effects.at(-1);
      insist(how === 'it has exiled' || (last?.do === 'mill' && last.who.endsWith('-opponent')));
      const token = {
        ...FACE_DOWN,
        ...base,
        name: `Face-down ${subtypes.join(' ')}`,
        subtypes,
        types: types.toSorted(),
      };
      emit(
        scope,
        {
          do: 'ask',
          text: `how many creature cards ${how === 'you milled' ? 'did you mill' : 'of yours has it exiled'}?`,
          answer: 'number',
        },
        { do: 'create', token, count: RESULT, taken: true },
      );
    },
  ),
);

const ofObjects = oneOf<Deed>(
  rule`put (its|his|her|~'s|those) counters on ${thing}`((subject) => (scope) => {
    insist(scope.it.is === 'self');
    const what = inPlay(scope, subject);
    act(scope, { do: 'inherit', what });
    mention(scope, LOST);
  }),
  rule`put its|his|her ${counterKind} counters on ${thing}`((counter, subject) => (scope) => {
    insist(scope.it.is === 'self');
    putCounters(subject, counter, () => ({ of: 'counters', counter, subject: 'self' }))(scope);
  }),
  rule`put a number of ${counterKind} counters on ${thing} equal to that creature's ${stat}`(
    (counter, subject, which) =>
      oneByOne(subject, {
        do: 'counters',
        what: { pick: 'it' },
        counter,
        count: { of: 'stat', stat: which, subject: 'it' },
      }),
  ),
  rule`${thing} (doesn't|don't) untap during its controller's untap step for as long as (you control ~|~ remains on the battlefield)`(
    (subject) => (scope) => {
      insist(scope.home === 'battlefield');
      const effect = { do: 'modify', what: inPlay(scope, subject), grant: ["doesn't untap"], until: 'source' } as const;
      insist(effect.what.pick === 'it' && scope.it.is === 'theirs');
      act(scope, effect);
    },
  ),
  rule`untap up to ${numeral} lands`((count) =>
    doing({ do: 'untap', what: { pick: 'one', group: ours(LAND), count } }),
  ),
  rule`sacrifice all|each ${noun}`((phrase) => (scope) => {
    const group = groupOf(phrase, scope, 'you');
    insist(group.side === 'you' && !group.zone);
    act(scope, { do: 'sacrifice', what: { pick: 'each', group } });
  }),
  rule`~'s owner shuffles it into their library`(() => (scope) => {
    insist(scope.home === 'battlefield');
    act(scope, { do: 'tuck', what: { pick: 'self', inPlay: true }, position: 'shuffle' });
  }),
  // It is suspended, and is cast again as the last counter goes (CR 702.62).
  rule`exile ~ with ${numeral} time counters on it`((turns) => (scope) => {
    insist(!isPermanentCard(scope.card) && turns > 0 && turns <= LONGEST_WAIT);
    const waiting = (left: number): Effect =>
      left === 0
        ? { do: 'cast', what: SELF, from: 'exile', free: true }
        : { do: 'later', at: 'upkeep', own: true, effects: [waiting(left - 1)] };
    emit(scope, { do: 'exile', what: SELF }, waiting(turns));
  }),
  rule`counter ~`(() => (scope) => {
    insist(scope.home === 'stack' && scope.it.is === 'self' && !scope.picked);
    emit(scope, { do: 'counter' });
  }),
  rule`discard up to ${numeral} cards`((take) => (scope) => {
    digging(scope, { do: 'dig', from: 'hand', filter: ANYTHING, take, to: 'graveyard' });
    scope.much = RESULT;
  }),
  rule`return all ${noun} to their owners' hands except for ${series(kind, 'and')}`((phrase, kinds) => (scope) => {
    const group = groupOf(phrase, scope);
    act(scope, {
      do: 'bounce',
      what: { pick: 'each', group: { ...group, filter: allOf(group.filter, not(anyOf(...kinds))) } },
    });
  }),
);

export const hordeDeed: Parser<Deed> = unlessYours(oneOf(ofPlayers, ofObjects));
