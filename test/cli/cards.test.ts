import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { manualClock, startStandIn } from '../../src/practice/discord/index.js';
import { cataloguePath } from '../../src/scryfall/index.js';
import { Player, privately } from '../support/bot.js';
import { MAIN } from '../support/built.js';
import { catalogueOf, invented, jsonLines, newDatabasePath } from '../support/scryfall-catalogue.js';
import { sharedScryfall, startScryfall } from '../support/scryfall-server.js';
import { hasSharedData } from '../support/shared-data.js';

const CARDS = [invented('Moonlit Bear'), invented('Odd Hum', { type_line: 'Sorcery', oracle_text: 'Hum a tune.' })];
const until = (check: () => unknown) => vi.waitUntil(check, { timeout: 50_000 });

async function host(starting = startScryfall({ cards: CARDS })) {
  const scryfall = await starting;
  onTestFinished(() => scryfall.close());
  const databasePath = newDatabasePath();
  const folder = dirname(databasePath);

  function horde(line: string, settings = {}, input = '') {
    const env = { DATABASE_PATH: databasePath, SCRYFALL_API_URL: scryfall.url, ...settings };
    const args = [MAIN, ...line.split(' ')];
    const child = spawn(process.execPath, args, { cwd: folder, env });
    onTestFinished(() => void child.kill('SIGKILL'));
    child.stdin.end(input);
    const output = { out: '', err: '' };
    child.stdout.on('data', (data) => (output.out += data));
    child.stderr.on('data', (data) => (output.err += data));
    return { child, output, ended: once(child, 'close').then(([code]) => ({ code, ...output })) };
  }

  async function serve() {
    const discord = await startStandIn({ clock: manualClock(), timeoutMs: 30_000 });
    onTestFinished(() => discord.close());
    const running = horde('serve', { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl });
    await until(() => running.output.out.includes('is serving'));
    return { ...running, ann: new Player(discord.addUser('Ann').in(discord.channel)) };
  }

  const drafts = () => readdirSync(folder).filter((name) => name.includes('.draft'));
  return { scryfall, databasePath, folder, horde, serve, drafts };
}

test('a file syncs with Scryfall off, and then coverage and play use it', async () => {
  const { horde, folder, scryfall } = await host();
  writeFileSync(join(folder, 'cards.jsonl'), jsonLines(CARDS));
  const synced = await horde('cards sync --from cards.jsonl', { SCRYFALL_API_URL: 'off' }).ended;
  expect(synced).toMatchObject({ code: 0, out: expect.stringMatching(/100%[^]*holds 2 cards/) });
  expect(JSON.parse((await horde('cards coverage --json').ended).out)).toMatchObject({
    all: { total: 2, auto: 1, assisted: 1 },
    creatures: { total: 1, auto: 1 },
    unread: [{ count: 1 }],
  });
  expect((await horde('play', {}, 'card odd hum\n').ended).out).toContain('> Hum a tune.');
  expect(scryfall.requests).toEqual([]);
});

test.each([
  ['cards sync', 'off', /is off.*--from/],
  ['cards sync', 'nowhere', /SCRYFALL_API_URL must be/],
  ['cards sync --from missing.gz', 'off', /Cannot read missing.gz/],
  ['cards coverage', 'off', /horde cards sync/],
])('%s with Scryfall %s is refused in one line', async (line, SCRYFALL_API_URL, message) => {
  const { code, err } = await (await host()).horde(line, { SCRYFALL_API_URL }).ended;
  expect([code, err.trimEnd().split('\n')]).toEqual([1, [expect.stringMatching(message)]]);
});

test.skipIf(!hasSharedData)('every real card is fetched with two requests', async () => {
  const { horde, scryfall } = await host(sharedScryfall());
  expect((await horde('cards sync').ended).out).toMatch(/holds 32,\d{3} cards and 8\d\d tokens/);
  expect(scryfall.requests.map(({ status }) => status)).toEqual([200, 200]);
});

test('serve fetches the catalogue at its first start, and uses it with no restart', async () => {
  const { serve, databasePath } = await host();
  const { ann } = await serve();
  await until(() => existsSync(cataloguePath(databasePath)));
  expect(await privately(ann.type('card', { name: 'odd hum' }))).toContain('Hum a tune.');
});

test('serve leaves a fresh catalogue alone', async () => {
  const { serve, databasePath } = await host();
  await catalogueOf(CARDS, databasePath);
  const { child, ended, ann } = await serve();
  await ann.run('start');
  child.kill('SIGTERM');
  expect(await ended).toMatchObject({ code: 0, err: expect.not.stringContaining('Fetching') });
});

test.each([
  ['SIGTERM', 0],
  ['SIGKILL', null],
] as const)('serve answers during a download, and %s leaves no draft', async (signal, code) => {
  const { serve, scryfall, drafts } = await host();
  scryfall.faults.download = 'stall';
  const { ann, child, ended } = await serve();
  await until(() => drafts().length > 0);
  await ann.run('start', { players: 1 });
  child.kill(signal);
  expect((await ended).code).toBe(code);
  await until(() => drafts().length === 0);
});

test('serve logs a failed sync and plays on', async () => {
  const { serve, scryfall } = await host();
  scryfall.faults.next.push({ status: 500 });
  const { ann, output } = await serve();
  await until(() => output.err.includes('Scryfall answered 500'));
  await ann.run('start', { players: 1 });
  expect(scryfall.requests).toHaveLength(1);
});
