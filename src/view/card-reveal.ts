import type { GameEvent } from '../model/event.js';
import { manaValue } from '../model/mana.js';
import { ZONES } from '../model/state.js';
import { quotedText } from './card-printed.js';
import type { TableView } from './inputs.js';
import { bold } from './text/markdown.js';

type Log = readonly { readonly events: readonly GameEvent[] }[];

const TEXT = { lines: 6, characters: 600 };

/** The card that the game has stopped for, unless it is still in the library or the hand. */
function awaited({ game }: TableView): number | undefined {
  const { prompt, zones } = game.state;
  if (prompt.kind === 'spell') return prompt.def;
  if (prompt.kind !== 'question') return undefined;
  const { source } = prompt.question;
  const places = ZONES.filter((zone) => zones[zone].some(({ def }) => def === source));
  return places.length > 0 && places.every((zone) => zone === 'library' || zone === 'hand') ? undefined : source;
}

/** The dearest card cast since the panel was posted, the later of equals, and a token only when there is no other. */
function headline({ game }: TableView, log: Log): number | undefined {
  const weight = (def: number): number => {
    const { token, cost, power = 0 } = game.def(def);
    return token ? -1 / (1 + Math.max(0, power)) : manaValue(cost);
  };
  const cast = new Set<number>();
  for (const { events } of log) for (const event of events) if (event.type === 'cast') cast.add(event.def);
  return [...cast].sort((a, b) => weight(a) - weight(b)).at(-1);
}

/**
 * One card's printed text, for the story: the card that the game waits for, else the wave's headline. The first has its
 * picture's address too, since the players decide on it before the wave's picture may have come.
 */
export function revealOf(
  table: TableView,
  log: Log,
): { readonly lines: string[]; readonly thumbnail?: string } | undefined {
  const { game, withPrinted } = table;
  const waiting = awaited(table);
  const def = waiting ?? headline(table, log);
  // A player has their own card in front of them, and its question says what is needed.
  if (def === undefined || def < 0) return undefined;
  const { name, printed } = withPrinted?.(game.def(def)) ?? game.def(def);
  const text = quotedText(printed?.text ?? '', TEXT, '…see /horde card.');
  return {
    lines: text.length > 0 ? [bold(name, 60), ...text] : [],
    thumbnail: waiting === undefined ? undefined : printed?.picture,
  };
}
