import type { Step } from './ability.js';
import type { CardDef } from './card.js';
import type { Combatant, CombatWork } from './combat.js';
import type { Controller, Player } from './controller.js';
import type { DigEffect, Effect } from './effect.js';
import type { MoveOf, Report, SpellKind } from './move.js';
import type { Seen } from './permanent.js';
import type { Prompt } from './prompt.js';
import type { Condition, Subject } from './selector.js';
import type { Countering, Zone } from './state.js';

/** The objects that a name stands for. `unseen` is paper cards of the players', besides or instead. */
export interface Bound {
  readonly cards: readonly Seen[];
  readonly unseen?: boolean;
  /** That of the paper card, where its player has given it. */
  readonly power?: number;
  /** How the players were told which paper cards those are. */
  readonly picked?: Subject;
}

/** What a resolving spell or ability knows. What it holds is replaced, never edited. */
export interface Context {
  /** Its source as last seen. */
  readonly self: Seen;
  /** Its controller. */
  readonly you: Controller;
  readonly spell?: boolean;
  /** By name: `it`, `trigger`, `paid`, `moved`, `target` where that was chosen beforehand, and each effect's `as`. */
  objects?: Readonly<Record<string, Bound>>;
  /** By name: `event`, `sources`, `result`, and each effect's `as`. */
  numbers?: Readonly<Record<string, number>>;
  /** "That player". */
  player?: Controller;
  /** Who that is to the table, where the bot knows only the `team`: these seats in their turn, or one that has been `named`. */
  whom?: readonly number[] | 'named';
  /** The one player that it has picked, where each has their own life. */
  seat?: number;
  /**
   * Present where a player has just cast or used it, with the player and the modes that they named. With `forHarm` it
   * targets players more than once, and whatever helps is for its controller.
   */
  named?: { readonly player?: Controller; readonly forHarm?: boolean; readonly modes?: readonly string[] };
  /** The clock as a trigger went on the stack, and the ids in the graveyard if it aims there. */
  readonly stacked?: { readonly clock: number; readonly buried?: readonly number[] };
  /** The ids of the cards that came while it waited there, too late to be its targets. */
  readonly late?: readonly number[];
  /** What lifelink has earned so far, while the parts of one dealing of damage run as separate effects. */
  lifelink?: { readonly amount: number; readonly who: Controller; readonly source?: number };
  /** How many triggers in a row led to it. */
  readonly depth?: number;
  /** It stands for this many runs in all, shared equally among `selves` and among the cards of `it`. */
  readonly bulk?: { readonly times: number; readonly selves: readonly Seen[] };
}

/** One object's part in an event. */
export interface Sighting {
  /** Absent for a paper card of the players'. */
  readonly card?: Seen;
  readonly player: Controller;
  readonly amount?: number;
  /** How many dealt that damage, where it was several. */
  readonly sources?: number;
}

/** One ability, set off many times: for each of `sources` in turn, `times` over. */
export interface Batch {
  /** The first trigger's. The others differ in their source, and in their subject where there are `subjects`. */
  readonly context: Context;
  readonly sources: readonly Seen[];
  readonly times: number;
  /** Kept only where the effects read them. With `apart`, no source takes itself. */
  readonly subjects?: readonly Sighting[];
  readonly apart?: boolean;
  /** How many have run. */
  readonly done: number;
  /** How things stood before the last `runs` of them, which shows what one costs. */
  readonly before?: { readonly runs: number; readonly margins: readonly number[]; readonly departures: number };
}

/** A player's card that is being cast, with its choices made. */
export interface Play {
  /** Its `self` is the card, which is not yet in any zone. */
  readonly context: Context;
  /** An instant's or a sorcery's. */
  readonly effects: readonly Effect[];
  readonly overloaded?: boolean;
}

export interface Strike {
  /** Replaces the sum. */
  readonly amount?: number;
  readonly lifelink?: number;
  /** Whose blockers gain that life. */
  readonly seat?: number;
}

