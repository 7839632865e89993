import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { manualClock, startStandIn } from '../../src/practice/discord/index.js';
import { numberIn, Player, temporaryFolder } from '../support/bot.js';
import { openApiValidator } from '../support/openapi.js';

const TSX = pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href;

/** A folder with a `.env` that points at a stand-in, in which `horde serve` runs as a process of its own. */
async function host() {
  const folder = temporaryFolder();
  const discord = await startStandIn({ clock: manualClock(), timeoutMs: 30_000, validate: openApiValidator() });
  onTestFinished(() => discord.close());
  writeFileSync(join(folder, '.env'), `DISCORD_TOKEN=${discord.token}\nDISCORD_API_URL=${discord.apiUrl}\n`);

  function serve(settings: Record<string, string> = {}) {
    const env = { SCRYFALL_API_URL: 'off', ...settings };
    const child = spawn(process.execPath, ['--import', TSX, resolve('src/cli/main.ts'), 'serve'], { cwd: folder, env });
    onTestFinished(() => void child.kill('SIGKILL'));
    const output = { out: '', err: '' };
    child.stdout.on('data', (data) => (output.out += data));
    child.stderr.on('data', (data) => (output.err += data));
    const ended = once(child, 'close').then(([code]) => ({ code, ...output }));
    return { child, ended, serving: Promise.race([once(child.stdout, 'data'), ended]) };
  }
  return { discord, folder, serve, ann: new Player(discord.addUser('Ann').in(discord.channel)) };
}

test('SIGTERM finishes the answer in hand and closes the database', async () => {
  const { discord, folder, serve, ann } = await host();
  const { child, serving, ended } = serve({ DISCORD_GUILD_ID: discord.guild.id, LOG_LEVEL: 'trace' });
  await serving;
  expect([discord.commands().length, discord.commands(discord.guild).length]).toEqual([0, 1]);
  const library = numberIn(await ann.run('start', { players: 1 }), 'Library');

  const limited = discord.faults.failNext({ path: '/callback', status: 429, retryAfter: 0.5 });
  const inHand = ann.tap(/^Ping/);
  await discord.waitFor(() => limited.remaining === 0);
  child.kill('SIGTERM');
  expect(numberIn(await inHand, 'Library')).toBe(library - 1);

  const { code, out, err } = await ended;
  expect(code).toBe(0);
  expect(out).toContain(`client_id=${discord.applicationId}`);
  expect(out + err).not.toContain(discord.token);
  expect(['horde.db', 'horde.db-wal'].map((name) => existsSync(join(folder, 'data', name)))).toEqual([true, false]);
  expect(discord.refusals).toEqual([]);
});

test('every answered move outlives a SIGKILL', async () => {
  const { discord, serve, ann } = await host();
  const first = serve();
  await first.serving;
  const library = numberIn(await ann.run('start', { players: 1 }), 'Library');
  await ann.tap(/^Ping/);
  first.child.kill('SIGKILL');
  await first.ended;
  await serve().serving;
  expect(numberIn(await ann.tap(/^Ping/), 'Library')).toBe(library - 2);
  expect(discord.refusals).toEqual([]);
});

test('a missing token gives one line and asks Discord nothing', async () => {
  const { discord, serve } = await host();
  const { code, err } = await serve({ DISCORD_TOKEN: '' }).ended;
  expect(code).toBe(1);
  expect(err).toMatch(/^.*DISCORD_TOKEN is not set.*\n$/);
  expect(discord.requests).toEqual([]);
});

test('a refused token gives one line and is tried once', async () => {
  const { discord, serve } = await host();
  const { code, err } = await serve({ DISCORD_TOKEN: 'not-the-one' }).ended;
  expect(code).toBe(1);
  expect(err).toMatch(/^.*Discord refused DISCORD_TOKEN.*\n$/);
  expect(err).not.toContain('not-the-one');
  expect(discord.requests).toMatchObject([{ status: 401 }]);
});

test('a server that the bot is not in gives one line with the invite link', async () => {
  const { serve } = await host();
  const { code, err } = await serve({ DISCORD_GUILD_ID: '123456789012345678' }).ended;
  expect(code).toBe(1);
  expect(err).toMatch(/^.*DISCORD_GUILD_ID.*oauth2\/authorize.*\n$/);
});
