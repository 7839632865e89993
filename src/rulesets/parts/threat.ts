import { activations } from '../../engine/activation.js';
import { addToCounter, counterValue, setCounter, type Counter } from '../../engine/counters.js';
import type { Game } from '../../engine/game.js';
import type { Part } from '../../engine/rules.js';
import type { AbilityOf } from '../../model/ability.js';
import { manaValue } from '../../model/mana.js';
import type { MoveOf } from '../../model/move.js';
import { Refusal } from '../../model/refusal.js';

export const THREAT: Counter = { key: 'threat', label: 'Threat', least: 1 };

function level(game: Game): number {
  return counterValue(game, THREAT);
}

/** Threat is compared, never spent. */
function timesActivated(game: Game, { mana, costs }: AbilityOf<'activated'>): number {
  const cost = manaValue(mana);
  if (cost > level(game)) return 0;
  return cost === 0 || costs.some(({ pay }) => pay === 'tap') ? 1 : Math.floor(level(game) / cost);
}

function report(game: Game, { value = '', count = 1 }: MoveOf<'action'>): void {
  const change = value.trim().toLowerCase().replace('−', '-');
  const [, op, digits] = /^([+=-])\s*(\d{1,9})$/.exec(change) ?? [];
  if (change === 'big')
    addToCounter(game, THREAT, count, `${count === 1 ? 'a creature' : `${count} creatures`} of power 3 or more`);
  else if (change === 'discard')
    addToCounter(game, THREAT, -game.setting('discard-threat') * count, `${count} discarded`);
  else if (op === '=') setCounter(game, THREAT, Number(digits));
  else if (op) addToCounter(game, THREAT, Number(`${op}${digits ?? ''}`) * count);
  else throw new Refusal(`"${value}" is no change of Threat. Use big, discard, +2, -1 or =5.`);
}

/** The Threat Level stands in for mana, and rises with each source of damage and each spell that cannot be cast. */
export function threatLevel(): Part {
  return {
    settings: { 'first-threat': 1, 'discard-threat': 2, 'miss-threat': 2 },
    settable: { threat: THREAT },
    activates: true,
    countsSources: true,
    countsMisses: true,
    slots: {
      mana: {
        makes: () => true,
        x: level,
        pays: (game, amount) => level(game) >= amount,
        kicks: (game, mana) => level(game) >= manaValue(mana),
        affords: (game, tax) => Math.floor(level(game) / tax),
        why: (game, amount) =>
          `Threat ${level(game)}${amount === undefined ? '' : ` ${level(game) >= amount ? '≥' : '<'} ${amount}`}`,
      },
    },
    start(game) {
      game.state.counters[THREAT.key] = Math.max(THREAT.least, game.setting('first-threat'));
    },
    on(game, event) {
      if (event.type === 'horde-damaged')
        addToCounter(game, THREAT, event.sources, `${event.sources} source${event.sources === 1 ? '' : 's'} of damage`);
      if (event.type === 'unusable')
        addToCounter(game, THREAT, game.setting('miss-threat'), `${game.def(event.def).name} could not be cast`);
    },
    step(game, step) {
      if (step === 'main-end')
        game.schedule(activations(game, 'battlefield', (ability) => timesActivated(game, ability)));
    },
    actions: { threat: report },
    suggest: (_, action) => (action === 'threat' ? ['big', 'discard', '+1', '+2', '-1', '=1'] : []),
    panel: (game) => ({
      counters: [{ key: 'threat', label: THREAT.label, value: level(game) }],
      actions: [
        { label: '+1 Big creature', command: 'threat', options: { change: 'big' } },
        { label: `Discard −${game.setting('discard-threat')}`, command: 'threat', options: { change: 'discard' } },
      ],
    }),
  };
}
