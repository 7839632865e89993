import { describe, expect, test } from 'vitest';
import { table } from './table.js';

const RELIC = 'Elixir of Immortality';

/** The players hold the Relic, and the Wilderness has two Bears out and six in its library. */
function holdingTheRelic() {
  const t = table({ start: 'rules:wilds', library: [[8, 'Grizzly Bears']] });
  t.play('damage 9 sources:1');
  t.settle();
  expect(t.panel).toContain('You hold the Relic');
  return t;
}

describe("the Relic is a target for the Horde's removal", () => {
  function askedForATarget() {
    const t = holdingTheRelic();
    t.play('fix do:add card:Naturalize value:top');
    t.hordeTurnToQuestion();
    expect(t.game.question?.choices).toEqual(expect.arrayContaining(['yes', 'no target']));
    return t;
  }

  test('so it is taken when the table has no other', () => {
    const t = askedForATarget();
    t.play('next no target');
    expect(t.game.result).toBe('lost');
  });

  test.each([
    ['yes', null],
    [RELIC, 'lost'],
  ])('so the table says whether it is that or another card: %s', (answer, result) => {
    const t = askedForATarget();
    expect(t.game.question?.text).toContain(`besides ${RELIC}`);
    t.play(`next ${answer}`);
    expect(t.game.result).toBe(result);
  });
});

describe('a wipe that clears the last creatures', () => {
  function wiping(what: string) {
    const t = holdingTheRelic();
    t.play('zone do:exile zone:library count:6', `wipe how:exile what:${what}`);
    return t;
  }

  test.each([
    ['no', 'won'],
    ['yes', 'lost'],
  ])('asks whether it hits the Relic, if it could: %s', (answer, result) => {
    const t = wiping('nonland');
    expect(t.game).toMatchObject({ result: null, question: { choices: ['no', 'yes'] } });
    t.play(`next ${answer}`);
    expect(t.game.result).toBe(result);
  });

  test('wins at once, if it could not', () => {
    expect(wiping('creatures').game.result).toBe('won');
  });
});
