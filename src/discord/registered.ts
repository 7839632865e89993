import { isDeepStrictEqual } from 'node:util';
import {
  ApplicationCommandType,
  type ApplicationCommand,
  type RESTPostAPIChatInputApplicationCommandsJSONBody as SlashCommand,
} from 'discord.js';
import { z } from 'zod';

/** Discord echoes a command without its defaults, so `false`, `[]`, `null` and nothing all read the same. */
const orElse = <T extends z.ZodType>(schema: T, unset: z.output<T>): z.ZodType =>
  schema.nullish().transform((value) => value ?? unset);

const bound = orElse(z.number().nullable(), null);

/** discord.js spells these four its own way in what it fetches. */
const respelt = z.looseObject({}).transform((given) => ({
  minValue: given.min_value,
  maxValue: given.max_value,
  minLength: given.min_length,
  maxLength: given.max_length,
  ...given,
}));

const option: z.ZodType = z.preprocess(
  (given) => respelt.parse(given),
  z.object({
    type: z.number(),
    name: z.string(),
    description: z.string(),
    required: orElse(z.boolean(), false),
    autocomplete: orElse(z.boolean(), false),
    choices: orElse(z.array(z.object({ name: z.string(), value: z.union([z.string(), z.number()]) })), []),
    options: orElse(z.array(z.lazy(() => option)), []),
    minValue: bound,
    maxValue: bound,
    minLength: bound,
    maxLength: bound,
  }),
);

const definition = z.object({ name: z.string(), description: z.string(), options: orElse(z.array(option), []) });

const isAsStated = (stated: readonly number[] | null | undefined, listed: readonly number[] | null): boolean =>
  !stated || isDeepStrictEqual(new Set(stated), new Set(listed));

/** Whether a command that Discord lists is this one, as it is now. discord.js's `equals` takes a default for a change. */
export function isRegistered(command: SlashCommand, listed: ApplicationCommand): boolean {
  return (
    listed.type === ApplicationCommandType.ChatInput &&
    isDeepStrictEqual(definition.parse(command), definition.safeParse(listed).data) &&
    (command.default_member_permissions ?? undefined) === listed.defaultMemberPermissions?.bitfield.toString() &&
    isAsStated(command.contexts, listed.contexts) &&
    isAsStated(command.integration_types, listed.integrationTypes)
  );
}
