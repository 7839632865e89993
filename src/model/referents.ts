import type { Subject } from './selector.js';

/** What "that one" and "that player" stand for, in something that the Horde's card tells or asks the players. */
export interface Referents {
  /** A card that the bot tracks, the paper cards that an earlier effect `picked`, or the paper `cause` of a trigger. */
  readonly it?: { readonly def: number } | { readonly picked: Subject } | 'cause';
  /**
   * Each of these seats, the `cause` of a trigger, the controller of an Aura's `host`, the `owner` of a card just taken,
   * one who has been `named` already, or `anyone`, who is yet to be picked.
   */
  readonly player?: readonly number[] | 'cause' | 'host' | 'owner' | 'named' | 'anyone';
}

/** In an instruction, the paper cards that are the ability's `it`. */
export const JUST_NAMED: Subject = {
  pick: 'each',
  group: { side: 'opponents', filter: { is: 'told', text: 'just named' } },
};

/** A paper creature whose death the table has just reported. */
export const JUST_DIED: Subject = {
  pick: 'each',
  group: { side: 'opponents', filter: { is: 'told', text: 'that died' } },
};

export function isJustNamed(what: Subject): boolean {
  return 'group' in what && what.group.filter.is === 'told' && what.group.filter.text === 'just named';
}
