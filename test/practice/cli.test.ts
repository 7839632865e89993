import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { sight } from '../../src/practice/protocol.js';
import { temporaryFolder } from '../support/bot.js';
import { MAIN } from '../support/built.js';
import { openShop, post } from './server/echo.js';

function horde(args: string[], cwd = temporaryFolder(), settings = {}) {
  const env = { PATH: process.env.PATH, ...settings };
  const child = spawn(process.execPath, [MAIN, ...args], { cwd, env });
  onTestFinished(() => void child.kill());
  const said = { out: '', error: '' };
  child.stdout.on('data', (text) => (said.out += text));
  child.stderr.on('data', (text) => (said.error += text));
  const exit = once(child, 'close').then(([code]) => code);
  const url = () => vi.waitUntil(() => /http:\/\/127\.0\.0\.1:\d+\//.exec(said.out)?.[0], { timeout: 50_000 });
  return { said, exit, url, stop: () => (child.kill('SIGINT'), exit) };
}

async function newestMessage(url: string) {
  let text = '';
  for await (const chunk of (await fetch(`${url}channel?player=0`)).body!.pipeThrough(new TextDecoderStream())) {
    const [, data] = /^data: (.*)\n/m.exec((text += chunk)) ?? [];
    if (data) return sight.parse(JSON.parse(data)).messages.at(-1)!;
  }
  throw new Error('The channel closed.');
}

test('with no token, start says so and opens the practice table', async () => {
  const { url, said, stop } = horde(['start']);
  expect(await post(await url(), { kind: 'command', line: 'start' })).toMatchObject({ kind: 'answered' });
  expect(said.out).toMatch(/no DISCORD_TOKEN/);
  expect([await stop(), said.error]).toEqual([0, '']);
});

test("a game outlives a restart with its seats, and a real bot's database and address are left alone", async () => {
  const folder = temporaryFolder();
  const { discord } = (await openShop()).room;
  const real = { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, DISCORD_GUILD_ID: discord.guild.id };
  const first = horde(['practice', '--port', '0'], folder, real);
  await post(await first.url(), { kind: 'command', line: 'start players:1 life:33' });
  await first.stop();

  const url = await horde(['practice', '--port', '0'], folder, real).url();
  // The only seat is Ann's, so this is accepted only if she is still the same user.
  await post(url, { kind: 'command', line: 'life -2' });
  await post(url, { kind: 'command', line: '/horde status' });
  expect((await newestMessage(url)).embeds.at(-1)?.description).toMatch(/^Life 31 /m);
  expect(readdirSync(join(folder, 'data'))).toContain('horde.practice.db');
  expect(readdirSync(join(folder, 'data'))).not.toContain('horde.db');
  expect(discord.counts.logins).toBe(1);
}, 120_000);

test('a port that is in use is refused in one line', async () => {
  const { port } = new URL((await openShop()).url);
  const { exit, said } = horde(['practice', '--port', port]);
  expect([await exit, said.error]).toEqual([1, expect.stringMatching(/^Port \d+ is in use\..*\n$/)]);
});

test.each(['http', '65536'])('--port %s is wrong usage', async (port) => {
  const { exit, said } = horde(['practice', '--port', port]);
  expect([await exit, said.error]).toEqual([2, expect.stringContaining('65535')]);
});
