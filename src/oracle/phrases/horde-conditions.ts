import type { Filter } from '../../model/selector.js';
import { flag, map, oneOf, rule, table, unlessYours, words, type Parser } from '../parsing/combinators.js';
import { untokenize } from '../parsing/tokenize.js';
import { refuse } from '../scope.js';
import { counting } from './amounts.js';
import { color, counterKind, numeral, plainKeyword, symbols } from './atoms.js';
import { another, filterOf, indefinite, noun } from './nouns.js';
import { anyOf, ANYTHING, atLeast, ATTACKERS, ATTACKING, countOf, ours, selfIs, unless } from './terms.js';
import {
  type Test,
  bound,
  some,
  comparing,
  controlled,
  topic,
  subjectIs,
  being,
  denying,
  ENCHANTED,
  EQUIPPED,
  countedThing,
  LIFE,
  LEAST_LIFE,
  compared,
} from './comparisons.js';

/** More ways of saying things, which are read for the Horde alone. */
export const ofHorde: Parser<Test> = unlessYours(
  oneOf<Test>(
    rule`you have fewer than ${numeral} cards in hand`((least) => (scope) => {
      scope.difference = { of: 'excess', amount: least, than: { of: 'hand' } };
      return unless(atLeast(least, { of: 'hand' }));
    }),
    rule`${topic} has|had ${bound} counters on it|him|her`((subject, test) =>
      comparing(test, (scope) => ({ of: 'counters', ...subject(scope) })),
    ),
    rule`${subjectIs} your ring-bearer`(([subject, denied]) =>
      denying(
        denied,
        being(subject, () => ({ is: 'bearer' })),
      ),
    ),
    rule`(it's|~ is) attacking alone`(
      () =>
        ({ it }) =>
          it.is === 'self' ? { if: 'all', conditions: [selfIs(ATTACKING), unless(atLeast(2, ATTACKERS))] } : refuse(),
    ),
    rule`it's attacking the player with the most life or tied for most life`(
      () =>
        ({ combat }) =>
          combat
            ? unless({
                if: 'more',
                amount: { of: 'lives', end: 'most', side: 'all' },
                than: { of: 'player', has: 'life', whose: 'defender' },
              })
            : refuse(),
    ),
    rule`${bound} ${noun} is|are attached to it|~`(
      (test, phrase) => (scope) =>
        scope.it.is === 'self'
          ? test(countOf(ours(filterOf(phrase, scope, 'permanent'), { is: 'on-self' })))
          : refuse(),
    ),
    // The table sets the number for its own cards.
    rule`(an opponent|defending player) controls ${some}`(
      (things) => (scope) => (scope.standing ? (controlled('opponents', things) ?? refuse)(scope) : refuse()),
    ),
    rule`no opponent controls ${indefinite}`((phrase) =>
      controlled('opponents', [(amount) => unless(atLeast(1, amount)), phrase]),
    ),
    rule`(any|a) player controls ${indefinite}`((phrase) =>
      phrase.side ? undefined : comparing((amount) => atLeast(1, amount), counting(phrase)),
    ),
    rule`you have at least ${numeral} life more than an opponent`(
      (least) => () => atLeast(least, { of: 'excess', amount: LIFE, than: LEAST_LIFE }),
    ),
    rule`your team controls ${some}`((things) => controlled('you', things)),
    rule`you control ${bound} other ${noun}`((test, phrase) => controlled('you', [test, another(phrase)])),
    rule`your devotion to ${color} and ${color} is ${bound}`(
      (one, two, test) => () => test({ of: 'devotion', color: one, and: two }),
    ),
    rule`there are ${bound} ${countedThing}`(comparing),
    rule`the result is ${bound}`((test) => () => test({ of: 'result', name: 'roll' })),
    rule`a player has ${numeral} or less life`(
      (most) => () => unless(atLeast(most + 1, { of: 'lives', end: 'least', side: 'all' })),
    ),
    // The table sets the number for its own graveyards.
    rule`an opponent has ${numeral} or more cards in their graveyard`(
      (least) =>
        ({ standing }) =>
          standing ? atLeast(least, countOf({ side: 'opponents', zone: 'graveyard', filter: ANYTHING })) : refuse(),
    ),
    rule`${subjectIs} ${table<Filter>({
      equipped: EQUIPPED,
      enchanted: ENCHANTED,
      '(enchanted or equipped|equipped or enchanted)': anyOf(ENCHANTED, EQUIPPED),
      'a token': { is: 'token' },
    })}`(([subject, denied], filter) =>
      denying(
        denied,
        being(subject, () => filter),
      ),
    ),
    rule`${topic} doesn't have ${plainKeyword}`((subject, keyword) =>
      denying(
        true,
        being(subject, ({ standing }) => (standing ? refuse() : { is: 'keyword', keyword })),
      ),
    ),
    rule`${topic} (doesn't have|didn't have) a|an ${counterKind} counter on it`((subject, counter) =>
      denying(
        true,
        being(subject, () => ({ is: 'countered', counter })),
      ),
    ),
    rule`${topic} has greater power or toughness than ~`((subject) => (scope) => ({
      if: 'any',
      conditions: (['power', 'toughness'] as const).map((which) =>
        compared({ of: 'stat', stat: which, ...subject(scope) }, 'more', { of: 'stat', stat: which, subject: 'self' }),
      ),
    })),
    rule`~|it was kicked with its ${symbols} kicker`(() => () => ({ if: 'kicked' })),
    rule`that spell was kicked`(
      () =>
        ({ spell }) =>
          spell ? { if: 'matches', subject: 'it', name: 'trigger', filter: { is: 'kicked' } } : refuse(),
    ),
    rule`~|it wasn't kicked`(() => () => unless({ if: 'kicked' })),
    rule`(you didn't cast it|it wasn't cast) ${flag('from your hand')}`(
      (fromHand) =>
        ({ it }) =>
          it.is === 'self' ? unless({ if: 'cast', ...(fromHand && { fromHand }) }) : refuse(),
    ),
    // These are other ways of casting, which it never takes.
    map(
      oneOf(
        words(
          "(its|~'s) (madness|surge|prowl|spectacle|sneak|emerge|dash|blitz|warp|mayhem|freerunning|additional) cost was paid",
        ),
        words('(~|it) (escaped|was foretold|was cast using web-slinging)'),
      ),
      (_, tokens): Test =>
        () => ({ if: 'told', text: untokenize(tokens), horde: false }),
    ),
  ),
);
