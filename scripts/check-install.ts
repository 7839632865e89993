/*
 * npm run check:install [-- --git]
 *
 * Installs Horde outside the checkout, and runs `horde play`, `practice`, `serve` and `backup` there.
 * By default it installs the `npm pack` tarball and borrows the checkout's compiled SQLite, which saves minutes.
 * With --git it installs the last commit from a git URL, and compiles everything as a user's install would.
 */
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { manualClock, messageOf, startStandIn } from '../src/practice/discord/index.js';

const SQLITE = 'node_modules/better-sqlite3';
const PATIENCE_MS = 120_000;

const folder = mkdtempSync(join(tmpdir(), 'horde-install-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
const horde = join(folder, 'node_modules/.bin/horde');
const env = { PATH: process.env.PATH, SCRYFALL_API_URL: 'off', ARCHIDEKT_URL: 'off', CUBECOBRA_URL: 'off' };

const manifest = (path: string) => JSON.parse(readFileSync(join(path, 'package.json'), 'utf8'));
const npm = (cwd: string, ...words: string[]) =>
  execFileSync('npm', [...words, '--no-audit', '--no-fund', '--loglevel=error'], { cwd, stdio: 'inherit' });

function install() {
  const { name, version, allowScripts } = manifest('.');
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ private: true, allowScripts }));
  if (process.argv.includes('--git')) return npm(folder, 'install', `git+${pathToFileURL('.')}`);
  npm('.', 'pack', '--pack-destination', folder);
  npm(folder, 'install', '--ignore-scripts', `./${name}-${version}.tgz`, `better-sqlite3@${manifest(SQLITE).version}`);
  const compiled = `${SQLITE}/build/Release/better_sqlite3.node`;
  return cpSync(compiled, join(folder, compiled));
}

const run = (words: string[], input?: string) =>
  execFileSync(horde, words, { cwd: folder, env, input, encoding: 'utf8', timeout: PATIENCE_MS });

/** Gives the command's first line to `use`, and then expects SIGTERM to end it cleanly. */
async function whileRunning(words: string[], use: (line: string) => Promise<void>) {
  const child = spawn(horde, words, {
    cwd: folder,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: 3 * PATIENCE_MS,
  });
  const ended = once(child, 'exit');
  try {
    const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), ended]);
    assert.equal(typeof line, 'string', `horde ${words[0]} did not start.`);
    await use(line);
  } finally {
    child.kill('SIGTERM');
  }
  assert.deepEqual(await ended, [0, null]);
  console.log(`horde ${words[0]} works.`);
}

function checkPlay() {
  const answers = run(['play', '--json'], 'start players:1 seed:1\ndamage 5\n').trim().split('\n');
  assert.equal(JSON.parse(answers[1]!).game.graveyard, 5);
  assert.match(run(['play'], 'deck list\n'), /slivers Needs the card catalogue/);
  console.log('horde play works.');
}

function checkPractice() {
  return whileRunning(['practice', '--port', '0'], async (line) => {
    const [url] = /http:\/\/127\.0\.0\.1:\d+\S*/.exec(line)!;
    const page = await (await fetch(url)).text();
    const assets = [...page.matchAll(/(?:src|href)="(\/[^"]+)"/g)];
    assert.ok(assets.length > 0, `The page is missing: ${page}`);
    for (const [, path] of assets) {
      const response = await fetch(new URL(path!, url));
      assert.equal(response.status, 200, await response.text());
    }
  });
}

async function checkServe() {
  const discord = await startStandIn({ clock: manualClock(), timeoutMs: PATIENCE_MS });
  writeFileSync(join(folder, '.env'), `DISCORD_TOKEN=${discord.token}\nDISCORD_API_URL=${discord.apiUrl}\n`);
  await whileRunning(['serve'], async () => {
    const ann = discord.addUser('Ann').in(discord.channel);
    await ann.command('horde start', { players: 1 });
    const panel = await messageOf(ann.command('horde fix', { do: 'add', card: 'Zombie' }));
    await ann.press(await messageOf(ann.press(panel, 'Details')), 'Picture');
    await discord.waitFor(() => ann.messages.some(({ attachments }) => attachments.length > 0), {
      what: 'a picture, which needs the fonts',
    });
    assert.match(run(['backup', 'copy.db']), /1 game\./);
  });
  assert.deepEqual(discord.refusals, []);
  await discord.close();
}

install();
checkPlay();
await checkPractice();
await checkServe();
