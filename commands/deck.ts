import { bestMatches } from '../src/model/names.js';
import { Refusal } from '../src/model/refusal.js';
import { deckKey } from '../src/table/decks/names.js';
import { findOwnDeck, ownDecks, requireOwnDeck } from '../src/table/decks/own.js';
import type { DeckSide } from '../src/table/decks/reading.js';
import { openDrafts } from '../src/table/decks/reopening.js';
import { deleteDeck, savedDecks } from '../src/table/decks/saved.js';
import { decksOnOffer } from '../src/table/index.js';
import { deckListScreen } from '../src/view/deck.js';
import { deckChoice, ownSummaryWords, whichDeckScreen } from '../src/view/mine/decks.js';
import { command, type Command, type Context } from './core/command.js';
import { ifGiven, required, text, whole } from './core/options.js';
import type { Reply } from './core/reply.js';
import { shownPrivately } from './core/screens.js';
import { fetchCards } from './deck-fetch.js';
import { importDeck, pasteDeck } from './deck-import.js';
import { mendControls } from './deck-mend.js';
import { deckNames, ownDeckControls, ownSummaries, showOwnDeck, sideOption } from './deck-own.js';
import { exportDeckCommand, reopenDeck } from './deck-reopen.js';
import { pageOption, reviewControls } from './deck-review.js';
import { deckRules } from './deck-rules.js';
import { showDeck, showWithEstimate } from './deck-show.js';
import { rulesControls } from './rules-forms.js';
import { rulesNamed, rulesOption } from './start.js';

function showList(context: Context, page?: number): Reply {
  const own = ownSummaries(ownDecks(context));
  const summaries = own.map((deck) => ({ name: deck.name, summary: ownSummaryWords(deck) }));
  const screen = deckListScreen(
    decksOnOffer(context),
    summaries,
    openDrafts(context).map(({ draft }) => draft.name),
    page,
  );
  const choice = own.length > 1 ? [deckChoice(own, 'deck choose')] : [];
  return shownPrivately(undefined, { ...screen, rows: [...choice, ...screen.rows] });
}

/** Which side has a deck of this whole name. `undefined` when both do, and so the user must say. */
function sideHolding(
  context: Context,
  name: string,
  horde: readonly { readonly name: string }[],
): DeckSide | undefined {
  if (!findOwnDeck(context, name)) return 'horde';
  return horde.some((deck) => deckKey(deck.name) === deckKey(name)) ? undefined : 'players';
}

/** To be shown, an own deck may be named loosely, as a Horde's may, unless that could mean one of those. */
function ownMeant(context: Context, typed: string, side: DeckSide | undefined): string {
  const fitting = (decks: readonly { readonly name: string }[]): string[] =>
    bestMatches(
      decks.map(({ name }) => name),
      String,
      typed,
    );
  if (findOwnDeck(context, typed) || (side === undefined && fitting(decksOnOffer(context)).length > 0)) return typed;
  const [only, other] = fitting(ownDecks(context));
  return only !== undefined && other === undefined ? only : typed;
}

function deleteOn(context: Context, side: DeckSide, typed: string): string {
  if (side === 'horde') return `Deleted "${deleteDeck(context, typed).name}". Running games keep their own copy.`;
  const own = requireOwnDeck(context, typed);
  context.store.playerDecks.delete(own);
  return `Deleted your deck "${own.name}".`;
}

const anyDeck = required(text('The deck', deckNames(decksOnOffer)));

export const deck: readonly Command[] = [
  command({
    name: 'deck list',
    description: 'The decks that you can play',
    lasts: 'anywhere',
    options: {},
    run: (_, context) => showList(context),
  }),
  command({
    name: 'deck show',
    description: "A deck's cards, and how hard it is",
    lasts: 'anywhere',
    options: {
      name: anyDeck,
      rules: { ...rulesOption, description: 'For the estimate' },
      players: whole('For the estimate'),
      side: sideOption,
    },
    run(get, context) {
      const [rules, players] = [ifGiven(get('rules'), (typed) => rulesNamed(context, typed)), get('players')];
      const estimates = rules !== undefined || players !== undefined;
      const name = ownMeant(context, get('name'), get('side'));
      const side = get('side') ?? sideHolding(context, name, decksOnOffer(context)) ?? (estimates && 'horde');
      if (!side) return shownPrivately(undefined, whichDeckScreen('deck show', 'Show', name));
      if (side === 'horde') return showWithEstimate(context, get('name'), rules, players);
      if (estimates) throw new Refusal('Only a Horde deck has an estimate. Leave out rules and players.');
      return showOwnDeck(context, name);
    },
  }),
  importDeck,
  reopenDeck,
  exportDeckCommand,
  command({
    name: 'deck delete',
    description: 'Delete an imported deck',
    lasts: 'anywhere',
    options: { name: required(text('The deck', deckNames(savedDecks))), side: sideOption },
    run(get, context) {
      const name = get('name');
      const side = get('side') ?? sideHolding(context, name, savedDecks(context));
      if (!side) return shownPrivately(undefined, whichDeckScreen('deck delete', 'Delete', name));
      return { kind: 'text', text: deleteOn(context, side, name), refused: false };
    },
  }),
  deckRules,
  command({
    name: 'deck page',
    description: 'Another page of decks',
    lasts: 'anywhere',
    hidden: true,
    options: { page: pageOption },
    run: (get, context) => showList(context, get('page')),
  }),
  command({
    name: 'deck cards',
    description: "Another page of a deck's cards",
    lasts: 'anywhere',
    hidden: true,
    options: { name: anyDeck, page: pageOption },
    run: (get, context) => showDeck(context, get('name'), get('page')),
  }),
  pasteDeck,
  fetchCards,
  ...reviewControls,
  ...mendControls,
  ...ownDeckControls,
  ...rulesControls,
];
