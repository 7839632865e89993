import type { GameEvent } from '../../model/event.js';
import type { TableView } from '../inputs.js';
import type { StandingEntry } from '../log/rewinds.js';
import { storyOf } from '../log/story.js';
import { fitLines } from '../text/fit.js';
import { bold, safe } from '../text/markdown.js';
import { present } from '../text/phrases.js';
import { PLAYER_LENGTH } from '../words/names.js';

const KINDS = 4;
const ENTRIES = 4;
const SEE_LOG = 'see Full log, in the menu.';

export function entryLine(by: string | undefined, markdown: string): string {
  const name = safe(by ?? '', PLAYER_LENGTH);
  // "Ann: Ann casts" would say it twice.
  if (name !== '' && markdown.startsWith(`${name} casts `)) return `**${name}**${markdown.slice(name.length)}`;
  return present([by !== undefined && bold(`${by}:`, PLAYER_LENGTH + 8), markdown]).join(' ');
}

/** The title tells of the turn that has begun and of the attack under way. */
function withoutHeadline({ game }: TableView, events: readonly GameEvent[]): readonly GameEvent[] {
  const { prompt, turn } = game.state;
  const last = events.findLastIndex(({ type }) => type === 'turn');
  const current = (event: GameEvent, index: number): boolean =>
    (event.type === 'turn' && index === last && event.side === turn.side) ||
    (event.type === 'attack' && index > last && prompt.kind === 'blocks') ||
    event.type === 'over';
  const rest = events.filter((event, index) => !current(event, index));
  return rest.length > 0 ? rest : events;
}

/** The player only pressed End turn or Resolve, so what follows is not theirs to sign. */
function isHordesDoing([first]: readonly GameEvent[]): boolean {
  return first?.type === 'turn' || (first?.type === 'moved' && first.cause === 'resolve');
}

function paragraph(table: TableView, { by, text, events }: StandingEntry, characters: number): string {
  const story = storyOf({ game: table.game, seats: table.seats, kinds: KINDS }, withoutHeadline(table, events));
  const sentences = present([text, ...story]).map((sentence) => safe(sentence, 320));
  if (sentences.length === 0) return '';
  // The counts close the story, and the players' own triggers need them even when it is cut.
  const counts = story.length > 1 && story.at(-1)?.startsWith('(') ? sentences.splice(-1) : [];
  const told = fitLines(sentences, { lines: 14, characters }, () => `…${SEE_LOG}`);
  const markdown = [...told, ...counts].join(' ');
  return by !== undefined && isHordesDoing(events)
    ? `${bold(`${by} ▶`, PLAYER_LENGTH + 8)} ${markdown}`
    : entryLine(by, markdown);
}

/** The entry that opened the panel, which holds the wave, and the latest ones. */
export function newsLines(table: TableView, log: readonly StandingEntry[], characters: number): string[] {
  const [first, ...later] = log.filter(({ text, events }) => text !== undefined || events.length > 0);
  if (!first) return [];
  const opening = paragraph(table, first, later.length === 0 ? characters - 120 : characters / 2);
  let left = characters - opening.length - 60;
  const latest: string[] = [];
  for (const entry of later.slice(1 - ENTRIES).reverse()) {
    const line = paragraph(table, entry, left - 120);
    if (line.length >= left) break;
    left -= line.length + 1;
    latest.unshift(line);
  }
  const skipped = later.length - latest.length;
  return present([opening, skipped > 0 && `…${skipped} more: ${SEE_LOG}`, ...latest]);
}
