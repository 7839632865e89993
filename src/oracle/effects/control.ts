import type { Duration } from '../../model/alteration.js';
import { oneOf, optional, rule, table, unlessYours, type Parser } from '../parsing/combinators.js';
import { sidesIn, thing, type Thing } from '../phrases/subjects.js';
import { emit, insist, type Deed } from '../scope.js';
import { CHOSEN } from './choosing.js';
import { inPlay } from './objects.js';

export const duration: Parser<Duration> = table<Duration>({
  '(until end of turn|this turn)': 'turn',
  'until your next turn': 'next-turn',
  'for as long as (you control ~|~ remains on the battlefield)': 'source',
});

function steal(subject: Thing, until: Duration | undefined): Deed {
  return (scope) => {
    insist(until !== 'source' || scope.home === 'battlefield');
    const effect = { do: 'control', what: inPlay(scope, subject), ...(until && { until }) } as const;
    insist(sidesIn(scope, effect).theirs);
    emit(scope, effect);
  };
}

const howLong = optional(duration, undefined);

export const controlDeed: Parser<Deed> = oneOf<Deed>(
  rule`[you] gain control of ${thing} ${howLong}`(steal),
  unlessYours(rule`${duration}, gain control of ${thing}`((until, subject) => steal(subject, until))),
  // Untapping first would aim it at its controller's own cards, and the order makes no other difference.
  rule`untap ${thing} and gain control of (it|them|that creature) ${howLong}`((subject, until) => (scope) => {
    steal(subject, until)(scope);
    emit(scope, { do: 'untap', what: CHOSEN });
  }),
);
