// Peak memory of a full sync over loopback at the size of Scryfall's real file, and the time to complete a name.
import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { buffer, text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { createGzip } from 'node:zlib';
import { openHorde } from '../dist/commands/index.js';
import { cataloguePath, openCatalogue } from '../dist/src/scryfall/index.js';
import { sharedCards, startScryfall } from '../test/support/scryfall-server.js';
import { sharedDataPath } from '../test/support/shared-data.js';
import { median, percentile, reportMachine } from './support/figures.js';

const OBJECTS = 38_500;
const MAIN = fileURLToPath(new URL('../dist/src/cli/main.js', import.meta.url));
const TELL_PEAK = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(0)} MB`;
const cards = sharedCards();
let unpacked = 0;

/** The test cards, each with every field of a real object, and noise so that the file packs no better than the real one. */
function* realSizedLines() {
  const template = JSON.parse(readFileSync(sharedDataPath('scryfall', 'card-normal-with-all-parts.json'), 'utf8'));
  for (let n = 0; n < OBJECTS; n++) {
    const card = cards[n % cards.length];
    const name = n < cards.length ? card.name : `${card.name} Again`;
    const line = `${JSON.stringify({ ...template, ...card, name, noise: randomBytes(400).toString('base64') })}\n`;
    unpacked += Buffer.byteLength(line);
    yield line;
  }
}

async function measureSync(databasePath: string) {
  const file = await buffer(Readable.from(realSizedLines()).pipe(createGzip()));
  const server = await startScryfall({ cards: [], file });
  const env = { DATABASE_PATH: databasePath, SCRYFALL_API_URL: server.url };
  const started = performance.now();
  const child = spawn(process.execPath, ['--import', TELL_PEAK, MAIN, 'cards', 'sync'], { env });
  const [, peak, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  const seconds = ((performance.now() - started) / 1000).toFixed(1);
  await server.close();
  if (code !== 0) throw new Error(peak);
  console.log(`File: ${OBJECTS} objects, ${megabytes(file.length)} gzipped, ${megabytes(unpacked)} unpacked`);
  console.log(`Sync: ${megabytes(Number(peak) * 1024)} at its peak (at most 300), ${seconds} s`);
  console.log(`Catalogue: ${megabytes(statSync(cataloguePath(databasePath)).size)} on disk`);
}

/** Every keystroke of 100 names, as they are spelt and with their third letter dropped. */
async function measureCompletion(databasePath: string) {
  const horde = openHorde({ databasePath, catalogue: openCatalogue(cataloguePath(databasePath)) });
  const caller = { channel: '1', user: { id: '1', name: 'Ann' }, manageMessages: false, interaction: '1' };
  async function time(name: string) {
    // Each keystroke is an input of its own, which opens the file again.
    await Promise.resolve();
    const [started, used] = [performance.now(), process.cpuUsage()];
    horde.complete(caller, { command: 'card', options: { name } }, 'name');
    const { user, system } = process.cpuUsage(used);
    return { clock: performance.now() - started, processor: (user + system) / 1000 };
  }
  console.log(`Loading the names, once: ${(await time('')).clock.toFixed(1)} ms`);
  const names = Array.from({ length: 100 }, (_, n) => cards[Math.floor((n * cards.length) / 100)].name);
  const spellings = { 'spelt right': names, misspelt: names.map((name) => name.slice(0, 2) + name.slice(3)) };
  for (const [how, typed] of Object.entries(spellings)) {
    const times = [];
    for (const name of typed) for (let n = 1; n <= name.length; n++) times.push(await time(name.slice(0, n)));
    for (const kind of ['clock', 'processor'] as const) {
      const all = times.map((each) => each[kind]);
      const [middle, slow] = [median(all), percentile(all, 0.99)].map((ms) => ms.toFixed(1));
      console.log(`${all.length} completions, ${how}, ${kind}: median ${middle} ms, 99% ${slow} ms (at most 20)`);
    }
  }
  horde.close();
}

const folder = mkdtempSync(join(tmpdir(), 'horde-bench-'));
try {
  reportMachine();
  await measureSync(join(folder, 'horde.db'));
  await measureCompletion(join(folder, 'horde.db'));
} finally {
  rmSync(folder, { recursive: true, force: true });
}
