import Sqlite from 'better-sqlite3';
import type { CatalogueCard } from './card.js';

/** A file of any other format is built again, so there are no migrations. */
export const CATALOGUE_FORMAT = 2;
/** These still serve until then. Format 1 lacks only rarity. Any other counts as no catalogue. */
export const READABLE_FORMATS: readonly unknown[] = [1, CATALOGUE_FORMAT];

/** One way to call a card. Of the cards that share a key, the lowest rank is the one meant. */
export interface CardName {
  readonly key: string;
  readonly name: string;
  readonly rank: number;
}

export interface CatalogueInfo {
  readonly cards: number;
  readonly tokens: number;
  /** Milliseconds since 1970. */
  readonly syncedAt: number;
  /** It is of an earlier format, and is due to be built again. */
  readonly outdated?: boolean;
}

export interface CatalogueWriter {
  add(card: CatalogueCard, names: readonly CardName[]): void;
  /** Until this has run, the file does not read as a catalogue. */
  finish(info: CatalogueInfo): void;
  close(): void;
}

export function createCatalogueFile(path: string): CatalogueWriter {
  const db = new Sqlite(path);
  // An unfinished file is thrown away, so it needs no journal on disk.
  db.pragma('journal_mode = MEMORY');
  db.exec(`
    begin;
    create table cards (id integer primary key, token integer not null, card text not null);
    create table names (
      key text not null, token integer not null, rank integer not null, card integer not null, name text not null,
      primary key (key, token, rank, card)
    ) without rowid;
    create table info (cards integer not null, tokens integer not null, synced_at integer not null);
  `);
  const addCard = db.prepare('insert into cards (token, card) values (?, ?)');
  const addName = db.prepare('insert or ignore into names values (?, ?, ?, ?, ?)');
  return {
    add(card, names) {
      const token = Number(card.token);
      const { lastInsertRowid } = addCard.run(token, JSON.stringify(card));
      for (const { key, rank, name } of names) addName.run(key, token, rank, lastInsertRowid, name);
    },
    finish({ cards, tokens, syncedAt }) {
      db.prepare('insert into info values (?, ?, ?)').run(cards, tokens, syncedAt);
      db.pragma(`user_version = ${CATALOGUE_FORMAT}`);
      db.exec('commit');
    },
    close() {
      db.close();
    },
  };
}
