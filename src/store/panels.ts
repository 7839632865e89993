import type { Database } from './database.js';
import type { panels } from './schema.js';
import { isStorageFault } from './transactions.js';

export type PostedPanel = typeof panels.$inferSelect;

export interface PanelRepository {
  live(channel: string): PostedPanel | undefined;
  /** Returns the message that is no longer live. That is the given one, if a later panel was remembered first. */
  remember(panel: PostedPanel): string | undefined;
}

export function panelRepository({ $client: client }: Database): PanelRepository {
  const ofChannel = client.prepare<[string], PostedPanel>('select * from panels where channel = ?');
  const put = client.prepare<[string, string, number, number]>(
    `insert into panels (channel, message, game, step) values (?, ?, ?, ?)
     on conflict (channel) do update set message = excluded.message, game = excluded.game, step = excluded.step`,
  );
  return {
    live: (channel) => ofChannel.get(channel),
    remember({ channel, message, game, step }) {
      const old = ofChannel.get(channel);
      if (old?.message === message) return undefined;
      if (old && (old.game - game || old.step - step) > 0) return message;
      // Forgetting the live panel in a power cut costs one extra message, which is not worth a second wait for the disk.
      client.exec('pragma synchronous = NORMAL');
      try {
        put.run(channel, message, game, step);
      } catch (error) {
        // With no room to note the new panel, the old one stays live.
        if (isStorageFault(error)) return undefined;
        throw error;
      } finally {
        client.exec('pragma synchronous = FULL');
      }
      return old?.message;
    },
  };
}
