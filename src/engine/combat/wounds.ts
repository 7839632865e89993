import { SHIELD } from '../../model/effect.js';
import { UNNAMED_CARD } from '../../model/emblem.js';
import type { Permanent } from '../../model/permanent.js';
import { PAPER } from '../board/cards.js';
import type { Dealer } from '../changes/change.js';
import { damageRules, isDamageUnder } from '../changes/damage-rules.js';
import type { Game } from '../game.js';
import { covers, watchersOf } from '../statics/active.js';
import { traitsOf } from '../statics/layers.js';
import { printedTraits } from '../statics/traits.js';

/** A creature of the players', of which the bot knows nothing else. */
export const PAPER_CREATURE: Dealer = {
  you: 'team',
  card: PAPER,
  traits: printedTraits({ ...UNNAMED_CARD, types: ['creature'] }),
};

/** Whether the bot has to know how much damage this creature takes from a paper one. */
export function feelsDamage(game: Game, card: Permanent, combat = false): boolean {
  if (card.counters?.[SHIELD] || isDamageUnder(game, 'withering', PAPER_CREATURE, combat)) return true;
  if (damageRules(game, PAPER_CREATURE, card, combat).length > 0) return true;
  return watchersOf(game, 'damaged').some(
    (watcher) =>
      'group' in watcher.ability.trigger &&
      covers(game, watcher, watcher.ability.trigger.group, { card, traits: traitsOf(game, card) }),
  );
}
