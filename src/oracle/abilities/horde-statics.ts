import { kind } from '../phrases/adjectives.js';
import type { Ability } from '../../model/ability.js';
import { PICK } from '../../model/chosen.js';
import { guarding, isAbility, label } from '../../model/keyword.js';
import type { Condition, Quality } from '../../model/selector.js';
import { questionsIn } from '../../model/walk.js';
import { preparing } from '../effects/faces.js';
import { cost } from '../effects/payments.js';
import { body } from '../effects/sentences.js';
import { DAWN } from '../effects/tracks.js';
import {
  flag,
  lazy,
  oneOf,
  optional,
  rest,
  rule,
  series,
  table,
  token,
  unlessYours,
  words,
  type Parser,
} from '../parsing/combinators.js';
import { untokenize } from '../parsing/tokenize.js';
import { measured } from '../phrases/amounts.js';
import { counterKind, numeral, subtype, symbols } from '../phrases/atoms.js';
import { condition } from '../phrases/conditions.js';
import { AT_MAX_SPEED } from '../phrases/history.js';
import { adjective, filterOf, groupOf, isTold, noun } from '../phrases/nouns.js';
import { inert, may, ours, SELF, THIS, whenever } from '../phrases/terms.js';
import { insist, refuse, type Meaning, type Text } from '../scope.js';
import { cascadeOf } from './horde-mechanics.js';
import { hordeRule } from './horde-rules.js';
import { labelled } from './keywords.js';

/* Lines that are read only on a card of the Horde's. */

type Static = Meaning<Text>;

const quality = table<Quality>({
  'creature type': 'type',
  'color [other than white|other than blue|other than black|other than red|other than green]': 'color',
});

function choosing(which: Quality): Static {
  return ({ card }) => [
    card.picks ? { kind: 'choice', quality: which, against: card.picks.against } : inert('a choice for its mana'),
  ];
}

function onlyIf(test: Condition, entry: Text[number]): Ability {
  if (!isAbility(entry)) return { kind: 'continuous', group: THIS, grant: [entry], condition: test };
  if (entry.kind === 'inert' || entry.kind === 'alternative' || (entry.kind === 'unread' && entry.activated))
    return entry;
  if (entry.kind === 'activated') return refuse();
  if (entry.kind === 'triggered')
    return { ...entry, when: entry.when ? { if: 'all', conditions: [test, entry.when] } : test };
  insist(entry.kind === 'continuous' || entry.kind === 'replacement' || entry.kind === 'restriction');
  return { ...entry, condition: entry.condition ? { if: 'all', conditions: [test, entry.condition] } : test };
}

const loyalty = token((word) => (/^([+-]\d{1,2}|0)$/.test(word) ? Number(word) : undefined));

