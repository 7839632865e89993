import type { CardDef, Keyword } from './card.js';
import { allEffects, type Effect } from './effect.js';
import { countsUnseen, type Amount, type Condition, type Filter, type Group, type Side } from './selector.js';

export type Step = 'upkeep' | 'draw' | 'main' | 'main-end' | 'combat' | 'second-main' | 'end';

/**
 * `hits` is "deals combat damage to a player", `damaged` is "is dealt damage", and `buried` is "is put into the graveyard
 * from anywhere". The first two give that damage as the `event` amount.
 */
export type Happening =
  | 'enters'
  | 'dies'
  | 'leaves'
  | 'attacks'
  | 'blocked'
  | 'blocks'
  | 'hits'
  | 'damaged'
  | 'sacrificed'
  | 'buried'
  | 'cast';

export type Trigger =
  /**
   * Once for each object of the group. `first` is only the turn's first such spell. `together` is "one or more": once
   * for them all, with their number as the `event` amount.
   */
  | { readonly on: Happening; readonly group: Group; readonly first?: boolean; readonly together?: boolean }
  /** Something that happens to the Horde itself. */
  | { readonly on: 'gains-life' | 'tempted' | 'draws' }
  | { readonly on: 'step'; readonly step: Step; readonly whose: Side };

/** What is paid besides mana. */
export type Cost =
  | { readonly pay: 'tap' | 'sacrifice-self' | 'exile-self' }
  | { readonly pay: 'sacrifice' | 'exile-dead'; readonly filter: Filter; readonly count: number }
  | { readonly pay: 'counters'; readonly counter: string; readonly count: number }
  | { readonly pay: 'life' | 'discard'; readonly count: number };

export type Ability =
  /** What an instant or sorcery does. */
  | { readonly kind: 'spell'; readonly effects: readonly Effect[] }
  /** `condition` is an intervening "if": it must hold on triggering and on resolving. */
  | {
      readonly kind: 'triggered';
      readonly trigger: Trigger;
      readonly oncePerTurn?: boolean;
      /** Part of the event, such as "attacks alone", so it is not checked again. */
      readonly when?: Condition;
      readonly condition?: Condition;
      readonly effects: readonly Effect[];
    }
  | {
      readonly kind: 'activated';
      readonly mana: string;
      readonly costs: readonly Cost[];
      readonly zone?: 'graveyard';
      readonly oncePerTurn?: boolean;
      readonly effects: readonly Effect[];
    }
  /** A lord, or a creature that boosts itself. */
  | {
      readonly kind: 'anthem';
      readonly group: Group;
      readonly power?: Amount;
      readonly toughness?: Amount;
      readonly grant?: readonly Keyword[];
      /** Triggered and activated abilities that the group gains. */
      readonly abilities?: readonly Ability[];
      /** The amounts are read afresh for each creature, with that creature as `it`. */
      readonly each?: boolean;
      readonly condition?: Condition;
    }
  /** It is a creature only while this holds. */
  | { readonly kind: 'awake'; readonly condition: Condition }
  /** A Saga's. */
  | { readonly kind: 'chapter'; readonly chapters: readonly number[]; readonly effects: readonly Effect[] }
  /** The Horde makes more tokens, or puts more +1/+1 counters on what matches: `plus` more, then `times` as many. */
  | {
      readonly kind: 'multiplies';
      readonly what: 'tokens' | 'counters';
      readonly filter: Filter;
      readonly plus: number;
      readonly times: number;
    }
  /** What happens instead when that side would gain life. */
  | { readonly kind: 'life-gain'; readonly side: Side; readonly instead: 'nothing' | 'lose' }
  /** Damage to it is prevented, and removes a +1/+1 counter. */
  | { readonly kind: 'phantom' }
  /** Text that the bot does not understand. If `activated`, it matters only where the Horde activates. */
  | { readonly kind: 'unread'; readonly text: string; readonly activated?: boolean }
  /** The value of a printed `*`. */
  | { readonly kind: 'size'; readonly power?: Amount; readonly toughness?: Amount }
  | {
      readonly kind: 'enters-with';
      readonly tapped?: boolean;
      readonly counters?: { readonly counter: string; readonly count: Amount };
      readonly condition?: Condition;
    }
  | { readonly kind: 'kicker'; readonly mana: string }
  | { readonly kind: 'additional-cost'; readonly costs: readonly Cost[] }
  /** `flashback` exiles the card afterwards. */
  | {
      readonly kind: 'graveyard-cast';
      readonly mana: string;
      readonly flashback?: boolean;
      readonly condition?: Condition;
    }
  /** Text that no rule set makes the bot act on (mana, cost reduction, morph), in a few words of our own. */
  | { readonly kind: 'inert'; readonly label: string }
  /** Text that binds only the players, such as a tax on their spells. It stays on the panel while the card is out. */
  | { readonly kind: 'reminder'; readonly text: string };

export type AbilityOf<K extends Ability['kind']> = Extract<Ability, { readonly kind: K }>;

export function abilitiesOf<K extends Ability['kind']>(card: Pick<CardDef, 'abilities'>, kind: K): AbilityOf<K>[] {
  return card.abilities.filter((ability): ability is AbilityOf<K> => ability.kind === kind);
}

function amountsOf(condition: Condition | undefined): Amount[] {
  if (!condition) return [];
  if ('conditions' in condition) return condition.conditions.flatMap(amountsOf);
  if ('condition' in condition) return amountsOf(condition.condition);
  if ('than' in condition) return [condition.amount, condition.than];
  return 'amount' in condition ? [condition.amount] : [];
}

function amountsIn(effect: Effect): Amount[] {
  if (effect.do === 'if') return amountsOf(effect.condition);
  if (effect.do === 'repeat') return [effect.times];
  if (effect.do === 'pump') return [effect.power, effect.toughness];
  if ('amount' in effect) return [effect.amount];
  return 'count' in effect ? [effect.count] : [];
}

/** Whether one of its numbers counts the players' cards, so that the table may have to give it an offset. */
export function countsPlayersCards({ abilities }: Pick<CardDef, 'abilities'>): boolean {
  return abilities.some((ability) => {
    if ('condition' in ability && amountsOf(ability.condition).some(countsUnseen)) return true;
    if ('effects' in ability) return allEffects(ability.effects).flatMap(amountsIn).some(countsUnseen);
    if (ability.kind === 'enters-with') return countsUnseen(ability.counters?.count ?? 0);
    return (
      (ability.kind === 'anthem' || ability.kind === 'size') &&
      [ability.power ?? 0, ability.toughness ?? 0].some(countsUnseen)
    );
  });
}
