import { abilitiesOf, type Cost } from '../../model/ability.js';
import { isPermanentCard } from '../../model/card.js';
import type { Effect } from '../../model/effect.js';
import { idleReason } from '../../model/idle.js';
import type { Permanent } from '../../model/permanent.js';
import type { Game } from '../game.js';
import { worthOf } from '../policy/worth.js';
import { habitsUnder } from '../rules/queries.js';
import { canPay } from './costs.js';
import { lacksOwnTarget, spellEffects } from './targets.js';

/* Which prices the Horde pays as it casts a card. */

/** Whether it is an idle spell that gains the Horde nothing now either. */
export function isPointless(game: Game, self: Permanent): boolean {
  const def = game.defOf(self);
  if (isPermanentCard(def) || idleReason(def, habitsUnder(game.rules)) === undefined) return false;
  return worthOf(game, { self, you: 'horde', spell: true }, spellEffects(def)) !== 'gain';
}

/** An entwined spell must have every mode, so each needs its targets, and none may be only a loss. */
function bearsEntwining(game: Game, self: Permanent, effect: Effect): boolean {
  if (effect.do !== 'modes' || effect.extra !== 'kicked') return true;
  const context = { self, you: 'horde', spell: true } as const;
  return effect.modes.every(
    ({ effects }) =>
      !lacksOwnTarget(game, context, effects) && !['sweep', 'harm'].includes(worthOf(game, context, effects)),
  );
}

/** Whether it pays the card's kicker, or its buyback or entwine, on top of what is `owed`. */
export function paysKicker(game: Game, card: Permanent, owed: readonly Cost[]): boolean {
  const def = game.defOf(card);
  const [kicker] = abilitiesOf(def, 'kicker');
  if (!kicker || !game.rules.mana.kicks(game, kicker.mana)) return false;
  const { costs = [] } = kicker;
  const effects = spellEffects(def);
  if (isPointless(game, { ...card, kicks: 1 })) return false;
  return canPay(game, card, [...owed, ...costs]) && effects.every((effect) => bearsEntwining(game, card, effect));
}
