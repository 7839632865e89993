import type { CounteredTo } from './effect.js';
import type { Alteration } from './alteration.js';
import type { CardDef, Color } from './card.js';
import type { Combatant } from './combat.js';
import type { Lasting } from './emblem.js';
import type { Keyword } from './keyword.js';
import type { Filter } from './selector.js';
import type { Place } from './state.js';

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

export const WIPES = [...REMOVALS.filter((how) => how !== 'warp'), 'damage', 'shrink'] as const;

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

export type CreatureChange =
  | { readonly verb: 'damage' | 'blocked'; readonly amount: number }
  | { readonly verb: 'pump'; readonly power: number; readonly toughness: number; readonly grant: readonly Keyword[] }
  | { readonly verb: 'counters'; readonly counter: string; readonly count: number }
  /** A lasting base size, with any types that replace its own and any keywords that it gains. */
  | { readonly verb: 'set'; readonly shape: Pick<Alteration, 'base' | 'types' | 'subtypes' | 'grant'> }
  | { readonly verb: Exclude<CreatureVerb, 'damage' | 'blocked' | 'pump' | 'counters' | 'set'> };

/** What `fix-set` can set in any game, so no part may give a counter one of these names. */
export const TABLE_TOTALS: readonly string[] = ['life', 'poison', 'library', 'turn'];

export interface NumberChange {
  readonly op: '+' | '-' | '=';
  readonly amount: number;
}

/** What the players say of a spell that they do not name. */
export type SpellKind = Color | 'artifact' | 'colorless';

/** What may happen to the players' unseen cards. `hit` is combat damage to the Horde. */
export const OUR_EVENTS = [
  'died',
  'entered',
  'land',
  'cast',
  'attacked',
  'blocked',
  'hit',
  'sacrificed',
  'drew',
] as const;
export type OurEvent = (typeof OUR_EVENTS)[number];

/** The choices that a player may name with a card. What is left out and matters is asked. */
interface Choices {
  /** Each is a permanent, a card in its graveyard, a spell, `horde`, or `seat 2`. `my Blood Artist` is the player's. */
  readonly targets?: readonly string[];
  readonly x?: number;
  /** Whose it is. */
  readonly seat?: number;
}

/**
 * What players tell the bot. Values are typed, and only names are left for the engine to look up on the board: a
 * `target`, `attacker` or `card` is a name as typed, a label such as `Zombie#2`, or a stack's `ref`. Seats count from 0.
 */
