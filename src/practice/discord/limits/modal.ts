import { ComponentType, TextInputStyle } from 'discord-api-types/v10';
import { z } from 'zod';
import { check, outOfOrder, problemsOf, repeats, rule, text, type Checked } from './checked.js';
import { customId, entitySelect, stringSelect } from './components.js';

const textInput = z
  .object({
    type: z.literal(ComponentType.TextInput),
    custom_id: customId,
    style: z.enum(TextInputStyle),
    label: text(1, 45).nullish(),
    value: text(0, 4000).nullish(),
    placeholder: text(0, 100).nullish(),
    required: z.boolean().nullish(),
    min_length: z.int().min(0).max(4000).nullish(),
    max_length: z.int().min(1).max(4000).nullish(),
  })
  .superRefine(
    rule(({ value, min_length, max_length }) => [
      outOfOrder(min_length, max_length) && 'min_length is over max_length',
      outOfOrder(value?.length, max_length) && 'the value is longer than max_length',
    ]),
  );

const fileUpload = z.object({
  type: z.literal(ComponentType.FileUpload),
  custom_id: customId,
  min_values: z.int().min(0).max(10).nullish(),
  max_values: z.int().min(1).max(10).nullish(),
  required: z.boolean().nullish(),
});

const input = z.discriminatedUnion('type', [textInput, stringSelect, entitySelect, fileUpload]);
export type Input = z.infer<typeof input>;

function labelledProblems(inner: Input): (string | false)[] {
  if (inner.type === ComponentType.TextInput) return [!!inner.label && 'an input in a Label has no label of its own'];
  return [
    inner.min_values === 0 && inner.required !== false && 'min_values of 0 needs required: false',
    inner.type !== ComponentType.FileUpload && !!inner.disabled && 'nothing in a modal can be disabled',
  ];
}

const part = z.discriminatedUnion('type', [
  z.object({
    type: z.literal(ComponentType.Label),
    label: text(1, 45),
    description: text(1, 100).nullish(),
    component: input.superRefine(rule(labelledProblems)),
  }),
  z.object({
    type: z.literal(ComponentType.ActionRow),
    components: z.tuple([textInput.refine(({ label }) => label, 'an input in a row needs a label')]),
  }),
  z.object({ type: z.literal(ComponentType.TextDisplay), content: text(1, 4000) }),
]);
export type ModalPart = z.infer<typeof part>;

export interface Field {
  readonly label: string;
  readonly input: Input;
}

/** What a user fills in at this part of a modal, if anything. */
export function fieldOf(one: ModalPart): Field | undefined {
  switch (one.type) {
    case ComponentType.Label:
      return { label: one.label, input: one.component };
    case ComponentType.ActionRow:
      return { label: one.components[0].label ?? '', input: one.components[0] };
    case ComponentType.TextDisplay:
      return undefined;
  }
}

export const modal = z.object({
  custom_id: customId,
  title: text(1, 45),
  components: z
    .array(part)
    .min(1)
    .max(5)
    .superRefine(
      rule((all) =>
        repeats(
          'the custom_id',
          all.flatMap((one) => fieldOf(one)?.input.custom_id ?? []),
        ),
      ),
    ),
});
export type ModalBody = z.infer<typeof modal>;

export function checkModal(body: unknown): Checked<ModalBody> {
  return check(modal, body);
}

/** Why Discord would refuse this JSON as the `data` of a modal answer. */
export function modalProblems(body: unknown): string[] {
  return problemsOf(checkModal(body));
}
