import { eq, getTableColumns } from 'drizzle-orm';
import type { Setup } from '../model/state.js';
import { decode, encode, present } from './codec.js';
import type { Database } from './database.js';
import { games, setups } from './schema.js';
import { SetupCache } from './setup-cache.js';
import { FORMAT } from './upgrades.js';

export type GameRecord = typeof games.$inferSelect;

export interface GameRepository {
  current(channel: string): GameRecord | undefined;
  create(record: Omit<typeof games.$inferInsert, 'id'>): GameRecord;
  update(record: GameRecord): void;
  pin(game: number, setup: Setup): void;
  setup(game: number): Setup;
}

const COLUMNS = getTableColumns(games);

/** What a move may change. The end is set apart, since even writing it unchanged rewrites its index. */
const CHANGING = [
  'status',
  'rules',
  'deck',
  'difficulty',
  'players',
  'head',
  'logFrom',
  'startedAt',
  'updatedAt',
] as const;

/** The queries that every move runs are plain SQL, as those of its steps are. */
export function gameRepository(db: Database): GameRepository {
  const { $client: client } = db;
  const fields = Object.entries(COLUMNS).map(([key, { name }]) => `${name} as ${key}`);
  const newest = client.prepare<[string], GameRecord>(
    `select ${fields.join(', ')} from games where channel = ? order by id desc limit 1`,
  );
  const change = client.prepare(
    `update games set ${CHANGING.map((key) => `${COLUMNS[key].name} = ?`).join(', ')} where id = ?`,
  );
  const changeEnd = client.prepare('update games set ended_at = ? where id = ? and ended_at is not ?');
  const cached = new SetupCache();

  function readSetup(game: number): Setup {
    const row = present(db.select().from(setups).where(eq(setups.game, game)).get(), 'The setup');
    return decode('setup', row.setup, row);
  }

  return {
    current(channel) {
      const record = newest.get(channel);
      return record?.save === 'kept' ? record : undefined;
    },
    create: (record) => db.insert(games).values(record).returning().get(),
    update(record) {
      change.run(...CHANGING.map((key) => record[key]), record.id);
      changeEnd.run(record.endedAt, record.id, record.endedAt);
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
  };
}
