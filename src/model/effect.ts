import type { CardDef, Keyword } from './card.js';
import type { Amount, Condition, Filter, Subject, Who } from './selector.js';

export const PLUS_ONE = '+1/+1';
export const MINUS_ONE = '-1/-1';

/** Effects on permanents, and on cards in graveyards. */
export type ObjectEffect =
  | { readonly do: 'destroy'; readonly what: Subject; readonly noRegeneration?: boolean; readonly counted?: boolean }
  /** `bounce` is "return to its owner's hand", from the battlefield or a graveyard. */
  | { readonly do: 'exile' | 'bounce' | 'sacrifice' | 'tap' | 'untap' | 'regenerate'; readonly what: Subject }
  | { readonly do: 'damage'; readonly what: Subject; readonly amount: Amount }
  /** Until end of turn. */
  | {
      readonly do: 'pump';
      readonly what: Subject;
      readonly power: Amount;
      readonly toughness: Amount;
      readonly grant?: readonly Keyword[];
    }
  | { readonly do: 'counters'; readonly what: Subject; readonly counter: string; readonly count: Amount }
  /** Puts cards onto the battlefield, under your control or their `owner`'s. */
  | {
      readonly do: 'reanimate';
      readonly what: Subject;
      readonly under: 'you' | 'owner';
      readonly tapped?: boolean;
      readonly counters?: { readonly counter: string; readonly count: Amount };
    };

/** Effects on players. `counted` asks how many cards it took from the opponents, for a later `result`. */
export type PlayerEffect =
  | {
      readonly do: 'lose-life' | 'gain-life' | 'damage-player' | 'poison' | 'draw' | 'mill';
      readonly who: Who;
      readonly amount: Amount;
    }
  | { readonly do: 'discard'; readonly who: Who; readonly amount: Amount; readonly counted?: boolean }
  | {
      readonly do: 'edict';
      readonly who: Who;
      readonly filter: Filter;
      readonly amount: Amount;
      readonly counted?: boolean;
    };

export interface CreateEffect {
  readonly do: 'create';
  readonly token: CardDef;
  readonly count: Amount;
  readonly tapped?: boolean;
  readonly attacking?: boolean;
}

/** A fight with an opponent's creature, after any boost. In a `bite` only the fighter deals damage. */
export interface FightEffect {
  readonly do: 'fight';
  readonly fighter: 'self' | 'target';
  readonly victim: Filter;
  readonly bite?: boolean;
  readonly boost?: { readonly power: number; readonly toughness: number; readonly condition?: Condition };
  /** +1/+1 counters put on the fighter first. */
  readonly counters?: number;
}

export type Effect =
  | ObjectEffect
  | PlayerEffect
  | CreateEffect
  | FightEffect
  | { readonly do: 'damage-any'; readonly amount: Amount }
  /** Counters the spell that triggered the ability. */
  | { readonly do: 'counter' }
  /** Each player swaps the creatures they control for the creature cards in their graveyard. */
  | { readonly do: 'swap-dead' }
  | {
      readonly do: 'if';
      readonly condition: Condition;
      readonly then: readonly Effect[];
      readonly otherwise?: readonly Effect[];
    };

function isNegative(amount: Amount): boolean {
  return typeof amount === 'number' ? amount < 0 : amount.of === 'times' && amount.factor < 0;
}

/** Harm is aimed at opponents' things and help at one's own, wherever a card allows either. */
export function isHarmful(effect: ObjectEffect): boolean {
  switch (effect.do) {
    case 'destroy':
    case 'exile':
    case 'sacrifice':
    case 'tap':
    case 'damage':
      return true;
    case 'bounce':
      return !('group' in effect.what && effect.what.group.zone === 'graveyard');
    case 'pump':
      return isNegative(effect.power) || isNegative(effect.toughness) || effect.grant?.includes("can't block") === true;
    case 'counters':
      return effect.counter === MINUS_ONE;
    case 'untap':
    case 'regenerate':
    case 'reanimate':
      return false;
  }
}

/** Whose objects the effect ends up acting on. */
export function sidesOf(effect: ObjectEffect): { readonly yours: boolean; readonly theirs: boolean } {
  const { what } = effect;
  if (!('group' in what)) return { yours: true, theirs: false };
  const { side } = what.group;
  if (side !== 'all') return { yours: side === 'you', theirs: side === 'opponents' };
  if (what.pick === 'each' || effect.do === 'reanimate') return { yours: true, theirs: true };
  const harmful = isHarmful(effect);
  return { yours: !harmful, theirs: harmful };
}

/** Whether resolving it would have the opponents move or change their own cards. */
export function touchesOpponents(effect: Effect): boolean {
  if ('what' in effect) return sidesOf(effect).theirs;
  if (effect.do === 'if') return [...effect.then, ...(effect.otherwise ?? [])].some(touchesOpponents);
  if ('who' in effect) return effect.who !== 'you' && ['draw', 'mill', 'discard', 'edict'].includes(effect.do);
  return effect.do === 'fight' || effect.do === 'damage-any' || effect.do === 'swap-dead';
}
