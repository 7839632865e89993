import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import {
  DiscordAPIError,
  Events,
  GatewayCloseCodes,
  MessageFlags,
  PermissionFlagsBits,
  RequestMethod,
  RESTJSONErrorCodes,
  Routes,
  type APIModalInteractionResponseCallbackData,
  type AutocompleteInteraction,
  type BaseMessageOptions,
  type Client,
  type MessageComponentInteraction,
  type TextBasedChannel,
  type RESTPostAPIChatInputApplicationCommandsJSONBody as SlashCommand,
} from 'discord.js';
import type { Attachment, Choice } from '../../commands/index.js';
import { Refusal } from '../model/refusal.js';
import { inviteLink } from './client.js';
import type { ActionRow, MessageBody } from './message.js';
import { isRegistered } from './registered.js';
import { isFromPrivate, type Request } from './requests.js';

/* Every call to Discord is in this file, and any of them may fail. */

// An edit forgets what the message allowed, so this goes with every send and every edit.
const NO_PINGS = { parse: [] };

const TOKEN_REFUSED =
  'Discord refused DISCORD_TOKEN. Reset the token on the Bot page of your application, and put the new one in .env.';

const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Tries once: a thousand logins in a day cost a bot its token. */
export async function logIn(client: Client, token: string): Promise<Client<true>> {
  try {
    await Promise.all([once(client, Events.ClientReady), client.login(token)]);
  } catch (error) {
    const refused = /invalid token|authentication failed/i.test(messageOf(error));
    throw new Refusal(
      refused ? TOKEN_REFUSED : `Could not reach Discord (${messageOf(error)}). Check the network and DISCORD_API_URL.`,
    );
  }
  if (!client.isReady()) throw new Error('The client logged in, but is not ready.');
  return client;
}

/** Resolves with the reason if Discord ever closes the connection for good, as it does when the token is reset. */
export function dismissal(client: Client): Promise<string> {
  return new Promise((resolve) => {
    client.once(Events.ShardDisconnect, ({ code }) => {
      const refused: number = GatewayCloseCodes.AuthenticationFailed;
      resolve(
        code === refused ? TOKEN_REFUSED : `Discord closed the connection with code ${code}. Start the bot again.`,
      );
    });
  });
}

/** Adds or replaces this one command, and leaves the application's others. Resolves with whether it had to be sent. */
export async function register(client: Client<true>, command: SlashCommand, guild?: string): Promise<boolean> {
  const { id, commands } = client.application;
  // Only a global command has contexts and install types.
  const wanted = guild === undefined ? command : { ...command, contexts: undefined, integration_types: undefined };
  try {
    const listed = await commands.fetch({ guildId: guild, cache: false });
    if (listed.some((each) => isRegistered(wanted, each))) return false;
    await commands.create(wanted, guild);
    return true;
  } catch (error) {
    const outside =
      guild !== undefined && error instanceof DiscordAPIError && error.code === RESTJSONErrorCodes.MissingAccess;
    throw new Refusal(
      outside
        ? `The bot is not in the server ${guild} that DISCORD_GUILD_ID names. Invite it, then start it again: ${inviteLink(id)}`
        : `Discord did not register /horde (${messageOf(error).replaceAll('\n', '; ')}). Start the bot again later.`,
    );
  }
}

/** A `Date` header is in whole seconds. */
const DATE_STEP_MS = 1000;
const TIME_WITHIN_MS = 1500;

/** Resolves with the latest that Discord's clock can now read, or with nothing if Discord does not tell at once. */
export function askTheTime(client: Client): Promise<number | undefined> {
  const asked = performance.now();
  // Any small call would do, and no other method shows a response's headers.
  const told = client.rest
    .queueRequest({ method: RequestMethod.Get, fullRoute: Routes.user() })
    .then(async (response) => {
      await response.arrayBuffer();
      const date = Date.parse(response.headers.get('date') ?? '');
      return Number.isNaN(date) ? undefined : date + DATE_STEP_MS + performance.now() - asked;
    });
  return Promise.race([told.catch(() => undefined), pause(TIME_WITHIN_MS, undefined, { ref: false })]);
}

function uploads(files: readonly Attachment[]): { name: string; attachment: Buffer }[] {
  return files.map(({ name, data }) => ({ name, attachment: Buffer.from(data) }));
}

function wire({ content, embeds, components, files = [] }: MessageBody): BaseMessageOptions {
  return { content, embeds, components, files: uploads(files), allowedMentions: NO_PINGS };
}

/** Resolves with the new message's id. */
export async function post(request: Request, message: MessageBody): Promise<string | undefined> {
  if (request.replied) return (await request.followUp(wire(message))).id;
  if (request.deferred) return (await request.editReply(wire(message))).id;
  const { interaction } = await request.reply({ ...wire(message), withResponse: true });
  return interaction.responseMessageId ?? undefined;
}

