import { Refusal } from '../src/model/refusal.js';
import type { NamedCards, PlayerDeck } from '../src/store/player-decks.js';
import { deckInUse, ownDecks, requireOwnDeck } from '../src/table/decks/own.js';
import { DECK_SIDES } from '../src/table/decks/reading.js';
import type { Visit } from '../src/table/sitting.js';
import type { OwnEntry } from '../src/view/mine/cards.js';
import { ownDeckNotice, ownDeckScreen, type OwnDeckSummary, type OwnDeckView } from '../src/view/mine/decks.js';
import { command, type Command, type Context } from './core/command.js';
import { oneOf, required, text, whole, type Suggest } from './core/options.js';
import { rememberFaces, uncompiled, withFaces } from './core/own-cards.js';
import type { Reply } from './core/reply.js';
import { shownPrivately } from './core/screens.js';
import { soon } from './reader/replies.js';
import type { Ask } from './reader/thread.js';

/** So few are compiled sooner than another thread could be asked. */
const COMPILED_HERE = 5;

export const sideOption = oneOf('horde, or players for your own', DECK_SIDES, {
  horde: 'a deck for the bot to play',
  players: 'your own, which only you see',
});

/** The user's own decks, then these of the Horde's. */
export function deckNames(horde: (visit: Visit) => readonly { readonly name: string }[]): Suggest {
  return ({ visit, given: { side } }) => [
    ...(side === 'horde' ? [] : ownDecks(visit).map(({ name }) => ({ name: `${name} · yours`, value: name }))),
    ...(side === 'players' ? [] : horde(visit).map(({ name }) => name)),
  ];
}

export function ownEntries({ store, catalogue }: Context, deck: PlayerDeck): OwnEntry[] {
  return withFaces(store.playerDecks.cards(deck), catalogue);
}

export async function learnCards({ catalogue }: Context, ask: Ask, cards: NamedCards): Promise<void> {
  rememberFaces(await ask('compileFaces', uncompiled(cards, catalogue)), catalogue);
}

/** `show` must say what is wrong with a deck that is damaged. */
function cardsOf({ store }: Context, deck: PlayerDeck | undefined): NamedCards {
  try {
    return deck ? store.playerDecks.cards(deck) : [];
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}

/** Shows something of a player's deck, once the reading thread has compiled its cards. */
export function onceCompiled(context: Context, deck: PlayerDeck | undefined, show: () => Reply): Reply {
  const cards = cardsOf(context, deck);
  if (uncompiled(cards, context.catalogue).length <= COMPILED_HERE) return show();
  return soon(context, (ask) => learnCards(context, ask, cards).then(show));
}

export function ownSummaries(decks: readonly PlayerDeck[]): OwnDeckSummary[] {
  const used = deckInUse(decks);
  return decks.map((deck) => ({ name: deck.name, cards: deck.cards, inUse: deck === used }));
}

function viewOfOwn(context: Context, typed: string): OwnDeckView {
  const deck = requireOwnDeck(context, typed);
  const { name, cards, key, link } = deck;
  const inUse = deckInUse(ownDecks(context))?.key === key;
  return { name, cards, inUse, link: link ?? undefined, entries: ownEntries(context, deck) };
}

export function showOwnDeck(context: Context, name: string, page?: number): Reply {
  return onceCompiled(context, requireOwnDeck(context, name), () =>
    shownPrivately(undefined, ownDeckScreen(viewOfOwn(context, name), page)),
  );
}

export function tellOfOwnDeck(context: Context, done: string, name: string): Reply {
  return shownPrivately(undefined, ownDeckNotice(done, viewOfOwn(context, name)));
}

const name = required(text('One of your own decks'));

/** A name here always means a deck of the user who pressed. */
export const ownDeckControls: readonly Command[] = [
  command({
    name: 'deck own',
    description: 'Another page of your own deck',
    options: { name, page: whole('The page, from 0') },
    run: (get, context) => showOwnDeck(context, get('name'), get('page')),
  }),
  command({
    name: 'deck choose',
    description: 'Play with this deck of your own',
    options: { name },
    run(get, context) {
      const deck = requireOwnDeck(context, get('name'));
      context.store.playerDecks.choose(deck);
      return onceCompiled(context, deck, () => tellOfOwnDeck(context, 'Chosen', deck.name));
    },
  }),
].map((each) => ({ ...each, hidden: true, lasts: 'anywhere' }));
