import type { Ability, AbilityOf, Happening } from '../model/ability.js';
import type { Effect } from '../model/effect.js';
import type { Group } from '../model/selector.js';
import type { Permanent } from '../model/state.js';
import type { Game } from './game.js';

const ITSELF: Group = { side: 'you', filter: { is: 'self' } };

function when(on: Happening, ...effects: Effect[]): Ability {
  return { kind: 'triggered', trigger: { on, group: ITSELF }, effects };
}

/** What the bearer gains at the second, third and fourth temptation. */
const GIFTS: readonly Ability[] = [
  when('attacks', { do: 'draw', who: 'you', amount: 1 }, { do: 'discard', who: 'you', amount: 1 }),
  when('blocked', { do: 'tell', text: 'Sacrifice each creature that blocked the Ring-bearer, at end of combat.' }),
  when('hits', { do: 'lose-life', who: 'each-opponent', amount: 3 }),
];

/** The Ring's emblem, as a boost that its bearer gives itself. */
export function ringAnthems(game: Game): [Permanent, AbilityOf<'anthem'>][] {
  const level = game.state.counters.ring ?? 0;
  const bearer = level > 0 ? game.state.zones.battlefield.find((card) => card.bearer) : undefined;
  if (!bearer) return [];
  const grant = ['Ring-bearer', "can't be blocked by greater power"];
  return [[bearer, { kind: 'anthem', group: ITSELF, grant, abilities: GIFTS.slice(0, level - 1) }]];
}
