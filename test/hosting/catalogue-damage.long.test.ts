import { readFileSync, writeFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { cataloguePath, openCatalogue } from '../../src/scryfall/index.js';
import { privately } from '../support/bot.js';
import { host } from '../support/host.js';
import { catalogueOf, invented } from '../support/scryfall-catalogue.js';
import { startScryfall } from '../support/scryfall-server.js';

const CARDS = Array.from({ length: 300 }, (_, number) => invented(`Test Bear ${number}`));
const PATIENCE = { timeout: 60_000 };

const HARMS: Record<string, (whole: Buffer) => Buffer> = {
  'cut in half': (whole) => whole.subarray(0, whole.length / 2),
  'short of its last bytes': (whole) => whole.subarray(0, -100),
  emptied: () => Buffer.alloc(0),
  overwritten: (whole) => Buffer.alloc(whole.length, 'junk'),
  'overwritten in one page': (whole) => Buffer.from(whole).fill('junk', 10 * 4096, 11 * 4096),
};

test.each([
  ...Object.keys(HARMS).map((harm) => [harm, 'stopped']),
  ['cut in half', 'running'],
  ['overwritten', 'running'],
])('a catalogue %s while the bot is %s is logged once, and fetched again', async (harm, when) => {
  const { serve, databasePath, ann } = await host();
  const scryfall = await startScryfall({ cards: CARDS });
  onTestFinished(() => scryfall.close());
  await catalogueOf(CARDS, databasePath);
  const path = cataloguePath(databasePath);
  const damage = () => writeFileSync(path, HARMS[harm]!(readFileSync(path)));
  if (when === 'stopped') damage();
  const { child, serving } = serve({ SCRYFALL_API_URL: scryfall.url });
  let log = '';
  child.stderr.on('data', (data) => (log += data));
  await serving;
  if (when === 'running') damage();
  await ann.type('card', { name: 'Test Bear 7' });

  await expect.poll(() => log, PATIENCE).toMatch(/Fetching the card catalogue[^]*300 cards/);
  expect(log.match(/catalogue is damaged/g)).toHaveLength(1);
  expect(openCatalogue(path).cards()).toHaveLength(CARDS.length);
  expect(await privately(ann.type('card', { name: 'Test Bear 7' }))).toContain('Creature');
});
