import type { Alteration, Exceptions } from './alteration.js';
import type { CardDef } from './card.js';
import type { Effect, Toll } from './effect.js';
import type { Amount, Condition, Filter, Group, Quality, Side } from './selector.js';

export type Step = 'upkeep' | 'draw' | 'main' | 'main-end' | 'combat' | 'second-main' | 'end';

/**
 * `hits` is "deals combat damage to a player", `damaged` is "is dealt damage", and `buried` is "is put into the graveyard
 * from anywhere". `deals` is "deals combat damage" to anything, and `wounds` to its blockers. It `stings` a paper
 * creature with any other damage. A card is `unburied` as it
 * leaves the graveyard, and a permanent `countered` as it gets counters. Damage and counters are the `event` amount.
 */
export type Happening =
  | 'enters'
  | 'dies'
  | 'leaves'
  | 'attacks'
  | 'blocked'
  | 'blocks'
  | 'hits'
  | 'deals'
  | 'damaged'
  | 'sacrificed'
  | 'buried'
  | 'tapped'
  | 'untapped'
  | 'unblocked'
  | 'wounds'
  | 'stings'
  | 'unburied'
  | 'discarded'
  | 'countered'
  | 'transformed'
  | 'targeted'
  | 'cast';

/** What happens to a player or to the Horde. A gain or a loss of life, or a roll, is the `event` amount. */
export type PlayerEvent =
  | 'gains-life'
  | 'loses-life'
  | 'tempted'
  | 'draws'
  | 'discards'
  | 'day-night'
  | 'expends'
  | 'rolls'
  | 'wins-flip'
  | 'proliferates'
  | 'energized'
  | 'hurt';

export type Trigger =
  /**
   * Once for each object of the group. `first` is only the turn's first such spell. `together` is "one or more": once
   * for them all, with their number as the `event` amount.
   */
  | {
      readonly on: Happening;
      readonly group: Group;
      readonly first?: boolean;
      readonly together?: boolean;
      /** Only the Horde's spell of the turn that has this number, among those that match. */
      readonly nth?: number;
      /** Who is attacked or hit. `yours` is its controller or one of their planeswalkers, and a Curse's `host` is the Horde. */
      readonly at?: 'you' | 'yours' | 'opponents' | 'host';
      /** It `hits` or `deals` with any damage, and not only in combat. */
      readonly anyDamage?: boolean;
      /** Whose spell or ability it is `targeted` by, and whether an ability will not do. */
      readonly aimer?: { readonly side: Side; readonly spellsOnly: boolean };
      /** A copy of such a spell sets it off too. */
      readonly copies?: boolean;
      /** It is `buried` from anywhere but the battlefield. */
      readonly unplayed?: boolean;
      /** It is `buried` from the Horde's library. */
      readonly milled?: boolean;
      /** It `enters` as a token that an effect makes, and not as one of the deck's, which are cast. */
      readonly made?: boolean;
      /** The kind of counter that it gets. */
      readonly counter?: string;
    }
  /** It happens to its controller, unless `whose` is given. `card` is only the Horde's draw of that number in a turn, and `mana` what it `expends`. */
  | { readonly on: PlayerEvent; readonly whose?: Whose; readonly card?: number; readonly mana?: number }
  | { readonly on: 'step'; readonly step: Step; readonly whose: Whose }
  /** An event among a player's own cards, as it is printed. The bot never sees it, so they set the ability off by hand. */
  | { readonly on: 'told'; readonly text: string };

/** `host` is the controller of what the card is attached to, and for a player's Curse the Horde. */
export type Whose = Side | 'host';

/** What is paid besides mana. */
export type Cost =
  | { readonly pay: 'tap' | 'sacrifice-self' | 'exile-self' }
  | { readonly pay: 'sacrifice' | 'exile-dead'; readonly filter: Filter; readonly count: number }
  | { readonly pay: 'counters'; readonly counter: string; readonly count: Amount }
  | { readonly pay: 'discard'; readonly count: number }
  | { readonly pay: 'life'; readonly count: Amount }
  /** A loyalty ability's, which adds so many counters, or with a negative `count` removes them. */
  | { readonly pay: 'loyalty'; readonly count: Amount };

