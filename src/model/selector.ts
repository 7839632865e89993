import type { CardType, Color } from './card.js';
import type { PlainKeyword } from './keyword.js';
import type { Track, Doing } from './tracks.js';

/** Relative to the controller of the ability. `isOnSide` says who that is. */
export type Side = 'you' | 'opponents' | 'all';

export type Stat = 'power' | 'toughness' | 'manaValue';

export type Quality = 'type' | 'color';

export type Comparison = 'less' | 'at-most' | 'equal' | 'at-least' | 'more';

export type Filter =
  | { readonly is: 'type'; readonly type: CardType }
  | { readonly is: 'subtype'; readonly subtype: string }
  | { readonly is: 'color'; readonly color: Color }
  | { readonly is: 'named'; readonly name: string }
  | { readonly is: 'keyword'; readonly keyword: PlainKeyword }
  /** With a counter of any kind, unless one is given. */
  /** A `modified` one may instead wear something, which on a player's the bot may not see. */
  | { readonly is: 'countered'; readonly counter?: string; readonly modified?: boolean }
  /** Relative to the ability's `it`: that very object, or one that shares a creature type or its name. */
  | { readonly is: 'it' | 'kin' | 'namesake' }
  /** It shares a colour with the ability's `it`, or is attached to it. */
  | { readonly is: 'hued' | 'on-it' }
  /** An earlier effect of a player's ability has picked it. */
  | { readonly is: 'aimed' }
  /** A test of a player's target that the bot keeps no record for. Anything passes, and they are asked about their pick. */
  | { readonly is: 'vouched'; readonly text: string }
  /** Its power and toughness together. */
  | { readonly is: 'bulk'; readonly max: number }
  /** It is an attacker that has been blocked. */
  | { readonly is: 'stopped' }
  /** Its power against that of the ability's `it`. */
  | { readonly is: 'weaker' | 'stronger' }
  /** The ability's own card, and what that is attached to. */
  | { readonly is: 'self' | 'attached' }
  /** One card of the game, which only a rule can know. */
  | { readonly is: 'card'; readonly id: number }
  /** It is blocking the ability's own card, or is blocked by it. Only the players know which of their paper ones are. */
  | { readonly is: 'blocker' | 'blocked' }
  /** A test in words, which only the players can make. Nothing that the bot sees passes it, unless it has `done` that this turn. */
  | { readonly is: 'told'; readonly text: string; readonly done?: 'entered' | 'attacked' }
  | { readonly is: 'stat'; readonly stat: Stat; readonly min?: number; readonly max?: number }
  /** Against an amount. This and the next five take the whole table to judge, so only `membersOf` passes anything. */
  | { readonly is: 'compared'; readonly stat: Stat; readonly how: Comparison; readonly amount: Amount }
  /** Of the creature type or the colour that is chosen as the effect happens. */
  | { readonly is: 'chosen'; readonly quality: Quality }
  /** Of the one that the Horde chose as the ability's card entered, which then takes this test's place. */
  | { readonly is: 'picked'; readonly quality: Quality }
  /** An effect has given it this `mark`. */
  | { readonly is: 'marked'; readonly mark: string }
  /** It was kicked, or has no abilities. */
  | { readonly is: 'kicked' | 'plain' }
  /** The Horde's spell targets a creature of its `own`, `any` creature for certain, or one `perhaps`. */
  | { readonly is: 'aims'; readonly at: 'own' | 'any' | 'perhaps' }
  /** It is attached to the ability's own card. */
  | { readonly is: 'on-self' }
  /** The Horde cast it from there. */
  | { readonly is: 'cast-from'; readonly zone: 'graveyard' | 'exile' }
  /** It has an Aura or an Equipment on it. */
  | { readonly is: 'wearing'; readonly subtype: 'Aura' | 'Equipment' }
  /** It is attached to a creature. */
  | { readonly is: 'worn' }
  /** It is attacking the ability's controller, or else one of their planeswalkers where `walkers` is set. */
  | { readonly is: 'incoming'; readonly walkers?: boolean }
  /** The Horde's blocks are reported only with their damage, so any creature of its that could block may be. */
  | { readonly is: 'blocking' }
  /** Of its mana value. */
  | { readonly is: 'odd' | 'even' }
  | { readonly is: 'basic' | 'token' | 'legendary' | 'colorless' | 'multicolored' }
  /** `damaged` is this turn, and `bearer` is of the Ring. */
  | { readonly is: 'attacking' | 'tapped' | 'damaged' | 'bearer' }
  | { readonly is: 'not'; readonly filter: Filter }
  /** `all` of nothing matches anything. */
  | { readonly is: 'all' | 'any'; readonly filters: readonly Filter[] };

/**
 * `defender` is the player being attacked, and `active` the one whose turn it is. `that-player` is whoever was last
 * named: a targeted player, or the controller of the target or of what set the trigger off. `its-controller` and
 * `its-owner` are of `it`, `some-opponent` is one who comes forward, and `host` controls what the ability's card is attached to.
 */
