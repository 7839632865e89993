import type { AbilityOf } from '../../model/ability.js';
import { isAbility, label } from '../../model/keyword.js';
import type { Amount } from '../../model/selector.js';
import { needsOffset, questionsIn } from '../../model/walk.js';
import { cost } from '../effects/payments.js';
import { flag, map, oneOf, optional, rule, table, type Parser } from '../parsing/combinators.js';
import { formula, measured, perEach, quantity, scaled, type Quantity } from '../phrases/amounts.js';
import { counterKind, isRuledCounter, numeral } from '../phrases/atoms.js';
import type { Test } from '../phrases/comparisons.js';
import { condition } from '../phrases/conditions.js';
import { groupOf, isTold, noun } from '../phrases/nouns.js';
import { inert, THIS, unless } from '../phrases/terms.js';
import { insist, refuse, type Meaning, type Scope, type Text } from '../scope.js';
import { playersPrice } from './activated.js';
import { boosting, lasting, readsItsStance } from './anthems.js';
import { ban } from './bans.js';
import { camps } from './camps.js';
import { copying } from './copying.js';
import { law, playersLaw } from './laws.js';
import { replacing } from './replacing.js';
import { onlyYours } from './yours.js';

type Static = Meaning<Text>;

function sized(build: (amount: Amount) => Omit<AbilityOf<'size'>, 'kind'>, value: Quantity): Static {
  return (scope) => [{ kind: 'size', ...build(value({ ...scope, standing: true, it: { is: 'self' } })) }];
}

const size: Parser<Static> = oneOf<Static>(
  rule`~'s power and toughness are each equal to ${formula}`((value) =>
    sized((amount) => ({ power: amount, toughness: amount }), value),
  ),
  rule`~'s power is equal to ${formula}`((value) => sized((power) => ({ power }), value)),
  rule`~'s toughness is equal to ${formula}`((value) => sized((toughness) => ({ toughness }), value)),
  rule`~'s power is equal to ${formula} and its toughness is equal to that number plus ${numeral}`((value, more) =>
    sized((power) => ({ power, toughness: { of: 'sum', amounts: [power, more] } }), value),
  ),
);

const counters = oneOf<readonly [Quantity, string]>(
  measured(rule`${counterKind} counters? on it|him|her`((counter) => counter)),
  rule`${quantity} ${counterKind} counters? on it ${perEach}, where x is ${formula}`(
    (count, counter, each, x) => [(scope: Scope) => scaled(count, each)({ ...scope, x }), counter] as const,
  ),
);

const entry = rule`~|it enters ${flag('tapped')} ${optional(
  rule`[and] with ${counters}`((each) => each),
  undefined,
)}`((tapped, put) => (test?: Test): Static => (scope) => {
  scope.it = { is: 'self' };
  if (scope.card.cost.includes('X')) scope.x = () => ({ of: 'x' });
  const holds = test?.(scope);
  const count = put?.[0](scope);
  // Nothing can be asked while a card is entering.
  insist(
    (tapped || put) &&
      (!scope.card.yours || (put?.[1] !== 'stun' && !isRuledCounter(put?.[1] ?? ''))) &&
      questionsIn({ condition: holds?.if === 'died' && !scope.card.yours ? undefined : holds, amount: count }) === 0 &&
      !needsOffset(count ?? 0),
  );
  return [
    {
      kind: 'replacement',
      would: 'enter',
      group: THIS,
      ...(tapped && { tapped }),
      ...(put && count !== undefined && { counters: { counter: put[1], count } }),
      ...(holds && { condition: holds }),
    },
  ];
});

const entering: Parser<Static> = oneOf<Static>(
  map(entry, (build) => build()),
  rule`if ${condition}, ${entry}`((test, build) => build(test)),
  rule`${entry} if ${condition}`((build, test) => build(test)),
  rule`${entry} unless ${condition}`((build, test) => build((scope) => unless(test(scope)))),
);

