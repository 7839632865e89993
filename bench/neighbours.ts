// How one server is answered while a user of another does their worst: `npm run bench:neighbours -- [seconds]`.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../dist/src/practice/discord/index.js';
import { catalogueBeside } from './support/catalogue.js';
import { median, percentile, reportMachine } from './support/figures.js';
import { megabytesOf, painterMegabytes } from './support/memory.js';
import { launchHorde, PROJECT } from './support/processes.js';

/** It goes on past these until the last list is saved. */
const [seconds = 20] = process.argv.slice(2).map(Number);
const RATES = { heavy: 20, neighbour: 50 };
const NEIGHBOURS = 25;
const IMPORTS = { lists: 8, cards: 2000 };

type Answer = Parameters<typeof messageOf>[0];

const folder = mkdtempSync(join(tmpdir(), 'horde-neighbours-'));
const [databasePath, blocksFile] = [join(folder, 'horde.db'), join(folder, 'blocks.json')];
const names = (await catalogueBeside(databasePath)).cards().flatMap(({ name, novelty }) => (novelty ? [] : name));
const { discord, pid, stop } = await launchHorde(databasePath, PROJECT, {
  // The neighbours send two a second each, so only the heavy user comes near it.
  MOVES_PER_SECOND: String(RATES.heavy),
  NODE_OPTIONS: `--import=${new URL('support/blocks.js', import.meta.url).href}`,
  BLOCKS_FILE: blocksFile,
});

/** For setting up, which waits when it is told to. */
async function accepted(send: () => Answer) {
  for (;;) {
    const message = await messageOf(send());
    if (!message.ephemeral) return message;
    if (!/send it again/i.test(message.content)) throw new Error(`Refused: ${message.content}`);
    await sleep(1000);
  }
}

/** How long the imports took, once they are over. */
let importing: number | undefined;

/** On a fixed schedule, so that a slow bot cannot slow its own test. */
async function atRate(rate: number, send: (index: number, due: number) => Promise<unknown>) {
  const [began, sent] = [performance.now(), [] as Promise<unknown>[]];
  for (let index = 0; index < seconds * rate || importing === undefined; index++) {
    const due = began + (index * 1000) / rate;
    if (due > performance.now()) await sleep(due - performance.now());
    sent.push(send(index, due));
  }
  await Promise.all(sent);
}

/** One user, with a channel for each kind of heavy work. Most of what they send is Block. */
async function heavyMoves(): Promise<(() => Answer)[]> {
  // Another sets the boards up, so that the heavy user begins with their whole allowance.
  const [user, builder] = [discord.addUser('Heavy'), discord.addUser('Builder')];
  const [blocker, wiper, lobby] = [0, 1, 2].map(() => user.in(discord.addChannel()));
  const [attack, board] = [builder.in(blocker.channel), builder.in(wiper.channel)];
  for (const each of [attack, board]) {
    await accepted(() => each.command('horde start', { players: 4, setup_turns: 1, life: 1_000_000, seed: 1 }));
    await accepted(() => each.command('horde fix', { do: 'add', card: 'Zombie', count: 4000 }));
  }
  await accepted(() => board.command('horde fix', { do: 'add', card: 'Vengeful Dead', count: 100 }));
  let panel = await accepted(() => attack.command('horde next'));
  while (!panel.buttons.some(({ label }) => label === 'Block A'))
    panel = await accepted(() => attack.command('horde next'));
  let life = 100;
  const block = async () => {
    const answer = await blocker.press(panel, 'Block A');
    const message = await messageOf(answer);
    if (!message.ephemeral) panel = message;
    return answer;
  };
  let [wiped, wiping] = [false, Promise.resolve() as Promise<unknown>];
  /** A refusal must not leave it wiping an empty board. */
  const wipeOrUndo = () => {
    const sent = wiping.then(async () => {
      const answer = await (wiped ? wiper.command('horde undo') : wiper.command('horde wipe', { how: 'destroy' }));
      if (!(await messageOf(answer)).ephemeral) wiped = !wiped;
      return answer;
    });
    wiping = sent.catch(() => undefined);
    return sent;
  };
  return [
    () => lobby.command('horde start', { deck: 'goblins', difficulty: '5', life: life++ }),
    wipeOrUndo,
    wipeOrUndo,
    () => lobby.command('horde deck show', { name: 'zombies', players: 1 + (life % 4) }),
    block,
    block,
    block,
  ];
}

