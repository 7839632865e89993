import { copyOf } from '../../model/copy.js';
import type { EffectOf, ObjectEffect } from '../../model/effect.js';
import type { Context } from '../../model/frame.js';
import { type Filter } from '../../model/selector.js';
import { candidatesOf } from '../effects/candidates.js';
import type { Game } from '../game.js';
import { diesIfAimedAt, isSecondLegend, unwasted } from './waste.js';

/** The Horde picks what to copy as it aims any help, among those whose copy would stay. */
export function aimOfCopy(game: Game, context: Context, { of: what, except = {} }: EffectOf<'copy'>): ObjectEffect {
  if (what.pick !== 'target' && what.pick !== 'one') return { do: 'untap', what };
  const { zone, cards } = candidatesOf(game, context, what);
  const own = cards.filter(({ controller }) => controller === undefined);
  const kept = new Set(
    unwasted(game, own, (card) => {
      const made = copyOf(game.defOf(card), except);
      const isBodiless = made.types.includes('creature') && made.toughness === 0 && made.abilities.length === 0;
      const isAimedAt = what.pick === 'target' && zone === 'battlefield';
      return isBodiless || isSecondLegend(game, made) || (isAimedAt && diesIfAimedAt(game, context, card));
    }),
  );
  const wasted = own.filter((card) => !kept.has(card)).map(({ id }): Filter => ({ is: 'card', id }));
  if (wasted.length === 0) return { do: 'untap', what };
  const filter: Filter = {
    is: 'all',
    filters: [what.group.filter, { is: 'not', filter: { is: 'any', filters: wasted } }],
  };
  return { do: 'untap', what: { ...what, group: { ...what.group, filter } } };
}
