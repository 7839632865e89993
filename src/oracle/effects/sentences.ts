import type { Effect, EffectOf } from '../../model/effect.js';
import { isHarmful } from '../../model/harm.js';
import type { Amount, Condition } from '../../model/selector.js';
import { readsIt } from '../../model/uses.js';
import { piecesOf, questionsIn, whenTaken } from '../../model/walk.js';
import { aside } from '../own/aside.js';
import {
  flag,
  list,
  map,
  oneOf,
  optional,
  peek,
  rule,
  table,
  unlessYours,
  type Parser,
} from '../parsing/combinators.js';
import { formula, type Quantity } from '../phrases/amounts.js';
import { mana } from '../phrases/atoms.js';
import { choosing } from '../phrases/choices.js';
import type { Test } from '../phrases/comparisons.js';
import { condition } from '../phrases/conditions.js';
import { player } from '../phrases/subjects.js';
import { atLeast, may, RESULT, unless } from '../phrases/terms.js';
import {
  branch,
  doing,
  emit,
  forHorde,
  forPlayers,
  insist,
  inTurn,
  LOST,
  mention,
  type Deed,
  type Scope,
} from '../scope.js';
import { aimedByUse } from './aiming.js';
import { avoidable, penance } from './avoiding.js';
import { forGood } from './boosts.js';
import { CERTAIN, chains, rollTable } from './chaining.js';
import { checkTaken, checkTargets } from './checks.js';
import { checkChoices, chooseFirst } from './choosing.js';
import { spilling } from './damage.js';
import { dilemmas } from './dilemmas.js';
import { basic } from './grammar.js';
import { inFull, instead, insteadOnTarget, newAmount, type Upgrade } from './instead.js';
import { modal } from './modes.js';
import { payment } from './payments.js';
import { repeated, uponDeath } from './repeating.js';
import { cleft } from './spell-keywords.js';

type When = Pick<EffectOf<'later'>, 'at' | 'own'>;

const moment: Parser<When> = table<When>({
  'at the beginning of your next end step': { at: 'end', own: true },
  'at the beginning of your next upkeep': { at: 'upkeep', own: true },
  'at the beginning of the next end step': { at: 'end' },
  'at end of combat': { at: 'end-of-combat' },
  "at the beginning of (the next turn's|the next) upkeep": { at: 'upkeep' },
});

function later(when: When, deed: Deed): Deed {
  return (scope) => {
    insist(when.at !== 'end-of-combat' || scope.combat === true || scope.fighting);
    emit(scope, { do: 'later', ...when, effects: branch(scope, deed) });
  };
}

/** Where the Horde would harm its own permanents for a reward, another reading must tie the reward to that. */
function optionally(deed: Deed): Deed {
  return (scope) => {
    const before = scope.effects.length;
    const { selfHarms } = scope;
    deed(scope);
    const effects = scope.effects.splice(before);
    const hurts =
      scope.selfHarms > selfHarms || effects.some((effect) => effect.do === 'edict' && effect.who === 'you');
    if (hurts && !scope.card.yours) {
      insist(effects.every((effect) => isHarmful(effect) || effect.do === 'reanimate' || effect.do === 'later'));
      mention(scope, LOST);
      delete scope.much;
    }
    if (effects.length > 0) scope.effects.push(may(...effects));
  };
}

const clause: Parser<Deed> = oneOf<Deed>(
  basic,
  rule`you may [have] ${basic}`(optionally),
  rule`you may [have] ${basic} ${moment}`((deed, at) => forHorde(later(at, optionally(deed)))),
  rule`${basic} ${moment}`((deed, at) => later(at, deed)),
  choosing,
  aside,
);

/** "You may untap it and remove it from combat" is one option, which the Horde takes or declines whole. */
const twofold: Parser<Deed> = unlessYours(
  rule`you may ${basic} (and|, then) ${basic}`((first, second): Deed => (scope) => {
    const before = scope.effects.length;
    first(scope);
    insist(scope.effects.length === before + 1 && scope.effects.at(-1)?.do !== 'dig');
    second(scope);
    scope.effects.push(may(...scope.effects.splice(before)));
  }),
);

const clauses: Parser<Deed> = oneOf(twofold, map(list(clause, '(,|and|, and|, then|and then)'), inTurn));

/** Whether it reads nothing that a player's own effects can change, and asks nothing. */
function isSteady(amount: Amount): boolean {
  const shifting = piecesOf({ amount }).amounts.some(
    (each) => each.of === 'hand' || each.of === 'result' || ('group' in each && each.group.zone),
  );
  return !shifting && questionsIn({ amount }) === 0;
}

