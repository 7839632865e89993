import type { Box } from '../screen.js';

export const PAGE_ROOM = { lines: 30, characters: 2400 };

/** `number` counts from 0. */
export function pageBox(title: string, lines: readonly string[], number: number, pages: number): Box {
  const body = lines.join('\n').trim() || 'Nothing is here.';
  return { title, tone: 'plain', body, ...(pages > 1 && { footer: `Page ${number + 1} of ${pages}` }) };
}
