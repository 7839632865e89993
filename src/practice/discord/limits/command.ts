import { ApplicationCommandOptionType as OptionType, ApplicationCommandType } from 'discord-api-types/v10';
import { z } from 'zod';
import { choice, type Choice } from './autocomplete.js';
import { check, outOfOrder, problemsOf, repeats, rule, text, type Checked } from './checked.js';

const TOTAL_CHARACTERS = 8000;

export interface CommandOption {
  type: OptionType;
  name: string;
  description: string;
  required?: boolean | null;
  autocomplete?: boolean | null;
  choices?: Choice[] | null;
  options?: CommandOption[] | null;
  min_value?: number | null;
  max_value?: number | null;
  min_length?: number | null;
  max_length?: number | null;
  channel_types?: number[] | null;
}

const name = text(1, 32)
  .regex(/^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]*$/u, 'may hold only letters, digits, - and _')
  .refine((value) => value === value.toLowerCase(), 'must be lower case');

/** Whether this entry is a subcommand or a group of them, rather than something that takes a value. */
export function isBranch({ type }: CommandOption): boolean {
  return type === OptionType.Subcommand || type === OptionType.SubcommandGroup;
}

function fitsType(type: OptionType, value: Choice['value']): boolean {
  if (type === OptionType.Integer) return Number.isSafeInteger(value);
  if (type === OptionType.Number) return typeof value === 'number';
  return type === OptionType.String && typeof value === 'string';
}

function optionProblems(one: CommandOption): (string | false)[] {
  const children = one.options ?? [];
  const choices = one.choices ?? [];
  const suggestible = [OptionType.String, OptionType.Integer, OptionType.Number].includes(one.type);
  return [
    one.type === OptionType.SubcommandGroup &&
      children.some(({ type }) => type !== OptionType.Subcommand) &&
      'a group holds only subcommands',
    one.type === OptionType.Subcommand && children.some(isBranch) && 'a subcommand holds no subcommands or groups',
    !isBranch(one) && children.length > 0 && 'only a subcommand or a group has options',
    isBranch(one) && !!one.required && 'a subcommand or a group cannot be required',
    !!one.autocomplete && !suggestible && 'this type of option cannot autocomplete',
    !!one.autocomplete && choices.length > 0 && 'an option has choices or autocomplete, not both',
    choices.some(({ value }) => !fitsType(one.type, value)) && "a choice is not of the option's type",
    outOfOrder(one.min_value, one.max_value) && 'min_value is over max_value',
    outOfOrder(one.min_length, one.max_length) && 'min_length is over max_length',
  ];
}

function levelProblems(level: CommandOption[]): (string | false)[] {
  const firstOptional = level.findIndex(({ required }) => !required);
  const late = firstOptional < 0 ? [] : level.slice(firstOptional).filter(({ required }) => required);
  return [
    ...repeats(
      'the name',
      level.map((one) => one.name),
    ),
    ...late.map((one) => `the required option "${one.name}" comes after an optional one`),
    level.some(isBranch) && !level.every(isBranch) && 'subcommands and plain options cannot be mixed',
  ];
}

const option: z.ZodType<CommandOption> = z
  .object({
    type: z.enum(OptionType),
    name,
    description: text(1, 100),
    required: z.boolean().nullish(),
    autocomplete: z.boolean().nullish(),
    choices: z.array(choice).max(25).nullish(),
    options: z.lazy(() => level).nullish(),
    min_value: z.number().nullish(),
    max_value: z.number().nullish(),
    min_length: z.int().min(0).max(6000).nullish(),
    max_length: z.int().min(1).max(6000).nullish(),
    channel_types: z.array(z.int()).nullish(),
  })
  .superRefine(rule(optionProblems));

const level: z.ZodType<CommandOption[]> = z.array(option).max(25).superRefine(rule(levelProblems));

/** What counts against the 8,000: every name, description and fixed choice, at every level. */
export function commandCharacters(one: Pick<CommandOption, 'name' | 'description' | 'choices' | 'options'>): number {
  const own = [one.name, one.description, ...(one.choices ?? []).flatMap(({ name, value }) => [name, value])];
  return (one.options ?? []).reduce((sum, child) => sum + commandCharacters(child), own.join('').length);
}

const command = z
  .object({
    type: z.literal(ApplicationCommandType.ChatInput, 'the stand-in takes only slash commands').nullish(),
    name,
    description: text(1, 100),
    options: level.nullish(),
    default_member_permissions: z.union([z.string().regex(/^\d+$/), z.int().min(0).transform(String)]).nullish(),
    dm_permission: z.boolean().nullish(),
    contexts: z
      .array(z.literal([0, 1, 2]))
      .min(1)
      .nullish(),
    integration_types: z
      .array(z.literal([0, 1]))
      .min(1)
      .nullish(),
    nsfw: z.boolean().nullish(),
  })
  .superRefine(
    rule((one) => {
      const total = commandCharacters(one);
      return [total > TOTAL_CHARACTERS && `has ${total} characters in all, over the limit of ${TOTAL_CHARACTERS}`];
    }),
  );
export type CommandBody = z.infer<typeof command>;

const commands = z
  .array(command)
  .max(100)
  .superRefine(
    rule((all) =>
      repeats(
        'the name',
        all.map((one) => one.name),
      ),
    ),
  );

export function checkCommand(body: unknown): Checked<CommandBody> {
  return check(command, body);
}

export function checkCommands(body: unknown): Checked<CommandBody[]> {
  return check(commands, body);
}

/** Why Discord would refuse this JSON as one slash command. */
export function commandProblems(body: unknown): string[] {
  return problemsOf(checkCommand(body));
}
