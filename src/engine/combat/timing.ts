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

/** What a creature assigns in this step. Losing first strike between the steps gives it no second blow (CR 510.4). */
export function strikeOf({ id }: Permanent, traits: Traits, { first, struck }: DamageStep): number {
  if (traits.keywords.includes('no combat damage')) return 0;
  const force = traits.keywords.includes('damage by toughness') ? traits.toughness : traits.power;
  const early = struck?.has(id) ?? strikesFirst(traits);
  return (first ? early : !early || traits.keywords.includes('double strike')) ? Math.max(0, force) : 0;
}

export function firstStrikers(game: Game): number[] {
  return game.state.zones.battlefield
    .filter((card) => (card.attacking === true || card.blocking !== undefined) && strikesFirst(traitsOf(game, card)))
    .map(({ id }) => id);
}
