import { ApplicationCommandOptionType as OptionType } from 'discord-api-types/v10';
import { choicesOf, type Actor, type Choice } from '../discord/index.js';
import type { Picker, Suggestion } from '../protocol.js';
import { readLine, type Entry, type Line, type Part } from './line.js';
import { fixedChoices, valueOf } from './values.js';

function commandsFor(text: string, entries: readonly Entry[]): Suggestion[] {
  const words = text.toLowerCase().split(/[\s/]+/);
  return entries
    .filter(({ name }) => words.every((word) => name.split(' ').some((own) => own.startsWith(word))))
    .map(({ name, description, options: [first] }) => ({
      label: `/${name}`,
      detail: description,
      line: `/${name} ${first?.required && first.type !== OptionType.Attachment ? `${first.name}:` : ''}`,
    }));
}

/** The unused options that the last word could be the start of. */
function optionsFor(text: string, { entry, parts }: Line): Suggestion[] {
  const wordAt = text.search(/\S*$/);
  const [before, word] = [text.slice(0, wordAt), text.slice(wordAt).toLowerCase()];
  const used = parts.filter(({ at }) => at < wordAt).map(({ option }) => option);
  return entry.options
    .filter((option) => !used.includes(option) && option.name.startsWith(word))
    .map(({ name, description, required, type }) => ({
      label: name,
      detail: required ? `${description} (required)` : description,
      ...(type === OptionType.Attachment ? { line: before, file: true } : { line: `${before}${name}:` }),
    }));
}

async function choicesFor(line: Line, typing: Part, player: Actor, players: readonly Actor[]): Promise<Choice[]> {
  const { option, value } = typing;
  if (!option.autocomplete) {
    const has = (text: string): boolean => text.toLowerCase().includes(value.toLowerCase());
    return fixedChoices(option, players).filter((choice) => has(choice.name) || has(String(choice.value)));
  }
  const filled = line.parts.filter((part) => part !== typing && part.value !== '');
  const others = Object.fromEntries(filled.map((part) => [part.option.name, valueOf(part, players)]));
  return [...(await choicesOf(player.autocomplete(line.entry.name, { ...others, [option.name]: value }, option.name)))];
}

/** What the box offers for the text typed so far: commands, then option names, then the last option's values. */
export async function pickerFor(
  text: string,
  entries: readonly Entry[],
  player: Actor,
  players: readonly Actor[],
): Promise<Picker> {
  const line = readLine(text, entries);
  if (!line) return { kind: 'picker', heading: 'Commands', suggestions: commandsFor(text, entries), unfinished: true };

  const { entry, parts } = line;
  const unfinished = entry.options.some(
    (option) =>
      option.required &&
      option.type !== OptionType.Attachment &&
      !parts.some((part) => part.option === option && part.value !== ''),
  );
  const picker = (heading: string, suggestions: Suggestion[]): Picker => ({
    kind: 'picker',
    heading,
    suggestions,
    unfinished,
  });
  const typing = parts.at(-1);
  const spaced = /\s$/.test(text);
  if (!typing && !spaced) return picker('Commands', commandsFor(text, [entry]));
  if (!typing || (spaced && typing.value !== '')) {
    return picker(`/${entry.name}: ${entry.description}`, optionsFor(text, line));
  }

  const { name, description } = typing.option;
  const values = (await choicesFor(line, typing, player, players)).map((choice) => {
    // As after a paste in Discord, a suggestion is sent as its label.
    const value = typing.option.autocomplete ? choice.name : String(choice.value);
    return {
      label: choice.name,
      detail: '',
      line: `${text.slice(0, typing.at)}${name}:${/\S:/.test(value) ? `"${value}"` : value} `,
    };
  });
  return picker(`${name}: ${description}`, [...values, ...(typing.value === '' ? [] : optionsFor(text, line))]);
}
