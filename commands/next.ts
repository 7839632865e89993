import { byBlock, stacksOf } from '../src/engine/index.js';
import { readAnswer } from '../src/input/index.js';
import { seatChoice } from '../src/model/prompt.js';
import type { Table } from '../src/table/index.js';
import { moveCommand } from './core/command.js';
import { text, whole } from './core/options.js';
import { rosterOf } from './core/roster.js';

/** Enough for a form's list of creatures. */
const LONGEST_ANSWER = 4000;

function choicesOf(table: Table | undefined): readonly string[] {
  const prompt = table?.game.state.prompt;
  return prompt?.kind === 'question' ? prompt.question.choices : [];
}

/** A group's short name, where its group is among the choices. It would otherwise be read as the start of another. */
function choiceNamed(table: Table, typed: string | undefined): string | undefined {
  const [, short, blocked] = /^(\w\d?)( blocked)?$/i.exec(typed ?? '') ?? [];
  const stack =
    short === undefined ? undefined : stacksOf(table.game).find((each) => each.short === short.toUpperCase());
  const labels = stack
    ? [...byBlock(stack).filter(({ card }) => !blocked || card.block), stack].map(({ label }) => label)
    : [];
  return labels.find((label) => choicesOf(table).includes(label));
}

/** A player's name, as the buttons show it, where their seat is among the choices. */
function playerNamed(table: Table, typed = ''): string | undefined {
  const isTyped = (word: string | undefined): boolean => word?.toLowerCase() === typed.trim().toLowerCase();
  const choices = choicesOf(table);
  const seats = table.seats.flatMap((player, seat) => (isTyped(player?.name) ? [seatChoice(seat)] : []));
  return seats.length === 1 && !choices.some(isTyped) ? choices.find((choice) => choice === seats[0]) : undefined;
}

export const next = moveCommand({
  name: 'next',
  description: 'End your turn, resolve, or answer',
  options: {
    answer: text('Your answer to the open question', ({ table }) => choicesOf(table), LONGEST_ANSWER),
    times: whole('For a question that repeats', 1),
  },
  move(get, { table }, { catalogue }) {
    const typed = get('answer');
    // A button's id has no room for a long choice, so it says `#3` for the third.
    const [, place] = /^#(\d+)$/.exec(typed ?? '') ?? [];
    const { prompt } = table.game.state;
    const roster = prompt.kind === 'question' && prompt.question.sized ? rosterOf(table, catalogue) : undefined;
    const answer =
      (place && choicesOf(table)[Number(place) - 1]) ?? choiceNamed(table, typed) ?? playerNamed(table, typed) ?? typed;
    return { ...readAnswer(prompt, answer, roster), times: get('times') };
  },
});
