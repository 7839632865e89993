import type { Box, Button, Invocation, MenuItem, Row, Screen } from './screen.js';
import { oneLine, plainText } from './text/markdown.js';
import { present } from './text/phrases.js';

/** The line that does the same in a terminal. */
function commandLine({ command, options }: Invocation): string {
  return [command, ...Object.entries(options).map(([name, value]) => `${name}:${oneLine(String(value))}`)].join(' ');
}

function boxText({ title, body, fields = [], footer }: Box): string {
  const totals = fields.map(({ name, value }) => `${name} ${value.replaceAll('\n', ', ')}`).join(' · ');
  return present([plainText(present([title && `== ${title} ==`, totals, body]).join('\n')), footer]).join('\n');
}

/** Not ways to go on, but a reader would not guess how to type them. */
const OFFERED = [
  'game rematch',
  'game log',
  'game stats',
  'deck cards',
  'deck page',
  'game use',
  'game ours',
  'game burn',
];

/** Of a select's items, only the answers to a question, Fog, and the players' own permanents. */
function controlsIn(row: Row): readonly (Button | MenuItem)[] {
  if (row.kind === 'buttons') return row.buttons.filter(({ disabled }) => !disabled);
  return row.items.filter(
    ({ intent }) =>
      intent.kind === 'run' && ['next', 'take', 'game use', 'game ours', 'game burn'].includes(intent.command),
  );
}

/** A terminal has no buttons, so only the ways to go on are listed, as what to type. */
function waysOn(rows: readonly Row[]): string[] {
  return rows.flatMap(controlsIn).flatMap((control) => {
    const { label, intent } = control;
    if (intent.kind !== 'run') return [];
    const goesOn = OFFERED.includes(intent.command) || (intent.advances === true && intent.command !== 'undo');
    const options = { ...intent.options, ...('typed' in control && control.typed) };
    return goesOn ? [`${label.replace(/ [▶☠]|◀ /, '')} → ${commandLine({ ...intent, options })}`] : [];
  });
}

export function screenText({ boxes, rows }: Screen): string {
  return present([...boxes.map(boxText), waysOn(rows).join('  |  ')]).join('\n\n');
}