const sentence: Parser<Static> = oneOf<Static>(
  rule`as ~ enters, choose a ${quality}`(choosing),
  rule`~ enters tapped. as it enters, choose a ${quality}`((which) => (scope) => [
    { kind: 'replacement', would: 'enter', group: THIS, tapped: true },
    ...choosing(which)(scope),
  ]),
  rule`~ is the chosen type in addition to its other types`(
    () =>
      ({ card }) =>
        card.picks && !card.picks.against ? [{ kind: 'continuous', group: THIS, addSubtypes: [PICK] }] : refuse(),
  ),
  // It has no use for the mana.
  rule`as ~ enters, you may (pay|reveal) ${oneOf<unknown>(
    rule`${numeral} life`(() => true),
    rule`a|an ${noun} from your hand`(() => true),
  )}. if you don't, (it|~) enters tapped`(() => () => [
    { kind: 'replacement', would: 'enter', group: THIS, tapped: true },
  ]),
  rule`~ enters prepared`(() => (scope) => [whenever('enters', THIS, preparing(scope))]),
  rule`if it's neither day nor night, it becomes day as ~ enters`(() => () => [whenever('enters', THIS, DAWN)]),
  rule`[each] ${noun} enters? with ${measured(rule`[additional] ${counterKind} counters? on it|them`((counter) => counter))}`(
    (phrase, [count, counter]) =>
      (scope) => {
        const group = groupOf(phrase, { ...scope, standing: true });
        const amount = count({ ...scope, it: { is: 'lost' } });
        insist(group.side === 'you' && !isTold(group) && questionsIn({ amount }) === 0);
        return [{ kind: 'replacement', would: 'enter', group, counters: { counter, count: amount } }];
      },
  ),
  rule`${noun} you cast have cascade`((phrase) => (scope) => [cascadeOf(ours(filterOf(phrase, scope, 'spell')))]),
  rule`once during each of your turns, you may cast a|an ${noun} from your graveyard`((phrase) => (scope) => {
    const what = { pick: 'one', group: { ...ours(filterOf(phrase, scope, 'spell')), zone: 'graveyard' } } as const;
    return [
      {
        kind: 'triggered',
        trigger: { on: 'step', step: 'main-end', whose: 'you' },
        effects: [{ do: 'cast', what, from: 'graveyard' }],
      },
    ];
  }),
  rule`untap all|each ${noun} during each other player's untap step`((phrase) => (scope) => [
    {
      kind: 'triggered',
      trigger: { on: 'step', step: 'upkeep', whose: 'opponents' },
      effects: [{ do: 'untap', what: { pick: 'each', group: groupOf(phrase, scope) } }],
    },
  ]),
  // The players know what their own sources are, as they do for protection.
  rule`prevent all ${flag('combat')} damage that would be dealt to ~ by ${labelled(
    oneOf<unknown>(
      lazy(() => noun),
      rule`${oneOf(adjective, kind)} sources`(() => true),
      words("(enchanted creatures|creatures it's blocking|creatures blocking it)"),
    ),
  )}`((combat, sources) => () => [guarding(`takes no ${combat ? 'combat ' : ''}damage from ${sources}`)]),
  rule`~ is also a|an ${series(subtype, 'and')}`((addSubtypes) => () => [
    { kind: 'continuous', group: THIS, addSubtypes },
  ]),
  rule`echo — ${cost}`((price) => (scope) => [
    {
      kind: 'triggered',
      trigger: { on: 'step', step: 'upkeep', whose: 'you' },
      condition: { if: 'new' },
      effects: [{ do: 'unless', payer: 'you', toll: price(scope), effects: [{ do: 'sacrifice', what: SELF }] }],
    },
  ]),
  rule`~ can't attack ${flag('or block')} alone`((blocks) => () => [
    'never attacks alone',
    ...(blocks ? [label('never blocks alone')] : []),
  ]),
  rule`~ doesn't untap during your untap step if ${condition}`((test) => (scope) => [
    {
      kind: 'continuous',
      group: THIS,
      grant: ["doesn't untap"],
      condition: test({ ...scope, standing: true, it: { is: 'self' } }),
    },
  ]),
  // These are other ways of using a card, which it never takes.
  rule`[each] ${noun} in your hand has|have (cycling|ninjutsu|warp|foretell|madness|blitz|prowl) ${symbols}`(
    () => () => [inert('another way to play its cards')],
  ),
  table<Static>({
    'you may look at the top card of your library any time, and you may play lands from the top of your library':
      () => [inert('more lands')],
    'lands you control enter untapped': () => [
      {
        kind: 'replacement',
        would: 'enter',
        group: { side: 'you', filter: { is: 'type', type: 'land' } },
        tapped: false,
      },
    ],
    '(players play with their hands revealed|each player plays with their hand revealed)': () => [
      { kind: 'restriction', rule: 'open-hands', side: 'all' },
    ],
  }),
);

export const hordeStatic: Parser<Static> = unlessYours(
  oneOf<Static>(
    rule`${oneOf(sentence, hordeRule)}.`((meaning) => meaning),
    rule`${loyalty}: ${body}`((count, deed) => (scope) => {
      insist(scope.card.loyalty !== undefined);
      scope.it = { is: 'self' };
      deed(scope);
      return [{ kind: 'activated', mana: '', costs: [{ pay: 'loyalty', count }], effects: scope.effects }];
    }),
    // It exerts whenever it can.
    rule`you may exert ~ as it attacks. ${optional(
      rule`when you do, ${body}`((deed) => deed),
      undefined,
    )}`((deed) => (scope) => {
      if (!deed) return [inert('exerting, for nothing')];
      Object.assign(scope, { it: { is: 'self' }, combat: true });
      deed(scope);
      return [whenever('attacks', THIS, may({ do: 'skip-untap', what: SELF }), ...scope.effects)];
    }),
    rule`max speed — ${rest}`(
      (tokens) =>
        ({ quote, card }) =>
          tokens.includes(':') ? refuse() : quote(untokenize(tokens), card).map((entry) => onlyIf(AT_MAX_SPEED, entry)),
    ),
  ),
);
