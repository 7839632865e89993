import type { Ability, Restriction } from '../../model/ability.js';
import { isPermanentCard } from '../../model/card.js';
import { isOnSide, type Controller } from '../../model/controller.js';
import type { Context } from '../../model/frame.js';
import { manaValue } from '../../model/mana.js';
import type { Permanent } from '../../model/permanent.js';
import { needsAttacker } from '../../model/selector.js';
import type { Zone } from '../../model/state.js';
import { piecesOf } from '../../model/walk.js';
import { yoursOf } from '../board/places.js';
import type { Game } from '../game.js';
import { covers, restrictionsOf, type Active } from './active.js';
import { traitsIn } from './layers.js';
import type { Known } from './matching.js';

type CardRule =
  | 'haste'
  | 'untouchable'
  | 'no-legend-rule'
  | 'unsearchable'
  | 'no-search'
  | 'attackable'
  | 'vital'
  | 'unstealable'
  | 'must-attack'
  | 'stays-home'
  | 'cannot-leave'
  | 'no-block'
  | 'no-untap'
  | 'uncounterable'
  | 'no-graveyard-cast'
  | 'no-graveyard-use';

/** Where the cards are that a rule is about, unless they are permanents. */
const ZONES: Readonly<Partial<Record<CardRule, Zone>>> = {
  unsearchable: 'library',
  'no-search': 'library',
  uncounterable: 'stack',
  'no-graveyard-cast': 'graveyard',
  'no-graveyard-use': 'graveyard',
};

/** Whether some restriction of this kind covers the card. */
export function isUnder(game: Game, rule: CardRule, card: Permanent): boolean {
  const binding = restrictionsOf(game, rule);
  if (binding.length === 0) return false;
  const known = { card, traits: traitsIn(game, card, ZONES[rule]) };
  const isPaid = (ability: Restriction): boolean =>
    'unlessPaid' in ability &&
    ability.unlessPaid !== undefined &&
    game.rules.mana.pays(game, manaValue(ability.unlessPaid));
  return binding.some((active) => covers(game, active, active.ability.group, known) && !isPaid(active.ability));
}

/** Those that cards can affect. */
export function touchable(game: Game, cards: readonly Permanent[]): readonly Permanent[] {
  if (restrictionsOf(game, 'untouchable').length === 0) return cards;
  return cards.filter((card) => !isUnder(game, 'untouchable', card));
}

/** A permanent that is cast with a target aims its trigger, unless it is an Aura. */
export function isAimedSpell(game: Game, { self, spell }: Context): boolean {
  return spell === true && (!isPermanentCard(game.defOf(self)) || game.defOf(self).subtypes.includes('Aura'));
}

/** Those of the cards in that zone that no rule keeps a spell, or an ability, from targeting. */
export function targetable(
  game: Game,
  context: Context,
  cards: readonly Permanent[],
  zone: Zone,
): readonly Permanent[] {
  const bans = restrictionsOf(game, 'no-target').filter(
    ({ ability }) =>
      (ability.group.zone ?? 'battlefield') === zone && (ability.abilitiesToo ?? isAimedSpell(game, context)),
  );
  if (bans.length === 0) return cards;
  return cards.filter(
    (card) => !bans.some((ban) => covers(game, ban, ban.ability.group, { card, traits: traitsIn(game, card, zone) })),
  );
}

/** Whether the Horde would be kept from casting it once attackers are declared. */
export function isBarredInCombat(game: Game): boolean {
  const barsIt = (ability: Ability): boolean =>
    ability.kind === 'restriction' &&
    ability.rule === 'no-cast' &&
    ability.group.side !== 'you' &&
    piecesOf({ condition: ability.condition }).filters.some(needsAttacker);
  return game.state.yourCards.length > 0 && yoursOf(game).some((card) => traitsIn(game, card).abilities.some(barsIt));
}

/** The rule, if any, that bans a spell for the colours that it shares with the turn's latest. */
export function banOnLikeSpell(game: Game, spell: Known): Active | undefined {
  const { colors = [] } = game.state.turn.latest?.number === game.state.turn.number ? game.state.turn.latest : {};
  if (!spell.traits.colors.some((color) => colors.includes(color))) return undefined;
  return restrictionsOf(game, 'no-like-cast').find((ban) => covers(game, ban, ban.ability.group, spell));
}

/** The world permanents that a newer one puts into the graveyard. */
export function olderWorlds(game: Game): Permanent[] {
  const worlds = restrictionsOf(game, 'world').map(({ card }) => card);
  return worlds.filter(({ since = 0 }) => worlds.some((other) => (other.since ?? 0) > since));
}

/** Whether some restriction of this kind covers the player. */
export function isPlayerUnder(game: Game, rule: 'cannot-lose' | 'untargetable', who: Controller): boolean {
  return restrictionsOf(game, rule).some(({ you, ability }) => isOnSide(ability.side, you, who, game.allied));
}
