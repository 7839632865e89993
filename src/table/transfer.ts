import { Game } from '../engine/index.js';
import { Refusal } from '../model/refusal.js';
import type { GameState } from '../model/state.js';
import type { Deed, FileMove, GameFile, Opening } from '../store/index.js';
import { requireHistory } from './history.js';
import { replay, unseated, type Drift } from './replaying.js';
import { commit, knownRuleSet, requireTable, sittingAt, type Table, type Visit } from './sitting.js';

function fileMoves(deed: Deed): FileMove[] {
  switch (deed.kind) {
    case 'move':
      return [deed.changed ? { kind: 'change' } : { kind: 'move', move: deed.move }];
    case 'undo':
      // Bringing back a game that had finished takes nothing back.
      return deed.undone.length > 0 ? [{ kind: 'undo', steps: deed.undone.length }] : [];
    case 'end':
      return [{ kind: 'end' }];
    case 'lobby':
    case 'start':
    case 'seat':
      return [];
  }
}

export function exportGame({ store }: Visit, { record, game }: Table): GameFile {
  const { all, start } = requireHistory(store, record);
  const opening = sittingAt(store, record, start.step);
  if (opening.phase !== 'game') throw new Error('The game began as a lobby.');
  const moves = all.flatMap(({ deed }) => fileMoves(deed));
  return { setup: game.setup, start: start.deed, opening: opening.game.state, moves, state: game.state };
}

/** The same game, beginning where it now stands. */
export function withoutMoves({ setup, start, state }: GameFile): GameFile {
  return { setup, start: { ...start, events: [] }, opening: state, moves: [], state };
}

function gameOf({ setup }: GameFile, state: GameState): Game {
  const set = knownRuleSet(setup);
  if (!set) throw new Refusal('That game has rules that this release lacks. Update Horde to open it.');
  return new Game(set, setup, state);
}

function open(visit: Visit, game: Game, start: Opening): Table {
  const { store, channel, guild, now } = visit;
  const { rules, deck } = game.setup;
  const about = { channel, guild, rules: rules.id, deck, difficulty: start.choices.difficulty, players: 0 };
  const record = store.games.create({ ...about, status: 'playing', createdAt: now, startedAt: now, updatedAt: now });
  store.games.pin(record.id, game.setup);
  return commit(visit, unseated({ phase: 'game', record, game, seats: [] }), start, { newPanel: true });
}

/**
 * Makes a file's game the channel's, for a user who acts for every seat. Its moves are made again, so that Undo and the
 * log work. Where this release plays them differently, the state that the file gives wins, and `drift` says why.
 */
export function loadGame(
  visit: Visit,
  file: GameFile & { readonly upgraded: boolean },
): { readonly table: Table; readonly drift?: Drift } {
  const exported = gameOf(file, file.state);
  open(visit, gameOf(file, file.opening), file.start);
  const drift = replay(visit, file, exported);
  if (drift === undefined || drift.how === 'mended') return { table: requireTable(visit), drift };
  // The replay is no game of its own, and must not count as one.
  const replayed = visit.store.games.current(visit.channel);
  if (replayed) visit.store.games.update({ ...replayed, status: 'ended', startedAt: null });
  return { table: open(visit, exported, { ...file.start, events: [] }), drift };
}
