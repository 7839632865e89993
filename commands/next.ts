import { readAnswer } from '../src/input/index.js';
import type { Table } from '../src/table/index.js';
import { moveCommand } from './core/command.js';
import { text } from './core/options.js';
import { rosterOf } from './core/roster.js';

/** Enough for a form's list of creatures. */
const LONGEST_ANSWER = 4000;

function choicesOf(table: Table | undefined): readonly string[] {
  const prompt = table?.game.state.prompt;
  return prompt?.kind === 'question' ? prompt.question.choices : [];
}

export const next = moveCommand({
  name: 'next',
  description: 'End your turn, resolve, or answer',
  options: { answer: text('Your answer to the open question', ({ table }) => choicesOf(table), LONGEST_ANSWER) },
  move(get, { table }, { catalogue }) {
    const typed = get('answer');
    // A button's id has no room for a long choice, so it says `#3` for the third.
    const [, place] = /^#(\d+)$/.exec(typed ?? '') ?? [];
    const { prompt } = table.game.state;
    const roster = prompt.kind === 'question' && prompt.question.sized ? rosterOf(table, catalogue) : undefined;
    return readAnswer(prompt, (place && choicesOf(table)[Number(place) - 1]) ?? typed, roster);
  },
});
