import { findBuiltInDeck } from '../src/cards/index.js';
import { merged } from '../src/decks/list.js';
import { knownOf } from '../src/decks/shelf.js';
import { habitsOf, type RuleSet } from '../src/engine/index.js';
import { Refusal } from '../src/model/refusal.js';
import { classic } from '../src/rulesets/classic.js';
import { RULE_SETS, usualPlayers } from '../src/rulesets/index.js';
import { deleteDeck, findSavedDeck, savedDecks } from '../src/table/decks/saved.js';
import { deckCalled, decksOnOffer } from '../src/table/index.js';
import { deckListScreen, deckScreen, type DeckView } from '../src/view/deck.js';
import { estimateBox } from '../src/view/estimate.js';
import { messageOf } from '../src/view/index.js';
import { command, type Command, type Context } from './core/command.js';
import { required, text, whole } from './core/options.js';
import type { Reply } from './core/reply.js';
import { shownPrivately } from './core/screens.js';
import { importDeck, pasteDeck } from './deck-import.js';
import { pageOption, reviewControls } from './deck-review.js';
import { deckNamed, rulesOption } from './start.js';

/** Some built-in lists grow with the table. */
const PLAYERS = 4;

function usualRules(name: string): RuleSet {
  return RULE_SETS.find(({ deck }) => deck === name) ?? classic;
}

function viewOfDeck(context: Context, typed: string): DeckView {
  const name = deckNamed(context, typed);
  const set = usualRules(name);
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

/** The cards are shown whether or not the estimate can be had. */
function showWithEstimate(context: Context, typed: string, rules?: RuleSet, count?: number): Reply {
  const { estimator } = context;
  if (!estimator) return showDeck(context, typed);
  const view = viewOfDeck(context, typed);
  const set = rules ?? usualRules(view.name);
  const players = count ?? usualPlayers(set);
  const { min, max } = set.players;
  if (players < min || players > max)
    throw new Refusal(
      `${set.id} is for ${min} to ${max} players, not ${players}. Change players, or pick other rules.`,
    );
  const request = { rules: set.id, players, deck: deckCalled(context, view.name, players) };
  const finish = async (): Promise<Reply> => {
    const estimate = await estimator(request).catch((error: unknown) => {
      if (error instanceof Refusal) return messageOf(error);
      throw error;
    });
    const screen = deckScreen(view);
    return shownPrivately(undefined, { ...screen, boxes: [...screen.boxes, estimateBox(estimate)] });
  };
  return { kind: 'slow', private: true, finish };
}

const anyDeck = required(text('The deck', ({ visit }) => decksOnOffer(visit).map(({ name }) => name)));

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
    },
    run: (get, context) => showWithEstimate(context, get('name'), get('rules'), get('players')),
  }),
  importDeck,
  command({
    name: 'deck delete',
    description: 'Delete an imported deck',
    lasts: 'anywhere',
    options: { name: required(text('The deck', ({ visit }) => savedDecks(visit).map(({ name }) => name))) },
    run(get, context) {
      const { name } = deleteDeck(context, get('name'));
      return { kind: 'text', text: `Deleted "${name}". Running games keep their own copy.`, refused: false };
    },
  }),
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
  ...reviewControls,
];
