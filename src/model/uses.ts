import type { Effect, EffectOf, ObjectEffect } from './effect.js';
import { isHarmful, sidesOf } from './harm.js';
import { piecesOf, type Roots } from './walk.js';

/* What an ability goes on to do with an object that it has picked. `rest` is the effects that follow the pick. */

export function readsIt(roots: Roots): boolean {
  const { amounts, conditions } = piecesOf(roots);
  return [...amounts, ...conditions].some((each) => 'subject' in each && each.subject === 'it');
}

function opened(effects: readonly Effect[]): Effect[] {
  return effects.flatMap((effect) =>
    effect.do === 'later' || effect.do === 'for-each' ? opened(effect.effects) : [effect],
  );
}

/** What is sure to be done to it, and the `others` that run while it is still `it`. */
export function usesIn(rest: readonly Effect[]): { readonly uses: ObjectEffect[]; readonly others: Effect[] } {
  const uses: ObjectEffect[] = [];
  const others: Effect[] = [];
  for (const effect of opened(rest)) {
    if ('what' in effect && effect.what.pick === 'it' && effect.what.name === undefined) uses.push(effect);
    else others.push(effect);
    if (effect.do === 'create' || effect.do === 'copy' || ('what' in effect && 'group' in effect.what)) break;
  }
  return { uses, others };
}

/** Whether the effects go by `it` in any way. */
export function goesByIt(effects: readonly Effect[]): boolean {
  const pieces = piecesOf({ effects });
  return (
    readsIt({ effects }) ||
    pieces.subjects.some(({ pick }) => pick === 'it') ||
    pieces.effects.some((each) => 'dealer' in each) ||
    pieces.filters.some(({ is }) => is === 'kin' || is === 'namesake' || is === 'hued')
  );
}

/** An exile that is undone. One that `waits` lasts until the end step, and one that `shelters` outlasts a sweep. */
export interface Blink {
  readonly back: EffectOf<'reanimate'>;
  readonly waits: boolean;
  readonly shelters: boolean;
}

function sweepsOwn(effect: Effect): boolean {
  return 'what' in effect && effect.what.pick === 'each' && isHarmful(effect) && sidesOf(effect).yours;
}

export function blinkOf(effect: ObjectEffect, rest: readonly Effect[]): Blink | undefined {
  const [back] = usesIn(rest).uses;
  if (effect.do !== 'exile' || back?.do !== 'reanimate') return undefined;
  const waits = !rest.includes(back);
  return { back, waits, shelters: waits && rest.some(sweepsOwn) };
}

/** Whether all that they do is to keep from attacking any of the Horde's own that it cares to pick, so that it picks none. */
export function onlyBenches([pick, ...rest]: readonly Effect[]): boolean {
  if (!pick || !('what' in pick) || pick.what.pick !== 'target' || !pick.what.optional || sidesOf(pick).theirs)
    return false;
  const { uses, others } = usesIn(rest);
  if (others.length > 0) return false;
  if (pick.do === 'untap') return uses.length > 0 && uses.every(isHarmful);
  const { filter } = pick.what.group;
  return (
    pick.do === 'phase-out' ||
    (blinkOf(pick, rest)?.waits === true && filter.is === 'type' && filter.type === 'creature')
  );
}
