import type { Ability } from '../../model/ability.js';
import { isAbility, isKeyword, label, SKULKING } from '../../model/keyword.js';
import { flag, oneOf, rule, series, table, token, type Parser } from '../parsing/combinators.js';
import { noun, filterOf, indefinite } from '../phrases/nouns.js';
import { condition } from '../phrases/conditions.js';
import { insist, refuse, type Meaning, type Text } from '../scope.js';
import { gifts } from './keywords.js';
import { counterKind, numeral, number } from '../phrases/atoms.js';
import { not } from '../phrases/terms.js';
import { COLORS } from '../../model/card.js';
import type { Group } from '../../model/selector.js';
import { questionsIn, piecesOf } from '../../model/walk.js';
import { ANYTHING, THIS, unless, allOf, LAND, anyOf } from '../phrases/terms.js';
import { canBeGranted } from './granting.js';
import { everyones } from './laws.js';
import { entersWith } from './mechanics.js';

/* Static abilities of the Horde's that bend a rule of the game. */

type Static = Meaning<Text>;

const EVERY_SOURCE: Group = { side: 'all', filter: ANYTHING };

const sources = oneOf<Meaning<Group>>(
  table<Meaning<Group>>({ '': () => EVERY_SOURCE, 'that would be dealt by ~': () => THIS }),
  rule`that would be dealt by ${noun}`(everyones),
);

const INSTEAD = table<'hand' | 'top' | 'bottom' | 'shuffle'>({
  "put it on top of its owner's library": 'top',
  "put it on the bottom of its owner's library": 'bottom',
  "shuffle it into its owner's library": 'shuffle',
  "return it to its owner's hand": 'hand',
});

const ofCombat = oneOf<Static>(
  rule`${flag('combat')} damage ${sources} can't be prevented`((combat, from) => (scope) => [
    { kind: 'restriction', rule: 'unpreventable', group: from(scope), ...(combat && { combat }) },
  ]),
  rule`all damage is dealt as though its source had wither`(() => () => [
    { kind: 'restriction', rule: 'withering', group: EVERY_SOURCE },
  ]),
  rule`you may have ~ assign its|his|her combat damage as though it|he|she weren't blocked`(() => () => [
    'damage past blockers',
  ]),
  // As a rule and not a keyword, its condition sees each creature's full size.
  rule`~ can't attack ${flag('or block')} unless ${condition}`((blocks, test) => (scope) => {
    const holds = unless(test({ ...scope, it: { is: 'self' }, combat: true }));
    insist(questionsIn({ condition: holds }) === 0 && piecesOf({ condition: holds }).amounts.length > 0);
    const rules = blocks ? (['no-attack', 'no-block'] as const) : (['no-attack'] as const);
    return rules.map((name): Ability => ({ kind: 'restriction', rule: name, group: THIS, condition: holds }));
  }),
  rule`creatures with power greater than ~'s power can't block it`(() => () => [label(SKULKING)]),
);

/** It enters with the first, which is as good a choice as any. */
const entry = oneOf<Static>(
  rule`~ enters with your choice of ${series(
    rule`a|an ${counterKind} counter`((counter) => counter),
    'or',
  )} on it`(([counter]) => () => [entersWith(1, counter)]),
  rule`if ~ was kicked, it enters with ${number} [additional] ${counterKind} counters? on it and with ${gifts}`(
    (count, counter, gift) => (scope) => {
      const gained = gift(scope);
      const [grant, abilities] = [gained.filter(isKeyword), gained.filter(isAbility)];
      insist(abilities.every(canBeGranted));
      return [
        { ...entersWith(count, counter), condition: KICKED },
        { kind: 'continuous', group: THIS, grant, ...(abilities.length > 0 && { abilities }), condition: KICKED },
      ];
    },
  ),
);

const KICKED = { if: 'kicked' } as const;

export const hordeRule: Parser<Static> = oneOf<Static>(
  ofCombat,
  entry,
  rule`the ${token((word) => word === '"legend rule"' || undefined)} doesn't apply to ${noun}`(
    (_, phrase) => (scope) => [{ kind: 'restriction', rule: 'no-legend-rule', group: everyones(phrase)(scope) }],
  ),
  rule`if (a triggered ability|an ability) of ${indefinite} triggers, (it|that ability) triggers an additional time`(
    (phrase) => (scope) => {
      const watchers = everyones(phrase)(scope);
      return watchers.side === 'you' ? [{ kind: 'restriction', rule: 'more-triggers', watchers }] : refuse();
    },
  ),
  rule`if ~ would (die|be put into a graveyard) , [you may] ${INSTEAD} instead`((to) => () => [
    { kind: 'replacement', would: 'bury', group: THIS, dying: true, to },
  ]),
  rule`~ is all colors [. this ability doesn't affect its color identity]`(() => () => [
    { kind: 'continuous', group: THIS, colors: COLORS },
  ]),
  // It casts one in a turn, after its other spells.
  rule`[once each turn,|once during each of your turns,] you may [play lands and] cast [a|an] ${series(noun, '(and|or)')} from the top of your library`(
    (all) => (scope) => {
      const filter = allOf(not(LAND), anyOf(...all.map((phrase) => filterOf(phrase, scope, 'spell'))));
      return [
        {
          kind: 'triggered',
          trigger: { on: 'step', step: 'main-end', whose: 'you' },
          effects: [{ do: 'dig', depth: 1, filter, to: 'stack' }],
        },
      ];
    },
  ),
  rule`each opponent's maximum hand size is reduced by ${numeral}`((less) => () => [
    { kind: 'reminder', text: `your maximum hand size is ${less} smaller` },
  ]),
);
