import { expect, test, vi } from 'vitest';
import type { Estimate, EstimateRequest } from '../../src/model/estimate.js';
import type { Ladder } from '../../src/model/ladder.js';
import { Refusal } from '../../src/model/refusal.js';
import { createEstimator, createLadderFinder } from '../../src/sim/estimator.js';
import { numberIn, openBot, privately, textOf, type Player } from '../support/bot.js';
import { cardNamed } from '../support/scenario.js';

const deck = { name: 'corpses', entries: [{ card: cardNamed('Walking Corpse'), count: 100 }] };
const PATIENCE = { timeout: 50_000 };

/** Work that ends when the test says so. */
function held<Asked, Result>() {
  const asked: { request: Asked; give: (result: Result) => void; fail: (error: Error) => void }[] = [];
  const run = (request: Asked) => new Promise<Result>((give, fail) => asked.push({ request, give, fail }));
  return { asked, run };
}

const estimate = (winRate: number) => ({ games: 400, winRate }) as Estimate;

async function win(player: Player) {
  await player.run('damage', { amount: '2000' });
  // Its boss and its last stand come in its next turn.
  await player.run('game skip-setup');
  await player.run('wipe', { how: 'exile' });
  expect(textOf(player.panel)).toMatch(/You win/i);
}

test('the start message says what a rung changed, and the totals agree with it', async () => {
  const { ann } = await openBot();
  const panel = await ann.run('start', { players: 1, difficulty: '1' });
  expect(textOf(panel)).toContain(`Rung 1: life ${numberIn(panel, 'Life')} \\(not 20\\)`.replaceAll('\\', ''));
  expect(textOf(panel)).not.toContain('not been measured');
});

test.each(['0', '11', '-1', '5.5', '100'])(
  'difficulty:%s is refused, and not taken for a rung near it',
  async (typed) => {
    const { ann } = await openBot();
    expect(await privately(ann.type('start', { players: 2, difficulty: typed }))).toContain('1 to 10');
  },
);

test.each(['7', 'Rung 7', '07', '7/10', '7: Scripted players win about 25%'])('%s is rung 7', async (difficulty) => {
  const { ann } = await openBot();
  expect(textOf(await ann.run('start', { players: 2, difficulty }))).toContain('on rung 7');
});

test("a lobby shows a built-in deck's odds at once, for those who sit in it, and offers the even rung", async () => {
  const { ann, bob } = await openBot();
  expect(textOf(await ann.run('start'))).toMatch(/A lone scripted player wins .* of such games\. Rung 5/);
  expect(textOf(await bob.tap('Join'))).toContain('2 scripted players win');
  expect(textOf(await bob.pick(/^An even match/))).toMatch(/rung 5: .*\n.*2 scripted players win about (45|50|55)%/);
  expect(textOf(await ann.tap(/^Begin/))).toContain('Rung 5:');
});

test('an estimate is added to the lobby when it comes, and never holds up an answer', async () => {
  const { asked, run } = held<EstimateRequest, Estimate>();
  const { ann } = await openBot({ games: { estimator: run } });
  expect(textOf(await ann.run('start', { difficulty: 'hard', life: 33 }))).toContain('Working them out');
  await vi.waitUntil(() => asked[0], PATIENCE);
  expect(asked[0]!.request).toMatchObject({ players: 1, difficulty: 'hard', life: 33 });
  asked[0]!.give(estimate(0.31));
  await vi.waitUntil(() => textOf(ann.panel).includes('wins about 30%'), PATIENCE);
  expect(ann.panel.selects).toHaveLength(4);
});

test('an estimate for choices that have since changed is not shown, and one that fails stops being promised', async () => {
  const { asked, run } = held<EstimateRequest, Estimate>();
  const { ann, bob } = await openBot({ games: { estimator: run } });
  await ann.run('start', { life: 34 });
  await bob.tap('Join');
  await vi.waitUntil(() => asked[1], PATIENCE);
  asked[0]!.give(estimate(0.1));
  asked[1]!.fail(new Refusal('Busy.'));
  await vi.waitUntil(() => !textOf(ann.panel).includes('Working them out'), PATIENCE);
  expect(textOf(ann.panel)).toContain('Ann, Bob');
  expect(textOf(ann.panel)).not.toContain('about 10%');
});

test('an imported deck borrows its rungs and says so, until its own are found, which outlive a restart', async () => {
  const { asked, run } = held<unknown, Ladder>();
  const { ann, restart } = await openBot({ games: { deck, ladderFinder: run } });
  const borrowed = await ann.run('start', { players: 2, difficulty: '5', seed: 4 });
  expect(textOf(borrowed)).toContain("has the rungs of the rule set's own deck, zombies");
  const life = numberIn(borrowed, 'Life');
  await vi.waitUntil(() => asked[0], PATIENCE);
  asked[0]!.give({
    notches: [60, 61, 62, 63, 64, 65, 66, 67, 68, 69],
    bossFrom: 3,
    wins: Array(10).fill(0.5),
    normal: 1,
  });
  await ann.run('game end');
  await restart();

  // The same seed is the same game, though the deck now has rungs of its own.
  expect(numberIn(await ann.run('game rematch', { seed: 'same' }), 'Life')).toBe(life);
  await ann.run('game end');
  const own = await ann.run('game rematch');
  expect(textOf(own)).not.toContain('not been measured');
  expect(numberIn(own, 'Life')).toBeLessThan(life);
  expect(asked).toHaveLength(1);
});

test("real threads give a lobby its odds, and then the deck's own rungs", async () => {
  const limits = { games: 40, budget: 40_000, timeLimit: 50_000 };
  const games = { deck, estimator: createEstimator(limits), ladderFinder: createLadderFinder(limits) };
  const { ann } = await openBot({ games });
  expect(textOf(await ann.run('start', { difficulty: '5' }))).toContain('not measured yet');
  await vi.waitUntil(() => !textOf(ann.panel).includes('not measured yet'), PATIENCE);
  expect(textOf(ann.panel)).toContain('A lone scripted player wins');
});

test('a win offers the next rung, the stats show the highest beaten, and the next lobby starts there', async () => {
  const { ann } = await openBot({ games: { deck } });
  await ann.run('start', { players: 1, difficulty: '3' });
  await win(ann);
  expect(textOf(await ann.tap(/rung 4/i))).toContain('on rung 4');
  await ann.run('life', { change: '-9999' });
  expect(ann.panel.buttons.map(({ label }) => label).join()).toMatch(/rung 3/i);
  expect(await privately(ann.type('game stats'))).toContain('highest rung beaten is **3**');

  expect(textOf(await ann.run('start'))).toContain('**Difficulty** rung 3');
  expect(textOf(await ann.pick(/^goblins/))).not.toContain('**Difficulty**');
  await ann.pick(/^hard/);
  expect(textOf(await ann.pick(/^corpses/))).toContain('**Difficulty** hard');
  // With no lobby to show it in, a start that names no difficulty is the rules as written.
  expect(numberIn(await ann.run('start', { players: 2 }), 'Life')).toBe(40);
});
