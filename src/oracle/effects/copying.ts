import { isPermanentCard } from '../../model/card.js';
import { hasTest, piecesOf } from '../../model/walk.js';
import { oneOf, optional, rule, table, words, type Parser } from '../parsing/combinators.js';
import { forEach, type Quantity } from '../phrases/amounts.js';
import { filterOf, noun } from '../phrases/nouns.js';
import { RESULT } from '../phrases/terms.js';
import { emit, forPlayers, insist, type Deed } from '../scope.js';

/* Copies of a player's own spell. */

export const NEW_TARGETS = words(
  '[. you may choose new targets for the copy|. you may choose new targets for the copies|and you may choose new targets for the copy]',
);

const howOften = optional(
  oneOf<Quantity>(
    table<Quantity>({
      twice: () => 2,
      "for each other instant and sorcery spell you've cast before it this turn": (scope) => {
        insist(scope.card.yours);
        const text = 'how many other instants and sorceries did you cast before it this turn?';
        emit(scope, { do: 'ask', text, answer: 'number', seen: 'own instants and sorceries' });
        return RESULT;
      },
    }),
    forEach,
  ),
  undefined,
);

const copyingIt: Parser<Deed> = rule`copy ${table({ 'it|~': false, 'that spell': true })} ${howOften} ${NEW_TARGETS}`(
  (named, count) => (scope) => {
    const { trigger, that, it, card } = scope;
    const itself =
      it.is === 'self' &&
      !isPermanentCard(card) &&
      (scope.home !== 'stack' || !card.yours) &&
      scope.effects.length === 0;
    insist(
      itself || (named && scope.spell === true) || (that === trigger && that.is === 'ours' && that.role === 'spell'),
    );
    emit(scope, { do: 'copy-spell', of: { pick: 'it' }, times: count?.(scope) ?? 1 });
  },
);

const copyingTarget: Parser<Deed> = rule`copy target ${noun} ${NEW_TARGETS}`((phrase) =>
  forPlayers((scope) => {
    const filter = filterOf({ ...phrase, side: undefined }, scope, 'spell');
    const types = piecesOf({ filter }).filters.flatMap((test) => (test.is === 'type' ? [test.type] : []));
    // A copy of a permanent spell would become a token.
    insist(
      types.length > 0 &&
        !hasTest(filter, ({ is }) => is === 'subtype') &&
        types.every((type) => type === 'instant' || type === 'sorcery'),
    );
    emit(scope, { do: 'copy-spell', times: 1, filter });
  }),
);

export const copyingDeed: Parser<Deed> = oneOf(copyingIt, copyingTarget);
