import { isKeyword } from '../../model/keyword.js';
import { gifts } from '../abilities/keywords.js';
import { restriction } from '../abilities/restrictions.js';
import { flag, map, oneOf, rule, series, type Parser } from '../parsing/combinators.js';
import { boost, perEach, type Boost } from '../phrases/amounts.js';
import { act, thing, type Thing } from '../phrases/subjects.js';
import { insist, refuse, type Deed, type Meaning, type Text } from '../scope.js';
import { inPlay } from './objects.js';

/** One thing that is said of a creature. `brief` is whether it ends by saying that it lasts this turn. */
export interface Change {
  readonly boost?: Boost;
  readonly gains?: Meaning<Text>;
  readonly brief: boolean;
}

const thisTurn = flag('(until end of turn|this turn)');

export const changes: Parser<Change[]> = series(
  oneOf<Change>(
    rule`[each|also] gets? [an additional] ${boost} ${perEach} ${thisTurn}`((size, each, brief) => ({
      boost: size(each),
      brief,
    })),
    map(
      rule`[each|also] gets? ${boost} until end of turn ${perEach}`((size, each) => each && size(each)),
      (size) => ({ boost: size, brief: true }),
    ),
    rule`[each|also] (gains?|has|have) ${gifts} ${thisTurn}`((gains, brief) => ({ gains, brief })),
    rule`${restriction} ${thisTurn}`((keywords, brief) => ({ gains: () => keywords, brief })),
  ),
  'and',
);

function pump(subject: Thing, all: readonly Change[]): Deed {
  return (scope) => {
    const what = inPlay(scope, subject);
    if ('group' in what) scope.other = 'lost';
    const [size, second] = all.flatMap((change) => change.boost?.(scope) ?? []);
    scope.other = 'self';
    insist(!second);
    const grant = all
      .flatMap((change) => change.gains?.(scope) ?? [])
      .map((gift) => (isKeyword(gift) ? gift : refuse()));
    act(scope, { do: 'modify', what, power: 0, toughness: 0, ...size, ...(grant.length > 0 && { grant }) });
  };
}

/** Only a boost that says it ends with the turn is read. */
export const boostDeed: Parser<Deed> = oneOf<Deed>(
  rule`${thing} ${changes}`((subject, all) => (all.at(-1)?.brief ? pump(subject, all) : undefined)),
  rule`until end of turn, ${thing} ${changes}`(pump),
);
