import { expect, test } from 'vitest';
import { addToCounter, counterValue } from '../../src/engine/for-parts.js';
import { definePart, whole } from '../../src/rulesets/loading/define-part.js';
import { resolveRuleSet } from '../../src/rulesets/loading/resolve.js';
import { neverActivates } from '../../src/rulesets/parts/abilities.js';
import { blocks } from '../../src/rulesets/parts/attacks.js';
import { randomChoices } from '../../src/rulesets/parts/choices.js';
import { drains, sharedLife } from '../../src/rulesets/parts/life.js';
import { manaForTaxesOnly } from '../../src/rulesets/parts/mana.js';
import { PARTS } from '../../src/rulesets/parts/registry.js';
import { alternatingTurns } from '../../src/rulesets/parts/schedule.js';
import { spillByLoyalty } from '../../src/rulesets/parts/walkers.js';
import { revealUntilNontoken } from '../../src/rulesets/parts/waves.js';
import { freshGame } from '../support/scenario.js';

const GATE = { key: 'gate', label: 'Gate', least: 0 };

/** Damage batters a gate instead of milling. Each death mends it, the dead are exiled, and players may ram it. */
const gate = definePart({
  id: 'gate',
  params: { strength: whole(1) },
  keeps: [GATE.key],
  part: ({ strength }) => ({
    settings: { gate: strength },
    slots: {
      damage: {
        infect: true,
        total: (game) => counterValue(game, GATE),
        lose: (game, amount) => addToCounter(game, GATE, -amount),
      },
      ending: { decked: 'loses', won: (game) => (counterValue(game, GATE) === 0 ? 'The gate is down.' : undefined) },
    },
    start: (game) => addToCounter(game, GATE, game.setting('gate')),
    redirect(_, move) {
      if (move.from === 'battlefield' && move.to === 'graveyard') move.to = 'exile';
    },
    moved(game, { from }) {
      if (from === 'battlefield') game.trigger('mend');
    },
    tasks: { mend: (game) => addToCounter(game, GATE, 1) },
    actions: { ram: { run: (game) => addToCounter(game, GATE, -3) } },
    panel: (game) => ({ counters: [{ ...GATE, value: counterValue(game, GATE) }] }),
  }),
});
const ruleSet = (sheet: unknown) => resolveRuleSet(sheet, { parts: [...PARTS, gate], bases: [] });

const parts = [
  sharedLife({ life: 6 }),
  alternatingTurns({ setupTurns: 1 }),
  revealUntilNontoken(),
  manaForTaxesOnly(),
  randomChoices(),
  spillByLoyalty(),
  blocks({ how: 'never' }),
  neverActivates(),
  drains({ hit: 'each' }),
];
const about = {
  id: 'siege',
  name: 'Siege',
  summary: 'Break the gate.',
  deck: 'zombies',
  players: { min: 1, max: 2 },
  house: [],
};
const siege = ruleSet({ ...about, parts: [...parts, gate({ strength: 10 })] });
const deck = ['2 Zombie', '9 Walking Corpse'];

test('a rule set that the product has never heard of can be won', () => {
  const game = freshGame(siege, { deck }).damage(4);
  expect([game.counters.gate, game.library.length]).toEqual([6, 11]);
  game.next().next().block('Zombie', { killed: 2 }).take();
  expect([game.counters.gate, game.exile, game.life]).toEqual([8, ['Zombie', 'Zombie'], 4]);
  expect(game.do({ type: 'action', action: 'ram', verb: 'ram' }).damage(5).state.result).toEqual({
    outcome: 'won',
    reason: 'The gate is down.',
  });
});

test('and lost', () => {
  expect(freshGame(siege, { deck }).next().next().take().result).toBe('lost');
});

test('an empty or doubled slot fails at load', () => {
  expect(() => ruleSet({ ...about, parts })).toThrow('no part for its "damage" slot');
  expect(() => ruleSet({ ...about, parts: [...parts, gate({ strength: 10 }), sharedLife({ life: 9 })] })).toThrow(
    '2 parts for its "life" slot',
  );
});
