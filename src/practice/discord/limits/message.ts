import { MessageFlags } from 'discord-api-types/v10';
import { z } from 'zod';
import { check, problemsOf, rule, text, type Checked } from './checked.js';
import { rows } from './components.js';
import { embeds } from './embeds.js';

const SETTABLE_FLAGS = MessageFlags.Ephemeral | MessageFlags.SuppressEmbeds | MessageFlags.SuppressNotifications;

const allowedMentions = z
  .object({
    parse: z.array(z.enum(['users', 'roles', 'everyone'])).nullish(),
    users: z.array(z.string()).max(100).nullish(),
    roles: z.array(z.string()).max(100).nullish(),
    replied_user: z.boolean().nullish(),
  })
  .superRefine(
    rule((mentions) =>
      (['users', 'roles'] as const).map(
        (kind) => !!mentions.parse?.includes(kind) && !!mentions[kind]?.length && `${kind} are both parsed and listed`,
      ),
    ),
  );

const message = z.object({
  content: text(0, 2000).nullish(),
  embeds: embeds.nullish(),
  components: rows.nullish(),
  allowed_mentions: allowedMentions.nullish(),
  attachments: z
    .array(z.object({ id: z.union([z.string(), z.int()]).transform(String) }))
    .max(10)
    .nullish(),
  flags: z
    .int()
    .refine((flags) => (flags & ~SETTABLE_FLAGS) === 0, 'holds a flag that the stand-in does not take')
    .nullish(),
});

export type AllowedMentions = z.infer<typeof allowedMentions>;
export type MessageBody = z.infer<typeof message>;

/** Lets an empty body through, because an edit may leave every field alone. */
export function checkMessage(body: unknown): Checked<MessageBody> {
  return check(message, body);
}

interface Contents {
  content?: string | null;
  embeds?: readonly unknown[] | null;
  components?: readonly unknown[] | null;
  attachments?: readonly unknown[] | null;
}

export function isEmpty({ content, embeds, components, attachments }: Contents): boolean {
  return !content?.trim() && !embeds?.length && !components?.length && !attachments?.length;
}

/** Why Discord would refuse this JSON as a new message. Call `toJSON()` on builders first. */
export function messageProblems(body: unknown): string[] {
  const checked = checkMessage(body);
  return checked.ok && isEmpty(checked.value) ? ['body: the message is empty'] : problemsOf(checked);
}
