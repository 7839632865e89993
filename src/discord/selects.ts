import { ComponentType } from 'discord-api-types/v10';
import { LRUCache } from 'lru-cache';
import * as delivery from './delivery.js';
import type { ActionRow } from './message.js';
import type { Request } from './requests.js';

/*
 * Discord's apps keep a select's choice, and choosing the same again then sends nothing. So whatever a choice leads to,
 * its select is drawn again, under another id.
 */

const MARK = '~';

/** The rows, with a new id for the select that was just used. */
export function renewed(rows: readonly ActionRow[], request: Request): ActionRow[] {
  if (!request.isStringSelectMenu()) return [...rows];
  const used = request.customId;
  const id = used.endsWith(MARK) ? used.slice(0, -1) : used + MARK;
  return rows.map((row) => ({
    ...row,
    components: row.components.map((one) =>
      one.type === ComponentType.StringSelect && one.custom_id === used ? { ...one, custom_id: id } : one,
    ),
  }));
}

/** Redraws the controls of messages whose select was answered with something else than an edit. */
export class Selects {
  /** What was last put on each message. An interaction brings the message as it was pressed, which may be older. */
  private readonly latest = new LRUCache<string, readonly ActionRow[]>({ max: 500, ttl: 30_000 });

  drawn(message: string, rows: readonly ActionRow[]): void {
    this.latest.set(message, rows);
  }

  /** The rows to put back, if a select was used. */
  rowsFor(request: Request): ActionRow[] | undefined {
    if (!request.isStringSelectMenu()) return undefined;
    const { id, components } = request.message;
    const own = components.flatMap((row) => (row.type === ComponentType.ActionRow ? [row.toJSON()] : []));
    const rows = renewed(this.latest.get(id) ?? own, request);
    this.drawn(id, rows);
    return rows;
  }

  /** Once the answer has gone. A move may edit the message meanwhile, and then its controls must be the last to land. */
  async redraw(request: Request): Promise<void> {
    if (!request.isStringSelectMenu()) return;
    let rows: readonly ActionRow[] | undefined = this.rowsFor(request);
    while (rows) {
      await delivery.redrawControls(request, rows);
      const newest = this.latest.get(request.message.id);
      rows = newest === rows ? undefined : newest;
    }
  }
}
