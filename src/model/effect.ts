import type { CardDef, Keyword } from './card.js';
import type { Amount, Condition, Filter, Subject, Who } from './selector.js';

export const PLUS_ONE = '+1/+1';
export const MINUS_ONE = '-1/-1';

/** Effects on permanents, and on cards in graveyards. */
export type ObjectEffect =
  | { readonly do: 'destroy'; readonly what: Subject; readonly noRegeneration?: boolean; readonly counted?: boolean }
  /** `bounce` is "return to its owner's hand", from the battlefield or a graveyard. */
  | {
      readonly do: 'exile' | 'bounce' | 'sacrifice' | 'tap' | 'untap' | 'freeze' | 'regenerate';
      readonly what: Subject;
    }
  /** Something that the players do to cards of their own, and that the bot has no other word for. */
  | { readonly do: 'impose'; readonly what: Subject; readonly text: string }
  | { readonly do: 'tuck'; readonly what: Subject; readonly position: 'top' | 'bottom' | 'shuffle' }
  | { readonly do: 'damage'; readonly what: Subject; readonly amount: Amount }
  /** Until end of turn. */
  | {
      readonly do: 'pump';
      readonly what: Subject;
      readonly power: Amount;
      readonly toughness: Amount;
      readonly grant?: readonly Keyword[];
    }
  /** A negative count removes them. */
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
      readonly do: 'lose-life' | 'gain-life' | 'damage-player' | 'poison' | 'draw' | 'mill' | 'exile-top';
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
  /** They stand for cards taken from the players, such as face-down ones, and are not tokens. */
  readonly taken?: boolean;
}

/** Looks through the top `depth` cards, or with none searches the library and shuffles, and takes up to `take` that match. */
export interface DigEffect {
  readonly do: 'dig';
  readonly depth?: Amount;
  readonly filter: Filter;
  /** All of them unless given. */
  readonly take?: number;
  readonly to: 'hand' | 'battlefield' | 'graveyard';
  readonly tapped?: boolean;
  /** They stay on top unless given. */
  readonly rest?: 'bottom' | 'graveyard' | 'exile';
}

export type Moment = 'end-of-combat' | 'end' | 'upkeep';

/** Effects that hold other effects. */
export type CompoundEffect =
  | {
      readonly do: 'if';
      readonly condition: Condition;
      readonly then: readonly Effect[];
      readonly otherwise?: readonly Effect[];
    }
  | { readonly do: 'repeat'; readonly times: Amount; readonly effects: readonly Effect[] }
  /** At the next such moment, with the same `self` and `it`. */
  | { readonly do: 'later'; readonly at: Moment; readonly effects: readonly Effect[] }
  /** The rule set's chooser takes `count` of the modes that have their targets. */
  | {
      readonly do: 'modes';
      readonly count: number;
      readonly modes: readonly { readonly label: string; readonly effects: readonly Effect[] }[];
    };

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
  | DigEffect
  | CompoundEffect
  /** Token copies of the Horde's own cards. */
  | {
      readonly do: 'copy';
      readonly of: Subject;
      readonly count: Amount;
      readonly tapped?: boolean;
      readonly attacking?: boolean;
    }
  | { readonly do: 'amass'; readonly subtype: string; readonly count: Amount }
  /** The Ring tempts the Horde. */
  | { readonly do: 'tempt' }
  | { readonly do: 'shuffle-graveyard' }
  | { readonly do: 'halve-life'; readonly who: Who; readonly round: 'up' | 'down' }
  /** Takes one of the players' creatures, which they describe. It is `it` afterwards. `brief` is until end of turn. */
  | { readonly do: 'steal'; readonly filter: Filter; readonly brief?: boolean }
  /** Gives the stolen `it` back. */
  | { readonly do: 'give-back' }
  /** An instruction that touches only the players' cards. `aimed` means that it picks among them, as the rule set says. */
  | { readonly do: 'tell'; readonly text: string; readonly aimed?: boolean }
  /** Asks about the players' side. The answer is the next effect's `result`: a number, or 1 for yes and 0 for no. */
  | { readonly do: 'ask'; readonly text: string; readonly answer: 'number' | 'yes-no' }
  /** Text that the bot cannot run. It stops, shows it, and waits for the table to apply it. */
  | { readonly do: 'assist'; readonly text: string };

/** The effects and all that they hold, at any depth. */
export function allEffects(effects: readonly Effect[]): Effect[] {
  return effects.flatMap((effect) => {
    if (effect.do === 'if') return [effect, ...allEffects([...effect.then, ...(effect.otherwise ?? [])])];
    if (effect.do === 'modes') return [effect, ...allEffects(effect.modes.flatMap((mode) => mode.effects))];
    return 'effects' in effect ? [effect, ...allEffects(effect.effects)] : [effect];
  });
}

const HANDICAPS: readonly Keyword[] = ["can't block", "can't attack", 'defender'];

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
    case 'freeze':
    case 'damage':
    case 'impose':
      return true;
    case 'bounce':
    case 'tuck':
      return !('group' in effect.what && effect.what.group.zone === 'graveyard');
    case 'pump':
      return (
        isNegative(effect.power) ||
        isNegative(effect.toughness) ||
        (effect.grant ?? []).some((keyword) => HANDICAPS.includes(keyword))
      );
    case 'counters':
      return (effect.counter.startsWith('-') || effect.counter === 'stun') !== isNegative(effect.count);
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

function touches(effect: Effect): boolean {
  if ('what' in effect) return sidesOf(effect).theirs;
  if ('who' in effect)
    return effect.who !== 'you' && ['draw', 'mill', 'exile-top', 'discard', 'edict'].includes(effect.do);
  return ['fight', 'damage-any', 'swap-dead', 'steal', 'tell', 'ask', 'assist'].includes(effect.do);
}

/** Whether resolving it may have the opponents move or change their own cards. */
export function touchesOpponents(effect: Effect): boolean {
  return allEffects([effect]).some(touches);
}
