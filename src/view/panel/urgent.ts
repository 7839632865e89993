import type { TableView } from '../inputs.js';
import { instructionLines } from '../log/instructions.js';
import type { StandingEntry } from '../log/rewinds.js';
import type { Box } from '../screen.js';
import { fitLines } from '../text/fit.js';
import { bold, safe } from '../text/markdown.js';
import { series } from '../text/phrases.js';
import { describeCard } from '../words/cards.js';
import { cardName } from '../words/names.js';
import { questionText } from '../words/questions.js';
import { isOver } from './heading.js';
import { SEE_LOG } from './news.js';

/* The boxes under the main one, for what the players have to do now. */

const INSTRUCTIONS = { lines: 40, characters: 3000 };

/** It has first claim on the message's room. The newest come first, so that only old ones could ever be cut. */
export function instructionsBox(table: TableView, log: readonly StandingEntry[]): Box | undefined {
  const lines = log
    .map(({ events }) => instructionLines(table, events))
    .filter((batch) => batch.length > 0)
    .reverse()
    .flatMap((batch, age) => batch.map((line) => (age === 0 ? bold(line) : safe(`Earlier: ${line}`))));
  if (lines.length === 0) return undefined;
  const shown = fitLines(lines, INSTRUCTIONS, (count) => bold(`…and ${lines.length - count} more: ${SEE_LOG}`));
  const orders = log.some(({ events }) => events.some(({ type }) => type === 'instruction'));
  return { title: orders ? 'Do this at the table' : 'Take note', tone: 'question', body: shown.join('\n') };
}

/** The spell or the question that the game has stopped at. */
export function promptBox(table: TableView): Box | undefined {
  const { game } = table;
  const { prompt } = game.state;
  if (isOver(table)) return undefined;
  if (prompt.kind === 'question')
    return { title: 'Over to you', tone: 'question', body: bold(questionText(game, prompt.question), 900) };
  if (prompt.kind !== 'spell') return undefined;
  const aimed = prompt.targets?.map((def) => cardName(game, def)) ?? [];
  const text = [
    ...(aimed.length > 0 ? [bold(`Aimed at its ${series(aimed)}`, 300)] : []),
    ...describeCard(game.def(prompt.def), game).map((line) => safe(line, 300)),
  ];
  return {
    title: safe(`${cardName(game, prompt.def)}: resolve or counter?`),
    tone: 'question',
    body: fitLines(text, { lines: 8, characters: 750 }, () => '…see Details, then Cards.').join('\n'),
  };
}
