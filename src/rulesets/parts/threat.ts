import {
  activations,
  addToCounter,
  counterValue,
  setCounter,
  type Counter,
  type Game,
} from '../../engine/for-parts.js';
import type { AbilityOf } from '../../model/ability.js';
import { manaValue } from '../../model/mana.js';
import type { MoveOf } from '../../model/move.js';
import { Refusal } from '../../model/refusal.js';
import { definePart, whole } from '../loading/define-part.js';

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

function report(game: Game, { verb, change, count = 1 }: MoveOf<'action'>): void {
  if (verb === 'big')
    addToCounter(game, THREAT, count, `${count === 1 ? 'a creature' : `${count} creatures`} of power 3 or more`);
  else if (verb === 'discard')
    addToCounter(game, THREAT, -game.setting('discard-threat') * count, `${count} discarded`);
  else if (verb !== 'change' || !change)
    throw new Refusal(`"${verb}" is no change of Threat. Use big, discard, +2, -1 or =5.`);
  else if (change.op === '=') setCounter(game, THREAT, change.amount);
  else addToCounter(game, THREAT, (change.op === '+' ? change.amount : -change.amount) * count);
}

/** The Threat Level stands in for mana, and rises with each source of damage and each spell that cannot be cast. */
export const threatLevel = definePart({
  id: 'threat-level',
  params: { first: whole(1).default(1), discard: whole(0).default(2), miss: whole(0).default(2) },
  part: ({ first, discard, miss }) => ({
    settings: { 'first-threat': first, 'discard-threat': discard, 'miss-threat': miss },
    says: {
      settings: {
        'first-threat': (value) => `Threat starts at ${value}`,
        'discard-threat': (value) => `a discard removes ${value} Threat`,
        'miss-threat': (value) => `a card that it cannot cast adds ${value} Threat`,
      },
    },
    settable: { threat: THREAT },
    needs: ['sources', 'misses', 'arrivals'],
    slots: {
      mana: {
        makes: () => true,
        x: level,
        paysX: true,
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
      if (event.type === 'arrived' && event.power >= 3)
        addToCounter(game, THREAT, event.count, `${game.def(event.def).name}, of power 3 or more`);
      if (event.type === 'unusable')
        addToCounter(game, THREAT, game.setting('miss-threat'), `${game.def(event.def).name} could not be cast`);
    },
    actions: { threat: { run: report, suggest: () => ['big', 'discard', '+1', '+2', '-1', '=1'] } },
    panel: (game) => ({
      counters: [{ key: 'threat', label: THREAT.label, value: level(game) }],
      actions: [
        { label: '+1 Big creature', command: 'threat', options: { change: 'big' } },
        { label: `Discard −${game.setting('discard-threat')}`, command: 'threat', options: { change: 'discard' } },
      ],
    }),
  }),
});

/** When casting ends, each ability on the battlefield is used as often as the Threat Level covers its cost. */
export const activatesByThreat = definePart({
  id: 'activates-by-threat',
  params: {},
  requires: [threatLevel.id],
  part: () => ({
    slots: { activation: { uses: 'always' } },
    step(game, step) {
      if (step === 'main-end')
        game.schedule(activations(game, 'battlefield', (ability) => timesActivated(game, ability)));
    },
  }),
});
