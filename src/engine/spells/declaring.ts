import { withModes } from '../../model/aims.js';
import type { Effect } from '../../model/effect.js';
import { foregone } from '../../model/foregone.js';
import type { Context } from '../../model/frame.js';
import { sidesOf } from '../../model/harm.js';
import type { Permanent, Seen } from '../../model/permanent.js';
import type { Condition } from '../../model/selector.js';
import { allEffects, hasTest, whenTaken } from '../../model/walk.js';
import { allStillInPlay } from '../board/memory.js';
import { chooseModes } from '../effects/compound.js';
import { ownFighters } from '../effects/candidates.js';
import { picksOf } from '../effects/subjects.js';
import type { Game } from '../game.js';
import { choose } from '../policy/choose.js';
import type { Mode } from '../policy/chooser.js';
import { aimOfCopy } from '../policy/copy-aim.js';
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
  if (effect.do === 'copy') return mayAimAtItsOwn({ do: 'untap', what: effect.of });
  return 'what' in effect && effect.what.pick === 'target' && !effect.what.group.zone && !sidesOf(effect).theirs;
}

/** Whether it holds, where the way that the spell is cast settles that. */
function holdsAsCast({ kicks, free }: Permanent, condition: Condition): boolean | undefined {
  return foregone(condition, (part) => {
    if (part.if === 'kicked') return !!kicks;
    const isPaid =
      part.if === 'at-least' && part.least === 1 && typeof part.amount === 'object' && part.amount.of === 'paid';
    return isPaid ? !free : undefined;
  });
}

/** The spell's effects with its modes in place, and the branch that it will take wherever a target of its own hangs on that. */
export function declaredEffects(game: Game, self: Permanent): readonly Effect[] {
  return withModes(aimedEffects(game.defOf(self)), self.modes).flatMap((effect) => {
    if (effect.do !== 'if' || !allEffects([effect]).some(mayAimAtItsOwn)) return [effect];
    const holds = holdsAsCast(self, effect.condition);
    return holds === undefined ? [effect] : holds ? effect.effects : (effect.otherwise ?? []);
  });
}

/** Picks the Horde's own cards that its spell aims at, so that the players or a trigger can answer that. It may ask. */
export function ownTargets(game: Game, self: Permanent): Seen[] {
  const context: Context = { self, you: 'horde', spell: true };
  const watched = watchesTargets(game) || watchesCasts(game);
  const effects = whenTaken(declaredEffects(game, self));
  return effects.flatMap((written, at) => {
    const effect = written.do === 'copy' && watched ? aimOfCopy(game, context, written) : written;
    if (!isAimedAtItsOwn(effect) && !(watched && mayAimAtItsOwn(effect))) return [];
    const picks =
      'what' in effect
        ? picksOf(game, context, effect, effect === written ? effects.slice(at + 1) : undefined).cards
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
