import { isOnSide, type Controller } from '../../model/controller.js';
import type { Permanent } from '../../model/permanent.js';
import type { Zone } from '../../model/state.js';
import type { Game } from '../game.js';
import { covers, restrictionsOf } from './active.js';
import { traitsIn } from './layers.js';

type CardRule = 'haste' | 'untouchable' | 'unsearchable' | 'attackable' | 'vital' | 'no-block' | 'no-untap';

/** Whether some restriction of this kind covers the card. */
export function isUnder(game: Game, rule: CardRule, card: Permanent): boolean {
  const binding = restrictionsOf(game, rule);
  if (binding.length === 0) return false;
  const zone: Zone = rule === 'unsearchable' ? 'library' : 'battlefield';
  const known = { card, traits: traitsIn(game, card, zone) };
  return binding.some((active) => covers(game, active, active.ability.group, known));
}

/** Those that cards can affect. */
export function touchable(game: Game, cards: readonly Permanent[]): readonly Permanent[] {
  if (restrictionsOf(game, 'untouchable').length === 0) return cards;
  return cards.filter((card) => !isUnder(game, 'untouchable', card));
}

/** Whether some restriction of this kind covers the player. */
export function isPlayerUnder(game: Game, rule: 'cannot-lose' | 'untargetable', who: Controller): boolean {
  return restrictionsOf(game, rule).some(({ you, ability }) => isOnSide(ability.side, you, who, game.allied));
}
