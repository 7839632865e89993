import type { CardDef } from '../model/card.js';
import type { GameEvent } from '../model/event.js';
import { manaValue } from '../model/mana.js';
import { ZONES } from '../model/state.js';
import { quotedText } from './card-printed.js';
import type { TableView } from './inputs.js';
import { DISCORD, lengthOf } from './limits.js';
import { isOver } from './panel/heading.js';
import type { Box } from './screen.js';
import { bold } from './text/markdown.js';

type Log = readonly { readonly events: readonly GameEvent[] }[];

/** A phone's screen: characters across, and the lines of text that leave room for the buttons and a whole card. */
const PHONE = { across: 42, linesBesideCard: 14 };
const TEXT = { lines: 6, characters: 600 };
const LEAST_ROOM = 250;
const LONGEST_BODY = 4096;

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

function linesOnPhone(boxes: readonly Box[]): number {
  const lines = boxes.flatMap(({ title, body }) => [title, ...body.split('\n')]);
  return lines.reduce((sum, line) => sum + Math.max(1, Math.ceil(line.length / PHONE.across)), 0);
}

function withText(box: Box, { name, printed }: CardDef, named: boolean, spare: number): Box {
  const heading = named ? [bold(name, 60)] : [];
  const room = Math.min(spare, LONGEST_BODY - box.body.length) - heading.join('').length - '\n\n\n'.length;
  if (room < LEAST_ROOM) return box;
  const characters = Math.min(room, TEXT.characters);
  const text = quotedText(printed?.text ?? '', { ...TEXT, characters }, '…see /horde card.');
  return text.length === 0 ? box : { ...box, body: `${box.body}\n\n${[...heading, ...text].join('\n')}`.trim() };
}

/**
 * Adds one card's picture and printed text to a panel's boxes: the card that it waits for, else the wave's headline. They
 * take only the room that is left, and the picture shrinks to a corner once the panel would outgrow a phone.
 */
export function withRevealedCard(table: TableView, log: Log, boxes: readonly Box[]): readonly Box[] {
  const { game, withPrinted } = table;
  if (isOver(table)) return boxes;
  const waiting = awaited(table);
  // A player has their own card in front of them, and its question says what is needed.
  if (waiting !== undefined && waiting < 0) return boxes;
  const def = waiting ?? headline(table, log);
  // What the game waits for is always the last box.
  const place = waiting === undefined ? 0 : boxes.length - 1;
  const box = boxes[place];
  if (def === undefined || !box) return boxes;
  const card = withPrinted?.(game.def(def)) ?? game.def(def);
  const spare = boxes.reduce<number>((left, each) => left - lengthOf(each), DISCORD.characters);
  const told = withText(box, card, game.state.prompt.kind !== 'spell', spare);
  const picture = card.printed?.picture;
  if (picture === undefined) return boxes.with(place, told);
  const large = linesOnPhone(boxes) <= PHONE.linesBesideCard;
  return boxes.with(place, { ...told, ...(large ? { image: picture } : { thumbnail: picture }) });
}
