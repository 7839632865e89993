import { isDeepStrictEqual } from 'node:util';
import { oneOf, rule, type Parser } from '../parsing/combinators.js';
import { filterOf, noun, onlyCreatures } from '../phrases/nouns.js';
import { act, thing, type Thing } from '../phrases/subjects.js';
import { allOf, ANYTHING, CREATURE } from '../phrases/terms.js';
import { insist, LOST, mention } from '../scope.js';

/** What harm falls on: a `thing`, or a target with all that share its name. */
export const sufferer: Parser<Thing> = oneOf<Thing>(
  thing,
  rule`${thing} and all|each other ${noun} with the same name as that creature|permanent|artifact|enchantment|land`(
    (first, others): Thing =>
      (scope) => {
        const what = first(scope);
        insist(what.pick === 'target' && what.count === undefined && !what.group.zone);
        const kind = filterOf(others, scope, 'permanent');
        const aimed = what.group.filter;
        // The target is then among those that share its name.
        insist(
          [ANYTHING, aimed, ...(onlyCreatures(aimed) ? [CREATURE] : [])].some((each) => isDeepStrictEqual(each, kind)),
        );
        const filter = allOf(kind, { is: 'namesake' });
        act(scope, { do: 'choose', what, harm: true });
        mention(scope, LOST);
        return { pick: 'each', group: { side: 'all', filter } };
      },
  ),
);
