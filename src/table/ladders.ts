import { isRung, RUNGS, type Difficulty, type Rung } from '../model/difficulty.js';
import type { Wanted } from '../model/estimate.js';
import type { Footing, Ladder, Matchup } from '../model/ladder.js';
import { footingOf, ladderKey, measuredLadder } from '../rulesets/index.js';
import { findHistory } from './history.js';
import { pinnedDeck } from './pinned-deck.js';
import type { Table, Visit } from './sitting.js';

/** The one that ships with the bot, or else one that was found here. */
export function ladderOf({ store }: Visit, matchup: Matchup): Ladder | undefined {
  return measuredLadder(matchup) ?? store.ladders.find(ladderKey(matchup));
}

export function footingFor(visit: Visit, matchup: Matchup, difficulty: Difficulty): Footing | undefined {
  return isRung(difficulty) ? footingOf(matchup, difficulty, ladderOf(visit, matchup)) : undefined;
}

export function matchupOfGame({ store }: Visit, { record, game: { setup } }: Table): Matchup | undefined {
  const list = findHistory(store, record)?.start.deed.list;
  return list && { rules: setup.rules, deck: pinnedDeck(list, setup), players: setup.players };
}

/** Runs outside any input's transaction. Rejects with a `Refusal` when the finder is too busy, or the deck too slow. */
export async function findLadder(visit: Visit, matchup: Matchup, wanted: Wanted): Promise<void> {
  if (ladderOf(visit, matchup)) return;
  const ladder = await visit.ladderFinder?.(matchup, wanted);
  if (ladder) visit.store.ladders.keep(ladderKey(matchup), ladder, visit.now);
}

export function highestBeaten(visit: Visit, rules: string, deck: string): Rung | undefined {
  const beaten = visit.store.scores(visit).filter((score) => score.rules === rules && score.deck === deck && score.won);
  return RUNGS.findLast((rung) => beaten.some(({ difficulty }) => difficulty === rung));
}
