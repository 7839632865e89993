import type { AbilityOf, Step } from '../model/ability.js';
import type { Aim } from '../model/aim.js';
import type { CardDef } from '../model/card.js';
import type { GameEvent } from '../model/event.js';
import type { MoveOf, Report } from '../model/move.js';
import type { Stat } from '../model/selector.js';
import type { Permanent, Walker } from '../model/state.js';
import type { Change, ZoneMove } from './change.js';
import type { Counter } from './counters.js';
import type { Game } from './game.js';

export type NextTurn = { readonly side: 'horde' } | { readonly side: 'players'; readonly seat?: number };

/** Why the Horde is choosing among its own cards. */
export type Purpose = 'sacrifice' | 'discard' | 'help' | 'counters' | 'fight' | 'recover' | 'attack';

/** `top` is a card's place in its zone. */
export type Criterion = readonly ['most' | 'least', Stat | 'top'];

export interface Policy {
  readonly by: readonly Criterion[];
  readonly ties: 'random' | 'players';
  /** The default for a tie that players may break. */
  readonly prefer?: readonly Criterion[];
}

/** Combat damage that got past the blockers. An attack slot moves some of `amount` onto planeswalkers. */
export interface Hit {
  readonly attacker: Permanent;
  amount: number;
}

/** Each has exactly one owner in a rule set. */
export interface Slots {
  readonly schedule: {
    /** Called once as each turn ends, and once to start the game. */
    next(game: Game): NextTurn;
    /** The players' turns before the Horde's first. */
    setupTurns(game: Game): number;
  };
  readonly life: { readonly shared: boolean; start(game: Game): number };
  /** Reveals or draws, and casts, as the Horde's main phase begins. */
  readonly wave: (game: Game) => void;
  /** What stands in for the Horde's life total. */
  readonly damage: {
    /** Whether damage from a source with infect still counts as life lost. */
    readonly infect: boolean;
    total(game: Game): number;
    lose(game: Game, amount: number): void;
    gain?(game: Game, amount: number): void;
  };
  readonly mana: {
    /** Whether it has the colours for an optional cost. */
    makes(mana: string): boolean;
    /** A one-off demand, such as Mana Leak's. */
    pays(game: Game, amount: number): boolean;
    /** How many times over it pays a standing tax, such as Propaganda's on each attacker. */
    affords(game: Game, tax: number): number;
    x(game: Game, card: CardDef): number;
    kicks(game: Game, mana: string): boolean;
    /** The reason shown beside X, a kicker or a payment, which is `amount` mana. */
    why?(game: Game, amount?: number): string;
  };
  readonly choices: {
    readonly aim: Aim;
    policy(purpose: Purpose): Policy;
    /** Which of the players' creatures a fighter of this power takes on, where `aim` does not say. */
    victim?(power: number): string;
  };
  readonly attack: {
    /** Picks `turn.defender`, before attackers are known. */
    defender?(game: Game): number;
    declare?(game: Game, attackers: readonly Permanent[]): void;
    /** Returns the damage to each planeswalker. It may ask, and changes nothing but `hits`. */
    aim(game: Game, hits: readonly Hit[]): Map<Walker, number>;
  };
  /** `biggest`: its untapped creatures block the highest-power attacker that they can. */
  readonly blocking: 'never' | 'forced' | 'biggest';
  readonly ending: {
    /** What becomes of a player who cannot draw. */
    readonly decked: 'leaves' | 'loses';
    /** The reason, once the players have lost by something other than life, poison or decking. */
    lost?(game: Game): string | undefined;
    /** The reason, once the players have won. */
    won(game: Game): string | undefined;
  };
}

export interface PanelCounter {
  /** Its name in JSON output. */
  readonly key: string;
  readonly label: string;
  readonly value: number;
  readonly detail?: string;
}

