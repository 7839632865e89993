import type { Game, RuleSet } from '../engine/index.js';
import type { Difficulty, Rung } from '../model/difficulty.js';
import type { CardDef } from '../model/card.js';
import type { GameEvent } from '../model/event.js';
import type { Highlights, TurnTotals } from '../model/highlights.js';

/** What one press or command did. `by` and `text` are plain text. */
export interface LogEntry {
  /** The player's name. */
  readonly by?: string;
  /** A sentence of the table's own, such as what an undo took back. It comes before any events. */
  readonly text?: string;
  readonly events?: readonly GameEvent[];
  /** For a counterspell that went back: what earlier panels had told of the turn. */
  readonly earlier?: readonly GameEvent[];
  /** It is from an earlier panel of this turn, and is here only for its instructions. */
  readonly offPanel?: boolean;
}

export interface TableView {
  readonly game: Game;
  /** By seat. A free seat has no name. */
  readonly seats: readonly (string | undefined)[];
  /** Oldest first, since the panel was posted. Change is offered when the last entry broke a tie. */
  readonly log: readonly LogEntry[];
  /** The table ended the game by hand. */
  readonly ended?: boolean;
  /** Finds the printed text and picture of a card that was not dealt with them, such as a token that was made. */
  readonly withPrinted?: (card: CardDef) => CardDef;
  /** The seat of the player who will see it, or who opens the form. */
  readonly viewer?: number;
  /** It is for a terminal, which has room for everything and no buttons. */
  readonly terminal?: boolean;
  /** Up to so many steps that Undo would take back, the latest first, and how many have been made in this turn. */
  readonly undoable?: (most: number) => { readonly steps: readonly LogEntry[]; readonly inTurn: number };
  /** Once the game is over. */
  readonly recap?: RecapView;
}

export interface RecapView {
  readonly highlights: Highlights;
  readonly biggest?: { readonly turn: number; readonly count: number; readonly damage: number };
  /** The most first. */
  readonly damage: readonly { readonly name: string; readonly amount: number }[];
  readonly byTurn: () => readonly TurnTotals[];
}

export interface LobbyView {
  readonly ruleSets: readonly Pick<RuleSet, 'id' | 'name' | 'summary'>[];
  /** Which page of their select is open. The one that holds `rules` unless given. */
  readonly rulesPage?: number;
  readonly rules: RuleSet;
  /** Plain sentences on how a server's own rules differ from those that they started from. */
  readonly changes?: readonly string[];
  /** The decks on offer. */
  readonly decks: readonly { readonly name: string; readonly summary?: string }[];
  readonly deck: string;
  /** Which page of the deck select is open. The one that holds `deck` unless given. */
  readonly deckPage?: number;
  /** `normal` unless given. */
  readonly difficulty?: Difficulty;
  /** `pending` says that the rest is being worked out. */
  readonly odds?: {
    readonly players: number;
    readonly wins?: number;
    readonly changes?: string;
    readonly borrowedFrom?: string;
    readonly pending?: boolean;
  };
  /** The highest rung that this server has beaten with these rules and this deck. */
  readonly beaten?: Rung;
  /** Ids of the house rules that are on, and any overrides such as `emblem-step=8`. */
  readonly house: readonly string[];
  readonly hold: boolean;
  readonly neverResponds?: boolean;
  /** What the rule set lets the table pick, and its picks so far. */
  readonly picks?: readonly { readonly key: string; readonly label: string; readonly picked: readonly string[] }[];
  /** The names of those who have joined, in seat order. */
  readonly seats: readonly string[];
  /** Plain lines, such as other options that were given to `start`. */
  readonly notes?: readonly string[];
}

export interface CommandHelp {
  /** Such as `damage` or `game end`. */
  readonly name: string;
  readonly description: string;
  readonly options?: readonly { readonly name: string; readonly description: string; readonly required?: boolean }[];
}

/** What the bot's host has said of themselves. */
export interface HostDetails {
  readonly contact?: string;
  /** Where they have put the privacy policy. It is safe inside a markdown link. */
  readonly privacyUrl?: string;
}

export interface HelpView {
  readonly host?: HostDetails;
  readonly ruleSets: readonly RuleSet[];
  /** The rule sets that are not built in. */
  readonly own?: {
    readonly ids: readonly string[];
    load(id: string): RuleSet;
    /** A line for each of its parts, or nothing for a built-in one, which has a primer. */
    describe(set: RuleSet, house?: readonly string[]): readonly string[] | undefined;
  };
  readonly commands: readonly CommandHelp[];
  /** The channel's game, if it has one. */
  readonly game?: Game;
  /** `commands`, a command's name or a rule set's id. */
  readonly topic?: string;
}

/** The `game` object of `horde play --json`. */
export interface GameJson {
  readonly rules: string;
  readonly players: number;
  readonly hordeTurn: number;
  readonly waiting: 'turn' | 'spell' | 'question' | 'blocks' | 'over';
  readonly result: 'won' | 'lost' | null;
  readonly question: { readonly text: string; readonly choices: readonly string[] } | null;
  readonly life: readonly number[];
  readonly library: number;
  readonly hand: number;
  readonly graveyard: number;
  readonly exile: number;
  readonly attack: number;
  readonly counters: Readonly<Record<string, number>>;
  readonly battlefield: readonly {
    readonly name: string;
    readonly count: number;
    readonly power: number | null;
    readonly toughness: number | null;
    readonly tapped: boolean;
    readonly keywords: readonly string[];
  }[];
  /** The players' permanents that the bot knows. `seat` counts from 1, and is null where the table has not said whose. */
  readonly yours: readonly { readonly name: string; readonly seat: number | null }[];
}
