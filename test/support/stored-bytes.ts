import { existsSync, readFileSync } from 'node:fs';
import { inflateSync } from 'node:zlib';
import Sqlite from 'better-sqlite3';

/** The size of every value in a database, whichever table holds it. */
export function storedBytes(databasePath: string): number {
  const db = new Sqlite(databasePath, { readonly: true });
  const all = <T>(sql: string) => db.prepare<[], T>(sql).pluck().all();
  try {
    return all<string>("select name from sqlite_master where type = 'table'")
      .flatMap((table) =>
        all<string>(`select name from pragma_table_info('${table}')`).flatMap((column) =>
          all<number>(`select total(length(cast("${column}" as blob))) from "${table}"`),
        ),
      )
      .reduce((sum, bytes) => sum + bytes, 0);
  } finally {
    db.close();
  }
}

function readable(value: unknown): string {
  try {
    return Buffer.isBuffer(value) ? inflateSync(value).toString() : String(value);
  } catch {
    return String(value);
  }
}

/** Where the pattern is found: in any value of any table, inflated, or in the bytes of the files themselves. */
export function storedMatches(databasePath: string, pattern: RegExp): string[] {
  const db = new Sqlite(databasePath, { readonly: true });
  try {
    const tables = db.prepare<[], string>("select name from sqlite_master where type = 'table'").pluck().all();
    const values = tables.flatMap((table) =>
      db
        .prepare<[], object>(`select * from "${table}"`)
        .all()
        .flatMap((row) => Object.entries(row).map(([name, value]) => [`${table}.${name}`, readable(value)] as const)),
    );
    const files = ['', '-wal']
      .filter((ending) => existsSync(databasePath + ending))
      .map((ending) => [`file${ending}`, readFileSync(databasePath + ending, 'utf8')] as const);
    return [...new Set([...values, ...files].flatMap(([place, text]) => (pattern.test(text) ? [place] : [])))];
  } finally {
    db.close();
  }
}
