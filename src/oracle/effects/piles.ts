import { oneOf, rule, table, words, type Parser } from '../parsing/combinators.js';
import { number } from '../phrases/atoms.js';
import { emit, insist, LOST, mention, type Deed } from '../scope.js';

const shown = rule`reveal|exile|look [at] the top ${number} cards of your library`((count) => count);

const sharedOut = words(
  'put (one pile|that pile|that card) (into your hand|into your graveyard) and (the other|the rest) ' +
    '(into your hand|into your graveyard|on the bottom of your library in any order)',
);

function deciding(how: 'piles' | 'one', among: number): Deed {
  return (scope) => {
    insist(scope.card.yours);
    emit(scope, { do: 'decide', how, among });
    mention(scope, LOST);
  };
}

const byThem = table({
  'an opponent separates those cards into two piles': 'piles',
  'an opponent chooses one of (them|those cards)': 'one',
});

/** A choice among a player's own cards that is left to an opponent. */
export const pilesDeed: Parser<Deed> = oneOf<Deed>(
  rule`${shown}. ${byThem}. ${sharedOut}`((count, how) => deciding(how, count)),
  rule`${shown} and separate them into (two piles|a face-down pile and a face-up pile). an opponent chooses one of those piles. ${sharedOut}`(
    () => deciding('one', 2),
  ),
);
