import type { RuleSet } from '../engine/index.js';
import type { Deck } from '../model/card.js';
import { EVEN_RUNG, RUNG_WINS, RUNGS, type Rung } from '../model/difficulty.js';
import type { Ladder } from '../model/ladder.js';
import { ARC_FROM, HARSHEST, MILDEST } from '../rulesets/ladder/levers.js';
import { simulate, type Batch } from './batch.js';
import { notchesFor, type Trial } from './fit.js';

export interface Calibration {
  readonly rules: RuleSet;
  readonly deck: Deck;
  readonly players: number;
  /** In all. A tenth are played at `normal`. */
  readonly games: number;
  readonly seed: number;
}

/** The rungs that games are spent on, in turn. The even one is the noisiest, and matters most. */
const SOUGHT: readonly Rung[] = ['5', '1', '5', '9', '5', '1', '3', '5', '1'];
const FIRST_NOTCH = -20;
/** Notches that one game moves a search by, at first and at the least. */
const FIRST_STEP = 24;
const LEAST_STEP = 2;
/** The same, until the search has both won and lost. */
const STRIDE = 4;

/** A table that can face the boss only by slowing the Horde beyond this notch has a better game without it. */
const MILDEST_WITH_BOSS = -32;
const GAMES_TO_TRY_THE_BOSS = 30;
const BOSS_FROM = { early: ARC_FROM, late: 9 };

/** Steps up after a win and down after a loss, by amounts that balance at its share of wins. */
class Search {
  private played = 0;
  private readonly seen = new Set<boolean>();

  constructor(
    private readonly share: number,
    private at: number,
  ) {}

  get notch(): number {
    return Math.round(this.at);
  }

  record(won: boolean): void {
    this.at = Math.max(MILDEST, Math.min(HARSHEST, this.at + this.stepAfter(won)));
  }

  private stepAfter(won: boolean): number {
    // A search for 92% climbs very little at each win, and from far too easy a start would never meet a loss.
    if (this.seen.add(won).size < 2) return won ? STRIDE : -STRIDE;
    const step = Math.max(LEAST_STEP, FIRST_STEP / (1 + this.played++ / 3));
    return (step * (Number(won) - this.share)) / (2 * Math.max(this.share, 1 - this.share));
  }
}

/**
 * Finds a matchup's ladder. Each of a few rungs has a search, so that the games gather where they tell most, and a curve
 * is fitted through them all. The house rules of the top two rungs only make those harder, and are left out of it.
 * `goesOn` hears of each game as it ends, and may stop it early.
 */
export function calibrate(
  { rules, deck, players, games, seed }: Calibration,
  goesOn: (played: number) => boolean = () => true,
): Ladder & { readonly games: number } {
  let played = 0;
  let more = true;
  const wins = (how: Pick<Batch, 'difficulty' | 'footing'>): boolean => {
    const { won } = simulate({ rules, deck, players, games: 1, seed: seed * games + played, ...how });
    more = goesOn(++played) && played < games;
    return won > 0;
  };
  const trials: (Trial & { readonly low: boolean })[] = [];
  const step = (search: Search, low: boolean, boss: boolean): void => {
    const { notch } = search;
    const won = wins({ difficulty: low ? '1' : EVEN_RUNG, footing: { notch, boss } });
    trials.push({ notch, won, low });
    search.record(won);
  };
  const goesOnUntil = (count: number): boolean => more && played < count;

  const first = new Search(RUNG_WINS[4], FIRST_NOTCH);
  while (goesOnUntil(Math.min(GAMES_TO_TRY_THE_BOSS, games / 4))) step(first, false, true);
  const early = first.notch >= MILDEST_WITH_BOSS;
  if (!early) trials.length = 0;
  // The lowest rungs have a curve of their own, if their house rules differ.
  const isLow = (rung: Rung): boolean => Number(rung) < ARC_FROM && (early || rules.ladder?.finale === true);

  const searches = new Map(SOUGHT.map((rung) => [rung, new Search(RUNG_WINS[rung], first.notch)]));
  const normal: boolean[] = [];
  for (let turn = 0; goesOnUntil(games); turn++) {
    const rung = SOUGHT[turn % (SOUGHT.length + 1)];
    const search = rung && searches.get(rung);
    if (search) step(search, isLow(rung), early && !isLow(rung));
    else normal.push(wins({ difficulty: 'normal' }));
  }

  const placed = [true, false].flatMap((low) =>
    notchesFor(
      trials.filter((trial) => trial.low === low),
      RUNGS.filter((rung) => isLow(rung) === low).map((rung) => RUNG_WINS[rung]),
    ),
  );
  return {
    notches: placed.map(({ notch }) => notch),
    bossFrom: early ? BOSS_FROM.early : BOSS_FROM.late,
    wins: placed.map((each) => each.wins),
    normal: normal.filter(Boolean).length / Math.max(1, normal.length),
    games: played,
  };
}
