import { abilitiesOf } from '../model/ability.js';
import type { CardDef } from '../model/card.js';
import { sidesOf, touchesOpponents, type Effect } from '../model/effect.js';
import type { Permanent } from '../model/state.js';
import { candidatesOf } from './effects/objects.js';
import type { Game } from './game.js';
import { creaturesOf } from './layers.js';
import { matches } from './matching.js';
import { printedTraits } from './traits.js';

export function spellEffects(card: CardDef): Effect[] {
  return abilitiesOf(card, 'spell').flatMap(({ effects }) => effects);
}

function needsTarget(effect: Effect): { readonly yours: boolean; readonly theirs: boolean } | undefined {
  return 'what' in effect && effect.what.pick === 'target' && !effect.what.optional ? sidesOf(effect) : undefined;
}

/** Whether a target that must be one of the Horde's own cards is missing. */
export function lacksOwnTarget(game: Game, self: Permanent, effects: readonly Effect[], it?: Permanent[]): boolean {
  return effects.some((effect) => {
    if (effect.do === 'fight') return effect.fighter === 'target' && creaturesOf(game).length === 0;
    if (effect.do === 'copy')
      return (
        effect.of.pick === 'target' &&
        !effect.of.optional &&
        candidatesOf(game, { self, it }, effect.of).cards.length === 0
      );
    return (
      'what' in effect &&
      needsTarget(effect)?.theirs === false &&
      candidatesOf(game, { self, it }, effect.what).cards.length <
        (('count' in effect.what ? effect.what.count : undefined) ?? 1)
    );
  });
}

export function needsTheirTarget(effects: readonly Effect[]): boolean {
  return effects.some((effect) => needsTarget(effect)?.yours === false);
}

/** What a spell still does once its target among the players' cards has gone: nothing, unless it has another (CR 608.2b). */
export function withoutTheirTarget(game: Game, self: Permanent, effects: readonly Effect[]): Effect[] {
  const rest = effects.filter((effect) => !needsTheirTarget([effect]));
  const isAimed = (effect: Effect): boolean => {
    if ('who' in effect) return effect.who === 'target-opponent';
    if (!('what' in effect) || effect.what.pick !== 'target' || !sidesOf(effect).yours) return false;
    return candidatesOf(game, { self }, effect.what).cards.length > 0;
  };
  return rest.some(isAimed) ? rest : [];
}

/** Whether anything that the bot does hangs on there being a target among the players' cards. */
export function hangsOnTheirTarget(effects: readonly Effect[]): boolean {
  return needsTheirTarget(effects) && effects.some((effect) => !('what' in effect) || sidesOf(effect).yours);
}

/** Whether the spell, or its own trigger on entering, has the players change their paper cards. */
export function changesPaper(game: Game, card: Permanent): boolean {
  const def = game.defOf(card);
  return def.abilities.some((ability) => {
    if (ability.kind === 'spell') return ability.effects.some(touchesOpponents);
    if (ability.kind === 'chapter') return ability.chapters.includes(1) && ability.effects.some(touchesOpponents);
    if (ability.kind !== 'triggered' || ability.trigger.on !== 'enters') return false;
    if (ability.condition?.if === 'kicked' && !card.kicks) return false;
    const { side, filter } = ability.trigger.group;
    return (
      side !== 'opponents' &&
      matches(filter, card, printedTraits(def), card.id) &&
      ability.effects.some(touchesOpponents)
    );
  });
}
