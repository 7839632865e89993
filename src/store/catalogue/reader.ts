import { statSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { ZodError } from 'zod';
import { catalogueCard, type CatalogueCard } from './card.js';
import { CATALOGUE_FORMAT, READABLE_FORMATS, type CatalogueInfo } from './writer.js';

/** A missing, damaged or foreign file reads as an empty one with no `info`. */
export interface CatalogueReader {
  /** Changes when the file is replaced. */
  edition(): string | undefined;
  info(): CatalogueInfo | undefined;
  /** The listener hears once of each edition that proves unreadable, even one that already has. */
  onDamage(listener: (why: string) => void): void;
  /** Reads every page, since damage otherwise shows only when a card on that page is wanted. */
  check(): void;
  /** Lowest rank first. */
  named(key: string, token: boolean): CatalogueCard[];
  /** The name that each key stands for, a card's before a token's. */
  spellings(keys: readonly string[]): string[];
  /** In order, each once. */
  keys(): string[];
  /** Every card that is not a token, read a few at a time. */
  each(): Generator<CatalogueCard, void>;
}

const PAGE = 200;

function editionOf(path: string): string | undefined {
  try {
    const file = statSync(path, { throwIfNoEntry: false });
    return file && `${file.ino} ${file.size} ${file.mtimeMs}`;
  } catch {
    return undefined;
  }
}

function isDamage(error: unknown): error is Error {
  return error instanceof Sqlite.SqliteError || error instanceof SyntaxError || error instanceof ZodError;
}

function formatOf(db: Sqlite.Database): unknown {
  return db.pragma('user_version', { simple: true });
}

function parsed(json: string): CatalogueCard {
  return catalogueCard.parse(JSON.parse(json));
}

export function readCatalogueFile(path: string): CatalogueReader {
  let open: { readonly db: Sqlite.Database; readonly edition: string } | undefined;
  let damaged: { readonly edition: string; readonly why: string } | undefined;
  const listeners: ((why: string) => void)[] = [];

  function condemn(edition: string, why: string): void {
    if (edition === damaged?.edition) return;
    damaged = { edition, why };
    for (const listener of listeners) listener(why);
  }

  function release(): void {
    open?.db.close();
    open = undefined;
  }

  /**
   * The file is held only until the caller next yields. One input therefore sees one edition, the next sees a sync by any
   * process, and Windows lets the file be replaced.
   */
  function read<T>(query: (db: Sqlite.Database, edition: string) => T): T | undefined {
    const edition = open?.edition ?? editionOf(path);
    if (edition === undefined || edition === damaged?.edition) return undefined;
    try {
      if (!open) {
        open = { db: new Sqlite(path, { readonly: true, fileMustExist: true }), edition };
        queueMicrotask(release);
        if (!READABLE_FORMATS.includes(formatOf(open.db)))
          condemn(edition, 'It is no catalogue that this release reads.');
      }
      return edition === damaged?.edition ? undefined : query(open.db, edition);
    } catch (error) {
      if (!isDamage(error)) throw error;
      condemn(edition, error.message.slice(0, 200));
      return undefined;
    }
  }

  function column(sql: string, ...values: (string | number)[]): string[] {
    const rows = (db: Sqlite.Database): string[] =>
      db
        .prepare<unknown[], string>(sql)
        .pluck()
        .all(...values);
    return read(rows) ?? [];
  }

  function cards(sql: string, ...values: (string | number)[]): CatalogueCard[] {
    return read(() => column(sql, ...values).map(parsed)) ?? [];
  }

  return {
    edition: () => read((_, edition) => edition),
    info: () =>
      read((db) => {
        const info = db.prepare<[], CatalogueInfo>('select cards, tokens, synced_at as syncedAt from info').get();
        return info && formatOf(db) !== CATALOGUE_FORMAT ? { ...info, outdated: true } : info;
      }),
    onDamage(listener) {
      listeners.push(listener);
      if (damaged && damaged.edition === editionOf(path)) listener(damaged.why);
    },
    check() {
      read((db, edition) => {
        const verdict = String(db.pragma('quick_check(1)', { simple: true }));
        const bytes =
          Number(db.pragma('page_count', { simple: true })) * Number(db.pragma('page_size', { simple: true }));
        if (verdict !== 'ok') condemn(edition, verdict);
        else if (statSync(path).size < bytes) condemn(edition, 'It is cut short.');
      });
    },
    named: (key, token) =>
      cards(
        'select cards.card from names join cards on id = names.card where key = ? and names.token = ? order by rank, id',
        key,
        Number(token),
      ),
    spellings: (keys) =>
      column(
        'select (select name from names where names.key = value order by token, rank limit 1) from json_each(?)',
        JSON.stringify(keys),
      ),
    keys: () => column('select distinct key from names order by key'),
    *each() {
      const last = Number(column('select max(id) from cards')[0] ?? 0);
      for (let from = 0; from <= last; from += PAGE)
        yield* cards('select card from cards where token = 0 and id >= ? and id < ? order by id', from, from + PAGE);
    },
  };
}
