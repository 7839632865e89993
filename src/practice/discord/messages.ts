import { ComponentType, MessageFlags } from 'discord-api-types/v10';
import type { Clock } from './clock.js';
import { Refused } from './errors.js';
import type { Files } from './files.js';
import type { Journal } from './journal.js';
import { isEmpty, type MessageBody } from './limits/message.js';
import type { Cause, Message, Upload } from './model.js';
import type { Snowflakes } from './snowflakes.js';

export interface Draft {
  readonly body: MessageBody;
  readonly uploads: readonly Upload[];
}

/** A field that an edit leaves out is kept; one that it sets to null is cleared. */
function patched<T>(current: T, sent: T | null | undefined, cleared: T): T {
  return sent === undefined ? current : (sent ?? cleared);
}

/** Every channel's messages, oldest first. */
export class Messages {
  private readonly byChannel = new Map<string, Map<string, Message>>();

  constructor(
    private readonly ids: Snowflakes,
    private readonly clock: Clock,
    private readonly files: Files,
    private readonly journal: Journal,
  ) {}

  /** With no user, only the public ones. */
  visible(channelId: string, userId?: string): Message[] {
    return [...this.of(channelId).values()].filter(({ ephemeral, cause }) => !ephemeral || cause?.user.id === userId);
  }

  find(channelId: string, id: string): Message | undefined {
    return this.of(channelId).get(id);
  }

  post(channelId: string, draft: Draft, cause?: Cause): Message {
    return this.save('message-created', this.revised(this.blank(channelId, draft.body, cause), draft));
  }

  postPlaceholder(channelId: string, body: MessageBody, cause: Cause): Message {
    return this.save('message-created', { ...this.blank(channelId, body, cause), loading: true });
  }

  edit(current: Message, draft: Draft): Message {
    const editedAt = current.loading ? undefined : this.clock.now();
    return this.save('message-edited', { ...this.revised(current, draft), editedAt });
  }

  delete({ channelId, id }: Message): void {
    const message = this.find(channelId, id);
    if (!message) return;
    this.of(channelId).delete(id);
    this.journal.emit({ kind: 'message-deleted', message });
  }

  private of(channelId: string): Map<string, Message> {
    const messages = this.byChannel.get(channelId) ?? new Map<string, Message>();
    this.byChannel.set(channelId, messages);
    return messages;
  }

  private save(kind: 'message-created' | 'message-edited', message: Message): Message {
    this.of(message.channelId).set(message.id, message);
    this.journal.emit({ kind, message });
    return message;
  }

  private blank(channelId: string, { flags }: MessageBody, cause: Cause | undefined): Message {
    return {
      id: this.ids.next(),
      channelId,
      content: '',
      embeds: [],
      components: [],
      buttons: [],
      selects: [],
      attachments: [],
      allowedMentions: undefined,
      // Outside an interaction there is nobody to be private to, and the flag does nothing.
      ephemeral: cause !== undefined && ((flags ?? 0) & MessageFlags.Ephemeral) !== 0,
      loading: false,
      cause,
      createdAt: this.clock.now(),
      editedAt: undefined,
    };
  }

  private revised(current: Message, { body, uploads }: Draft): Message {
    const content = patched(current.content, body.content, '');
    const embeds = patched(current.embeds, body.embeds, []);
    const components = patched(current.components, body.components, []);
    const kept = current.attachments.filter(
      ({ id }) => body.attachments === undefined || body.attachments?.some((listed) => listed.id === id),
    );
    if (isEmpty({ content, embeds, components, attachments: [...kept, ...uploads] })) throw new Refused('emptyMessage');
    if (kept.length + uploads.length > 10) throw new Refused('invalidBody', ['attachments: more than 10 files']);

    const controls = components.flatMap((row) => row.components);
    return {
      ...current,
      content,
      embeds,
      components,
      buttons: controls.filter((control) => control.type === ComponentType.Button),
      selects: controls.filter((control) => control.type === ComponentType.StringSelect),
      attachments: [...kept, ...uploads.map((upload) => this.files.add(upload))],
      allowedMentions: body.allowed_mentions ?? undefined,
      loading: false,
    };
  }
}
