import { addToCounter, counterValue, type Counter } from '../../engine/counters.js';
import type { HouseRule } from '../../engine/rule-set.js';
import type { Part } from '../../engine/rules.js';
import { graveyardCasting } from './casting.js';

const LIFE: Counter = { key: 'life', label: 'Horde life', least: 0 };

/** A life total in front of the library. */
const lifeShield: Part = {
  gainsLife: true,
  settable: { 'horde-life': LIFE },
  replace(game, change) {
    if (change.kind !== 'horde-life') return change;
    const absorbed = Math.max(change.change, -counterValue(game, LIFE));
    if (absorbed !== 0) addToCounter(game, LIFE, absorbed);
    return absorbed === change.change ? undefined : { ...change, change: change.change - absorbed };
  },
  forbids(_, report) {
    const sets = report.type === 'life' && report.who === 'horde' && report.op === '=';
    return sets ? 'To set that total, use /horde fix do:set card:horde-life.' : undefined;
  },
  panel: (game) => ({ counters: [{ key: 'life', label: LIFE.label, value: counterValue(game, LIFE) }] }),
};

export const hordeLife: HouseRule = {
  id: 'horde-life',
  summary: 'The Horde has 20 life to lose before it mills.',
  part: {
    ...lifeShield,
    settings: { 'horde-life': 20 },
    start(game) {
      game.state.counters[LIFE.key] = game.setting('horde-life');
    },
  },
};

export const hordeLifelink: HouseRule = {
  id: 'horde-lifelink',
  summary: 'Damage to you gains the Horde life, which it loses before it mills.',
  part: {
    ...lifeShield,
    on(game, event) {
      if ((event.type === 'life' || event.type === 'poison') && event.damage)
        addToCounter(game, LIFE, Math.abs(event.change), 'damage to you');
    },
  },
};

export const flashback: HouseRule = {
  id: 'flashback',
  summary: 'The Horde casts what it can from its graveyard after each wave.',
  part: graveyardCasting(),
};

export const tokensVanish: HouseRule = {
  id: 'tokens-vanish',
  summary: "The deck's tokens cease to exist when they die, are milled or are bounced.",
  part: {
    moved(game, { from, to }, card) {
      const gone =
        to === 'graveyard' || to === 'exile' || ((from === 'battlefield' || from === 'stolen') && to !== 'battlefield');
      if (!gone || !game.defOf(card).token) return;
      const zone = game.state.zones[to];
      const index = zone.lastIndexOf(card);
      if (index >= 0) zone.splice(index, 1);
      game.touch();
    },
  },
};

export const drainOnce: HouseRule = {
  id: 'drain-once',
  summary: '"Each opponent" hits your shared life once, not once a player.',
  part: { drainsOnce: true },
};

export const shieldedSetup: HouseRule = {
  id: 'shielded-setup',
  summary: 'The Horde cannot be damaged before its first turn.',
  part: {
    forbids({ state }, report) {
      const hurts =
        report.type === 'damage'
          ? report.target === undefined
          : report.type === 'life' && report.who === 'horde' && report.op !== '+';
      if (!hurts || state.turn.hordeTurns > 0) return undefined;
      return 'Under shielded-setup the Horde takes no damage before its first turn. End your turn with /horde next.';
    },
  },
};
