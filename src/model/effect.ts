import type { Cost } from './ability.js';
import type { Alteration, Duration, Exceptions } from './alteration.js';
import type { CardDef, CardType, Color } from './card.js';
import type { Amount, Condition, Filter, Stat, Subject, Who } from './selector.js';
import type { Track } from './tracks.js';

export type CounteredTo = 'graveyard' | 'exile' | 'hand' | 'top' | 'bottom' | 'shuffle';

export const PLUS_ONE = '+1/+1';
export const MINUS_ONE = '-1/-1';
export const SHIELD = 'shield';
export const LOYALTY = 'loyalty';

interface Bindable {
  /** Keeps what it acted on and how much it did under this name, for the effects that follow. */
  readonly as?: string;
}

interface Dealing {
  /** The source is what `it` was before this effect, and not the ability's own card. */
  readonly dealer?: 'it';
  /** Its controller shares the amount out among the targets. The Horde gives it all to one. */
  readonly divided?: boolean;
}

/** Effects on permanents, and on cards in graveyards. `counted` asks how many paper cards it took, for a later `result`. */
export type ObjectEffect = Bindable & { readonly what: Subject } & (
    | { readonly do: 'destroy'; readonly noRegeneration?: boolean; readonly counted?: boolean }
    /** What is `linked` can be named by its source's other abilities. With `until`, it comes back as the source leaves. */
    | { readonly do: 'exile'; readonly linked?: boolean; readonly until?: 'source'; readonly counted?: boolean }
    /** `bounce` is to its owner's hand. `freeze` taps it and skips its next untap, and `skip-untap` does only that. */
    | { readonly do: 'bounce' | 'sacrifice' | 'tap' | 'untap' | 'freeze' | 'skip-untap' | 'regenerate' | 'goad' }
    /** It phases in as its controller's next turn begins. */
    | { readonly do: 'phase-out' }
    /** It gets the counters that the ability's own card has, or last had. */
    | { readonly do: 'inherit' }
    /** It is taken out of combat. */
    | { readonly do: 'withdraw' }
    /** It turns `into` its back face, or with none to its front. */
    | { readonly do: 'transform'; readonly into?: CardDef }
    /** The Horde casts those that are still in that zone, or so many of them at `most`. What is `free` costs no mana. */
    | {
        readonly do: 'cast';
        readonly from: 'graveyard' | 'exile';
        readonly exileAfter?: boolean;
        readonly free?: boolean;
        readonly most?: number;
      }
    /** Only picks it, for the effects that follow. `harm` is whether those are bad for it. */
    | { readonly do: 'choose'; readonly harm: boolean }
    /** Attaches the ability's own card to it. `harm` is whether that is bad for it. */
    | { readonly do: 'attach'; readonly harm?: boolean }
    /** A demand on how it blocks this turn, in words. Whoever declares blockers obeys it. */
    | { readonly do: 'impose'; readonly text: string }
    /** With `free`, its owner may put it at the other end instead, which the Horde never does. */
    | { readonly do: 'tuck'; readonly position: 'top' | 'bottom' | 'shuffle'; readonly free?: boolean }
    | ({ readonly do: 'damage'; readonly amount: Amount } & Dealing)
    /** Until end of turn unless given. It has `addColors` besides the colours that it has now. */
    | ({ readonly do: 'modify'; readonly until?: Duration; readonly addColors?: readonly Color[] } & Omit<
        Alteration,
        'control'
      >)
    /** You gain control of it, for good unless given. */
    | { readonly do: 'control'; readonly until?: Duration }
    /** A negative count removes them. */
    | { readonly do: 'counters'; readonly counter: string; readonly count: Amount }
    /** Puts cards onto the battlefield, under your control or their `owner`'s. */
    | {
        readonly do: 'reanimate';
        readonly under: 'you' | 'owner';
        /** The ability has just exiled its own card. */
        readonly flickers?: boolean;
        /** It enters as this, such as its back face. */
        readonly face?: CardDef;
        readonly attacking?: boolean;
        readonly tapped?: boolean;
        readonly counters?: { readonly counter: string; readonly count: Amount };
      }
  );

