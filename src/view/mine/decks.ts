import { pagedScreen } from '../deck.js';
import { run } from '../intents.js';
import { DISCORD } from '../limits.js';
import { textScreen } from '../notices.js';
import type { Row, Screen } from '../screen.js';
import { clip, safe } from '../text/markdown.js';
import { counted, present } from '../text/phrases.js';
import { byConcern, ownEntryWords, ownTotalsWords, type OwnEntry } from './cards.js';

/* A player's own decks, outside any game. Only their owner is ever shown these. */

export interface OwnDeckSummary {
  readonly name: string;
  readonly cards: number;
  /** It is the one that Mine shows. */
  readonly inUse: boolean;
}

export interface OwnDeckView extends OwnDeckSummary {
  readonly entries: readonly OwnEntry[];
  /** The page that it was imported from. We built the address, so it may be a link. */
  readonly link?: string;
}

export function ownSummaryWords({ cards, inUse }: OwnDeckSummary): string {
  return `${counted(cards, 'card')}${inUse ? '. You play this one' : ''}`;
}

/** Runs `command` with the name of the deck that is picked. */
export function deckChoice(decks: readonly OwnDeckSummary[], command: string): Row {
  const items = decks.map((deck) => ({
    label: clip(deck.name, DISCORD.itemText),
    description: ownSummaryWords(deck),
    intent: run(command, { name: deck.name }),
  }));
  return { kind: 'menu', placeholder: 'Choose the deck that you play…', items };
}

function chooseRow({ name, inUse }: OwnDeckView): Row[] {
  const button = { label: 'Play with this deck', intent: run('deck choose', { name }), style: 'primary' } as const;
  return inUse ? [] : [{ kind: 'buttons', buttons: [button] }];
}

function useWords({ inUse }: OwnDeckView): string {
  return `Only you can see it.${inUse ? " Press Mine on a game's panel to cast from it." : ' Mine shows the deck that you choose.'}`;
}

/** `done` is what has just happened to it, such as `Saved`. */
export function ownDeckNotice(done: string, deck: OwnDeckView): Screen {
  const screen = textScreen(`${done} · ${deck.name}`, [...ownTotalsWords(deck.entries), useWords(deck)]);
  return { ...screen, rows: chooseRow(deck) };
}

export function ownDeckScreen(deck: OwnDeckView, page = 0): Screen {
  const { name, link, entries } = deck;
  const head = present([link, ...[...ownTotalsWords(entries), useWords(deck)].map((line) => safe(line, 750))]);
  const lines = byConcern(entries).map((entry) => safe(ownEntryWords(entry), 200));
  const turn = { command: 'deck own', options: { name } };
  const screen = pagedScreen(safe(`Yours · ${name}`, 100), head, lines, turn, page);
  return { ...screen, rows: [...screen.rows, ...chooseRow(deck)] };
}

/** For a name that is both a Horde deck's and one of the user's own. */
export function whichDeckScreen(command: string, verb: string, name: string): Screen {
  const body = safe(`"${name}" is both a Horde deck and one of your own.`);
  const buttons = [
    { label: `${verb} the Horde's`, intent: run(command, { name, side: 'horde' }) },
    { label: `${verb} mine`, intent: run(command, { name, side: 'players' }) },
  ];
  return { boxes: [{ title: 'Which one?', tone: 'question', body }], rows: [{ kind: 'buttons', buttons }] };
}
