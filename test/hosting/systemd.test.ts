import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parse } from 'dotenv';
import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { messageOf } from '../../src/practice/discord/index.js';
import { numberIn } from '../support/bot.js';
import { MAIN } from '../support/built.js';
import { host } from '../support/host.js';

const SECONDS_A_DAY = 24 * 60 * 60;

const [, text] = /```ini\n([^]*?)```/.exec(readFileSync('docs/hosting.md', 'utf8'))!;
const unit = parse(text!);

test('the unit cannot restart the bot into the 1,000 logins a day that reset its token', () => {
  expect(SECONDS_A_DAY / Number(unit.RestartSec)).toBeLessThan(1000);
});

test("the unit's command serves from its folder, keeps its files private, and stops cleanly on SIGTERM", async () => {
  const { discord, folder, databasePath, launch, ann } = await host();
  // The unit names the program by its place in the folder.
  const built = join(folder, manifest.bin.horde);
  mkdirSync(dirname(built), { recursive: true });
  writeFileSync(built, `import(${JSON.stringify(pathToFileURL(MAIN))});`);
  const environment = { PATH: dirname(process.execPath) };
  const start = () => launch(unit.ExecStart!.split(' '), environment, `umask ${unit.UMask}`);

  const first = start();
  await first.serving;
  await ann.run('start', { players: 1, seed: 1 });
  const panel = await ann.add('Zombie');
  // A picture starts the bot's second process, which KillMode=mixed leaves out of the signal.
  await ann.press('Picture', await messageOf(ann.press('Details')));
  await discord.waitFor(() => ann.actor.messages.some(({ attachments }) => attachments.length > 0));
  const modes = [dirname(databasePath), databasePath, `${databasePath}-wal`].map((path) => statSync(path).mode & 0o777);
  expect(modes).toEqual([0o700, 0o600, 0o600]);

  expect(unit.KillMode).toBe('mixed');
  first.child.kill('SIGTERM');
  expect((await first.ended).code).toBe(0);
  expect(existsSync(`${databasePath}-wal`)).toBe(false);

  await start().serving;
  expect(numberIn(await ann.tap(/^Ping/, panel), 'Graveyard')).toBe(1);
});
