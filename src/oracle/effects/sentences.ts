import { allEffects, isHarmful, sidesOf, type Moment } from '../../model/effect.js';
import type { Amount, Condition } from '../../model/selector.js';
import { flag, list, map, oneOf, optional, rule, table, token, type Parser } from '../parsing/combinators.js';
import { untokenize } from '../parsing/tokenize.js';
import { asked, formula, type Quantity } from '../phrases/amounts.js';
import { mana, number, numeral } from '../phrases/atoms.js';
import { condition, type Test } from '../phrases/conditions.js';
import { noun } from '../phrases/nouns.js';
import { atLeast, unless } from '../phrases/terms.js';
import { branch, emit, insist, inTurn, LOST, mention, type Deed, type Scope } from '../scope.js';
import { boostDeed } from './boosts.js';
import { checkTaken, checkTargets } from './checks.js';
import { damageDeed } from './damage.js';
import { libraryDeed } from './library.js';
import { makingDeed } from './making.js';
import { objectDeed } from './objects.js';
import { payment } from './payments.js';
import { playerDeed } from './players.js';

const basic: Parser<Deed> = oneOf(objectDeed, boostDeed, damageDeed, playerDeed, makingDeed, libraryDeed);

const moment: Parser<Moment> = table({
  'at the beginning of the next end step': 'end',
  'at end of combat': 'end-of-combat',
  "at the beginning of the next turn's upkeep": 'upkeep',
});

function later(at: Moment, deed: Deed): Deed {
  return (scope) => {
    insist(at !== 'end-of-combat' || scope.combat);
    emit(scope, { do: 'later', at, effects: branch(scope, deed) });
  };
}

/** The Horde takes every optional benefit. Whether it would harm its own permanents for nothing is left to the table. */
function optionally(deed: Deed): Deed {
  return (scope) => {
    const before = scope.effects.length;
    deed(scope);
    for (const effect of scope.effects.slice(before))
      insist(
        effect.do !== 'edict'
          ? !('what' in effect && isHarmful(effect) && sidesOf(effect).yours)
          : effect.who !== 'you',
      );
  };
}

const clause: Parser<Deed> = oneOf<Deed>(
  basic,
  rule`you may [have] ${basic}`(optionally),
  rule`${basic} ${moment}`((deed, at) => later(at, deed)),
);

const clauses: Parser<Deed> = map(list(clause, '(,|and|, and|, then|and then)'), inTurn);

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
      const between = now.effects.slice(first.at);
      const steady = !/hand|graveyard|result/.test(JSON.stringify(first.amount));
      insist(between.length === 0 || (steady && between.every((effect) => 'who' in effect && effect.do !== 'edict')));
      return first.amount;
    };
    deed(scope);
    insist(first);
    delete scope.x;
  };
}

const statement: Parser<Deed> = oneOf<Deed>(clauses, rule`${clauses}, where x is ${formula}`(defining));

function conditional(scope: Scope, test: Condition, then: Deed, otherwise?: Deed): void {
  const before = { ...scope };
  const effects = branch(scope, then);
  const others = otherwise && branch(before, otherwise);
  if (otherwise) mention(scope, LOST);
  if (effects.length > 0 || others?.length)
    emit(scope, { do: 'if', condition: test, then: effects, ...(others && { otherwise: others }) });
}

function provided(test: Test, then: Deed, otherwise?: Deed): Deed {
  return (scope) => conditional(scope, test(scope), then, otherwise);
}

/** "Instead" is read only where there is one effect that it could replace, and it is of the same sort. */
function instead(test: Test, deed: Deed): Deed {
  return (scope) => {
    const old = scope.effects.pop();
    insist(old && scope.effects.length === 0 && !('what' in old && old.what.pick === 'target'));
    mention(scope, LOST);
    const holds = test(scope);
    const then = branch(scope, deed);
    insist(then.length === 1 && then[0]?.do === old.do);
    emit(scope, { do: 'if', condition: holds, then, otherwise: [old] });
  };
}

const toll = oneOf(
  rule`pays? ${mana}`((price) => `pay ${price}`),
  rule`discards? ${number} cards?`((count) => `discard ${count}`),
  rule`sacrifices? ${number} ${noun} [of their choice]`((count, { text, side }) =>
    side ? undefined : `sacrifice ${count} (${text})`,
  ),
);

