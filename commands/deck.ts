import { findBuiltInDeck } from '../src/cards/index.js';
import { merged } from '../src/decks/list.js';
import { knownOf } from '../src/decks/shelf.js';
import { habitsOf } from '../src/engine/index.js';
import { classic } from '../src/rulesets/classic.js';
import { RULE_SETS } from '../src/rulesets/index.js';
import { deleteDeck, findSavedDeck, savedDecks } from '../src/table/decks.js';
import { deckCalled, decksOnOffer } from '../src/table/index.js';
import { deckListScreen, deckScreen, type DeckView } from '../src/view/deck.js';
import { command, type Command, type Context } from './core/command.js';
import { required, text } from './core/options.js';
import type { Reply } from './core/reply.js';
import { shownPrivately } from './core/screens.js';
import { importDeck, pasteDeck } from './deck-import.js';
import { pageOption, reviewControls } from './deck-review.js';
import { deckNamed } from './start.js';

/** Some built-in lists grow with the table. */
const PLAYERS = 4;

function viewOfDeck(context: Context, typed: string): DeckView {
  const name = deckNamed(context, typed);
  const set = RULE_SETS.find(({ deck }) => deck === name) ?? classic;
  const builtIn = findBuiltInDeck(name);
  const varies = builtIn && JSON.stringify(builtIn.list(1)) !== JSON.stringify(builtIn.list(PLAYERS));
  return {
    name,
    summary: decksOnOffer(context).find((deck) => deck.name === name)?.summary,
    link: findSavedDeck(context, name)?.link ?? undefined,
    entries: merged(deckCalled(context, name, PLAYERS).entries).map(({ card, count }) => ({ ...knownOf(card), count })),
    rules: set.id,
    habits: habitsOf(set),
    notes: varies ? [`This is the list for ${PLAYERS} players.`] : [],
  };
}

function showList(context: Context, page?: number): Reply {
  return shownPrivately(undefined, deckListScreen(decksOnOffer(context), page));
}

function showDeck(context: Context, name: string, page?: number): Reply {
  return shownPrivately(undefined, deckScreen(viewOfDeck(context, name), page));
}

const anyDeck = required(text('The deck', ({ visit }) => decksOnOffer(visit).map(({ name }) => name)));

export const deck: readonly Command[] = [
  command({
    name: 'deck list',
    description: 'The decks that you can play',
    options: {},
    run: (_, context) => showList(context),
  }),
  command({
    name: 'deck show',
    description: "A deck's cards, and what the bot runs",
    options: { name: anyDeck },
    run: (get, context) => showDeck(context, get('name')),
  }),
  importDeck,
  command({
    name: 'deck delete',
    description: 'Delete an imported deck',
    options: { name: required(text('The deck', ({ visit }) => savedDecks(visit).map(({ name }) => name))) },
    run(get, context) {
      const { name } = deleteDeck(context, get('name'));
      return { kind: 'text', text: `Deleted "${name}". Running games keep their own copy.`, refused: false };
    },
  }),
  command({
    name: 'deck page',
    description: 'Another page of decks',
    hidden: true,
    options: { page: pageOption },
    run: (get, context) => showList(context, get('page')),
  }),
  command({
    name: 'deck cards',
    description: "Another page of a deck's cards",
    hidden: true,
    options: { name: anyDeck, page: pageOption },
    run: (get, context) => showDeck(context, get('name'), get('page')),
  }),
  pasteDeck,
  ...reviewControls,
];
