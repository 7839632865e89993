import type { Filter, Quality } from '../../model/selector.js';
import { oneOf, rule, table, type Parser } from '../parsing/combinators.js';
import { insist, type Deed, type Meaning } from '../scope.js';

/* A creature type or a colour that is chosen on resolution. The engine asks where it is used, so it may be used once. */

const quality = table<Quality>({ '[creature] type': 'type', color: 'color' });

export const choosing: Parser<Deed> = rule`choose a ${table<Quality>({ 'creature type': 'type', color: 'color' })}`(
  (chosen): Deed =>
    (scope) => {
      scope.choice = chosen;
    },
);

export const ofChosen: Parser<Meaning<Filter>> = oneOf<Meaning<Filter>>(
  rule`of (the chosen|that) ${quality}`((chosen): Meaning<Filter> => (scope) => {
    if (scope.card.picks && scope.choice === undefined) return { is: 'picked', quality: chosen };
    insist(scope.choice === chosen);
    delete scope.choice;
    return { is: 'chosen', quality: chosen };
  }),
  rule`of the ${quality} of your choice`((chosen): Meaning<Filter> => () => ({ is: 'chosen', quality: chosen })),
);
