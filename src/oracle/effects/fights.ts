import { isDeepStrictEqual } from 'node:util';
import type { FightEffect } from '../../model/effect.js';
import type { Filter, Subject } from '../../model/selector.js';
import { piecesOf } from '../../model/walk.js';
import { flag, map, oneOf, rule, table, token, words, type Parser } from '../parsing/combinators.js';
import { number } from '../phrases/atoms.js';
import { groupOf, isTold, noun } from '../phrases/nouns.js';
import { act } from '../phrases/subjects.js';
import { allOf, anyOf, CREATURE, not, ours } from '../phrases/terms.js';
import { doing, emit, forPlayers, insist, refuse, type Deed, type Meaning, type Scope } from '../scope.js';

type Fighter = Pick<FightEffect, 'fighter' | 'boost' | 'counters'>;

const boost = token((word) => {
  const [, power, toughness] = /^\+(\d{1,2})\/\+(\d{1,2})$/.exec(word) ?? [];
  return power === undefined ? undefined : { power: Number(power), toughness: Number(toughness) };
});

const THEN_IT = '(. it|. then it|. that creature|. then that creature|, then it|and|, then)';

const fighter = oneOf<Meaning<Fighter>>(
  table<Meaning<Fighter>>({
    '~': ({ home }) => (home === 'battlefield' ? { fighter: 'self' } : refuse()),
    'it|he|she': ({ home, it }) => (home === 'battlefield' && it.is === 'self' ? { fighter: 'self' } : refuse()),
    'target creature you control': () => ({ fighter: 'target' }),
  }),
  rule`target creature you control gets ${boost} until end of turn ${words(THEN_IT)}`((size) => (): Fighter => ({
    fighter: 'target',
    boost: size,
  })),
  rule`put ${number} +1/+1 counters? on target creature you control ${words(THEN_IT)}`((counters) => (): Fighter => ({
    fighter: 'target',
    counters,
  })),
);

/** The question that the players are put names no narrower victim than these. */
const ANY_VICTIM = [CREATURE, anyOf(CREATURE, { is: 'type', type: 'planeswalker' })];

const plainFight: Parser<Deed> = rule`${fighter} ${table({
  'fights?': false,
  'deals damage equal to its power to': true,
})} ${flag('up to one')} [another|other] target ${noun}`((who, bite, optional, phrase): Deed => (scope) => {
  const { side, filter, whose } = groupOf(phrase, scope);
  const ready = who(scope);
  insist(side !== 'you' && !whose && ANY_VICTIM.some((each) => isDeepStrictEqual(each, filter)));
  // A miss ends the ability, and nothing that it would have done first is done.
  insist(scope.effects.length === 0 && !(optional && ready.fighter === 'target'));
  emit(scope, { do: 'fight', ...ready, victim: CREATURE, ...(bite && { bite }) });
});

/** A creature that is given by its size has no types to test, and only boosts are added to a bare power. */
function fightWithIt(scope: Scope, victim: Filter): void {
  const [first, ...others] = scope.effects;
  const { effects, conditions } = piecesOf({ effects: others });
  insist(
    first &&
      'what' in first &&
      first.what.pick === 'target' &&
      first.what.group.side === 'you' &&
      first.what.count === undefined,
  );
  insist(
    [first, ...effects].every(
      (effect) =>
        ['choose', 'if', 'let', 'counters', 'untap'].includes(effect.do) || (effect.do === 'modify' && !effect.base),
    ),
  );
  insist(
    effects.every((effect) => !('what' in effect) || effect.what.pick === 'it') &&
      conditions.every((each) => each.if !== 'matches'),
  );
  emit(scope, { do: 'fight', fighter: 'it', victim });
}

const OWN_CREATURE: Subject = { pick: 'target', group: ours(CREATURE) };

/** Fights that a player's card leads up to in any way. */
const freeFight: Parser<Deed> = map(
  oneOf<Deed>(
    rule`[it|that creature] fights [up to one] [another|other] target ${noun}`((phrase) => (scope) => {
      const { side, filter } = groupOf(phrase, scope);
      insist(side !== 'you' && !isTold({ filter }));
      fightWithIt(scope, filter);
    }),
    rule`choose target creature you control and target creature (you don't control|an opponent controls)`(
      () => (scope) => {
        insist(scope.effects.length === 0);
        act(scope, { do: 'choose', what: OWN_CREATURE, harm: false });
        scope.duel = true;
      },
    ),
    rule`(those creatures|the chosen creatures) fight each other`(() => (scope) => {
      insist(scope.duel);
      scope.duel = false;
      fightWithIt(scope, CREATURE);
    }),
    rule`target creature fights another target creature`(() =>
      doing(
        { do: 'choose', what: { pick: 'target', group: { side: 'all', filter: CREATURE } }, harm: true },
        { do: 'fight', fighter: 'it', victim: allOf(CREATURE, not({ is: 'it' })) },
      ),
    ),
  ),
  forPlayers,
);

export const fightDeed: Parser<Deed> = oneOf(plainFight, freeFight);
