import { eq, sql } from 'drizzle-orm';
import type { Database } from './database.js';
import { panels } from './schema.js';

export type PostedPanel = typeof panels.$inferSelect;

export interface PanelRepository {
  live(channel: string): PostedPanel | undefined;
  /** Returns the message that is no longer live. That is the given one, if a later panel was remembered first. */
  remember(panel: PostedPanel): string | undefined;
}

export function panelRepository(db: Database): PanelRepository {
  const ofChannel = db
    .select()
    .from(panels)
    .where(eq(panels.channel, sql.placeholder('channel')))
    .prepare();
  const slots = { message: sql.placeholder('message'), game: sql.placeholder('game'), step: sql.placeholder('step') };
  const put = db
    .insert(panels)
    .values({ ...slots, channel: sql.placeholder('channel') })
    .onConflictDoUpdate({
      target: panels.channel,
      set: { message: sql`excluded.message`, game: sql`excluded.game`, step: sql`excluded.step` },
    })
    .prepare();
  return {
    live: (channel) => ofChannel.get({ channel }),
    remember(panel) {
      const old = ofChannel.get({ channel: panel.channel });
      if (old?.message === panel.message) return undefined;
      if (old && (old.game - panel.game || old.step - panel.step) > 0) return panel.message;
      // Forgetting the live panel in a power cut costs one extra message, which is not worth a second wait for the disk.
      db.$client.exec('pragma synchronous = NORMAL');
      try {
        put.run(panel);
      } finally {
        db.$client.exec('pragma synchronous = FULL');
      }
      return old?.message;
    },
  };
}
