import { html, nothing, type TemplateResult } from 'lit-html';
import type { Select } from '../discord/limits/components.js';
import { openDialog } from './dialog.js';
import { labelOf } from './message.js';

function moveFocus(event: KeyboardEvent, menu: HTMLElement): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step === undefined) return;
  event.preventDefault();
  const items = [...menu.querySelectorAll('button')];
  items.at((items.findIndex((item) => item === document.activeElement) + step) % items.length)?.focus();
}

/** A select's options, as the sheet that Discord shows on a phone. */
export function openMenu(select: Select, choose: (values: string[]) => void): void {
  const [least, most] = [select.min_values ?? 1, select.max_values ?? 1];
  const title = select.placeholder ?? 'Make a selection';
  const chosen = new Set(select.options.filter((option) => option.default).map(({ value }) => value));

  function view(dialog: HTMLDialogElement): TemplateResult {
    const finish = (values: string[]): void => {
      dialog.close();
      choose(values);
    };
    const pick = (value: string, { currentTarget }: Event): void => {
      if (most === 1) return finish([value]);
      if (!chosen.delete(value)) chosen.add(value);
      if (currentTarget instanceof Element) currentTarget.ariaPressed = String(chosen.has(value));
    };
    return html`<div
      @keydown=${(event: KeyboardEvent) => {
        moveFocus(event, dialog);
      }}
    >
      <h2>${title}</h2>
      ${select.options.map(
        (option) =>
          html`<button
            class="option"
            aria-pressed=${most > 1 ? String(chosen.has(option.value)) : nothing}
            @click=${(event: Event) => {
              pick(option.value, event);
            }}
          >
            <b>${labelOf(option)}</b><small>${option.description}</small>
          </button>`,
      )}
      <footer>
        <button
          class="button"
          @click=${() => {
            dialog.close();
          }}
        >
          Cancel
        </button>
        ${
          most > 1 || least === 0
            ? html`<button
                class="button primary"
                @click=${() => {
                  finish(most > 1 ? [...chosen] : []);
                }}
              >
                ${most > 1 ? 'Select' : 'Clear'}
              </button>`
            : nothing
        }
      </footer>
    </div>`;
  }

  const menu = openDialog('menu', title, view);
  menu.addEventListener('click', ({ target }) => {
    if (target === menu) menu.close();
  });
}
