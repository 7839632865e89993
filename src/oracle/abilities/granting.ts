import type { Ability } from '../../model/ability.js';
import { onlySelf } from '../../model/selector.js';

/** The engine looks for these among what a permanent has gained. It reads the other kinds only where they are printed. */
export function canBeGranted(ability: Ability): boolean {
  if (ability.kind === 'triggered')
    return !('group' in ability.trigger) || (ability.trigger.group.side === 'you' && ability.trigger.on !== 'buried');
  if (ability.kind === 'replacement')
    return (ability.would === 'damage' && !ability.from) || (ability.would === 'bury' && 'to' in ability);
  if (ability.kind === 'restriction') return ability.rule === 'must-attack' && onlySelf(ability.group.filter);
  if (ability.kind === 'unread') return ability.activated ?? ability.own ?? ability.after !== undefined;
  return ability.kind === 'activated' || ability.kind === 'inert' || ability.kind === 'alternative';
}
