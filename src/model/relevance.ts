import type { Ability } from './ability.js';
import type { CardDef } from './card.js';
import { FACTS, type Effect } from './effect.js';
import { sidesOf } from './harm.js';
import { onlySelf } from './selector.js';
import { allEffects } from './walk.js';

/* What a card can do to the Horde or to a total when a player controls it. The rest of it is theirs. */

/** `itMayBeTheirs` is whether what set the ability off can be one of the Horde's cards. */
function touches(effect: Effect, itMayBeTheirs: boolean): boolean {
  const { on } = FACTS[effect.do];
  if ('what' in effect)
    return 'group' in effect.what ? sidesOf(effect).theirs : effect.what.pick === 'it' && itMayBeTheirs;
  if (effect.do === 'create') return (effect.under ?? 'you') !== 'you';
  if (effect.do === 'assist') return !effect.own;
  if (effect.do === 'emblem') return mattersAsYours(effect.card);
  if (effect.do === 'counter') return itMayBeTheirs;
  if (on === 'cards') return 'who' in effect && effect.who !== 'you';
  return on === 'total' || on === 'opponents';
}

export function reachesHorde(effects: readonly Effect[], itMayBeTheirs = false): boolean {
  return allEffects(effects).some((effect) => touches(effect, itMayBeTheirs));
}

export function abilityMatters(ability: Ability): boolean {
  switch (ability.kind) {
    case 'spell':
    case 'chapter':
      return reachesHorde(ability.effects);
    case 'triggered':
      return reachesHorde(
        ability.effects,
        'group' in ability.trigger && ability.trigger.group.side !== 'you' && !onlySelf(ability.trigger.group.filter),
      );
    case 'activated':
      return reachesHorde(ability.effects) || ability.costs.some(({ pay }) => pay === 'life');
    case 'additional-cost':
      return ability.costs.some(({ pay }) => pay === 'life');
    case 'continuous':
    case 'tax':
      return ability.group.side !== 'you' && !onlySelf(ability.group.filter);
    case 'replacement':
      return (
        !('group' in ability && ability.group) || (ability.group.side !== 'you' && !onlySelf(ability.group.filter))
      );
    case 'restriction':
      return !('group' in ability) || (ability.group.side !== 'you' && !onlySelf(ability.group.filter));
    case 'unread':
      return !ability.own;
    case 'size':
    case 'enchant':
    case 'kicker':
    case 'alternative':
    case 'graveyard-cast':
    case 'inert':
    case 'reminder':
      return false;
  }
}

export function mattersAsYours({ abilities }: Pick<CardDef, 'abilities'>): boolean {
  return abilities.some(abilityMatters);
}

function isOnArrival(ability: Ability): boolean {
  if (ability.kind !== 'triggered') return ability.kind === 'additional-cost';
  const { trigger } = ability;
  return (trigger.on === 'enters' || trigger.on === 'cast') && onlySelf(trigger.group.filter);
}

/** Whether a permanent can go on mattering once it has entered. The Horde attacks any planeswalker. */
export function goesOnMattering({ abilities, types }: CardDef): boolean {
  return (
    types.includes('planeswalker') || abilities.some((ability) => abilityMatters(ability) && !isOnArrival(ability))
  );
}
