import type { CardDef } from './card.js';
import type { CounteredTo, TableEffectKind, Zone } from './state.js';

/** `warp` shuffles it in, then puts the top card onto the battlefield if that is a permanent. */
export const REMOVALS = [
  'destroy',
  'no-regeneration',
  'exile',
  'bounce',
  'top',
  'bottom',
  'shuffle',
  'sacrifice',
  'warp',
] as const;
export type Removal = (typeof REMOVALS)[number];

export const SWEEPS = ['creatures', 'attackers', 'tokens', 'artifacts', 'enchantments', 'nonland'] as const;
export type Sweep = (typeof SWEEPS)[number];

export const CREATURE_VERBS = [
  'damage',
  'pump',
  'counters',
  'set',
  'blank',
  'tap',
  'untap',
  'freeze',
  'lock',
  'free',
  'goad',
  'steal',
  'return',
  'blocked',
  'trigger',
] as const;
export type CreatureVerb = (typeof CREATURE_VERBS)[number];

export interface NumberChange {
  readonly op: '+' | '-' | '=';
  readonly amount: number;
}

/**
 * What players tell the bot. A `target`, `attacker` or `card` is a name as typed, a label such as `Zombie#2`, or a
 * stack's `ref`. Seats count from 0.
 */
export type Report =
  /** `amount` is the total. `sources` is left out when the player did not say. */
  | {
      readonly type: 'damage';
      readonly amount: number;
      readonly sources?: number;
      readonly kind?: 'damage' | 'life-loss' | 'infect';
      readonly target?: string;
    }
  /** With no `op`, the bot asks. */
  | {
      readonly type: 'life';
      readonly op?: NumberChange['op'];
      readonly amount: number;
      readonly who?: number | 'horde';
    }
  /** `absorbed` is the toughness in front of each attacker, and `blockers` how many creatures block each. */
  | {
      readonly type: 'block';
      readonly attacker: string;
      readonly count?: number;
      readonly killed?: number;
      readonly absorbed?: number;
      readonly blockers?: number;
      readonly firstStrike?: boolean;
    }
  | { readonly type: 'clear-blocks' }
  /** `gift` is a described creature, such as `3/3 Beast`, that the Horde gets for each one. */
  | {
      readonly type: 'remove';
      readonly target: string;
      readonly count?: number;
      readonly how?: Removal;
      readonly gift?: string;
    }
  /** `only` and `except` are words such as `Zombie`, `black`, `flying`, `nontoken`, `power>=4` or a card's name. */
  | {
      readonly type: 'wipe';
      readonly how: Exclude<Removal, 'warp'> | 'damage' | 'shrink';
      readonly amount?: number;
      readonly what?: Sweep;
      readonly only?: string;
      readonly except?: string;
    }
  /** `what` is words as in a wipe's `only`. Creatures unless given. */
  | { readonly type: 'edict'; readonly count?: number; readonly what?: string }
  | {
      readonly type: 'creature';
      readonly target: string;
      readonly verb: CreatureVerb;
      readonly value?: string;
      readonly count?: number;
    }
  | {
      readonly type: 'zone';
      readonly verb: 'mill' | 'exile' | 'take' | 'draw' | 'discard' | 'peek' | 'shuffle';
      readonly zone?: 'library' | 'hand' | 'graveyard' | 'exile';
      readonly count?: number;
      readonly card?: string;
    }
  /** For `end`, `value` is the effect's kind, its number on the panel, its words, or `all`. */
  | {
      readonly type: 'effect';
      readonly verb: TableEffectKind | 'end';
      readonly value?: string;
      readonly seat?: number;
      readonly brief?: boolean;
    }
  | {
      readonly type: 'walker';
      readonly name: string;
      readonly loyalty: number;
      readonly manaValue?: number;
      readonly seat?: number;
    }
  /** `colors` is letters of `wubrg`, `a` for an artifact and `c` for colourless. */
  | { readonly type: 'spell'; readonly colors: string; readonly count?: number }
  | {
      readonly type: 'player';
      readonly verb: 'join' | 'leave' | 'out' | 'decked' | 'poison' | 'extra-turn';
      readonly seat?: number;
      readonly count?: number;
    }
  /** Fixes set the state as it is given: nothing is replaced and nothing triggers. */
  | { readonly type: 'fix-add'; readonly card: CardDef; readonly zone?: Zone; readonly count?: number }
  | {
      readonly type: 'fix-move';
      readonly card: string;
      readonly to: Zone | 'bottom';
      readonly from?: Zone;
      readonly count?: number;
    }
  /** `name` is a panel counter, `life`, `poison`, `library`, `turn`, or a card that counts the players' cards. */
  | { readonly type: 'fix-set'; readonly name: string; readonly change: NumberChange; readonly seat?: number }
  | { readonly type: 'pick'; readonly count: number }
  | { readonly type: 'hold'; readonly on?: boolean }
  /** Something that a part of the rule set defines. */
  | { readonly type: 'action'; readonly action: string; readonly value?: string; readonly count?: number };

export type Move =
  | Report
  | { readonly type: 'next'; readonly answer?: string }
  | { readonly type: 'skip-setup' }
  | { readonly type: 'take'; readonly amount?: number; readonly fog?: boolean; readonly lifelink?: number }
  /** `spell` is a name, or `@` and the card's id. The waiting or latest spell unless given. */
  | {
      readonly type: 'counter';
      readonly spell?: string;
      readonly unlessPays?: number;
      readonly to?: CounteredTo;
      readonly colors?: string;
    }
  /** Drops the waiting spell, trigger or combat. */
  | { readonly type: 'fix-skip' };

export type MoveOf<T extends Move['type']> = Extract<Move, { readonly type: T }>;
