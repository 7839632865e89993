import {
  Client,
  GatewayIntentBits,
  OAuth2Scopes,
  Options,
  Partials,
  PermissionFlagsBits,
  PermissionsBitField,
} from 'discord.js';
import { makeRequest } from './uploads.js';

/** Answers need no permission at all. These let the bot take the buttons off its old panels, and keep `game board` current. */
const PERMISSIONS = new PermissionsBitField([
  PermissionFlagsBits.ViewChannel,
  PermissionFlagsBits.SendMessages,
  PermissionFlagsBits.SendMessagesInThreads,
  PermissionFlagsBits.EmbedLinks,
  PermissionFlagsBits.AttachFiles,
]);

/** Too many edits can bring a wait of many minutes, which taking the buttons off an old panel is not worth. */
const LONGEST_WAIT_MS = 5000;

export function inviteLink(application: string): string {
  const query = new URLSearchParams({
    client_id: application,
    scope: `${OAuth2Scopes.Bot} ${OAuth2Scopes.ApplicationsCommands}`,
    permissions: String(PERMISSIONS.bitfield),
  });
  return `https://discord.com/oauth2/authorize?${query.toString()}`;
}

/** An interaction brings all that the bot needs with it, so it keeps next to nothing of what the gateway sends. */
export function createClient(apiUrl?: string): Client {
  const onlyItself = {
    maxSize: 0,
    keepOverLimit: ({ id, client }: { id: string; client: Client }) => id === client.user?.id,
  };
  return new Client({
    intents: [GatewayIntentBits.Guilds],
    // Without it, an interaction in a DM has no channel to edit a message through.
    partials: [Partials.Channel],
    shards: 'auto',
    rest: {
      makeRequest,
      ...(apiUrl !== undefined && { api: apiUrl }),
      rejectOnRateLimit: ({ route, retryAfter }) => route.startsWith('/channels') && retryAfter > LONGEST_WAIT_MS,
    },
    makeCache: Options.cacheWithLimits({
      GuildMemberManager: onlyItself,
      UserManager: onlyItself,
      MessageManager: 0,
      GuildMessageManager: 0,
      DMMessageManager: 0,
      GuildEmojiManager: 0,
      GuildStickerManager: 0,
      GuildScheduledEventManager: 0,
      PresenceManager: 0,
      ReactionManager: 0,
      StageInstanceManager: 0,
      ThreadMemberManager: 0,
      VoiceStateManager: 0,
    }),
    sweepers: Options.DefaultSweeperSettings,
  });
}
