import { LabelBuilder, ModalBuilder, StringSelectMenuBuilder, TextInputBuilder } from '@discordjs/builders';
import { TextInputStyle, type APIModalInteractionResponseCallbackData } from 'discord-api-types/v10';
import type { Stamp } from '../../commands/index.js';
import type { Field, Form } from '../view/screen.js';
import { formId } from './codec.js';

function labelOf(field: Field): LabelBuilder {
  const label = new LabelBuilder().setLabel(field.label);
  if (field.hint) label.setDescription(field.hint);
  switch (field.kind) {
    case 'text': {
      const input = new TextInputBuilder()
        .setCustomId(field.name)
        .setRequired(field.required)
        .setStyle(field.long ? TextInputStyle.Paragraph : TextInputStyle.Short);
      if (field.placeholder) input.setPlaceholder(field.placeholder);
      if (field.value) input.setValue(field.value);
      return label.setTextInputComponent(input);
    }
    case 'select': {
      const options = field.choices.map(({ label, value, description }) => ({
        label,
        value,
        description: description || undefined,
        default: field.several ? field.value?.split(';').includes(value) === true : value === field.value,
      }));
      return label.setStringSelectMenuComponent(
        // Without a least of 0, an optional select may not clear.
        new StringSelectMenuBuilder({
          min_values: field.required ? 1 : 0,
          max_values: field.several ? options.length : 1,
        })
          .setCustomId(field.name)
          .setRequired(field.required)
          .addOptions(options),
      );
    }
  }
}

export function modalBody(form: Form, stamp: Stamp): APIModalInteractionResponseCallbackData {
  return new ModalBuilder()
    .setCustomId(formId(stamp, form))
    .setTitle(form.title)
    .addLabelComponents(form.fields.map(labelOf))
    .toJSON();
}
