import type { Effect, Moment } from '../../model/effect.js';
import type { Amount, Filter } from '../../model/selector.js';
import { flag, map, oneOf, optional, rule, table, unlessYours, words, type Parser } from '../parsing/combinators.js';
import { quantity } from '../phrases/amounts.js';
import { filterOf, noun } from '../phrases/nouns.js';
import { thing, type Thing } from '../phrases/subjects.js';
import { allOf, ANYTHING, LAND, not } from '../phrases/terms.js';
import { emit, insist, LOST, mention, type Deed } from '../scope.js';
import { FREE, topCards } from './library.js';

/* Cards that an effect lets the Horde cast. It does so as soon as it can. */

const window = table<Moment>({
  '(this turn|until end of turn)': 'this-main',
  '(until the end of your next turn|until your next end step|until your next turn|for as long as it remains exiled|for as long as they remain exiled|for as long as that card remains exiled)':
    'main',
});

const exiled = table<{ readonly most?: number }>({
  '(it|them|that card|those cards|the exiled card|the exiled cards|cards exiled this way|spells from among them|spells from among those cards)':
    {},
  '(one of those cards|one of them)': { most: 1 },
});

interface Price {
  readonly free?: boolean;
}

const price = optional(
  map(FREE, (): Price => ({ free: true })),
  {},
);

const permission = oneOf<readonly [Moment, Price & { readonly most?: number }]>(
  rule`${window}, you may play|cast ${exiled} ${price}`((at, which, paid) => [at, { ...which, ...paid }] as const),
  rule`you may play|cast ${exiled} ${price} ${window} ${price}`(
    (which, before, at, after) => [at, { ...which, ...before, ...after }] as const,
  ),
  rule`you may play|cast ${exiled} ${FREE}`((which) => ['this-main', { ...which, free: true }] as const),
);

/** It digs down to a cheaper spell, and casts that (CR 702.85). */
export function cascading(how: 'less' | 'at-most', amount: Amount, uncast: 'hand' | 'bottom' = 'bottom'): Effect {
  const filter: Filter = allOf(not(LAND), { is: 'compared', stat: 'manaValue', how, amount });
  return { do: 'dig', until: true, filter, take: 1, to: 'stack', free: true, uncast, rest: 'bottom' };
}

const THEN_EXILED = flag(
  '. if (that spell|a spell cast this way|it|that card) would be put into (your|a) graveyard [this turn], exile it instead',
);

function fromGraveyard(subject: Thing, exileAfter: boolean, waits: boolean, paid: Price = {}): Deed {
  return (scope) => {
    const what = subject(scope);
    insist('group' in what && what.group.zone && what.group.side === 'you');
    const cast: Effect = { do: 'cast', what, from: 'graveyard', ...(exileAfter && { exileAfter }), ...paid };
    emit(scope, waits ? { do: 'later', at: 'this-main', effects: [cast] } : cast);
    mention(scope, LOST);
  };
}

const ITS_COST = words("until end of turn. the flashback cost is equal to (its|that card's) mana cost");

export const castingDeed: Parser<Deed> = unlessYours(
  oneOf<Deed>(
    rule`exile ${topCards} (.|, then|and) ${optional(
      rule`if it's a|an ${noun},`((phrase) => phrase),
      undefined,
    )} ${permission}`((depth, only, [at, which]) => (scope) => {
      const filter = only ? filterOf(only, scope, 'card') : ANYTHING;
      emit(
        scope,
        { do: 'dig', depth: depth(scope), filter, to: 'exile', ...(only && { rest: 'exile' }) },
        { do: 'later', at, effects: [{ do: 'cast', what: { pick: 'it' }, from: 'exile', ...which }] },
      );
    }),
    rule`cast ${thing} ${flag('this turn')} ${price} ${THEN_EXILED}`((subject, waits, paid, exileAfter) =>
      fromGraveyard(subject, exileAfter, waits, paid),
    ),
    rule`${thing} gains? flashback ${ITS_COST}`((subject) => fromGraveyard(subject, true, true)),
    rule`discover ${quantity}`((most) => (scope) => emit(scope, cascading('at-most', most(scope), 'hand'))),
  ),
);