/** Effects on a player's totals, hand, library or choices, so many times over. */
export type PlayerEffect = Bindable & { readonly who: Who; readonly amount: Amount } & (
    | { readonly do: 'lose-life' | 'gain-life' | 'poison' }
    | { readonly do: 'set-life' }
    | { readonly do: 'extra-turn' }
    | ({ readonly do: 'damage-player' } & Pick<Dealing, 'dealer'>)
    /** With `upTo`, a player may take fewer. */
    | { readonly do: 'draw' | 'mill' | 'exile-top'; readonly upTo?: boolean }
    /** They choose the cards, unless it is at `random`, or you do from among those that are `chosen`, which may be `exiled` instead. */
    | {
        readonly do: 'discard';
        readonly random?: boolean;
        readonly chosen?: Filter;
        readonly exiled?: boolean;
        readonly counted?: boolean;
      }
    /**
     * They choose permanents and sacrifice them, unless those go `to` somewhere. `rank` narrows the choice.
     * With `keep`, the amount is how many they do not give up. One who has none to give does what is `otherwise`.
     * With `kinds`, they keep that many of each. With `dictated`, you choose what they keep.
     */
    | {
        readonly do: 'edict';
        readonly filter: Filter;
        readonly to?: 'exile' | 'hand';
        readonly rank?: { readonly end: 'most' | 'least'; readonly stat: Stat };
        readonly counted?: boolean;
        readonly keep?: boolean;
        readonly kinds?: readonly CardType[];
        readonly dictated?: boolean;
        readonly otherwise?: readonly Effect[];
      }
    /** They choose the cards. */
    | { readonly do: 'exile-from'; readonly zone: 'hand' | 'graveyard' }
    /** Until that many cards that match have been milled. */
    | { readonly do: 'mill-until'; readonly filter: Filter }
  );

/** Effects on the whole of something of a player's. */
export type WholeEffect = Bindable & { readonly who: Who } & (
    | { readonly do: 'halve-life'; readonly round: 'up' | 'down' }
    | { readonly do: 'discard-hand' | 'show-hand' | 'exile-graveyard' }
    | { readonly do: 'win' | 'lose' }
    /** Their hand, and their `graveyard` if so marked, is shuffled into their library. */
    | { readonly do: 'shuffle-hand'; readonly graveyard?: boolean }
  );

export interface CreateEffect extends Bindable {
  readonly do: 'create';
  readonly token: CardDef;
  readonly count: Amount;
  /** Its size, in place of the token's own. */
  readonly power?: Amount;
  readonly toughness?: Amount;
  /** You unless given. */
  readonly under?: Who;
  readonly tapped?: boolean;
  readonly attacking?: boolean;
  /** They enter at once with those of the effect before. */
  readonly along?: boolean;
  /** They stand for cards taken from the players, such as face-down ones, and are not tokens. */
  readonly taken?: boolean;
}

/** Looks through the top `depth` cards, or with none searches the library and shuffles, and takes up to `take` that match. */
export interface DigEffect extends Bindable {
  readonly do: 'dig';
  /** It takes them from there instead. */
  readonly from?: 'hand';
  /** It looks from the top, as far as the last card that it takes. */
  readonly until?: boolean;
  readonly depth?: Amount;
  /** It mills them all, and takes its pick from the graveyard. */
  readonly milled?: boolean;
  readonly filter: Filter;
  /** All of them unless given. */
  readonly take?: Amount;
  /** What goes to the `stack` is cast, for no mana if it is `free`. */
  readonly to: 'hand' | 'battlefield' | 'graveyard' | 'exile' | 'top' | 'bottom' | 'stack';
  readonly free?: boolean;
  /** Where a card goes that cannot be cast. The graveyard unless given. */
  readonly uncast?: 'hand' | 'bottom';
  readonly tapped?: boolean;
  readonly attacking?: boolean;
  /** The players see what it takes. */
  readonly shown?: boolean;
  /** They enter as this, face down. */
  readonly face?: CardDef;
  /** A search that would find nothing is not made, so nothing is shuffled. */
  readonly optional?: boolean;
  /** They stay on top unless given. */
  readonly rest?: 'bottom' | 'graveyard' | 'exile' | 'hand' | 'shuffle';
}

