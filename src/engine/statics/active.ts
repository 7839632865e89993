import type { Ability, AbilityOf, Replacement, Restriction, Trigger } from '../../model/ability.js';
import { controllerOf, isOnSide, type Controller } from '../../model/controller.js';
import type { Permanent } from '../../model/permanent.js';
import type { Group } from '../../model/selector.js';
import { isNeeded } from '../board/deck-needs.js';
import type { Game } from '../game.js';
import { boardOf, liveScope, type Board } from './board.js';
import { holds } from './conditions.js';
import { bitOf, buriedHolders, headingOf, holderOf, type Heading, type Holder } from './holders.js';
import { traitsIn, traitsOf } from './layers.js';
import { matches, type Known } from './matching.js';

/** An ability that works just now. */
export interface Active<A extends Ability = Ability> {
  readonly card: Permanent;
  readonly you: Controller;
  readonly ability: A;
  readonly from?: string;
}

const NONE: readonly never[] = [];

/** The permanents with the abilities that the layers leave them. */
function alteredHolders(game: Game): Holder[] {
  const { battlefield } = game.state.zones;
  const holders: Holder[] = [];
  for (const card of battlefield) {
    const { abilities } = traitsOf(game, card);
    if (!card.phased && abilities.length > 0) holders.push(holderOf(card, abilities));
  }
  game.work += 2 * battlefield.length;
  return holders;
}

function holdersOf(game: Game): NonNullable<Board['active']> {
  const board = boardOf(game);
  if (board.active) return board.active;
  const permanents = board.altered ? alteredHolders(game) : board.permanents;
  const standing = isNeeded(game, 'graveyard') ? [...board.standing, ...buriedHolders(game)] : board.standing;
  const holders = standing.length === 0 ? permanents : [...standing, ...permanents];
  let mask = 0;
  for (const holder of holders) mask |= holder.mask;
  return (board.active = { holders, mask, found: undefined });
}

/**
 * The one search for abilities: the rules', the command zone's, and those that the layers leave to both sides'
 * permanents. A static ability is left out while its condition fails, or if the rule set ignores it.
 */
function activeUnder(game: Game, heading: Heading): readonly Active[] {
  const active = holdersOf(game);
  const bit = bitOf(heading);
  if ((active.mask & bit) === 0) return NONE;
  const known = active.found?.get(heading);
  if (known) return known;
  const found: Active[] = [];
  game.work += active.holders.length;
  for (const { card, you, abilities, mask, from } of active.holders) {
    for (const ability of mask & bit ? abilities : NONE) {
      if (headingOf(ability) !== heading) continue;
      if (ability.kind === 'triggered' && ability.zone && card.since !== undefined) continue;
      const standing = ability.kind === 'replacement' || ability.kind === 'restriction' ? ability : undefined;
      if (standing && game.rules.having.ignores.some((part) => part.ignores?.(card, standing))) continue;
      const condition = standing?.condition;
      if (!condition || holds(liveScope(game, card, traitsIn), condition)) found.push({ card, you, ability, from });
    }
  }
  (active.found ??= new Map()).set(heading, found);
  return found;
}

function narrowed<A extends Ability>(
  all: readonly Active[],
  is: (ability: Ability) => ability is A,
): readonly Active<A>[] {
  return all.length === 0 ? NONE : all.filter((each): each is Active<A> => is(each.ability));
}

export type ReplacementOf<K extends Replacement['would']> = AbilityOf<'replacement'> & { readonly would: K };
export type RestrictionOf<K extends Restriction['rule']> = AbilityOf<'restriction'> & { readonly rule: K };

export function watchersOf(game: Game, on: Trigger['on']): readonly Active<AbilityOf<'triggered'>>[] {
  return narrowed(activeUnder(game, on), (ability) => ability.kind === 'triggered');
}

export function replacementsFor<K extends Replacement['would']>(
  game: Game,
  would: K,
): readonly Active<ReplacementOf<K>>[] {
  return narrowed(activeUnder(game, would), (ability): ability is ReplacementOf<K> => ability.kind === 'replacement');
}

export function restrictionsOf<K extends Restriction['rule']>(
  game: Game,
  rule: K,
): readonly Active<RestrictionOf<K>>[] {
  return narrowed(activeUnder(game, rule), (ability): ability is RestrictionOf<K> => ability.kind === 'restriction');
}

export function activeOfKind<K extends 'tax' | 'activated'>(game: Game, kind: K): readonly Active<AbilityOf<K>>[] {
  return narrowed(activeUnder(game, kind), (ability): ability is AbilityOf<K> => ability.kind === kind);
}

/** Whether an object is in a group, as this ability's card and controller see it. */
export function covers(
  game: Game,
  { card: self, you }: Pick<Active, 'card' | 'you'>,
  { side, filter }: Group,
  { card, traits }: Known,
  controller: Controller = controllerOf(card),
): boolean {
  return isOnSide(side, you, controller, game.allied) && matches(filter, card, traits, { self });
}
