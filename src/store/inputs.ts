import type { Database } from './database.js';

/** Far longer than Discord keeps events to replay. */
const REMEMBER_MS = 60 * 60 * 1000;
const FORGET_EVERY_MS = 1000;

/** Makes the function that records an input, and says whether this is the first time that it has come. */
export function inputLog({ $client: client }: Database): (id: string, at: number) => boolean {
  const record = client.prepare<[string, number]>('insert or ignore into interactions (id, at) values (?, ?)');
  const forget = client.prepare<[number]>('delete from interactions where at < ?');
  let forgotAt = -Infinity;
  return (id, at) => {
    if (Math.abs(at - forgotAt) >= FORGET_EVERY_MS) {
      forget.run(at - REMEMBER_MS);
      forgotAt = at;
    }
    return record.run(id, at).changes > 0;
  };
}
