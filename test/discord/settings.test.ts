import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadSettings } from '../../src/cli/settings.js';
import { createLog } from '../../src/discord/log.js';
import { temporaryFolder } from '../support/bot.js';

function load(environment: Record<string, string>, file?: string | Buffer) {
  const path = join(temporaryFolder(), '.env');
  if (file !== undefined) writeFileSync(path, file);
  return loadSettings(environment, path);
}

test('nothing has to be set, and the example file gives the defaults', () => {
  const defaults = {
    databasePath: 'data/horde.db',
    movesPerSecond: 20,
    logLevel: 'info',
    scryfallUrl: 'https://api.scryfall.com',
  };
  expect(load({})).toEqual(defaults);
  expect(load({}, readFileSync('.env.example'))).toEqual(defaults);
});

test('the environment wins over the file', () => {
  const settings = load({ LOG_LEVEL: 'DEBUG' }, 'LOG_LEVEL=warn\nDISCORD_TOKEN="Bot abc.def"');
  expect(settings).toMatchObject({ logLevel: 'debug', token: 'abc.def' });
});

test.each(['utf8', 'utf16le'] as const)('a file as Windows saves it in %s is read', (encoding) => {
  const file = Buffer.from('\uFEFFDISCORD_TOKEN=abc.def\r\nDISCORD_GUILD_ID=123\r\n', encoding);
  expect(load({}, file)).toMatchObject({ token: 'abc.def', guildId: '123' });
});

test.each([
  ['DISCORD_TOKEN', 'two words'],
  ['DISCORD_GUILD_ID', 'my-server'],
  ['DISCORD_API_URL', 'ftp://127.0.0.1'],
  ['MOVES_PER_SECOND', 'plenty'],
  ['MOVES_PER_SECOND', '-7'],
  ['LOG_LEVEL', 'loud'],
])('%s=%s is refused by name, without quoting it', (name, value) => {
  expect(() => load({ [name]: value })).toThrow(new RegExp(`^${name} must be(?!.*${value}).*$`));
});

test('a file that cannot be read is refused by name', () => {
  const folder = temporaryFolder();
  expect(() => loadSettings({}, folder)).toThrow(`Could not read ${folder}`);
});

test('the log never shows the token, or the request behind an error', () => {
  let written = '';
  const log = createLog('info', 'abc.def', { write: (line) => void (written += line) });
  const error = Object.assign(new Error('Bot abc.def failed'), { url: '/webhooks/1/private' });
  log.error({ err: error, header: 'abc.def' }, 'Sent abc.def');
  expect(written).toContain('Bot [token] failed');
  expect(written).not.toMatch(/abc\.def|private/);
});
