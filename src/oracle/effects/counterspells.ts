import type { CounteredTo, Effect } from '../../model/effect.js';
import type { Condition, Filter } from '../../model/selector.js';
import { map, oneOf, optional, rule, table, token, words, type Parser } from '../parsing/combinators.js';
import { untokenize } from '../parsing/tokenize.js';
import { forEach, formula, perEach, scaled, type Quantity } from '../phrases/amounts.js';
import { numeral } from '../phrases/atoms.js';
import type { Test } from '../phrases/comparisons.js';
import { condition } from '../phrases/conditions.js';
import { adjective, filterOf, noun } from '../phrases/nouns.js';
import { allOf, ANYTHING, atLeast, RESULT } from '../phrases/terms.js';
import { emit, forPlayers, insist, mention, refuse, type Deed, type Meaning, type Scope } from '../scope.js';
import { penance } from './avoiding.js';

const generic: Parser<Quantity> = token((word): Quantity | undefined => {
  if (word === '{x}') return (scope) => (scope.x ?? refuse)(scope);
  return /^\{\d+\}$/.test(word) ? () => Number(word.slice(1, -1)) : undefined;
});

const price = optional(
  oneOf<Quantity>(
    rule`unless its controller pays ${generic} ${perEach}`((base, each) => scaled(base, each)),
    rule`unless its controller pays ${generic} plus an additional ${generic} ${forEach}`(
      (base, more, each): Quantity =>
        (scope) => ({ of: 'sum', amounts: [base(scope), scaled(more, each)(scope)] }),
    ),
  ),
  undefined,
);

const destination = optional(
  rule`. if that spell is countered this way, ${table<CounteredTo>({
    'exile it instead of putting it': 'exile',
    "put it into its owner's hand instead of": 'hand',
    "put (it|that card) on top of its owner's library instead of": 'top',
    "put (it|that card) on the bottom of its owner's library instead of": 'bottom',
  })} into (its owner's|that player's) graveyard`((to) => to),
  undefined,
);

function countered(scope: Scope): void {
  mention(scope, { is: 'theirs', role: 'spell', gone: true });
  scope.player = 'that-player';
}

/** The bot keeps no stack of abilities, so countering one is left to the table. */
const BY_HAND = 'Counter the ability: undo back to it, and skip what it does.';

/** What it is said to target. The bot picks some targets only as a spell resolves, so the players are asked. */
const aimedAt = rule`that targets ${map(
  oneOf<unknown>(
    words('(you|a player)'),
    rule`[you or] a|an ${noun}`(() => true),
  ),
  (_, tokens) => untokenize(tokens),
)}`((what) => what);

/** One that fails it could be targeted, but to no effect. */
const proviso = oneOf<Filter>(
  rule`if it's ${adjective}`((filter) => filter),
  rule`if its mana value is ${numeral} or less`((max) => ({ is: 'stat', stat: 'manaValue', max })),
);

const sterner = oneOf<readonly [Test, Quantity | undefined]>(
  rule`. if ${condition}, [instead] counter that spell ${price} [instead]`((test, toll) => [test, toll] as const),
  rule`. counter that spell ${price} instead if ${condition}`((toll, test) => [test, toll] as const),
);

/** What is said of a spell that the bot keeps no record of. */
const hearsay = map(
  oneOf(
    words("(cast from a graveyard|that wasn't cast from its owner's hand|that's the second spell cast this turn)"),
    words('if (it was kicked|no mana was spent to cast it|it shares a color with a creature you control)'),
  ),
  (_, tokens) => untokenize(tokens),
);

const limit = optional(
  rule`if ${condition}`((test) => test),
  undefined,
);

/** Countering the spell that has been picked, where a test or a price may be about that spell. */
const terms: Parser<Meaning<Effect[]>> = oneOf<Meaning<Effect[]>>(
  rule`${limit} ${price}`((test, toll) => (scope) => {
    const effects: Effect[] = [{ do: 'counter', ...(toll && { unless: toll(scope) }) }];
    return test ? [{ do: 'if', condition: test({ ...scope }), effects }] : effects;
  }),
  rule`unless its controller pays {x}, where x is ${formula}`((toll) => (scope) => [
    { do: 'counter', unless: toll(scope) },
  ]),
  rule`unless its controller ${penance}`((effects) => (scope) => [
    { do: 'offer', player: 'its-controller', effects: effects(scope), otherwise: [{ do: 'counter' }] },
  ]),
  map(hearsay, (text) => () => [
    { do: 'ask', text: `it counters a spell “${text}”. Is this one?`, answer: 'yes-no' },
    { do: 'if', condition: atLeast(1, RESULT), effects: [{ do: 'counter' }] },
  ]),
  rule`. if that spell is countered this way, put that card on your choice of the top or bottom of its owner's library instead of into that player's graveyard`(
    () => () => [
      { do: 'ask', text: 'does it go on top of the library, and not under it?', answer: 'yes-no' },
      {
        do: 'if',
        condition: atLeast(1, RESULT),
        effects: [{ do: 'counter', to: 'top' }],
        otherwise: [{ do: 'counter', to: 'bottom' }],
      },
    ],
  ),
  rule`. if a|an ${noun} is countered this way, put that card onto the battlefield under your control instead of into its owner's graveyard`(
    (phrase) => (scope) => [
      {
        do: 'if',
        condition: { if: 'matches', subject: 'it', filter: filterOf(phrase, scope, 'spell') },
        effects: [
          { do: 'counter', to: 'exile' },
          { do: 'reanimate', what: { pick: 'it' }, under: 'you' },
        ],
        otherwise: [{ do: 'counter' }],
      },
    ],
  ),
);