/** X is fixed once, but the engine reads it at each use, so no effect between two uses may be able to change it. */
function defining(deed: Deed, value: Quantity): Deed {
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
function fixing(deed: Deed, value: Quantity): Deed {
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

const statement: Parser<Deed> = oneOf<Deed>(
  clauses,
  rule`${clauses}, where x is ${formula}`(defining),
  rule`${clauses}, where x is ${formula}`(fixing),
);

function conditional(scope: Scope, how: 'if' | 'may', test: Condition, then: Deed, otherwise?: Deed): void {
  const before = { ...scope };
  const effects = branch(scope, then);
  // "Otherwise, it…" would be about a target that was never picked.
  if (piecesOf({ effects }).subjects.some(({ pick }) => pick === 'target')) mention(before, LOST);
  const others = otherwise && branch(before, otherwise);
  if (otherwise) mention(scope, LOST);
  if (effects.length > 0 || others?.length)
    emit(scope, { do: how, condition: test, effects, ...(others && { otherwise: others }) });
}

function provided(test: Test, then: Deed, otherwise?: Deed): Deed {
  return (scope) => conditional(scope, 'if', test(scope), then, otherwise);
}

/** In "do this at the next end step if…", the test belongs to the delayed effect. */
function testWhenDue({ effects }: Scope): void {
  const test = effects.at(-1);
  if (test?.do !== 'if' || test.otherwise) return;
  const [delayed, other] = test.effects;
  if (delayed?.do === 'later' && !other)
    effects.splice(-1, 1, { ...delayed, effects: [{ ...test, effects: delayed.effects }] });
}

/** "Destroy target creature if it is tapped": the condition is about the target. */
function providedOfTarget(deed: Deed, test: Test): Deed {
  return (scope) => {
    const effects = [chooseFirst(scope, deed)];
    const holds = test({ ...scope });
    insist(readsIt({ condition: holds }));
    emit(scope, { do: 'if', condition: holds, effects });
  };
}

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

const upgraded: Parser<Deed> = oneOf<Deed>(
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

const WON = atLeast(1, RESULT);
const outcome = rule`. if you ${table({ win: WON, lose: unless(WON) })} the flip, ${statement}`(
  (test, deed) => [test, deed] as const,
);

const flipping: Parser<Deed> = rule`flip a coin ${outcome} ${optional(outcome, undefined)}`(
  ([test, deed], other): Deed | undefined =>
    other?.[0] === test ? undefined : inTurn([doing({ do: 'flip' }), provided(() => test, deed, other?.[1])]),
);

const chained: Parser<Deed> = rule`you may [have] ${basic}. if|when you do, ${statement}`((first, then) =>
  optionally((scope) => {
    first(scope);
    insist(CERTAIN.some((verb) => verb === scope.effects.at(-1)?.do));
    then(scope);
  }),
);

const REFERRING =
  /^(it|its|it's|they|that|those|((untap|sacrifice|exile|return|attach) (it|them|that|those))|the tokens?)\b/i;

/** A statement, with any sentences after it that are about what it named. */
const run: Parser<Deed> = oneOf<Deed>(
  statement,
  rule`${statement}. ${list(
    map(oneOf(statement, forGood, rule`${moment}, ${statement}`(later)), (deed, tokens) =>
      REFERRING.test(tokens.slice(0, 2).join(' ')) ||
      (/^at$/i.test(tokens[0] ?? '') && tokens.some((word) => /^(it|them|that|those)$/.test(word)))
        ? deed
        : undefined,
    ),
    '.',
  )}`((first, more) => forHorde(inTurn([first, ...more]))),
);

const otherwise = optional(
  rule`. otherwise, ${statement}`((deed) => deed),
  undefined,
);

const single: Parser<Deed> = oneOf<Deed>(
  rule`[then] ${statement}`((deed) => deed),
  rule`[then] if ${condition}, ${run} ${otherwise}`(provided),
  rule`${clause} if ${condition}`(providedOfTarget),
  rule`[then] ${clause} if ${peek} ${condition} ${otherwise}`((deed, word, test, other): Deed => (scope) => {
    provided(test, deed, other)(scope);
    testWhenDue(scope);
    // After a target, "it" is that target, which has not been picked when the condition is read.
    const { subjects, amounts, conditions } = piecesOf({ effects: scope.effects.slice(-1) });
    const reads = [...amounts, ...conditions].some((each) => 'subject' in each);
    insist(!/^(it|its|it's)$/.test(word) || !reads || !subjects.some(({ pick }) => pick === 'target'));
  }),
  rule`${clause} unless ${condition}`((deed, test) => provided((scope) => unless(test(scope)), deed)),
  rule`${clause} unless you ${payment}`((deed, price) => (scope) => {
    const paid = price(scope);
    if (!paid.toll) return conditional(scope, 'if', paid.possible, paid.pay, deed);
    const effects = branch(scope, deed);
    if (paid.toll.pay !== 'mana') mention(scope, LOST);
    if (effects.length > 0) emit(scope, { do: 'unless', payer: 'you', toll: paid.toll, effects });
  }),
  rule`${payment}. if you can't, ${statement}`((price, deed) => (scope) => {
    const { possible, pay } = price(scope);
    conditional(scope, 'if', possible, pay, deed);
  }),
  rule`you may ${payment}. if you don't, ${run}`((price, deed) =>
    forHorde((scope) => {
      const { possible, pay } = price(scope);
      conditional(scope, 'may', possible, pay, deed);
    }),
  ),
  avoidable(clause),
  rule`${moment}, pay ${mana}. if you don't, ${statement}`((when, price, deed) =>
    later(when, (scope) =>
      emit(scope, { do: 'unless', payer: 'you', toll: { pay: 'mana', mana: price }, effects: branch(scope, deed) }),
    ),
  ),
  rule`when|whenever (that creature|it|a creature dealt damage this way) dies this turn, ${statement}`(uponDeath),
  rule`${moment}, ${statement}`(later),
  forGood,
  flipping,
  rule`${player} may ${penance}. if (the player doesn't|they don't), ${statement}`((who, effects, deed) =>
    forPlayers((scope) => {
      const chooser = who(scope);
      insist(chooser === 'target-opponent' || chooser === 'that-player' || chooser === 'defender');
      const otherwise = branch({ ...scope, player: 'that-player' }, deed);
      emit(scope, { do: 'offer', player: chooser, effects: effects(scope), otherwise });
    }),
  ),
  rule`${statement}. excess damage is dealt to that creature's controller instead`(spilling),
);

const sentence: Parser<Deed> = oneOf<Deed>(single, upgraded, repeated(run, single));

/** Nothing may follow it, since a later sentence might or might not hang on the payment too. */
const bargain: Parser<Deed> =
  rule`[then] ${flag('you may')} ${payment}. ${table({ if: false, when: true })} you do, ${run} ${optional(
    rule`. (if you don't|otherwise), ${statement}`((deed) => deed),
    undefined,
  )}`((free, price, reflexive, deed, other) => (scope) => {
    const { possible, pay } = price(scope);
    // What must be paid is paid, though the trigger that follows may then find no target (CR 603.12).
    const then: Deed = (now) => {
      const start = now.effects.length;
      deed(now);
      const aims = now.effects.slice(start).some((effect) => 'what' in effect && effect.what.pick === 'target');
      if (aims && reflexive && !free && !now.card.yours)
        now.effects.push({ do: 'if', condition: atLeast(1, RESULT), effects: now.effects.splice(start) });
    };
    conditional(scope, free ? 'may' : 'if', possible, inTurn([pay, then]), other);
  });

const sentences = list(rule`${sentence}.`((deed) => deed));

const paragraph: Parser<Deed> = oneOf<Deed>(
  map(sentences, inTurn),
  rule`${optional(sentences, [])} ${oneOf(bargain, chained)}.`((before, last) => inTurn([...before, last])),
  rule`${optional(sentences, [])} ${oneOf(bargain, chains(clauses, run), dilemmas(clauses, run))}. ${optional(
    map(sentences, (all, [first]) => (first === 'Then' || first === 'Draw' ? all : undefined)),
    [],
  )}`((before, hanging, after) => forHorde(inTurn([...before, hanging, ...after]))),
);

/** All that a spell or an ability does. */
export const body: Parser<Deed> = map(
  oneOf(paragraph, modal(paragraph), cleft(paragraph), rollTable(paragraph)),
  (deed) => (scope) => {
    deed(scope);
    checkTargets(scope.effects, scope.card.yours);
    insist(!scope.duel);
    checkTaken(scope.effects);
    checkChoices(scope.effects);
    if (!scope.card.yours) scope.effects.push(...aimedByUse(scope.effects.splice(0)));
  },
);
