// Prints the tables of docs/difficulty.md, from games that the ladders were not fitted to.
// Arguments: which matchups, as for bench/ladders.ts.
import { parseArgs } from 'node:util';
import type { Difficulty } from '../dist/src/model/difficulty.js';
import { simulate } from '../dist/src/sim/batch.js';
import { median } from './support/figures.js';
import { matchups } from './support/matchups.js';

/** Beyond any seed that a calibration uses. */
const FIRST_SEED = 1_000_000;

const { values, positionals } = parseArgs({
  options: { games: { type: 'string', default: '200' }, at: { type: 'string', default: '1,5,9' } },
  allowPositionals: true,
});
const levels = values.at.split(',') as Difficulty[];
const row = (cells: readonly (string | number)[]): void => console.log(`| ${cells.join(' | ')} |`);

/** A game at a time, since its thirds depend on its own length. */
function play(matchup: Awaited<ReturnType<typeof matchups>>[number], difficulty: Difficulty) {
  const games = Array.from({ length: Number(values.games) }, (_, game) =>
    simulate({ ...matchup, difficulty, games: 1, seed: FIRST_SEED + game }),
  );
  const attacks = games.map(({ attackByTurn }) => attackByTurn.map(({ attack }) => attack));
  const third = ({ length }: readonly number[]): number => Math.max(1, Math.round(length / 3));
  return {
    won: `${Math.round((100 * games.filter(({ won }) => won > 0).length) / games.length)}%`,
    turns: median(games.map(({ hordeTurns }) => hordeTurns)),
    first: median(attacks.flatMap((each) => each.slice(0, third(each)))),
    last: median(attacks.flatMap((each) => each.slice(-third(each)))),
    unfinished: games.filter(({ unfinished }) => unfinished > 0).length,
  };
}

const heads = ['Rules', 'Deck', 'Players', ...levels, 'Horde turns', 'Attack, first and last third', 'Unfinished'];
row(heads);
row(heads.map(() => '---'));
for (const matchup of await matchups(positionals)) {
  const results = levels.map((level) => play(matchup, level));
  const upper = results.filter((_, place) => Number(levels[place]) >= 5);
  row([
    matchup.rules.id,
    matchup.deck.name,
    matchup.players,
    ...results.map(({ won }) => won),
    upper[0]?.turns ?? '',
    upper.map(({ first, last }) => `${first} → ${last}`).join(', '),
    results.reduce((sum, { unfinished }) => sum + unfinished, 0),
  ]);
}
