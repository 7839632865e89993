import { ApplicationCommandOptionType as OptionType } from 'discord-api-types/v10';
import type { Actor, Choice, OptionValues, Upload } from '../discord/index.js';
import type { CommandOption } from '../discord/limits/command.js';
import type { Line, Part } from './line.js';

const same = (one: string, other: string): boolean => one.toLowerCase() === other.toLowerCase();

/** What Discord's client offers for an option without asking the bot. */
export function fixedChoices({ type, choices }: CommandOption, players: readonly Actor[]): readonly Choice[] {
  if (type === OptionType.Boolean) return ['True', 'False'].map((name) => ({ name, value: name }));
  if (type === OptionType.User) return players.map(({ user: { name } }) => ({ name, value: name }));
  return choices ?? [];
}

/** Text that does not fit its option is passed on as it is, for the stand-in to refuse by name. */
export function valueOf({ option, value }: Part, players: readonly Actor[]): OptionValues[string] {
  const chosen = option.choices?.find((choice) => same(String(choice.value), value) || same(choice.name, value));
  if (chosen) return chosen.value;
  switch (option.type) {
    case OptionType.Integer:
    case OptionType.Number:
      return /^[+-]?\d+(\.\d+)?$/.test(value) ? Number(value) : value;
    case OptionType.Boolean:
      return /^(true|false)$/i.test(value) ? same(value, 'true') : value;
    case OptionType.User:
    case OptionType.Mentionable:
      return players.find(({ user }) => same(user.name, value.replace(/^@/, '')))?.user ?? value;
    default:
      return value;
  }
}

export function valuesOf({ entry, parts, stray }: Line, players: readonly Actor[], file?: Upload): OptionValues {
  if (stray !== '') throw new Error(`/${entry.name} takes no options. Send it alone.`);
  const values = new Map<string, OptionValues[string]>();
  for (const part of parts.filter(({ value }) => value !== '')) {
    if (values.has(part.option.name)) throw new Error(`The option "${part.option.name}" is given twice. Give it once.`);
    values.set(part.option.name, valueOf(part, players));
  }
  if (file) {
    const option = entry.options.find(({ type }) => type === OptionType.Attachment);
    if (!option) throw new Error(`/${entry.name} takes no file. Remove ${file.name}, and send it again.`);
    values.set(option.name, file);
  }
  return Object.fromEntries(values);
}
