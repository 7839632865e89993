import { randomInt } from 'node:crypto';
import { findBuiltInCard } from '../cards/index.js';
import type { Deck } from '../model/card.js';
import type { GameEvent } from '../model/event.js';
import type { Matchup } from '../model/ladder.js';
import { startGame } from '../rulesets/index.js';
import { withPrinted } from '../scryfall/index.js';
import type { Choices } from '../store/index.js';
import { deckCalled, usualDeck } from './decks/offer.js';
import { footingFor } from './ladders.js';
import { listOf } from './pinned-deck.js';
import { rulesCalled } from './rules/offer.js';
import { commit, type Lobby, type Table, type Visit } from './sitting.js';

/** Short enough to read out over voice. */
const SEEDS = 1_000_000_000;

export function deckNameOf(visit: Visit, choices: Choices): string {
  return choices.deck ?? usualDeck(visit, rulesCalled(visit, choices.rules));
}

/** At the nearest size of table that the rules allow, since no deck is built for an impossible one. */
export function matchupOf(visit: Visit, choices: Choices, seated: number): Matchup {
  const set = rulesCalled(visit, choices.rules);
  const players = Math.min(Math.max(seated, set.players.min), set.players.max);
  return { rules: set.sheet, deck: deckCalled(visit, deckNameOf(visit, choices), players), players };
}

/** Refuses choices that do not fit the rule set. Nothing is saved. */
export function deal(
  visit: Visit,
  choices: Choices,
  players: number,
): ReturnType<typeof startGame> & { readonly deck: Deck } {
  const set = rulesCalled(visit, choices.rules);
  const matchup = matchupOf(visit, choices, players);
  const { deck } = matchup;
  const footing = choices.footing ?? footingFor(visit, matchup, choices.difficulty);
  const seed = choices.seed ?? randomInt(SEEDS);
  return {
    ...startGame(set, { ...choices, players, seed, deck, footing, findCard: findBuiltInCard, stacked: visit.stacked }),
    deck,
  };
}

/** Turns a lobby into its game. Seats beyond those who have joined are free. */
export function begin(
  visit: Visit,
  { record, choices, seats }: Pick<Lobby, 'record' | 'choices'> & Pick<Table, 'seats'>,
  players: number,
  notes: readonly GameEvent[] = [],
): Table {
  const { game, events, deck: dealt } = deal(visit, choices, players);
  const { rules, deck } = game.setup;
  const cards = game.setup.cards.map((card) => withPrinted(visit.catalogue, card));
  visit.store.games.pin(record.id, { ...game.setup, cards });
  const table: Table = {
    phase: 'game',
    record: { ...record, rules: rules.id, deck, difficulty: choices.difficulty, startedAt: visit.now },
    game,
    seats: game.state.seats.map((_, seat) => seats[seat] ?? null),
  };
  return commit(
    visit,
    table,
    { kind: 'start', choices, events: [...notes, ...events], list: listOf(dealt, game.setup), stacked: visit.stacked },
    { newPanel: true },
  );
}
