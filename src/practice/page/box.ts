import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { createRef, ref } from 'lit-html/directives/ref.js';
import type { Outcome, Picker, Suggestion } from '../protocol.js';

export interface BoxHandlers {
  suggest(line: string): Promise<Outcome>;
  /** Resolves with whether the bot got it. */
  run(line: string, file: File | undefined): Promise<boolean>;
  changed(): void;
}

const NONE = -1;

/** The box that commands are typed in, with its picker. */
export class CommandBox {
  private line = '';
  private file: File | undefined;
  private picker: (Picker & { readonly line: string }) | undefined;
  private active = NONE;
  /** Counts what was asked of the server, so that a late answer does not replace a newer one. */
  private asked = 0;
  private readonly input = createRef<HTMLInputElement>();
  private readonly chooser = createRef<HTMLInputElement>();

  constructor(private readonly on: BoxHandlers) {}

  view(player: string): TemplateResult {
    const { picker, active, file } = this;
    return html`<form class="box" @submit=${(event: Event) => this.submit(event)}>
      ${picker ? this.pickerView(picker) : nothing}
      ${
        file
          ? html`<p class="file">
              ${file.name}
              <button
                type="button"
                class="plain"
                @click=${() => {
                  this.attach(undefined);
                }}
              >
                Remove
              </button>
            </p>`
          : nothing
      }
      <div class="bar">
        <input
          ${ref(this.chooser)}
          type="file"
          hidden
          @change=${() => {
            this.attach(this.chooser.value?.files?.[0]);
          }}
        />
        <button type="button" class="round" aria-label="Attach a file" @click=${() => this.chooser.value?.click()}>
          +
        </button>
        <input
          ${ref(this.input)}
          role="combobox"
          aria-label="Command"
          aria-controls="picker"
          aria-autocomplete="list"
          aria-expanded=${String(picker !== undefined)}
          aria-activedescendant=${picker && active !== NONE ? `suggestion-${active}` : nothing}
          autocomplete="off"
          autocapitalize="off"
          spellcheck="false"
          placeholder="Type / for commands, as ${player}"
          .value=${live(this.line)}
          @input=${() => this.type(this.input.value?.value ?? '')}
          @keydown=${(event: KeyboardEvent) => {
            this.key(event);
          }}
          @blur=${() => {
            this.close();
          }}
        />
        <button class="round primary" aria-label="Send">↑</button>
      </div>
    </form>`;
  }

  focus(): void {
    this.input.value?.focus();
  }

  private pickerView({ heading, suggestions }: Picker): TemplateResult {
    // A press on the picker would take the focus from the box, which closes the picker before the click.
    return html`<div
      class="picker"
      @mousedown=${(event: Event) => {
        event.preventDefault();
      }}
    >
      <p>${heading}</p>
      <div id="picker" role="listbox" aria-label=${heading} tabindex="-1">
        ${suggestions.map(
          (one, index) =>
            html`<div
              id="suggestion-${index}"
              class="option"
              role="option"
              aria-selected=${String(index === this.active)}
              @click=${() => {
                this.take(one);
              }}
            >
              <b>${one.label}</b><small>${one.detail}</small>
            </div>`,
        )}
      </div>
    </div>`;
  }

  private async type(line: string): Promise<void> {
    this.line = line;
    if (line === '') {
      this.close();
      return;
    }
    const asked = ++this.asked;
    this.active = NONE;
    this.on.changed();
    const outcome = await this.on.suggest(line);
    if (asked !== this.asked) return;
    this.picker = outcome.kind === 'picker' ? { ...outcome, line } : undefined;
    this.on.changed();
  }

  private close(): void {
    this.asked += 1;
    this.picker = undefined;
    this.active = NONE;
    this.on.changed();
  }

  private take({ line, file }: Suggestion): void {
    void this.type(line);
    if (file) this.chooser.value?.click();
  }

  private attach(file: File | undefined): void {
    this.file = file;
    // Otherwise choosing the same file again is no change, and goes unnoticed.
    if (this.chooser.value) this.chooser.value.value = '';
    this.on.changed();
    this.focus();
  }

  private key(event: KeyboardEvent): void {
    const { picker, active } = this;
    if (event.key === 'Escape') return this.close();
    if (picker?.line !== this.line || picker.suggestions.length === 0 || event.isComposing) return;
    const { suggestions, unfinished } = picker;
    const takes = event.key === 'Tab' ? !event.shiftKey : event.key === 'Enter' && (active !== NONE || unfinished);
    const suggestion = suggestions[Math.max(active, 0)];
    if (takes && suggestion) this.take(suggestion);
    else if (event.key === 'ArrowDown') this.highlight((active + 1) % suggestions.length);
    else if (event.key === 'ArrowUp') this.highlight((active > 0 ? active : suggestions.length) - 1);
    else return;
    event.preventDefault();
  }

  private highlight(index: number): void {
    this.active = index;
    this.on.changed();
    document.getElementById(`suggestion-${index}`)?.scrollIntoView({ block: 'nearest' });
  }

  private async submit(event: Event): Promise<void> {
    event.preventDefault();
    const { line, file } = this;
    if (line.trim() === '') return;
    this.line = '';
    this.file = undefined;
    this.close();
    if (!(await this.on.run(line, file))) this.giveBack(line, file);
  }

  /** A command that was not sent returns to the box to be mended, unless another has been begun. */
  private giveBack(line: string, file: File | undefined): void {
    if (this.line !== '') return;
    this.line = line;
    this.file = file;
    this.on.changed();
  }
}
