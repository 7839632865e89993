import { sql } from 'drizzle-orm';
import { blob, index, integer, primaryKey, sqliteTable, text, uniqueIndex } from 'drizzle-orm/sqlite-core';

/** A game's record. A channel's newest that is not `behind` is its current game. Times are milliseconds since 1970. */
export const games = sqliteTable(
  'games',
  {
    id: integer().primaryKey({ autoIncrement: true }),
    channel: text().notNull(),
    guild: text(),
    /** `ended` is a game or lobby that its players stopped with no result. */
    status: text({ enum: ['lobby', 'playing', 'won', 'lost', 'ended'] }).notNull(),
    rules: text().notNull(),
    deck: text().notNull(),
    difficulty: text().notNull().default('normal'),
    players: integer().notNull(),
    /** The newest step, whose snapshot is the game. */
    head: integer().notNull().default(0),
    /** The first step in the live panel's log. */
    logFrom: integer('log_from').notNull().default(1),
    createdAt: integer('created_at').notNull(),
    startedAt: integer('started_at'),
    updatedAt: integer('updated_at').notNull(),
    endedAt: integer('ended_at'),
    /** Whether its setup, steps and checkpoints are there. A long game's are deleted a few at a time. */
    save: text({ enum: ['kept', 'pruning', 'pruned'] })
      .notNull()
      .default('kept'),
    /** 1 once an older game of its channel has been brought back in front of it. */
    behind: integer().notNull().default(0),
  },
  (table) => [
    index('games_by_channel').on(table.channel, table.id),
    index('games_by_guild').on(table.guild),
    index('games_by_save').on(table.save, table.endedAt),
  ],
);

/** What a game pins as it begins. */
export const setups = sqliteTable('setups', {
  game: integer()
    .primaryKey()
    .references(() => games.id, { onDelete: 'cascade' }),
  format: integer().notNull(),
  setup: blob({ mode: 'buffer' }).notNull(),
});

/** Only ever appended to, so that a step's number is never reused. */
export const steps = sqliteTable(
  'steps',
  {
    game: integer()
      .notNull()
      .references(() => games.id, { onDelete: 'cascade' }),
    step: integer().notNull(),
    userId: text('user_id').notNull(),
    userName: text('user_name').notNull(),
    at: integer().notNull(),
    /** The step that first reached this position: itself, but for an undo or a seat being taken. */
    position: integer().notNull(),
    /** The position that undoing this one goes back to. */
    parent: integer(),
    format: integer().notNull(),
    deed: blob({ mode: 'buffer' }).notNull(),
    snapshot: blob({ mode: 'buffer' }).notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.game, table.step] }),
    index('first_steps_by_user')
      .on(table.userId)
      .where(sql`step = 1`),
  ],
);

/**
 * The earlier states that a snapshot can go back to. Each is written by the step that made it, and later steps name it
 * by that step, since an undo can give its key out again. Any step may be undone to, so they go only with the game.
 */
export const checkpoints = sqliteTable(
  'checkpoints',
  {
    game: integer()
      .notNull()
      .references(() => games.id, { onDelete: 'cascade' }),
    step: integer().notNull(),
    key: integer().notNull(),
    format: integer().notNull(),
    state: blob({ mode: 'buffer' }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.game, table.step, table.key] })],
);

/** The message that is each channel's live panel, and the game and step at which it was posted. */
export const panels = sqliteTable('panels', {
  channel: text().primaryKey(),
  message: text().notNull(),
  game: integer().notNull(),
  step: integer().notNull(),
});

/** The channels that have `game board` on, each with its message once that is posted, and the game that it last showed. */
export const boards = sqliteTable('boards', {
  channel: text().primaryKey(),
  message: text(),
  game: integer().notNull(),
});

/** Recent inputs, since Discord may deliver one twice. */
export const interactions = sqliteTable(
  'interactions',
  { id: text().primaryKey(), at: integer().notNull() },
  (table) => [index('interactions_by_time').on(table.at)],
);

