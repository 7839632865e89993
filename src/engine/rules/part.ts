import type { Ability, AbilityOf, Step } from '../../model/ability.js';
import type { Aim } from '../../model/aim.js';
import type { CardDef, DeckEntry } from '../../model/card.js';
import type { GameEvent } from '../../model/event.js';
import type { MoveOf, Report } from '../../model/move.js';
import type { Permanent } from '../../model/permanent.js';
import type { Purpose } from '../../model/prompt.js';
import type { Stat } from '../../model/selector.js';
import type { Change, ZoneMove } from '../changes/change.js';
import type { Game } from '../game.js';
import type { Counter } from './counters.js';

export type NextTurn = { readonly side: 'horde' } | { readonly side: 'players'; readonly seat?: number };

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
    /** The players take their turns together, as a team. */
    readonly shared: boolean;
    /** Called once as each turn ends, and once to start the game. */
    next(game: Game): NextTurn;
    /** The players' turns before the Horde's first. */
    setupTurns(game: Game): number;
  };
  readonly life: { readonly shared: boolean; start(game: Game): number };
  /** Reveals or draws, and casts, as the Horde's main phase begins. Its part says what each of `extraWaves` adds. */
  readonly wave: (game: Game) => void;
  /** What stands in for the Horde's life total. */
  readonly damage: {
    /** Whether damage from a source with infect still counts as life lost. */
    readonly infect: boolean;
    /** Where it has no life of its own: the creatures that damage to it may go to. */
    takers?(game: Game): readonly Permanent[];
    total(game: Game): number;
    lose(game: Game, amount: number): void;
    /** With none, life that it gains changes no total. The gain still happens, for cards that watch it. */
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
    /** Whether X can be above 0 on a spell that is no creature and has no X of its own. */
    readonly paysX?: boolean;
    kicks(game: Game, mana: string): boolean;
    /** The reason shown beside X, a kicker or a payment, which is `amount` mana. */
    why?(game: Game, amount?: number): string;
  };
  readonly choices: {
    readonly aim: Aim;
    /** Its modes, and what its effects pick among its own cards, are put to the players, with no default taken. */
    readonly asks?: boolean;
    policy(purpose: Purpose): Policy;
    /** Which of the players' creatures a fighter of this power takes on, where `aim` does not say. */
    victim?(power: number): string;
  };
  readonly attack: {
    /** It never attacks a planeswalker, so nobody is asked for their loyalty. */
    readonly sparesWalkers?: boolean;
    /** Picks `turn.defender`, before attackers are known. */
    defender?(game: Game): number;
    declare?(game: Game, attackers: readonly Permanent[]): void;
    /** Returns the hits on each planeswalker, having taken them out of `hits`. It may ask. */
    aim(game: Game, hits: readonly Hit[]): Map<Permanent, Hit[]>;
  };
  /**
   * `biggest`: its untapped creatures block the highest-power attacker that they can. `defenders`: only those with
   * defender do, each an attacker that is still unblocked.
   */
  readonly blocking: 'never' | 'forced' | 'biggest' | 'defenders';
  /** Which activated abilities the Horde uses. Its part schedules them, but for those that it `saves` a creature with. */
  readonly activation: {
    readonly uses: 'never' | 'to-regenerate' | 'always';
    /** Its part schedules loyalty abilities too, which are otherwise used in the first main phase. */
    readonly loyalty?: boolean;
    saves?(ability: AbilityOf<'activated'>): boolean;
  };
  /** Whether "each opponent" hits a shared total once for `each` player, or `once`. With `opponents-once`, "each player" still counts everyone. */
  readonly drains: 'each' | 'once' | 'opponents-once';
  readonly ending: {
    /** What becomes of a player who cannot draw. */
    readonly decked: 'leaves' | 'loses';
    /** The win waits for its noncreature permanents too. */
    readonly everyPermanent?: boolean;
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
  readonly options: Readonly<Record<string, string | number | boolean>>;
  /** It belongs in the select, even when there is room for a button. */
  readonly rare?: boolean;
}

export interface PartPanel {
  readonly counters?: readonly PanelCounter[];
  readonly actions?: readonly PanelAction[];
  /** Standing facts, in plain text. One is on the panel only while it `applies`, and otherwise in Details. */
  readonly lines?: readonly { readonly text: string; readonly applies: boolean }[];
}

