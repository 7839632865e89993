import { addToCounter, counterValue, type Counter } from '../../engine/for-parts.js';
import { definePart, whole } from '../loading/define-part.js';

const LIFE: Counter = { key: 'life', label: 'Horde life', least: 0 };

/** A life total in front of the library. It starts at 0. */
export const lifeShield = definePart({
  id: 'life-shield',
  params: {},
  needs: 'milling',
  part: () => ({
    settable: { 'horde-life': LIFE },
    replace(game, change) {
      if (change.kind !== 'life' || change.who !== 'horde') return change;
      const absorbed = Math.max(change.change, -counterValue(game, LIFE));
      if (absorbed !== 0) addToCounter(game, LIFE, absorbed);
      return absorbed === change.change ? undefined : { ...change, change: change.change - absorbed };
    },
    forbids(_, report) {
      const sets = report.type === 'life' && report.who === 'horde' && report.op === '=';
      return sets ? 'To set that total, use /horde fix do:set card:horde-life.' : undefined;
    },
    panel: (game) => ({ counters: [{ key: 'life', label: LIFE.label, value: counterValue(game, LIFE) }] }),
  }),
});

export const startingShield = definePart({
  id: 'starting-shield',
  params: { life: whole(0) },
  requires: [lifeShield.id],
  part: ({ life }) => ({
    settings: { 'horde-life': life },
    says: { settings: { 'horde-life': (value) => `it starts at ${value} life` } },
    start(game) {
      game.state.counters[LIFE.key] = game.setting('horde-life');
    },
  }),
});

/** Damage to the players adds to the shield. */
export const shieldFromDamage = definePart({
  id: 'shield-from-damage',
  params: {},
  requires: [lifeShield.id],
  part: () => ({
    on(game, event) {
      if ((event.type === 'life' || event.type === 'poison') && event.damage)
        addToCounter(game, LIFE, Math.abs(event.change), 'damage to you');
    },
  }),
});
