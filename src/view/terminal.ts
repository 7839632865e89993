import type { Box, Intent, Row, Screen } from './screen.js';
import { oneLine, plainText } from './text/markdown.js';
import { present } from './text/phrases.js';

/** The line that does the same in a terminal. */
function commandLine(intent: Intent): string | undefined {
  if (intent.kind !== 'run') return undefined;
  const options = Object.entries(intent.options).map(([name, value]) => `${name}:${oneLine(String(value))}`);
  return [intent.command, ...options].join(' ');
}

function boxText({ title, body, fields = [], footer }: Box): string {
  const totals = fields.map(({ name, value }) => `${name} ${value.replaceAll('\n', ', ')}`).join(' · ');
  return present([plainText(present([`== ${title} ==`, totals, body]).join('\n')), footer]).join('\n');
}

/** Not moves, but a reader would not guess how to type them. */
const OFFERED = ['game rematch', 'game log', 'game stats'];

/** A terminal has no buttons, so only the ways to go on are listed, as what to type. */
function waysOn(rows: readonly Row[]): string[] {
  return rows
    .flatMap((row) =>
      row.kind === 'buttons'
        ? row.buttons
        : row.items.filter(({ intent }) => intent.kind === 'run' && intent.command === 'next'),
    )
    .flatMap(({ label, intent }) => {
      const line = commandLine(intent);
      const goesOn =
        intent.kind === 'run' &&
        (OFFERED.includes(intent.command) || (intent.advances === true && intent.command !== 'undo'));
      return goesOn && line !== undefined ? [`${label.replace(/ ▶|◀ /, '')} → ${line}`] : [];
    });
}

export function screenText({ boxes, rows }: Screen): string {
  return present([...boxes.map(boxText), waysOn(rows).join('  |  ')]).join('\n\n');
}
