import type { Clock } from './clock.js';
import type { Attachment, Upload } from './model.js';
import type { Snowflakes } from './snowflakes.js';

export const MAX_FILE_BYTES = 10 * 1024 * 1024;
const URL_LIFE_MS = 24 * 60 * 60 * 1000;

/** Discord's CDN: uploads from the bot and from users, at addresses that expire. */
export class Files {
  private readonly stored = new Map<string, { attachment: Attachment; expiresAt: number }>();

  constructor(
    private readonly origin: string,
    private readonly ids: Snowflakes,
    private readonly clock: Clock,
  ) {}

  add({ name, data, contentType }: Upload): Attachment {
    const id = this.ids.next();
    const attachment: Attachment = {
      id,
      name,
      contentType: contentType ?? (typeof data === 'string' ? 'text/plain; charset=utf-8' : 'application/octet-stream'),
      data: Buffer.from(data),
      url: `${this.origin}/attachments/${id}/${encodeURIComponent(name)}`,
    };
    this.stored.set(id, { attachment, expiresAt: this.clock.now() + URL_LIFE_MS });
    return attachment;
  }

  find(id: string): Attachment | undefined {
    const entry = this.stored.get(id);
    return entry && this.clock.now() <= entry.expiresAt ? entry.attachment : undefined;
  }
}
