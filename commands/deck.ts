import { findBuiltInDeck } from '../src/cards/index.js';
import { merged } from '../src/decks/list.js';
import { knownOf } from '../src/decks/shelf.js';
import { habitsOf, type RuleSet } from '../src/engine/index.js';
import { Refusal } from '../src/model/refusal.js';
import { classic } from '../src/rulesets/classic.js';
import { RULE_SETS, usualPlayers } from '../src/rulesets/index.js';
import { bestMatches } from '../src/model/names.js';
import { LISTED_PLAYERS } from '../src/table/decks/built-in.js';
import { deckKey } from '../src/table/decks/names.js';
import { findOwnDeck, ownDecks, requireOwnDeck } from '../src/table/decks/own.js';
import type { DeckSide } from '../src/table/decks/reading.js';
import { deleteDeck, findSavedDeck, savedDecks } from '../src/table/decks/saved.js';
import { builtInCalled, deckCalled, decksOnOffer } from '../src/table/index.js';
import { deckListScreen, deckScreen, type DeckView } from '../src/view/deck.js';
import { estimateBox } from '../src/view/estimate.js';
import { messageOf } from '../src/view/index.js';
import { deckChoice, ownSummaryWords, whichDeckScreen } from '../src/view/mine/decks.js';
import { command, type Command, type Context } from './core/command.js';
import { ifGiven, required, text, whole } from './core/options.js';
import type { Reply } from './core/reply.js';
import { shownPrivately } from './core/screens.js';
import { importDeck, pasteDeck } from './deck-import.js';
import { deckNames, ownDeckControls, ownSummaries, showOwnDeck, sideOption } from './deck-own.js';
import { pageOption, reviewControls } from './deck-review.js';
import { deckNamed, rulesNamed, rulesOption } from './start.js';
import { openDrafts } from '../src/table/decks/reopening.js';
import { fetchCards } from './deck-fetch.js';
import { mendControls } from './deck-mend.js';
import { reopenDeck, exportDeckCommand } from './deck-reopen.js';
import { deckRules } from './deck-rules.js';
import { rulesControls } from './rules-forms.js';

function usualRules(context: Context, name: string): RuleSet {
  const builtIn = builtInCalled(context, name);
  return RULE_SETS.find(({ deck }) => deck === builtIn) ?? classic;
}

function viewOfDeck(context: Context, typed: string): DeckView {
  const name = deckNamed(context, typed);
  const set = usualRules(context, name);
  const coded = findBuiltInDeck(builtInCalled(context, name) ?? '');
  const varies = coded && JSON.stringify(coded.list(1)) !== JSON.stringify(coded.list(LISTED_PLAYERS));
  return {
    name,
    summary: decksOnOffer(context).find((deck) => deck.name === name)?.summary,
    link: findSavedDeck(context, name)?.link ?? undefined,
    entries: merged(deckCalled(context, name, LISTED_PLAYERS).entries).map((entry) => ({
      ...entry,
      ...knownOf(entry.card),
    })),
    rules: set.id,
    habits: habitsOf(set),
    notes: varies ? [`This is the list for ${LISTED_PLAYERS} players.`] : [],
  };
}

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

function showDeck(context: Context, name: string, page?: number): Reply {
  return shownPrivately(undefined, deckScreen(viewOfDeck(context, name), page));
}

/** The cards are shown whether or not the estimate can be had. */
function showWithEstimate(context: Context, typed: string, rules?: RuleSet, count?: number): Reply {
  const { estimator } = context;
  if (!estimator) return showDeck(context, typed);
  const view = viewOfDeck(context, typed);
  const set = rules ?? usualRules(context, view.name);
  const players = count ?? usualPlayers(set);
  const { min, max } = set.players;
  if (players < min || players > max)
    throw new Refusal(
      `${set.id} is for ${min} to ${max} players, not ${players}. Change players, or pick other rules.`,
    );
  const request = { rules: set.sheet, players, deck: deckCalled(context, view.name, players) };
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
