import type { RuleSet } from '../engine/index.js';
import { run } from './intents.js';
import { DISCORD } from './limits.js';
import type { Field, Form, MenuItem, Screen } from './screen.js';
import { fitLines } from './text/fit.js';
import { bold, clip, safe } from './text/markdown.js';
import { capitalised, present, series } from './text/phrases.js';
import { playerRange } from './words/rule-sets.js';

/* The private page and the forms in which a server changes a rule set of its own. */

const FIELDS_IN_FORM = 5;

const ASPECT_TITLES = {
  wave: 'How a wave ends',
  damage: 'What damage does',
  choices: 'Who chooses',
  haste: 'Haste',
  blocking: 'Blocking',
  activation: 'Activated abilities',
} as const;
type Aspect = keyof typeof ASPECT_TITLES;

export interface NumberView {
  readonly name: string;
  readonly value: number;
  readonly usual: number;
  readonly words?: string;
}

export interface OwnRulesView {
  /** Its id in the store, which unlike its name always fits in a control. */
  readonly id: number;
  readonly set: RuleSet;
  readonly ways: readonly { readonly aspect: Aspect; readonly label: string }[];
  readonly numbers: readonly NumberView[];
  /** Plain lines on what has just happened. */
  readonly news: readonly string[];
}

interface Option {
  readonly value: string;
  readonly label: string;
  readonly description?: string;
}

function choicesOf(options: readonly Option[]): Option[] {
  return options.slice(0, DISCORD.menuItems).map(({ value, label, description }) => ({
    value,
    label: clip(label, DISCORD.itemText),
    description: clip(description ?? '', DISCORD.itemText),
  }));
}

function numberPages(numbers: readonly NumberView[]): NumberView[][] {
  const pages = Math.ceil(numbers.length / FIELDS_IN_FORM);
  return Array.from({ length: pages }, (_, page) => numbers.slice(page * FIELDS_IN_FORM, (page + 1) * FIELDS_IN_FORM));
}

function numberWords(numbers: readonly NumberView[]): string {
  return numbers.map(({ name, value }) => `${name} ${value}`).join(', ');
}

export function ownRulesScreen({ id, set, ways, numbers, news }: OwnRulesView): Screen {
  const house = set.on?.join(', ') ?? 'none';
  const deck = `${set.deck}, for ${playerRange(set)}`;
  const item = (label: string, now: string, form: string, page?: number): MenuItem => ({
    label,
    description: clip(now, DISCORD.itemText),
    intent: run('rules form', { id, form, ...(page !== undefined && { page }) }),
  });
  const items = [
    ...numberPages(numbers).map((some, page) =>
      item(page === 0 ? 'Numbers' : `More numbers (${page + 1})`, numberWords(some), 'numbers', page),
    ),
    ...(set.house.length > 0 ? [item('House rules', house, 'house')] : []),
    item('Deck and players', deck, 'deck'),
    ...ways.map(({ aspect, label }) => item(ASPECT_TITLES[aspect], label, aspect)),
  ];
  const lines = present([
    ...news.map((line) => `✓ ${safe(line, 400)}`),
    safe(set.summary, 200),
    `${bold('Numbers')} ${safe(numberWords(numbers))}`,
    `${bold('House rules')} ${safe(house)}`,
    `${bold('Deck')} ${safe(deck)}`,
    ...ways.map(({ label }) => `• ${safe(label)}`),
    'Each change is saved at once. To play, pick these rules in the lobby of **/horde start**.',
  ]);
  const body = fitLines(lines, { lines: 30, characters: 4000 }, () => '…').join('\n');
  const buttons = [{ label: 'All its rules', intent: run('rules describe', { id }) }];
  return {
    boxes: [{ title: safe(`Rules · ${set.name}`, 120), tone: 'plain', body }],
    rows: [
      { kind: 'menu', placeholder: 'Change…', items: items.slice(0, DISCORD.menuItems) },
      { kind: 'buttons', buttons },
    ],
  };
}