/** `plus` more, and then `times` as many. Times 0 is none. */
export interface Scale {
  readonly plus?: number;
  readonly times?: number;
}

/** What would happen, and what happens instead. */
export type Replacement =
  | {
      readonly would: 'enter';
      readonly group: Group;
      /** False where it enters untapped, whatever else says. */
      readonly tapped?: boolean;
      readonly counters?: { readonly counter: string; readonly count: Amount };
      /** It enters with this face up. */
      readonly face?: CardDef;
    }
  /** Tokens of the group would be created. */
  | ({ readonly would: 'create'; readonly group: Group } & Scale)
  /** A player's tokens of the group come with others, or are `replaced` by them: one of a kind, or as many as they are. */
  | {
      readonly would: 'create-other';
      readonly group: Group;
      readonly others: readonly { readonly token: CardDef; readonly asMany: boolean }[];
      readonly replaced: boolean;
    }
  /** It may enter as a copy of one of the group, but for the exceptions. */
  | { readonly would: 'copy'; readonly group: Group; readonly except: Exceptions }
  /** Counters would be put on the group: of any kind, unless one is given. */
  | ({ readonly would: 'counters'; readonly group: Group; readonly counter?: string } & Scale)
  /**
   * Damage would be dealt to the group or to a side's players, and with neither to anything. `removes` is a counter that
   * the permanent loses each time.
   */
  | ({
      readonly would: 'damage';
      readonly group?: Group;
      readonly side?: Side | 'host';
      readonly from?: Group;
      readonly combat?: boolean;
      readonly removes?: string;
    } & Scale)
  /** Times -1 loses it instead. */
  | ({ readonly would: 'gain-life' | 'lose-life'; readonly side: Side } & Scale)
  /** They get no poison counters, or skip their extra turns. */
  /** With `anyCounter`, they get no energy or other counter either. */
  | { readonly would: 'poison' | 'extra-turn'; readonly side: Side; readonly anyCounter?: boolean }
  /** They draw no more than `most` cards in a turn. */
  | { readonly would: 'draw'; readonly side: Side; readonly most: number }
  /** A card or token of the group would go to a graveyard, and is exiled, or goes `to` that place. `dying` is only from the battlefield. */
  | {
      readonly would: 'bury';
      readonly group: Group;
      readonly dying?: boolean;
      readonly to?: 'hand' | 'top' | 'bottom' | 'shuffle';
    }
  /** The `effects` follow, with that card as `it`. */
  | { readonly would: 'bury'; readonly group: Group; readonly dying: true; readonly effects: readonly Effect[] };

