import { expect } from 'vitest';
import { nameGroups } from '../../src/engine/index.js';
import { fitsRow } from '../../src/view/phone.js';
import {
  panelScreen,
  screenText,
  type Form,
  type LogEntry,
  type Screen,
  type TableView,
} from '../../src/view/index.js';
import type { Scenario } from '../support/scenario.js';

export const undoableIn = (log: LogEntry[]) => (most: number) => ({
  steps: log
    .map((entry) => ({ text: 'A move', ...entry }))
    .reverse()
    .slice(0, most),
  inTurn: 1,
});

export function viewOf(table: Scenario, log: LogEntry[] = [{ by: 'Ann', events: table.events }]): TableView {
  nameGroups(table.game);
  return { game: table.game, seats: ['Ann', 'Bob'], log, undoable: undoableIn(log) };
}

export const panelOf = (table: Scenario, log?: LogEntry[]) => panelScreen(viewOf(table, log));
export const read = (table: Scenario, log?: LogEntry[]) => screenText(panelOf(table, log));

export const labels = ({ rows }: Screen) =>
  rows.map((row) => (row.kind === 'menu' ? row.placeholder : row.buttons.map(({ label }) => label)));

export const controls = ({ rows }: Screen) =>
  rows.flatMap((row) => [...(row.kind === 'menu' ? row.items : row.buttons)]);

export const intentOf = (screen: Screen, label: string) =>
  controls(screen).find((each) => each.label === label)?.intent;

export const liveOf = ({ boxes }: Screen) => boxes.at(-1)!;

export const totalsOf = (screen: Screen) => liveOf(screen).body.split('\n').at(-1);

function within(size: number, least: number, most: number, what: string) {
  if (size < least || size > most) expect.fail(`${what} is ${size}, outside ${least} to ${most}`);
}

/** Discord's limits on a message. An intent gets 70 characters of a control's id. */
export function expectFits(screen: Screen) {
  let total = 0;
  for (const { title, body, fields = [], footer = '' } of screen.boxes) {
    within(title.length, 0, 256, title);
    within(body.length, 1, 4096, body);
    for (const { value } of fields) within(value.length, 1, 1024, value);
    total += [title, body, footer, ...fields.flatMap(({ name, value }) => [name, value])].join('').length;
  }
  within(total, 1, 6000, 'The message');
  within(screen.rows.length, 0, 5, 'The number of rows');
  for (const row of screen.rows) {
    if (row.kind === 'buttons') within(row.buttons.length, 1, 5, 'A row');
    else within(row.items.length, 1, 25, 'A select');
    if (row.kind === 'buttons' && !fitsRow(row.buttons)) expect.fail(`A row wraps: ${JSON.stringify(row.buttons)}`);
    if (row.kind === 'menu')
      for (const { description = 'x' } of row.items) within(description.length, 1, 100, description);
  }
  for (const { label, intent } of controls(screen)) {
    within(label.length, 1, 80, label);
    if (intent.kind === 'run')
      within([intent.command, ...Object.entries(intent.options).flat()].join('').length, 1, 70, label);
  }
}

export function expectFormFits({ title, fields }: Form) {
  within(title.length, 1, 45, title);
  within(fields.length, 1, 5, title);
  for (const field of fields) {
    within(field.label.length, 1, 45, field.label);
    within(field.hint?.length ?? 1, 1, 100, field.label);
    if (field.kind === 'text') continue;
    within(field.choices.length, 1, 25, field.label);
    for (const choice of field.choices) for (const text of Object.values(choice)) within(text.length, 1, 100, text);
  }
}