/** A fight with an opponent's creature, after any boost. In a `bite` only the fighter deals damage. */
export interface FightEffect extends Bindable {
  readonly do: 'fight';
  /** Only a player's card has `it` fight. */
  readonly fighter: 'self' | 'target' | 'it';
  readonly victim: Filter;
  readonly bite?: boolean;
  readonly boost?: { readonly power: number; readonly toughness: number; readonly condition?: Condition };
  /** +1/+1 counters put on the fighter first. */
  readonly counters?: number;
}

/** `main` is the Horde's next chance to cast a card, and `this-main` the same if it comes this turn. */
export type Moment = 'end-of-combat' | 'end' | 'upkeep' | 'main' | 'this-main';

/** What a player may pay to be spared. */
export type Toll = { readonly pay: 'mana'; readonly mana: string } | Cost;

/** Effects that hold other effects. */
export type CompoundEffect = Bindable &
  (
    | {
        readonly do: 'if';
        readonly condition: Condition;
        readonly effects: readonly Effect[];
        readonly otherwise?: readonly Effect[];
      }
    /** "You may". One that has a price holds the paying among its effects, and is open only on that `condition`. */
    | {
        readonly do: 'may';
        readonly condition?: Condition;
        readonly effects: readonly Effect[];
        readonly otherwise?: readonly Effect[];
      }
    /** The effects happen unless that player pays. */
    | { readonly do: 'unless'; readonly payer: Who; readonly toll: Toll; readonly effects: readonly Effect[] }
    | { readonly do: 'repeat'; readonly times: Amount; readonly effects: readonly Effect[] }
    /** That player does them, as "you". */
    | { readonly do: 'by'; readonly player: Who; readonly effects: readonly Effect[] }
    /** Once for each object of `it`, with that one as `it`. With `gone`, only for those that have left the battlefield. */
    | { readonly do: 'for-each'; readonly gone?: boolean; readonly effects: readonly Effect[] }
    /** Once for each of them, as "that player". */
    | { readonly do: 'for-players'; readonly player: Who; readonly effects: readonly Effect[] }
    /** That player chooses whether the effects happen, or what is `otherwise`. The Horde always has them happen. */
    | {
        readonly do: 'offer';
        readonly player: Who;
        readonly effects: readonly Effect[];
        readonly otherwise: readonly Effect[];
      }
    /** For each object of `it`, if that dies this turn. */
    | { readonly do: 'upon-death'; readonly effects: readonly Effect[] }
    /** At the next such moment, or the next in your `own` turn, with all that is bound now. */
    | { readonly do: 'later'; readonly at: Moment; readonly own?: boolean; readonly effects: readonly Effect[] }
    /**
     * Its controller takes `count` of the modes that have their targets, or as few as `least`. Where more than that have a
     * price or a condition, they are `extra`, and the Horde goes without, unless it has `kicked` for them.
     * With `repeats`, one may be taken again. The Horde
     * takes the `first` that has its targets, or one at `random`, where the card says so.
     */
    | {
        readonly do: 'modes';
        readonly count: number;
        readonly least?: number;
        readonly extra?: boolean | 'kicked';
        readonly repeats?: boolean;
        readonly takes?: 'first' | 'random';
        readonly modes: readonly { readonly label: string; readonly effects: readonly Effect[] }[];
      }
  );