/** What the game's rules allow or forbid while the ability lasts. `onYou` is only for attacks on its controller. */
export type Restriction =
  /** With `than`, only those whose power is greater. That amount and a tax's `times` are asked for at each attack. */
  | { readonly rule: 'no-attack'; readonly group: Group; readonly onYou?: boolean; readonly than?: Amount }
  | {
      readonly rule: 'attack-tax';
      readonly group: Group;
      readonly mana: string;
      readonly times?: Amount;
      readonly onYou?: boolean;
    }
  | { readonly rule: 'attack-limit'; readonly side: Side; readonly most: number; readonly onYou?: boolean }
  | { readonly rule: 'must-attack' | 'no-untap'; readonly group: Group }
  /** What `stays-home` attacks only when it must. What `cannot-leave` stays on the battlefield, whatever is done to it. */
  | { readonly rule: 'stays-home' | 'cannot-leave'; readonly group: Group }
  /** The group cannot block the `attackers`, and with `than` only where its power is less. That amount is asked for. */
  | { readonly rule: 'no-block-of'; readonly group: Group; readonly attackers: Group; readonly than?: Amount }
  | { readonly rule: 'no-block'; readonly group: Group }
  /** No more than `most` of the group untap in an untap step. */
  | { readonly rule: 'untap-limit'; readonly group: Group; readonly most: number }
  /** No spell can target the group, nor with `abilitiesToo` any ability. */
  | { readonly rule: 'no-target'; readonly group: Group; readonly abilitiesToo?: boolean }
  /** Cards of the group cannot be cast from a graveyard, or cannot have their abilities activated there. */
  | { readonly rule: 'no-graveyard-cast' | 'no-graveyard-use'; readonly group: Group }
  /** No spell of the group that shares a colour with the turn's latest. */
  | { readonly rule: 'no-like-cast'; readonly group: Group }
  /** Cards of the group cannot be searched for, unless the Horde can pay the mana that is given. */
  | { readonly rule: 'no-search'; readonly group: Group; readonly unlessPaid?: string }
  /** Spells of the group cannot be countered. */
  | { readonly rule: 'uncounterable'; readonly group: Group }
  /** Damage from the group cannot be prevented, or is dealt as though with wither. */
  | { readonly rule: 'unpreventable' | 'withering'; readonly group: Group; readonly combat?: boolean }
  /** The legend rule passes over the group. */
  | { readonly rule: 'no-legend-rule'; readonly group: Group }
  /** This Aura is destroyed in place of what it is on (CR 702.89). */
  | { readonly rule: 'umbra'; readonly group: Group }
  /** No player can gain control of the group. */
  | { readonly rule: 'unstealable'; readonly group: Group }
  /** Of the permanents that have this, only the newest stays (CR 704.5k). */
  | { readonly rule: 'world'; readonly group: Group }
  /** No spell of the group, or with `most` no more than that many in a turn. */
  | { readonly rule: 'no-cast'; readonly group: Group; readonly most?: number }
  /**
   * Abilities of the `watchers` are not set off by the `causes` in these ways, or are set off once more. Each is anything
   * unless given.
   */
  | {
      readonly rule: 'no-triggers' | 'more-triggers';
      readonly watchers?: Group;
      readonly causes?: Group;
      readonly on?: readonly Happening[];
    }
  /** An opponent's spell that targets the group, and with `abilitiesToo` an ability, is countered unless they pay. */
  | { readonly rule: 'target-toll'; readonly group: Group; readonly toll: Toll; readonly abilitiesToo?: boolean }
  | { readonly rule: 'cannot-lose' | 'untargetable' | 'open-hands'; readonly side: Side }
  /** The Horde has one more wave, or card, in each of its turns. */
  | { readonly rule: 'extra-wave'; readonly side: Side }
  /**
   * `haste` attacks as though it had it. No card can affect what is `untouchable`, and no search finds what is
   * `unsearchable`. The players may attack what is `attackable`, and lose the game with what is `vital`.
   */
  | { readonly rule: 'haste' | 'untouchable' | 'unsearchable' | 'attackable' | 'vital'; readonly group: Group };

interface Activated {
  readonly kind: 'activated';
  readonly mana: string;
  readonly costs: readonly Cost[];
  /** Further costs, as printed, that fall on nothing but a player's own paper cards. */
  readonly own?: string;
  readonly zone?: 'graveyard';
  readonly oncePerTurn?: boolean;
  readonly effects: readonly Effect[];
}

