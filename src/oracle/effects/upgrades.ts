import type { Effect } from '../../model/effect.js';
import { flag, oneOf, optional, rule, type Parser } from '../parsing/combinators.js';
import type { Test } from '../phrases/comparisons.js';
import { condition } from '../phrases/conditions.js';
import { branch, emit, forPlayers, type Deed } from '../scope.js';
import { chooseFirst } from './choosing.js';
import { provided } from './conditionals.js';
import { inFull, instead, insteadOnTarget, newAmount, type Upgrade } from './instead.js';
import { clause, statement } from './statements.js';

/* A sentence that the next one replaces: "If…, … instead". */

const upgrade: Parser<Upgrade> = oneOf(newAmount, rule`[only] ${statement}`(inFull));

const replacing = oneOf<readonly [Test, Upgrade]>(
  rule`if ${condition}, ${flag('instead')} ${upgrade} ${flag('instead')}`((test, early, better, late) =>
    early === late ? undefined : ([test, better] as const),
  ),
  rule`${upgrade} instead if ${condition}`((better, test) => [test, better] as const),
);

const narrowed = optional(
  rule`if ${condition}`((test) => test),
  undefined,
);

/** A replacement that has a test of its own. */
const widened = oneOf<readonly [Test, Deed, Test | undefined]>(
  rule`${clause} ${narrowed} instead if ${condition}`((deed, limit, test) => [test, deed, limit] as const),
  rule`if ${condition}, ${clause} ${narrowed} instead`((test, deed, limit) => [test, deed, limit] as const),
);

export const upgraded: Parser<Deed> = oneOf<Deed>(
  rule`${statement}. ${replacing}`((old, [test, better]) => insteadOnTarget(old, test, better)),
  rule`${statement}. ${replacing}`((old, [test, better]) => instead(old, test, better)),
  rule`${clause} if ${condition}. ${widened}`((old, limit, [test, better, wider]) =>
    forPlayers((scope) => {
      const effects = [chooseFirst(scope, old)];
      const otherwise: Effect[] = [{ do: 'if', condition: limit({ ...scope }), effects }];
      const upgraded = branch({ ...scope }, wider ? provided(wider, better) : better);
      emit(scope, { do: 'if', condition: test({ ...scope }), effects: upgraded, otherwise });
    }),
  ),
  rule`${clause}. if ${condition}, you may ${clause} instead`((old, test, better) =>
    forPlayers((scope) => {
      const otherwise = [chooseFirst(scope, old)];
      const offer: Effect = { do: 'offer', player: 'you', effects: branch({ ...scope }, better), otherwise };
      emit(scope, { do: 'if', condition: test({ ...scope }), effects: [offer], otherwise });
    }),
  ),
);