const otherTerms = oneOf<readonly [Test, Meaning<Effect[]>]>(
  rule`. if ${condition}, counter that spell ${terms} instead`((test, effects) => [test, effects] as const),
  rule`. counter that spell ${terms} instead if ${condition}`((effects, test) => [test, effects] as const),
);

function picking(filter: Meaning<Filter>, then: Meaning<Effect[]>): Deed {
  return (scope) => {
    emit(scope, { do: 'counter-spell', filter: filter(scope), picks: true });
    countered(scope);
    scope.effects.push(...then(scope));
  };
}

export const counterDeed: Parser<Deed> = oneOf<Deed>(
  rule`counter target spell with mana value x`(() =>
    forPlayers((scope) => {
      const amount = (scope.x ?? refuse)(scope);
      emit(scope, { do: 'counter-spell', filter: { is: 'compared', stat: 'manaValue', how: 'equal', amount } });
      countered(scope);
    }),
  ),
  rule`counter target ${noun} ${optional(proviso, ANYTHING)} ${optional(aimedAt, undefined)} ${price} ${optional(sterner, undefined)} ${destination}`(
    (phrase, narrower, aim, toll, upgrade, to) => (scope) => {
      // The players' spells are never on offer, so "you don't control" rules nothing out.
      insist(phrase.head === 'spell' && phrase.side?.(scope) !== 'you' && !(aim && upgrade));
      const filter = allOf(filterOf({ ...phrase, side: undefined }, scope, 'spell'), narrower);
      const at = (cost: Quantity | undefined): Effect[] => [
        { do: 'counter-spell', filter, ...(cost && { unless: cost(scope) }), ...(to && { to }) },
      ];
      if (aim !== undefined)
        emit(
          scope,
          { do: 'ask', text: `does that spell target ${aim}?`, answer: 'yes-no', likely: true },
          { do: 'if', condition: atLeast(1, RESULT), effects: at(toll) },
        );
      else if (upgrade)
        emit(scope, { do: 'if', condition: upgrade[0](scope), effects: at(upgrade[1]), otherwise: at(toll) });
      else emit(scope, ...at(toll));
      countered(scope);
    },
  ),
  rule`counter target ${noun} ${terms} ${optional(otherTerms, undefined)}`((phrase, usual, other) =>
    picking(
      (scope) => filterOf(phrase, scope, 'spell'),
      (scope) =>
        other
          ? [{ do: 'if', condition: other[0]({ ...scope }), effects: other[1](scope), otherwise: usual(scope) }]
          : usual(scope),
    ),
  ),
  rule`counter target ${noun}. if ${condition}, instead counter target spell`((phrase, test) =>
    picking(
      () => ANYTHING,
      (scope) => {
        const fits: Condition = { if: 'matches', subject: 'it', filter: filterOf(phrase, scope, 'spell') };
        return [{ do: 'if', condition: { if: 'any', conditions: [test(scope), fits] }, effects: [{ do: 'counter' }] }];
      },
    ),
  ),
  rule`counter target (spell, activated ability, or triggered ability|spell or ability)`(() => (scope) => {
    insist(scope.effects.length === 0);
    const modes = [
      { label: 'Counter a spell', effects: [{ do: 'counter-spell', filter: ANYTHING }] },
      { label: 'Counter an ability', effects: [{ do: 'assist', text: BY_HAND }] },
    ] as const;
    emit(scope, { do: 'modes', count: 1, modes });
  }),
  rule`counter (it|that spell)`(() => (scope) => {
    insist('role' in scope.that && scope.that.role === 'spell' && scope.effects.length === 0);
    emit(scope, { do: 'counter' });
  }),
);
