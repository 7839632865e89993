import { isPermanentCard } from '../../model/card.js';
import { oneOf, optional, rule, table, words, type Parser } from '../parsing/combinators.js';
import { forEach, type Quantity } from '../phrases/amounts.js';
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
        const text = 'how many other instants and sorceries did you cast before it this turn?';
        emit(scope, { do: 'ask', text, answer: 'number', seen: 'own instants and sorceries' });
        return RESULT;
      },
    }),
    forEach,
  ),
  undefined,
);

export const copyingDeed: Parser<Deed> = rule`copy (it|that spell|~) ${howOften} ${NEW_TARGETS}`((count) =>
  forPlayers((scope) => {
    const { trigger, that, it, card } = scope;
    const itself = it.is === 'self' && !isPermanentCard(card) && scope.home !== 'stack';
    insist(itself || (that === trigger && that.is === 'ours' && that.role === 'spell'));
    emit(scope, { do: 'copy-spell', of: { pick: 'it' }, times: count?.(scope) ?? 1 });
  }),
);
