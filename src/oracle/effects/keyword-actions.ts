import type { CardDef } from '../../model/card.js';
import { MINUS_ONE, PLUS_ONE, type Effect } from '../../model/effect.js';
import type { Amount, Filter, Subject } from '../../model/selector.js';
import { readsIt } from '../../model/uses.js';
import { piecesOf } from '../../model/walk.js';
import { oneOf, optional, rule, table, unlessYours, type Parser } from '../parsing/combinators.js';
import { quantity, type Quantity } from '../phrases/amounts.js';
import { act, isOwn, thing, type Thing } from '../phrases/subjects.js';
import { allOf, atLeast, countOf, CREATURE, LAND, not, ours, RESULT, SELF, THIS, unless } from '../phrases/terms.js';
import { doing, emit, insist, mention, type Deed, type Scope } from '../scope.js';
import { inPlay } from './objects.js';

/* The keyword actions that come to a few plainer effects (CR 701). */

const DOER: Subject = { pick: 'it', name: 'doer', inPlay: true };

/** One creature of its controller's, which is kept in mind while cards are moved. */
function doerOf(scope: Scope, subject: Thing): Subject {
  const what = inPlay(scope, subject);
  if (what.pick === 'self') return what;
  insist(
    !scope.card.yours && (what.pick === 'it' ? isOwn(scope, what) : what.pick === 'target' && what.count === undefined),
  );
  act(scope, { do: 'choose', what, harm: false, as: 'doer' });
  return DOER;
}

function counters(what: Subject, count: Amount, counter = PLUS_ONE): Effect {
  return { do: 'counters', what, counter, count };
}

function explore(subject: Thing, times: number): Deed {
  return (scope) => {
    const effects = [counters(doerOf(scope, subject), 1)];
    for (let time = 0; time < times; time++)
      emit(
        scope,
        { do: 'dig', depth: 1, filter: LAND, to: 'hand' },
        { do: 'if', condition: unless(atLeast(1, RESULT)), effects },
      );
  };
}

/** It discards what gives it the counter, if it can. */
function connive(subject: Thing): Deed {
  return (scope) => {
    const effects = [counters(doerOf(scope, subject), 1)];
    emit(
      scope,
      { do: 'draw', who: 'you', amount: 1 },
      { do: 'dig', from: 'hand', filter: not(LAND), take: 1, to: 'graveyard' },
      { do: 'if', condition: atLeast(1, RESULT), effects, otherwise: [{ do: 'discard', who: 'you', amount: 1 }] },
    );
  };
}

const WEAKEST: Filter = {
  is: 'compared',
  stat: 'toughness',
  how: 'at-most',
  amount: { of: 'greatest', least: true, stat: 'toughness', group: ours(CREATURE) },
};

const INCUBATOR: CardDef = {
  name: 'Incubator',
  cost: '',
  types: ['artifact'],
  subtypes: ['Incubator'],
  colors: [],
  token: true,
  keywords: [],
  abilities: [
    {
      kind: 'activated',
      mana: '{2}',
      costs: [],
      effects: [
        {
          do: 'modify',
          what: SELF,
          addTypes: ['creature'],
          subtypes: ['Phyrexian'],
          base: { power: 0, toughness: 0 },
          blank: true,
          until: 'forever',
        },
      ],
    },
  ],
};

/** An amount for the second of two effects, where the first gives "it" and the result new meanings. */
function settled(scope: Scope, size: Quantity): Amount {
  const amount = size(scope);
  if (!readsIt({ amount }) && !piecesOf({ amount }).amounts.some(({ of }) => of === 'result')) return amount;
  scope.effects.push({ do: 'let', amount, as: 'size' });
  return { of: 'result', name: 'size' };
}

function incubate(size: Quantity, count: Quantity): Deed {
  return (scope) => {
    const amount = settled(scope, size);
    emit(scope, { do: 'create', token: INCUBATOR, count: count(scope) }, counters({ pick: 'it' }, amount));
  };
}

export function blight(count: Amount): Effect {
  return counters({ pick: 'one', group: ours(CREATURE) }, count, MINUS_ONE);
}

const often = optional(
  oneOf<Quantity>(
    table<Quantity>({ twice: () => 2 }),
    rule`${quantity} times`((count) => count),
  ),
  () => 1,
);

/** What a creature that has left play endures as. */
const SPIRIT: CardDef = {
  name: 'Spirit',
  cost: '',
  types: ['creature'],
  subtypes: ['Spirit'],
  colors: ['W'],
  power: 0,
  toughness: 0,
  token: true,
  keywords: [],
  abilities: [],
};

const forTheHorde: Parser<Deed> = oneOf<Deed>(
  rule`${thing} connives`(connive),
  rule`${thing} endures ${quantity}`((subject, count) => (scope) => {
    const amount = count(scope);
    const what = inPlay(scope, subject);
    insist(isOwn(scope, what));
    if (what.pick !== 'self') return emit(scope, counters(what, amount));
    const size =
      typeof amount === 'number'
        ? { token: { ...SPIRIT, power: amount, toughness: amount } }
        : { token: SPIRIT, power: amount, toughness: amount };
    const otherwise = [{ do: 'create', count: 1, ...size } as const];
    emit(scope, { do: 'if', condition: atLeast(1, countOf(THIS)), effects: [counters(what, amount)], otherwise });
  }),
  rule`bolster ${quantity}`((count) => (scope) => {
    emit(scope, counters({ pick: 'one', group: ours(allOf(CREATURE, WEAKEST)) }, count(scope)));
    mention(scope, { is: 'ours' });
  }),
  rule`incubate ${quantity} ${often}`(incubate),
  rule`[you] blight ${quantity}`((count) => (scope) => {
    emit(scope, blight(count(scope)));
    scope.selfHarms++;
  }),
  rule`earthbend ${quantity}`((count) => (scope) => {
    const what = { pick: 'target', group: ours(LAND) } as const;
    const amount = settled(scope, count);
    const base = { power: 0, toughness: 0 };
    const back: Effect = { do: 'reanimate', what: SELF, under: 'you', tapped: true, flickers: true };
    const abilities = [
      { kind: 'triggered', trigger: { on: 'leaves', group: ours({ is: 'self' }) }, effects: [back] },
    ] as const;
    emit(
      scope,
      { do: 'modify', what, addTypes: ['creature'], base, grant: ['haste'], abilities, until: 'forever' },
      counters({ pick: 'it' }, amount),
    );
  }),
  // It has no Lessons outside the game, which leaves the swap of a card in hand.
  rule`learn`(() =>
    doing({
      do: 'may',
      condition: atLeast(1, { of: 'hand', toDiscard: true }),
      effects: [
        { do: 'discard', who: 'you', amount: 1 },
        { do: 'draw', who: 'you', amount: 1 },
      ],
    }),
  ),
);

export const keywordAction: Parser<Deed> = oneOf<Deed>(
  rule`${thing} explores ${optional(table({ ', then it explores again': 2 }), 1)}`(explore),
  unlessYours(forTheHorde),
);
