import { outlookOf, type Stack } from '../../engine/index.js';
import { heightOf, PHONE } from '../phone.js';
import { safe } from '../text/markdown.js';
import { present } from '../text/phrases.js';
import { isHunt } from './attacking.js';
import { boardLines, restLine, type BoardLine } from './board.js';
import type { Orders } from './orders.js';
import { outlookLines } from './outlook.js';
import { hintLines, promptLines } from './prompt.js';
import type { Situation } from './situation.js';
import { standingLines } from './standing.js';
import { offsetsLine, yourLine } from './your-line.js';

/** Groups that outrank all but the prompt, and the most that are listed. */
const GROUPS = { first: 2, phone: 7, most: 12 };
const KINDS = 4;
const SEE_ABOVE = '**There is more to do, above.**';

/** Hands out a height in pixels. */
class Room {
  constructor(private left: number) {}

  spend(height: number): boolean {
    if (height > this.left) return false;
    this.left -= height;
    return true;
  }

  /** The first of the lines that fit. */
  take(lines: readonly string[]): string[] {
    const over = lines.findIndex((line) => !this.spend(heightOf(line)));
    return lines.slice(0, over < 0 ? undefined : over);
  }
}

export interface Live {
  /** What to do, the Horde's board, and notes. */
  readonly sections: readonly (readonly string[])[];
  /** There is room for a blank line after each. */
  readonly spaced: boolean;
  /** What the players must read, but found no room. */
  readonly overflow: readonly string[];
  /** The groups that are only counted. */
  readonly folded: readonly Stack[];
}

/** The live part's text, less its totals. What matters most gets room first, and the lines then go in reading order. */
export function liveLines({ table, stacks, panel, times, hopeless }: Situation, orders: Orders, height: number): Live {
  const { game, terminal = false } = table;
  const outlook = outlookOf(game);
  // Each group then has a button, which goes by the letter on its line.
  const hunt = isHunt(game);
  const board = boardLines(game, stacks, terminal || hunt ? GROUPS.most : GROUPS.phone, terminal);
  const heads = (lines: readonly BoardLine[]): string[] => lines.map(({ head }) => head);
  const prompt = promptLines(table, times);
  const looming = present([
    hopeless !== undefined && `Its next attack is already ${hopeless}. Find an answer, or concede.`,
  ]);
  const forecast = outlook ? outlookLines(table, outlook).map((line) => safe(line, 300)) : looming;
  const [yours, offsets] = [yourLine(game), offsetsLine(game)];
  const reminders = standingLines(table, stacks, panel, KINDS, [yours, offsets]).flatMap(({ text, applies }) =>
    applies || terminal ? safe(text, 340) : [],
  );

  const mayOverflow = prompt.length + forecast.length + orders.fresh.length + orders.standing.length > 2;
  const room = new Room(height - (mayOverflow ? heightOf(SEE_ABOVE) : 0) - heightOf(restLine(game, stacks) || ''));
  const asked = room.take(prompt);
  const first = outlook ? room.take(heads(board.slice(0, GROUPS.first))) : [];
  const [foretold, fresh, hints] = [room.take(forecast), room.take(orders.fresh), room.take(hintLines(table, stacks))];
  const standing = room.take(orders.standing);
  const second = room.take(heads(board.slice(first.length, hunt ? GROUPS.most : 2 * GROUPS.first)));
  const reminded = reminders.filter((line) => room.spend(heightOf(line)));
  const filled = [asked.length + fresh.length + standing.length, 1, foretold.length + reminded.length + hints.length];
  const spaced = room.spend(PHONE.line * filled.filter((count) => count > 0).length);
  const listed = first.length + second.length;
  const shown = board.slice(0, listed + room.take(heads(board.slice(listed))).length);
  const groups = shown.map(({ head, does }) =>
    room.spend(heightOf(head + does) - heightOf(head)) ? head + does : head,
  );

  const overflow = [
    ...prompt.slice(asked.length),
    ...forecast.slice(foretold.length),
    ...orders.fresh.slice(fresh.length),
    ...orders.standing.slice(standing.length),
    ...reminders.filter((line) => !reminded.includes(line)),
  ];
  const urgent = overflow.length > reminders.length - reminded.length;
  const rest = stacks.filter((stack) => !shown.some((line) => line.stack === stack));
  const sections = [
    present([...asked, ...fresh, ...standing, urgent && SEE_ABOVE]),
    present([
      ...groups,
      stacks.length === 0 && hints.length === 0 ? 'The Horde has nothing in play.' : restLine(game, rest),
    ]),
    [...foretold, ...hints, ...reminded],
  ];
  return { sections, overflow, spaced, folded: rest };
}
