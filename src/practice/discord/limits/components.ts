import { ButtonStyle, ComponentType } from 'discord-api-types/v10';
import { z } from 'zod';
import { outOfOrder, repeats, rule, text } from './checked.js';

export const customId = text(1, 100);

// A plain symbol such as "→" looks like an emoji, and gets the whole message refused.
const UNICODE_EMOJI = /\p{Extended_Pictographic}|\p{Regional_Indicator}|\u20e3/u;

const emoji = z
  .object({ id: z.string().nullish(), name: z.string().nullish(), animated: z.boolean().nullish() })
  .refine(({ id, name }) => id || UNICODE_EMOJI.test(name ?? ''), 'is not an emoji');

const button = z
  .object({
    type: z.literal(ComponentType.Button),
    style: z.literal([
      ButtonStyle.Primary,
      ButtonStyle.Secondary,
      ButtonStyle.Success,
      ButtonStyle.Danger,
      ButtonStyle.Link,
    ]),
    custom_id: customId.nullish(),
    label: text(0, 80).nullish(),
    emoji: emoji.nullish(),
    url: z.url().max(512).nullish(),
    disabled: z.boolean().nullish(),
  })
  .superRefine(
    rule(({ style, custom_id, url, label, emoji }) => [
      !label?.trim() && !emoji && 'a button needs a label or an emoji',
      style === ButtonStyle.Link && (!url || !!custom_id) && 'a link button needs a url and no custom_id',
      style !== ButtonStyle.Link && (!custom_id || !!url) && 'a button needs a custom_id and no url',
    ]),
  );

const selectFields = {
  custom_id: customId,
  placeholder: text(0, 150).nullish(),
  min_values: z.int().min(0).max(25).nullish(),
  max_values: z.int().min(1).max(25).nullish(),
  disabled: z.boolean().nullish(),
  required: z.boolean().nullish(),
};

const selectOption = z.object({
  label: text(1, 100),
  value: text(1, 100),
  description: text(0, 100).nullish(),
  emoji: emoji.nullish(),
  default: z.boolean().nullish(),
});

export const stringSelect = z
  .object({
    type: z.literal(ComponentType.StringSelect),
    options: z.array(selectOption).min(1).max(25),
    ...selectFields,
  })
  .superRefine(
    rule(({ options, min_values, max_values }) => [
      ...repeats(
        'the value',
        options.map(({ value }) => value),
      ),
      outOfOrder(min_values, max_values ?? 1) && 'min_values is over max_values',
      outOfOrder(max_values, options.length) && 'max_values is over the number of options',
      outOfOrder(options.filter((option) => option.default).length, max_values ?? 1) && 'too many options are defaults',
    ]),
  );

/** A select that Discord fills itself, with users, roles or channels. */
export const entitySelect = z.object({
  type: z.literal([
    ComponentType.UserSelect,
    ComponentType.RoleSelect,
    ComponentType.MentionableSelect,
    ComponentType.ChannelSelect,
  ]),
  ...selectFields,
});

const row = z.object({
  type: z.literal(ComponentType.ActionRow),
  components: z
    .array(z.discriminatedUnion('type', [button, stringSelect, entitySelect]))
    .min(1)
    .max(5)
    .refine(
      (all) => all.length === 1 || all.every(({ type }) => type === ComponentType.Button),
      'a select needs a row to itself',
    ),
});

export const rows = z
  .array(row)
  .max(5)
  .superRefine(
    rule((all) =>
      repeats(
        'the custom_id',
        all.flatMap(({ components }) => components.flatMap(({ custom_id }) => custom_id ?? [])),
      ),
    ),
  );

export type Button = z.infer<typeof button>;
export type Select = z.infer<typeof stringSelect>;
export type Row = z.infer<typeof row>;
