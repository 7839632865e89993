import { isDeepStrictEqual } from 'node:util';
import type { Effect } from '../../model/effect.js';
import type { Who } from '../../model/selector.js';
import { whenTaken } from '../../model/walk.js';
import { oneOf, rule, type Parser } from '../parsing/combinators.js';
import { quantity, type Quantity } from '../phrases/amounts.js';
import type { Test } from '../phrases/comparisons.js';
import { branch, emit, insist, LOST, mention, refuse, type Deed, type Scope } from '../scope.js';
import { chooseFirst } from './choosing.js';

/** What happens instead, given what would have, and whether that `opens` the ability. */
export type Upgrade = (scope: Scope, old: readonly Effect[], opens: boolean) => Effect[];

function resized(count: Quantity, resize: (effect: Effect, amount: ReturnType<Quantity>) => Effect): Upgrade {
  return (scope, old) => old.map((effect) => resize(effect, count(scope)));
}

/** Words that give only the new number. */
export const newAmount: Parser<Upgrade> = oneOf<Upgrade>(
  rule`(~|it) deals ${quantity} damage [to that permanent or player|to that creature or player|to that player or planeswalker|to that creature or planeswalker]`(
    (count) =>
      resized(count, (effect, amount) =>
        effect.do === 'damage' || effect.do === 'damage-any' || effect.do === 'damage-player'
          ? { ...effect, amount }
          : refuse(),
      ),
  ),
  rule`create ${quantity} of those tokens`((amount) =>
    resized(amount, (effect, count) =>
      effect.do === 'create' || effect.do === 'copy' ? { ...effect, count } : refuse(),
    ),
  ),
);

function targetedIn(effects: readonly Effect[]): Who | undefined {
  return effects.flatMap((effect) => ('who' in effect && effect.who.startsWith('target-') ? [effect.who] : []))[0];
}

/** What is done for each player in turn is that effect still. */
function forOne(effect: Effect | undefined): Effect | undefined {
  return effect?.do === 'for-players' && effect.effects.length === 1 ? effect.effects[0] : effect;
}

/** It must replace the whole of the old: the same sorts of effect, or another one on the same object. */
export function inFull(deed: Deed): Upgrade {
  return (scope, old, opens) => {
    const effects = branch({ ...scope }, deed);
    const [before, after] = [whenTaken(old), whenTaken(effects)];
    const isOnIt = (effect?: Effect): boolean => effect !== undefined && 'what' in effect && effect.what.pick === 'it';
    const alike = before.every(
      (effect, index) => effect.do === forOne(after[index])?.do || (isOnIt(effect) && isOnIt(after[index])),
    );
    // Where the old is all that has been done so far, there is no part of it to be left over.
    const alone =
      scope.card.yours &&
      opens &&
      before.length === 1 &&
      before.every((effect) => 'what' in effect || effect.do === 'damage-any');
    const goesOn = !scope.card.yours && before.every((effect, index) => isDeepStrictEqual(effect, after[index]));
    insist((before.length === after.length && alike) || alone || goesOn);
    // The old effect, which would have named that player or that object, does not happen.
    insist(goesOn || after.every((effect, index) => !isOnIt(effect) || isOnIt(before[index] ?? before[0])));
    const who = targetedIn(before);
    const isNamed = (effect?: Effect): boolean =>
      effect !== undefined && 'who' in effect && effect.who === 'that-player';
    return effects.map((effect, index) =>
      who && 'who' in effect && isNamed(effect) && !isNamed(before[index]) ? { ...effect, who } : effect,
    );
  };
}

/** The two are read apart, and neither sees what the other picks. */
export function instead(old: Deed, test: Test, upgrade: Upgrade): Deed {
  return (scope) => {
    const after: Scope = { ...scope, effects: [] };
    old(after);
    const otherwise = after.effects;
    insist(otherwise.length > 0);
    // "It" could be what the old effect picked.
    const blind: Scope = { ...after, effects: [], that: LOST, it: after.it.is === 'self' ? after.it : LOST };
    const condition = test({ ...blind, player: scope.player });
    emit(scope, {
      do: 'if',
      condition,
      effects: upgrade(
        { ...blind, it: scope.home === 'stack' ? { is: 'self' } : blind.it },
        otherwise,
        scope.effects.length === 0,
      ),
      otherwise,
    });
    mention(scope, LOST);
  };
}

/** Both fall on one target, which the condition may be about. */
export function insteadOnTarget(old: Deed, test: Test, upgrade: Upgrade): Deed {
  return (scope) => {
    const otherwise = [chooseFirst(scope, old)];
    const condition = test({ ...scope });
    const effects = upgrade(scope, otherwise, scope.effects.length === 1);
    insist(
      effects
        .slice(0, scope.card.yours ? 1 : undefined)
        .every((effect) => 'what' in effect && effect.what.pick === 'it'),
    );
    emit(scope, { do: 'if', condition, effects, otherwise });
  };
}
