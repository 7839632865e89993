import type { Checkpoint, GameState } from '../model/state.js';
import { decode, Frozen, UnreadableSave } from './codec.js';
import type { Database } from './database.js';
import { packState, unpackState } from './packing.js';
import type { StoredCheckpoint } from './save.js';
import { FORMAT } from './upgrades.js';

interface CheckpointRepository {
  /** Writes it as this step's, unless it came from a row of this game's. */
  keep(game: number, step: number, checkpoint: Checkpoint): StoredCheckpoint;
  /** Its state is read when it is first used, which for most is never. */
  find(game: number, step: number, key: number): Checkpoint;
}

type Row = [game: number, step: number, key: number];

export function checkpointRepository({ $client: client }: Database): CheckpointRepository {
  const insert = client.prepare<[...Row, format: number, state: Buffer]>(
    'insert into checkpoints (game, step, key, format, state) values (?, ?, ?, ?, ?)',
  );
  const select = client.prepare<Row, { format: number; state: Buffer }>(
    'select format, state from checkpoints where game = ? and step = ? and key = ?',
  );
  /** Only `find` adds to it, since a row that `keep` wrote may be rolled back while its checkpoint is still held. */
  const origins = new WeakMap<Checkpoint, { readonly game: number; readonly step: number }>();

  function keep(game: number, step: number, checkpoint: Checkpoint): StoredCheckpoint {
    const { key } = checkpoint;
    const origin = origins.get(checkpoint);
    if (origin?.game === game) return { key, step: origin.step };
    const state = packState(checkpoint.state, (inner) => inner);
    insert.run(game, step, key, FORMAT, Frozen.of('checkpoint', state).packed());
    return { key, step };
  }

  function read(game: number, step: number, key: number): GameState {
    const row = select.get(game, step, key);
    if (!row) throw UnreadableSave.damagedCheckpoint(new Error(`Checkpoint ${key} of step ${step} is missing.`));
    return unpackState(decode('checkpoint', row.state, row), (inner, writer) => find(game, writer, inner));
  }

  function find(game: number, step: number, key: number): Checkpoint {
    let state: GameState | undefined;
    const checkpoint = {
      key,
      get state(): GameState {
        return (state ??= read(game, step, key));
      },
    };
    origins.set(checkpoint, { game, step });
    return checkpoint;
  }

  return { keep, find };
}
