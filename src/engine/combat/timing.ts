import type { Permanent } from '../../model/permanent.js';
import type { Game } from '../game.js';
import { traitsOf } from '../statics/layers.js';
import type { Traits } from '../statics/traits.js';

/** One of the two combat damage steps. `struck` is who dealt first-strike damage, where the bot has kept that. */
export interface DamageStep {
  readonly first: boolean;
  readonly struck?: ReadonlySet<number>;
}

function strikesFirst({ keywords }: Traits): boolean {
  return keywords.includes('first strike') || keywords.includes('double strike');
}

/** What a creature assigns each time that it strikes. */
export function forceOf({ keywords, power, toughness }: Traits): number {
  if (keywords.includes('no combat damage')) return 0;
  return Math.max(0, keywords.includes('damage by toughness') ? toughness : power);
}

/** What a creature assigns in this step. Losing first strike between the steps gives it no second blow (CR 510.4). */
export function strikeOf({ id }: Permanent, traits: Traits, { first, struck }: DamageStep): number {
  const early = struck?.has(id) ?? strikesFirst(traits);
  return (first ? early : !early || traits.keywords.includes('double strike')) ? forceOf(traits) : 0;
}

export function firstStrikers(game: Game): number[] {
  return game.state.zones.battlefield
    .filter((card) => (card.attacking === true || card.blocking !== undefined) && strikesFirst(traitsOf(game, card)))
    .map(({ id }) => id);
}
