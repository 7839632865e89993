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
