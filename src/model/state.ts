import type { CardDef, Color } from './card.js';
import type { UsedBlocker } from './combat.js';
import type { Difficulty } from './difficulty.js';
import type { CounteredTo, Moment } from './effect.js';
import type { Frame, Play } from './frame.js';
import type { Footing } from './ladder.js';
import type { MoveOf, SpellKind } from './move.js';
import type { Permanent } from './permanent.js';
import type { Prompt } from './prompt.js';
import type { RuleSheet } from './rule-sheet.js';

/** What a game pins at its start, and stores once. */
export interface Setup {
  readonly rules: RuleSheet;
  /** The ids of its house rules that are on. */
  readonly house: readonly string[];
  /** `normal` unless given. */
  readonly difficulty?: Difficulty;
  /** For a rung. What its levers came to is in `house`, `settings` and the opening state. */
  readonly footing?: Footing;
  /** Every number that the parts read, so that a later release's defaults never change a running game. */
  readonly settings: Readonly<Record<string, number>>;
  readonly players: number;
  readonly seed: number;
  readonly deck: string;
  readonly cards: readonly CardDef[];
  /** Where in `cards` the rule set's own cards are, by name. */
  readonly fixed: Readonly<Record<string, number>>;
}

/**
 * The stack, the battlefield and the command zone hold both sides' cards, and the others only the Horde's. `stack` also
 * holds revealed cards that wait to be cast.
 */
export const ZONES = ['library', 'hand', 'stack', 'battlefield', 'graveyard', 'exile', 'command'] as const;
export type Zone = (typeof ZONES)[number];

/** The zones as players name them, in which `battlefield` is the Horde's side of it and `stolen` is theirs. */
export const PLACES = [...ZONES, 'stolen'] as const;
export type Place = Zone | 'stolen';

export interface Seat {
  /** `dead` follows from life or poison, and ends when they are mended. */
  status: 'in' | 'dead' | 'out';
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
  /** Extra turns that the players, and the Horde, have yet to take. */
  extra: number;
  hordeExtra?: number;
  /** The players' turn that the Horde's extra turn came after, so that the order of turns goes on from there. */
  resumes?: boolean;
  /** Who is attacked, where life is not shared. */
  defender?: number;
  /** Definitions of the Horde's spells this turn. */
  spells: number[];
  /** How many it cast in the turn before, if that was its own. */
  lastSpells?: number;
  /** The colours of the latest spell and the turn that it was cast in, once the players have named a card. */
  latest?: { readonly number: number; readonly colors: readonly Color[] };
  /** What has happened this turn, and each once-a-turn ability that has been used. */
  marks: string[];
  /** How many permanents have left the battlefield this turn. */
  departures?: number;
  /** Life gained and lost, and deaths, by controller. It is replaced, never edited. */
  history?: Readonly<Record<string, number>>;
}

export interface Countering {
  readonly id: number;
  readonly to: CounteredTo;
  /** The counterspell's. */
  readonly colors?: readonly SpellKind[];
  /** The counterspell itself, where it was named. It then says what becomes of the spell. */
  readonly play?: Play;
}

/** The game at an earlier moment, which a later report may go back to. It holds no checkpoints of its own. */
export interface Checkpoint {
  readonly key: number;
  readonly state: GameState;
}

/** A spell that the Horde cast since its last turn began. */
export interface RecentSpell {
  readonly id: number;
  readonly def: number;
  /**
   * The way back to just before it resolved, kept while a counterspell can still go there: from that checkpoint, past
   * so many other spells.
   */
  readonly back?: { readonly checkpoint: number; readonly past: number };
  /** The move after which it could no longer be countered. */
  readonly closedAt?: number;
}

export interface Result {
  readonly outcome: 'won' | 'lost';
  readonly reason: string;
}

/** A stack's short name, with what the stack was when it was named: its ref, its first card, that card's definition, and its size. */
export interface GroupName {
  readonly name: string;
  readonly ref: string;
  readonly id: number;
  readonly def: number;
  readonly count: number;
}

/** All of a game that changes. Plain JSON. */
export interface GameState {
  random: readonly number[];
  /** Gives out card ids and timestamps. */
  clock: number;
  moves: number;
  /** Tokens and described creatures that were not in the deck. */
  extraCards: CardDef[];
  /** The players' own cards and emblems. */
  yourCards: CardDef[];
  /** The top of the library and of the graveyard is the end of its list. */
  zones: Record<Zone, Permanent[]>;
  seats: Seat[];
  /** How many players the rules count. It catches up with the seats as a Horde turn begins. */
  party: number;
  /** One entry when shared, else one a seat. */
  life: number[];
  poison: number[];
  /** What the table adds for its own cards where a card counts them, by its name's first definition. */
  offsets: Record<string, number>;
  /** The parts' own state. */
  counters: Record<string, number>;
  lists: Record<string, readonly string[]>;
  turn: Turn;
  hold: boolean;
  /** The table has said that it never responds, so no spell waits for it. Never on together with `hold`. */
  neverResponds?: boolean;
  /** As of the last move that people made, when `clock` stood at this. */
  groups?: { readonly clock: number; readonly names: readonly GroupName[] };
  /** Ties that players may break are asked instead of defaulted, until the next ordinary stop. */
  askTies: boolean;
  /** The next frame is last. */
  agenda: Frame[];
  /** Triggers that wait for the current effect to finish. */
  triggered: Frame[];
  /** `attack` is once the Horde has declared its attackers. */
  delayed: { readonly at: Moment | 'attack'; readonly frame: Frame }[];
  recent: readonly RecentSpell[];
  /** One for each move that resolved any of `recent`, and one for `assault`. */
  checkpoints: readonly Checkpoint[];
  /** The counterspells that going back to one of `recent` must play again. */
  countered: readonly Countering[];
  /** The same, for the changes to their life that the players have reported. */
  lifeSince?: readonly MoveOf<'life'>[];
  /** The players' attack that was just reported. A block that follows belongs to the same combat damage. */
  assault?: { readonly checkpoint: number; readonly report: MoveOf<'damage'> };
  /** Those that the players have blocked with, by size or by name. */
  blockers?: readonly UsedBlocker[];
  prompt: Prompt;
  /** Why the players lose as soon as they can, whatever their life. */
  doom?: string;
  /** No card saves a table that has conceded (CR 104.3a), and only an undo takes it back. */
  conceded?: boolean;
  result?: Result;
}
