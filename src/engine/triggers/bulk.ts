import type { Trigger } from '../../model/ability.js';
import type { Controller } from '../../model/controller.js';
import { FACTS } from '../../model/effect-facts.js';
import type { Effect } from '../../model/effect.js';
import { isHarmful } from '../../model/harm.js';
import { onlySelf, type Condition } from '../../model/selector.js';
import { allEffects, hasTest } from '../../model/walk.js';
import { groupedBy } from '../board/tally.js';
import type { Game } from '../game.js';
import { watchersOf } from '../statics/active.js';
import { readingOf, type Aspect } from '../statics/reading.js';
import type { Watcher } from './queue.js';

/* Whether many runs of a trigger come to the same as one run with its amounts multiplied. */

interface Work {
  readonly you: Controller;
  readonly condition?: Condition;
  readonly effects: readonly Effect[];
}

/** Whether it surely falls on the players alone. */
function sparesHorde(effect: Effect, you: Controller): boolean {
  if (!('who' in effect)) return false;
  if (you !== 'horde') return effect.who === 'you';
  return (
    ['each-opponent', 'target-opponent', 'defender'].includes(effect.who) ||
    (effect.who === 'target-player' && isHarmful(effect))
  );
}

/** Whether it falls on a group that leaves out, or takes in, the trigger's own subject or source. */
export function singlesOut(effect: Effect, which: 'it' | 'self'): boolean {
  return 'what' in effect && 'group' in effect.what && hasTest(effect.what.group.filter, ({ is }) => is === which);
}

function addsUp(game: Game, effect: Effect, you: Controller): boolean {
  if (!FACTS[effect.do].adds) return false;
  if ('dealer' in effect || 'keep' in effect || ('otherwise' in effect && effect.do === 'edict')) return false;
  if (effect.do === 'may') return !effect.condition;
  if (effect.do === 'create') return effect.token.abilities.length === 0 && !effect.taken;
  if ('what' in effect) {
    const { what } = effect;
    const sure =
      'group' in what
        ? what.pick === 'each' && !what.group.zone && !singlesOut(effect, 'it')
        : what.pick !== 'linked' && what.name === undefined;
    return sure && !isHarmful(effect) && !('switched' in effect);
  }
  if (!('who' in effect)) return false;
  // Each run would pick its own seat, or have its own choice made.
  if (!game.sharesLife && you === 'horde' && effect.who.startsWith('target')) return false;
  return (effect.do !== 'edict' && effect.do !== 'discard') || (sparesHorde(effect, you) && !effect.counted);
}

function aspectsChanged(effect: Effect, you: Controller): readonly Aspect[] {
  const { on } = FACTS[effect.do];
  if (on === 'objects') return ['sizes'];
  if (on === 'flow') return [];
  if (sparesHorde(effect, you)) return on === 'total' ? ['life'] : [];
  return ['members', 'life'];
}

/** Once an effect has acted on other objects, `it` no longer stands for the subjects. */
function keepsItsSubjects(effects: readonly Effect[]): boolean {
  const rebinds = effects.findIndex((effect) => effect.do === 'create' || ('what' in effect && 'group' in effect.what));
  return rebinds < 0 || !readingOf({}, { effects: effects.slice(rebinds + 1) }).subject;
}

function isOwn(trigger: Trigger): boolean {
  return 'group' in trigger && onlySelf(trigger.group.filter);
}

/**
 * It does when every effect only adds, so does every trigger that those set off, and none of them reads what any of them
 * changes. Deaths and the end of the game are for the caller to watch.
 */
export function runsInBulk(game: Game, first: Work): boolean {
  const [read, changes] = [new Set<Aspect>(), new Set<Aspect>()];
  const visit = ({ you, condition, effects }: Work, path: readonly Trigger['on'][]): boolean => {
    const all = allEffects(effects);
    game.work += 20 * all.length;
    if (!all.every((effect) => addsUp(game, effect, you)) || !keepsItsSubjects(all)) return false;
    for (const aspect of readingOf(effects, { effects, condition }).aspects) read.add(aspect);
    for (const aspect of all.flatMap((effect) => aspectsChanged(effect, you))) changes.add(aspect);
    const mills = all.some((effect) => FACTS[effect.do].on === 'total' && !sparesHorde(effect, you));
    const events = new Set(
      all.flatMap((effect) =>
        sparesHorde(effect, you) && FACTS[effect.do].on === 'cards' ? [] : (FACTS[effect.do].adds ?? []),
      ),
    );
    if (mills) events.add('buried');
    if (all.some(({ do: verb }) => verb === 'lose-life' || verb === 'damage-player')) events.add('loses-life');
    if (all.some(({ do: verb }) => verb === 'discard')) events.add('discards');
    // A hit is seen once, however many runs it stands for.
    const isHit = ({ ability: { trigger } }: Watcher): boolean => 'group' in trigger && trigger.anyDamage === true;
    if (all.some(({ do: verb }) => verb === 'damage-player') && watchersOf(game, 'hits').some(isHit)) return false;
    if (all.some(({ do: verb }) => verb === 'damage-player') && watchersOf(game, 'deals').length > 0) return false;
    return [...events].every((on) => {
      const watchers = watchersOf(game, on).filter(({ ability }) => !isOwn(ability.trigger));
      game.work += watchers.length;
      if (watchers.length > 0 && path.includes(on)) return false;
      return [...groupedBy(watchers, ({ ability }) => ability).values()].every((same) =>
        [...groupedBy(same, (watcher) => watcher.you).values()].every(([{ you: theirs, ability }]) => {
          const perEvent = !ability.when && !('together' in ability.trigger && ability.trigger.together);
          return perEvent && visit({ ...ability, you: theirs }, [...path, on]);
        }),
      );
    });
  };
  return visit(first, []) && ![...read].some((aspect) => changes.has(aspect));
}
