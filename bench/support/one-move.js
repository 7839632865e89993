// Sets a board up and makes one move on it, saved to disk and drawn. It has a process of its own, with no TypeScript
// loader, so that the peak memory is the game's, and running out of it costs one figure.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { performance } from 'node:perf_hooks';
import process from 'node:process';
import { pathToFileURL } from 'node:url';

const { checkout, databasePath, deck: list, lines, move, pressed, repeats } = JSON.parse(readFileSync(0, 'utf8'));
const built = (path) => import(pathToFileURL(join(checkout, 'dist', path)).href);
const { openHorde } = await built('commands/index.js');
const { findBuiltInCard } = await built('src/cards/index.js');
const { readLine } = await built('src/cli/line.js');
const { compileCard } = await built('src/oracle/index.js');
const { gameJson } = await built('src/view/index.js');

const entries = list.map(([count, card]) => ({
  count,
  card: typeof card === 'string' ? findBuiltInCard(card) : compileCard(card),
}));
const horde = openHorde({ databasePath, everySeat: true, stacked: true, deck: { name: 'bench', entries } });
let inputs = 0;

function send(channel, line, stamp) {
  const caller = { channel, user: { id: '1', name: 'Ann' }, manageMessages: true, interaction: String(++inputs) };
  const invocation = readLine(line);
  const reply = stamp ? horde.press(caller, { kind: 'run', ...invocation }, stamp) : horde.run(caller, invocation);
  if (reply.kind === 'text') throw new Error(`"${line}" was refused: ${reply.text}`);
}

const times = [];
const began = performance.now();
do {
  const channel = String(times.length);
  for (const line of lines) send(channel, line);
  if (move === undefined) break;
  const stamp = pressed ? horde.look(channel).stamp : undefined;
  const before = performance.now();
  send(channel, move, stamp);
  times.push(performance.now() - before);
} while (times.length < repeats && performance.now() - began < 10_000);

const game = gameJson(horde.look('0').view);
horde.close();
process.stdout.write(JSON.stringify({ times, megabytes: process.resourceUsage().maxRSS / 1024, game }));
