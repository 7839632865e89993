import type { Exceptions } from '../../model/alteration.js';
import { isAbility, isKeyword } from '../../model/keyword.js';
import { gifts } from '../abilities/keywords.js';
import { kind, merged, size } from '../abilities/reshaping.js';
import { oneOf, optional, rule, series, type Parser } from '../parsing/combinators.js';
import { forHorde, refuse, type Meaning } from '../scope.js';

/* How a copy differs from what it copies. */

const exception = oneOf<Meaning<Exceptions>>(
  rule`(it's|it is|is|they're|the token is) ${kind}`(
    (shape) =>
      ({ card }) =>
        shape.types || (card.yours && (shape.subtypes ?? shape.colors)) ? refuse() : shape,
  ),
  rule`(it's|they're|the token is) ${size}`((base) => () => ({ base })),
  rule`[it|they|the token] has|have ${gifts}`((gift) => (scope) => {
    const text = gift(scope);
    return { grant: text.filter(isKeyword), abilities: text.filter(isAbility) };
  }),
  rule`(it isn't|it's not|the token isn't|they aren't|they're not|isn't) legendary`(() =>
    forHorde(() => ({ notLegendary: true })),
  ),
);

export const exceptions: Parser<Meaning<Exceptions> | undefined> = optional(
  rule`[,] except ${series(exception, 'and')}`((all): Meaning<Exceptions> => (scope) => {
    const shapes = all.map((each) => each(scope));
    return { ...merged(shapes), abilities: shapes.flatMap(({ abilities = [] }) => abilities) };
  }),
  undefined,
);
