import { pageButtons } from './deck.js';
import { run } from './intents.js';
import { DISCORD } from './limits.js';
import { packed } from './phone.js';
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
  /** One that is `unrun` is not run in full, or is idle. */
  readonly entries: readonly { readonly line: number; readonly text: string; readonly state?: 'unrun' | 'rewritten' }[];
  /** What the bot changed, when it was asked to mend. */
  readonly mends: readonly { readonly line: number; readonly mended?: 'dropped' | 'swapped'; readonly why?: string }[];
  /** There is no card catalogue, and one press would fetch it. */
  readonly fetchable: boolean;
  /** Who owns the deck that it would replace, if not the reader. */
  readonly owner?: string;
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

/** A list with a line for each copy would say the same of each. */
function eachOnce(notes: ReviewView['notes']): ReviewView['notes'] {
  const counts = new Map<string, number>();
  for (const { message } of notes) counts.set(message, (counts.get(message) ?? 0) + 1);
  return notes.flatMap(({ line, message }) => {
    const more = (counts.get(message) ?? 0) - 1;
    counts.delete(message);
    return more < 0
      ? []
      : [{ line, message: more > 0 ? `${message} So too for ${counted(more, 'more line')}.` : message }];
  });
}

function itemsOf({ problems, notes, entries, mends }: ReviewView): Item[] {
  const mended = new Set(mends.map(({ why }) => why));
  const noted = (section: string, isMend: boolean): Item[] =>
    eachOnce(notes.filter(({ message }) => mended.has(message) === isMend)).map(({ line, message }) => ({
      section,
      line,
      text: message,
    }));
  const cards = (section: string, unrun: boolean): Item[] =>
    entries.filter(({ state }) => (state === 'unrun') === unrun).map((entry) => ({ section, ...entry }));
  return [
    ...problems.map(({ line, text, message }) => ({
      section: 'Problems',
      line,
      text: `${clip(text, 60)} → ${message}`,
    })),
    ...cards('Not run in full', true),
    ...noted('Mended', true),
    ...noted('Notes', false),
    ...cards('Cards', false),
  ];
}

const itemWords = ({ line, text }: Item): string => safe(line === undefined ? text : `Line ${line}: ${text}`, 450);

function headOf(review: ReviewView): string[] {
  const { own, totals, problems, extras, withExtras, replaces, owner, fetchable, mends } = review;
  const swapped = mends.filter(({ mended }) => mended === 'swapped').length;
  const whose =
    owner === undefined ? 'the deck of this name' : `${safe(owner, 100)}'s deck of this name, which stays theirs`;
  const question = `The list marks ${counted(extras, 'token')} {noDeck}. Are they the Horde's body, and so in the deck?`;
  return present([
    ...totals.map((line) => safe(line, 750)),
    mends.length > 0 &&
      `Mended: ${counted(mends.length - swapped, 'line')} lost some text, and ${swapped} got another card.`,
    fetchable && bold('The bot has no card catalogue yet. Fetch it from Scryfall, once, and this review goes on.'),
    problems.length > 0 && !fetchable && bold(`${counted(problems.length, 'line')} to fix or drop before saving.`),
    extras > 0 && withExtras === undefined && bold(question),
    replaces &&
      (own
        ? 'Saving replaces your deck of this name.'
        : `Saving replaces ${whose}. Running games keep their own copy.`),
  ]);
}

function answers({ id: draft, extras, withExtras }: ReviewView): Button[] {
  const answer = (label: string, include: boolean): Button => ({
    label,
    intent: run('deck extras', { draft, include }),
    style: withExtras === include ? 'success' : 'secondary',
  });
  return extras > 0 ? [answer('Tokens are in the deck', true), answer('Leave out', false)] : [];
}

function actions(review: ReviewView, page: number): Button[] {
  const { id: draft, problems, entries, extras, withExtras, replaces, fetchable } = review;
  const unrun = entries.filter(({ state }) => state === 'unrun').length;
  const ready = problems.length === 0 && entries.length > 0 && (extras === 0 || withExtras !== undefined);
  return present<Button>([
    fetchable && { label: 'Fetch the cards', intent: run('deck fetch', { draft }), style: 'success' },
    unrun > 0 &&
      !fetchable && { label: `Mend ${counted(unrun, 'line')}`, intent: run('deck mend', { draft }), style: 'success' },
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
}

/** A message has five rows, and the select takes one. */
function packedRows(groups: readonly (readonly Button[])[]): Row[] {
  const { rows } = packed(
    groups.filter(({ length }) => length > 0),
    groups.length,
  );
  const [last, extra] = [rows.slice(3, 4).flat(), rows.slice(4).flat()];
  return [...rows.slice(0, 3), [...last, ...extra]].flatMap((buttons) =>
    buttons.length > 0 ? [{ kind: 'buttons', buttons }] : [],
  );
}

/** Problems first, then the cards that are not run in full, then corrections, then every other card. */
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
    const isPlain = !review.entries.some((entry) => entry.line === line && entry.state);
    const intent = run(isPlain ? 'deck edit' : 'deck inspect', { draft: review.id, page, line });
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
        placeholder: review.own ? 'Fix a line, or drop it…' : 'Fix, rewrite or drop a line…',
        items: editable,
      },
      ...packedRows([answers(review), turning, ...actions(review, page).map((button) => [button])]),
    ]),
  };
}

export function lineForm(
  draft: number,
  own: boolean,
  page: number,
  chosen?: { readonly line: number; readonly text: string; readonly token: boolean },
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
      {
        kind: 'select',
        name: 'do',
        label: 'What to do',
        required: true,
        choices,
        value: chosen?.token ? 'token' : 'write',
      },
      {
        kind: 'text',
        name: 'text',
        label: 'The line',
        hint: own
          ? 'With no count, it keeps its own.'
          : 'With no count, it keeps its own. Add " = " and new text to rewrite it.',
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

const BAR = 10;

export function fetchingScreen(cards: number, share?: number): Screen {
  const filled = Math.floor(Math.min(1, share ?? 0) * BAR);
  const bar =
    share === undefined ? '' : `${'▰'.repeat(filled).padEnd(BAR, '▱')} ${Math.floor(Math.min(1, share) * 100)}% · `;
  const body = `${bar}${cards.toLocaleString('en')} cards so far.\nThe review goes on here when they have come.`;
  return { boxes: [{ title: 'Fetching the cards', tone: 'plain', body }], rows: [] };
}
