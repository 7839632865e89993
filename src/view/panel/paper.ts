import type { Ability, AbilityOf } from '../../model/ability.js';
import { onlySelf, type Group } from '../../model/selector.js';
import { isHost } from '../words/groups.js';

function reaches(group: Group): boolean {
  return group.side !== 'you' && !onlySelf(group.filter) && !isHost(group);
}

function restricts(restriction: AbilityOf<'restriction'>): boolean {
  switch (restriction.rule) {
    case 'unpreventable':
    case 'withering':
    case 'target-toll':
    case 'untargetable':
      return true;
    case 'attack-limit':
    case 'open-hands':
      return restriction.side !== 'you';
    case 'cannot-lose':
    case 'extra-wave':
      return false;
    case 'no-triggers':
    case 'more-triggers':
      return !restriction.watchers || reaches(restriction.watchers);
    default:
      return reaches(restriction.group);
  }
}

/** Whether this static ability of the Horde's is one that the players must obey with their own cards. */
export function bindsPaper(ability: Ability): boolean {
  switch (ability.kind) {
    case 'continuous':
      return reaches(ability.group);
    case 'tax':
      return ability.group.side !== 'you';
    case 'restriction':
      return restricts(ability);
    case 'replacement':
      // The bot keeps the life totals, so only damage that names no victim may fall on a card of theirs.
      if ('group' in ability && ability.group) return reaches(ability.group);
      return ability.would === 'draw' ? ability.side !== 'you' : ability.would === 'damage' && !ability.side;
    default:
      return false;
  }
}

/** The ability, narrowed to one side where it holds for both. */
export function shareOf(ability: Ability, side: 'you' | 'opponents'): Ability {
  if (!('group' in ability) || ability.group?.side !== 'all') return ability;
  if (ability.kind === 'restriction' && ['target-toll', 'unpreventable', 'withering'].includes(ability.rule))
    return ability;
  return { ...ability, group: { ...ability.group, side } };
}