const casting: Parser<Static> = oneOf<Static>(
  rule`as an additional cost to cast ~, ${cost}`((price) => (scope) => [
    { kind: 'additional-cost', costs: [price(scope)] },
  ]),
  rule`as an additional cost to cast ~, ${playersPrice}`((price) =>
    onlyYours(() => ('cost' in price ? [{ kind: 'additional-cost', costs: [price.cost] }] : refuse())),
  ),
  rule`as ~ enters, choose (an opponent|a player)`(() =>
    onlyYours(() => [inert('choosing a player, which is the Horde')]),
  ),
  rule`as ~ enters, choose a (creature type|color)`(() => onlyYours(() => [inert('a choice as it enters')])),
  rule`kicker — ${playersPrice}`((price) =>
    onlyYours(() => ('own' in price && !/^sacrifice/.test(price.own) ? [{ kind: 'kicker', mana: '' }] : refuse())),
  ),
  rule`~ can't be countered`(() => () => ["can't be countered"]),
  rule`you may cast ~ from your graveyard [or from exile] ${optional(
    rule`(as long as|if) ${condition}`((test) => test),
    undefined,
  )}`((test) => (scope) => [
    { kind: 'graveyard-cast', mana: scope.card.cost, ...(test && { condition: test({ ...scope, standing: true }) }) },
  ]),
);

/** An Aura's keyword. */
export const enchant: Parser<Static> = oneOf<Static>(
  rule`enchant ${noun}`((phrase) => (scope) => {
    const group = groupOf(phrase, scope);
    insist(scope.card.subtypes.includes('Aura') && !group.zone && !isTold(group));
    return [{ kind: 'enchant', group }];
  }),
  // The abilities of a player's Curse are read as being about the Horde.
  rule`enchant player|opponent`(() => onlyYours(() => [inert('choosing a player, since it enchants the Horde')])),
);

/** A rule or a replacement that holds only at times. */
function provided(test: Test, meaning: Static): Static {
  return (scope) => {
    const holds = test({ ...scope, standing: true, it: { is: 'self' } });
    insist(!scope.card.yours || !readsItsStance(holds));
    return meaning(scope).map((entry) =>
      isAbility(entry) && (entry.kind === 'restriction' || entry.kind === 'replacement') && !entry.condition
        ? { ...entry, condition: holds }
        : refuse(),
    );
  };
}

/** Whether the engine and the panel make the same of it when it is the Horde's. */
function bindsAlike(entry: Text[number]): boolean {
  if (!isAbility(entry) || entry.kind !== 'restriction') return !isAbility(entry) || entry.kind !== 'reminder';
  const isOfPlayers =
    ['no-search', 'no-block-of', 'no-like-cast', 'untap-limit'].includes(entry.rule) || 'than' in entry;
  return !isOfPlayers && !(entry.rule === 'no-cast' && entry.condition && entry.condition.if !== 'your-turn');
}

const ruling = oneOf<Static>(
  replacing,
  map(law, (ability) => (scope) => [ability(scope)]),
  map(
    oneOf(playersLaw, ban),
    (meaning) => (scope) => meaning(scope).map((entry) => ((scope.card.yours ?? bindsAlike(entry)) ? entry : refuse())),
  ),
);

const sentence: Parser<Static> = rule`${oneOf<Static>(
  ruling,
  boosting,
  size,
  entering,
  copying,
  casting,
  rule`${lasting}, ${ruling}`(provided),
  // The bot does not see a player's own permanents tap, so the table keeps that up.
  rule`as long as ~ is ${table({ untapped: true, tapped: false })}, ${ruling}`((usual, meaning) =>
    onlyYours(provided(() => ({ if: 'told', text: usual ? 'it is untapped' : 'it is tapped', horde: usual }), meaning)),
  ),
  rule`as long as ${condition}, ~ isn't a creature`((test) => (scope) => [
    { kind: 'continuous', group: THIS, loseTypes: ['creature'], condition: test({ ...scope, standing: true }) },
  ]),
  table<Static>({
    'all creatures able to block ~ do so': () => [label('must be blocked by all that can')],
    "creatures with power less than ~'s power can't block it": () => [label("can't be blocked by lesser power")],
    "~ doesn't untap during your untap step": () => ["doesn't untap"],
  }),
)}.`((meaning) => meaning);

/** The static abilities that the engine applies. */
export const staticAbility: Parser<Static> = oneOf(sentence, camps);
