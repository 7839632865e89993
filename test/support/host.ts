import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { onTestFinished } from 'vitest';
import { manualClock, startStandIn } from '../../src/practice/discord/index.js';
import { Player, temporaryFolder } from './bot.js';
import { MAIN } from './built.js';
import { openApiValidator } from './openapi.js';

const OFFLINE = { SCRYFALL_API_URL: 'off', ARCHIDEKT_URL: 'off', CUBECOBRA_URL: 'off' };

/** Runs one statement on a connection of its own, and gives the first column of each row. */
export function column(path: string, sql: string, ...values: unknown[]) {
  const db = new Sqlite(path, { fileMustExist: true });
  try {
    const statement = db.prepare(sql);
    return statement.reader ? statement.pluck().all(...values) : [statement.run(...values).changes];
  } finally {
    db.close();
  }
}

/** A folder with a `.env` that points at a stand-in, in which `horde` runs as a process of its own. */
export async function host() {
  const folder = temporaryFolder();
  const discord = await startStandIn({ clock: manualClock(), timeoutMs: 30_000, validate: openApiValidator() });
  onTestFinished(() => discord.close());
  writeFileSync(join(folder, '.env'), `DISCORD_TOKEN=${discord.token}\nDISCORD_API_URL=${discord.apiUrl}\n`);

  /** `shell` is a line of `sh` that runs first, to set a limit or redirect the log. */
  function launch(command: string[], settings: Record<string, string> = {}, shell?: string) {
    const [program, ...rest] =
      shell === undefined ? command : ['/bin/sh', '-c', `${shell}; exec "$@"`, 'sh', ...command];
    const child = spawn(program!, rest, { cwd: folder, env: { ...OFFLINE, ...settings } });
    onTestFinished(() => void child.kill('SIGKILL'));
    const output = { out: '', err: '' };
    child.stdout.on('data', (data) => (output.out += data));
    child.stderr.on('data', (data) => (output.err += data));
    const ended = once(child, 'close').then(([code]) => ({ code, ...output }));
    return { child, ended, serving: Promise.race([once(child.stdout, 'data'), ended]) };
  }

  const horde = (words: string[], settings?: Record<string, string>, shell?: string) =>
    launch([process.execPath, MAIN, ...words], settings, shell);
  return {
    discord,
    folder,
    databasePath: join(folder, 'data', 'horde.db'),
    launch,
    horde,
    serve: (settings?: Record<string, string>, shell?: string) => horde(['serve'], settings, shell),
    ann: new Player(discord.addUser('Ann').in(discord.channel)),
  };
}
