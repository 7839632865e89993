import { findBuiltInDeck } from '../../src/cards/index.js';
import { zombies } from '../../src/cards/decks/zombies.js';
import type { Deck } from '../../src/model/card.js';
import { findRuleSet } from '../../src/rulesets/index.js';

function coded(rules: string) {
  return findBuiltInDeck(findRuleSet(rules)?.deck ?? '') ?? zombies;
}

/** A deck for the rule set that needs no catalogue: its own, unless that is a list file. */
export function codedDeck(rules: string, players: number): Deck {
  const deck = coded(rules);
  return { name: deck.name, entries: deck.list(players) };
}

/** The options of `start` that choose the rule set, and that deck where it is not its own. */
export function codedStart(rules: string): { rules: string; deck?: string } {
  const { name } = coded(rules);
  return (findRuleSet(rules)?.deck ?? name) === name ? { rules } : { rules, deck: name };
}

/** The same, as it is typed. */
export function codedLine(rules: string): string {
  return `start rules:${rules} deck:${coded(rules).name}`;
}
