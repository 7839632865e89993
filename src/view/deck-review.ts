import { pageButtons } from './deck.js';
import { run } from './intents.js';
import { DISCORD } from './limits.js';
import { buttonRows, packed } from './phone.js';
import type { Button, Form, MenuItem, Row, Screen } from './screen.js';
import { pageWithin, paginate } from './text/fit.js';
import { bold, clip, safe } from './text/markdown.js';
import { counted, present } from './text/phrases.js';

export interface ReviewView {
  readonly id: number;
  readonly name: string;
  /** It is a player's own deck, which holds no tokens. */
  readonly own: boolean;
  /** Plain lines about the whole list. */
  readonly totals: readonly string[];
  readonly entries: readonly { readonly line: number; readonly text: string }[];
  readonly problems: readonly { readonly line: number; readonly text: string; readonly message: string }[];
  readonly notes: readonly { readonly line?: number; readonly message: string }[];
  /** How many tokens are marked `{noDeck}`, and whether they are in the deck, once that is answered. */
  readonly extras: number;
  readonly withExtras?: boolean;
  readonly replaces: boolean;
}

interface Item {
  readonly section: string;
  readonly line?: number;
  readonly text: string;
}

/** Every line on a page is in its select, which holds 25. */
const PAGE = { lines: DISCORD.menuItems, characters: 2900 };

function itemsOf({ problems, notes, entries }: ReviewView): Item[] {
  return [
    ...problems.map(({ line, text, message }) => ({
      section: 'Problems',
      line,
      text: `${clip(text, 60)} → ${message}`,
    })),
    ...notes.map(({ line, message }) => ({ section: 'Notes', line, text: message })),
    ...entries.map((entry) => ({ section: 'Cards', ...entry })),
  ];
}

const itemWords = ({ line, text }: Item): string => safe(line === undefined ? text : `Line ${line}: ${text}`, 450);

function headOf(review: ReviewView): string[] {
  const { own, totals, problems, extras, withExtras, replaces } = review;
  const question = `The list marks ${counted(extras, 'token')} {noDeck}. Are they the Horde's body, and so in the deck?`;
  return present([
    ...totals.map((line) => safe(line, 750)),
    problems.length > 0 && bold(`${counted(problems.length, 'line')} to fix or drop before saving.`),
    extras > 0 && withExtras === undefined && bold(question),
    replaces &&
      (own
        ? 'Saving replaces your deck of this name.'
        : 'Saving replaces the deck of this name. Running games keep their own copy.'),
  ]);
}

function answers({ id: draft, extras, withExtras }: ReviewView): Row[] {
  const answer = (label: string, include: boolean): Button => ({
    label,
    intent: run('deck extras', { draft, include }),
    style: withExtras === include ? 'success' : 'secondary',
  });
  return buttonRows(extras > 0 ? [answer('Tokens are in the deck', true), answer('Leave out', false)] : []);
}

function actions({ id: draft, problems, entries, extras, withExtras, replaces }: ReviewView, page: number): Row[] {
  const ready = problems.length === 0 && entries.length > 0 && (extras === 0 || withExtras !== undefined);
  const buttons = present<Button>([
    {
      label: replaces ? 'Save and replace' : 'Save',
      intent: run('deck save', { draft, replace: replaces }),
      style: 'primary',
      disabled: !ready,
    },
    { label: 'Change a line…', intent: run('deck edit', { draft, page }) },
    problems.length > 0 && {
      label: `Drop ${counted(problems.length, 'problem line')}`,
      intent: run('deck drop', { draft }),
    },
    { label: 'Cancel', intent: run('deck cancel', { draft }), style: 'danger' },
  ]);
  return packed(
    buttons.map((button) => [button]),
    2,
  ).rows.map((row) => ({ kind: 'buttons', buttons: row }));
}

/** Problems first, then corrections, then every card. */
export function reviewScreen(review: ReviewView, wanted = 0): Screen {
  const items = itemsOf(review);
  const pages = paginate(items.map(itemWords), PAGE);
  const page = pageWithin(wanted, pages.length);
  const first = pages.slice(0, page).flat().length;
  const shown = items.slice(first, first + (pages[page]?.length ?? 0));
  const lines = shown.flatMap((item, index) =>
    present([item.section !== shown[index - 1]?.section && `\n${bold(item.section)}`, itemWords(item)]),
  );
  const editable = shown.flatMap(({ line, text }, index): MenuItem[] => {
    if (line === undefined || shown.findIndex((item) => item.line === line) < index) return [];
    const intent = run('deck edit', { draft: review.id, page, line });
    return [{ label: clip(`Line ${line}: ${text}`, DISCORD.itemText), intent }];
  });
  const turning = pageButtons({ command: 'deck review', options: { draft: review.id } }, page, pages.length);
  return {
    boxes: [
      {
        title: safe(`Review · ${review.name}`, 120),
        tone: 'question',
        body: [...headOf(review), ...lines].join('\n'),
        footer: `Not saved yet · page ${page + 1} of ${pages.length}`,
      },
    ],
    rows: present<Row>([
      editable.length > 0 && {
        kind: 'menu',
        placeholder: review.own ? 'Fix a line, or drop it…' : 'Fix a line, drop it or make it a token…',
        items: editable,
      },
      ...answers(review),
      ...buttonRows(turning),
      ...actions(review, page),
    ]),
  };
}

export function lineForm(
  draft: number,
  own: boolean,
  page: number,
  chosen?: { readonly line: number; readonly text: string },
): Form {
  const choices = [
    { label: 'Read it as written below', value: 'write' },
    {
      label: 'Make it a token',
      value: 'token',
      description: 'That card as a token, or the token that you write below',
    },
    { label: 'Drop it', value: 'drop' },
    { label: 'Restore it', value: 'restore', description: 'As it was in the list' },
  ].filter(({ value }) => !own || value !== 'token');
  return {
    title: chosen ? `Line ${chosen.line}` : 'Change a line',
    fields: [
      ...(chosen ? [] : [{ kind: 'text', name: 'line', label: 'Line number', required: true } as const]),
      { kind: 'select', name: 'do', label: 'What to do', required: true, choices, value: 'write' },
      {
        kind: 'text',
        name: 'text',
        label: 'The line',
        hint: 'With no count, it keeps its own.',
        placeholder: own ? '1 Sol Ring' : '55 2/2 black Zombie token',
        required: false,
        value: chosen?.text,
      },
    ],
    submit: { command: 'deck line', options: { draft, page, ...(chosen && { line: chosen.line }) } },
  };
}

export function pasteForm(name: string, own: boolean): Form {
  const placeholder = own
    ? '1 Sol Ring\n1 Swords to Plowshares\n30 Plains'
    : '55 Zombie tokens\n5 5/5 Zombie Giant tokens\n2 Death Baron';
  return {
    title: own ? 'Import your own deck' : 'Import a deck',
    fields: [
      { kind: 'text', name: 'name', label: "The deck's name", required: true, value: name },
      {
        kind: 'text',
        name: 'list',
        label: 'The list',
        hint: 'Discord cuts a paste at 4,000 characters. Attach a longer list as a file.',
        placeholder,
        required: true,
        long: true,
      },
    ],
    submit: { command: 'deck paste', options: own ? { side: 'players' } : {} },
  };
}