/** Resolves with the message's id, where it follows up an earlier answer. */
export async function whisper(request: Request, message: MessageBody): Promise<string | undefined> {
  const body = { ...wire(message), flags: MessageFlags.Ephemeral } as const;
  if (request.replied && !request.deferred) return (await request.followUp(body)).id;
  if (!request.deferred) await request.reply(body);
  else if (request.ephemeral) await request.editReply(wire(message));
  else {
    // The first message after a public "thinking…" takes its place, and would be public too.
    await request.deleteReply();
    await request.followUp(body);
  }
  return undefined;
}

/** Replaces the message that was pressed, or that the form was opened from. */
export async function edit(request: Request, message: MessageBody): Promise<void> {
  const pressed = request.isMessageComponent() || (request.isModalSubmit() && request.isFromMessage());
  if (!pressed || request.deferred) throw new Error('This interaction has no message to edit.');
  // A refusal's words go too, when its Try again leads to a page in its place.
  await request.update({
    ...wire({ content: '', ...message }),
    attachments: (message.kept ?? []).map((id) => ({ id })),
  });
}

/**
 * Replaces the files of an answer that has gone, and leaves the rest of it alone. Resolves with its id. `followUp` is the
 * id of a later message to do that to.
 */
export async function attach(
  request: Request,
  files: readonly Attachment[],
  description?: string,
  followUp?: string,
): Promise<string> {
  const described = uploads(files).map((file) => ({ ...file, description }));
  return (await request.editReply({ message: followUp, files: described, attachments: [], allowedMentions: NO_PINGS }))
    .id;
}

/** Replaces the embeds of an answer that has gone. Its controls are left alone, so an open select stays open. */
export async function amend(request: Request, { embeds }: MessageBody, followUp?: string): Promise<void> {
  await request.editReply({ message: followUp, embeds, allowedMentions: NO_PINGS });
}

export async function openForm(request: Request, modal: APIModalInteractionResponseCallbackData): Promise<void> {
  if (!('showModal' in request)) throw new Error('A form cannot answer a form.');
  await request.showModal(modal);
}

export async function defer(request: Request, privately: boolean): Promise<void> {
  await request.deferReply(privately ? { flags: MessageFlags.Ephemeral } : {});
}

export async function suggest(interaction: AutocompleteInteraction, choices: readonly Choice[]): Promise<void> {
  await interaction.respond(choices);
}

/** The channel, if the bot may edit its messages there outside an interaction. Discord bans a bot for many refused calls. */
function editable(
  { channel, guildId, appPermissions }: Request,
  more: readonly bigint[] = [],
): TextBasedChannel | null {
  const send = channel?.isThread() ? PermissionFlagsBits.SendMessagesInThreads : PermissionFlagsBits.SendMessages;
  return guildId === null || appPermissions.has([PermissionFlagsBits.ViewChannel, send, ...more]) ? channel : null;
}

/** Puts other controls on an earlier message, or none, where the bot may. */
export async function setControls(request: Request, message: string, components: readonly ActionRow[]): Promise<void> {
  await editable(request)?.messages.edit(message, { components, allowedMentions: NO_PINGS });
}

/** Whether the pressed message can be reached through its channel. If not, only this interaction reaches it. */
export function isInReach(request: Request): boolean {
  return editable(request) !== null && !isFromPrivate(request);
}

/** Answers a press by changing only the controls of its message. What else there is to say then follows up. */
export async function answerWithControls(request: Request, components: readonly ActionRow[]): Promise<void> {
  if (request.isMessageComponent()) await request.update({ components, allowedMentions: NO_PINGS });
}

/** For a press that has had its answer. Where that was a form, the pressed message is still the interaction's own. */
export async function redrawControls(
  request: MessageComponentInteraction,
  components: readonly ActionRow[],
): Promise<void> {
  if (isInReach(request)) return setControls(request, request.message.id, components);
  await request.editReply({ components, allowedMentions: NO_PINGS });
}

/** Replaces the whole of an earlier message, files too. Resolves with whether the bot may. */
export async function replace(
  request: Request,
  message: string,
  { embeds, files = [] }: MessageBody,
): Promise<boolean> {
  const channel = editable(request, [PermissionFlagsBits.EmbedLinks, PermissionFlagsBits.AttachFiles]);
  if (!channel) return false;
  await channel.messages.edit(message, wire({ embeds, files }));
  return true;
}

const TOKEN_LIFE_MS = 14 * 60_000;
/** For a cache of interactions. Each holds its user and what they typed, and is of no use once its token has died. */
export const WHILE_ANSWERABLE = { max: 1000, ttl: TOKEN_LIFE_MS, ttlAutopurge: true } as const;

/**
 * Deletes an interaction's answer, or a `message` that followed it up, if its token still works. It may be gone already.
 * `now` is by Discord's clock.
 */
export async function withdraw(request: Request, now: number, message?: string): Promise<void> {
  if (now - request.createdTimestamp < TOKEN_LIFE_MS) await request.deleteReply(message).catch(() => undefined);
}

/** The interaction was too old, or already has its answer, so nothing more can be said through it. */
export function isUnanswerable(error: unknown): boolean {
  const codes: readonly unknown[] = [
    RESTJSONErrorCodes.UnknownInteraction,
    RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged,
  ];
  return error instanceof DiscordAPIError && codes.includes(error.code);
}
