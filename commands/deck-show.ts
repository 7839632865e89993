import { isDeepStrictEqual } from 'node:util';
import { findBuiltInDeck } from '../src/cards/index.js';
import { merged } from '../src/decks/list.js';
import { knownOf } from '../src/decks/shelf.js';
import { habitsOf, type RuleSet } from '../src/engine/index.js';
import { Refusal } from '../src/model/refusal.js';
import { classic } from '../src/rulesets/classic.js';
import { RULE_SETS, usualPlayers } from '../src/rulesets/index.js';
import { LISTED_PLAYERS } from '../src/table/decks/built-in.js';
import { findSavedDeck } from '../src/table/decks/saved.js';
import { builtInCalled, deckCalled, decksOnOffer } from '../src/table/index.js';
import { deckScreen, type DeckView } from '../src/view/deck.js';
import { estimateBox } from '../src/view/estimate.js';
import { messageOf } from '../src/view/index.js';
import type { Context } from './core/command.js';
import type { Reply } from './core/reply.js';
import { shownPrivately } from './core/screens.js';
import { deckNamed } from './start.js';

function usualRules(context: Context, name: string): RuleSet {
  const builtIn = builtInCalled(context, name);
  return RULE_SETS.find(({ deck }) => deck === builtIn) ?? classic;
}

function viewOfDeck(context: Context, typed: string): DeckView {
  const name = deckNamed(context, typed);
  const set = usualRules(context, name);
  const coded = findBuiltInDeck(builtInCalled(context, name) ?? '');
  const varies = coded && !isDeepStrictEqual(coded.list(1), coded.list(LISTED_PLAYERS));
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

export function showDeck(context: Context, name: string, page?: number): Reply {
  return shownPrivately(undefined, deckScreen(viewOfDeck(context, name), page));
}

/** The cards are shown whether or not the estimate can be had. */
export function showWithEstimate(context: Context, typed: string, rules?: RuleSet, count?: number): Reply {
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
