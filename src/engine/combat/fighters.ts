import type { Entrant } from '../../model/combat.js';
import type { Answer } from '../../model/frame.js';
import type { Permanent } from '../../model/permanent.js';
import type { Question } from '../../model/prompt.js';
import { cardsAt } from '../board/places.js';
import { waitFor } from '../flow/ask.js';
import type { Game } from '../game.js';
import { traitsOf } from '../statics/layers.js';
import { see } from '../triggers/fire.js';
import { doubtsOf, voice } from './doubts.js';
import { bringIn, entrantsOf } from './entrants.js';
import { usedBlockers } from './used-blockers.js';

/* A creature of the players' in a fight, where they have given its size or its name. */

const MOST_OFFERED = 4;

/** The seat's creatures that the bot knows of, by name. */
export function fightersOf(game: Game, seat: number): Map<string, number> {
  const tracked = cardsAt(game, 'stolen').filter((card) => card.controller === seat && traitsOf(game, card).creature);
  const known = [...tracked, ...usedBlockers(game, seat)].slice(0, MOST_OFFERED);
  return new Map(known.map(({ def }) => [game.def(def).name, def]));
}

function entrantIn(game: Game, answer: Answer, seat: number): Entrant | undefined {
  const def = typeof answer === 'string' ? fightersOf(game, seat).get(answer) : undefined;
  if (def !== undefined) return entrantsOf(game, [{ card: game.def(def) }], seat)[0];
  return typeof answer === 'object' && 'combatant' in answer
    ? entrantsOf(game, [answer.combatant], seat)[0]
    : undefined;
}

/** The creature that the players gave, or else the choice or the number. */
export function askForFighter(game: Game, question: Question, seat: number): Entrant | string {
  const answer = waitFor(game, { ...question, sized: true });
  return entrantIn(game, answer, seat) ?? (typeof answer === 'string' ? answer : question.default);
}

/** A paper one goes back to its player once state-based actions have seen its damage. */
export function bringToFight(game: Game, entrant: Entrant): Permanent | undefined {
  const card = bringIn(game, entrant);
  if (card) voice(game, doubtsOf(game, see(game, card)));
  if (card?.lent) game.state.triggered.unshift({ do: 'combat', step: 'release', ids: [card.id] });
  return card;
}
