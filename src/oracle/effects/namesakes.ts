import { isDeepStrictEqual } from 'node:util';
import type { Filter, Subject } from '../../model/selector.js';
import { oneOf, rule, table, type Parser } from '../parsing/combinators.js';
import { stat } from '../phrases/atoms.js';
import { filterOf, noun, onlyCreatures, pickedGroup } from '../phrases/nouns.js';
import { comparison } from '../phrases/qualifiers.js';
import { act, thing, type Thing } from '../phrases/subjects.js';
import { allOf, anyOf, ANYTHING, CREATURE } from '../phrases/terms.js';
import { forPlayers, insist, LOST, mention } from '../scope.js';

const tie = table<Filter>({
  'attached to (it|that creature)': { is: 'on-it' },
  'that shares? a color with it': { is: 'hued' },
  'with the same name as that creature|permanent': { is: 'namesake' },
});

/** What harm falls on: a `thing`, or a target with all that are tied to it. */
export const sufferer: Parser<Thing> = oneOf<Thing>(
  thing,
  rule`${thing} and all|each [other] ${noun} ${tie}`((first, others, test) => (scope): Subject => {
    // The Horde's target is a paper card, whose colours the bot does not know.
    insist(scope.card.yours || test.is !== 'hued');
    const what = first(scope);
    insist(what.pick === 'target' && what.count === undefined && !what.group.zone);
    act(scope, { do: 'choose', what, harm: true });
    const { filter, side, whose } = pickedGroup(others, scope);
    // The target is one of the group, so the group cannot be its controller's alone.
    insist(side !== 'you' || what.group.side === 'you');
    mention(scope, LOST);
    return {
      pick: 'each',
      group: { side, ...(whose && { whose }), filter: anyOf({ is: 'it' }, allOf(filter, test)) },
    };
  }),
  rule`all ${noun} attached to ${thing}`((worn, host) => (scope): Subject => {
    const what = host(scope);
    insist(what.pick === 'target' && what.count === undefined && !what.group.zone);
    const filter = allOf(filterOf(worn, scope, 'permanent'), { is: 'on-it' });
    act(scope, { do: 'choose', what, harm: true });
    mention(scope, LOST);
    return { pick: 'each', group: { side: 'all', filter } };
  }),
  rule`all ${noun} with ${stat} ${comparison} target creature's ${stat}`((phrase, one, how, two) =>
    forPlayers((scope): Subject => {
      const test: Filter = { is: 'compared', stat: one, how, amount: { of: 'stat', stat: two, subject: 'it' } };
      const filter = allOf(filterOf(phrase, scope, 'permanent'), test);
      act(scope, { do: 'choose', what: { pick: 'target', group: { side: 'all', filter: CREATURE } }, harm: true });
      mention(scope, LOST);
      return { pick: 'each', group: { side: 'all', filter } };
    }),
  ),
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
