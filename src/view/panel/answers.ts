import type { Question } from '../../model/prompt.js';
import { openForm } from '../forms/index.js';
import { advance } from '../intents.js';
import { DISCORD } from '../limits.js';
import { buttonRows, fitsRow } from '../phone.js';
import type { Button, Control, Row } from '../screen.js';
import { clip } from '../text/markdown.js';
import { capitalised, present } from '../text/phrases.js';
import { choiceName } from '../words/names.js';
import type { Situation } from './situation.js';

/** A choice that fits in a control's id as it is. Any other goes by its number. */
const SHORT_ANSWER = /^[\w ]{1,20}$/;
const TYPING: Readonly<Record<NonNullable<Question['typed']>, string>> = {
  creatures: 'Describe…',
  number: 'Other…',
  colors: 'Several…',
};

const MOST_ROWS = 3;

/** A stop with nothing to choose, such as Hold's. */
export function isPause({ choices, typed }: Question): boolean {
  return choices.length === 1 && typed === undefined;
}

/** One for each choice. With `times`, each answers that many. A group has its short name too. */
export function answerButtons(question: Question, { stacks, table }: Situation, times = 1): Button[] {
  return question.choices.map((choice, index) => {
    const short = stacks.find(({ label }) => choice.replace(/ \((un)?blocked.*/, '') === label)?.short;
    const words = capitalised(clip(choiceName(table.seats, choice), DISCORD.buttonLabel - 12)) || `Choice ${index + 1}`;
    return {
      label: present([words, short && `· ${short}`, times > 1 && `×${times}`]).join(' '),
      intent: advance('next', {
        answer: SHORT_ANSWER.test(choice) ? choice : `#${index + 1}`,
        ...(times > 1 && { times }),
      }),
      style: choice === question.default ? 'primary' : 'secondary',
    };
  });
}

export interface Answers {
  readonly rows: readonly Row[];
  /** For the select of everything else. */
  readonly rest: readonly Control[];
}

/** Buttons where they fit a phone, and otherwise a select. A repeated question can be answered for all at once. */
export function answerRows(question: Question, situation: Situation): Answers {
  const { times } = situation;
  const choices = answerButtons(question, situation);
  const forAll = times > 1 ? answerButtons(question, situation, times) : [];
  const cut = choices.length > DISCORD.menuItems;
  const label = question.sized ? 'Its size…' : question.typed ? TYPING[question.typed] : 'Type another…';
  const typing: Button[] = question.typed || question.sized || cut ? [{ label, intent: openForm('answer') }] : [];
  for (const all of [forAll, []]) {
    const rows = [...buttonRows([...choices, ...typing]), ...buttonRows(all)];
    if (rows.length <= MOST_ROWS && [...choices, ...all].every((choice) => fitsRow([choice])))
      return { rows, rest: all === forAll ? [] : forAll };
  }
  const items = choices.slice(0, DISCORD.menuItems).map(({ label: text, intent, style }) => ({
    label: text,
    intent,
    ...(style === 'primary' && { description: 'The default' }),
  }));
  const placeholder = cut ? `Choose an answer (${items.length} of ${choices.length} shown)` : 'Choose an answer';
  return { rows: [{ kind: 'menu', placeholder, items }, ...buttonRows(typing)], rest: forAll };
}
