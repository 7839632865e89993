import type { Amount } from '../../model/selector.js';
import { piecesOf, questionsIn, whenTaken } from '../../model/walk.js';
import { type Quantity } from '../phrases/amounts.js';
import { insist, LOST, type Deed } from '../scope.js';

/* ", where X is…": when the amount is read. */

/** Whether it reads nothing that a player's own effects can change, and asks nothing. */
function isSteady(amount: Amount): boolean {
  const shifting = piecesOf({ amount }).amounts.some(
    (each) => each.of === 'hand' || each.of === 'result' || ('group' in each && each.group.zone),
  );
  return !shifting && questionsIn({ amount }) === 0;
}

/** X is fixed once, but the engine reads it at each use, so no effect between two uses may be able to change it. */
export function defining(deed: Deed, value: Quantity): Deed {
  return (scope) => {
    const { it, that } = scope;
    let first: { readonly amount: Amount; readonly at: number } | undefined;
    scope.x = (now) => {
      // Once the clause has named its own subject, "its" is that.
      first ??= {
        amount: value(
          now.effects.length > 0 && (now.it !== it || now.that !== that) ? { ...now, it: LOST, that: LOST } : now,
        ),
        at: now.effects.length,
      };
      const between = whenTaken(now.effects.slice(first.at));
      const steady = isSteady(first.amount);
      insist(between.length === 0 || (steady && between.every((effect) => 'who' in effect && effect.do !== 'edict')));
      return first.amount;
    };
    deed(scope);
    insist(first);
    delete scope.x;
  };
}

const KEPT_X: Amount = { of: 'result', name: 'x' };

/** Where an effect could change it, X is worked out as it is first needed, and kept. */
export function fixing(deed: Deed, value: Quantity): Deed {
  return (scope) => {
    const { it, that } = scope;
    scope.x = (now) => {
      insist(now.effects === scope.effects);
      const amount = value(now.it === it && now.that === that ? now : { ...now, it: LOST, that: LOST });
      scope.effects.push({ do: 'let', amount, as: 'x' });
      scope.x = now.x = () => KEPT_X;
      return KEPT_X;
    };
    deed(scope);
    insist(scope.effects.some((effect) => effect.do === 'let'));
    delete scope.x;
  };
}
