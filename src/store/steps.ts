import { LRUCache } from 'lru-cache';
import type { CardDef } from '../model/card.js';
import { checkpointRepository } from './checkpoints.js';
import { decode, Frozen, present } from './codec.js';
import type { Database } from './database.js';
import type { GameRepository } from './games.js';
import type { Kept, Mark, RecentSteps } from './recent-steps.js';
import { packState, unpackState } from './packing.js';
import type { Deed, Snapshot, StoredSnapshot } from './save.js';
import { FORMAT } from './upgrades.js';

export interface Step extends Mark {
  readonly deed: Deed;
}

export interface StepRepository {
  append(game: number, step: Step, snapshot: Snapshot): void;
  /** Quicker than `step`, since it leaves the deed unread. */
  mark(game: number, step: number): Mark;
  step(game: number, step: number): Step;
  /** Both ends are included. */
  steps(game: number, from: number, to: number): Step[];
  /** A fresh copy, which the caller may change. Its checkpoints are read when they are first used. */
  snapshot(game: number, step: number): Snapshot;
  /** The latest step that the user made, if any. */
  lastStepBy(game: number, user: string): number | undefined;
  /** What its steps and checkpoints take on disk, as far as `head`. */
  bytes(game: number, head: number): number;
}

type MarkRow = [step: number, userId: string, userName: string, at: number, position: number, parent: number | null];
type Packed = [format: number, data: Buffer];

const MARK = 'step, user_id, user_name, at, position, parent';

const markOf = ([step, id, name, at, position, parent]: readonly [...MarkRow, ...unknown[]]): Mark => ({
  step,
  by: { id, name },
  at,
  position,
  parent,
});

function withDeed({ step, by, at, position, parent }: Mark, deed: Deed): Step {
  return { step, by, at, position, parent, deed };
}

/** Every move runs these, so they are plain SQL: the query builder's mapping costs more than the queries do. */
export function stepRepository(
  db: Database,
  recent: RecentSteps,
  games: Pick<GameRepository, 'setup'>,
): StepRepository {
  const { $client: client } = db;
  const checkpoints = checkpointRepository(db);
  const insert = client.prepare<[game: number, ...MarkRow, ...Packed, snapshot: Buffer]>(
    `insert into steps (game, ${MARK}, format, deed, snapshot) values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
  );
  const markAt = client
    .prepare<[number, number], MarkRow>(`select ${MARK} from steps where game = ? and step = ?`)
    .raw();
  const range = client
    .prepare<[number, number, number], [...MarkRow, ...Packed]>(
      `select ${MARK}, format, deed from steps where game = ? and step between ? and ? order by step`,
    )
    .raw();
  const snapshotAt = client
    .prepare<[number, number], Packed>('select format, snapshot from steps where game = ? and step = ?')
    .raw();
  const lastBy = client
    .prepare<[number, string], number>(
      'select step from steps where game = ? and user_id = ? order by step desc limit 1',
    )
    .pluck();
  const bytesAfter = client
    .prepare<[{ game: number; step: number }], number>(
      `select (select total(length(deed) + length(snapshot)) from steps where game = @game and step > @step)
        + (select total(length(state)) from checkpoints where game = @game and step > @step)`,
    )
    .pluck();
  /** Steps are only appended, so each is measured once. */
  const measured = new LRUCache<number, { readonly step: number; readonly bytes: number }>({ max: 20_000 });

  const keptOf = (game: number): readonly Kept[] => recent.get(game)?.steps ?? [];

  function storedAt(game: number, step: number): StoredSnapshot {
    const known = recent.get(game);
    if (known?.steps.at(-1)?.mark.step === step) return known.snapshot.copy();
    const [format, data] = present(snapshotAt.get(game, step), `Step ${step}`);
    return decode('snapshot', data, { format, cardsOfGame: () => games.setup(game).cards });
  }

  function cardsAt(game: number, step: number): CardDef[] {
    const snapshot = storedAt(game, step);
    return snapshot.phase === 'game' ? [...games.setup(game).cards, ...snapshot.state.extraCards] : [];
  }

  function steps(game: number, from: number, to: number): Step[] {
    const kept = keptOf(game);
    const lastUnkept = Math.min(to, (kept[0]?.mark.step ?? Infinity) - 1);
    const rows = from > lastUnkept ? [] : range.all(game, from, lastUnkept);
    const found = rows.map((row) =>
      withDeed(markOf(row), decode('deed', row[7], { format: row[6], cardsOfGame: () => cardsAt(game, row[0]) })),
    );
    for (const { mark, deed } of kept)
      if (mark.step >= from && mark.step <= to) found.push(withDeed(mark, deed.copy()));
    return found;
  }

  return {
    append(game, made, after) {
      const { step, by, at, position, parent } = made;
      const stored =
        after.phase === 'game'
          ? { ...after, state: packState(after.state, (each) => checkpoints.keep(game, step, each)) }
          : after;
      const [deed, snapshot] = [Frozen.of('deed', made.deed), Frozen.of('snapshot', stored)];
      const row: MarkRow = [step, by.id, by.name, at, position, parent];
      insert.run(game, ...row, FORMAT, deed.packed(), snapshot.packed());
      recent.add(game, { mark: markOf(row), deed }, snapshot);
    },
    mark: (game, step) =>
      keptOf(game).findLast(({ mark }) => mark.step === step)?.mark ??
      markOf(present(markAt.get(game, step), `Step ${step}`)),
    step: (game, step) => present(steps(game, step, step)[0], `Step ${step}`),
    steps,
    snapshot(game, step) {
      const stored = storedAt(game, step);
      if (stored.phase === 'lobby') return stored;
      return { ...stored, state: unpackState(stored.state, (key, writer) => checkpoints.find(game, writer, key)) };
    },
    bytes(game, head) {
      const known = measured.get(game);
      // One that is ahead of the head was rolled back.
      const { step, bytes: before } = known && known.step <= head ? known : { step: 0, bytes: 0 };
      const bytes = before + (bytesAfter.get({ game, step }) ?? 0);
      measured.set(game, { step: head, bytes });
      return bytes;
    },
    lastStepBy: (game, user) => lastBy.get(game, user),
  };
}
