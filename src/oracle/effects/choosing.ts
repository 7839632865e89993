import type { Effect, ObjectEffect } from '../../model/effect.js';
import { isHarmful } from '../../model/harm.js';
import type { Subject } from '../../model/selector.js';
import { readsIt } from '../../model/uses.js';
import { allEffects } from '../../model/walk.js';
import { oneOf, rule, type Parser } from '../parsing/combinators.js';
import { act, thing } from '../phrases/subjects.js';
import { branch, insist, type Deed, type Scope } from '../scope.js';

/* A target that is picked first, so that what follows can read it before anything is done to it. */

export const CHOSEN: Subject = { pick: 'it', inPlay: true };

/** Picks the one target of a phrase, and returns the phrase's effect as it falls on that. */
export function chooseFirst(scope: Scope, deed: Deed): ObjectEffect {
  const [effect, ...more] = branch({ ...scope }, deed);
  insist(effect && more.length === 0 && 'what' in effect && !('dealer' in effect) && !('divided' in effect));
  const { what } = effect;
  insist(what.pick === 'target' && !what.group.zone && what.count === undefined && !readsIt({ effects: [effect] }));
  act(scope, { do: 'choose', what, harm: isHarmful(effect) });
  return { ...effect, what: CHOSEN };
}

/** A bare choice is read both ways, and stands only where the first thing that is done to it agrees. */
export function checkChoices(effects: readonly Effect[]): void {
  const all = allEffects(effects);
  for (const [index, effect] of all.entries()) {
    if (effect.do !== 'choose' || !('group' in effect.what) || effect.what.pick === 'each') continue;
    const use = all.slice(index + 1).find((each) => 'what' in each && each.what.pick === 'it');
    if (effect.what.group.side === 'all' && use) insist(isHarmful(use) === effect.harm);
  }
}

function choosing(harm: boolean): Parser<Deed> {
  return rule`choose ${thing}`((subject): Deed => (scope) => {
    const what = subject(scope);
    insist(what.pick === 'target' && !what.group.zone && what.group.side !== (harm ? 'you' : 'opponents'));
    act(scope, { do: 'choose', what, harm });
  });
}

export const choiceDeed: Parser<Deed> = oneOf(choosing(true), choosing(false));
