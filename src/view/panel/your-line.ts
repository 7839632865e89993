import { offsetOf, takesOffset, yoursOf, type Game } from '../../engine/index.js';
import { LOYALTY } from '../../model/effect.js';
import type { Permanent } from '../../model/permanent.js';
import { present } from '../text/phrases.js';
import { cardName, listOf } from '../words/names.js';
import { offsetWords } from '../words/unseen.js';
import { voiceOf } from '../words/voice.js';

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

/** The number of paper cards that a player's permanent goes by, where it goes by one. */
export function yourOffsetWords(game: Game, def: number): string | undefined {
  const takes = def < 0 && takesOffset(game, def);
  return takes ? offsetWords(voiceOf(game.def(def), game, 'players'), offsetOf(game, def)) : undefined;
}

/** Such a number goes stale unseen, so it is shown while the players can still put it right for the Horde's turn. */
export function offsetLines(game: Game): string[] {
  const defs = game.state.prompt.kind === 'turn' ? new Set(yoursOf(game).map(({ def }) => def)) : [];
  return [...defs].flatMap((def) => {
    const words = yourOffsetWords(game, def);
    return words === undefined ? [] : `${cardName(game, def)} ${words}`;
  });
}
