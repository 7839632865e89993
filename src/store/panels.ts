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
  return {
    live: (channel) => ofChannel.get({ channel }),
    remember(panel) {
      const old = ofChannel.get({ channel: panel.channel });
      if (old?.message === panel.message) return undefined;
      if (old && (old.game - panel.game || old.step - panel.step) > 0) return panel.message;
      db.insert(panels).values(panel).onConflictDoUpdate({ target: panels.channel, set: panel }).run();
      return old?.message;
    },
  };
}
