import type { CardDef } from '../../model/card.js';
import { mattersAsYours } from '../../model/relevance.js';
import { supportAsYours } from '../../model/support.js';
import { fitLines } from '../text/fit.js';
import { counted, present } from '../text/phrases.js';
import { FLAG } from '../words/support.js';

/** One card of a player's deck. */
export interface OwnEntry {
  readonly name: string;
  readonly count: number;
  /** What can be cast of it: the card, or each of its halves. Empty when no card has that name now. */
  readonly faces: readonly CardDef[];
}

/** For a line of names. `deck show` has the rest. */
const NAMES = { lines: Infinity, characters: 550 };

/** It can touch the Horde or a total in a way that the bot does not run. */
export function isPartlyRun(card: CardDef): boolean {
  return supportAsYours(card) !== 'auto';
}

const matters = ({ faces }: OwnEntry): boolean => faces.some(mattersAsYours);
const isFlagged = ({ faces }: OwnEntry): boolean => faces.some(isPartlyRun);

/** Plain text, such as `1× Fog · auto`. */
export function ownEntryWords(entry: OwnEntry): string {
  const how = !matters(entry) ? 'yours to play' : isFlagged(entry) ? `not run in full ${FLAG}` : 'auto';
  return `${entry.count}× ${entry.name} · ${entry.faces.length === 0 ? 'unknown' : how}`;
}

/** Those that need the player's eye come first, and those that are all theirs last. */
export function byConcern(entries: readonly OwnEntry[]): OwnEntry[] {
  const rank = (entry: OwnEntry): number => Number(matters(entry)) + Number(isFlagged(entry));
  return entries.toSorted((a, b) => rank(b) - rank(a) || a.name.localeCompare(b.name, 'en'));
}

/** Names hold commas, so these part them with semicolons. */
function namesOf(entries: readonly OwnEntry[]): string {
  const names = [...new Set(entries.map(({ name }) => name))];
  return fitLines(names, NAMES, (shown) => `and ${names.length - shown} more`).join('; ');
}

export function unknownWords(entries: readonly OwnEntry[]): string | false {
  const unknown = entries.filter(({ faces }) => faces.length === 0);
  return unknown.length > 0 && `Not in the card catalogue now: ${namesOf(unknown)}.`;
}

/** Plain lines: how many cards matter, and which of them the bot cannot run in full. */
export function ownTotalsWords(entries: readonly OwnEntry[]): string[] {
  const total = entries.reduce((sum, { count }) => sum + count, 0);
  const mattering = new Set(entries.filter(matters).map(({ name }) => name)).size;
  const flagged = entries.filter(isFlagged);
  const verb = mattering === 1 ? 'matters: it' : 'matter: they';
  return present([
    `${counted(total, 'card')}. ${mattering} ${verb} can touch the Horde or a total. The rest are yours to play.`,
    mattering > 0 && flagged.length === 0 && 'The bot runs all of those in full.',
    flagged.length > 0 && `The bot cannot run these in full, and will show you their text: ${namesOf(flagged)}.`,
    unknownWords(entries),
  ]);
}
