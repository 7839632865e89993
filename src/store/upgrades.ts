import { FROM_FORMAT_1, type CardsOfGame } from '../upgrade/index.js';
import type { SaveParts } from './save.js';

/** Pure functions from one format's JSON to the next. A part that is left out did not change. */
export type Upgrade = Partial<Record<keyof SaveParts, (old: unknown, cardsOfGame: CardsOfGame) => unknown>>;

/**
 * The first entry turns format 1 into format 2, and so on. Add one whenever an old save would no longer fit the model.
 * A new optional field or a new member of a union needs none.
 */
const UPGRADES: readonly Upgrade[] = [FROM_FORMAT_1];

export const FORMAT = UPGRADES.length + 1;

/** Where a stored part came from. */
export interface Source {
  readonly format: number;
  /** None for a setup or a deck. */
  readonly cardsOfGame?: CardsOfGame;
}

export function upgraded(
  part: keyof SaveParts,
  value: unknown,
  { format, cardsOfGame = () => [] }: Source,
  upgrades = UPGRADES,
): unknown {
  return upgrades.slice(format - 1).reduce((old, { [part]: upgrade }) => upgrade?.(old, cardsOfGame) ?? old, value);
}
