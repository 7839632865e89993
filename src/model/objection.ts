import type { Group } from './selector.js';
import type { CombatReason } from './combat.js';
import type { Lasting } from './emblem.js';
import type { MoveOf } from './move.js';
import { Refusal } from './refusal.js';
import type { Place } from './state.js';

/** Enough of a stack to tell it from the others in a list. `traits` is given only where stacks share a name. */
export interface Offered {
  readonly label: string;
  readonly traits?: {
    readonly power: number;
    readonly toughness: number;
    readonly keywords: readonly string[];
    readonly states: readonly ('damaged' | 'locked' | 'goaded' | 'tapped')[];
  };
}

export type Where = Place | 'attacking';

/** Why the engine will not make a move. The view says it, with what to do instead. */
export type Reason =
  | CombatReason
  | { readonly why: 'bad-number'; readonly name: string; readonly value: number }
  | { readonly why: 'too-long'; readonly name: string; readonly most: number }
  | { readonly why: 'zero-count' | 'number-too-large' | 'bad-change' }
  | {
      readonly why: 'too-many';
      readonly what:
        | 'kinds'
        | 'your-cards'
        | 'triggers'
        | 'spells'
        | 'extra-turns'
        | 'walkers'
        | 'effects'
        | 'cards'
        | 'your-permanents';
      readonly most: number;
    }
  /* The moment. */
  | { readonly why: 'game-over' | 'attack-waits' | 'question-open' | 'no-question' | 'nothing-waits' }
  | { readonly why: 'setup-over' | 'something-waits' }
  | { readonly why: 'no-combat'; readonly to: 'take' | 'block' | 'clear'; readonly yourTurn: boolean }
  | {
      readonly why: 'no-answer';
      readonly typed: string;
      readonly choices: readonly string[];
      readonly numbers: boolean;
    }
  | { readonly why: 'one-creature'; readonly name: string }
  /* Names. `offered` is the first few of `total`, and absent for a hidden zone, as are `have` and `name`. */
  | { readonly why: 'stale-ref' }
  | {
      readonly why: 'no-such-card';
      readonly typed: string;
      readonly where: Where;
      readonly offered?: readonly Offered[];
      readonly total: number;
    }
  | { readonly why: 'ambiguous'; readonly typed: string; readonly offered?: readonly Offered[]; readonly total: number }
  | {
      readonly why: 'too-few';
      readonly count: number;
      readonly where: Where;
      readonly have?: number;
      readonly name?: string;
    }
  | { readonly why: 'nowhere'; readonly typed: string }
  | {
      readonly why:
        'in-command' | 'phased-out' | 'untouchable' | 'yours' | 'not-creature' | 'not-permanent' | 'no-trigger';
      readonly name: string;
    }
  /* Combat and damage. */
  | { readonly why: 'hit-with-amounts' }
  | { readonly why: 'fog-with-amounts' | 'no-blockers' | 'never-blocks' | 'creature-life' | 'blocks-need-damage' }
  | {
      readonly why: 'over-blocked';
      readonly name: string;
      readonly attacking: number;
      readonly open: number;
      readonly count: number;
    }
  | { readonly why: 'not-blocked'; readonly name: string; readonly blocked: number }
  | { readonly why: 'over-killed'; readonly killed: number; readonly count: number }
  | { readonly why: 'bad-sources'; readonly amount: number; readonly count: number }
  | { readonly why: 'wipe-needs-amount' | 'wipe-takes-no-amount'; readonly how: MoveOf<'wipe'>['how'] }
  /* Counterspells. */
  | { readonly why: 'no-spell' | 'spell-gone' }
  | { readonly why: 'ambiguous-spell' | 'not-cast'; readonly typed: string; readonly names: readonly string[] }
  | { readonly why: 'moved-on'; readonly name: string; readonly steps: number }
  | { readonly why: 'uncounterable'; readonly name: string }
  /* The players' own cards. An illegal target has a `guard`, such as hexproof, or else is not what is `wanted`. */
  | {
      readonly why: 'illegal-target';
      readonly card: string;
      readonly name: string;
      readonly guard?: string;
      readonly wanted: readonly Group[];
      readonly spell?: boolean;
    }
  | { readonly why: 'low-life'; readonly card: string; readonly life: number; readonly cost: number }
  | {
      readonly why: 'takes-no-target' | 'takes-a-player' | 'takes-no-x' | 'no-use' | 'no-legal-spell';
      readonly card: string;
    }
  | { readonly why: 'too-many-targets'; readonly card: string; readonly most: number }
  /** `modes` is all that the card has, with `kicked` and `overload` where it has those. */
  | { readonly why: 'no-such-mode'; readonly card: string; readonly typed: string; readonly modes: readonly string[] }
  | { readonly why: 'too-many-modes'; readonly card: string; readonly most: number }
  | { readonly why: 'no-such-ability'; readonly card: string; readonly most: number }
  | { readonly why: 'low-loyalty'; readonly card: string; readonly loyalty: number; readonly cost: number }
  /* Zones and fixes. */
  | {
      readonly why: 'name-the-card' | 'wrong-zone' | 'cannot-name' | 'name-or-all';
      readonly verb: MoveOf<'zone'>['verb'];
      readonly zone?: Place;
    }
  | { readonly why: 'already-exiled' | 'to-stack' | 'from-stack' }
  | { readonly why: 'library-range'; readonly most: number }
  | { readonly why: 'not-settable'; readonly typed: string; readonly names: readonly string[] }
  /* The players and their cards. `effects` is empty when none is in force. */
  | { readonly why: 'which-effect'; readonly effects: readonly Lasting[] }
  | { readonly why: 'which-seat'; readonly seat?: number; readonly seats: number }
  | { readonly why: 'seat-lost' | 'seat-in' | 'seat-out'; readonly seat: number }
  | { readonly why: 'table-full'; readonly rules: string; readonly most: number }
  | { readonly why: 'walker-name' }
  | { readonly why: 'no-walker' | 'ambiguous-walker'; readonly typed: string; readonly names: readonly string[] }
  | { readonly why: 'no-action'; readonly rules: string; readonly action: string };

/** The engine's refusal. Its message is only the reason's tag. */
export class Objection extends Refusal {
  constructor(readonly reason: Reason) {
    super(reason.why);
  }
}
