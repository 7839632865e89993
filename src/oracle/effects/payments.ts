import type { Cost } from '../../model/ability.js';
import type { Toll } from '../../model/effect.js';
import type { Condition } from '../../model/selector.js';
import { map, oneOf, rule, table, unlessYours, type Parser } from '../parsing/combinators.js';
import { forEach } from '../phrases/amounts.js';
import { counterKind, mana, number, numeral } from '../phrases/atoms.js';
import { tracked } from '../phrases/history.js';
import { another, filterOf, groupOf, indefinite, isTold, noun, type Noun } from '../phrases/nouns.js';
import { allOf, anyOf, ANYTHING, atLeast, countOf, CREATURE, ours, SELF, THIS } from '../phrases/terms.js';
import {
  branch,
  doing,
  emit,
  forHorde,
  insist,
  inTurn,
  refuse,
  type Deed,
  type Meaning,
  type Scope,
} from '../scope.js';
import { blight } from './keyword-actions.js';
import { energy, addTo } from './tracks.js';

const several = oneOf<readonly [number, Noun]>(
  rule`${number} ${noun}`((count, phrase) => [count, phrase] as const),
  rule`another ${noun}`((phrase) => [1, another(phrase)] as const),
);

function itself(cost: Cost): Meaning<Cost> {
  return ({ it }) => (it.is === 'self' ? cost : refuse());
}

/** A cost other than mana. */
export const cost: Parser<Meaning<Cost>> = oneOf<Meaning<Cost>>(
  table<Meaning<Cost>>({
    '{t}': () => ({ pay: 'tap' }),
    'sacrifice ~': () => ({ pay: 'sacrifice-self' }),
    'sacrifice it': itself({ pay: 'sacrifice-self' }),
  }),
  rule`sacrifice ${several}`(([count, phrase]) => (scope) => ({
    pay: 'sacrifice',
    filter: filterOf(phrase, scope, 'permanent'),
    count,
  })),
  rule`exile ${several} from your graveyard`(([count, phrase]) => (scope) => ({
    pay: 'exile-dead',
    filter: filterOf(phrase, scope, 'card'),
    count,
  })),
  rule`pay ${numeral} life`((count) => () => ({ pay: 'life', count })),
  rule`discard ${number} cards? [at random]`((count) => () => ({ pay: 'discard', count })),
  rule`remove ${number} ${counterKind} counters? from ~`((count, counter) => () => ({
    pay: 'counters',
    counter,
    count,
  })),
  rule`remove ${number} ${counterKind} counters? from it`((count, counter) =>
    itself({ pay: 'counters', counter, count }),
  ),
);

export function spentBy(costs: readonly Cost[]): Scope['spent'] {
  if (costs.some(({ pay }) => pay === 'sacrifice' || pay === 'discard')) return 'others';
  return costs.some(({ pay }) => pay === 'sacrifice-self') ? 'self' : undefined;
}

/** A cost within an effect: whether it can be met, and the meeting of it. */
export interface Payment {
  /** None for what only the Horde is read as paying. */
  readonly toll?: Toll;
  readonly possible: Condition;
  readonly pay: Deed;
}

function paymentOf(price: Cost, { home, card }: Scope): Omit<Payment, 'toll'> {
  switch (price.pay) {
    case 'sacrifice-self':
      insist(home === 'battlefield');
      return { possible: atLeast(1, countOf(THIS)), pay: doing({ do: 'sacrifice', what: SELF }) };
    case 'sacrifice':
      return {
        possible: atLeast(price.count, countOf(ours(price.filter))),
        pay: doing({ do: 'edict', who: 'you', filter: price.filter, amount: price.count }),
      };
    case 'exile-dead': {
      const group = { ...ours(price.filter), zone: 'graveyard' } as const;
      return {
        possible: atLeast(price.count, countOf(group)),
        pay: doing({ do: 'exile', what: { pick: 'one', group, count: price.count } }),
      };
    }
    case 'loyalty':
      return refuse();
    case 'life':
      insist(typeof price.count === 'number');
      return {
        possible: atLeast(price.count, { of: 'life' }),
        pay: doing({ do: 'lose-life', who: 'you', amount: price.count }),
      };
    case 'discard':
      return {
        possible: atLeast(price.count, { of: 'hand', toDiscard: true }),
        pay: doing({ do: 'discard', who: 'you', amount: price.count }),
      };
    case 'counters': {
      const { counter, count } = price;
      insist(home === 'battlefield' && typeof count === 'number' && (count === 1 || !card.yours));
      const some = atLeast(1, countOf(ours(allOf(THIS.filter, { is: 'countered', counter }))));
      const enough = atLeast(count, { of: 'counters', counter, subject: 'self' });
      return {
        possible: count === 1 ? some : { if: 'all', conditions: [some, enough] },
        pay: (scope) => emit(scope, { do: 'counters', what: SELF, counter, count: -count }),
      };
    }
    case 'tap':
    case 'exile-self':
      return refuse();
  }
}

