import { BUILT_IN_DECKS, findBuiltInCard } from '../../cards/index.js';
import type { Game, RuleSet } from '../../engine/index.js';
import type { Deck } from '../../model/card.js';
import { Refusal } from '../../model/refusal.js';
import { loadRuleSet, RULE_SETS, startGame } from '../../rulesets/index.js';
import { renamed, writeRulesFile, type RulesDraft } from '../../rulesets/own/index.js';
import type { RulesRecord } from '../../store/rule-sets.js';
import { deckKey, tidyName } from '../decks/names.js';
import { deckCalled, usualDeck } from '../decks/offer.js';
import { homeOf } from '../decks/saved.js';
import type { Visit } from '../sitting.js';
import { findSavedRules, savedRules } from './offer.js';

const MOST_RULE_SETS = 100;

/** Whatever its case or punctuation, since `start rules:` forgives those. */
export function builtInRulesMeant(typed: string): RuleSet | undefined {
  const bare = (name: string): string => deckKey(name).replace(/[^\p{L}\p{N}]/gu, '');
  return RULE_SETS.find(({ id, name }) => [bare(id), bare(name)].includes(bare(typed)));
}

export function refuseUnlessOwner({ user, manageMessages }: Visit, record: RulesRecord, verb: string): void {
  if (record.ownerId === user.id || manageMessages) return;
  throw new Refusal(
    `Only ${record.ownerName}, who made "${record.name}", or someone with Manage Messages may ${verb} it. Ask one of them, or start from it under another name.`,
  );
}

/** The name as it will be saved. Refuses one that this user cannot save rules under. */
export function claimRulesName(visit: Visit, typed: string): string {
  const name = tidyName(typed, "A rule set's");
  const existing = findSavedRules(visit, name);
  if (existing) refuseUnlessOwner(visit, existing, 'change');
  else if (builtInRulesMeant(name))
    throw new Refusal(`"${name}" is a built-in rule set. Choose another name, and start from that one.`);
  else if (savedRules(visit).length >= MOST_RULE_SETS)
    throw new Refusal(
      `There are ${MOST_RULE_SETS} rule sets here, which is the most. Use /horde deck rules do:delete first.`,
    );
  return existing?.name ?? name;
}

/** A deck that has been deleted, or that waits for the catalogue, must not stand in the way of an edit. */
function trialDeck(visit: Visit, set: RuleSet, players: number): Deck {
  try {
    return deckCalled(visit, usualDeck(visit, set), players);
  } catch (error) {
    const [spare] = BUILT_IN_DECKS;
    if (error instanceof Refusal && spare) return { name: spare.name, entries: spare.list(players) };
    throw error;
  }
}

/** Loads it, and deals it for its smallest and its largest table. Refuses by name whatever would stop a game. */
export function trialGame(visit: Visit, draft: RulesDraft): Game {
  const set = loadRuleSet(draft);
  const dealt = (players: number): Game => {
    const deck = trialDeck(visit, set, players);
    const { game } = startGame(set, { players, seed: 1, deck, findCard: findBuiltInCard });
    if (game.state.result) throw new Refusal(`With the deck "${deck.name}", these rules end the game as it begins.`);
    return game;
  };
  dealt(set.players.max);
  return dealt(set.players.min);
}

export function saveRules(visit: Visit, typed: string, given: RulesDraft): RulesRecord {
  const { store, guild = null, user, now } = visit;
  const name = claimRulesName(visit, typed);
  const draft = renamed(given, name);
  const { summary } = trialGame(visit, draft).rules.set;
  const owner = { ownerId: user.id, ownerName: user.name };
  const record = { home: homeOf(visit), key: deckKey(name), guild, name, summary, ...owner, savedAt: now };
  return store.ruleSets.save(record, writeRulesFile(draft));
}

/** The name must be whole, since a near miss would mean other rules. */
export function requireSavedRules(visit: Visit, name: string): RulesRecord {
  const record = findSavedRules(visit, name);
  if (!record) throw new Refusal(`There is no rule set "${name}" here. Give the whole name of a saved one.`);
  return record;
}

export function deleteRules(visit: Visit, name: string): RulesRecord {
  if (!findSavedRules(visit, name) && builtInRulesMeant(name))
    throw new Refusal(`"${name}" is built in, so it cannot be deleted.`);
  const record = requireSavedRules(visit, name);
  refuseUnlessOwner(visit, record, 'delete');
  visit.store.ruleSets.delete(record);
  return record;
}
