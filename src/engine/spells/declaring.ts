import { withModes } from '../../model/aims.js';
import type { Effect } from '../../model/effect.js';
import type { Context } from '../../model/frame.js';
import { sidesOf } from '../../model/harm.js';
import type { Permanent, Seen } from '../../model/permanent.js';
import { hasTest, whenTaken } from '../../model/walk.js';
import { allStillInPlay } from '../board/memory.js';
import { chooseModes } from '../effects/compound.js';
import { ownFighters } from '../effects/candidates.js';
import { picksOf } from '../effects/subjects.js';
import type { Game } from '../game.js';
import { choose } from '../policy/choose.js';
import type { Mode } from '../policy/chooser.js';
import { watchersOf } from '../statics/active.js';
import { fire, see } from '../triggers/fire.js';
import { aimedEffects, isAimedAtItsOwn, spellEffects } from './targets.js';

/* The modes and targets that the Horde settles before its spell resolves. Where nothing hangs on them, they wait until then. */

export function watchesTargets(game: Game): boolean {
  return watchersOf(game, 'targeted').length > 0;
}

/** What its own cast triggers bring in is too late to be a target (CR 601.2c). */
export function watchesCasts(game: Game): boolean {
  return watchersOf(game, 'cast').some(({ you }) => you === 'horde');
}

function watchesAims(game: Game): boolean {
  return watchersOf(game, 'cast').some(
    ({ you, ability: { trigger } }) =>
      you === 'horde' && 'group' in trigger && hasTest(trigger.group.filter, ({ is }) => is === 'aims'),
  );
}

/** Its modes, where a trigger goes by what the spell targets (CR 601.2b). It may ask. */
export function earlyModes(game: Game, self: Permanent): Mode[] | undefined {
  const [choice, second] = spellEffects(game.defOf(self)).filter((effect) => effect.do === 'modes');
  if (!choice || second || !(watchesTargets(game) || watchesAims(game))) return undefined;
  return chooseModes(game, { self, you: 'horde', spell: true }, choice);
}

function mayAimAtItsOwn(effect: Effect): boolean {
  return 'what' in effect && effect.what.pick === 'target' && !effect.what.group.zone && !sidesOf(effect).theirs;
}

/** Picks the Horde's own cards that its spell aims at, so that the players or a trigger can answer that. It may ask. */
export function ownTargets(game: Game, self: Permanent): Seen[] {
  const effects = whenTaken(withModes(aimedEffects(game.defOf(self)), self.modes));
  const context: Context = { self, you: 'horde' };
  const watched = watchesTargets(game) || watchesCasts(game);
  return effects.flatMap((effect, at) => {
    if (!isAimedAtItsOwn(effect) && !(watched && mayAimAtItsOwn(effect))) return [];
    const picks =
      'what' in effect
        ? picksOf(game, context, effect, effects.slice(at + 1)).cards
        : choose(game, ownFighters(game, context), 1, 'fight');
    const cards = picks.map((card) => ({ ...card }));
    if (effect.as !== undefined) context.objects = { ...context.objects, [effect.as]: { cards } };
    return cards;
  });
}

/** Sets off what waits for them to become targets, once for each, so that it resolves before the spell (CR 601.2c). */
export function fireTargeted(game: Game, targets: readonly Seen[]): void {
  if (!watchesTargets(game)) return;
  const cards = [...new Set(allStillInPlay(game, targets))];
  fire(
    game,
    'targeted',
    cards.map((card) => ({ ...see(game, card), player: 'horde', bySpell: true })),
  );
}