async function importList(index: number) {
  const list = names.slice(index * IMPORTS.cards, (index + 1) * IMPORTS.cards).map((name) => `1 ${name}\n`);
  const importer = discord.addUser(`Importer ${index}`).in(discord.addChannel());
  const file = { name: 'list.txt', data: list.join('') };
  const answer = await importer.command('horde deck import', { name: `List ${index}`, file });
  const review = await messageOf(answer);
  const saved = await messageOf(importer.press(review, /^Save/));
  if (!saved.embeds[0]?.title?.startsWith('Saved')) throw new Error(`List ${index} was not saved: ${saved.content}`);
}

try {
  reportMachine();
  const heavy = await heavyMoves();
  const guild = discord.addGuild();
  const tables = Array.from({ length: NEIGHBOURS }, (_, n) =>
    discord.addUser(`Neighbour ${n}`).in(discord.addChannel({ guild })),
  );
  for (const [seed, each] of tables.entries()) {
    await accepted(() => each.command('horde start', { players: 3, seed }));
    for (const life of ['+1', '-1']) await accepted(() => each.command('horde life', { change: life }));
  }

  const [times, outcomes] = [[] as number[], new Map<string, number>()];
  const count = (what: string) => outcomes.set(what, (outcomes.get(what) ?? 0) + 1);
  const failed = (error: Error) => {
    count(`FAILED: ${error.message}`);
    process.exitCode = 1;
  };
  process.kill(pid, 'SIGUSR2');
  const began = performance.now();
  const imports = Array.from({ length: IMPORTS.lists }, (_, index) => importList(index).catch(failed));
  await Promise.all([
    Promise.all(imports).then(() => (importing = performance.now() - began)),
    atRate(RATES.heavy, (index) =>
      messageOf(heavy[index % heavy.length]()).then(
        ({ ephemeral, content }) =>
          count(
            ephemeral && content ? `Heavy user told: ${content.replace(/\d+ seconds?/, 'N s')}` : 'Heavy user served',
          ),
        failed,
      ),
    ),
    atRate(RATES.neighbour, async (index, due) => {
      const change = `+${1 + Math.floor(index / NEIGHBOURS)}`;
      const answer = await messageOf(tables[index % NEIGHBOURS].command('horde life', { change })).catch(failed);
      if (answer?.ephemeral) failed(new Error(`A neighbour was told: ${answer.content}`));
      times.push(performance.now() - due);
    }),
  ]);
  process.kill(pid, 'SIGUSR2');
  await sleep(1000);

  const blocks: number[] = JSON.parse(readFileSync(blocksFile, 'utf8'));
  const ms = (value: number) => `${value.toFixed(0)} ms`;
  console.log(
    `The other server, over ${times.length} moves: median ${ms(median(times))}, p99 ${ms(percentile(times, 0.99))} (under 100), slowest ${ms(percentile(times, 1))}`,
  );
  console.log(`Longest blocks of the event loop, in CPU time: ${blocks.slice(0, 8).map(ms).join(', ')}`);
  console.log(
    `Peak memory: ${megabytesOf(pid, 'VmHWM').toFixed(0)} MB (under 400), and ${painterMegabytes(pid).toFixed(0)} MB to draw pictures`,
  );
  console.log(`${IMPORTS.lists} lists of ${IMPORTS.cards} cards were done after ${(importing! / 1000).toFixed(1)} s`);
  for (const [what, times] of outcomes) console.log(`${times} × ${what}`);
} finally {
  await stop();
  rmSync(folder, { recursive: true });
}
