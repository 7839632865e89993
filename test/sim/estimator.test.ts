import { expect, it, onTestFinished } from 'vitest';
import { openHorde, type HordeOptions } from '../../commands/index.js';
import { readLine } from '../../src/cli/line.js';
import { Refusal } from '../../src/model/refusal.js';
import { classic } from '../../src/rulesets/classic.js';
import { createEstimator } from '../../src/sim/estimator.js';
import { IN_MEMORY } from '../../src/store/index.js';
import { refusal, textOf } from '../support/channel.js';
import { cardNamed } from '../support/scenario.js';

const PATIENT = { games: 5, budget: 50_000, timeLimit: 50_000 };
const request = (count = 60) => ({
  rules: classic.sheet,
  players: 3,
  deck: { name: 'mine', entries: [{ card: cardNamed('Filler'), count }] },
});

async function show(line: string, options: Partial<HordeOptions>) {
  const horde = openHorde({ databasePath: IN_MEMORY, ...options });
  onTestFinished(() => horde.close());
  const caller = { channel: 'c', guild: 'g', user: { id: 'a', name: 'Ann' }, manageMessages: false, interaction: '1' };
  const reply = horde.run(caller, readLine(line));
  return reply.kind === 'slow' ? reply.finish() : reply;
}

it('plays a deck once, and refuses more than its queue holds', async () => {
  const estimator = createEstimator({ ...PATIENT, queue: 1 });
  const first = estimator(request());
  await expect(estimator(request(61))).rejects.toThrow('in a moment');
  expect(await first).toMatchObject({ games: 5, won: 5 });
  expect(await estimator(request())).toBe(await first);
});

it('plays again when the last estimate was cut short', async () => {
  const estimator = createEstimator({ ...PATIENT, budget: 0 });
  const first = await estimator(request());
  expect(first.games).toBe(1);
  expect(await estimator(request())).not.toBe(first);
});

it('ends a thread at the time limit, and frees its place', async () => {
  const estimator = createEstimator({ timeLimit: 1, queue: 1 });
  await expect(estimator(request())).rejects.toThrow('too long');
  await expect(estimator(request(61))).rejects.toThrow('too long');
});

it("deck show adds the estimate and the chart to a table's own deck", async () => {
  const deck = { name: 'mine', entries: [{ card: cardNamed('Walking Corpse'), count: 100 }] };
  const text = textOf(await show('deck show mine players:2', { deck, estimator: createEstimator(PATIENT) }));
  expect(text).toMatch(/2 scripted players won \d+% of 5 games of classic/);
  expect(text).toContain('not people');
  expect(text).toContain('turn 1: 2');
});

it('deck show lists the cards when there is no estimate to be had', async () => {
  const text = textOf(await show('deck show zombies', { estimator: () => Promise.reject(new Refusal('Busy.')) }));
  expect(text).toContain('Grave Titan');
  expect(text).toContain('Busy.');
});

it('deck show refuses a table that the rules cannot seat', async () => {
  expect(refusal(await show('deck show undead players:1', { estimator: createEstimator() }))).toContain('2 to 8');
});
