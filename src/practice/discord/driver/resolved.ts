import type { Account, Channel, Upload } from '../model.js';
import { attachmentPayload, memberPayload, userPayload } from '../payloads.js';
import type { World } from '../world.js';

export function isUpload(value: unknown): value is Upload {
  return typeof value === 'object' && value !== null && 'data' in value;
}

export function isAccount(value: unknown): value is Account {
  return typeof value === 'object' && value !== null && 'bot' in value;
}

/** An interaction names users and files by id, and carries the things themselves beside its options. */
export class Resolved {
  private readonly tables: Record<string, Record<string, object>> = {};

  constructor(
    private readonly world: World,
    private readonly channel: Channel,
  ) {}

  user(account: Account): string {
    if (this.channel.guild) this.add('members', account.id, memberPayload(account));
    return this.add('users', account.id, userPayload(account));
  }

  file(upload: Upload): string {
    const attachment = this.world.files.add(upload);
    return this.add('attachments', attachment.id, attachmentPayload(attachment));
  }

  get payload(): object | undefined {
    return Object.keys(this.tables).length > 0 ? this.tables : undefined;
  }

  private add(table: string, id: string, payload: object): string {
    (this.tables[table] ??= {})[id] = payload;
    return id;
  }
}