type OtherEffect = Bindable &
  /** To each of up to `count` targets, or to one. An `other` target is none that the ability has aimed at so far. */
  (
    | ({
        readonly do: 'damage-any';
        readonly amount: Amount;
        readonly count?: Amount;
        readonly other?: boolean;
      } & Dealing)
    | { readonly do: 'proliferate' }
    /** An opponent splits so many of its controller's own cards into two `piles`, or picks `one` of so many things. */
    | { readonly do: 'decide'; readonly how: 'piles' | 'one'; readonly among: number }
    /** Flips a coin, whose `result` is 1 for a win, or rolls a die with so many `sides`. */
    | { readonly do: 'flip'; readonly sides?: number }
    /** Adds to one of the Horde's own numbers, or `set`s it. */
    | { readonly do: 'track'; readonly track: Track; readonly amount: Amount; readonly set?: boolean }
    /** The Horde gets another combat after this turn's. */
    | { readonly do: 'extra-combat' }
    /** Copies a player's spell: the one that is `it`, a target that fits the `filter`, or else this one, whose effects follow. */
    | {
        readonly do: 'copy-spell';
        readonly times: Amount;
        readonly of?: { readonly pick: 'it' };
        readonly filter?: Filter;
      }
    /** Counters the spell that is `it`, as `counter-spell` would. */
    | { readonly do: 'counter'; readonly to?: CounteredTo; readonly unless?: Amount }
    /**
     * Counters a target spell, `unless` its controller pays that much mana. It goes to the graveyard unless given. With
     * `picks`, it only makes that spell `it`.
     */
    | {
        readonly do: 'counter-spell';
        readonly filter: Filter;
        readonly to?: CounteredTo;
        readonly unless?: Amount;
        readonly picks?: boolean;
      }
    /** Each player swaps the creatures they control for the creature cards in their graveyard. */
    | { readonly do: 'swap-dead' }
    /** Token copies of cards. */
    | {
        readonly do: 'copy';
        readonly of: Subject;
        readonly count: Amount;
        readonly except?: Exceptions;
        readonly tapped?: boolean;
        readonly attacking?: boolean;
      }
    | { readonly do: 'amass'; readonly subtype: string; readonly count: Amount }
    /** The Ring tempts you. */
    | { readonly do: 'tempt' }
    | { readonly do: 'shuffle-graveyard' }
    /** You get an emblem with this card's abilities. */
    | { readonly do: 'emblem'; readonly card: CardDef; readonly until: Exclude<Duration, 'source' | 'next-turn-end'> }
    /** Works the amount out once, as its `result`. */
    | { readonly do: 'let'; readonly amount: Amount }
    /** An instruction in words, about the players' cards. `aimed` means that it picks among them, as the rule set says. */
    | { readonly do: 'tell'; readonly text: string; readonly aimed?: boolean }
    /** Asks the table. The answer is its `result`: a number, or 1 for yes and 0 for no. */
    | {
        readonly do: 'ask';
        readonly text: string;
        readonly answer: 'number' | 'yes-no';
        /** The default is yes. */
        readonly likely?: boolean;
        /**
         * The default is how many such spells the bot has seen this turn, before the last, or how many of its blockers
         * have gone. More blockers are not asked for, where it was given them.
         */
        readonly seen?: 'more blockers' | 'dead blockers' | 'spells' | 'own instants and sorceries';
      }
    /**
     * Text that the bot cannot run. It stops, shows it, and waits for the table to apply it. What is `own` cannot reach an
     * opponent or a total, so it does not stop for a player's.
     */
    | { readonly do: 'assist'; readonly text: string; readonly own?: boolean }
  );

export type Effect =
  ObjectEffect | PlayerEffect | WholeEffect | CreateEffect | DigEffect | FightEffect | CompoundEffect | OtherEffect;

export type EffectOf<K extends Effect['do']> = Effect & { readonly do: K };
