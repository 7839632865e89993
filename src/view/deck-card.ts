import type { CardDef } from '../model/card.js';
import { supportOf, type Habits } from '../model/support.js';
import type { Stop, UnrunLine } from '../model/stop.js';
import { run } from './intents.js';
import { packed } from './phone.js';
import type { Button, Form, Screen } from './screen.js';
import { fitLines } from './text/fit.js';
import { bold, clip, safe } from './text/markdown.js';
import { present } from './text/phrases.js';
import { describeCard } from './words/cards.js';

/** One line of a review, whose card is not run in full, is idle, or has been rewritten. */
export interface LineView {
  readonly draft: number;
  readonly line: number;
  readonly page: number;
  readonly card: CardDef;
  readonly habits: Habits;
  /** Why it does nothing in this deck. */
  readonly idle?: string;
  readonly unrun: readonly UnrunLine[];
  /** The card is whole, and does something, without what is not run. */
  readonly droppable: boolean;
  readonly changed: boolean;
}

const ROOM = { lines: 12, characters: 1400 };
const LEAD = 200;

function stopWords({ before, word, after }: Stop): string {
  const lead = before.length > LEAD ? `…${before.slice(-LEAD)}` : before;
  if (word === '') return `> ${safe(lead)}\n-# It reads these words, but cannot do what they say.`;
  return `> ${present([lead !== '' && safe(lead), `▸${bold(word, 60)}`, after !== '' && safe(after, LEAD)]).join(' ')}`;
}

function verdictOf({ card, habits, idle }: LineView): string {
  if (idle !== undefined) return `Idle: ${idle}.`;
  const support = supportOf(card, habits);
  return support === 'auto' ? 'The bot runs all of it.' : `It is ${support}: the table applies the rest.`;
}

export function lineScreen(view: LineView): Screen {
  const { draft, line, page, card, unrun, droppable, changed } = view;
  const at = { draft, line, page };
  const fitted = (lines: readonly string[]): string[] =>
    fitLines(lines, ROOM, (shown) => `…and ${lines.length - shown} more.`);
  const read = { ...card, abilities: card.abilities.filter(({ kind }) => kind !== 'unread') };
  const body = present([
    bold('What the bot will do'),
    ...fitted(describeCard(read).map((each) => safe(each, 400))),
    unrun.length > 0 && `\n${bold('Not run')} (▸ is where it stops reading, and ${safe('~')} is the card)`,
    ...fitted(unrun.map(({ stop }) => stopWords(stop))),
    `\n${bold(verdictOf(view))}`,
    droppable &&
      unrun.some(({ drawback }) => drawback) &&
      'That text may be a drawback, so dropping it makes the card stronger.',
  ]);
  const buttons = present<Button>([
    { label: 'Rewrite…', intent: run('deck reword', at), style: 'primary' },
    droppable && { label: 'Drop that text', intent: run('deck mend', { ...at, how: 'drop' }) },
    { label: 'Swap the card', intent: run('deck mend', { ...at, how: 'swap' }) },
    { label: 'Change the line…', intent: run('deck edit', at) },
    changed && { label: 'Restore', intent: run('deck line', { ...at, do: 'restore' }) },
    { label: '◀ Review', intent: run('deck review', { draft, page }) },
  ]);
  const title = safe(`Line ${line} · ${clip(card.name, 80)}${card.rewritten ? ', rewritten' : ''}`, 200);
  return {
    boxes: [{ title, tone: 'question', body: body.join('\n'), thumbnail: card.printed?.picture }],
    rows: packed(
      buttons.map((button) => [button]),
      4,
    ).rows.map((row) => ({ kind: 'buttons', buttons: row })),
  };
}

export function rewriteForm(at: Pick<LineView, 'draft' | 'line' | 'page'>, name: string, text: string): Form {
  return {
    title: clip(`Rewrite ${name}`, 45),
    fields: [
      {
        kind: 'text',
        name: 'text',
        label: 'All of its new text',
        hint: 'Word it as a card would, with one ability a line. Begin with 4/4 to change its size.',
        placeholder: '8/8 Trample',
        required: true,
        long: true,
        value: text === '' ? undefined : text,
      },
    ],
    submit: { command: 'deck rewrite', options: at },
  };
}