/** A form's select has no pages, so where it cannot hold them all a name may be typed. The chosen one is always in it. */
function pickOrType(name: string, label: string, options: readonly Option[], value: string | undefined): Field[] {
  const isLate = options.findIndex((option) => option.value === value) >= DISCORD.menuItems;
  const ordered = isLate ? options.toSorted((a, b) => Number(b.value === value) - Number(a.value === value)) : options;
  return present<Field>([
    { kind: 'select', name, label, required: true, choices: choicesOf(ordered), value },
    options.length > DISCORD.menuItems && {
      kind: 'text',
      name: 'other',
      label: 'Or one that is not in the list',
      required: false,
    },
  ]);
}

export function newRulesForm(name: string, sets: readonly Pick<RuleSet, 'id' | 'name' | 'summary'>[]): Form {
  const options = sets.map(({ id, name: label, summary }) => ({ value: id, label, description: summary }));
  return {
    title: clip(`New rules: ${name}`, DISCORD.formTitle),
    fields: pickOrType('from', 'Start from', options, sets[0]?.id),
    submit: { command: 'rules new', options: { name } },
  };
}

/** Nothing if the rules no longer have so many numbers. */
export function numbersForm(id: number, numbers: readonly NumberView[], page: number): Form | undefined {
  const fields = numberPages(numbers)[page]?.map(({ name, value, usual, words }): Field => {
    const hint = present([words !== undefined && `${capitalised(words)}.`, value !== usual && `Usually ${usual}.`]);
    return {
      kind: 'text',
      name,
      label: name,
      hint: clip(hint.join(' '), DISCORD.itemText),
      required: true,
      value: String(value),
    };
  });
  return fields && { title: 'Numbers', fields, submit: { command: 'rules numbers', options: { id } } };
}

export function houseRulesForm(id: number, { house, on = [] }: RuleSet): Form {
  const choices = choicesOf(house.map((rule) => ({ value: rule.id, label: rule.id, description: rule.summary })));
  const field = { kind: 'select', name: 'on', several: true, required: false, choices, value: on.join(';') } as const;
  return {
    title: 'House rules',
    fields: [{ ...field, label: 'On in every game', hint: 'A lobby may still switch on the others.' }],
    submit: { command: 'rules house', options: { id } },
  };
}

export function rulesDeckForm(
  id: number,
  { players }: RuleSet,
  decks: readonly { readonly name: string; readonly summary?: string }[],
  deck: string,
): Form {
  const options = decks.map(({ name, summary }) => ({ value: name, label: name, description: summary }));
  return {
    title: 'Deck and players',
    fields: [
      ...pickOrType('deck', 'Its usual deck', options, deck),
      { kind: 'text', name: 'players', label: 'Most players', required: true, value: String(players.max) },
    ],
    submit: { command: 'rules deck', options: { id } },
  };
}

export interface WayView {
  readonly key: string;
  readonly label: string;
  readonly more: string;
  /** What else it changes, since its part needs that. */
  readonly also: readonly Aspect[];
}

export function swapForm(id: number, aspect: Aspect, ways: readonly WayView[], chosen: string): Form {
  const options = ways.map(({ key, label, more, also }) => ({
    value: key,
    label,
    description: present([
      also.length > 0 && `Also changes ${series(also.map((each) => ASPECT_TITLES[each].toLowerCase()))}.`,
      more,
    ]).join(' '),
  }));
  const label = ASPECT_TITLES[aspect];
  return {
    title: label,
    fields: [{ kind: 'select', name: 'way', label, required: true, choices: choicesOf(options), value: chosen }],
    submit: { command: 'rules swap', options: { id, aspect } },
  };
}

export function exportedRulesScreen(name: string): Screen {
  const body = [
    'Attach it to **/horde deck rules** on any server, or play it with **horde play --rules-file FILE**.',
    'It names its deck, and does not hold the cards.',
  ].join('\n');
  return { boxes: [{ title: safe(`${name} as a file`, 120), tone: 'plain', body }], rows: [] };
}
