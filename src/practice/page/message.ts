import { ButtonStyle, ComponentType } from 'discord-api-types/v10';
import { html, nothing, type TemplateResult } from 'lit-html';
import type { Button, Row, Select } from '../discord/limits/components.js';
import type { ShownMessage, Sight } from '../protocol.js';
import { addressOf, embedView, picture, picturesOf } from './embed.js';
import { markdown } from './markdown.js';

export interface MessageHandlers {
  press(control: string): void;
  /** The values that a select is showing. */
  chosen(select: Select): readonly string[];
  open(select: Select): void;
  dismiss(): void;
}

export const labelOf = ({ emoji, label }: Pick<Button, 'emoji' | 'label'>): string =>
  [emoji?.name, label].filter(Boolean).join(' ');

function controlView(control: Row['components'][number], on: MessageHandlers): TemplateResult {
  const disabled = control.disabled ?? false;
  if (control.type === ComponentType.Button) {
    const { url, custom_id, style } = control;
    const look = `button ${ButtonStyle[style].toLowerCase()}`;
    return url && /^https?:/i.test(url) && !disabled
      ? html`<a class=${look} href=${url} target="_blank" rel="noreferrer">${labelOf(control)} ↗</a>`
      : html`<button
          class=${look}
          ?disabled=${disabled}
          @click=${() => {
            on.press(custom_id ?? '');
          }}
        >
          ${labelOf(control)}
        </button>`;
  }
  const placeholder = control.placeholder ?? 'Make a selection';
  // The stand-in cannot fill a select of users, roles or channels.
  if (control.type !== ComponentType.StringSelect) return html`<button class="select" disabled>${placeholder}</button>`;
  const kept = on.chosen(control);
  const chosen = control.options
    .filter((option) => (kept.length > 0 ? kept.includes(option.value) : option.default))
    .map(labelOf);
  return html`<button
    class="select"
    aria-haspopup="dialog"
    ?disabled=${disabled}
    @click=${() => {
      on.open(control);
    }}
  >
    <span>${chosen.join(', ') || placeholder}</span>
  </button>`;
}

function fileView(file: ShownMessage['files'][number]): unknown {
  if (file.picture) return picture('image', file.url, []);
  const size = file.size < 1024 ? `${file.size} bytes` : `${(file.size / 1024).toFixed(1)} KB`;
  return html`<div class="file"><a href=${file.url} download=${file.name}>${file.name}</a><small>${size}</small></div>`;
}

export function messageView(message: ShownMessage, { bot, players }: Sight, on: MessageHandlers): TemplateResult {
  const { used, content, embeds, components, files, ephemeral, loading, editedAt, createdAt } = message;
  const embedded = embeds.flatMap(picturesOf);
  const time = new Date(createdAt).toLocaleTimeString([], { hour: 'numeric', minute: '2-digit' });
  return html`<article
    class=${ephemeral ? 'private' : ''}
    data-id=${message.id}
    data-edited=${editedAt ?? 0}
    tabindex="-1"
  >
    ${
      used
        ? html`<p class="used"><b>${used.player}</b> used <span class="mention">/${used.command}</span></p>`
        : nothing
    }
    <h2>
      <span class="avatar" aria-hidden="true">${bot.slice(0, 1)}</span>${bot}<span class="tag">APP</span>
      <small>${time}${editedAt === undefined ? '' : ' (edited)'}</small>
    </h2>
    ${loading ? html`<p class="thinking">${bot} is thinking…</p>` : nothing}
    ${content ? markdown(content, { players }) : nothing}
    ${files.filter((file) => !embedded.includes(addressOf(file))).map(fileView)}
    ${embeds.map((embed) => embedView(embed, files, { players }))}
    ${components.map((row) => html`<div class="row">${row.components.map((one) => controlView(one, on))}</div>`)}
    ${
      ephemeral
        ? html`<small>
            Only you can see this •
            <button
              class="plain"
              @click=${() => {
                on.dismiss();
              }}
            >
              Dismiss message
            </button>
          </small>`
        : nothing
    }
  </article>`;
}
