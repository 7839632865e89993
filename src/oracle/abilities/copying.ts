import type { Alteration } from '../../model/alteration.js';
import { isAbility, isKeyword } from '../../model/keyword.js';
import { supportAsYours } from '../../model/support.js';
import { map, oneOf, optional, rule, series, type Parser } from '../parsing/combinators.js';
import { noun } from '../phrases/nouns.js';
import { insist, refuse, type Meaning, type Text } from '../scope.js';
import { gifts } from './keywords.js';
import { everyones } from './laws.js';
import { kind, merged, size } from './reshaping.js';
import { onlyYours } from './yours.js';

/* A card that may enter as a copy of a permanent. */

const exception = oneOf<Meaning<Alteration>>(
  rule`(it's|it is|is) ${kind}`((shape) => () => ((shape.types ?? shape.subtypes ?? shape.colors) ? refuse() : shape)),
  rule`it's ${size}`((base) => () => ({ base })),
  rule`[it] has ${gifts}`((gift) => (scope) => {
    const text = gift(scope);
    return { grant: text.filter(isKeyword), abilities: text.filter(isAbility) };
  }),
);

const exceptions = optional(
  rule`, except ${series(exception, 'and')}`((all) => all),
  [],
);

export const copying: Parser<Meaning<Text>> = map(
  rule`you may have ~ enter as a copy of any|a|an ${noun} ${exceptions}`((phrase, all): Meaning<Text> => (scope) => {
    const shapes = all.map((each) => each(scope));
    const except = { ...merged(shapes), abilities: shapes.flatMap(({ abilities = [] }) => abilities) };
    insist(supportAsYours(except) === 'auto');
    return [{ kind: 'replacement', would: 'copy', group: everyones(phrase)(scope), except }];
  }),
  onlyYours,
);
