import {
  ApplicationIntegrationType,
  ChannelType,
  InteractionContextType,
  InteractionType,
  MessageFlags,
  MessageType,
  PermissionFlagsBits as Permission,
} from 'discord-api-types/v10';
import { MAX_FILE_BYTES } from './files.js';
import type { Interaction } from './interactions.js';
import type { Account, Attachment, BotAccess, Channel, ChannelKind, Guild, Message } from './model.js';
import type { World } from './world.js';

const LONG_AGO = '2020-01-01T00:00:00.000Z';

const EVERYONE =
  Permission.ViewChannel |
  Permission.ReadMessageHistory |
  Permission.SendMessages |
  Permission.SendMessagesInThreads |
  Permission.EmbedLinks |
  Permission.AttachFiles |
  Permission.UseApplicationCommands;

const BOT_PERMISSIONS: Record<BotAccess, bigint> = {
  full: EVERYONE,
  'no-files': EVERYONE & ~Permission.AttachFiles,
  view: Permission.ViewChannel | Permission.ReadMessageHistory,
  none: 0n,
};

const CHANNEL_TYPES: Record<ChannelKind, ChannelType> = {
  text: ChannelType.GuildText,
  thread: ChannelType.PublicThread,
  voice: ChannelType.GuildVoice,
  dm: ChannelType.DM,
};

export function permissionsOf({ manageMessages }: Account): bigint {
  return manageMessages ? EVERYONE | Permission.ManageMessages : EVERYONE;
}

export function userPayload({ id, name, bot }: Account): object {
  const username = bot ? name : name.toLowerCase();
  return { id, username, global_name: bot ? null : name, discriminator: '0', avatar: null, bot };
}

export function memberPayload(account: Account): object {
  const permissions = String(permissionsOf(account));
  return { user: userPayload(account), nick: null, roles: [], joined_at: LONG_AGO, flags: 0, permissions };
}

export function channelPayload({ id, name, kind, guild, parent, archived }: Channel, recipient?: Account): object {
  const type = CHANNEL_TYPES[kind];
  if (!guild) return { id, type, recipients: recipient ? [userPayload(recipient)] : [] };
  const common = { id, type, name, guild_id: guild.id, parent_id: parent?.id ?? null, flags: 0 };
  if (kind !== 'thread') return { ...common, position: 0, permission_overwrites: [] };
  const thread_metadata = { archived, locked: archived, auto_archive_duration: 1440, archive_timestamp: LONG_AGO };
  return { ...common, thread_metadata };
}

export function guildPayload(world: World, guild: Guild): object {
  const channels = world.channelsOf(guild);
  return {
    id: guild.id,
    name: guild.name,
    icon: null,
    unavailable: false,
    joined_at: LONG_AGO,
    preferred_locale: 'en-US',
    features: [],
    emojis: [],
    stickers: [],
    member_count: 1,
    members: [memberPayload(world.bot)],
    roles: [{ id: guild.id, name: '@everyone', permissions: String(EVERYONE), position: 0, color: 0, flags: 0 }],
    channels: channels.filter(({ kind }) => kind !== 'thread').map((one) => channelPayload(one)),
    threads: channels.filter(({ kind, archived }) => kind === 'thread' && !archived).map((one) => channelPayload(one)),
  };
}

export function attachmentPayload({ id, name, contentType, data, url }: Attachment): object {
  return { id, filename: name, content_type: contentType, size: data.length, url, proxy_url: url };
}

export function messagePayload(world: World, message: Message): object {
  const { cause } = message;
  return {
    id: message.id,
    channel_id: message.channelId,
    type: cause?.type === InteractionType.ApplicationCommand ? MessageType.ChatInputCommand : MessageType.Default,
    author: userPayload(world.bot),
    content: message.content,
    embeds: message.embeds.map((embed) => ({ type: 'rich', ...embed })),
    components: message.components,
    attachments: message.attachments.map(attachmentPayload),
    flags: (message.ephemeral ? MessageFlags.Ephemeral : 0) | (message.loading ? MessageFlags.Loading : 0),
    timestamp: new Date(message.createdAt).toISOString(),
    edited_timestamp: message.editedAt === undefined ? null : new Date(message.editedAt).toISOString(),
    mentions: [],
    mention_roles: [],
    mention_everyone: false,
    pinned: false,
    tts: false,
    ...(cause && {
      webhook_id: world.bot.id,
      application_id: world.bot.id,
      interaction_metadata: {
        id: cause.id,
        type: cause.type,
        user: userPayload(cause.user),
        authorizing_integration_owners: installedIn(world.channels.get(message.channelId)?.guild),
      },
    }),
  };
}

function installedIn(guild: Guild | undefined): object {
  return { [ApplicationIntegrationType.GuildInstall]: guild?.id ?? '0' };
}

export function interactionPayload(world: World, interaction: Interaction, data: object): object {
  const { id, type, token, channel, user, source } = interaction;
  const { guild } = channel;
  return {
    id,
    type,
    token,
    data,
    version: 1,
    application_id: world.bot.id,
    channel_id: channel.id,
    channel: channelPayload(channel, user),
    locale: 'en-US',
    entitlements: [],
    app_permissions: String(BOT_PERMISSIONS[channel.botAccess]),
    attachment_size_limit: MAX_FILE_BYTES,
    authorizing_integration_owners: installedIn(guild),
    ...(source && { message: messagePayload(world, source) }),
    ...(guild
      ? {
          context: InteractionContextType.Guild,
          guild_id: guild.id,
          guild_locale: 'en-US',
          member: memberPayload(user),
        }
      : { context: InteractionContextType.BotDM, user: userPayload(user) }),
  };
}
