import { findBuiltInCard } from '../cards/index.js';
import { habitsOf, type RuleSet } from '../engine/index.js';
import type { Deck } from '../model/card.js';
import type { Difficulty } from '../model/difficulty.js';
import type { Estimate } from '../model/estimate.js';
import { supportOf } from '../model/support.js';
import { startGame, type StartOptions } from '../rulesets/index.js';
import { diceFrom } from './dice.js';
import { Ledger } from './ledger.js';
import { playOut, seatPlayers } from './play.js';
import { ignoredIn } from './players/ignored.js';
import { MODEL } from './players/model.js';

export interface Batch extends Pick<StartOptions, 'house' | 'footing' | 'life' | 'library' | 'setupTurns'> {
  readonly rules: RuleSet;
  readonly deck: Deck;
  readonly players: number;
  readonly difficulty: Difficulty;
  readonly games: number;
  readonly seed: number;
}

const SEEDS = 2 ** 31;
const DEADLIEST = 8;
/** In ranking cards, a creature killed counts as this much damage. */
const KILL_WORTH = 3;
const Z_95 = 1.959964;

function rounded(value: number, places: number): number {
  return Number(value.toFixed(places));
}

function percentile(values: readonly number[], share: number): number {
  return Float64Array.from(values).sort()[Math.floor(values.length * share)] ?? 0;
}

/** Wilson's 95% interval, which stays sound at rates near 0 and 1. */
export function intervalOf(won: number, games: number): [number, number] {
  const spread = Z_95 * Math.sqrt((won * (games - won)) / games + Z_95 ** 2 / 4);
  const bound = (sign: number): number => (won + Z_95 ** 2 / 2 + sign * spread) / (games + Z_95 ** 2);
  return [rounded(Math.max(0, bound(-1)), 4), rounded(bound(1), 4)];
}

function findings(ledger: Ledger, games: number): Pick<Estimate, 'attackByTurn' | 'deadliest' | 'defaulted'> {
  return {
    attackByTurn: ledger.attacks.map((attacks, index) => ({
      turn: index + 1,
      games: attacks.length,
      attack: percentile(attacks, 0.5),
    })),
    deadliest: [...ledger.harm]
      .filter(([, { damage, kills }]) => damage + kills > 0)
      .sort(([, a], [, b]) => b.damage - a.damage + KILL_WORTH * (b.kills - a.kills))
      .slice(0, DEADLIEST)
      .map(([name, { damage, kills }]) => ({
        name,
        damage: rounded(damage / games, 2),
        kills: rounded(kills / games, 2),
      })),
    defaulted: [...ledger.defaults].sort(([, a], [, b]) => b - a).map(([name, times]) => ({ name, times })),
  };
}

/** Plays the games on this thread. `goesOn` hears of each as it ends, and may stop the batch early. */
export function simulate(batch: Batch, goesOn: (played: number) => boolean = () => true): Estimate {
  const { rules, deck, players, difficulty, seed } = batch;
  const seeds = diceFrom(seed);
  const ledger = new Ledger();
  const outcomes = { won: 0, lost: 0, unfinished: 0 };
  const lengths: number[] = [];
  let milliseconds = 0;
  do {
    const began = performance.now();
    const options = { ...batch, seed: seeds(SEEDS), findCard: findBuiltInCard };
    const { game, events } = startGame(rules, options);
    outcomes[playOut(seatPlayers(game, events, diceFrom(seeds(SEEDS)), ledger))]++;
    lengths.push(game.state.turn.hordeTurns);
    milliseconds += performance.now() - began;
  } while (goesOn(lengths.length) && lengths.length < batch.games);

  const games = lengths.length;
  const habits = habitsOf(rules);
  const manual = deck.entries.filter(({ card }) => supportOf(card, habits) === 'manual');
  return {
    games,
    ...outcomes,
    hordeTurns: lengths.reduce((sum, length) => sum + length, 0),
    seconds: rounded(milliseconds / 1000, 4),
    rules: rules.id,
    deck: deck.name,
    players,
    difficulty,
    seed,
    scripted: true,
    turnCap: MODEL.turnCap,
    winRate: rounded(outcomes.won / games, 4),
    interval: intervalOf(outcomes.won, games),
    length: { p10: percentile(lengths, 0.1), median: percentile(lengths, 0.5), p90: percentile(lengths, 0.9) },
    ...findings(ledger, games),
    manual: [...new Set(manual.map(({ card }) => card.name))],
    ignored: ignoredIn(
      deck,
      rules.rulesFor(batch.house?.filter((word) => rules.house.some(({ id }) => id === word)) ?? []).ending
        .everyPermanent,
    ),
  };
}
