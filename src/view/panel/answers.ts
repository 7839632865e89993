import type { Question } from '../../model/prompt.js';
import { openForm } from '../forms/index.js';
import { advance } from '../intents.js';
import { DISCORD } from '../limits.js';
import type { Button, Intent, Row } from '../screen.js';
import { clip } from '../text/markdown.js';
import { capitalised } from '../text/phrases.js';

/** A choice that fits in a control's id as it is. Any other goes by its number. */
const SHORT_ANSWER = /^[\w ]{1,20}$/;
const TYPING: Readonly<Record<NonNullable<Question['typed']>, string>> = {
  creatures: 'Describe…',
  number: 'Type a number…',
  colors: 'Several…',
};

const LONGEST_BUTTON = 28;
/** A target is worth a wide button, since a select costs another tap. */
const LONGEST_TARGET = 48;

function answerWith(choice: string, index: number): Intent {
  return advance('next', { answer: SHORT_ANSWER.test(choice) ? choice : `#${index + 1}` });
}

/** A stop with nothing to choose, such as Hold's. */
export function isPause({ choices, typed }: Question): boolean {
  return choices.length === 1 && typed === undefined;
}

export function answerButtons(question: Question): Button[] {
  return question.choices.map((choice, index) => ({
    label: capitalised(clip(choice, DISCORD.buttonLabel)) || `Choice ${index + 1}`,
    intent: answerWith(choice, index),
    style: choice === question.default ? 'primary' : 'secondary',
  }));
}

/** Buttons for a few short choices, and a select for more. */
export function answerRows(question: Question): Row[] {
  const choices = answerButtons(question);
  const cut = choices.length > DISCORD.menuItems;
  const label = question.sized ? 'Its size…' : question.typed ? TYPING[question.typed] : 'Type another…';
  const typing: Button[] = question.typed || question.sized || cut ? [{ label, intent: openForm('answer') }] : [];
  const buttons = [...choices, ...typing];
  const longest = question.ask === 'target' || question.ask === 'their-target' ? LONGEST_TARGET : LONGEST_BUTTON;
  if (buttons.length <= 2 * DISCORD.buttonsInRow && choices.every((choice) => choice.label.length <= longest))
    return [buttons.slice(0, DISCORD.buttonsInRow), buttons.slice(DISCORD.buttonsInRow)].map((row) => ({
      kind: 'buttons',
      buttons: row,
    }));
  const items = choices.slice(0, DISCORD.menuItems).map(({ label: text, intent, style }) => ({
    label: text,
    intent,
    ...(style === 'primary' && { description: 'The default' }),
  }));
  const placeholder = cut ? `Choose an answer (${items.length} of ${choices.length} shown)` : 'Choose an answer';
  return [
    { kind: 'menu', placeholder, items },
    { kind: 'buttons', buttons: typing },
  ];
}