export type Who =
  | 'you'
  | 'each-opponent'
  | 'each-player'
  | 'target-opponent'
  | 'target-player'
  | 'some-opponent'
  | 'defender'
  | 'active'
  | 'that-player'
  | 'its-controller'
  | 'its-owner'
  | 'host';

/** Words for a single player who is not the controller by name. */
export type WhichPlayer = Extract<
  Who,
  'target-opponent' | 'target-player' | 'defender' | 'that-player' | 'its-controller'
>;

/** "Zombies you control", "creature cards in all graveyards". */
export interface Group {
  readonly side: Side;
  readonly filter: Filter;
  /** The battlefield unless given. */
  readonly zone?: 'graveyard';
  /** Only one player's, within that side. */
  readonly whose?: WhichPlayer;
}

/**
 * An object that the ability already knows. `it` is what set the trigger off, and then whatever the last effect acted
 * on. With a `name` it is what was bound to that: `trigger`, `paid` for what a cost took, or an earlier effect's `as`.
 * `host` is what the ability's card is attached to.
 */
export interface Reference {
  readonly subject: 'self' | 'it' | 'host';
  readonly name?: string;
}

/** The `count` of "any number of" targets. */
export const ANY_NUMBER = 1_000;

/** What an effect acts on. */
export type Subject =
  /** As a `Reference`. It is followed to the graveyard, unless it must be `inPlay`. */
  | { readonly pick: 'self' | 'it'; readonly name?: string; readonly inPlay?: boolean }
  /** The cards that the ability's own card exiled with a `linked` effect. */
  | { readonly pick: 'linked' }
  | { readonly pick: 'each'; readonly group: Group }
  /** `one` is chosen without targeting. A spell cannot be cast without its `target`, unless that is `optional`. */
  | {
      readonly pick: 'target' | 'one';
      readonly group: Group;
      readonly count?: Amount;
      readonly optional?: boolean;
      readonly random?: boolean;
      /** The group is narrower than the card's, and holds only those that the Horde would aim at. */
      readonly preferred?: boolean;
    };

/** A `party` is up to one each of Cleric, Rogue, Warrior and Wizard (CR 700.8), and `domain` the basic land types. */
export type Variety = 'colors' | 'names' | 'types' | 'power' | 'manaValue' | 'party' | 'domain';

/** Those without a side are the controller's. */
export type Amount =
  | number
  /** `event` is the trigger's "that much", and `kicks` is times kicked. */
  | {
      readonly of: 'x' | 'event' | 'kicks' | 'opponents' | 'life' | 'hand';
      /** Of its hand, how many it could discard, which differs where the rule set has it mill instead. */
      readonly toDiscard?: boolean;
    }
  | { readonly of: 'track'; readonly track: Track }
  /** How often that has happened to the Horde's cards this turn, or to those that match as they are printed. */
  | { readonly of: 'done'; readonly doing: Doing; readonly filter?: Filter }
  /** The mana that the Horde spent on the card itself, which is none unless it was cast, or how many `colors` were among it. */
  | { readonly of: 'paid'; readonly colors?: boolean }
  /** The same for a spell that the ability knows. */
  | ({ readonly of: 'spent' } & Reference)
  /** How many spells the Horde cast last turn, or 1 if that was not its turn. */
  | { readonly of: 'last-spells' }
  /** How many of the Horde's cards in that zone match. */
  | { readonly of: 'cards'; readonly zone: 'hand' | 'exile' | 'library'; readonly filter: Filter }
  /** How many of the Horde's spells this turn match. */
  | { readonly of: 'cast'; readonly filter: Filter }
  /** How much the last effect did, or the one that was bound to this name. */
  | { readonly of: 'result'; readonly name?: string }
  /** `spells` is those cast this turn; `card-types` is how many there are among the cards in the graveyard. */
  | { readonly of: 'spells' | 'card-types'; readonly anyones?: boolean }
  /** The life, the poison counters or the cards in the hand or library of one player, or the life that they have `lost` this turn. */
  | {
      readonly of: 'player';
      readonly has: 'life' | 'poison' | 'hand' | 'library' | 'lost';
      readonly whose: WhichPlayer;
    }
  /** The most poison counters that one of the Horde's opponents has. */
  | { readonly of: 'most-poison' }
  /** The highest or the lowest life total on that side. */
  | { readonly of: 'lives'; readonly end: 'most' | 'least'; readonly side: Side }
  /** The life that a side has gained or lost this turn, or its creatures that have died. */
  | { readonly of: 'gained' | 'lost' | 'deaths'; readonly side: Side }
  /** How many colours, names, card types, powers or mana values there are among them. */
  | {
      readonly of: 'variety';
      readonly among: Variety;
      readonly group: Group;
    }
  /** A number about the controller that the bot does not keep, in the card's words. The Horde's is asked unless given. */
  | {
      readonly of: 'told';
      readonly text: string;
      readonly horde?: number;
      /** It is this of the card that was discarded, milled or exiled, which the bot knows where that was the Horde's. */
      readonly moved?: Stat;
    }
  /** The teammates of the player being attacked. */
  | { readonly of: 'other-defenders' }
  /**
   * Where the group reaches the players' paper cards, a spell or trigger that has the printed `words` for it asks how
   * many they have. Anything else takes the number that the table has set for the card.
   */
  | { readonly of: 'count'; readonly group: Group; readonly words?: string }
  | ({ readonly of: 'stat'; readonly stat: Stat } & Reference)
  /** How many colours it has, how much more damage would be lethal to it, how many creatures block it, or how many sources have just damaged it. */
  | ({ readonly of: 'trait'; readonly trait: 'colors' | 'lethal' | 'blockers' | 'sources' } & Reference)
  /** How many of the permanents that are `it` have left the battlefield, of those that you or that player controlled. */
  | { readonly of: 'taken'; readonly whose?: WhichPlayer }
  /** With `least`, the other end from the greatest. */
  | { readonly of: 'greatest' | 'total'; readonly stat: Stat; readonly group: Group; readonly least?: boolean }
  /** Of every kind, unless one is given. */
  | ({ readonly of: 'counters'; readonly counter?: string } & Reference)
  | { readonly of: 'devotion'; readonly color: Color; readonly and?: Color }
  | { readonly of: 'sum'; readonly amounts: readonly Amount[] }
  /** Never below 0. */
  | { readonly of: 'excess'; readonly amount: Amount; readonly than: Amount }
  | { readonly of: 'times'; readonly amount: Amount; readonly factor: number }
  | { readonly of: 'half'; readonly amount: Amount; readonly round: 'up' | 'down' };

