import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadSettings } from '../../src/cli/settings.js';
import { messageOf } from '../../src/practice/discord/index.js';
import { ABANDONED_AFTER_MS, KEPT_FOR_MS } from '../../src/store/retention.js';
import { openBot, privately } from '../support/bot.js';

const days = (ms: number) => ms / (24 * 60 * 60 * 1000);
const settings = (environment: NodeJS.ProcessEnv) => loadSettings(environment, 'no-such-file');

test('help leads to the policy, which gives the times that the bot keeps, as PRIVACY.md does', async () => {
  const { ann } = await openBot();
  const shown = await privately(ann.press('Privacy', await messageOf(ann.type('help'))));
  for (const policy of [shown, readFileSync('PRIVACY.md', 'utf8').replace(/\s+/g, ' ')]) {
    expect(policy).toContain(`closed after ${days(ABANDONED_AFTER_MS.lobby)} days with no move`);
    expect(policy).toContain(`ended after ${days(ABANDONED_AFTER_MS.playing)}`);
    expect(policy).toContain(`${days(KEPT_FOR_MS.finishedGame)} days after it ends`);
    expect(policy).toContain(`${days(KEPT_FOR_MS.leftServer)} days after the bot leaves`);
    expect(policy).toContain(`${days(KEPT_FOR_MS.playerDeck)} days after you last play`);
    expect(policy).toContain('/horde game forget');
  }
  expect(JSON.parse(readFileSync('package.json', 'utf8')).files).toContain('PRIVACY.md');
});

test('help gives the host’s contact and links to their copy', async () => {
  const { host } = settings({ HOST_CONTACT: 'Room *12*', PRIVACY_URL: 'https://example.org/privacy_(horde)' });
  const { ann } = await openBot({ games: { host } });
  expect(await privately(ann.type('help'))).toContain('(https://example.org/privacy_%28horde%29)');
  expect(await privately(ann.type('help', { topic: 'privacy' }))).toContain('Its host: Room \\*12\\*');
});

test.each([{ PRIVACY_URL: 'privacy.md' }, { HOST_CONTACT: 'x'.repeat(201) }])('a bad setting is named', (bad) => {
  expect(() => settings(bad)).toThrow(Object.keys(bad)[0]);
});