/** A block by one of the Horde's creatures, and the damage that it took. */
export interface Wound {
  readonly ids: readonly number[];
  readonly amount: number;
}

/** Life that a player gains with their damage. */
export interface Gain {
  readonly who: Player;
  readonly amount: number;
}

type Work =
  | {
      readonly do:
        'settle' | 'players-turn' | 'walkers' | 'attack' | 'announce-attack' | 'blocks' | 'end-combat' | 'cleanup';
    }
  | { readonly do: 'step'; readonly step: Step }
  /** Only Hold stops at `upkeep` and `attack`. `loop` follows an endless one, and `long` a move that ran out of time. */
  | { readonly do: 'pause'; readonly at: 'upkeep' | 'attack' | 'loop' | 'long' }
  /** `late` is a combat trick that has waited for the attack. */
  | {
      readonly do: 'cast';
      readonly id: number;
      readonly from: Zone;
      readonly exileAfter?: boolean;
      readonly late?: boolean;
      readonly uncast?: DigEffect['uncast'];
    }
  /** A player's card goes on the stack, and then it lands. One that cannot go on mattering is then forgotten. */
  | ({ readonly do: 'play' } & Play)
  | ({ readonly do: 'land' } & Play)
  | { readonly do: 'forget'; readonly id: number }
  /** `paid` is what its additional cost took, and `targets` those of its own cards that it has shown that it aims at. */
  | {
      readonly do: 'resolve';
      readonly id: number;
      readonly exileAfter?: boolean;
      readonly paid?: readonly Seen[];
      readonly targets?: readonly Seen[];
    }
  | { readonly do: 'finish'; readonly id: number; readonly exileAfter?: boolean }
  | {
      readonly do: 'trigger';
      readonly context: Context;
      readonly condition?: Condition;
      readonly effects: readonly Effect[];
    }
  | ({ readonly do: 'triggers'; readonly condition?: Condition; readonly effects: readonly Effect[] } & Batch)
  | { readonly do: 'effects'; readonly context: Context; readonly effects: readonly Effect[] }
  | { readonly do: 'activate'; readonly id: number; readonly ability: number; readonly times: number }
  /** Asks for the size of a creature that is `unsized`. */
  | { readonly do: 'size'; readonly id: number }
  /** `struck` is the ids of those that dealt first-strike damage. */
  | { readonly do: 'strike'; readonly first: boolean; readonly strike: Strike; readonly struck?: readonly number[] }
  | CombatWork
  /** A named counterspell that has yet to go back to its spell. */
  | { readonly do: 'go-back'; readonly countering: Countering }
  | { readonly do: 'report'; readonly report: Report }
  /** A counterspell that waits to be told its colours. `prompt` is what the game was waiting for. */
  | { readonly do: 'counter'; readonly move: MoveOf<'counter'>; readonly prompt: Prompt }
  /**
   * The players' damage to the Horde and to the creatures that blocked, all at once. Reports that arrive while it waits
   * on a question join it.
   */
  | {
      readonly do: 'damage';
      readonly amount: number;
      readonly sources: number;
      readonly infect: boolean;
      /** Whose it is, where it is one player's. */
      readonly seat?: number;
      readonly wounds?: readonly Wound[];
      readonly gains?: readonly Gain[];
    }
  /** A task that a part of the rule set defines. */
  | { readonly do: 'task'; readonly task: string; readonly values: readonly number[] };

/** One of a question's choices or a whole number, or else what was typed for it. */
export type Answer =
  | string
  | { readonly combatant: Combatant }
  | { readonly creatures: readonly CardDef[] }
  | { readonly colors: readonly SpellKind[] };

/** One piece of work on the agenda, with the answers that its questions have had so far. */
export type Frame = Work & { readonly answers?: readonly Answer[] };

export type FrameOf<K extends Frame['do']> = Frame & { readonly do: K };
