import type { Ability, AbilityOf, Happening } from '../../model/ability.js';
import type { Effect } from '../../model/effect.js';
import { label, RING_BEARER, SKULKING } from '../../model/keyword.js';
import type { Group } from '../../model/selector.js';
import type { Game } from '../game.js';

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

export const RING_LEVELS = GIFTS.length + 1;

/** The Ring's emblem, as a boost that its bearer gives itself. */
export function ringAbility(game: Game): AbilityOf<'continuous'> {
  const grant = [label(RING_BEARER), label(SKULKING)];
  return { kind: 'continuous', group: ITSELF, grant, abilities: GIFTS.slice(0, (game.state.counters.ring ?? 1) - 1) };
}
