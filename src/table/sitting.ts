import { Game, nameGroups, type RuleSet } from '../engine/index.js';
import type { Deck } from '../model/card.js';
import { Refusal } from '../model/refusal.js';
import type { Setup } from '../model/state.js';
import { loadRuleSet } from '../rulesets/index.js';
import type { Catalogue, Scryfall } from '../scryfall/index.js';
import {
  UnreadableSave,
  type Deed,
  type GameRecord,
  type GameSnapshot,
  type LobbySnapshot,
  type Player,
  type Snapshot,
  type Store,
} from '../store/index.js';
import type { Estimator, LadderFinder } from './forecasts.js';
import { toldAfter } from './log.js';

/** One input: who sent it, where and when. Everything in this folder runs inside that input's transaction. */
export interface Visit {
  readonly store: Store;
  readonly channel: string;
  readonly guild?: string;
  readonly user: Player;
  readonly manageMessages: boolean;
  /** The terminal's one user, who acts for every seat and takes none. */
  readonly everySeat?: boolean;
  readonly now: number;
  /** It came from the live panel, whose log it adds to. */
  readonly onPanel?: boolean;
  /** What its id means, whatever is built in or saved: a file's rules, or for a rematch its game's. */
  readonly rules?: RuleSet;
  /** Played instead of the rule set's own deck. */
  readonly deck?: Deck;
  /** The same by name, since a built-in list may differ with the number of players. */
  readonly builtInDeck?: string;
  readonly stacked?: boolean;
  /** Every card. It finds nothing until it has been synced. */
  readonly catalogue?: Catalogue;
  /** Absent when it may not be asked. */
  readonly scryfall?: Scryfall;
  readonly estimator?: Estimator;
  readonly ladderFinder?: LadderFinder;
}

export interface Lobby extends LobbySnapshot {
  readonly record: GameRecord;
}

export interface Table extends Omit<GameSnapshot, 'state'> {
  readonly record: GameRecord;
  readonly game: Game;
}

/** What a channel has: a lobby or a game. */
export type Sitting = Lobby | Table;

export const NO_GAME = 'There is no game in this channel. Use /horde start to begin one.';

/** Nothing, if this release lacks a part that the game's rules name. */
export function knownRuleSet({ rules, house }: Setup): RuleSet | undefined {
  try {
    const set = loadRuleSet(rules);
    return house.every((id) => set.house.some((rule) => rule.id === id)) ? set : undefined;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** The sitting as it stood at a step. It is a fresh copy, so a move that fails simply drops it. */
export function sittingAt(store: Store, record: GameRecord, step: number): Sitting {
  const snapshot = store.games.snapshot(record.id, step);
  if (snapshot.phase === 'lobby') return { ...snapshot, record };
  const setup = store.games.setup(record.id);
  const set = knownRuleSet(setup);
  if (!set) throw UnreadableSave.newer();
  const game = new Game(set, setup, snapshot.state);
  if (!game.state.groups) nameGroups(game);
  return { phase: 'game', record, seats: snapshot.seats, told: snapshot.told, game };
}

export function findSitting({ store, channel }: Pick<Visit, 'store' | 'channel'>): Sitting | undefined {
  const record = store.games.current(channel);
  const closedLobby = record?.status === 'ended' && record.startedAt === null;
  return record && !closedLobby ? sittingAt(store, record, record.head) : undefined;
}

/** For what must work even when the save cannot be read, such as help. */
export function readableSitting(visit: Visit): Sitting | undefined {
  try {
    return findSitting(visit);
  } catch (error) {
    if (error instanceof UnreadableSave) return undefined;
    throw error;
  }
}

export function requireSitting(visit: Visit): Sitting {
  const sitting = findSitting(visit);
  if (!sitting) throw new Refusal(NO_GAME);
  return sitting;
}

export function requireTable(visit: Visit): Table {
  const sitting = requireSitting(visit);
  if (sitting.phase === 'lobby') throw new Refusal('The game has not begun. Press Begin in the lobby first.');
  return sitting;
}

function snapshotOf(sitting: Sitting): Snapshot {
  return sitting.phase === 'lobby'
    ? { phase: 'lobby', choices: sitting.choices, seats: sitting.seats }
    : { phase: 'game', state: sitting.game.state, seats: sitting.seats, told: sitting.told };
}

function statusOf(sitting: Sitting, deed: Deed): GameRecord['status'] {
  if (deed.kind === 'end') return 'ended';
  return sitting.phase === 'lobby' ? 'lobby' : (sitting.game.state.result?.outcome ?? 'playing');
}

export interface Placing {
  /** The earlier position that the step returns to or stays at. A new one unless given. */
  readonly position?: number;
  /** Where undoing it leads. It cannot be undone unless given. */
  readonly parent?: number | null;
  /** It belongs on a new panel, even when the live one was pressed. */
  readonly newPanel?: boolean;
}

/** A long evening's game is some hundreds of moves and under 1 MB. The log and the recap read every move. */
const LARGEST = { megabytes: 32, moves: 5000 };

function refuseIfFull({ games }: Store, { id, head }: GameRecord): void {
  const isLong = head >= LARGEST.moves;
  if (isLong || games.bytes(id, head) >= LARGEST.megabytes * 2 ** 20)
    throw new Refusal(
      `This game has reached ${isLong ? `${LARGEST.moves.toLocaleString('en')} moves` : `${LARGEST.megabytes} MB`}, which is the most, so it takes no more moves. You can still look at it, keep it with /horde game export, and close it with /horde game end.`,
    );
}

/** Appends a step with the sitting as its snapshot, and moves the head to it. */
export function commit<S extends Sitting>(visit: Visit, given: S, deed: Deed, placing: Placing = {}): S {
  const { store, user, now } = visit;
  if (deed.kind !== 'end') refuseIfFull(store, given.record);
  const step = given.record.head + 1;
  const sitting = given.phase === 'game' ? { ...given, told: toldAfter(given.told, deed, step) } : given;
  if (given.phase === 'game') nameGroups(given.game);
  const status = statusOf(sitting, deed);
  const record: GameRecord = {
    ...sitting.record,
    status,
    head: step,
    logFrom: visit.onPanel && !placing.newPanel ? sitting.record.logFrom : step,
    players: sitting.seats.length,
    updatedAt: now,
    endedAt: status === 'lobby' || status === 'playing' ? null : (sitting.record.endedAt ?? now),
  };
  const { position = step, parent = null } = placing;
  store.games.append(record.id, { step, by: user, at: now, position, parent, deed }, snapshotOf(sitting));
  store.games.update(record);
  return { ...sitting, record };
}

/** The step that first reached the position that the game is in now. */
export function positionOf(store: Store, { id, head }: GameRecord): number {
  return store.games.mark(id, head).position;
}
