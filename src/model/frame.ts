import type { Step } from './ability.js';
import type { Effect } from './effect.js';
import type { Report } from './move.js';
import type { Condition } from './selector.js';
import type { Permanent, Zone } from './state.js';

/** What a resolving spell or ability knows. */
export interface Context {
  /** Its source as last seen. */
  readonly self: Permanent;
  readonly spell?: boolean;
  /** The objects that "it" means, as last seen. */
  it?: Permanent[];
  /** The last known power and toughness of objects that have left the battlefield, by id. */
  readonly sizes?: Record<string, { readonly power: number; readonly toughness: number }>;
  readonly event?: number;
  result?: number;
  /** The one player that it has picked, where each has their own life. */
  seat?: number;
}

export interface Strike {
  /** Replaces the sum. */
  readonly amount?: number;
  readonly lifelink?: number;
}

type Work =
  | {
      readonly do:
        'settle' | 'players-turn' | 'walkers' | 'attack' | 'announce-attack' | 'blocks' | 'end-combat' | 'cleanup';
    }
  | { readonly do: 'step'; readonly step: Step }
  /** A stop that only `hold` makes, or with `always` one that is always made. */
  | { readonly do: 'pause'; readonly text: string; readonly always?: boolean }
  | { readonly do: 'cast'; readonly id: number; readonly from: Zone; readonly exileAfter?: boolean }
  | { readonly do: 'resolve'; readonly id: number; readonly exileAfter?: boolean }
  | { readonly do: 'finish'; readonly id: number; readonly exileAfter?: boolean }
  | {
      readonly do: 'trigger';
      readonly context: Context;
      readonly condition?: Condition;
      readonly effects: readonly Effect[];
    }
  | { readonly do: 'effects'; readonly context: Context; readonly effects: readonly Effect[] }
  | { readonly do: 'activate'; readonly id: number; readonly ability: number; readonly times: number }
  /** Damage from the players to each of these creatures. */
  | { readonly do: 'hurt'; readonly ids: readonly number[]; readonly amount: number }
  | { readonly do: 'strike'; readonly first: boolean; readonly strike: Strike }
  | { readonly do: 'report'; readonly report: Report }
  /** Damage to the Horde. Reports that arrive while it waits on a question join it, as one event. */
  | { readonly do: 'damage'; readonly amount: number; readonly sources: number; readonly infect: boolean }
  /** A task that a part of the rule set defines. */
  | { readonly do: 'task'; readonly task: string; readonly values: readonly number[] };

/** One piece of work on the agenda, with the answers that its questions have had so far. */
export type Frame = Work & { readonly answers?: readonly string[] };

export type FrameOf<K extends Frame['do']> = Frame & { readonly do: K };