/** One player's way out of an effect on them alone. */
function avoidable(deed: Deed, price: string): Deed {
  return (scope) => {
    const [effect, ...more] = branch(scope, deed);
    insist(effect && more.length === 0 && 'who' in effect && ['that-player', 'defender'].includes(effect.who));
    emit(scope, {
      do: 'if',
      condition: unless(atLeast(1, asked(scope, `does that player ${price} to avoid it?`, 'yes-no'))),
      then: [effect],
    });
  };
}

const otherwise = optional(
  rule`. otherwise, ${statement}`((deed) => deed),
  undefined,
);

const sentence: Parser<Deed> = oneOf<Deed>(
  rule`[then] ${statement}`((deed) => deed),
  rule`[then] if ${condition}, ${statement} ${otherwise}`(provided),
  rule`${clause} if ${condition} ${otherwise}`((deed, test, other) => provided(test, deed, other)),
  rule`${clause} unless ${condition}`((deed, test) => provided((scope) => unless(test(scope)), deed)),
  rule`${clause} unless you ${payment}`((deed, price) => (scope) => {
    const { possible, pay } = price(scope);
    conditional(scope, unless(possible), deed, possible.if === 'pays' ? undefined : pay);
  }),
  rule`${payment}. if you can't, ${statement}`((price, deed) => (scope) => {
    const { possible, pay } = price(scope);
    conditional(scope, possible, pay, deed);
  }),
  rule`${clause} unless (they|that player) ${toll}`(avoidable),
  rule`${moment}, ${statement}`(later),
  rule`if ${condition}, ${flag('instead')} ${clause} ${flag('instead')}`((test, early, deed, late) =>
    early === late ? undefined : instead(test, deed),
  ),
  rule`${clause} instead if ${condition}`((deed, test) => instead(test, deed)),
);

/** Nothing may follow it, since a later sentence might or might not hang on the payment too. */
const bargain: Parser<Deed> = rule`[then] [you may] ${payment}. if|when you do, ${statement} ${optional(
  rule`. (if you don't|otherwise), ${statement}`((deed) => deed),
  undefined,
)}`((price, deed, other) => (scope) => {
  const { possible, pay } = price(scope);
  conditional(scope, possible, inTurn([pay, deed]), other);
});

const sentences = list(rule`${sentence}.`((deed) => deed));

const paragraph: Parser<Deed> = oneOf<Deed>(
  map(sentences, inTurn),
  rule`${optional(sentences, [])} ${bargain}.`((before, last) => inTurn([...before, last])),
);

const LONGEST_LABEL = 70;

const title = list(token((word) => (/^[\p{L}'!-]+$/u.test(word) ? word : undefined)));
const mode = rule`• ${optional(
  rule`${title} —`(() => true),
  false,
)} ${map(paragraph, (deed, tokens) => ({ deed, label: untokenize(tokens) }))}`((_, each) => each);

const modal: Parser<Deed> =
  rule`choose ${oneOf(table({ 'one or both': 2, 'one or more': Infinity, 'up to one': 1 }), numeral)} — ${list(mode)}`(
    (count, modes) => (scope) => {
      // The engine runs chosen modes as one list, where the engine's `it` would carry over.
      if (count > 1) mention(scope, LOST);
      const read = modes.map(({ deed, label }) => ({
        label: label
          .replaceAll('~', scope.card.name || 'it')
          .replace(/\.$/, '')
          .slice(0, LONGEST_LABEL),
        effects: branch({ ...scope }, deed),
      }));
      emit(scope, { do: 'modes', count: Math.min(count, modes.length), modes: read });
    },
  );

/** All that a spell or an ability does. */
export const body: Parser<Deed> = map(oneOf(paragraph, modal), (deed) => (scope) => {
  deed(scope);
  checkTargets(scope.effects);
  checkTaken(scope.effects);
  // The bot's pick of a player might not be the table's.
  insist(
    !scope.playersPick ||
      !allEffects(scope.effects).some((effect) => 'who' in effect && effect.who === 'target-opponent'),
  );
});
