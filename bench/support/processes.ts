import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { startStandIn } from '../../dist/src/practice/discord/index.js';

export const PROJECT = fileURLToPath(new URL('../..', import.meta.url));

export const cliOf = (checkout: string) => join(checkout, 'dist/src/cli/main.js');

export type Bot = Awaited<ReturnType<typeof launch>>;

/** A bot in a process of its own, logged in to a stand-in in this one. It prints a line once it is serving. */
async function launch(args: string[], settings: Record<string, string>) {
  const discord = await startStandIn({ timeoutMs: 120_000 });
  const offline = { SCRYFALL_API_URL: 'off', ARCHIDEKT_URL: 'off', CUBECOBRA_URL: 'off', DISCORD_GUILD_ID: '' };
  const env = {
    ...process.env,
    ...offline,
    ...settings,
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.apiUrl,
  };
  const child = spawn(process.execPath, args, { env, stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(child, 'exit');
  await Promise.race([
    once(child.stdout, 'data'),
    exited.then(() => Promise.reject(new Error('The bot did not start.'))),
  ]);
  async function stop() {
    child.kill('SIGTERM');
    await exited;
    await discord.close();
  }
  return { discord, pid: child.pid!, stop };
}

/** The built `horde serve`, as a host runs it. */
export function launchHorde(databasePath: string, checkout = PROJECT, more: Record<string, string> = {}) {
  const settings = { DATABASE_PATH: databasePath, MOVES_PER_SECOND: '100000', PRESS_GUARD_MS: '0', LOG_LEVEL: 'warn' };
  return launch([cliOf(checkout), 'serve'], { ...settings, ...more });
}

export function launchEcho() {
  return launch([join(PROJECT, 'bench/support/echo-bot.js')], {});
}
