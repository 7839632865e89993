import type { Condition } from '../../model/selector.js';
import { readsIt } from '../../model/uses.js';
import { piecesOf } from '../../model/walk.js';
import { optional, rule, table, type Parser } from '../parsing/combinators.js';
import type { Test } from '../phrases/comparisons.js';
import { atLeast, RESULT, unless } from '../phrases/terms.js';
import { branch, doing, emit, insist, inTurn, LOST, mention, type Deed, type Scope } from '../scope.js';
import { chooseFirst } from './choosing.js';
import { statement } from './statements.js';

/* Statements that hang on a test or on a coin. */

export function conditional(scope: Scope, how: 'if' | 'may', test: Condition, then: Deed, otherwise?: Deed): void {
  const before = { ...scope };
  const effects = branch(scope, then);
  // "Otherwise, it…" would be about a target that was never picked.
  if (piecesOf({ effects }).subjects.some(({ pick }) => pick === 'target')) mention(before, LOST);
  const others = otherwise && branch(before, otherwise);
  if (otherwise) mention(scope, LOST);
  if (effects.length > 0 || others?.length)
    emit(scope, { do: how, condition: test, effects, ...(others && { otherwise: others }) });
}

export function provided(test: Test, then: Deed, otherwise?: Deed): Deed {
  return (scope) => conditional(scope, 'if', test(scope), then, otherwise);
}

/** In "do this at the next end step if…", the test belongs to the delayed effect. */
export function testWhenDue({ effects }: Scope): void {
  const test = effects.at(-1);
  if (test?.do !== 'if' || test.otherwise) return;
  const [delayed, other] = test.effects;
  if (delayed?.do === 'later' && !other)
    effects.splice(-1, 1, { ...delayed, effects: [{ ...test, effects: delayed.effects }] });
}

/** "Destroy target creature if it is tapped": the condition is about the target. */
export function providedOfTarget(deed: Deed, test: Test): Deed {
  return (scope) => {
    const effects = [chooseFirst(scope, deed)];
    const holds = test({ ...scope });
    insist(readsIt({ condition: holds }));
    emit(scope, { do: 'if', condition: holds, effects });
  };
}

const WON = atLeast(1, RESULT);
const outcome = rule`. if you ${table({ win: WON, lose: unless(WON) })} the flip, ${statement}`(
  (test, deed) => [test, deed] as const,
);

export const flipping: Parser<Deed> = rule`flip a coin ${outcome} ${optional(outcome, undefined)}`(
  ([test, deed], other): Deed | undefined =>
    other?.[0] === test ? undefined : inTurn([doing({ do: 'flip' }), provided(() => test, deed, other?.[1])]),
);
