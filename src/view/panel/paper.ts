import type { Ability, AbilityOf, Replacement } from '../../model/ability.js';
import { onlySelf, type Group, type Side } from '../../model/selector.js';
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

/** Whether the players should know of it before they spend a card on drawing, on life or on a turn. */
export function wastesCards(ability: Replacement): ability is Replacement & { readonly side: Side } {
  return ability.would === 'gain-life' ? (ability.times ?? 1) <= 0 : ['draw', 'extra-turn'].includes(ability.would);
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
      // A clone copies one of the Horde's own.
      if (ability.would === 'copy') return false;
      if ('group' in ability && ability.group) return reaches(ability.group);
      if (ability.would === 'poison') return ability.anyCounter === true && ability.side !== 'you';
      if (wastesCards(ability)) return ability.side !== 'you';
      // The bot keeps the life totals, so only damage that names no victim may fall on a card of theirs.
      return ability.would === 'damage' && !ability.side;
    default:
      return false;
  }
}

/** The ability, narrowed to one side where it holds for both. */
export function shareOf(ability: Ability, side: 'you' | 'opponents'): Ability {
  if (!('group' in ability) || ability.group?.side !== 'all') return ability;
  if (
    ability.kind === 'restriction' &&
    ['target-toll', 'no-target', 'unpreventable', 'withering'].includes(ability.rule)
  )
    return ability;
  return { ...ability, group: { ...ability.group, side } };
}