export type Report =
  /**
   * `amount` is the total. `sources` is left out when the player did not say. `blocked` is the Horde's blockers.
   * `lifelink` is life that `seat` gains with it, which for a `drain` is the amount unless given. With `attackers` the bot
   * works the combat out, and `amount` is only their power as it was given.
   */
  | {
      readonly type: 'damage';
      readonly amount: number;
      readonly sources?: number;
      readonly kind?: 'damage' | 'life-loss' | 'infect' | 'drain';
      readonly lifelink?: number;
      readonly attackers?: readonly Combatant[];
      readonly seat?: number;
      readonly target?: string;
      readonly blocked?: readonly { readonly target: string; readonly count?: number; readonly amount: number }[];
    }
  /** With no `op`, the bot asks. */
  | {
      readonly type: 'life';
      readonly op?: NumberChange['op'];
      readonly amount: number;
      readonly who?: number | 'horde';
    }
  /**
   * `with` is the creatures of `seat`'s that block each attacker. Without it, `absorbed` is the toughness in front of
   * each, and `blockers` how many creatures block each.
   */
  | {
      readonly type: 'block';
      readonly attacker: string;
      readonly count?: number;
      readonly killed?: number;
      readonly absorbed?: number;
      readonly blockers?: number;
      readonly firstStrike?: boolean;
      readonly with?: readonly Combatant[];
      readonly seat?: number;
    }
  /** Every block, or `count` of those on `attacker`. */
  | { readonly type: 'clear-blocks'; readonly attacker?: string; readonly count?: number }
  /** Each of `modes` is a mode's number or some of its words, `kicked`, or `overload`. */
  | ({ readonly type: 'cast'; readonly card: CardDef; readonly modes?: readonly string[] } & Choices)
  /** Activates or sets off a player's permanent. `ability` counts from 1 among those that can be used. */
  | ({ readonly type: 'use'; readonly card: string; readonly ability?: number; readonly count?: number } & Choices)
  /** `what` is what is known of the cards. With `watched`, they are just what the players' watchers look for. */
  | {
      readonly type: 'ours';
      readonly event: OurEvent;
      readonly count?: number;
      readonly what?: Filter;
      readonly watched?: boolean;
      readonly seat?: number;
    }
  /** `others` leave together with it, and `count` is of each. `gift` is a token that the Horde gets for each one. */
  | {
      readonly type: 'remove';
      readonly target: string;
      readonly others?: readonly string[];
      readonly count?: number;
      readonly how?: Removal;
      readonly gift?: CardDef;
    }
  | {
      readonly type: 'wipe';
      readonly how: Exclude<Removal, 'warp'> | 'damage' | 'shrink';
      readonly amount?: number;
      readonly what?: Sweep;
      readonly only?: Filter;
      readonly except?: Filter;
    }
  /** Creatures unless given. */
  | { readonly type: 'edict'; readonly count?: number; readonly what?: Filter }
  /** `seat` is the one that steals it, where that is known. */
  | {
      readonly type: 'creature';
      readonly target: string;
      readonly change: CreatureChange;
      readonly count?: number;
      readonly seat?: number;
    }
  /** `return` puts a card onto the battlefield for the Horde, as entering. */
  | {
      readonly type: 'zone';
      readonly verb: 'mill' | 'exile' | 'take' | 'draw' | 'discard' | 'peek' | 'shuffle' | 'return';
      readonly zone?: 'library' | 'hand' | 'graveyard' | 'exile';
      readonly count?: number;
      readonly card?: string;
      readonly seat?: number;
    }
  | { readonly type: 'effect'; readonly lasting: Lasting; readonly seat?: number; readonly brief?: boolean }
  /** `which` is the effect's kind, its number on the panel, its words, or `all`. */
  | { readonly type: 'end-effect'; readonly which?: string }
  | {
      readonly type: 'walker';
      readonly name: string;
      readonly loyalty: NumberChange;
      readonly manaValue?: number;
      readonly seat?: number;
    }
  | { readonly type: 'spell'; readonly colors: readonly SpellKind[]; readonly count?: number }
  | {
      readonly type: 'player';
      readonly verb: 'join' | 'leave' | 'out' | 'decked' | 'poison' | 'extra-turn';
      readonly seat?: number;
      readonly count?: number;
    }
  /** The whole table gives up. */
  | { readonly type: 'concede' }
  /** Extra turns for the Horde. */
  | { readonly type: 'horde-turn'; readonly count?: number }
  /** Fixes set the state as it is given: nothing is replaced and nothing triggers. */
  | { readonly type: 'fix-add'; readonly card: CardDef; readonly zone?: Place; readonly count?: number }
  | {
      readonly type: 'fix-move';
      readonly card: string;
      readonly to: Place | 'bottom';
      readonly from?: Place;
      readonly count?: number;
    }
  /** `name` is a panel counter, `life`, `poison`, `library`, `turn`, or a card that counts the players' cards. */
  | { readonly type: 'fix-set'; readonly name: string; readonly change: NumberChange; readonly seat?: number }
  | { readonly type: 'pick'; readonly count: number }
  | { readonly type: 'hold'; readonly on?: boolean; readonly neverResponds?: boolean }
  /** Something that a part of the rule set defines: one of its verbs, with the names or the number that go with it. */
  | {
      readonly type: 'action';
      readonly action: string;
      readonly verb: string;
      readonly names?: readonly string[];
      readonly change?: NumberChange;
      readonly count?: number;
    };

export type Move =
  | Report
  /** `answer` is a choice, the start of one, or a number. The others are that text as read for a question that takes them. */
  | {
      readonly type: 'next';
      readonly answer?: string;
      /** It also answers the same question when that comes straight back, up to so many times in all. */
      readonly times?: number;
      readonly creatures?: readonly CardDef[];
      readonly combatant?: Combatant;
      readonly colors?: readonly SpellKind[];
    }
  | { readonly type: 'skip-setup' }
  | {
      readonly type: 'take';
      readonly amount?: number;
      readonly fog?: boolean;
      readonly lifelink?: number;
      readonly seat?: number;
    }
  /** `spell` is a name, or `@` and the card's id. The waiting or latest spell unless given. */
  | {
      readonly type: 'counter';
      readonly spell?: string;
      readonly unlessPays?: number;
      readonly to?: CounteredTo;
      readonly colors?: readonly SpellKind[];
    }
  /** Drops the waiting spell, trigger or combat. */
  | { readonly type: 'fix-skip' };

export type MoveOf<T extends Move['type']> = Extract<Move, { readonly type: T }>;
