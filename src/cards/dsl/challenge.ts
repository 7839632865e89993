import type { Ability } from '../../model/ability.js';
import type { CardDef, CardType } from '../../model/card.js';
import type { Effect } from '../../model/effect.js';
import type { Amount } from '../../model/selector.js';
import { spell, whenThis } from './abilities.js';
import { card, type Size, type Text } from './cards.js';
import { allOf } from './selectors.js';

/* The cards of Wizards' challenge decks. They have no mana cost, so they are colourless and have mana value 0. */

export function challengeCard(name: string, types: readonly CardType[], text: Text, subtypes = ''): CardDef {
  return { ...card(name, '', types, subtypes, text), challenge: true };
}

/** `also` is its types besides creature. */
export function challengeCreature(
  name: string,
  subtypes: string,
  [power, toughness]: Size,
  text: Text = [],
  also: readonly CardType[] = [],
): CardDef {
  return { ...challengeCard(name, [...also, 'creature'], text, subtypes), power, toughness };
}

/** It happens to every player, and never to the Horde. */
export function everyone(
  does: 'gain-life' | 'lose-life' | 'damage-player' | 'draw' | 'discard',
  amount: Amount,
): Effect {
  return { do: does, who: 'each-opponent', amount };
}

/** What the players get as it `leaves` the battlefield, or is `buried` from anywhere. */
export function reward(when: 'leaves' | 'buried', ...effects: Effect[]): Ability {
  return whenThis(when, ...effects);
}

/** It casts its top card, ahead of any that are already turned up. */
export const ONE_MORE_CAST: Effect = { do: 'dig', depth: 1, filter: allOf(), to: 'stack' };

/** While this is out, one more card is turned up with each turn's. */
export const EXTRA_CARD: Ability = { kind: 'restriction', rule: 'extra-wave', side: 'you' };

/** The abilities work for the rest of the turn, under that card's name, and so reach what is cast after it. */
export function thisTurn(name: string, ...abilities: Ability[]): Effect {
  return { do: 'emblem', card: challengeCard(name, [], abilities), until: 'turn' };
}

/** A sorcery that does nothing else. */
export function forTheTurn(name: string, ...abilities: Ability[]): CardDef {
  return challengeCard(name, ['sorcery'], [spell(thisTurn(name, ...abilities))]);
}
