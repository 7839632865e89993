import { byBlock, stacksOf, suggestionsFor, type Stack } from '../../src/engine/index.js';
import { keywordName } from '../../src/model/keyword.js';
import { bestMatches } from '../../src/model/names.js';
import type { Place } from '../../src/model/state.js';
import { inert } from '../../src/view/text/inert.js';
import type { Suggest, Typing } from './options.js';
import type { Choice } from './reply.js';

/** Discord's limits. */
const MOST_CHOICES = 25;
const LONGEST = 100;

/** Those that hold what was typed, else those that it nearly spells. */
export function narrowed(offered: ReturnType<Suggest>, typed: string): Choice[] {
  const choices = offered
    .map((choice) => (typeof choice === 'string' ? { name: choice, value: choice } : choice))
    .filter(({ value }) => value !== '' && value.length <= LONGEST);
  const wanted = typed.trim().toLowerCase().slice(0, LONGEST);
  // A group's short name is the first of its facts, and outranks any name that starts with that letter.
  const starts = ({ name }: Choice): number =>
    Number(name.toLowerCase().startsWith(wanted)) + 2 * Number(name.toLowerCase().split(' · ')[1] === wanted);
  const holding = choices
    .filter(({ name }) => name.toLowerCase().includes(wanted))
    .sort((a, b) => starts(b) - starts(a));
  const fitting =
    holding.length > 0 ? holding : bestMatches(choices, ({ name }) => name.replace(/ ·.*|:.*/, ''), wanted);
  return [...new Map(fitting.map((choice) => [choice.value, choice])).values()]
    .slice(0, MOST_CHOICES)
    .map(({ name, value }) => ({
      name: inert(name)
        .slice(0, LONGEST)
        .replace(/[\uD800-\uDBFF]$/, ''),
      value,
    }));
}

/** The value is the stack's ref, so that a choice never falls on another stack when the board changes meanwhile. */
export function stackChoice({ ref, label, short, cards, traits, card, zone }: Stack): Choice {
  const facts = [
    short,
    traits.creature && `${traits.power}/${traits.toughness}`,
    cards.length > 1 && `×${cards.length}`,
    card.attacking ? 'attacking' : card.tapped && 'tapped',
    zone !== 'battlefield' && zone !== 'stolen' && zone,
  ];
  return { name: [label, ...facts.filter(Boolean)].join(' · '), value: ref };
}

/** The library and the hand are hidden, so neither can be asked for. */
export function stacksIn(
  zones: readonly Exclude<Place, 'library' | 'hand'>[],
  keep: (stack: Stack) => boolean = () => true,
): Suggest {
  return ({ table }) =>
    table ? zones.flatMap((zone) => stacksOf(table.game, zone).flatMap(byBlock).filter(keep)).map(stackChoice) : [];
}

export function seats({ table }: Typing): Choice[] {
  return (table?.seats ?? []).map((player, seat) => ({
    name: `${seat + 1} · ${player?.name ?? 'free seat'}`,
    value: String(seat + 1),
  }));
}

export function actionValues(action: string): Suggest {
  return ({ table }) => (table ? suggestionsFor(table.game, action) : []);
}

/** Words that pick out some of the Horde's permanents. */
export function boardWords({ table }: Typing): string[] {
  const traits = table ? stacksOf(table.game).map((stack) => stack.traits) : [];
  return [
    'token',
    'nontoken',
    ...traits.flatMap(({ subtypes, keywords }) => [...subtypes, ...keywords.map(keywordName)]),
    'power>=4',
  ];
}

/** Completes the last of several values with commas between them. */
export function several(suggest: (typing: Typing) => readonly string[]): Suggest {
  return (typing) => {
    const earlier = typing.typed.slice(0, typing.typed.lastIndexOf(',') + 1);
    const lead = earlier + (/^\s*/.exec(typing.typed.slice(earlier.length))?.[0] ?? '');
    const have = earlier.split(',').map((word) => word.trim());
    return suggest(typing).flatMap((value) => (have.includes(value) ? [] : [lead + value]));
  };
}

export const COLOR_CHOICES: readonly Choice[] = [
  { name: 'w: white', value: 'w' },
  { name: 'u: blue', value: 'u' },
  { name: 'b: black', value: 'b' },
  { name: 'r: red', value: 'r' },
  { name: 'g: green', value: 'g' },
  { name: 'a: artifact', value: 'a' },
  { name: 'c: colourless', value: 'c' },
];
