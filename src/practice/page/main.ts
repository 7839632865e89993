import './no-eval.js';
import { html, nothing, render, type TemplateResult } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import type { Action, ShownMessage, Sight } from '../protocol.js';
import { CommandBox } from './box.js';
import { Choices } from './choices.js';
import { openForm } from './form.js';
import { OFFLINE, readFile, send, watch } from './link.js';
import { markdown } from './markdown.js';
import { openMenu } from './menu.js';
import { messageView } from './message.js';

/** Each tab keeps its own player. */
const SEAT = 'seat';

let seat = 0;
let sight: Sight | undefined;
let connected = true;
let problem = '';
let stopWatching = (): void => undefined;
const choices = new Choices();
const dismissed = new Set<string>();

const box = new CommandBox({ suggest: (line) => send(seat, { kind: 'suggest', line }), run, changed: draw });

/** Resolves with what went wrong, if anything did. */
async function attempt(action: Action | Promise<Action>): Promise<string | undefined> {
  const outcome = await send(seat, action);
  if (outcome.kind === 'form') openForm(outcome, attempt);
  // The column is reversed, so 0 is its newest end.
  if (outcome.kind === 'answered' && outcome.posted) document.querySelector('main')?.scrollTo(0, 0);
  return outcome.kind === 'failed' ? outcome.reason : undefined;
}

async function act(action: Action | Promise<Action>): Promise<boolean> {
  const failure = await attempt(action);
  problem = failure ?? '';
  draw();
  return failure === undefined;
}

function run(line: string, file?: File): Promise<boolean> {
  const command = { kind: 'command', line } as const;
  return act(file ? readFile(file).then((read) => ({ ...command, file: read })) : command);
}

function sit(chosen: number): void {
  seat = chosen;
  sessionStorage.setItem(SEAT, String(seat));
  problem = '';
  stopWatching();
  stopWatching = watch(seat, (seen) => {
    connected = seen !== undefined;
    if (connected && problem === OFFLINE) problem = '';
    sight = seen ?? sight;
    if (seen) choices.forgetGone(seen.messages);
    draw();
  });
}

function messageIn(seen: Sight, shown: ShownMessage): TemplateResult {
  const message = shown.id;
  return messageView(shown, seen, {
    press: (control) => void act({ kind: 'press', message, control }),
    chosen: (select) => choices.of(seat, message, select),
    open: (select) =>
      openMenu(select, (values) => {
        if (choices.make(seat, message, select, values))
          void act({ kind: 'select', message, control: select.custom_id, values });
        draw();
      }),
    dismiss: () => {
      dismissed.add(message);
      draw();
    },
  });
}

function pageView(seen: Sight): TemplateResult {
  const { channel, players, welcome, messages } = seen;
  return html`<header>
      <h1>${channel}</h1>
      <div role="group" aria-label="Play as">
        ${players.map(
          ({ name }, index) =>
            html`<button
              aria-pressed=${String(index === seat)}
              @click=${() => {
                sit(index);
              }}
            >
              ${name}
            </button>`,
        )}
      </div>
    </header>
    <main>
      <div role="log" aria-label="Messages">
        <section class="welcome">
          <h2>Welcome to #${channel}</h2>
          ${markdown(welcome.text, { players })}
          <div class="row">
            ${welcome.buttons.map(
              ({ label, line }, index) =>
                html`<button class=${index === 0 ? 'button primary' : 'button'} @click=${() => void run(line)}>
                  ${label}
                </button>`,
            )}
          </div>
        </section>
        ${repeat(
          messages.filter(({ id }) => !dismissed.has(id)),
          ({ id }) => id,
          (message) => messageIn(seen, message),
        )}
      </div>
    </main>
    <p class="problem" role="alert">${connected ? problem || nothing : OFFLINE}</p>
    ${box.view(players[seat]?.name ?? '')}`;
}

function draw(): void {
  if (!sight) return;
  const focused = document.activeElement;
  render(pageView(sight), document.body);
  // A pressed button often goes away. Someone on a keyboard carries on from the newest message, not from the top.
  if (focused?.isConnected === false) {
    document.querySelector<HTMLElement>('article:last-of-type')?.focus({ preventScroll: true });
  }
}

document.addEventListener('keydown', ({ key }) => {
  if (key === '/' && !document.querySelector('dialog')) box.focus();
});
sit(Number(sessionStorage.getItem(SEAT)));
