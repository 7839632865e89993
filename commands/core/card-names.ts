import { BUILT_IN_CARDS, BUILT_IN_TOKENS, findBuiltInCard } from '../../src/cards/index.js';
import { asPlayers } from '../../src/decks/players-card.js';
import { stacksOf } from '../../src/engine/index.js';
import { readSeveral } from '../../src/input/index.js';
import type { CardDef } from '../../src/model/card.js';
import { Refusal } from '../../src/model/refusal.js';
import { nameKey, nameSearch, NO_CATALOGUE_HELP, printedOf, type Catalogue } from '../../src/scryfall/index.js';
import type { Table } from '../../src/table/index.js';
import { quoted, type Suggest } from './options.js';

export const LONGEST_NAME = 200;
const MOST_SUGGESTED = 8;

// The game's cards are not offered, since a deck's list may be a surprise.
export const cardSearch = nameSearch([...BUILT_IN_CARDS, ...BUILT_IN_TOKENS].map(({ name }) => name));

export const cardNames: Suggest = ({ visit, typed }) => cardSearch.complete(typed, visit.catalogue);

export function noSuchCard(typed: string, meant: readonly string[], catalogue: Catalogue | undefined): Refusal {
  const which =
    meant.length > 0 ? `Did you mean: ${meant.slice(0, MOST_SUGGESTED).join('; ')}?` : 'Check its spelling.';
  if (catalogue?.info()) return new Refusal(`No card is named ${quoted(typed)}. ${which}`);
  return new Refusal(`No built-in card is named ${quoted(typed)}. ${which} ${NO_CATALOGUE_HELP}`);
}

/** A near miss that is made of real cards' words may be a card that the catalogue lacks, so it is asked about. */
export function surelyMeant(
  typed: string,
  [only, other]: readonly string[],
  catalogue: Catalogue | undefined,
): string | undefined {
  if (only === undefined || other !== undefined) return undefined;
  const [wanted, name] = [nameKey(typed).replace(/e?s$/, ''), nameKey(only)];
  const isPart =
    wanted.split(' ').every((word) => name.includes(word)) || wanted.replaceAll(' ', '') === name.replaceAll(' ', '');
  return isPart || !catalogue?.isWorded(typed) ? only : undefined;
}

function named(name: string, catalogue: Catalogue | undefined): CardDef | undefined {
  const printing = catalogue?.card(name);
  return printing ? asPlayers(printedOf(printing), name) : findBuiltInCard(name);
}

/** The card that a player means, as theirs. */
export function playersCard(typed: string, catalogue: Catalogue | undefined): CardDef {
  const exact = named(typed, catalogue);
  if (exact) return exact;
  const meant = cardSearch.meant(typed, catalogue);
  const only = surelyMeant(typed, meant, catalogue);
  const card = only === undefined ? undefined : named(only, catalogue);
  if (!card) throw noSuchCard(typed, meant, catalogue);
  return card;
}

/** Several of the game's cards in one option. */
export function namesIn({ game }: Table, typed: string): string[] {
  const stacks = (['battlefield', 'stolen', 'graveyard'] as const).flatMap((place) => stacksOf(game, place));
  const names = [...stacks.map(({ label }) => label), ...game.setup.cards.map(({ name }) => name)].map(nameKey);
  return readSeveral(typed, (text) => {
    const key = nameKey(text.replace(/^(my|our)\s+/i, ''));
    return names.some((name) => name.startsWith(key));
  });
}