/** A button of the rule set's, as the `/horde` command that it stands for. */
export interface PanelAction {
  readonly label: string;
  readonly command: string;
  readonly options: Readonly<Record<string, string | number>>;
  /** It belongs in the select, even when there is room for a button. */
  readonly rare?: boolean;
}

export interface PartPanel {
  readonly counters?: readonly PanelCounter[];
  readonly actions?: readonly PanelAction[];
  /** Standing facts, in plain text. */
  readonly lines?: readonly string[];
}

/** A boost that a rule gives to all of the Horde's creatures. */
export interface Boost {
  readonly from: string;
  readonly power: number;
  readonly toughness: number;
}

/** A piece of a rule set. Hooks run in the order of the parts, house rules first. */
export interface Part {
  readonly slots?: Partial<Slots>;
  /** Defaults for the numbers that it reads with `game.setting`. A game pins them, and a table may override them. */
  readonly settings?: Readonly<Record<string, number>>;
  /** Names of the cards that it brings to any deck. */
  readonly cards?: readonly string[];
  /** Whether this card is taken out of any list. */
  setsAside?(card: CardDef): boolean;
  /** How many of the list's cards are played. */
  librarySize?(game: Game, listSize: number): number;
  /** Reorders the library just after its first shuffle. A stacked deck is left as written. */
  arrange?(game: Game): void;
  /** Runs once the library is shuffled. */
  start?(game: Game): void;
  /** Runs as each step of the Horde's turn begins. What it schedules comes after that step's triggers. */
  step?(game: Game, step: Step): void;
  /** Returns what happens instead, or `undefined` for nothing. */
  replace?(game: Game, change: Change): Change | undefined;
  /** Edits one card's zone change before it happens. */
  redirect?(game: Game, move: ZoneMove): void;
  /** Runs just after a card has changed zone. */
  moved?(game: Game, move: ZoneMove, card: Permanent): void;
  on?(game: Game, event: GameEvent): void;
  /** Work that it puts on the agenda, by name. The names are in saved games. */
  readonly tasks?: Readonly<Record<string, (game: Game, values: readonly number[]) => void>>;
  readonly actions?: Readonly<Record<string, (game: Game, move: MoveOf<'action'>) => void>>;
  /** Values that an action accepts just now. */
  suggest?(game: Game, action: string): readonly string[];
  panel?(game: Game): PartPanel;
  /** Its counters that the table may set by hand, by the name that is typed. */
  readonly settable?: Readonly<Record<string, Counter>>;
  boost?(game: Game): Boost | undefined;
  /** All of the Horde's creatures attack as if they had haste. */
  readonly haste?: boolean;
  /** The players may attack the Horde's creatures, which do not hit back. */
  readonly exposesCreatures?: boolean;
  /** The Horde has a life total that it can add to, although the `damage` slot has no `gain`. */
  readonly gainsLife?: boolean;
  /** "Each opponent" hits a shared total once, not once a player. */
  readonly drainsOnce?: boolean;
  /** The bot needs to know how many sources dealt damage. */
  readonly countsSources?: boolean;
  /** The bot needs to know when a spell finds no target among the players' cards. */
  readonly countsMisses?: boolean;
  /** Runs before damage to the Horde, and may ask. Returns how many more sources there were. */
  beforeDamage?(game: Game, amount: number, infect: boolean): number;
  /** Why this report is not allowed, if it is not. */
  forbids?(game: Game, report: Report): string | undefined;
  /** Whether this card of the library is set aside when the Horde searches it. */
  buries?(game: Game, card: Permanent): boolean;
  /** Why no card can affect this permanent, if none can. */
  shields?(game: Game, card: Permanent): string | undefined;
  /** Whether a card's trigger ignores the Horde's own spells. */
  ignoresOwnSpells?(card: CardDef): boolean;
  /** The Horde uses its activated abilities. */
  readonly activates?: boolean;
  /** Whether the Horde uses this ability to save a creature from destruction. */
  regeneratesWith?(ability: AbilityOf<'activated'>): boolean;
}
