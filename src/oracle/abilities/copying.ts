import { ALL_HABITS, supportAsYours, supportOf } from '../../model/support.js';
import { exceptions } from '../effects/exceptions.js';
import { rule, type Parser } from '../parsing/combinators.js';
import { noun } from '../phrases/nouns.js';
import { insist, type Meaning, type Text } from '../scope.js';
import { everyones } from './laws.js';

/* A card that may enter as a copy of a permanent. */

export const copying: Parser<Meaning<Text>> = rule`you may have ~ enter as a copy of any|a|an ${noun} ${exceptions}`(
  (phrase, changes): Meaning<Text> =>
    (scope) => {
      const except = { abilities: [], ...changes?.(scope) };
      const group = everyones(phrase)(scope);
      insist(
        scope.card.yours
          ? supportAsYours(except) === 'auto'
          : group.side !== 'opponents' && supportOf(except, ALL_HABITS) === 'auto',
      );
      return [{ kind: 'replacement', would: 'copy', group, except }];
    },
);
