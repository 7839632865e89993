import { DISCORD } from './limits.js';
import type { Intent, Screen } from './screen.js';
import { fitLines } from './text/fit.js';
import { clip, safe } from './text/markdown.js';

/** Plain `text`, and one button. */
export function confirmScreen(text: string, label: string, intent: Intent): Screen {
  return {
    boxes: [{ title: 'Just checking', tone: 'question', body: safe(text, 1500) }],
    rows: [{ kind: 'buttons', buttons: [{ label: clip(label, DISCORD.buttonLabel), intent, style: 'primary' }] }],
  };
}

/** A title and plain lines, such as statistics or a deck list. */
export function textScreen(title: string, lines: readonly string[]): Screen {
  const escaped = lines.map((line) => safe(line, 1000));
  const shown = fitLines(
    escaped,
    { lines: 150, characters: 4000 },
    (count) => `…and ${lines.length - count} more lines.`,
  );
  return {
    boxes: [{ title: safe(title, 120), tone: 'plain', body: shown.join('\n') || 'Nothing is here.' }],
    rows: [],
  };
}