/** Servers that the bot is no longer in, and when it first saw that. */
export const departures = sqliteTable('departures', {
  guild: text().primaryKey(),
  at: integer().notNull(),
});

/** Imported decks. `home` is the server, or in a DM the channel, and `key` is the name in lower case. */
export const decks = sqliteTable(
  'decks',
  {
    home: text().notNull(),
    key: text().notNull(),
    guild: text(),
    name: text().notNull(),
    ownerId: text('owner_id').notNull(),
    ownerName: text('owner_name').notNull(),
    cards: integer().notNull(),
    tokens: integer().notNull(),
    link: text(),
    savedAt: integer('saved_at').notNull(),
    format: integer().notNull(),
    deck: blob({ mode: 'buffer' }).notNull(),
    /** The draft that it was saved from, so that a later release can read its cards afresh. */
    source: text().notNull(),
    /** The edition of the compiler that last read that draft, or tried to. */
    compiler: text().notNull().default(''),
  },
  (table) => [primaryKey({ columns: [table.home, table.key] }), index('decks_by_guild').on(table.guild)],
);

/** Imports that are in review. An id is never reused, since it is in the review's buttons. */
export const deckDrafts = sqliteTable('deck_drafts', {
  id: integer().primaryKey({ autoIncrement: true }),
  home: text().notNull(),
  guild: text(),
  userId: text('user_id').notNull(),
  updatedAt: integer('updated_at').notNull(),
  draft: text().notNull(),
});

/** A server's own rule sets, with `home` and `key` as for decks. An id is never reused, since it is in their forms. */
export const ruleSets = sqliteTable(
  'rule_sets',
  {
    id: integer().primaryKey({ autoIncrement: true }),
    home: text().notNull(),
    key: text().notNull(),
    guild: text(),
    name: text().notNull(),
    summary: text().notNull(),
    ownerId: text('owner_id').notNull(),
    ownerName: text('owner_name').notNull(),
    savedAt: integer('saved_at').notNull(),
    /** The JSON that an export gives. */
    file: text().notNull(),
  },
  (table) => [uniqueIndex('rule_sets_by_name').on(table.home, table.key), index('rule_sets_by_guild').on(table.guild)],
);

/** The players' own decks. Each follows its importer from server to server, and names none. */
export const playerDecks = sqliteTable(
  'player_decks',
  {
    userId: text('user_id').notNull(),
    key: text().notNull(),
    name: text().notNull(),
    cards: integer().notNull(),
    link: text(),
    /** It is the one that its owner plays. */
    chosen: integer({ mode: 'boolean' }).notNull().default(false),
    savedAt: integer('saved_at').notNull(),
    /** When its owner last played or saved a deck, to within a day. */
    seenAt: integer('seen_at').notNull(),
    /** Names and counts, as JSON. Cards are compiled when they are used, so a deck gains from each new release. */
    list: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.userId, table.key] }), index('player_decks_by_time').on(table.seenAt)],
);

/** Ladders that were found for decks of which none ships. `key` is a digest of the rules, the cards and the table's size. */
export const ladders = sqliteTable(
  'ladders',
  {
    key: text().primaryKey(),
    ladder: text({ mode: 'json' }).notNull(),
    foundAt: integer('found_at').notNull(),
  },
  (table) => [index('ladders_by_time').on(table.foundAt)],
);

/** Users who are being forgotten. The row goes with the last of their data. */
export const erasures = sqliteTable('erasures', {
  userId: text('user_id').primaryKey(),
  at: integer().notNull(),
  /** How far it has come, as JSON, so that it goes on after a restart. */
  progress: text().notNull(),
});

/** One row, of what the sweeps have seen of the host's clock. */
export const calendar = sqliteTable('calendar', {
  id: integer().primaryKey(),
  /** No game counts as idle for longer than since this. */
  idleFrom: integer('idle_from').notNull(),
  sweptAt: integer('swept_at').notNull(),
  /** The clock has jumped, so nothing is deleted for its age before this. */
  heldUntil: integer('held_until').notNull(),
});
