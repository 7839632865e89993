import type { Invocation, OptionValue } from '../../src/view/index.js';
import type { Command } from './command.js';
import type { Option, Typing } from './options.js';

/** What sets a suggestion's label apart from its value. */
const LABELLED = / · |: /;
const LONGEST = 100;

/** `Zombie · 2/2 · ×3` is the label of `Zombie`. */
export function withoutFacts(typed: string): string {
  return typed.replace(/ · [^;,]*/g, '');
}

function valueOf({ suggest, narrowsItself }: Option<unknown>, typed: string, typing: Omit<Typing, 'typed'>): string {
  const offered = (suggest?.({ ...typing, typed: '' }) ?? []).map((each) =>
    typeof each === 'string' ? { name: each, value: each } : each,
  );
  if (offered.some(({ value }) => value === typed)) return typed;
  const chosen = offered.find(({ name }) => name.slice(0, LONGEST).trim() === typed);
  // A list is read by its own option. Any other label may have gone stale, and still begins with its name.
  return chosen?.value ?? (narrowsItself ? typed : typed.replace(/ · .*/s, ''));
}

/** After a paste or a change of channel, Discord sends a suggestion's label where its value should be. */
export function withValues(
  { options }: Command,
  given: Invocation['options'],
  typing: () => Omit<Typing, 'typed'>,
): Invocation['options'] {
  const read = ([name, value]: [string, OptionValue]): [string, OptionValue] => {
    const option = Object.hasOwn(options, name) ? options[name] : undefined;
    const labelled = option?.suggest && typeof value === 'string' && LABELLED.test(value);
    return [name, labelled ? valueOf(option, value.trim(), typing()) : value];
  };
  return Object.fromEntries(Object.entries(given).map(read));
}
