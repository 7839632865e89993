import { COLOR_NAMES, type DeckEntry } from '../model/card.js';
import { idleIn, type IdleJudge } from '../model/idle-in-deck.js';
import { supportOf, type Habits, type Support } from '../model/support.js';
import { tokenText } from '../model/token-text.js';
import { run } from './intents.js';
import { pageBox } from './pages/page.js';
import type { Button, Invocation, Screen } from './screen.js';
import { pageWithin, paginate } from './text/fit.js';
import { bold, safe } from './text/markdown.js';
import { counted, present } from './text/phrases.js';
import { FLAG } from './words/support.js';

/** `size` is as printed, where that is known to differ from the card's numbers. */
export interface ShownEntry extends DeckEntry {
  readonly size?: { readonly power: string; readonly toughness: string };
}

export interface DeckSummary {
  readonly name: string;
  readonly summary?: string;
}

export interface DeckView extends DeckSummary {
  readonly entries: readonly ShownEntry[];
  readonly rules: string;
  readonly habits: Habits;
  /** The page that it was imported from. We built the address, so it may be a link. */
  readonly link?: string;
  readonly notes?: readonly string[];
}

const LEVELS: readonly Support[] = ['auto', 'assisted', 'manual'];
const PAGE = { lines: 40, characters: 3000 };

const sum = (entries: readonly DeckEntry[]): number => entries.reduce((total, { count }) => total + count, 0);

function tokenWords({ card, size }: ShownEntry): string {
  const { power = '', toughness = '' } = size ?? card;
  const colors = card.colors.map((color) => COLOR_NAMES[color]).join(' and ') || 'colourless';
  const text = card.rewritten ? '' : tokenText(card);
  return present([power !== '' && `${power}/${toughness}`, colors, 'token', text !== '' && `with ${text}`]).join(' ');
}

/** Plain text that imports as the same card, such as `55× Zombie 2/2 black token · auto`. */
export function entryWords(entry: ShownEntry, habits: Habits, whyIdle: IdleJudge): string {
  const { card, count } = entry;
  const [support, idle] = [supportOf(card, habits), whyIdle(card)];
  const line = present([
    `${count}×`,
    card.name,
    card.token && tokenWords(entry),
    entry.commander && '(commander)',
    card.rewritten && `= ${card.printed?.text ?? ''}`,
  ]);
  const marks = present([
    support === 'manual' ? `${support} ${FLAG}` : support,
    card.rewritten && 'rewritten',
    idle !== undefined && `idle: ${idle}`,
  ]);
  return `${line.join(' ')} · ${marks.join(', ')}`;
}

/** Plain lines: the counts, and how much of the deck the bot runs. */
export function totalsWords({ entries, rules, habits }: Pick<DeckView, 'entries' | 'rules' | 'habits'>): string[] {
  const counts = LEVELS.map((level) => ({
    level,
    count: sum(entries.filter(({ card }) => supportOf(card, habits) === level)),
  }));
  const has = (level: Support): boolean => counts.some((each) => each.level === level && each.count > 0);
  const tokens = sum(entries.filter(({ card }) => card.token));
  const whyIdle = idleIn(entries, habits);
  const idle = sum(entries.filter(({ card }) => whyIdle(card) !== undefined));
  return present([
    `${counted(sum(entries), 'card')}, ${tokens} of them tokens.`,
    `Under ${rules}: ${counts.map(({ level, count }) => `${count} ${level}`).join(', ')}.`,
    has('assisted') && 'Assisted: the bot stops and shows the text at the right moment.',
    has('manual') && 'Manual: the bot does not understand some of the text, so you apply it.',
    idle > 0 && `Idle: ${idle} of the auto cards would do nothing for the Horde.`,
  ]);
}

export function pageButtons({ command, options }: Invocation, page: number, pages: number): Button[] {
  if (pages === 1) return [];
  return [
    { label: '◀ Back', intent: run(command, { ...options, page: Math.max(0, page - 1) }), disabled: page === 0 },
    { label: 'More ▶', intent: run(command, { ...options, page: page + 1 }), disabled: page === pages - 1 },
  ];
}

export function pagedScreen(
  title: string,
  head: readonly string[],
  lines: readonly string[],
  turn: Invocation,
  wanted: number,
): Screen {
  const pages = paginate(lines, PAGE);
  const page = pageWithin(wanted, pages.length);
  const buttons = pageButtons(turn, page, pages.length);
  return {
    boxes: [pageBox(title, [...head, '', ...(pages[page] ?? [])], page, pages.length)],
    rows: buttons.length > 0 ? [{ kind: 'buttons', buttons }] : [],
  };
}

export function deckScreen(deck: DeckView, page = 0): Screen {
  const { name, summary, link, notes = [], entries, habits } = deck;
  const head = present([
    summary && safe(summary, 150),
    link,
    ...[...totalsWords(deck), ...notes].map((line) => safe(line, 200)),
  ]);
  const whyIdle = idleIn(entries, habits);
  const lines = entries.map((entry) => safe(entryWords(entry, habits, whyIdle), 2600));
  return pagedScreen(safe(name, 100), head, lines, { command: 'deck cards', options: { name } }, page);
}

/** `own` are the reader's own decks, which come first, and `unsaved` the names of their open reviews. */
export function deckListScreen(
  decks: readonly DeckSummary[],
  own: readonly DeckSummary[],
  unsaved: readonly string[],
  page = 0,
): Screen {
  const line = ({ name, summary = '' }: DeckSummary): string => `${bold(name, 100)} ${safe(summary, 150)}`;
  const lines =
    own.length === 0
      ? decks.map(line)
      : ['Yours, which only you see:', ...own.map(line), "\nThe Horde's:", ...decks.map(line)];
  const head = [
    'Play against one with /horde start deck:, or add one with /horde deck import. With side:players, it is the deck that you play.',
    ...(unsaved.length > 0 ? [`Not saved yet: ${safe(unsaved.join(', '), 300)}. Go on with /horde deck reopen.`] : []),
  ];
  return pagedScreen('Decks', head, lines, { command: 'deck page', options: {} }, page);
}

export function exportedScreen(name: string, inexact: readonly string[]): Screen {
  const body = present([
    'Give this file to /horde deck import, here or anywhere, to get the same deck.',
    inexact.length > 0 &&
      safe(`These would not come back just as they are, so check them in the review: ${inexact.join(', ')}.`, 1000),
  ]);
  return { boxes: [{ title: safe(`List · ${name}`, 120), tone: 'plain', body: body.join('\n') }], rows: [] };
}
