import { ComponentType } from 'discord-api-types/v10';
import { fieldOf, type Field } from '../limits/modal.js';
import type { Modal, Upload } from '../model.js';
import { chosenValues } from './controls.js';
import { isUpload, type Resolved } from './resolved.js';

export type FieldValue = string | Upload | readonly string[] | readonly Upload[];

/** By each field's custom id or label. A field that is left out keeps what the modal filled in. */
export type FieldValues = Readonly<Record<string, FieldValue | undefined>>;

function entry({ label, input }: Field, given: FieldValue | undefined, resolved: Resolved): object {
  const wrong = (problem: string): Error => new Error(`The field "${label}" ${problem}.`);
  const blank = <T>(empty: T): T => {
    if (input.required !== false) throw wrong('is required');
    return empty;
  };
  const items = given === undefined ? undefined : [given].flat();
  switch (input.type) {
    case ComponentType.TextInput: {
      const value = given ?? input.value ?? '';
      if (typeof value !== 'string') throw wrong('takes text');
      if (value === '') return blank({ value });
      const [min, max] = [input.min_length ?? 0, input.max_length ?? 4000];
      if (value.length < min || value.length > max) throw wrong(`takes ${min} to ${max} characters`);
      return { value };
    }
    case ComponentType.StringSelect: {
      const choices = items ?? input.options.filter((option) => option.default).map(({ value }) => value);
      if (!choices.every((choice) => typeof choice === 'string')) throw wrong('takes options, by label or value');
      if (choices.length === 0 && input.min_values !== 0 && input.options.some((option) => option.default))
        throw wrong('cannot be cleared, since its min_values is not 0');
      return { values: choices.length === 0 ? blank([]) : chosenValues(input, choices) };
    }
    case ComponentType.FileUpload: {
      if (!items?.length) return blank({ values: [] });
      if (!items.every(isUpload)) throw wrong('takes files');
      const [min, max] = [input.min_values ?? 1, input.max_values ?? 1];
      if (items.length < min || items.length > max) throw wrong(`takes ${min} to ${max} files`);
      return { values: items.map((upload) => resolved.file(upload)) };
    }
    case ComponentType.UserSelect:
    case ComponentType.RoleSelect:
    case ComponentType.MentionableSelect:
    case ComponentType.ChannelSelect:
      if (items?.length) throw wrong('is a kind of select that the stand-in cannot fill');
      return blank({ values: [] });
  }
}

/** The `data` of a modal's submit. Throws wherever Discord's own client would not let it be sent. */
export function submissionData(modal: Modal, values: FieldValues, resolved: Resolved): object {
  const unknown = Object.keys(values).find(
    (key) => !modal.fields.some(({ label, input }) => key === label || key === input.custom_id),
  );
  if (unknown !== undefined) {
    const known = modal.fields.map(({ label, input }) => `${input.custom_id} (${label})`).join(', ');
    throw new Error(`The form "${modal.title}" has no field "${unknown}". It has: ${known}.`);
  }

  let lastId = 0;
  const components = modal.components.map((part) => {
    const outer = { type: part.type, id: ++lastId };
    const field = fieldOf(part);
    if (!field) return outer;
    const { type, custom_id } = field.input;
    const inner = {
      type,
      id: ++lastId,
      custom_id,
      ...entry(field, values[custom_id] ?? values[field.label], resolved),
    };
    return part.type === ComponentType.Label ? { ...outer, component: inner } : { ...outer, components: [inner] };
  });
  return { custom_id: modal.customId, components, resolved: resolved.payload };
}