function withOwn(verb: 'bounce' | 'tap' | 'exile', [count, phrase]: readonly [number, Noun]): Meaning<Payment> {
  return (scope) => {
    const group = groupOf(phrase, scope, 'you');
    insist(group.side === 'you' && !group.zone && !isTold(group));
    return { possible: atLeast(count, countOf(group)), pay: doing({ do: verb, what: { pick: 'one', group, count } }) };
  };
}

const hordePays: Parser<Meaning<Payment>> = oneOf<Meaning<Payment>>(
  rule`pay ${oneOf(
    energy,
    rule`${numeral} {e}`((count) => count),
  )}`((count) => () => ({
    possible: atLeast(count, tracked('energy')),
    pay: doing(addTo('energy', -count)),
  })),
  rule`return ${several} to (its owner's|their owner's|their owners') hands?`(
    (things) =>
      // What may be anyone's is better taken from the players, whose cards it would have to ask about.
      things[1].side && withOwn('bounce', things),
  ),
  rule`tap ${several}`((things) => withOwn('tap', things)),
  rule`exile ${several}`((things) => withOwn('exile', things)),
  rule`${table({ discard: true, reveal: false })} ${several} [from your hand]`(
    (discards, [take, phrase]) =>
      (scope) => {
        const filter = filterOf(phrase, scope, 'card');
        return {
          possible: atLeast(take, { of: 'cards', zone: 'hand', filter }),
          pay: discards ? doing({ do: 'dig', from: 'hand', filter, take, to: 'graveyard' }) : doing(),
        };
      },
  ),
  rule`mill ${number} cards?`((amount) => () => ({
    possible: atLeast(amount, { of: 'cards', zone: 'library', filter: ANYTHING }),
    pay: doing({ do: 'mill', who: 'you', amount }),
  })),
  rule`pay ${mana} and ${numeral} life`((price, amount) => () => ({
    possible: { if: 'all', conditions: [{ if: 'pays', mana: price }, atLeast(amount, { of: 'life' })] },
    pay: doing({ do: 'lose-life', who: 'you', amount }),
  })),
  rule`sacrifice ${several} or ${indefinite}`(([count, one], two) => (scope) => {
    const filter = anyOf(filterOf(one, scope, 'permanent'), filterOf(two, scope, 'permanent'));
    return count === 1 ? paymentOf({ pay: 'sacrifice', filter, count }, scope) : refuse();
  }),
  rule`put ${number} cards? (an opponent owns|your opponents own) from exile into (that player's graveyard|their owners' graveyards)`(
    (count) => () => ({
      possible: { if: 'told', text: `the players own ${count === 1 ? 'a card' : `${count} cards`} in exile` },
      pay: doing({ do: 'tell', text: `Put ${count} of your exiled cards into its owner's graveyard.`, aimed: true }),
    }),
  ),
  rule`blight ${numeral}`((count) => () => ({
    possible: atLeast(1, countOf(ours(CREATURE))),
    pay: doing(blight(count)),
  })),
  rule`pay ${mana} ${forEach}`((price, each) => (scope) => ({
    possible: { if: 'pays', mana: price, times: each(scope) },
    pay: doing(),
  })),
);

const onePayment: Parser<Meaning<Payment>> = oneOf<Meaning<Payment>>(
  rule`pay ${mana}`((price) => () => ({
    toll: { pay: 'mana', mana: price },
    possible: { if: 'pays', mana: price },
    pay: doing(),
  })),
  map(cost, (price) => (scope) => {
    const toll = price(scope);
    return { toll, ...paymentOf(toll, scope) };
  }),
  unlessYours(hordePays),
);

export const payment: Parser<Meaning<Payment>> = oneOf<Meaning<Payment>>(
  onePayment,
  rule`${onePayment} ${table({ and: 'all', or: 'any' })} ${onePayment}`((one, how, two) =>
    forHorde((scope): Payment => {
      const [left, right] = [one(scope), two(scope)];
      // Where mana will do, it keeps its cards.
      const [first, second] = how === 'any' && right.possible.if === 'pays' ? [right, left] : [left, right];
      const either: Deed = (now) =>
        emit(now, {
          do: 'if',
          condition: first.possible,
          effects: branch(now, first.pay),
          otherwise: branch(now, second.pay),
        });
      return {
        possible: { if: how, conditions: [first.possible, second.possible] },
        pay: how === 'all' ? inTurn([first.pay, second.pay]) : either,
      };
    }),
  ),
);

/** What another player may pay. */
export const toll: Parser<Meaning<Toll>> = oneOf<Meaning<Toll>>(
  rule`pays? ${mana}`((price) => () => ({ pay: 'mana', mana: price })),
  rule`pays? ${numeral} life`((count) => () => ({ pay: 'life', count })),
  rule`discards? ${number} cards?`((count) => () => ({ pay: 'discard', count })),
  rule`sacrifices? ${number} ${noun} [of their choice]`((count, phrase) => (scope) => ({
    pay: 'sacrifice',
    filter: filterOf(phrase, scope, 'permanent'),
    count,
  })),
);
