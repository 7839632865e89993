import type { CardDef, Keyword } from './card.js';
import type { Effect } from './effect.js';
import { countsUnseen, type Amount, type Condition, type Filter, type Group, type Side } from './selector.js';

export type Step = 'upkeep' | 'draw' | 'main' | 'main-end' | 'combat' | 'second-main' | 'end';

/** `hits` is "deals combat damage to a player". */
export type Happening = 'enters' | 'dies' | 'leaves' | 'attacks' | 'blocked' | 'hits' | 'cast';

export type Trigger =
  /** Once for each object of the group. `first` is only the turn's first such spell. */
  | { readonly on: Happening; readonly group: Group; readonly first?: boolean }
  | { readonly on: 'step'; readonly step: Step; readonly whose: Side };

/** What is paid besides mana. */
export type Cost =
  | { readonly pay: 'tap' | 'sacrifice-self' | 'exile-self' }
  | { readonly pay: 'sacrifice'; readonly filter: Filter; readonly count: number }
  | { readonly pay: 'life' | 'discard'; readonly count: number };

export type Ability =
  /** What an instant or sorcery does. */
  | { readonly kind: 'spell'; readonly effects: readonly Effect[] }
  /** `condition` is an intervening "if": it must hold on triggering and on resolving. */
  | {
      readonly kind: 'triggered';
      readonly trigger: Trigger;
      readonly condition?: Condition;
      readonly effects: readonly Effect[];
    }
  | {
      readonly kind: 'activated';
      readonly mana: string;
      readonly costs: readonly Cost[];
      readonly zone?: 'graveyard';
      readonly effects: readonly Effect[];
    }
  /** A lord, or a creature that boosts itself. */
  | {
      readonly kind: 'anthem';
      readonly group: Group;
      readonly power?: Amount;
      readonly toughness?: Amount;
      readonly grant?: readonly Keyword[];
      readonly condition?: Condition;
    }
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

function amountsIn(effect: Effect): Amount[] {
  if (effect.do === 'if') return [...effect.then, ...(effect.otherwise ?? [])].flatMap(amountsIn);
  if (effect.do === 'pump') return [effect.power, effect.toughness];
  if ('amount' in effect) return [effect.amount];
  return 'count' in effect ? [effect.count] : [];
}

/** Whether one of its numbers counts the players' cards, so that the table may have to give it an offset. */
export function countsPlayersCards({ abilities }: Pick<CardDef, 'abilities'>): boolean {
  return abilities.some((ability) => {
    if ('effects' in ability) return ability.effects.flatMap(amountsIn).some(countsUnseen);
    if (ability.kind === 'enters-with') return countsUnseen(ability.counters?.count ?? 0);
    return (
      (ability.kind === 'anthem' || ability.kind === 'size') &&
      [ability.power ?? 0, ability.toughness ?? 0].some(countsUnseen)
    );
  });
}