export type Ability =
  /** What an instant or sorcery does. */
  | { readonly kind: 'spell'; readonly effects: readonly Effect[] }
  /** `condition` is an intervening "if": it must hold on triggering and on resolving. */
  | {
      readonly kind: 'triggered';
      readonly trigger: Trigger;
      readonly oncePerTurn?: boolean;
      /** Its once is shared with the card's other abilities that have this. */
      readonly sharesOnce?: boolean;
      /** It stands for a static ability, such as toxic, so what stops or doubles triggers passes it by. */
      readonly static?: boolean;
      /** It works from there, and not on the battlefield. */
      readonly zone?: 'graveyard';
      /** Part of the event, such as "attacks alone", so it is not checked again. */
      readonly when?: Condition;
      readonly condition?: Condition;
      readonly effects: readonly Effect[];
    }
  | Activated
  /** A Saga's. */
  | { readonly kind: 'chapter'; readonly chapters: readonly number[]; readonly effects: readonly Effect[] }
  /** With `each`, the amounts are read afresh for each permanent, with that one as `it`. */
  | ({
      readonly kind: 'continuous';
      readonly group: Group;
      readonly each?: boolean;
      readonly condition?: Condition;
    } & Alteration)
  /** The value of a printed `*`, in every zone. */
  | { readonly kind: 'size'; readonly power?: Amount; readonly toughness?: Amount }
  | ({ readonly kind: 'replacement'; readonly condition?: Condition } & Replacement)
  | ({ readonly kind: 'restriction'; readonly condition?: Condition } & Restriction)
  /** Spells of the group cost that much more, and with `targeting` only those that target the card itself. */
  | { readonly kind: 'tax'; readonly group: Group; readonly mana: string; readonly targeting?: boolean }
  /** What an Aura is cast at, and may stay on. */
  | { readonly kind: 'enchant'; readonly group: Group }
  /** The Horde chooses this as the card enters, for its `picked` tests. One that is `against` the players suits their cards. */
  | { readonly kind: 'choice'; readonly quality: Quality; readonly against: boolean }
  /** With `twice`, the mana is that of two kickers, which are paid together. With a `name`, it is only paid as one is. */
  | {
      readonly kind: 'kicker';
      readonly name?: 'buyback' | 'entwine' | 'offspring' | 'replicate' | 'squad';
      readonly mana: string;
      readonly twice?: boolean;
      readonly costs?: readonly Cost[];
    }
  | { readonly kind: 'additional-cost'; readonly costs: readonly Cost[] }
  /**
   * Another way to cast or use the card, such as `overload`, `evoke` or `cycling`. The Horde never takes one. One with
   * a `use` does that from the hand or the graveyard, in place of being cast.
   */
  | {
      readonly kind: 'alternative';
      readonly name: string;
      readonly mana?: string;
      readonly use?: Activated;
    }
  /** `flashback` exiles the card afterwards, and may have `costs` besides the mana. */
  | {
      readonly kind: 'graveyard-cast';
      readonly mana: string;
      readonly flashback?: boolean;
      readonly costs?: readonly Cost[];
      readonly condition?: Condition;
    }
  /**
   * Text that the bot does not understand. If `activated`, it matters only once an ability has been. With `after`, it
   * matters only once the card has been cast or used in that other way. What is `own` cannot reach an opponent or a total.
   */
  | {
      readonly kind: 'unread';
      readonly text: string;
      readonly activated?: boolean;
      readonly after?: string;
      readonly own?: boolean;
    }
  /** Text about nothing that the bot keeps for either side, such as mana, in a few words of our own. */
  | { readonly kind: 'inert'; readonly label: string }
  /** Words for the panel, while the card is out. They bear on each of the players' `turns` if so marked, and what is `moot` does the Horde no good. */
  | { readonly kind: 'reminder'; readonly text: string; readonly turns?: boolean; readonly moot?: boolean };

export type AbilityOf<K extends Ability['kind']> = Extract<Ability, { readonly kind: K }>;

export function abilitiesOf<K extends Ability['kind']>(card: Pick<CardDef, 'abilities'>, kind: K): AbilityOf<K>[] {
  return card.abilities.filter((ability): ability is AbilityOf<K> => ability.kind === kind);
}

/** What the card calls its optional further cost, where that is no kicker. */
export function extraCostOf({ abilities }: { readonly abilities: readonly Ability[] }): AbilityOf<'kicker'>['name'] {
  return abilities.find((ability) => ability.kind === 'kicker')?.name;
}
