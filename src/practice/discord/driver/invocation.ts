import { ApplicationCommandOptionType as OptionType, InteractionContextType } from 'discord-api-types/v10';
import type { RegisteredCommand } from '../commands.js';
import { isBranch, type CommandOption } from '../limits/command.js';
import type { Account, Channel, Upload } from '../model.js';
import { permissionsOf } from '../payloads.js';
import type { World } from '../world.js';
import { isAccount, isUpload, Resolved } from './resolved.js';

export type OptionValue = string | number | boolean | Account | Upload;
export type OptionValues = Readonly<Record<string, OptionValue | undefined>>;

export interface Invocation {
  readonly user: Account;
  readonly channel: Channel;
  /** Such as `horde deck list`. */
  readonly line: string;
  readonly values: OptionValues;
  /** The option being typed, for an autocomplete. */
  readonly focused?: string;
}

function names(entries: readonly { name: string }[]): string {
  return entries.map(({ name }) => name).join(', ') || 'none';
}

function offeredTo(command: RegisteredCommand, { user, channel }: Invocation): boolean {
  const context = channel.guild ? InteractionContextType.Guild : InteractionContextType.BotDM;
  if (command.contexts && !command.contexts.includes(context)) return false;
  if (!channel.guild) return command.dm_permission !== false;
  if (!command.default_member_permissions) return true;
  // "0" does not mean that no permission is needed, but that only administrators may use it.
  const needed = BigInt(command.default_member_permissions);
  return needed !== 0n && (permissionsOf(user) & needed) === needed;
}

/** The groups and subcommands that the words pick, and the options that are left at the end. */
function descend(
  command: RegisteredCommand,
  words: readonly string[],
): { branches: CommandOption[]; options: CommandOption[] } {
  const branches: CommandOption[] = [];
  let options = command.options ?? [];
  const here = (): string => `/${[command, ...branches].map(({ name }) => name).join(' ')}`;
  for (const word of words) {
    const branch = options.find((one) => isBranch(one) && one.name === word);
    if (!branch) throw new Error(`${here()} has no subcommand "${word}". It has: ${names(options.filter(isBranch))}.`);
    branches.push(branch);
    options = branch.options ?? [];
  }
  if (options.some(isBranch)) throw new Error(`${here()} needs a subcommand: ${names(options)}.`);
  return { branches, options };
}

function wireValue(option: CommandOption, value: OptionValue, resolved: Resolved): string | number | boolean {
  const wrong = (expected: string): Error =>
    new Error(`The option "${option.name}" takes ${expected}, not ${JSON.stringify(value)}.`);
  if (option.choices && !option.choices.some((choice) => choice.value === value)) {
    throw wrong(`one of ${option.choices.map((choice) => JSON.stringify(choice.value)).join(', ')}`);
  }
  const [least, most] = [option.min_value ?? -Infinity, option.max_value ?? Infinity];
  switch (option.type) {
    case OptionType.String: {
      if (typeof value !== 'string') throw wrong('text');
      const [min, max] = [option.min_length ?? 1, option.max_length ?? 6000];
      if (value.length < min || value.length > max) throw wrong(`${min} to ${max} characters`);
      return value;
    }
    case OptionType.Integer:
    case OptionType.Number:
      if (typeof value !== 'number' || !Number.isFinite(value)) throw wrong('a number');
      if (option.type === OptionType.Integer && !Number.isSafeInteger(value)) throw wrong('a whole number');
      if (value < least) throw wrong(`at least ${least}`);
      if (value > most) throw wrong(`at most ${most}`);
      return value;
    case OptionType.Boolean:
      if (typeof value !== 'boolean') throw wrong('true or false');
      return value;
    case OptionType.User:
    case OptionType.Mentionable:
      if (!isAccount(value)) throw wrong('a user');
      return resolved.user(value);
    case OptionType.Attachment:
      if (!isUpload(value)) throw wrong('a file');
      return resolved.file(value);
    case OptionType.Channel:
    case OptionType.Role:
    case OptionType.Subcommand:
    case OptionType.SubcommandGroup:
      throw new Error(`The stand-in cannot fill the ${OptionType[option.type]} option "${option.name}".`);
  }
}

function filledOptions(
  options: readonly CommandOption[],
  { line, values, focused }: Invocation,
  resolved: Resolved,
): object[] {
  const unknown = Object.keys(values).find((key) => !options.some(({ name }) => name === key));
  if (unknown !== undefined) throw new Error(`/${line} has no option "${unknown}". It has: ${names(options)}.`);
  if (focused !== undefined && !options.some(({ name, autocomplete }) => name === focused && autocomplete)) {
    throw new Error(`/${line} does not autocomplete "${focused}".`);
  }
  return options.flatMap((option): object[] => {
    const { name, type, required } = option;
    const value = values[name];
    // What is being typed arrives as text whatever the option's type, and the other options may still be missing.
    if (name === focused)
      return [{ name, type, value: typeof value === 'object' ? '' : String(value ?? ''), focused: true }];
    if (value !== undefined) return [{ name, type, value: wireValue(option, value, resolved) }];
    if (required && focused === undefined) throw new Error(`/${line} needs the option "${name}".`);
    return [];
  });
}

/** The `data` of a slash command or an autocomplete. Throws wherever Discord's own client would not let it be sent. */
export function invocationData(world: World, invocation: Invocation): object {
  const { channel, line } = invocation;
  const [name = '', ...words] = line.split(/\s+/);
  const offered = world.commands.availableIn(channel.guild?.id).filter((one) => offeredTo(one, invocation));
  const command = offered.find((one) => one.name === name);
  if (!command) throw new Error(`There is no /${name} for this user here. There is: ${names(offered)}.`);

  const { branches, options } = descend(command, words);
  const resolved = new Resolved(world, channel);
  const nested = branches.reduceRight<object[]>(
    (inner, branch) => [{ name: branch.name, type: branch.type, options: inner }],
    filledOptions(options, invocation, resolved),
  );
  return {
    id: command.id,
    name,
    type: command.type,
    guild_id: command.guild_id,
    options: nested,
    resolved: resolved.payload,
  };
}
