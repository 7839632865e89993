import { isDeepStrictEqual } from 'node:util';
import type { Ability } from './ability.js';
import type { CardDef } from './card.js';
import { abilityMatters } from './relevance.js';
import type { Amount, Condition, Filter } from './selector.js';
import { hasTest, piecesOf, type Roots } from './walk.js';

/* What a player's card may read that is on paper. */

export type Counted = Exclude<Amount, number>;
export type OfGroup = Extract<Counted, { readonly group: unknown }>;

/** Whether it tests what a player does with their own permanent without telling the bot. */
export function testsHandling(filter: Filter): boolean {
  return hasTest(filter, ({ is }) => is === 'tapped' || is === 'attacking' || is === 'blocking');
}

function isOnPaper(amount: Counted): boolean {
  if ('group' in amount) return amount.group.side !== 'opponents';
  return ['hand', 'spells', 'card-types', 'devotion', 'told'].includes(amount.of);
}

function isPaperFact(condition: Condition): boolean {
  if (condition.if === 'matches') return condition.subject === 'self' && testsHandling(condition.filter);
  return condition.if === 'told' || condition.if === 'attacked';
}

/** The price or the limit on an attack is asked as the Horde attacks, which leaves only their conditions. */
function neverAsked(ability: Ability): Roots[] {
  if (ability.kind === 'continuous' || ability.kind === 'replacement') return [{ abilities: [ability] }];
  return ability.kind === 'restriction' ? [{ condition: ability.condition }] : [];
}

/**
 * What a player's permanent reads of their paper cards where nothing can be asked, and it bears on the Horde. The table
 * sets one number for the card, so the bot can be right only where there is just one of these.
 */
export function paperNumbersOf({ abilities }: Pick<CardDef, 'abilities'>): (Counted | Condition)[] {
  const pieces = abilities.filter(abilityMatters).flatMap(neverAsked).map(piecesOf);
  const all = pieces.flatMap(({ amounts, conditions }) => [
    ...amounts.filter(isOnPaper),
    ...conditions.filter(isPaperFact),
  ]);
  return all.filter((each, place) => all.findIndex((other) => isDeepStrictEqual(each, other)) === place);
}
