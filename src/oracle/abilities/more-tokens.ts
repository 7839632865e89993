import type { Replacement } from '../../model/ability.js';
import type { Filter } from '../../model/selector.js';
import { tokens } from '../effects/making.js';
import { lazy, map, oneOf, rule, series, token, type Parser } from '../parsing/combinators.js';
import { filterOf, noun } from '../phrases/nouns.js';
import { anyOf, ours } from '../phrases/terms.js';
import { insist, type Meaning, type Scope } from '../scope.js';
import { PREDEFINED } from './tokens.js';

/* Tokens that a player makes beside others, or in their place. */

type Making = Extract<Replacement, { would: 'create-other' }>;

const predefined = token((_, name) => PREDEFINED.find((card) => card.name === name));

const others = oneOf<Meaning<Making['others']>>(
  rule`an additional ${predefined} token`((card) => () => [{ token: card, asMany: false }]),
  map(
    lazy(() => tokens),
    (batch) => (scope) => {
      const inner: Scope = { ...scope, effects: [], much: { of: 'event' } };
      batch(inner);
      return inner.effects.map((effect) => {
        insist(effect.do === 'create' && !effect.tapped && (effect.count === 1 || effect.count === inner.much));
        return { token: effect.token, asMany: effect.count !== 1 };
      });
    },
  ),
);

const made = map(
  oneOf(
    rule`if one or more ${noun} would be created under your control,`((phrase) => phrase),
    rule`if you would create one or more ${noun}, instead create`((phrase) => phrase),
  ),
  (phrase): Meaning<Filter> =>
    (scope) =>
      filterOf(phrase, scope, 'permanent'),
);

function making(filter: Meaning<Filter>, more: Meaning<Making['others']>, replaced: boolean): Meaning<Making> {
  return (scope) => ({ would: 'create-other', group: ours(filter(scope)), others: more(scope), replaced });
}

export const moreTokens: Parser<Meaning<Making>> = oneOf(
  rule`${made} those tokens plus ${others} [are created instead]`((filter, more) => making(filter, more, false)),
  rule`${made} ${others} are created instead`((filter, more) => making(filter, more, true)),
  rule`if you would create a ${series(predefined, 'or')} token, instead create one of each`((all) =>
    making(
      () => anyOf(...all.map(({ name }): Filter => ({ is: 'subtype', subtype: name }))),
      () => all.map((each) => ({ token: each, asMany: true })),
      true,
    ),
  ),
);
