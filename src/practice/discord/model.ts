import type { InteractionType } from 'discord-api-types/v10';
import type { Refusal } from './errors.js';
import type { Choice } from './limits/autocomplete.js';
import type { Button, Row, Select } from './limits/components.js';
import type { Embed } from './limits/embeds.js';
import type { AllowedMentions } from './limits/message.js';
import type { Field, ModalPart } from './limits/modal.js';

export interface Guild {
  readonly id: string;
  readonly name: string;
  readonly shard: number;
}

export type ChannelKind = 'text' | 'thread' | 'voice' | 'dm';

/** What the bot may do in a channel outside an interaction: everything, all but attach files, only look (50013), or nothing (50001). */
export type BotAccess = 'full' | 'no-files' | 'view' | 'none';

export interface Channel {
  readonly id: string;
  readonly name: string;
  readonly kind: ChannelKind;
  readonly guild: Guild | undefined;
  readonly parent: Channel | undefined;
  /** What everyone sees, oldest first. Ephemeral messages are in `user.in(channel).messages`. */
  readonly messages: readonly Message[];
  botAccess: BotAccess;
  archived: boolean;
}

export interface Account {
  readonly id: string;
  readonly name: string;
  readonly bot: boolean;
  readonly manageMessages: boolean;
}

export interface Upload {
  readonly name: string;
  readonly data: string | Uint8Array;
  readonly contentType?: string;
}

export interface Attachment {
  readonly id: string;
  readonly name: string;
  readonly contentType: string;
  readonly data: Buffer;
  readonly url: string;
}

/** The interaction that a message answers. */
export interface Cause {
  readonly id: string;
  readonly type: InteractionType;
  readonly user: Account;
  /** Such as `horde damage`. */
  readonly command: string | undefined;
}

/** One version of a message. An edit makes a new object, so a copy that a test keeps goes stale as a screen does. */
export interface Message {
  readonly id: string;
  readonly channelId: string;
  readonly content: string;
  readonly embeds: readonly Embed[];
  readonly components: readonly Row[];
  /** The buttons and string selects of `components`, without their rows. */
  readonly buttons: readonly Button[];
  readonly selects: readonly Select[];
  readonly attachments: readonly Attachment[];
  /** As sent with the latest edit. `undefined` means that every mention in it pings. */
  readonly allowedMentions: AllowedMentions | undefined;
  /** Only `cause.user` sees it. */
  readonly ephemeral: boolean;
  /** The "thinking…" placeholder of a deferred reply. */
  readonly loading: boolean;
  readonly cause: Cause | undefined;
  readonly createdAt: number;
  readonly editedAt: number | undefined;
}

export interface Modal {
  readonly customId: string;
  readonly title: string;
  readonly components: readonly ModalPart[];
  readonly fields: readonly Field[];
  /** The message whose button or select opened it. */
  readonly source: Message | undefined;
}

/** The bot's first answer to an interaction. */
export type Answer =
  | { readonly kind: 'message'; readonly message: Message; readonly ephemeral: boolean }
  | { readonly kind: 'update'; readonly message: Message }
  | { readonly kind: 'modal'; readonly modal: Modal }
  | { readonly kind: 'choices'; readonly choices: readonly Choice[] }
  | {
      readonly kind: 'deferred';
      readonly of: 'reply' | 'update';
      /** The placeholder, or the message that was pressed. */
      readonly message: Message;
      readonly ephemeral: boolean;
      /** Waits for the edit that was put off. */
      finished(): Promise<Message>;
    };

export interface RequestRecord {
  readonly method: string;
  /** Decoded, and without `/api/v10` or the query. */
  readonly path: string;
  readonly body: unknown;
  readonly status: number;
}

export type Change =
  | { readonly kind: 'guild-added'; readonly guild: Guild }
  | { readonly kind: 'channel-added' | 'channel-changed'; readonly channel: Channel }
  | { readonly kind: 'message-created' | 'message-edited' | 'message-deleted'; readonly message: Message }
  | { readonly kind: 'commands-changed'; readonly guildId: string | undefined }
  | { readonly kind: 'shard-connected' | 'shard-disconnected'; readonly shard: number }
  | { readonly kind: 'request'; readonly request: RequestRecord }
  | { readonly kind: 'refusal'; readonly refusal: Refusal };
