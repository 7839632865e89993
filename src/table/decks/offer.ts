import { BUILT_IN_DECKS, findBuiltInDeck } from '../../cards/index.js';
import { whyUnfit, type RuleSet } from '../../engine/index.js';
import type { Deck } from '../../model/card.js';
import { Refusal } from '../../model/refusal.js';
import { RULE_SETS } from '../../rulesets/index.js';
import type { Visit } from '../sitting.js';
import { builtInDeck } from './built-in.js';
import { listFiles } from './list-files.js';
import { deckKey } from './names.js';
import { builtInMeant, findSavedDeck, longNameOf, savedCards, savedDecks } from './saved.js';

/* The Horde decks that a channel can play, and which of them a name means. */

export interface OfferedDeck {
  readonly name: string;
  readonly summary?: string;
}

const NEEDS_CATALOGUE = 'Needs the card catalogue (horde cards sync).';

export function decksOnOffer(visit: Visit): OfferedDeck[] {
  const saved = savedDecks(visit);
  const hasCatalogue = visit.catalogue?.info() !== undefined;
  const files = listFiles().map(({ name, summary }) => ({
    name,
    summary: hasCatalogue ? summary : `${NEEDS_CATALOGUE} ${summary}`,
  }));
  const taken = new Set([...saved.map(({ key }) => key), visit.deck && deckKey(visit.deck.name)]);
  const builtIn = [...BUILT_IN_DECKS, ...files].map(({ name, summary }) => ({
    name: taken.has(name) ? longNameOf(name) : name,
    summary,
  }));
  const imported = saved.map(({ name, cards, tokens, ownerName }) => ({
    name,
    summary: `${cards} cards, ${tokens} tokens. Imported by ${ownerName}`,
  }));
  return [...(visit.deck ? [visit.deck] : []), ...builtIn, ...imported];
}

function nameHere(visit: Visit, builtIn: string): string {
  return findSavedDeck(visit, builtIn) ? longNameOf(builtIn) : builtIn;
}

/** The name of what is played when no deck is chosen. A built-in deck's name never means a saved deck here. */
export function usualDeck(visit: Visit, set: RuleSet): string {
  const name = visit.builtInDeck ?? set.deck;
  const builtIn = builtInMeant(name);
  return (
    visit.deck?.name ?? (builtIn === undefined ? (findSavedDeck(visit, name)?.name ?? name) : nameHere(visit, builtIn))
  );
}

/** The built-in deck that `deckCalled` gives for this name, if it gives one. */
export function builtInCalled(visit: Visit, name: string): string | undefined {
  return visit.deck?.name === name || findSavedDeck(visit, name) ? undefined : builtInMeant(name);
}

export function deckCalled(visit: Visit, name: string, players: number): Deck {
  const builtIn = builtInCalled(visit, name);
  // Its name here keeps its results apart from those of a saved deck that has its own.
  if (builtIn !== undefined)
    return { ...builtInDeck(builtIn, players, visit.catalogue), name: nameHere(visit, builtIn) };
  const deck = visit.deck?.name === name ? visit.deck : savedCards(visit, name);
  if (!deck) throw new Refusal(`There is no deck "${name}" any more. Pick another.`);
  return deck;
}

function needsItsCards(set: RuleSet): boolean {
  return set.rulesFor([]).parts.some(({ deal }) => deal?.lacks !== undefined);
}

/**
 * For a lobby: the rules' own deck first, and last those that were made for other rules' sake. Rules that need certain cards
 * are offered no built-in deck without them. No list file has such cards, so none is compiled to find out.
 */
export function decksFor(visit: Visit, set: RuleSet): OfferedDeck[] {
  const [own, special] = [usualDeck(visit, set), RULE_SETS.filter(needsItsCards).map(({ deck }) => deck)];
  const fits = (name: string): boolean => {
    const coded = findBuiltInDeck(name);
    return coded !== undefined && !whyUnfit(set.rulesFor([]), { name, entries: coded.list(set.players.min) });
  };
  return decksOnOffer(visit)
    .flatMap((deck) => {
      const builtIn = builtInCalled(visit, deck.name);
      if (deck.name === own) return [{ deck, place: 0 }];
      if (builtIn !== undefined && needsItsCards(set) && !fits(builtIn)) return [];
      return [{ deck, place: builtIn !== undefined && special.includes(builtIn) ? 2 : 1 }];
    })
    .sort((a, b) => a.place - b.place)
    .map(({ deck }) => deck);
}
