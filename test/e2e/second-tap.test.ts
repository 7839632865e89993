import { describe, expect, test } from 'vitest';
import type { Message, OptionValues } from '../../src/practice/discord/index.js';
import { numberIn, openBot, privately, textOf, type Player } from '../support/bot.js';

const GUARD_MS = 700;

interface Situation {
  readonly button: RegExp;
  readonly start?: OptionValues;
  readonly reach?: (ann: Player, bob: Player) => Promise<unknown>;
}

const casting =
  (...cards: string[]) =>
  (ann: Player) =>
    ann.stack(...cards).then(() => ann.run('next'));
const attacked = casting('Zombie', 'Walking Corpse');

const SITUATIONS: Record<string, Situation> = {
  Begin: { button: /^Begin/, start: { players: undefined }, reach: (_, bob) => bob.tap('Join') },
  'End turn': { button: /^End turn/, reach: (ann) => ann.stack('Plague Wind') },
  'End turn, in setup': { button: /^End turn/, start: { setup_turns: 3 } },
  'Skip setup': { button: /^Skip setup/, start: { setup_turns: 3 } },
  Resolve: { button: /^Resolve/, reach: casting('Plague Wind') },
  Continue: { button: /^Continue/, reach: (ann) => ann.run('game hold').then(() => ann.run('next')) },
  'an answer': { button: /^2$/, reach: (ann) => casting('Syphon Flesh')(ann).then(() => ann.run('next')) },
  Counter: { button: /^Counter/, reach: casting('Plague Wind') },
  Take: { button: /^Take/, reach: attacked },
  'a lethal Take': { button: /^Take/, start: { life: 3 }, reach: attacked },
  'End turn, into a hopeless attack': {
    button: /^End turn/,
    start: { life: 1 },
    reach: (ann) => ann.stack('Zombie', 'Walking Corpse'),
  },
  Concede: { button: /^Concede/, start: { life: 1 }, reach: attacked },
  'Take, with a dead seat in ffa': {
    button: /^Take/,
    start: { rules: 'ffa', players: 3, setup_turns: 0 },
    async reach(ann) {
      await ann.run('life', { change: '=0', player: '2' });
      await ann.add('Rat 1/1 haste');
      await casting('Bad Moon', 'Bad Moon')(ann);
    },
  },
  Undo: { button: /^Undo/, reach: (ann) => attacked(ann).then(() => ann.run('take')) },
  Rematch: { button: /new seed/, reach: (ann) => ann.run('game end') },
};

/** A second tap lands at the foot of the newest panel. Details and the forms change nothing. */
function underTheFinger({ components }: Message) {
  const below = components.slice(components.findIndex((row) => row.components[0]?.type === 3) + 1);
  return below.flatMap((row) =>
    row.components.flatMap((one) => ('label' in one && !/Details|…/.test(one.label!) ? [one.custom_id!] : [])),
  );
}

describe.each(Object.entries(SITUATIONS))('a second tap after %s', (_, { button, start, reach }) => {
  test('does nothing at 60, 200 or 400 ms, from either player, on the old panel or the new', async () => {
    const { ann, bob, clock, discord } = await openBot({ games: { pressGuardMs: GUARD_MS } });
    await ann.run('start', { players: 2, setup_turns: 1, seed: 1, ...start });
    await reach?.(ann, bob);
    clock.advance(GUARD_MS);
    const old = ann.panel;
    const next = await ann.tap(button);
    expect(underTheFinger(next)).not.toEqual([]);
    for (const wait of [60, 140, 200]) {
      clock.advance(wait);
      for (const player of [ann, bob]) {
        await privately(player.press(button, old));
        for (const id of underTheFinger(next)) expect(await privately(player.press(id, next))).toContain('only just');
      }
    }
    await discord.settled();
    expect(textOf(ann.panel)).toBe(textOf(next));
    // Undo is stale after any later step, so its working shows that none was made.
    clock.advance(GUARD_MS - 400);
    expect(JSON.stringify(await ann.press('Undo', next))).toMatch(/Undid|nothing to undo/);
  });
});

test('adding presses all count at once, and do not hold up Take', async () => {
  const { ann, bob, clock } = await openBot({ games: { pressGuardMs: GUARD_MS } });
  await ann.run('start', { players: 2, setup_turns: 1, seed: 1 });
  await Promise.all([ann.tap('Ping 1'), bob.tap('Ping 1')]);
  await casting('Zombie', 'Zombie', 'Zombie', 'Walking Corpse')(ann);
  await Promise.all([ann.tap('Block A'), bob.tap('Block A')]);
  clock.advance(GUARD_MS);
  await ann.tap('Kill A');
  const panel = await bob.tap('Take 2 ▶');
  expect([numberIn(panel, 'Life'), numberIn(panel, 'Graveyard')]).toEqual([38, 3]);
});

test('a guard of 0 is off, and a typed command is never guarded', async () => {
  for (const [pressGuardMs, second] of [
    [0, (ann: Player) => ann.tap(/^End turn/)],
    [GUARD_MS, (ann: Player) => ann.run('next')],
  ] as const) {
    const { ann } = await openBot({ games: { pressGuardMs } });
    await ann.run('start', { players: 1 });
    expect(textOf(await second(ann))).toContain('Your turn 2');
  }
});
