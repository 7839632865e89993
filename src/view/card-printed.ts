import { fitLines, type Room } from './text/fit.js';
import { safe } from './text/markdown.js';

/** Wizards' own text is always a quotation, which tells it from the bot's words. */
export function quotedText(text: string, room: Room, more: string): string[] {
  const lines = text.split('\n').filter((line) => line.trim() !== '');
  const longest = Math.max(40, room.characters - 150);
  return fitLines(
    lines.map((line) => `> ${safe(line, longest)}`),
    room,
    () => `> ${more}`,
  );
}
