import { isDeepStrictEqual } from 'node:util';
import type { RESTPostAPIChatInputApplicationCommandsJSONBody as SlashCommand } from 'discord-api-types/v10';
import { z } from 'zod';

/** Discord echoes a command without its defaults, so `false`, `[]`, `null` and nothing all read the same. */
const orElse = <T extends z.ZodType>(schema: T, unset: z.output<T>): z.ZodType =>
  schema.nullish().transform((value) => value ?? unset);

const bound = orElse(z.number().nullable(), null);

const option: z.ZodType = z.object({
  type: z.number(),
  name: z.string(),
  description: z.string(),
  required: orElse(z.boolean(), false),
  autocomplete: orElse(z.boolean(), false),
  choices: orElse(z.array(z.object({ name: z.string(), value: z.union([z.string(), z.number()]) })), []),
  options: orElse(z.array(z.lazy(() => option)), []),
  min_value: bound,
  max_value: bound,
  min_length: bound,
  max_length: bound,
});

const commands = z.array(
  z.object({
    name: z.string(),
    description: z.string(),
    options: orElse(z.array(option), []),
    default_member_permissions: orElse(z.string().nullable(), null),
  }),
);

/** Whether Discord's list of the application's commands is this one command, as it is now. */
export function isRegistered(command: SlashCommand, listed: unknown): boolean {
  return isDeepStrictEqual(commands.parse([command]), commands.safeParse(listed).data);
}
