import type { Effect, EffectOf } from '../../model/effect.js';
import type { Topic } from '../../model/prompt.js';
import { lifeAt, playersAt, type Match } from '../match.js';
import { isPressed } from './danger.js';
import { MODEL } from './model.js';
import type { Player } from './player.js';
import { aimed, statOf, targetsOf } from './targets.js';

/* The choices between two harms that the Horde's cards leave to the players. */

/** What these effects cost one player, in life. It is more while they are low. */
function costTo(match: Match, player: Player, effects: readonly Effect[]): number {
  const costOf = (effect: Effect): number => {
    if ((effect.do === 'damage-player' || effect.do === 'lose-life') && typeof effect.amount === 'number') {
      if (effect.amount >= lifeAt(match, player.seat)) return match.startingLife * MODEL.lifeWhenLow;
      return effect.amount * (isPressed(match, player.seat) ? MODEL.lifeWhenLow : 1);
    }
    const lost =
      effect.do === 'edict'
        ? aimed(targetsOf([player], effect.filter), 1, 'your-choice', match.dice)
        : effect.do === 'destroy' && effect.what.pick === 'each'
          ? targetsOf([player], effect.what.group.filter)
          : [];
    return lost.reduce((sum, each) => sum + statOf(each, 'power') + statOf(each, 'toughness'), 0);
  };
  return effects.reduce((sum, effect) => sum + costOf(effect), 0);
}

/** The label of the mode that costs the team least. */
export function mildestMode(
  match: Match,
  { modes }: EffectOf<'modes'>,
  choices: readonly string[],
): string | undefined {
  return modes
    .filter(({ label }) => choices.includes(label))
    .map(({ label, effects }) => ({
      label,
      cost: playersAt(match).reduce((sum, player) => sum + costTo(match, player, effects), 0),
    }))
    .sort((a, b) => a.cost - b.cost)[0]?.label;
}

/** They take an offer that they can pay for, if it costs no more than to turn it down. */
export function takesOffer(
  match: Match,
  { seat, effects, otherwise = [] }: Topic & { ask: 'may' },
): boolean | undefined {
  const [player] = playersAt(match, seat);
  const edict = effects.find((effect) => effect.do === 'edict');
  if (seat === undefined || !player || !edict) return undefined;
  return (
    targetsOf([player], edict.filter).length > 0 && costTo(match, player, effects) <= costTo(match, player, otherwise)
  );
}
