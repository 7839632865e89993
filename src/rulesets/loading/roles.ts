import type { Slots } from '../../engine/for-parts.js';

/** A job that at most one part of a rule set may do. Unlike a slot it may go undone, unless a part `needs` it. */
export type Role = 'milling' | 'hand' | 'leader';

interface RoleFacts {
  /** What such a part does, for a refusal. */
  readonly does: string;
  /** The slot whose part would be the one to do it. */
  readonly slot?: keyof Slots;
}

export const ROLES: Readonly<Record<Role, RoleFacts>> = {
  milling: { does: 'makes damage mill its library', slot: 'damage' },
  hand: { does: "says what becomes of the Horde's hand" },
  leader: { does: 'sets a card aside to lead the Horde' },
};
