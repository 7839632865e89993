// The time from an interaction to its answer, through the real client and a database on disk.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openHorde } from '../dist/commands/index.js';
import { reportMachine, reportRatio } from './support/figures.js';
import { launchEcho, launchHorde, type Bot } from './support/processes.js';
import { GAME, midGameRound, table, timed } from './support/tables.js';

const folder = mkdtempSync(join(tmpdir(), 'horde-bench-'));

async function midGame(horde: Bot, echo: Bot) {
  const echoer = echo.discord.addUser('Ann').in(echo.discord.channel);
  let [ours, theirs]: number[][] = [[], []];
  for (let seed = 0; seed < 140; seed++) {
    if (seed === 40) [ours, theirs] = [[], []];
    await midGameRound(horde, seed, ours);
    // The echo gets as much warming up as Horde has had.
    for (let count = 0; count < 15; count++) await echoer.command('echo');
    for (let count = 0; count < 5; count++) await timed(theirs, () => echoer.command('echo'));
  }
  reportRatio('A mid-game move against an echo', ours, theirs, 4);
}

const gainLife = ({ ann }: Awaited<ReturnType<typeof table>>) => ann.command('horde life', { change: '+1' });

async function longGame(horde: Bot) {
  const [late, early]: number[][] = [[], []];
  for (let seed = 0; seed < 6; seed++) {
    const [long, short] = [await table(horde, seed, 2), await table(horde, seed, 2)];
    for (let move = 0; move < 490; move++) await gainLife(long);
    for (let move = 0; move < 15; move++) {
      await timed(late, () => gainLife(long));
      await timed(early, () => gainLife(short));
    }
  }
  reportRatio('Move 500 against move 10', late, early, 1.5);
}

function stocked(games: number) {
  const databasePath = join(folder, `${games}.db`);
  const horde = openHorde({ databasePath });
  let interaction = 0;
  for (let seed = 0; seed < games; seed++) {
    const caller = {
      channel: `stored-${seed}`,
      guild: `guild-${seed % 500}`,
      user: { id: String(seed), name: 'Ann' },
      manageMessages: false,
    };
    const moves = [
      { command: 'start', options: { ...GAME, seed } },
      { command: 'damage', options: { amount: '5' } },
      { command: 'next', options: {} },
    ];
    for (const move of moves) horde.run({ ...caller, interaction: `stored-${interaction++}` }, move);
  }
  horde.close();
  return databasePath;
}

async function manyGames() {
  const paths = [stocked(10_000), stocked(10)];
  const bots = await Promise.all(paths.map((path) => launchHorde(path)));
  const [many, few] = await Promise.all(bots.map((bot) => table(bot, 1, 6)));
  const samples: number[][] = [[], []];
  for (let move = 0; move < 500; move++) {
    await timed(samples[0], () => gainLife(many));
    await timed(samples[1], () => gainLife(few));
  }
  reportRatio('10,000 stored games against 10', samples[0].slice(200), samples[1].slice(200), 1.5);
  await Promise.all(bots.map((bot) => bot.stop()));
}

reportMachine();
const [horde, echo] = await Promise.all([launchHorde(join(folder, 'horde.db')), launchEcho()]);
try {
  await midGame(horde, echo);
  await longGame(horde);
} finally {
  await Promise.all([horde.stop(), echo.stop()]);
}
await manyGames();
rmSync(folder, { recursive: true });
