import { COMMANDS, type Command } from '../../commands/index.js';
import { Refusal } from '../model/refusal.js';
import { typedOptions } from '../practice/typed-options.js';
import type { Invocation } from '../view/index.js';

const FLAWS = {
  unclosed: 'A quote is not closed. Add the closing ".',
  'text-after': 'Text follows a closing quote. Put it inside, or name its option.',
};

function commandAt(words: string): { readonly command: Command; readonly rest: string } {
  for (const command of COMMANDS) {
    const [name] = new RegExp(`^${command.name.replace(' ', '\\s+')}(?=\\s|$)`, 'i').exec(words) ?? [];
    if (name !== undefined) return { command, rest: words.slice(name.length) };
  }
  const [first = ''] = words.toLowerCase().split(/\s/, 1);
  const group = COMMANDS.filter(({ name }) => name.startsWith(`${first} `));
  const listed = group.filter(({ hidden }) => !hidden);
  const names = (listed.length > 0 ? listed : group).map(({ name }) => name);
  if (names.length > 0) throw new Refusal(`"${first}" needs a subcommand that it has: ${names.join(', ')}.`);
  throw new Refusal(`There is no command "${first.slice(0, 50)}". Type "help commands" to see them.`);
}

export function withoutPrefix(line: string): string {
  return line.trim().replace(/^\/?horde(\s+|$)/i, '');
}

/** Reads a `/horde` command as Discord shows it, such as `remove target:Death Baron how:exile`. */
export function readLine(line: string): Invocation {
  const { command, rest } = commandAt(withoutPrefix(line));
  const names = Object.keys(command.options);
  const options = new Map<string, string>();
  for (const { name = names[0], value, flaw } of typedOptions(rest, names)) {
    if (flaw) throw new Refusal(FLAWS[flaw]);
    if (value === '') continue;
    if (name === undefined) throw new Refusal(`${command.name} takes no options. Type it alone.`);
    if (options.has(name)) throw new Refusal(`${name} is given twice. Give it once.`);
    options.set(name, value);
  }
  return { command: command.name, options: Object.fromEntries(options) };
}
