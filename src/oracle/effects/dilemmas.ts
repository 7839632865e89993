import { map, oneOf, optional, rule, table, unlessYours, type Parser } from '../parsing/combinators.js';
import { noun } from '../phrases/nouns.js';
import { player } from '../phrases/subjects.js';
import { number, numeral } from '../phrases/atoms.js';
import { rounding } from '../phrases/amounts.js';
import { payment } from './payments.js';
import { branch, insist, emit, mention, LOST, type Deed, type Meaning, type Scope, inTurn, refuse } from '../scope.js';
import type { Effect } from '../../model/effect.js';
import { isHarmful } from '../../model/harm.js';
import type { Condition, Amount } from '../../model/selector.js';
import { untokenize } from '../parsing/tokenize.js';
import { atLeast, RESULT, ANYTHING, countOf, ours, CREATURE } from '../phrases/terms.js';

/* Sentences of the Horde's that go one way or another, by a choice or a contest. */

const YES = atLeast(1, RESULT);

function said<T>(parser: Parser<T>): Parser<readonly [T, string]> {
  return map(parser, (value, tokens) => [value, untokenize(tokens)] as const);
}

function forking(scope: Scope, condition: Condition, one: Meaning<Effect[]>, other: Meaning<Effect[]>): void {
  const [effects, otherwise] = [one({ ...scope }), other({ ...scope })];
  emit(scope, { do: 'if', condition, effects, ...(otherwise.length > 0 && { otherwise }) });
  mention(scope, LOST);
}

function effectsOf(deed: Deed | undefined): Meaning<Effect[]> {
  return (scope) => (deed ? branch(scope, deed) : []);
}

const who = 'some-opponent';

/** What one of the players may take upon themselves, in words for the question, and what the bot does about it. */
const burden = oneOf<readonly [string, Effect[]]>(
  rule`have ~|it deal ${numeral} damage to them`((amount) => [
    `take ${amount} damage`,
    [{ do: 'damage-player', who, amount }],
  ]),
  rule`pay ${numeral} life`((amount) => [`pay ${amount} life`, [{ do: 'lose-life', who, amount }]]),
  rule`pay half their life ${rounding}`((round) => [
    `pay half your life, rounded ${round}`,
    [{ do: 'halve-life', who, round }],
  ]),
  map(said(rule`(sacrifice|discard) ${number} ${noun} [of their choice]`(() => true)), ([, text]) => [
    text.replace('their', 'your'),
    [],
  ]),
);

/** `run` is a statement with the sentences that refer to it, and `clauses` one without. */
export function dilemmas(clauses: Parser<Deed>, run: Parser<Deed>): Parser<Deed> {
  const failing = optional(
    rule`. otherwise, ${run}`((deed) => deed),
    undefined,
  );
  return unlessYours(
    oneOf<Deed>(
      rule`any player|opponent may ${burden}. if ${table({ 'a player does': true, 'no one does': false })}, ${run}`(
        ([text, price], does, deed) =>
          (scope) => {
            emit(scope, { do: 'ask', text: `does any of you ${text}${does ? '' : ' to stop it'}?`, answer: 'yes-no' });
            const after = effectsOf(deed);
            forking(scope, YES, (now) => [...price, ...(does ? after(now) : [])], does ? () => [] : after);
          },
      ),
      rule`[then] ${player} faces a villainous choice — ${said(clauses)}, or ${said(clauses)}`(
        (facing, [one, first], [two, second]) =>
          (scope) => {
            const named = facing(scope);
            insist(named !== 'you' && named !== 'each-player');
            const text =
              `a villainous choice, in which “you” is the Horde. Yes for “${first}”, no for “${second}”.`.replaceAll(
                '~',
                scope.card.name,
              );
            const effects = branch({ ...scope, player: 'that-player' }, (now) => {
              emit(now, { do: 'ask', text, answer: 'yes-no' });
              forking(now, YES, effectsOf(one), effectsOf(two));
            });
            emit(scope, { do: 'for-players', player: named, effects });
            mention(scope, LOST);
          },
      ),
      // It leaves its card on top (CR 701.30).
      rule`clash with (an opponent|defending player). if you win, ${run} ${failing}`((won, lost) => (scope) => {
        const { it } = scope;
        emit(
          scope,
          { do: 'dig', depth: 1, filter: ANYTHING, to: 'top', shown: true },
          {
            do: 'ask',
            text: 'clash: one of you shows their top card, and may put it on the bottom. What is its mana value?',
            answer: 'number',
          },
        );
        if (it.is === 'self') scope.it = it;
        forking(
          scope,
          { if: 'more', amount: { of: 'stat', stat: 'manaValue', subject: 'it' }, than: RESULT },
          effectsOf(won),
          effectsOf(lost),
        );
      }),
      // It names whichever it has fewer creatures of.
      rule`choose odd or even. ${run}`((deed) => (scope) => {
        const count = (is: 'odd' | 'even'): Amount => countOf(ours(CREATURE, { is }));
        const naming =
          (is: 'odd' | 'even'): Meaning<Effect[]> =>
          (now) => {
            const effects = branch({ ...now, parity: { is } }, deed);
            return effects.every(isHarmful) ? effects : refuse();
          };
        forking(scope, { if: 'more', amount: count('even'), than: count('odd') }, naming('odd'), naming('even'));
      }),
      rule`${payment}, then ${clauses}. if you can't ${optional(payment, undefined)}, ${run}`(
        (price, then, _, otherwise) => (scope) => {
          const { possible, pay } = price(scope);
          forking(scope, possible, effectsOf(inTurn([pay, then])), effectsOf(otherwise));
        },
      ),
    ),
  );
}
