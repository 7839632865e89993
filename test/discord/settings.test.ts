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
    host: {},
    movesPerSecond: 20,
    logLevel: 'info',
    pressGuardMs: 700,
    scryfallUrl: 'https://api.scryfall.com',
    deckSites: { archidekt: 'https://archidekt.com', cubecobra: 'https://cubecobra.com' },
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

const ACCENTED = 'DATABASE_PATH=C:\\Users\\René\\new\\horde.db\r\n';

test.each([
  ['UTF-8', Buffer.from(ACCENTED)],
  ['ANSI', Buffer.from(ACCENTED, 'latin1')],
  ['UTF-16 with no byte order mark', Buffer.from(ACCENTED, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${ACCENTED}`, 'utf16le').swap16()],
])('a Windows path keeps its accents and backslashes in %s', (_, file) => {
  expect(load({}, file).databasePath).toBe('C:\\Users\\René\\new\\horde.db');
});

test.each([
  ['a path whose double quotes change it', 'DATABASE_PATH="C:\\new\\horde.db"', /DATABASE_PATH.*double quotes/],
  ['a line that PowerShell appended', Buffer.concat([Buffer.from('A=b\n'), Buffer.from(ACCENTED, 'utf16le')]), /UTF-8/],
  [
    'a short line appended to a long file',
    Buffer.concat([Buffer.from(ACCENTED.repeat(40)), Buffer.from('A=b\r\n', 'utf16le')]),
    /UTF-8/,
  ],
  [
    'a line appended to UTF-16',
    Buffer.concat([Buffer.from(`\uFEFF${ACCENTED}`, 'utf16le'), Buffer.from('\nLOG_LEVEL=debug\n')]),
    /UTF-8/,
  ],
  ['a picture', Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'), /not text/],
])('%s is refused, not misread', (_, file, said) => {
  expect(() => load({}, file)).toThrow(said);
});

test('a file that Notepad named .env.txt is pointed out', () => {
  const path = join(temporaryFolder(), '.env');
  writeFileSync(`${path}.txt`, 'DISCORD_TOKEN=abc.def');
  expect(() => loadSettings({}, path)).toThrow(/\.env\.txt.*Rename/);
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
