import { isDeepStrictEqual } from 'node:util';
import { Game } from '../engine/index.js';
import { Refusal } from '../model/refusal.js';
import type { GameState } from '../model/state.js';
import type { Deed, FileMove, GameFile } from '../store/index.js';
import { endGame } from './ending.js';
import { requireHistory } from './history.js';
import { changeTies, play, tableToActOn } from './moves.js';
import { commit, knownRuleSet, requireTable, sittingAt, type Table, type Visit } from './sitting.js';
import { undo } from './undo.js';

function fileMoves(deed: Deed): FileMove[] {
  switch (deed.kind) {
    case 'move':
      return [deed.changed ? { kind: 'change' } : { kind: 'move', move: deed.move }];
    case 'undo':
      return [{ kind: 'undo', steps: deed.undone.length }];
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

const unseated = (table: Table): Table => ({ ...table, seats: table.game.state.seats.map(() => null) });

function open(visit: Visit, { setup, start }: GameFile, state: GameState): Table {
  const { store, channel, guild, now } = visit;
  const { rules, deck } = setup;
  const set = knownRuleSet(setup);
  if (!set) throw new Refusal('That game has rules that this release lacks. Update Horde to open it.');
  const about = { channel, guild, rules, deck, difficulty: start.choices.difficulty, players: 0 };
  const record = store.games.create({ ...about, status: 'playing', createdAt: now, startedAt: now, updatedAt: now });
  store.games.pin(record.id, setup);
  const table: Table = { phase: 'game', record, game: new Game(set, setup, state), seats: [] };
  return commit(visit, unseated(table), start, { newPanel: true });
}

function repeat(visit: Visit, made: FileMove): unknown {
  switch (made.kind) {
    case 'move':
      return play(visit, tableToActOn(visit), made.move, unseated);
    case 'change':
      return changeTies(visit);
    case 'undo':
      return undo(visit, made.steps);
    case 'end':
      return endGame(visit);
  }
}

/** Makes the file's moves again. Says how that went wrong, if it did. */
function replay(visit: Visit, file: GameFile): string | undefined {
  open(visit, file, file.opening);
  for (const [index, made] of file.moves.entries()) {
    try {
      repeat(visit, made);
    } catch (error) {
      return `its move ${index + 1} fails here (${error instanceof Error ? error.message : String(error)})`;
    }
  }
  const same = isDeepStrictEqual(requireTable(visit).game.state, file.state);
  return same ? undefined : 'its moves lead somewhere else here';
}

/**
 * Makes a file's game the channel's, for a user who acts for every seat. Its moves are made again, so that Undo and the
 * log work. Where another release plays them differently, the state that the file gives wins, and `drift` says why.
 */
export function loadGame(visit: Visit, file: GameFile): { readonly table: Table; readonly drift?: string } {
  const drift = replay(visit, file);
  if (drift === undefined) return { table: requireTable(visit) };
  // The replay is no game of its own, and must not count as one.
  const replayed = visit.store.games.current(visit.channel);
  if (replayed) visit.store.games.update({ ...replayed, status: 'ended', startedAt: null });
  return { table: open(visit, { ...file, start: { ...file.start, events: [] } }, file.state), drift };
}
