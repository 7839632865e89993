import fc from 'fast-check';
import { RULE_SETS } from '../../src/rulesets/index.js';
import { stockParts } from '../../src/rulesets/own/parts.js';

const STOCK = [...new Map(stockParts().map(({ use }) => [JSON.stringify(use), use])).values()];

/** Files that add any few parts to a built-in rule set, and take away one or none. Many of them do not load. */
export const combinations = fc.constantFrom(...RULE_SETS.map(({ sheet }) => sheet)).chain(({ id, parts, house }) =>
  fc.record(
    {
      id: fc.constant('mixed'),
      extends: fc.constant(id),
      parts: fc.uniqueArray(fc.noBias(fc.constantFrom(...STOCK)), {
        minLength: 2,
        maxLength: 6,
        selector: ({ part }) => part,
      }),
      without: fc.subarray(
        parts.map(({ part }) => part),
        { maxLength: 1 },
      ),
      on: fc.subarray(
        house.map((rule) => rule.id),
        { maxLength: 2 },
      ),
    },
    { noNullPrototype: true },
  ),
);
