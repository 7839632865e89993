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
  /** Games that began in the channel, are over and are kept, latest first: its last few, and those that the user acted in. */
  over(channel: string, user: string): GameRecord[];
  /** Makes it its channel's current game. */
  bringForward(record: GameRecord): void;
  /** The lobbies and running games that the user opened, but for those from before there was a limit on them. */
  openedBy(user: string): GameRecord[];
  /** How many lobbies and running games a server has. */
  runningIn(guild: string): number;
  create(record: Omit<typeof games.$inferInsert, 'id'>): GameRecord;
  update(record: GameRecord): void;
  pin(game: number, setup: Setup): void;
  setup(game: number): Setup;
  /** Its setup's row has been rewritten. */
  rereadSetup(game: number): void;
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

/** The + keeps SQLite from the index on `save`, which would take it through every server's games. */
const RUNNING = "status in ('lobby', 'playing') and +save = 'kept'";
const OVER = "channel = @channel and +save = 'kept' and started_at is not null and status in ('won', 'lost', 'ended')";
const LATEST_FIRST = 'order by ended_at desc, behind, id desc';
const MOST_OVER = 12;

/** The queries that every move runs are plain SQL, as those of its steps are. */
export function gameRepository(db: Database): GameRepository {
  const { $client: client } = db;
  const fields = Object.entries(COLUMNS).map(([key, { name }]) => `${name} as ${key}`);
  const select = `select ${fields.join(', ')} from games`;
  const newest = client.prepare<[string], GameRecord>(
    `${select} where channel = ? and not behind order by id desc limit 1`,
  );
  const over = client.prepare<[{ channel: string; user: string }], GameRecord>(
    `${select} where ${OVER} and (
       id in (select id from games where ${OVER} ${LATEST_FIRST} limit ${MOST_OVER})
       or exists (select 1 from steps where game = games.id and user_id = @user)
     ) ${LATEST_FIRST} limit ${2 * MOST_OVER}`,
  );
  const putBehind = client.prepare<[{ channel: string; id: number }]>(
    'update games set behind = id > @id where channel = @channel and id >= @id',
  );
  const outdatePanel = client.prepare<[{ channel: string; id: number }]>(
    'update panels set game = @id, step = 0 where channel = @channel',
  );
  const opened = client.prepare<[string], GameRecord>(
    `${select} where id in (select game from steps where step = 1 and user_id = ? and format > 1) and ${RUNNING}`,
  );
  const running = client.prepare<[string], number>(`select count(*) from games where guild = ? and ${RUNNING}`).pluck();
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
    over: (channel, user) => over.all({ channel, user }),
    bringForward({ channel, id }) {
      putBehind.run({ channel, id });
      // A panel of a newer game would otherwise outrank all of this one's.
      outdatePanel.run({ channel, id });
    },
    openedBy: (user) => opened.all(user),
    runningIn: (guild) => running.get(guild) ?? 0,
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
    rereadSetup: (game) => cached.erase(game),
  };
}
