import type { RegisteredCommand } from '../discord/index.js';
import { isBranch, type CommandOption } from '../discord/limits/command.js';
import { typedOptions } from '../typed-options.js';

/** Something that can be sent: a command with no subcommands, or one subcommand. */
export interface Entry {
  /** Such as `horde deck list`. */
  readonly name: string;
  readonly description: string;
  readonly options: readonly CommandOption[];
}

export interface Part {
  readonly option: CommandOption;
  readonly value: string;
  /** Where in the line it starts, with its `name:` if it has one. */
  readonly at: number;
}

export interface Line {
  readonly entry: Entry;
  readonly parts: readonly Part[];
  /** What follows the name of an entry that takes no options. */
  readonly stray: string;
}

type Level = Pick<RegisteredCommand, 'name' | 'description' | 'options'>;

export function entriesOf(level: readonly Level[], above = ''): Entry[] {
  return level.flatMap(({ name, description, options }) =>
    options?.some(isBranch)
      ? entriesOf(options, `${above}${name} `)
      : [{ name: above + name, description, options: options ?? [] }],
  );
}

/** As in Discord, text before the first `name:` fills the first option if that is required, and is otherwise dropped. A stray quote is only text. */
function partsOf(text: string, start: number, options: readonly CommandOption[]): Part[] {
  const names = options.map(({ name }) => name);
  return typedOptions(text.slice(start), names).flatMap(
    ({ name = options[0]?.required ? names[0] : undefined, value, at }) => {
      const option = options.find((one) => one.name === name);
      return option ? [{ option, value, at: start + at }] : [];
    },
  );
}

/** Reads a command as Discord shows it, even half typed. The slash may be left out, and so may the word after it. */
export function readLine(text: string, entries: readonly Entry[]): Line | undefined {
  for (const entry of entries) {
    const [root = '', ...words] = entry.name.split(' ');
    const name = words.length > 0 ? `(${root}\\s+)?${words.join('\\s+')}` : root;
    const start = new RegExp(`^\\s*/?${name}(?=\\s|$)`, 'i').exec(text)?.[0].length;
    if (start === undefined) continue;
    const stray = entry.options.length > 0 ? '' : text.slice(start).trim();
    return { entry, parts: partsOf(text, start, entry.options), stray };
  }
  return undefined;
}
