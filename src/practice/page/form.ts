import { ComponentType, TextInputStyle } from 'discord-api-types/v10';
import { html, nothing, type TemplateResult } from 'lit-html';
import { fieldOf, type Input, type ModalPart } from '../discord/limits/modal.js';
import type { Action, Form, SentField } from '../protocol.js';
import { openDialog } from './dialog.js';
import { readFile } from './link.js';
import { markdown } from './markdown.js';
import { labelOf } from './message.js';

const takesSeveral = (input: Input): boolean =>
  input.type === ComponentType.StringSelect && (input.max_values ?? 1) > 1;

function inputView(input: Input): TemplateResult {
  const { custom_id: name } = input;
  const required = input.required !== false;
  switch (input.type) {
    case ComponentType.TextInput: {
      const [value, placeholder, most] = [input.value ?? '', input.placeholder ?? '', input.max_length ?? 4000];
      return input.style === TextInputStyle.Paragraph
        ? html`<textarea
            name=${name}
            rows="6"
            ?required=${required}
            maxlength=${most}
            placeholder=${placeholder}
            .value=${value}
          ></textarea>`
        : html`<input
            name=${name}
            autocomplete="off"
            ?required=${required}
            maxlength=${most}
            placeholder=${placeholder}
            .value=${value}
          />`;
    }
    case ComponentType.StringSelect: {
      if (takesSeveral(input))
        return html`${input.options.map(
          (option) =>
            html`<label class="check">
              <input type="checkbox" name=${name} value=${option.value} ?checked=${option.default ?? false} />
              <span>${labelOf(option)}<small>${option.description}</small></span>
            </label>`,
        )}`;
      const clears = input.min_values === 0 || !input.options.some((option) => option.default);
      return html`<select name=${name} ?required=${required}>
        ${!clears ? nothing : html`<option value="">${input.placeholder ?? 'Make a selection'}</option>`}
        ${input.options.map((option) => {
          const words = [labelOf(option), option.description].filter(Boolean).join(' — ');
          return html`<option value=${option.value} ?selected=${option.default ?? false}>${words}</option>`;
        })}
      </select>`;
    }
    case ComponentType.FileUpload:
      return html`<input type="file" name=${name} ?required=${required} ?multiple=${(input.max_values ?? 1) > 1} />`;
    default:
      return html`<input disabled placeholder="This kind of select works only in Discord" />`;
  }
}

function partView(part: ModalPart): unknown {
  if (part.type === ComponentType.TextDisplay) return markdown(part.content, { players: [] });
  const field = fieldOf(part);
  if (!field) return nothing;
  const inner = html`<b class=${field.input.required === false ? '' : 'required'}>${field.label}</b>
    ${part.type === ComponentType.Label && part.description ? html`<small>${part.description}</small>` : nothing}
    ${inputView(field.input)}`;
  return takesSeveral(field.input)
    ? html`<div role="group" aria-label=${field.label}>${inner}</div>`
    : html`<label>${inner}</label>`;
}

async function filled({ type, custom_id }: Input, data: FormData): Promise<SentField> {
  const entries = data.getAll(custom_id);
  const texts = entries.filter((entry) => typeof entry === 'string');
  if (type === ComponentType.TextInput) return texts.join('').replaceAll('\r\n', '\n');
  if (type !== ComponentType.FileUpload) return texts.filter((text) => text !== '');
  const files = entries.filter((entry) => typeof entry !== 'string');
  return Promise.all(files.filter(({ name }) => name !== '').map(readFile));
}

async function submission({ id, modal }: Form, data: FormData): Promise<Action> {
  const fields: Record<string, SentField> = {};
  for (const { input } of modal.components.flatMap((part) => fieldOf(part) ?? [])) {
    fields[input.custom_id] = await filled(input, data);
  }
  return { kind: 'submit', form: id, fields };
}

/** `submit` resolves with what went wrong, if anything did. The form then stays open, with what was typed. */
export function openForm(form: Form, submit: (action: Promise<Action>) => Promise<string | undefined>): void {
  const { title, components } = form.modal;
  let sending = false;

  async function send(event: SubmitEvent, dialog: HTMLDialogElement): Promise<void> {
    event.preventDefault();
    if (sending || !(event.target instanceof HTMLFormElement)) return;
    sending = true;
    const problem = await submit(submission(form, new FormData(event.target)));
    sending = false;
    if (problem === undefined) dialog.close();
    else dialog.querySelector('.problem')?.replaceChildren(problem);
  }

  openDialog(
    'form',
    title,
    (dialog) =>
      html`<form @submit=${(event: SubmitEvent) => send(event, dialog)}>
        <h2>${title}</h2>
        ${components.map(partView)}
        <p class="problem" role="alert"></p>
        <footer>
          <button
            type="button"
            class="button"
            @click=${() => {
              dialog.close();
            }}
          >
            Cancel
          </button>
          <button class="button primary">Submit</button>
        </footer>
      </form>`,
  );
}
