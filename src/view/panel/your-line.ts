import { offsetOf, takesOffset, yoursOf, type Game } from '../../engine/index.js';
import { LOYALTY } from '../../model/effect.js';
import type { Permanent } from '../../model/permanent.js';
import { present } from '../text/phrases.js';
import { cardName, listOf } from '../words/names.js';

const KINDS = 5;

function loyaltyOf({ counters }: Permanent): number {
  return counters?.[LOYALTY] ?? 0;
}

/** `Yours: Chandra 4, Blood Artist, its Grave Titan`. Planeswalkers lead, since the Horde attacks them. Then the newest. */
export function yourLine(game: Game): string | false {
  const { prompt } = game.state;
  // That question is about the creatures that are not on this line.
  const kinds = prompt.kind === 'question' && prompt.question.ask === 'others-died' ? Infinity : KINDS;
  const names = yoursOf(game)
    .reverse()
    .sort((a, b) => Math.sign(loyaltyOf(b)) - Math.sign(loyaltyOf(a)))
    .map((card): [string, number] => {
      const stolen = card.def >= 0 && card.owner === undefined;
      // The list has commas of its own, and a legend is known by what comes before its comma.
      const name = cardName(game, card.def).replace(/, [^⚠]*[^ ⚠]/, '');
      return [present([stolen && 'its', name, loyaltyOf(card) > 0 && String(loyaltyOf(card))]).join(' '), 1];
    });
  return names.length > 0 && `Yours: ${listOf(names, kinds)}`;
}

/** A count of paper cards goes stale unseen, so it is shown while the players can still mend it for the Horde's turn. */
export function offsetsLine(game: Game): string | false {
  const defs = game.state.prompt.kind === 'turn' ? new Set(yoursOf(game).map(({ def }) => def)) : [];
  const counts = [...defs]
    .filter((def) => def < 0 && takesOffset(game, def))
    .map((def): [string, number] => [`${cardName(game, def)} ${offsetOf(game, def)}`, 1]);
  return counts.length > 0 && `Keep up with Set a number: ${listOf(counts, KINDS)}`;
}
