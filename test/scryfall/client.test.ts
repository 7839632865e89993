import { describe, expect, onTestFinished, test } from 'vitest';
import { openScryfall } from '../../src/scryfall/index.js';
import { invented } from '../support/scryfall-catalogue.js';
import { sharedScryfall, startScryfall } from '../support/scryfall-server.js';
import { hasSharedData } from '../support/shared-data.js';

const ID = 'abcdef01-0000-4000-8000-000000000000';
const bears = Array.from({ length: 400 }, (_, n) => invented(`Bear ${n}`, { set: 'abc', collector_number: `${n}` }));
const split = invented('Hither // Yon', { id: ID, set: 'xyz', card_faces: [invented('Hither'), invented('Yon')] });

/** The client and the server share a clock that moves only when the client sleeps. */
async function connect(start = (now: () => number) => startScryfall({ cards: [...bears, split], now })) {
  let time = 0;
  const clock = { now: () => time, sleep: async (ms: number) => void (time += ms) };
  const server = await start(clock.now);
  onTestFinished(() => server.close());
  return {
    server,
    scryfall: openScryfall(server.url, clock),
    statuses: () => server.requests.map(({ status }) => status),
  };
}

test('each printing gets its own answer, whatever is missing or repeated', async () => {
  const { scryfall } = await connect();
  const found = await scryfall.collection([
    { set: 'ABC', number: '7' },
    { set: 'abc', number: '999' },
    { set: 'xyz', name: 'Hither // Yon' },
    { set: 'not a set', name: 'Bear 1' },
    { set: 'abc', name: 'bear 2' },
    { set: 'abc', number: '7' },
  ]);
  expect(found.map((card) => card?.name)).toEqual([
    'Bear 7',
    undefined,
    'Hither // Yon',
    undefined,
    'Bear 2',
    'Bear 7',
  ]);
});

test('a printing is found by its id, and a malformed id is only a miss', async () => {
  const { scryfall } = await connect();
  const found = await scryfall.collection([{ id: 'nonsense' }, { id: ID.toUpperCase() }]);
  expect(found.map((card) => card?.name)).toEqual([undefined, 'Hither // Yon']);
});

test('long lists from two callers at once stay within the size and rate limits', async () => {
  const { scryfall, statuses } = await connect();
  const printings = bears.map((_, n) => ({ set: 'abc', number: `${n}` }));
  const answers = await Promise.all([scryfall.collection(printings), scryfall.collection(printings.slice(0, 76))]);
  expect(answers.map((cards) => cards.filter((card, n) => card?.name === `Bear ${n}`).length)).toEqual([400, 76]);
  expect(statuses()).toEqual(new Array(8).fill(200));
});

test.each([7, undefined])('a 429 with Retry-After %s is waited out', async (retryAfter) => {
  const { scryfall, server, statuses } = await connect();
  server.faults.next.push({ status: 429, retryAfter });
  expect(await scryfall.bulkAddress()).toContain(server.url);
  expect(statuses()).toEqual([429, 200]);
});

test('a long lockout is refused at once, and nothing is sent during it', async () => {
  const { scryfall, server, statuses } = await connect();
  server.faults.next.push({ status: 429, retryAfter: 3600 });
  await expect(scryfall.bulkAddress()).rejects.toThrow(/slow down/);
  await expect(scryfall.collection([{ set: 'abc', number: '1' }])).rejects.toThrow(/slow down/);
  expect(statuses()).toEqual([429]);
});

test.each([
  [{ status: 500 }, /500 \(Something broke/],
  [{ status: 503, body: '<html>' }, /503 with something other than JSON/],
  [{ status: 200, body: '{"download_uri": "gone"}' }, /shape/],
])('the answer %j is a refusal, and the next request works', async (fault, message) => {
  const { scryfall, server } = await connect();
  server.faults.next.push(fault);
  await expect(scryfall.bulkAddress()).rejects.toMatchObject({
    name: 'Refusal',
    message: expect.stringMatching(message),
  });
  expect(await scryfall.bulkAddress()).toContain(server.url);
});

test('a server that is down is a refusal', async () => {
  const { scryfall, server } = await connect();
  await server.close();
  await expect(scryfall.bulkAddress()).rejects.toThrow(/Could not reach Scryfall/);
});

describe.skipIf(!hasSharedData)('real printings', () => {
  test('a token set tells tokens of one name apart', async () => {
    const { scryfall } = await connect(sharedScryfall);
    const found = await scryfall.collection([
      { set: 'TC14', number: '11' },
      { set: 'tbng', name: 'Zombie' },
    ]);
    expect(found.map((card) => card?.faces[0])).toMatchObject([
      { name: 'Zombie', colors: ['U'] },
      { typeLine: 'Token Enchantment Creature — Zombie' },
    ]);
  });
});
