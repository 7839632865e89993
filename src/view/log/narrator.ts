import type { GameEvent } from '../../model/event.js';
import type { TableView } from '../inputs.js';

export interface Narrator extends Pick<TableView, 'game' | 'seats'> {
  /** How many different cards a sentence names before "and 12 more". All of them unless given. */
  readonly kinds?: number;
}

export type EventOf<T extends GameEvent['type']> = GameEvent & { readonly type: T };
