// This build beside the last release, turn about in one run: a mid-game answer, and whole games a second.
// Usage: tsx bench/release.ts [a built checkout of that release]
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { median, reportMachine, reportRatio } from './support/figures.js';
import { cliOf, launchHorde, PROJECT, type Bot } from './support/processes.js';
import { midGameRound } from './support/tables.js';

/** The commit of 0.1.0. */
const LAST_RELEASE = '5d789f7';
/** Those that it has. */
const RULE_SETS = ['classic', 'solo', 'goblins', 'ffa', 'lich', 'wilds'];
const MOST_SLOWDOWN = 1.15;
const ANSWERS = { warmUp: 40, rounds: 100 };
const ROUNDS = 3;
/** A short batch of each, and the long one that `npm run bench` plays. */
const BATCHES = [...RULE_SETS.map((id) => ({ id, games: 1000 })), { id: 'classic', games: 10_000 }];

const folder = mkdtempSync(join(tmpdir(), 'horde-bench-'));

function buildRelease() {
  const [checkout, archive] = [join(folder, 'release'), join(folder, 'release.tar')];
  const run = (cwd: string, program: string, ...args: string[]) =>
    execFileSync(program, args, { cwd, stdio: ['ignore', 'ignore', 'inherit'] });
  const lockOf = (root: string) => readFileSync(join(root, 'package-lock.json'), 'utf8');
  console.log(`Building ${LAST_RELEASE}…`);
  mkdirSync(checkout);
  run(PROJECT, 'git', 'archive', '--output', archive, LAST_RELEASE);
  run(checkout, 'tar', '-xf', archive);
  if (lockOf(checkout) === lockOf(PROJECT)) symlinkSync(join(PROJECT, 'node_modules'), join(checkout, 'node_modules'));
  else run(checkout, 'npm', 'ci');
  if (!existsSync(cliOf(checkout))) run(checkout, 'npm', 'run', 'build');
  return checkout;
}

/** Each side goes first in every other round, so that neither gains from its place. */
const sidesIn = (round: number) => (round % 2 === 0 ? [0, 1] : [1, 0]);

async function midGameAnswers(checkouts: readonly string[]) {
  const bots: Bot[] = [];
  const samples: number[][] = [[], []];
  try {
    for (const [side, checkout] of checkouts.entries())
      bots.push(await launchHorde(join(folder, `${side}.db`), checkout));
    for (let seed = 0; seed < ANSWERS.warmUp + ANSWERS.rounds; seed++)
      for (const side of sidesIn(seed))
        await midGameRound(bots[side], seed, seed < ANSWERS.warmUp ? [] : samples[side]);
  } finally {
    await Promise.all(bots.map((bot) => bot.stop()));
  }
  reportRatio('A mid-game answer against the release', samples[0], samples[1], MOST_SLOWDOWN);
}

/** By the simulator's own clock, which leaves out starting the process. */
function secondsOfBatch(checkout: string, rules: string, games: number, seed: number): number {
  const args = ['simulate', '--json', '--rules', rules, '--games', String(games), '--seed', String(seed)];
  const env = { ...process.env, DATABASE_PATH: join(folder, 'horde.db'), SCRYFALL_API_URL: 'off' };
  return JSON.parse(execFileSync(process.execPath, [cliOf(checkout), ...args], { env, encoding: 'utf8' })).seconds;
}

function wholeGames(checkouts: readonly string[]) {
  for (const { id, games } of BATCHES) {
    const seconds: number[][] = [[], []];
    for (let round = 0; round < ROUNDS; round++)
      for (const side of sidesIn(round)) seconds[side].push(secondsOfBatch(checkouts[side], id, games, round));
    const [ours, theirs] = seconds.map((batches) => games / median(batches));
    console.log(
      `${games} games of ${id}: ${ours.toFixed(0)} a second against ${theirs.toFixed(0)}, ` +
        `${(theirs / ours).toFixed(2)}× the time (at most ${MOST_SLOWDOWN}×)`,
    );
  }
}

try {
  const checkouts = [PROJECT, process.argv[2] === undefined ? buildRelease() : resolve(process.argv[2])];
  const unbuilt = checkouts.find((checkout) => !existsSync(cliOf(checkout)));
  if (unbuilt !== undefined) throw new Error(`${unbuilt} is not built. Run npm run build there.`);
  reportMachine();
  await midGameAnswers(checkouts);
  wholeGames(checkouts);
} finally {
  rmSync(folder, { recursive: true });
}
