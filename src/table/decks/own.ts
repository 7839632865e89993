import type { DeckEntry } from '../../model/card.js';
import { Refusal } from '../../model/refusal.js';
import type { NamedCards, PlayerDeck } from '../../store/player-decks.js';
import type { Visit } from '../sitting.js';
import { deckKey, tidyName } from './names.js';

/* A player's own decks. Everything here is of the user who sent the input, whatever their rights in the server. */

/** They fit in one select. */
const MOST_DECKS = 25;
/** Different ones, each of which is compiled when Mine first opens. */
const MOST_CARDS = 250;

type Owner = Pick<Visit, 'store' | 'user'>;

export function ownDecks({ store, user }: Owner): PlayerDeck[] {
  return store.playerDecks.list(user.id);
}

export function findOwnDeck(visit: Owner, name: string): PlayerDeck | undefined {
  return ownDecks(visit).find(({ key }) => key === deckKey(name));
}

/** The name must be whole, since a near miss would delete another deck. */
export function requireOwnDeck(visit: Owner, name: string): PlayerDeck {
  const deck = findOwnDeck(visit, name);
  if (!deck) throw new Refusal(`You have no deck "${name}". Use /horde deck list, and give the whole name.`);
  return deck;
}

/** The one that they chose, or their only one. */
export function deckInUse(decks: readonly PlayerDeck[]): PlayerDeck | undefined {
  return decks.length === 1 ? decks[0] : decks.find(({ chosen }) => chosen);
}

/** The names in the user's deck, for their autocomplete. A damaged deck has none: Mine says what is wrong with it. */
export function ownCardNames(visit: Owner): string[] {
  const deck = deckInUse(ownDecks(visit));
  try {
    return deck ? visit.store.playerDecks.cards(deck).map(({ name }) => name) : [];
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}

/** The name as it will be saved. Refuses one that this user cannot save a deck of their own under. */
export function claimOwnName(visit: Owner, typed: string): string {
  const name = tidyName(typed);
  if (!findOwnDeck(visit, name) && ownDecks(visit).length >= MOST_DECKS)
    throw new Refusal(`You have ${MOST_DECKS} decks of your own, which is the most. Use /horde deck delete first.`);
  return name;
}

export function refuseIfTooVaried(entries: readonly DeckEntry[]): void {
  if (new Set(entries.map(({ card }) => card.name)).size > MOST_CARDS)
    throw new Refusal(
      `That list has over ${MOST_CARDS} different cards, which is the most for a player's deck. Shorten it.`,
    );
}

/** A deck that replaces the chosen one is chosen too. */
export function saveOwnDeck(visit: Visit, name: string, cards: NamedCards, link: string | undefined): PlayerDeck {
  const deck = {
    userId: visit.user.id,
    key: deckKey(name),
    name,
    cards: cards.reduce((sum, { count }) => sum + count, 0),
    link: link ?? null,
    chosen: findOwnDeck(visit, name)?.chosen ?? false,
    savedAt: visit.now,
  };
  visit.store.playerDecks.save(deck, cards);
  return deck;
}
