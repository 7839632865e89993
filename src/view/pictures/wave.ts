import type { GameEvent } from '../../model/event.js';
import type { TableView } from '../inputs.js';
import type { Screen } from '../screen.js';
import { clip } from '../text/markdown.js';
import { listOf } from '../words/names.js';
import { faceOf } from './face.js';
import type { Tile } from './picture.js';

/** Two rows of cards that can still be told apart on a phone. */
const MOST_SHOWN = 10;

/** What the Horde has cast since the panel was posted, side by side, in its order. */
export function wavePicture(
  table: TableView,
  log: readonly { readonly events: readonly GameEvent[] }[],
): Screen['picture'] {
  const counts = new Map<number, number>();
  for (const { events } of log)
    for (const event of events) if (event.type === 'cast') counts.set(event.def, (counts.get(event.def) ?? 0) + 1);
  if (counts.size === 0) return undefined;
  const cards = [...counts];
  const tiles = (): Tile[] =>
    cards.slice(0, MOST_SHOWN).map(([def, count]) => ({ face: faceOf(table, def), count, notes: [] }));
  const more = cards.slice(MOST_SHOWN).reduce((sum, [, count]) => sum + count, 0);
  return {
    // It changes with the cards, so that an edit of the panel can tell whether to keep its file.
    name: `wave-${counts.size}-${cards.reduce((sum, [def, count]) => (31 * sum + 997 * def + count) % 1_000_003, 0)}`,
    description: clip(
      `The Horde casts ${listOf(cards.map(([def, count]) => [table.game.def(def).name, count]))}.`,
      1000,
    ),
    fleeting: true,
    contents: () => ({ kind: 'cards', columns: 5, bands: [{ tiles: tiles(), more }] }),
  };
}
