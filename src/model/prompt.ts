import type { Ability, Trigger } from './ability.js';
import type { Aim } from './aim.js';
import type { CardType } from './card.js';
import type { CombatTopic } from './combat.js';
import type { Effect, Toll } from './effect.js';
import type { OurEvent } from './move.js';
import type { Referents } from './referents.js';
import type { Amount, Condition, Filter, Group, Quality } from './selector.js';

/** Why a card is being chosen from among its controller's own. */
export type Purpose = 'sacrifice' | 'discard' | 'help' | 'counters' | 'fight' | 'recover' | 'attack';

export const TAKE = 'take';
export const FOG = 'fog';

/** What a question is about. The view puts it into words. `name` is of a permanent other than the question's source. */
export type Topic =
  | CombatTopic
  /** A rule part's own words, or a card's. They may hold names that users typed. */
  | { readonly ask: 'worded'; readonly text: string; readonly means?: Referents }
  /** `left` is how many triggers still wait. */
  | { readonly ask: 'pause'; readonly at: 'upkeep' | 'attack' | 'loop' | 'long'; readonly left?: number }
  /** Combat damage to every player that no attacker deals. The choices are `TAKE` and `FOG`. */
  | { readonly ask: 'hit'; readonly amount: number }
  | { readonly ask: 'which'; readonly purpose: Purpose; readonly effect?: Effect }
  | { readonly ask: 'mode'; readonly aim: Aim }
  | { readonly ask: 'loyalty'; readonly name: string }
  | { readonly ask: 'trample'; readonly name: string; readonly power: number; readonly several: boolean }
  /** The damage that a creature took, from blockers or in a fight. */
  | { readonly ask: 'wound'; readonly name: string; readonly from: 'blockers' | 'fight'; readonly dying: boolean }
  | {
      readonly ask: 'fight';
      readonly fighter: {
        readonly name: string;
        readonly power: number;
        readonly toughness: number;
        readonly deathtouch: boolean;
        readonly damage: number;
        /** It is the question's source. */
        readonly itself: boolean;
      };
      readonly victim: Filter;
      readonly bite: boolean;
      readonly aim: Aim;
      /** The rule set's own words for which creature it picks, where it has any. */
      readonly rule?: string;
    }
  /** Whether the players have a target, or `count` of them, for the source or its `mode`, besides the `known` ones that the bot sees. It `wants` such a one. */
  | {
      readonly ask: 'has-target';
      readonly count?: number;
      readonly mode?: string;
      readonly known?: readonly string[];
      readonly wants?: Group;
    }
  /** Which of the players' permanents it takes: one that the bot sees, or another. */
  | { readonly ask: 'their-target'; readonly aim: Aim }
  /** A player's own choice of what their card's effect falls on. The choices are the Horde's stacks, and `none`. */
  | { readonly ask: 'target'; readonly effect: Effect }
  /** Which of the Horde's permanents of this type a player lets it keep. */
  | { readonly ask: 'kept'; readonly type: CardType }
  /** With `another`, it has hit one already. */
  | { readonly ask: 'any-target'; readonly another?: boolean; readonly amount: number; readonly aim: Aim }
  /** Whose card or spell set it off, where each has their own life. */
  | { readonly ask: 'whose' }
  /** Whether the one paper card that an effect was aimed at did go. */
  | { readonly ask: 'went' }
  /** How many paper cards an effect took or hurt. The Horde's `effect` is told only once this has been answered. */
  | {
      readonly ask: 'how-many';
      readonly did: 'destroy' | 'exile' | 'damage' | 'edict' | 'discard' | 'each';
      readonly effect?: Effect;
      readonly means?: Referents;
    }
  /** How much of the divided damage that is `left` goes to this target. */
  | { readonly ask: 'share'; readonly name: string; readonly left: number }
  /** A number or a fact that only the players can see: one `seat`'s, or for a static ability `besides` what is tracked. */
  | {
      readonly ask: 'amount';
      readonly amount: Amount;
      readonly seat?: number | 'each';
      readonly besides?: boolean;
      readonly means?: Referents;
    }
  /** Which creature type or colour its controller chooses. */
  | { readonly ask: 'quality'; readonly quality: Quality }
  | { readonly ask: 'fact'; readonly condition: Condition; readonly means?: Referents }
  /** With `all`, one answer stands for the whole team. The Horde's card says what happens `otherwise`. */
  | {
      readonly ask: 'toll';
      readonly toll: Toll;
      readonly all?: boolean;
      readonly otherwise?: readonly Effect[];
      readonly means?: Referents;
    }
  /** An offer to one `seat` says what happens `otherwise`. */
  | {
      readonly ask: 'may';
      readonly effects: readonly Effect[];
      readonly otherwise?: readonly Effect[];
      readonly seat?: number;
    }
  /**
   * It takes one creature, or `all`, or at `most` so many. They are of the `group`, whose limits are numbers, or else
   * what the ability is `about`. With `others`, what it takes need not be a creature.
   */
  | {
      readonly ask: 'steal';
      readonly aim: Aim;
      readonly all?: boolean;
      readonly most?: number;
      readonly group?: Group;
      readonly about?: boolean;
      readonly others?: boolean;
      readonly means?: Referents;
    }
  /**
   * Creature cards from the players' graveyards: `all`, or at `most` so many, or one that beats the Horde's own `rival`.
   * They are of the `group`, or else what the ability is `about`.
   */
  | {
      readonly ask: 'raise';
      readonly all: boolean;
      readonly most?: number;
      readonly group?: Group;
      readonly about?: boolean;
      readonly rival?: { readonly name: string; readonly manaValue: number };
    }
  | { readonly ask: 'assist'; readonly text: string }
  /** The source's size, which is in text that the bot cannot read. */
  | { readonly ask: 'size' }
  | { readonly ask: 'trigger'; readonly name: string; readonly on: readonly Trigger['on'][] }
  | { readonly ask: 'sources'; readonly amount: number }
  | { readonly ask: 'life-sign'; readonly amount: number }
  /** Choices that were left out of a player's card. `amount` is an `x` that stands for a trigger's "that much". */
  | { readonly ask: 'x'; readonly amount?: boolean }
  | { readonly ask: 'kicker' | 'overload' | 'evoke' | 'which-spell' }
  /** Whether it is cast or used from the hand, and how much life went for its Phyrexian mana. */
  | { readonly ask: 'way' | 'life-paid' }
  /** Which of these a player uses. The choices are their numbers. */
  | { readonly ask: 'ability'; readonly abilities: readonly Ability[] }
  /** Whether a player pays the ward of their target. */
  | { readonly ask: 'ward'; readonly name: string; readonly words: string }
  | { readonly ask: 'target-toll'; readonly name: string; readonly toll: Toll }
  /** Whether the unseen card was such a one, or of several how many were. */
  | { readonly ask: 'ours'; readonly event: OurEvent; readonly filter: Filter; readonly count: number }
  /** How many creatures of the players' died, besides those that the bot tracks: of those `seats`, or of all. */
  | { readonly ask: 'others-died'; readonly seats?: readonly number[] }
  /** Which of the players' tracked permanents escapes a sweeper, by something that the bot cannot see. */
  | { readonly ask: 'spared' }
  /** The colours of the players' counterspell, since a card watches for them. */
  | { readonly ask: 'colors' }
  /** Whether a reported sweeper also hits this permanent of the players'. */
  | { readonly ask: 'hits-yours'; readonly name: string };

export type Question = Topic & {
  /** One tap each. */
  readonly choices: readonly string[];
  /** What a bare "next" answers. One of `choices`. */
  readonly default: string;
  /** What may be typed instead: a whole number, creatures such as `Serra Angel 4/4 flying`, or a spell's colours. */
  readonly typed?: 'number' | 'creatures' | 'colors';
  /** One creature of the players' may be typed too, by its size or its name. */
  readonly sized?: boolean;
  /** The definition of the card that asks. */
  readonly source?: number;
};

/** What the game waits for. */
export type Prompt =
  | { readonly kind: 'turn' | 'blocks' | 'over' }
  /** `targets` is the definitions of the Horde's own cards that it aims at. */
  | { readonly kind: 'spell'; readonly id: number; readonly def: number; readonly targets?: readonly number[] }
  | { readonly kind: 'question'; readonly question: Question };

/** How a player is among a question's choices. The engine knows no names, so the view puts those in. */
export function seatChoice(seat: number): string {
  return `seat ${seat + 1}`;
}
