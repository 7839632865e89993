import type { Deck } from '../model/card.js';
import type { Difficulty } from '../model/difficulty.js';
import type { GameEvent, Tally } from '../model/event.js';
import type { Footing } from '../model/ladder.js';
import type { Move } from '../model/move.js';
import type { Permanent } from '../model/permanent.js';
import type { GameState, Setup, Zone } from '../model/state.js';

export interface User {
  readonly id: string;
  readonly name: string;
}

/** What a table has chosen before its game begins. */
export interface Choices {
  /** A rule set's id, which for a server's own is its name. */
  readonly rules: string;
  /** The rule set's own unless given. */
  readonly deck?: string;
  readonly difficulty: Difficulty;
  /** Nobody has chosen the difficulty, so in a lobby it follows the highest rung beaten. */
  readonly difficultyLeft?: boolean;
  /** A rematch of the same seed stands where its game stood, even if the deck's ladder has been found since. */
  readonly footing?: Footing;
  readonly house: readonly string[];
  readonly hold: boolean;
  readonly neverResponds?: boolean;
  /** The cards that the rule set let the table pick, by key. */
  readonly picks?: Readonly<Record<string, readonly string[]>>;
  readonly life?: number;
  readonly library?: number;
  readonly setupTurns?: number;
  readonly seed?: number;
}

export interface LobbySnapshot {
  readonly phase: 'lobby';
  readonly choices: Choices;
  readonly seats: readonly User[];
}

export interface GameSnapshot {
  readonly phase: 'game';
  readonly state: GameState;
  /** Who sits in each of the engine's seats. */
  readonly seats: readonly (User | null)[];
  /** The steps of this turn that may have told the players to do something, oldest first. */
  readonly told?: readonly number[];
}

export type Snapshot = LobbySnapshot | GameSnapshot;

export interface PinnedEntry extends Tally {
  readonly commander?: boolean;
}

/** With the pinned setup, this is enough to deal the same game again. */
export interface Opening {
  readonly kind: 'start';
  readonly choices: Choices;
  readonly events: readonly GameEvent[];
  /** The deck in its written order. */
  readonly list?: readonly PinnedEntry[];
  readonly stacked?: boolean;
}

/** What one step did. */
export type Deed =
  | { readonly kind: 'lobby' }
  | Opening
  /** `changed` marks a move that was taken back and made again, to ask for its ties. */
  | { readonly kind: 'move'; readonly move: Move; readonly events: readonly GameEvent[]; readonly changed?: boolean }
  | { readonly kind: 'seat'; readonly seat: number }
  /** `undone` is the steps taken back, latest first. `text` says what they were, since their cards may now be gone. */
  | { readonly kind: 'undo'; readonly undone: readonly number[]; readonly text: string }
  | { readonly kind: 'end' };

/** A card, and any after it that differ from it only in id and timestamp. */
export interface Run extends Permanent {
  /** For each of those, how far its id and its timestamp are from the card before. */
  readonly more?: { readonly ids: readonly number[]; readonly sinces?: readonly number[] };
}

/** In a row that this `step` wrote, or else in place, as in an exported game. */
export type StoredCheckpoint =
  { readonly key: number; readonly step: number } | { readonly key: number; readonly state: StoredState };

/** Any `GameState` is one as it stands. */
export interface StoredState extends Omit<GameState, 'zones' | 'checkpoints'> {
  readonly zones: Readonly<Record<Zone, readonly Run[]>>;
  readonly checkpoints: readonly StoredCheckpoint[];
}

interface StoredGame extends Omit<GameSnapshot, 'state'> {
  readonly state: StoredState;
}

export type StoredSnapshot = LobbySnapshot | StoredGame;

/** Everything that is stored as JSON. `npm run schema` generates save.schema.json from this type. */
export interface SaveParts {
  readonly setup: Setup;
  readonly snapshot: StoredSnapshot;
  readonly checkpoint: StoredState;
  readonly deed: Deed;
  readonly deck: Deck;
}
