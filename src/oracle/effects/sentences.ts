import { piecesOf } from '../../model/walk.js';
import { flag, list, map, oneOf, optional, peek, rule, table, type Parser } from '../parsing/combinators.js';
import { mana } from '../phrases/atoms.js';
import { condition } from '../phrases/conditions.js';
import { player } from '../phrases/subjects.js';
import { atLeast, RESULT, unless } from '../phrases/terms.js';
import { branch, emit, forHorde, forPlayers, insist, inTurn, LOST, mention, type Deed } from '../scope.js';
import { aimedByUse } from './aiming.js';
import { avoidable, penance } from './avoiding.js';
import { forGood } from './boosts.js';
import { CERTAIN, chains, rollTable } from './chaining.js';
import { checkTaken, checkTargets } from './checks.js';
import { checkChoices } from './choosing.js';
import { conditional, flipping, provided, providedOfTarget, testWhenDue } from './conditionals.js';
import { spilling } from './damage.js';
import { dilemmas } from './dilemmas.js';
import { basic } from './grammar.js';
import { modal } from './modes.js';
import { payment } from './payments.js';
import { repeated, uponDeath } from './repeating.js';
import { cleft } from './spell-keywords.js';
import { clause, clauses, later, moment, optionally, run, statement } from './statements.js';
import { upgraded } from './upgrades.js';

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

const chained: Parser<Deed> = rule`you may [have] ${basic}. if|when you do, ${statement}`((first, then) =>
  optionally((scope) => {
    first(scope);
    insist(CERTAIN.some((verb) => verb === scope.effects.at(-1)?.do));
    then(scope);
  }),
);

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
