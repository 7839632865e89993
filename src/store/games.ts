import { and, between, desc, eq, sql } from 'drizzle-orm';
import type { Setup } from '../model/state.js';
import { decode, encode, UnreadableSave } from './codec.js';
import type { Database } from './database.js';
import type { Deed, Player, Snapshot } from './save.js';
import { games, setups, steps } from './schema.js';
import { SetupCache } from './setup-cache.js';
import { FORMAT } from './upgrades.js';

export type GameRecord = typeof games.$inferSelect;

export interface Step {
  readonly step: number;
  readonly by: Player;
  readonly at: number;
  readonly position: number;
  readonly parent: number | null;
  readonly deed: Deed;
}

export interface GameRepository {
  current(channel: string): GameRecord | undefined;
  create(record: Omit<typeof games.$inferInsert, 'id'>): GameRecord;
  update(record: GameRecord): void;
  pin(game: number, setup: Setup): void;
  setup(game: number): Setup;
  append(game: number, step: Step, snapshot: Snapshot): void;
  step(game: number, step: number): Step;
  /** Both ends are included. */
  steps(game: number, from: number, to: number): Step[];
  /** A fresh copy, which the caller may change. */
  snapshot(game: number, step: number): Snapshot;
  hasActed(game: number, user: string): boolean;
}

const slot = sql.placeholder;

/** The queries on the path of every move are prepared once. */
export function gameRepository(db: Database): GameRepository {
  const ofGame = eq(steps.game, slot('game'));
  const { step, userId, userName, at, position, parent, format, deed, snapshot } = steps;
  const newest = db
    .select()
    .from(games)
    .where(eq(games.channel, slot('channel')))
    .orderBy(desc(games.id))
    .limit(1)
    .prepare();
  const range = db
    .select({ step, userId, userName, at, position, parent, format, deed })
    .from(steps)
    .where(and(ofGame, between(step, slot('from'), slot('to'))))
    .orderBy(step)
    .prepare();
  const snapshotAt = db
    .select({ format, snapshot })
    .from(steps)
    .where(and(ofGame, eq(step, slot('step'))))
    .prepare();
  const insertStep = db
    .insert(steps)
    .values({
      game: slot('game'),
      step: slot('step'),
      userId: slot('userId'),
      userName: slot('userName'),
      at: slot('at'),
      position: slot('position'),
      parent: slot('parent'),
      format: FORMAT,
      deed: slot('deed'),
      snapshot: slot('snapshot'),
    })
    .prepare();
  const updateRecord = db
    .update(games)
    .set({
      status: sql`${slot('status')}`,
      rules: sql`${slot('rules')}`,
      deck: sql`${slot('deck')}`,
      difficulty: sql`${slot('difficulty')}`,
      players: sql`${slot('players')}`,
      head: sql`${slot('head')}`,
      logFrom: sql`${slot('logFrom')}`,
      startedAt: sql`${slot('startedAt')}`,
      updatedAt: sql`${slot('updatedAt')}`,
      endedAt: sql`${slot('endedAt')}`,
    })
    .where(eq(games.id, slot('id')))
    .prepare();
  const cached = new SetupCache();

  function present<T>(row: T | undefined, what: string): T {
    if (row === undefined) throw UnreadableSave.damaged(new Error(`${what} is missing.`));
    return row;
  }

  function readSetup(game: number): Setup {
    const row = present(db.select().from(setups).where(eq(setups.game, game)).get(), 'The setup');
    return decode('setup', row.setup, row.format);
  }

  function readSteps(game: number, from: number, to: number): Step[] {
    return range.all({ game, from, to }).map(({ userId: id, userName: name, format: saved, deed: data, ...rest }) => ({
      ...rest,
      by: { id, name },
      deed: decode('deed', data, saved),
    }));
  }

  return {
    current(channel) {
      const record = newest.get({ channel });
      return record?.save === 'kept' ? record : undefined;
    },
    create: (record) => db.insert(games).values(record).returning().get(),
    update(record) {
      updateRecord.run(record);
    },
    pin(game, setup) {
      // A start that was rolled back may have left its setup under this id.
      cached.forget(game);
      cached.get(game, () => setup);
      db.insert(setups)
        .values({ game, format: FORMAT, setup: encode('setup', setup) })
        .run();
    },
    setup: (game) => cached.get(game, readSetup),
    append(game, { by, ...made }, after) {
      const data = { deed: encode('deed', made.deed), snapshot: encode('snapshot', after) };
      insertStep.run({ ...made, ...data, game, userId: by.id, userName: by.name });
    },
    step: (game, number) => present(readSteps(game, number, number)[0], `Step ${number}`),
    steps: readSteps,
    snapshot(game, number) {
      const row = present(snapshotAt.get({ game, step: number }), `Step ${number}`);
      return decode('snapshot', row.snapshot, row.format);
    },
    hasActed: (game, user) =>
      db
        .select({ step })
        .from(steps)
        .where(and(eq(steps.game, game), eq(userId, user)))
        .limit(1)
        .get() !== undefined,
  };
}
