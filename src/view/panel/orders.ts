import type { TableView } from '../inputs.js';
import { orderLines, warningLines } from '../log/instructions.js';
import type { StandingEntry } from '../log/rewinds.js';
import { bold, safe } from '../text/markdown.js';

export interface Orders {
  /** From the latest move. */
  readonly fresh: readonly string[];
  /** Instructions from earlier in the turn, the newest first. */
  readonly standing: readonly string[];
  /** Warnings about earlier moves on this panel. */
  readonly past: readonly string[];
}

/** What the players have to do to their own cards, and must not miss, in markdown. */
export function ordersOf(table: TableView, log: readonly StandingEntry[]): Orders {
  const [fresh, standing, past]: [string[], string[], string[]] = [[], [], []];
  for (const [age, { events, offPanel }] of log.toReversed().entries()) {
    const [orders, warnings] = [orderLines(table, events), warningLines(table, events)];
    if (age === 0)
      fresh.push(
        ...orders.map((line) => bold(`Do now: ${line}`)),
        ...warnings.map((line) => `**Note:** ${safe(line)}`),
      );
    else standing.push(...orders.map((line) => safe(`Earlier: ${line}`)));
    // A counterspell's warnings say which of the turn's instructions still hold.
    const restates = events.some(({ type }) => type === 'rewound');
    if (age > 0 && (restates || !offPanel)) (restates ? standing : past).push(...warnings.map((line) => safe(line)));
  }
  return { fresh, standing, past };
}
