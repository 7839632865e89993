import type { SaveParts } from './save.js';

/** Pure functions from one format's JSON to the next. A part that is left out did not change. */
export type Upgrade = Partial<Record<keyof SaveParts, (old: unknown) => unknown>>;

/**
 * The first entry turns format 1 into format 2, and so on. Add one whenever an old save would no longer fit the model,
 * and never edit one that is released. A new optional field or a new member of a union needs none.
 */
export const UPGRADES: readonly Upgrade[] = [];

export const FORMAT = UPGRADES.length + 1;

export function upgraded(part: keyof SaveParts, value: unknown, format: number, upgrades = UPGRADES): unknown {
  return upgrades.slice(format - 1).reduce((old, { [part]: upgrade }) => (upgrade ? upgrade(old) : old), value);
}
