import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { numberIn } from '../support/bot.js';
import { host } from '../support/host.js';

// Each start compiles the whole bot.
vi.setConfig({ testTimeout: 180_000 });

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
