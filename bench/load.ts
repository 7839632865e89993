// Many games at once on the built bot: `npm run bench:load -- [games] [seconds] [interactions a second]`.
import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../dist/src/practice/discord/index.js';
import { catalogueBeside } from './support/catalogue.js';
import { median, percentile, reportMachine } from './support/figures.js';
import { megabytesOf, painterMegabytes } from './support/memory.js';
import { launchHorde } from './support/processes.js';

const [games = 1000, seconds = 120, rate = 200] = process.argv.slice(2).map(Number);
const RULES = ['classic', 'solo', 'goblins', 'ffa', 'lich', 'wilds'];
/** Each is looked up in the catalogue and compiled. */
const CAST = ['Llanowar Elves', 'Cultivate', 'Arcane Signet', 'Divination', 'Serra Angel'];
const STARTED_AT_ONCE = 8;
/** Untimed moves after the games have started, so that V8 has compiled the paths of a game in play. */
const WARM_UP = 3000;

const folder = mkdtempSync(join(tmpdir(), 'horde-load-'));
await catalogueBeside(join(folder, 'horde.db'));
const { discord, pid, stop } = await launchHorde(join(folder, 'horde.db'));
const megabytes = () => megabytesOf(pid);

// A server may have only so many games.
const guilds = Array.from({ length: Math.ceil(games / 1000) }, () => discord.addGuild());

function table(seed: number) {
  const ann = discord.addUser(`Player ${seed}`).in(discord.addChannel({ guild: guilds[seed % guilds.length] }));
  const start = () =>
    ann.command('horde start', { rules: RULES[seed % RULES.length], players: 3, setup_turns: 1, life: 500, seed });
  let [panel, moves]: [{ buttons: { label: string; custom_id: string; disabled?: boolean }[] } | undefined, number] = [
    undefined,
    seed,
  ];
  const offers = (label: RegExp) =>
    panel?.buttons.find((button) => label.test(button.label) && !button.disabled)?.custom_id;

  /** What a table would do next, by button where there is one. */
  function next() {
    const aside = moves++ % 2 === 0;
    if (!panel || offers(/^Rematch/)) return start();
    if (offers(/^End turn/) && moves % 6 === 1) return ann.command('horde cast', { card: CAST[moves % CAST.length] });
    if (offers(/^End turn/))
      return aside ? ann.command('horde damage', { amount: '2', sources: 1 }) : ann.press(panel, /^End turn/);
    if (offers(/^Take/)) return ann.press(panel, (aside && offers(/^Kill /)) || /^Take/);
    return ann.command('horde next');
  }
  return {
    busy: false,
    pictures: () => ann.channel.messages.filter(({ attachments }) => attachments.length > 0).length,
    async move() {
      const began = performance.now();
      const message = await messageOf(next());
      if (message.ephemeral) throw new Error(`Refused: ${message.content}`);
      panel = message;
      return performance.now() - began;
    },
  };
}

try {
  reportMachine();
  const tables = Array.from({ length: games }, (_, seed) => table(seed));
  for (let made = 0; made < games + WARM_UP; made += STARTED_AT_ONCE) {
    await Promise.all(tables.slice(made % games, (made % games) + STARTED_AT_ONCE).map((each) => each.move()));
  }

  const [times, memory, failures, inFlight]: [number[], number[], string[], Promise<unknown>[]] = [[], [], [], []];
  const began = performance.now();
  for (let sent = 0; sent < seconds * rate; sent++) {
    // Sent on a fixed schedule, and timed from it, so that a slow bot cannot slow its own test.
    const due = began + (sent * 1000) / rate;
    if (due > performance.now()) await sleep(due - performance.now());
    if (sent % (10 * rate) === 0) memory.push(megabytes());
    const each = tables[sent % games];
    if (each.busy) failures.push('a table was still waiting for its last answer');
    else {
      each.busy = true;
      const answered = each.move().then(
        () => times.push(performance.now() - due),
        (error: Error) => failures.push(error.message),
      );
      inFlight.push(answered.finally(() => (each.busy = false)));
    }
  }
  await Promise.all(inFlight);
  memory.push(megabytes());

  const disk = readdirSync(folder).reduce((sum, file) => sum + statSync(join(folder, file)).size, 0) / 2 ** 20;
  const ms = (value: number) => `${value.toFixed(1)} ms`;
  console.log(
    `${games} games, ${rate} interactions a second for ${seconds} s: ${times.length} answered, ${failures.length} not`,
  );
  console.log(`Median ${ms(median(times))}, p99 ${ms(percentile(times, 0.99))}, slowest ${ms(percentile(times, 1))}`);
  const spans = memory.slice(1).map((_, span) => times.slice(span * 10 * rate, (span + 1) * 10 * rate));
  console.log(`p99 every 10 s, in ms: ${spans.map((span) => Math.round(percentile(span, 0.99))).join(' ')}`);
  console.log(`Resident memory every 10 s, in MB: ${memory.map(Math.round).join(' ')}`);
  const pictures = tables.reduce((sum, each) => sum + each.pictures(), 0);
  console.log(`${pictures} pictures were drawn, in a process of ${painterMegabytes(pid).toFixed(0)} MB at most`);
  console.log(`${disk.toFixed(0)} MB on disk. Discord would have refused ${discord.refusals.length} requests.`);
  for (const failure of [...new Set(failures)].slice(0, 5)) console.log(failure);
  if (failures.length > 0) process.exitCode = 1;
} finally {
  await stop();
  rmSync(folder, { recursive: true });
}
