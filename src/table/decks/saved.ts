import type { Deck } from '../../model/card.js';
import { Refusal } from '../../model/refusal.js';
import type { DeckRecord } from '../../store/decks.js';
import type { Visit } from '../sitting.js';
import { builtInDeckNames } from './built-in.js';
import { deckKey, tidyName } from './names.js';

const MOST_DECKS = 100;

/** A deck belongs to its server, or in a DM to that channel. */
export function homeOf({ guild, channel }: Pick<Visit, 'guild' | 'channel'>): string {
  return guild === undefined ? `channel ${channel}` : `guild ${guild}`;
}

export function savedDecks(visit: Visit): DeckRecord[] {
  return visit.store.decks.list(homeOf(visit));
}

export function findSavedDeck(visit: Visit, name: string): DeckRecord | undefined {
  return savedDecks(visit).find(({ key }) => key === deckKey(name));
}

export function savedCards(visit: Visit, name: string): Deck | undefined {
  const record = findSavedDeck(visit, name);
  return record && visit.store.decks.cards(record);
}

/** A deck that was saved before a built-in one took its name keeps that name, and the built-in one goes by this. */
export function longNameOf(builtIn: string): string {
  return `${builtIn} (built in)`;
}

export function builtInMeant(typed: string): string | undefined {
  return builtInDeckNames().find((name) => [name, longNameOf(name)].includes(deckKey(typed)));
}

function refuseUnlessOwner({ user, manageMessages }: Visit, record: DeckRecord, verb: string, otherwise: string): void {
  if (record.ownerId === user.id || manageMessages) return;
  throw new Refusal(
    `Only ${record.ownerName}, who imported "${record.name}", or someone with Manage Messages may ${verb} it. ${otherwise}`,
  );
}

/** The name as it will be saved. Refuses one that this user cannot save a deck under. */
export function claimName(visit: Visit, typed: string): string {
  const name = tidyName(typed);
  const existing = findSavedDeck(visit, name);
  if (existing) refuseUnlessOwner(visit, existing, 'replace', 'Choose another name.');
  else if (builtInMeant(name)) throw new Refusal(`"${name}" is a built-in deck. Choose another name.`);
  else if (savedDecks(visit).length >= MOST_DECKS)
    throw new Refusal(`There are ${MOST_DECKS} decks here, which is the most. Use /horde deck delete first.`);
  return name;
}

/** The name must be whole, since a near miss would delete another deck. */
export function deleteDeck(visit: Visit, name: string): DeckRecord {
  const record = findSavedDeck(visit, name);
  if (!record && builtInMeant(name)) throw new Refusal(`"${name}" is built in, so it cannot be deleted.`);
  if (!record) throw new Refusal(`There is no deck "${name}" here. Use /horde deck list, and give the whole name.`);
  refuseUnlessOwner(visit, record, 'delete', 'Ask one of them.');
  visit.store.decks.delete(record);
  return record;
}
