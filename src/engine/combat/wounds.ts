import { SHIELD } from '../../model/effect.js';
import type { Permanent } from '../../model/permanent.js';
import { damageRules, isDamageUnder, PAPER_CREATURE } from '../changes/damage-rules.js';
import type { Game } from '../game.js';
import { covers, watchersOf } from '../statics/active.js';
import { traitsOf } from '../statics/layers.js';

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
