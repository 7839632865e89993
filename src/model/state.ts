import type { CardDef, CardType, Keyword } from './card.js';
import type { Difficulty } from './difficulty.js';
import type { Moment } from './effect.js';
import type { Frame } from './frame.js';
import type { Prompt } from './prompt.js';

/** What a game pins at its start, and stores once. */
export interface Setup {
  readonly rules: string;
  /** The parts laid over the rule set. */
  readonly house: readonly string[];
  /** `normal` unless given. */
  readonly difficulty?: Difficulty;
  /** Every number that the parts read, so that a later release's defaults never change a running game. */
  readonly settings: Readonly<Record<string, number>>;
  readonly players: number;
  readonly seed: number;
  readonly deck: string;
  readonly cards: readonly CardDef[];
  /** Where in `cards` the rule set's own cards are, by name. */
  readonly fixed: Readonly<Record<string, number>>;
}

/** `stack` also holds revealed cards that wait to be cast. `stolen` is the Horde's cards that a player has. */
export const ZONES = ['library', 'hand', 'stack', 'battlefield', 'graveyard', 'exile', 'command', 'stolen'] as const;
export type Zone = (typeof ZONES)[number];

export function inPlay(zone: Zone | undefined): boolean {
  return zone === 'battlefield' || zone === 'stolen';
}

export interface Card {
  /** Kept across zones. */
  readonly id: number;
  /** An index into `Setup.cards` followed by `GameState.extraCards`. */
  readonly def: number;
  /** A token that an effect made, or a card taken from a player. Neither stays in any of the Horde's other zones. */
  readonly origin?: 'made' | 'taken';
  /** The turn in which it was last cast, or for another reason is not to be cast again. */
  castTurn?: number;
}

/** A lasting change to what a creature is, such as Darksteel Mutation's. */
export interface Shape {
  readonly power: number;
  readonly toughness: number;
  readonly types?: readonly CardType[];
  readonly subtypes?: readonly string[];
  readonly keywords?: readonly Keyword[];
}

/** Until end of turn. */
export interface Pump {
  readonly power: number;
  readonly toughness: number;
  readonly grant: readonly Keyword[];
}

export interface Block {
  readonly killed?: boolean;
  /** The blockers strike first. */
  readonly firstStrike?: boolean;
  /** The blockers' total toughness and their number, against trample. */
  readonly toughness?: number;
  readonly blockers?: number;
}

/** A card in any zone. Everything but its identity is dropped when it changes zone. */
export interface Permanent extends Card {
  /** Its timestamp for layers. */
  since?: number;
  tapped?: boolean;
  /** Came under the Horde's control since its last turn began. */
  sick?: boolean;
  /** A rule lets it attack this turn anyway. */
  hasty?: boolean;
  damage?: number;
  counters?: Readonly<Record<string, number>>;
  pump?: Pump;
  shields?: number;
  shape?: Shape;
  /** It bears the Ring. */
  bearer?: boolean;
  /** Creature types gained. */
  also?: readonly string[];
  /** The Horde's turns begun when it came under its control. */
  arrived?: number;
  /** When it lost its abilities. */
  blanked?: number;
  locked?: boolean;
  frozen?: boolean;
  goaded?: boolean;
  x?: number;
  kicks?: number;
  attacking?: boolean;
  /** The planeswalker that it was sent at. */
  walker?: string;
  block?: Block;
}

export interface Seat {
  /** `dead` follows from life or poison, and ends when they are mended. */
  status: 'in' | 'dead' | 'out';
}

export interface Walker {
  readonly name: string;
  loyalty: number;
  manaValue: number;
  seat?: number;
  /** Its controller has had a turn since the loyalty was reported. */
  stale?: boolean;
}

export const TABLE_EFFECTS = [
  'shrink',
  'enter-tapped',
  'entry-damage',
  'attack-limit',
  'attack-only',
  'attack-tax',
  'spell-tax',
  'exile-instead',
  'no-triggers',
  'no-spells',
  'life-locked',
  'cant-lose',
  'reminder',
] as const;
export type TableEffectKind = (typeof TABLE_EFFECTS)[number];

/** A lasting effect of the players' cards. */
export interface TableEffect {
  readonly kind: TableEffectKind;
  readonly amount?: number;
  /** The keyword of `attack-only`, the words of `reminder`, or which triggers `no-triggers` stops. */
  readonly text?: string;
  /** Whom it protects, where life is not shared. Everyone unless given. */
  readonly seat?: number;
  /** It ends with the Horde's current or next turn. */
  readonly brief?: boolean;
}

export interface Turn {
  side: 'players' | 'horde';
  /** Whose turn it is or last was, where turns are not shared. Seats count from 0 everywhere but on screen. */
  seat?: number;
  /** Every turn begun, by anyone. */
  number: number;
  /** The players' turns begun, extra ones left out. */
  playerTurns: number;
  hordeTurns: number;
  /** Extra turns that the players have yet to take. */
  extra: number;
  /** Who is attacked, where life is not shared. */
  defender?: number;
  /** Definitions of the Horde's spells this turn. */
  spells: number[];
  /** What has happened this turn: `attacked`, `bloodied`, `died`, and each once-a-turn ability that has been used. */
  marks: string[];
}

export type CounteredTo = 'graveyard' | 'exile' | 'hand' | 'top' | 'bottom' | 'shuffle';

export interface Countering {
  readonly id: number;
  readonly to: CounteredTo;
  /** The counterspell's colours, as in a `spell` move. */
  readonly colors?: string;
}

/** A spell that the Horde cast since its last turn began. */
export interface RecentSpell {
  readonly id: number;
  readonly def: number;
  /** The game just before it resolved, kept while a counterspell can still go back there. */
  readonly checkpoint?: GameState;
  /** The move after which it could no longer be countered. */
  readonly closedAt?: number;
}

export interface Result {
  readonly outcome: 'won' | 'lost';
  readonly reason: string;
}

/** All of a game that changes. Plain JSON. */
export interface GameState {
  random: readonly number[];
  /** Gives out card ids and timestamps. */
  clock: number;
  moves: number;
  /** Tokens and described creatures that were not in the deck. */
  extraCards: CardDef[];
  /** The top of the library and of the graveyard is the end of its list. */
  zones: Record<Zone, Permanent[]>;
  seats: Seat[];
  /** How many players the rules count. It catches up with the seats as a Horde turn begins. */
  party: number;
  /** One entry when shared, else one a seat. */
  life: number[];
  poison: number[];
  walkers: Walker[];
  effects: readonly TableEffect[];
  /** What the table adds for its own cards where a Horde card counts them, by its name's first definition. */
  offsets: Record<string, number>;
  /** The parts' own state. */
  counters: Record<string, number>;
  lists: Record<string, readonly string[]>;
  turn: Turn;
  hold: boolean;
  /** Ties that players may break are asked instead of defaulted, until the next ordinary stop. */
  askTies: boolean;
  /** The next frame is last. */
  agenda: Frame[];
  /** Triggers that wait for the current effect to finish, in the order in which they will resolve. */
  triggered: Frame[];
  delayed: { readonly at: Moment; readonly frame: Frame }[];
  recent: readonly RecentSpell[];
  /** The counterspells that going back to one of `recent` must play again. */
  countered: readonly Countering[];
  prompt: Prompt;
  /** Why the players lose as soon as they can, whatever their life. */
  doom?: string;
  result?: Result;
}