export type Condition =
  /** You cast it, and with `fromHand` neither from exile nor from the graveyard. */
  | { readonly if: 'cast'; readonly fromHand?: boolean }
  /** `attacked` (you did) and `bloodied` (an opponent was dealt damage) are about this turn. */
  | { readonly if: 'kicked' | 'your-turn' | 'attacked' | 'bloodied' }
  /** A creature of that side died this turn. */
  | { readonly if: 'died'; readonly side: Side }
  /** Some opponent has lost that much life this turn, has that many cards in the graveyard, or has no hand. */
  | { readonly if: 'opponent'; readonly has: 'lost-life' | 'graveyard' | 'empty-hand'; readonly least?: number }
  /** Some opponent controls more such permanents than you do. */
  | { readonly if: 'outnumbered'; readonly filter: Filter }
  /** A fact about the controller that the bot does not keep, in the card's words. The Horde's is asked unless given. */
  | {
      readonly if: 'told';
      readonly text: string;
      readonly horde?: boolean; /** It was settled as the spell was cast, so it is asked once. */
      readonly fixed?: boolean;
    }
  /** It is not the turn's first combat, or is not to be its last. */
  | { readonly if: 'extra-combat' }
  /** The card itself entered this turn. */
  | { readonly if: 'entered' }
  /** It came under your control since your last upkeep began. */
  | { readonly if: 'new' }
  /** You pay this mana. The Horde does as far as its rule set lets it. */
  | { readonly if: 'pays'; readonly mana: string; readonly times?: Amount }
  | { readonly if: 'more'; readonly amount: Amount; readonly than: Amount }
  | { readonly if: 'all' | 'any'; readonly conditions: readonly Condition[] }
  | { readonly if: 'at-least'; readonly amount: Amount; readonly least: number }
  | ({ readonly if: 'matches'; readonly filter: Filter } & Reference)
  | { readonly if: 'not'; readonly condition: Condition };

/** Whether nothing but the ability's own source can match. */
export function onlySelf(filter: Filter): boolean {
  return filter.is === 'self' || (filter.is === 'all' && filter.filters.some(onlySelf));
}

/** Whether it holds a test that takes the whole table to judge. */
export function readsTable(filter: Filter): boolean {
  switch (filter.is) {
    case 'all':
    case 'any':
      return filter.filters.some(readsTable);
    case 'not':
      return readsTable(filter.filter);
    case 'told':
      return filter.done !== undefined;
    default:
      return (
        filter.is === 'compared' ||
        filter.is === 'chosen' ||
        filter.is === 'wearing' ||
        filter.is === 'worn' ||
        filter.is === 'incoming' ||
        filter.is === 'blocking'
      );
  }
}

export function needsAttacker(filter: Filter): boolean {
  if (filter.is === 'all') return filter.filters.some(needsAttacker);
  return filter.is === 'attacking' || filter.is === 'incoming';
}

/** Whether only attacking creatures can match, which are all on the side whose turn it is. */
export function isOnAttackers(subject: Subject): boolean {
  return 'group' in subject && needsAttacker(subject.group.filter);
}
