import { existsSync } from 'node:fs';
import { stderr, stdout } from 'node:process';
import { Presets, SingleBar } from 'cli-progress';
import { findBuiltInDeck } from '../cards/index.js';
import type { RuleSet } from '../engine/index.js';
import type { Deck } from '../model/card.js';
import { DIFFICULTIES, isRung, RUNGS } from '../model/difficulty.js';
import type { Footing } from '../model/ladder.js';
import { Refusal } from '../model/refusal.js';
import { footingOf, measuredLadder, RULE_SETS, usualPlayers } from '../rulesets/index.js';
import { simulate as playBatch, type Batch } from '../sim/batch.js';
import { calibrate } from '../sim/calibrate.js';
import { LADDERS } from '../sim/estimator.js';
import { builtInDeck, builtInDeckNames } from '../table/decks/built-in.js';
import { estimateText } from '../view/estimate.js';
import { cardSources } from './cards-sources.js';
import { meansBuiltIn, readDeckFile } from './deck-file.js';
import { readRuleSetFile } from './rules-file.js';
import { loadSettings } from './settings.js';

export interface SimulateOptions {
  readonly rules: string;
  readonly rulesFile?: string;
  readonly deck?: string;
  readonly players?: string;
  readonly difficulty: string;
  readonly house?: string;
  readonly games: string;
  readonly seed: string;
  readonly json?: boolean;
}

const MOST_GAMES = 1_000_000;

function whole(name: string, typed: string, least: number, most: number): number {
  if (/^\d+$/.test(typed) && Number(typed) >= least && Number(typed) <= most) return Number(typed);
  throw new Refusal(`--${name} must be a whole number from ${least} to ${most}, not ${JSON.stringify(typed)}.`);
}

function oneOf<T>(name: string, typed: string, items: readonly T[], idOf: (item: T) => string): T {
  const found = items.find((item) => idOf(item) === typed.toLowerCase());
  if (found !== undefined) return found;
  throw new Refusal(`--${name} must be one of ${items.map(idOf).join(', ')}, not ${JSON.stringify(typed)}.`);
}

async function deckOf(rules: RuleSet, players: number, typed: string | undefined): Promise<Deck> {
  const name = typed ?? rules.deck;
  if (findBuiltInDeck(name)) return builtInDeck(name, players, undefined);
  if (typed === undefined || meansBuiltIn(typed))
    return builtInDeck(name, players, cardSources(loadSettings()).catalogue);
  if (existsSync(typed)) return readDeckFile(typed);
  const names = builtInDeckNames().join(', ');
  throw new Refusal(`${JSON.stringify(typed)} is no file and no built-in deck. Give a deck file, or one of ${names}.`);
}

function withBar<T>(games: number, work: (goesOn: (played: number) => boolean) => T): T {
  // It draws only on a terminal. Wrapping stays on, so that Ctrl-C leaves the terminal as it was.
  const bar = new SingleBar(
    { stream: stderr, clearOnComplete: true, linewrap: true, barsize: 30 },
    Presets.shades_classic,
  );
  bar.start(games, 0);
  try {
    return work((played) => {
      bar.update(played);
      return true;
    });
  } finally {
    bar.stop();
  }
}

/** Where no ladder ships, it finds the one that the bot would. */
function footingFor({ rules, deck, players, difficulty }: Batch): Footing | undefined {
  if (!isRung(difficulty)) return undefined;
  const matchup = { rules: rules.sheet, deck, players };
  if (measuredLadder(matchup)) return footingOf(matchup, difficulty);
  const { games } = LADDERS;
  if (stderr.isTTY) stderr.write(`Finding this deck's rungs first, in ${games} games.\n`);
  const ladder = withBar(games, (goesOn) => calibrate({ rules, deck, players, games, seed: 1 }, goesOn));
  return footingOf(matchup, difficulty, ladder);
}

/** `horde simulate`. */
export async function simulate(options: SimulateOptions): Promise<void> {
  const rules =
    options.rulesFile === undefined
      ? oneOf('rules', options.rules, RULE_SETS, ({ id }) => id)
      : await readRuleSetFile(options.rulesFile, options.deck);
  const { min, max } = rules.players;
  const players = options.players === undefined ? usualPlayers(rules) : whole('players', options.players, min, max);
  const batch = {
    rules,
    players,
    difficulty: oneOf('difficulty', options.difficulty, [...DIFFICULTIES, ...RUNGS], (level) => level),
    house: options.house?.split(',').filter((word) => word.trim() !== ''),
    games: whole('games', options.games, 1, MOST_GAMES),
    seed: whole('seed', options.seed, 0, Number.MAX_SAFE_INTEGER),
    deck: await deckOf(rules, players, options.deck),
  };
  const footing = footingFor(batch);
  const estimate = withBar(batch.games, (goesOn) => playBatch({ ...batch, footing }, goesOn));
  stdout.write(`${options.json ? JSON.stringify(estimate) : estimateText(estimate)}\n`);
}
