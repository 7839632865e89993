import { readsTable } from '../../model/selector.js';
import { oneOf, rule, table, type Parser } from '../parsing/combinators.js';
import { filterOf, noun, type Noun } from '../phrases/nouns.js';
import { qualifier } from '../phrases/qualifiers.js';
import { allOf } from '../phrases/terms.js';
import { insist } from '../scope.js';
import { does, type Predicate } from './edicts.js';

/* Picking from a hand that has been revealed. */

/** "From it" may stand in the middle of the noun, which is then read whole without it. */
const cardFromIt: Parser<Noun> = oneOf(
  rule`${noun} from it`((phrase) => phrase),
  rule`${noun} from it ${qualifier}`((phrase, { filter, side }): Noun | undefined =>
    filter && !side ? { ...phrase, filter: (scope) => allOf(phrase.filter(scope), filter(scope)) } : undefined,
  ),
);

const fate = table({
  '(.|and|, then) that player discards that card': false,
  '(. exile|and exile|. that player exiles) that card': true,
});

export const handPick: Parser<Predicate> =
  rule`reveals their hand (.|,|and|, then) you choose a|an ${cardFromIt} ${fate}`((phrase, exiled) =>
    does((who, scope) => {
      const chosen = filterOf(phrase, scope, 'card');
      insist(!readsTable(chosen));
      return { do: 'discard', who, amount: 1, chosen, ...(exiled && { exiled }) };
    }),
  );
