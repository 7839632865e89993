import { ComponentType } from 'discord-api-types/v10';
import type { Select } from '../limits/components.js';
import type { Message } from '../model.js';

/** Picks a thing by what it shows, exactly or by pattern, or by its id. */
export type Matcher = string | RegExp;

interface Named {
  readonly shown: string | null | undefined;
  readonly id: string | null | undefined;
}

function pick<T>(noun: string, all: readonly T[], matcher: Matcher, describe: (one: T) => Named): T {
  const where = (key: keyof Named): T[] =>
    all.filter((one) => {
      const text = describe(one)[key];
      return typeof matcher === 'string' ? text === matcher : typeof text === 'string' && text.search(matcher) >= 0;
    });
  const list = (some: readonly T[]): string =>
    some.map((one) => `[${describe(one).shown ?? describe(one).id ?? ''}]`).join(' ') || 'none';

  // An id wins over a label only when it is given in full: a pattern is nearly always about what is on the screen.
  const [first, second] = typeof matcher === 'string' ? [where('id'), where('shown')] : [where('shown'), where('id')];
  const found = first.length > 0 ? first : second;
  const [only] = found;
  if (only === undefined) throw new Error(`No ${noun} matches ${String(matcher)}. There is: ${list(all)}.`);
  if (found.length > 1) throw new Error(`More than one ${noun} matches ${String(matcher)}: ${list(found)}.`);
  return only;
}

/** The values that choosing these options, each by label or value, sends. */
export function chosenValues(select: Select, choices: readonly Matcher[]): string[] {
  const [min, max] = [select.min_values ?? 1, select.max_values ?? 1];
  const values = new Set(
    choices.map(
      (one) => pick('option', select.options, one, ({ label, value }) => ({ shown: label, id: value })).value,
    ),
  );
  if (values.size < min || values.size > max) {
    throw new Error(`The select "${select.custom_id}" takes ${min} to ${max} options, not ${values.size}.`);
  }
  return [...values];
}

export function pressData({ buttons }: Message, matcher: Matcher): object {
  const button = pick('button', buttons, matcher, ({ label, emoji, custom_id }) => ({
    shown: label || emoji?.name,
    id: custom_id,
  }));
  if (button.disabled) throw new Error(`The button ${String(matcher)} is disabled.`);
  if (!button.custom_id) throw new Error(`The button ${String(matcher)} is a link, which the bot does not hear about.`);
  return { component_type: ComponentType.Button, custom_id: button.custom_id };
}

export function selectData({ selects }: Message, matcher: Matcher, choices: readonly Matcher[]): object {
  const select = pick('select', selects, matcher, ({ placeholder, custom_id }) => ({
    shown: placeholder,
    id: custom_id,
  }));
  if (select.disabled) throw new Error(`The select ${String(matcher)} is disabled.`);
  return { component_type: select.type, custom_id: select.custom_id, values: chosenValues(select, choices) };
}