/** Cards that the table may pick in the lobby. The picks are in `state.lists` under `key` when the part starts. */
export interface PartPick {
  readonly key: string;
  /** A plural. */
  readonly label: string;
  readonly cards: readonly string[];
  /** The setting that says how many. */
  readonly setting: string;
}

/** An ability that a rule has, as a card of the Horde's might. `from` names it where a size is explained. */
export interface RuleAbility {
  readonly from: string;
  readonly ability: Ability;
}

/** Something that the players may do, which only this part knows. It refuses in its own words. */
export interface Action {
  run(game: Game, move: MoveOf<'action'>): void;
  /** Values that it accepts just now. */
  suggest?(game: Game): readonly string[];
}

/** A piece of a rule set. Hooks run in the order of the parts, house rules first. */
export interface Part {
  readonly slots?: Partial<Slots>;
  /** Defaults for the numbers that it reads with `game.setting`. A game pins them, and a table may override them. */
  readonly settings?: Readonly<Record<string, number>>;
  /** How it, and each of its settings, is said in a difficulty's summary. */
  readonly says?: {
    summary?(setting: (name: string) => number): string;
    readonly settings?: Readonly<Record<string, (value: number) => string>>;
  };
  readonly deal?: {
    /** Names of the cards that it brings to any deck. Those that it `reserves` are taken out of any list. */
    readonly cards?: readonly string[];
    readonly reserves?: readonly string[];
    /** One copy of this card is kept out of the library. It starts in the command zone, phased out, and so does nothing. */
    setsAside?(entries: readonly DeckEntry[]): CardDef | undefined;
    /** What a deck must have and this one has not, such as `1 Head card`. */
    lacks?(entries: readonly DeckEntry[]): string | undefined;
    /** How many of the list's cards are played. */
    librarySize?(game: Game, listSize: number): number;
    /** Reorders the library just after its first shuffle. A stacked deck is left as written. */
    arrange?(game: Game): void;
  };
  readonly pick?: PartPick;
  /** Runs once the library is shuffled. */
  start?(game: Game): void;
  /** Why the game cannot be played as every part's `start` has left it, if it cannot. */
  unplayable?(game: Game): string | undefined;
  /** Whatever a card could say. A function is called as the layers are worked out, so it must not read traits. */
  readonly abilities?: readonly RuleAbility[] | ((game: Game) => readonly RuleAbility[]);
  /** What the bot has to ask the players for: how many `sources` dealt damage, when a spell `misses` a target, and the `arrivals` of their tokens. */
  readonly needs?: readonly ('sources' | 'misses' | 'arrivals')[];
  /** Whether the rules switch off this static ability of a card that is in play. */
  ignores?(card: Permanent, ability: AbilityOf<'continuous' | 'replacement' | 'restriction'>): boolean;
  /** How many cards the Horde can give up for a cost of discarding, where those are not its hand. */
  discardable?(game: Game): number;
  /** It makes something of the life that the Horde gains. */
  readonly usesLife?: boolean;
  /** Names of the Horde's cards, whose triggers resolve in this order when they come together. */
  readonly triggerOrder?: readonly string[];
  /** How many waves it adds to the Horde's turn of this number. */
  waves?(game: Game, turn: number): number;
  /** What all of a turn's waves are multiplied by. */
  pace?(game: Game): number;
  /** Called when the players would win. True keeps the game going, and it may set in motion what they must first face. */
  reprieve?(game: Game): boolean;
  /** Runs as each step of the Horde's turn begins. What it schedules comes after that step's triggers. */
  step?(game: Game, step: Step): void;
  /** Returns what happens instead, or `undefined` for nothing. It may ask about damage, or a change that a report makes. */
  replace?(game: Game, change: Change): Change | undefined;
  /** Edits one zone change of a card that the Horde owns, before it happens. */
  redirect?(game: Game, move: ZoneMove): void;
  /** Runs just after a card that the Horde owns or controls has changed zone. */
  moved?(game: Game, move: ZoneMove, card: Permanent): void;
  on?(game: Game, event: GameEvent): void;
  /** Work that it puts on the agenda, by name. The names are in saved games. */
  readonly tasks?: Readonly<Record<string, (game: Game, values: readonly number[]) => void>>;
  readonly actions?: Readonly<Record<string, Action>>;
  /** Why this report is not allowed, if it is not. */
  forbids?(game: Game, report: Report): string | undefined;
  panel?(game: Game): PartPanel;
  /** Its counters that the table may set by hand, by the name that is typed. */
  readonly settable?: Readonly<Record<string, Counter>>;
}
