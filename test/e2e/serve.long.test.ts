import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openDatabase } from '../../src/store/database.js';
import { numberIn, temporaryFolder } from '../support/bot.js';
import { column, host } from '../support/host.js';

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

test('SIGTERM ends the process while the gateway is down', async () => {
  const { discord, serve } = await host();
  const { child, serving, ended } = serve();
  await serving;
  await discord.close();
  child.kill('SIGTERM');
  const { code, err } = await ended;
  expect(code, err).toBe(0);
});

test('SIGTERM does not wait for ever for an answer that Discord holds up', async () => {
  const { discord, serve, ann } = await host();
  const first = serve();
  await first.serving;
  const library = numberIn(await ann.run('start', { players: 1 }), 'Library');
  const limited = discord.faults.failNext({ path: '/callback', status: 429, retryAfter: 3600 });
  ann.press(/^Ping/).catch(() => {});
  await discord.waitFor(() => limited.remaining === 0);
  first.child.kill('SIGTERM');
  expect((await first.ended).code).toBe(0);
  await serve().serving;
  expect(numberIn(await ann.run('status'), 'Library')).toBe(library - 1);
});

test.each([
  [4004, /^Discord refused DISCORD_TOKEN/],
  [4011, /^Discord closed the connection with code 4011/],
])('a gateway closed for good with %i ends the process, and the game waits', async (close, said) => {
  const { discord, folder, serve, ann } = await host();
  const first = serve({ LOG_LEVEL: 'trace' });
  await first.serving;
  const library = numberIn(await ann.run('start', { players: 1 }), 'Library');
  discord.faults.closeGateway(close);
  const { code, err } = await first.ended;
  expect([code, discord.counts.logins]).toEqual([1, 1]);
  expect(err.trim().split('\n').at(-1)).toMatch(said);
  expect(err).not.toContain(discord.token);
  expect(existsSync(join(folder, 'data', 'horde.db-wal'))).toBe(false);
  await serve().serving;
  expect(numberIn(await ann.tap(/^Ping/), 'Library')).toBe(library - 1);
});

test('a .env as Windows saves it starts the bot, and Ctrl-C stops it', async () => {
  const { folder, databasePath, serve, ann } = await host();
  const path = join(folder, '.env');
  writeFileSync(path, `\uFEFF${readFileSync(path, 'utf8').replaceAll('\n', '\r\n')}`, 'utf16le');
  const { child, serving, ended } = serve();
  await serving;
  await ann.run('start', { players: 1 });
  child.kill('SIGINT');
  expect([(await ended).code, existsSync(`${databasePath}-wal`)]).toEqual([0, false]);
});

test('bad settings give one line that names each, before anything is opened', async () => {
  const { discord, databasePath, serve } = await host();
  const names = [
    ...[
      'DISCORD_TOKEN',
      'DISCORD_GUILD_ID',
      'DISCORD_API_URL',
      'DATABASE_PATH',
      'MOVES_PER_SECOND',
      'PRESS_GUARD_MS',
      'LOG_LEVEL',
    ],
    ...['SCRYFALL_API_URL', 'ARCHIDEKT_URL', 'CUBECOBRA_URL'],
  ];
  const { code, err } = await serve(Object.fromEntries(names.map((name) => [name, 'two\nlines']))).ended;
  expect([code, err.trim().split('\n').length]).toEqual([1, 1]);
  expect(names.filter((name) => !err.includes(`${name} must be`))).toEqual([]);
  expect([discord.requests, existsSync(databasePath)]).toEqual([[], false]);
});

test('a database from a newer release gives one line, and is left as it is', async () => {
  const { discord, databasePath, serve } = await host();
  openDatabase(databasePath).$client.close();
  column(databasePath, "insert into __drizzle_migrations (hash, created_at) values ('next', ?)", Date.UTC(2999, 0));
  const before = readFileSync(databasePath);
  const { code, err } = await serve().ended;
  expect([code, discord.requests]).toEqual([1, []]);
  expect(err).toMatch(/^.*newer release.*\n$/);
  expect(readFileSync(databasePath).equals(before)).toBe(true);
});

test('a database with older tables is backed up, brought up to date and played on', async () => {
  const { databasePath, serve, ann } = await host();
  const older = temporaryFolder();
  cpSync('migrations', older, { recursive: true });
  const journalPath = join(older, 'meta', '_journal.json');
  const journal = JSON.parse(readFileSync(journalPath, 'utf8'));
  writeFileSync(journalPath, JSON.stringify({ ...journal, entries: journal.entries.slice(0, 1) }));
  openDatabase(databasePath, older).$client.close();

  await serve().serving;
  expect(column(`${databasePath}.before-migration-1`, 'select count(*) from __drizzle_migrations')).toEqual([1]);
  expect(numberIn(await ann.run('start', { players: 1 }), 'Life')).toBe(20);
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
