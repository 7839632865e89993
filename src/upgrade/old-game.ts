/* The games of format 1, as far as they differ from today's. */
import type { WordedMove } from './worded-moves.js';
import type { CardType } from '../model/card.js';
import type { Moment } from '../model/effect.js';
import type { LastingEffect } from '../model/emblem.js';
import type { GameEvent, PermanentChange } from '../model/event.js';
import type { Frame } from '../model/frame.js';
import type { MoveOf } from '../model/move.js';
import type { Permanent } from '../model/permanent.js';
import type { Prompt, Question } from '../model/prompt.js';
import type { Countering, GameState, Place, Setup } from '../model/state.js';
import type { But, OldCard, OldCondition, OldEffect } from './old-language.js';

export type OldSetup = But<Setup, { rules: string; cards: readonly OldCard[] }>;

type Size = Readonly<{ power: number; toughness: number }>;
type Pump = Size & Readonly<{ grant: readonly string[] }>;

export interface OldPermanent extends Permanent {
  readonly origin?: 'made' | 'taken';
  readonly pump?: Pump;
  readonly shape?: Size &
    Readonly<{ types?: readonly CardType[]; subtypes?: readonly string[]; keywords?: readonly string[] }>;
  /** Creature types gained. */
  readonly also?: readonly string[];
  /** The clock when it lost its abilities. */
  readonly blanked?: number;
}

export interface OldContext {
  readonly self: OldPermanent;
  readonly spell?: boolean;
  readonly it?: readonly OldPermanent[];
  /** Last known, by id. */
  readonly sizes?: Readonly<Record<string, Size>>;
  readonly event?: number;
  readonly result?: number;
  readonly seat?: number;
}

export type OldMove = Exclude<WordedMove, { type: 'fix-add' }> | But<MoveOf<'fix-add'>, { card: OldCard }>;

export type OldFrame = Readonly<{ answers?: readonly string[] }> &
  (
    | Exclude<Frame, { do: 'pause' | 'trigger' | 'effects' | 'report' }>
    | Readonly<{ do: 'pause'; text: string; always?: boolean }>
    | Readonly<{ do: 'trigger'; context: OldContext; condition?: OldCondition; effects: readonly OldEffect[] }>
    | Readonly<{ do: 'effects'; context: OldContext; effects: readonly OldEffect[] }>
    | Readonly<{ do: 'hurt'; ids: readonly number[]; amount: number }>
    | Readonly<{ do: 'report'; report: OldMove }>
  );

export type OldPrompt =
  | Exclude<Prompt, { kind: 'question' }>
  | Readonly<{ kind: 'question'; question: Omit<Question & { ask: 'worded' }, 'ask'> }>;

export type OldState = But<
  Omit<GameState, 'yourCards' | 'checkpoints' | 'recent'>,
  {
    extraCards: readonly OldCard[];
    zones: Readonly<Record<Place, readonly OldPermanent[]>>;
    walkers: readonly Readonly<{ name: string; loyalty: number; manaValue: number; seat?: number; stale?: boolean }>[];
    effects: readonly LastingEffect[];
    agenda: readonly OldFrame[];
    triggered: readonly OldFrame[];
    delayed: readonly Readonly<{ at: Moment; frame: OldFrame }>[];
    countered: readonly But<Countering, { colors?: string }>[];
    prompt: OldPrompt;
  }
> & { readonly recent: readonly Readonly<{ id: number; def: number; checkpoint?: OldState; closedAt?: number }>[] };

export type OldChange =
  | PermanentChange
  | (Readonly<{ kind: 'pump' }> & Pump)
  | (Readonly<{ kind: 'set' }> & Size)
  | Readonly<{ kind: 'blank' }>;

type EventOf<T extends GameEvent['type']> = Extract<GameEvent, { type: T }>;

export type OldEvent =
  | Exclude<GameEvent, { type: 'changed' | 'instruction' | 'tie' }>
  | But<EventOf<'changed'>, { change: OldChange }>
  | But<EventOf<'instruction'>, { effect: OldEffect }>
  | Readonly<{ type: 'tie'; text: string }>;

/** What format-1.schema.json describes. The store's own fields, such as who sits where, have not changed. */
export interface OldParts {
  readonly setup: OldSetup;
  readonly snapshot: Readonly<{ phase: 'lobby' }> | Readonly<{ phase: 'game'; state: OldState }>;
  readonly deed:
    | Readonly<{ kind: 'lobby' | 'seat' | 'undo' | 'end' }>
    | Readonly<{ kind: 'start'; events: readonly OldEvent[] }>
    | Readonly<{ kind: 'move'; move: OldMove; events: readonly OldEvent[] }>;
  readonly deck: Readonly<{ entries: readonly Readonly<{ card: OldCard }>[] }>;
}
