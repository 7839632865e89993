import type { FightEffect } from '../../model/effect.js';
import type { Amount } from '../../model/selector.js';
import { flag, map, oneOf, rule, series, table, words, type Parser } from '../parsing/combinators.js';
import { formula, measured, perEach, quantity, scaled, type Quantity } from '../phrases/amounts.js';
import { groupOf, isAnyCreature, noun } from '../phrases/nouns.js';
import { act, player, thing } from '../phrases/subjects.js';
import { emit, insist, inTurn, refuse, type Deed, type Scope } from '../scope.js';
import { inPlay } from './objects.js';

/** Reads the victim, and gives what deals the damage to it. */
type Victim = (scope: Scope) => (amount: Amount) => void;

/** What deals the damage is not "it" among the victims, nor whose controller takes it once another has been named. */
const victim: Parser<Victim> = oneOf<Victim>(
  table<Victim>({ 'any target': (scope) => (amount) => emit(scope, { do: 'damage-any', amount }) }),
  map(
    rule`${player} ${flag('or planeswalker')}`((who, walker) => ({ who, walker })),
    ({ who, walker }, [first]) =>
      walker && first !== 'target'
        ? undefined
        : (scope) => {
            const { it, that, picked } = scope;
            if (that.is !== 'lost' || picked) scope.it = that;
            const named = who(scope);
            scope.it = it;
            return (amount) => emit(scope, { do: 'damage-player', who: named, amount });
          },
  ),
  map(thing, (subject) => (scope) => {
    scope.it = scope.that;
    const what = inPlay(scope, subject);
    return (amount) => act(scope, { do: 'damage', what, amount });
  }),
);

const victims = series(victim, 'and');

function dealing(count: Quantity, all: readonly Victim[], countFirst: boolean): Deed {
  return (scope) => {
    let amount = countFirst ? count(scope) : undefined;
    for (const each of all) {
      const deal = each(scope);
      amount ??= count(scope);
      // The first victim's damage could change a count before the second's.
      insist(all.length === 1 || typeof amount === 'number' || amount.of === 'x' || amount.of === 'event');
      deal(amount);
    }
  };
}

const blow: Parser<Deed> = oneOf<Deed>(
  rule`${measured(words('damage'))} to ${victims}`(([count], all) => dealing(count, all, true)),
  rule`${quantity} damage to ${victims} ${perEach}`(
    (count, all, each) => each && dealing(scaled(count, each), all, false),
  ),
  rule`damage to ${victims} equal to ${formula}`((all, count) => dealing(count, all, false)),
);

/** The engine takes lifelink and deathtouch from the ability's own card, so nothing else may be the source. */
const source: Parser<Deed> = table<Deed>({
  '~': (scope) => void (scope.it = { is: 'self' }),
  'it|he|she': ({ it }) => insist(it.is === 'self'),
});

const fighter = oneOf<(scope: Scope) => FightEffect['fighter']>(
  map(source, (check) => (scope) => {
    check(scope);
    return scope.home === 'battlefield' ? 'self' : refuse();
  }),
  table({ 'target creature you control': () => 'target' as const }),
);

export const damageDeed: Parser<Deed> = oneOf<Deed>(
  rule`${source} deals? ${series(blow, 'and')}`((check, blows) => inTurn([check, ...blows])),
  rule`${fighter} ${table({ 'fights?': false, 'deals damage equal to its power to': true })} [up to one|another] target ${noun}`(
    (who, bite, phrase) => (scope) => {
      const group = groupOf(phrase, scope);
      // Its question to the players names no narrower victim, and a miss ends the ability.
      insist(group.side !== 'you' && isAnyCreature(group) && scope.effects.length === 0);
      emit(scope, { do: 'fight', fighter: who(scope), victim: group.filter, ...(bite && { bite }) });
    },
  ),
);
