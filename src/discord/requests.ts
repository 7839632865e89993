import {
  ComponentType,
  MessageFlags,
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  type Interaction,
  type MessageComponentInteraction,
  type ModalSubmitInteraction,
} from 'discord.js';
import { PermissionFlagsBits } from 'discord-api-types/v10';
import type { Caller, Choice, Horde, Origin, Reply } from '../../commands/index.js';
import type { Invocation, OptionValue } from '../view/screen.js';
import { readControl, type Control } from './codec.js';

/** An interaction that is answered with a message or a form. */
export type Request = ChatInputCommandInteraction | MessageComponentInteraction | ModalSubmitInteraction;

export const refusal = (text: string): Reply => ({ kind: 'text', text, refused: true });

export function isRequest(interaction: Interaction): interaction is Interaction & Request {
  return interaction.isChatInputCommand() || interaction.isMessageComponent() || interaction.isModalSubmit();
}

export const whoIn = ({ channelId, user }: Request): string => `${channelId ?? ''} ${user.id}`;

/** Whether it is a press on a message that only its user sees, or a form that one opened. */
export function isFromPrivate(request: Request): boolean {
  return 'message' in request && request.message?.flags.has(MessageFlags.Ephemeral) === true;
}

function callerOf({
  id,
  channelId,
  guildId,
  user,
  member,
  memberPermissions,
}: Request | AutocompleteInteraction): Caller {
  if (channelId === null) throw new Error('Discord sent an interaction with no channel.');
  const nickname = member && ('nickname' in member ? member.nickname : member.nick);
  return {
    channel: channelId,
    guild: guildId ?? undefined,
    user: { id: user.id, name: nickname ?? user.displayName },
    manageMessages: memberPermissions?.has(PermissionFlagsBits.ManageMessages) ?? false,
    interaction: id,
  };
}

function invocationOf(interaction: ChatInputCommandInteraction | AutocompleteInteraction): Invocation {
  const words: string[] = [];
  let level = interaction.options.data;
  while (level[0] && level[0].value === undefined) {
    words.push(level[0].name);
    level = level[0].options ?? [];
  }
  const options = level.flatMap(({ name, value }): [string, OptionValue][] =>
    value === undefined ? [] : [[name, value]],
  );
  return { command: words.join(' '), options: Object.fromEntries(options) };
}

function fieldsOf({ fields }: ModalSubmitInteraction): Record<string, string> {
  const filled = fields.fields.map((field): [string, string] => {
    if (field.type === ComponentType.TextInput) return [field.customId, field.value.trim()];
    return [field.customId, field.type === ComponentType.StringSelect ? field.values.join(';') : ''];
  });
  return Object.fromEntries(filled.filter(([, value]) => value !== ''));
}

function originOf({ message }: MessageComponentInteraction | ModalSubmitInteraction, { stamp }: Control): Origin {
  return { ...stamp, message: message?.id, private: message?.flags.has(MessageFlags.Ephemeral) };
}

const UNKNOWN = 'This bot does not know that control. Use /horde status for a fresh panel.';

/** Puts a typed command, a press or a form to the game. Whatever it changes is saved by the time this returns. */
export function replyTo(horde: Horde, request: Request): Reply {
  const caller = callerOf(request);
  if ('commandName' in request) {
    const uploads = [...(request.options.resolved?.attachments?.values() ?? [])];
    return horde.run({ ...caller, uploads }, invocationOf(request));
  }

  const control = readControl(request.customId, request.isStringSelectMenu() ? request.values[0] : undefined);
  if (!control) return refusal(UNKNOWN);
  const { action } = control;
  if (action.kind === 'too-long')
    return refusal(`That name is too long for a control. Type /horde ${action.command} instead.`);
  const origin = originOf(request, control);
  if (!('fields' in request)) return horde.press(caller, action, origin);
  if (action.kind !== 'run') return refusal(UNKNOWN);
  const { command, options, advances } = action;
  return horde.submit(caller, { submit: { command, options }, advances }, fieldsOf(request), origin);
}

export function choicesFor(horde: Horde, interaction: AutocompleteInteraction): Choice[] {
  return horde.complete(callerOf(interaction), invocationOf(interaction), interaction.options.getFocused(true).name);
}
