import { isDeepStrictEqual } from 'node:util';
import type { FightEffect } from '../../model/effect.js';
import { flag, oneOf, rule, table, token, words, type Parser } from '../parsing/combinators.js';
import { number } from '../phrases/atoms.js';
import { groupOf, noun } from '../phrases/nouns.js';
import { anyOf, CREATURE } from '../phrases/terms.js';
import { emit, insist, refuse, type Deed, type Meaning } from '../scope.js';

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

export const fightDeed: Parser<Deed> = rule`${fighter} ${table({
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
