import type { Cost, Trigger } from './ability.js';
import type { Alteration, Duration } from './alteration.js';
import type { CardDef, CardType, Color } from './card.js';
import type { Amount, Condition, Filter, Stat, Subject, Who } from './selector.js';

export type CounteredTo = 'graveyard' | 'exile' | 'hand' | 'top' | 'bottom' | 'shuffle';

export const PLUS_ONE = '+1/+1';
export const MINUS_ONE = '-1/-1';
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
    | { readonly do: 'draw' | 'mill' | 'exile-top' }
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
  /** They stand for cards taken from the players, such as face-down ones, and are not tokens. */
  readonly taken?: boolean;
}

/** Looks through the top `depth` cards, or with none searches the library and shuffles, and takes up to `take` that match. */
export interface DigEffect extends Bindable {
  readonly do: 'dig';
  readonly depth?: Amount;
  readonly filter: Filter;
  /** All of them unless given. */
  readonly take?: number;
  readonly to: 'hand' | 'battlefield' | 'graveyard';
  readonly tapped?: boolean;
  /** A search that would find nothing is not made, so nothing is shuffled. */
  readonly optional?: boolean;
  /** They stay on top unless given. */
  readonly rest?: 'bottom' | 'graveyard' | 'exile';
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

export type Moment = 'end-of-combat' | 'end' | 'upkeep';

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
     * price or a condition, they are `extra`, and the Horde goes without. With `repeats`, one may be taken again.
     */
    | {
        readonly do: 'modes';
        readonly count: number;
        readonly least?: number;
        readonly extra?: boolean;
        readonly repeats?: boolean;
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
    /** Flips a coin. Its `result` is 1 for a win. */
    | { readonly do: 'flip' }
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
        readonly tapped?: boolean;
        readonly attacking?: boolean;
      }
    | { readonly do: 'amass'; readonly subtype: string; readonly count: Amount }
    /** The Ring tempts you. */
    | { readonly do: 'tempt' }
    | { readonly do: 'shuffle-graveyard' }
    /** You get an emblem with this card's abilities. */
    | { readonly do: 'emblem'; readonly card: CardDef; readonly until: Exclude<Duration, 'source'> }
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
        /** The default is how many such spells the bot has seen this turn, before the last. */
        readonly seen?: 'spells' | 'own instants and sorceries';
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

export interface EffectFacts {
  /**
   * What it falls on: its subject, a player's total, a player's hidden or chosen cards, its controller's own cards,
   * an opponent's cards in a way of its own, or nothing but the order of other effects.
   */
  readonly on: 'objects' | 'total' | 'cards' | 'own' | 'opponents' | 'flow';
  /** Whether it is bad for what it falls on. Where that depends on its numbers, it is left out. */
  readonly harm?: boolean;
  /** Present where many runs come to one run with the amounts multiplied. It lists the triggers that it can set off. */
  readonly adds?: readonly Trigger['on'][];
}

export const FACTS: Readonly<Record<Effect['do'], EffectFacts>> = {
  destroy: { on: 'objects', harm: true },
  exile: { on: 'objects', harm: true },
  bounce: { on: 'objects' },
  sacrifice: { on: 'objects', harm: true },
  tap: { on: 'objects', harm: true, adds: [] },
  untap: { on: 'objects', harm: false, adds: [] },
  freeze: { on: 'objects', harm: true },
  'skip-untap': { on: 'objects', harm: true },
  regenerate: { on: 'objects', harm: false },
  goad: { on: 'objects', harm: true },
  'phase-out': { on: 'objects' },
  choose: { on: 'objects' },
  attach: { on: 'objects', harm: false },
  impose: { on: 'objects', harm: true },
  tuck: { on: 'objects' },
  damage: { on: 'objects', harm: true, adds: ['damaged', 'gains-life'] },
  modify: { on: 'objects', adds: [] },
  control: { on: 'objects', harm: true },
  counters: { on: 'objects', adds: [] },
  reanimate: { on: 'objects', harm: false },
  'lose-life': { on: 'total', harm: true, adds: [] },
  'gain-life': { on: 'total', harm: false, adds: ['gains-life'] },
  'damage-player': { on: 'total', harm: true, adds: ['gains-life'] },
  poison: { on: 'total', harm: true, adds: [] },
  'set-life': { on: 'total' },
  'extra-turn': { on: 'total', harm: false },
  win: { on: 'total', harm: false },
  lose: { on: 'total', harm: true },
  'halve-life': { on: 'total', harm: true },
  draw: { on: 'cards', harm: false, adds: ['draws'] },
  mill: { on: 'cards', harm: true, adds: ['buried'] },
  'exile-top': { on: 'cards', harm: true, adds: [] },
  discard: { on: 'cards', harm: true, adds: ['buried'] },
  edict: { on: 'cards', harm: true, adds: ['dies', 'leaves', 'sacrificed', 'buried'] },
  'exile-from': { on: 'cards', harm: true },
  'mill-until': { on: 'cards', harm: true },
  'discard-hand': { on: 'cards', harm: true },
  'shuffle-hand': { on: 'cards', harm: true },
  'show-hand': { on: 'cards', harm: true },
  'exile-graveyard': { on: 'cards', harm: true },
  create: { on: 'own', adds: ['enters'] },
  copy: { on: 'own' },
  amass: { on: 'own' },
  tempt: { on: 'own' },
  dig: { on: 'own' },
  'shuffle-graveyard': { on: 'own' },
  emblem: { on: 'own' },
  fight: { on: 'opponents' },
  'damage-any': { on: 'opponents' },
  'swap-dead': { on: 'opponents' },
  proliferate: { on: 'opponents' },
  by: { on: 'opponents' },
  decide: { on: 'opponents' },
  tell: { on: 'opponents' },
  ask: { on: 'opponents' },
  assist: { on: 'opponents' },
  counter: { on: 'flow' },
  'counter-spell': { on: 'opponents', harm: true },
  'copy-spell': { on: 'opponents' },
  offer: { on: 'flow' },
  'upon-death': { on: 'flow' },
  flip: { on: 'flow' },
  'for-each': { on: 'flow' },
  'for-players': { on: 'flow' },
  let: { on: 'flow' },
  if: { on: 'flow' },
  may: { on: 'flow', adds: [] },
  unless: { on: 'flow' },
  repeat: { on: 'flow' },
  later: { on: 'flow' },
  modes: { on: 'flow' },
};
