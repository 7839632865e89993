import type { Amount } from '../../model/selector.js';
import { flag, map, oneOf, rule, series, table, words, type Parser } from '../parsing/combinators.js';
import { formula, measured, perEach, quantity, scaled, type Quantity } from '../phrases/amounts.js';
import { condition } from '../phrases/conditions.js';
import { groupOf, noun } from '../phrases/nouns.js';
import { act, player, thing } from '../phrases/subjects.js';
import { branch, emit, forPlayers, insist, isAway, LOST, mention, type Deed, type Scope } from '../scope.js';
import { chooseFirst, CHOSEN } from './choosing.js';
import { sufferer } from './namesakes.js';
import { inPlay } from './objects.js';

/** Where it comes from, if not from the ability's own card. */
interface Source {
  readonly dealer?: 'it';
}

/** Reads the victim, and gives what deals the damage to it. */
type Victim = (scope: Scope, source: Source) => (amount: Amount) => void;

const few = oneOf<Quantity>(
  table<Quantity>({ 'one or two': () => 2, 'one, two, or three': () => 3 }),
  rule`up to ${quantity}`((count) => count),
);

/** "Each creature and planeswalker you don't control" is one group, so its second half is no victim of its own. */
const BARE_TYPE = /^(creature|planeswalker|battle)$/;

/** What deals the damage is not "it" among the victims, nor whose controller takes it once another has been named. */
const victim: Parser<Victim> = oneOf<Victim>(
  table<Victim>({
    'any target': (scope, source) => (amount) => emit(scope, { do: 'damage-any', amount, ...source }),
    '(any other target|another target|a third target)': (scope, source) => (amount) => {
      insist(scope.card.yours);
      emit(scope, { do: 'damage-any', amount, other: true, ...source });
    },
    itself: (scope, source) => (amount) => {
      insist(source.dealer);
      act(scope, { do: 'damage', what: CHOSEN, amount, ...source });
    },
  }),
  rule`each of ${few} targets`(
    (count): Victim =>
      (scope, source) =>
      (amount) =>
        emit(scope, { do: 'damage-any', amount, count: count(scope), ...source }),
  ),
  map(
    rule`${player} ${flag('or planeswalker')}`((who, walker) => ({ who, walker })),
    ({ who, walker }, [first]) =>
      walker && first !== 'target' && first !== 'that'
        ? undefined
        : (scope, source) => {
            const { it, that, picked } = scope;
            if (that.is !== 'lost' || picked) scope.it = that;
            const named = who(scope);
            scope.it = it;
            return (amount) => emit(scope, { do: 'damage-player', who: named, amount, ...source });
          },
  ),
  map(sufferer, (subject, [first = '']) =>
    BARE_TYPE.test(first)
      ? undefined
      : (scope, source) => {
          scope.it = scope.that;
          const what = inPlay(scope, subject);
          return (amount) => act(scope, { do: 'damage', what, amount, ...source });
        },
  ),
);

const victims = series(victim, 'and');

/** The first victim's damage could change a count before the second's, so it is worked out once. */
function shared(scope: Scope, amount: Amount): Amount {
  if (typeof amount === 'number' || amount.of === 'x' || amount.of === 'event') return amount;
  scope.effects.push({ do: 'let', amount, as: 'damage' });
  return { of: 'result', name: 'damage' };
}

type Blow = (scope: Scope, source: Source) => void;

function dealing(count: Quantity, all: readonly Victim[], countFirst: boolean): Blow {
  return (scope, source) => {
    let amount = countFirst ? count(scope) : undefined;
    for (const [index, each] of all.entries()) {
      const deal = each(scope, source);
      amount ??= count(scope);
      if (index === 0 && all.length > 1) amount = shared(scope, amount);
      deal(amount);
    }
  };
}

/** With no limit given, there can be as many targets as points of damage. */
const among = rule`divided as you choose among ${oneOf<Quantity | 'any'>(few, table({ 'any number of': 'any' }))}`(
  (most) => most,
);
const points = map(measured(words('[additional] damage')), ([count]) => count);

const blow: Parser<Blow> = oneOf<Blow>(
  rule`${points} to ${victims}`((count, all) => dealing(count, all, true)),
  rule`${quantity} damage to ${victims} ${perEach}`(
    (count, all, each) => each && dealing(scaled(count, each), all, false),
  ),
  rule`damage to ${victims} equal to ${formula}`((all, count) => dealing(count, all, false)),
  rule`${points} ${among} targets`((size, most): Blow => (scope, source) => {
    const amount = size(scope);
    emit(scope, { do: 'damage-any', amount, count: most === 'any' ? amount : most(scope), divided: true, ...source });
  }),
  rule`${points} ${among} target ${noun}`((size, most, phrase): Blow => (scope, source) => {
    const amount = size(scope);
    const what = {
      pick: 'target',
      group: groupOf(phrase, scope),
      count: most === 'any' ? amount : most(scope),
    } as const;
    insist(!what.group.zone);
    act(scope, { do: 'damage', what, amount, divided: true, ...source });
  }),
);

function known(scope: Scope, referent: Scope['it'], theirsToo: boolean): Source {
  if (referent.is === 'self') return {};
  const isLive = !('gone' in referent && referent.gone) && !('dead' in referent && referent.dead);
  insist(referent.is === 'ours' || referent.is === 'either' || (theirsToo && referent.is === 'theirs'));
  insist(!('role' in referent && referent.role) && (isLive || referent === scope.trigger));
  scope.it = referent;
  return { dealer: 'it' };
}

const source = oneOf<(scope: Scope) => Source>(
  table<(scope: Scope) => Source>({
    '~': (scope) => known(scope, (scope.it = { is: 'self' }), false),
    // After an opponent's creature has been named, "it" may yet be the spell, which has no power to be read.
    'it|he|she': (scope) => {
      if (scope.home !== 'stack' || !(['theirs', 'lost'].includes(scope.it.is) || isAway(scope.it)))
        return known(scope, scope.it, false);
      scope.it = LOST;
      return {};
    },
    'that creature': (scope) => known(scope, scope.that, true),
  }),
  map(thing, (subject, [first = '']) =>
    first.toLowerCase() === 'target'
      ? (scope: Scope): Source => {
          const what = inPlay(scope, subject);
          insist(what.pick === 'target');
          act(scope, { do: 'choose', what, harm: what.group.side !== 'you' });
          return { dealer: 'it' };
        }
      : undefined,
  ),
);

export const damageDeed: Parser<Deed> = oneOf<Deed>(
  rule`${source} [also] deals? ${series(blow, 'and')}`((from, blows): Deed => (scope) => {
    const how = from(scope);
    const start = scope.effects.length;
    for (const each of blows) each(scope, how);
    // It is all dealt at once, so players may as well come first.
    if (
      how.dealer &&
      scope.card.yours &&
      scope.effects.slice(start).every((effect) => !('who' in effect) || effect.who.startsWith('each'))
    )
      scope.effects.push(...scope.effects.splice(start).toSorted((a, b) => Number('what' in a) - Number('what' in b)));
    // Once it has hit a permanent, the engine's `it` is that and no longer the source.
    insist(
      !how.dealer ||
        scope.effects.slice(start, -1).every((effect) => !('what' in effect) && effect.do !== 'damage-any'),
    );
  }),
  rule`~ deals ${blow} if ${condition} and ${blow} if ${condition}`((one, first, two, second): Deed => (scope) => {
    for (const [each, test] of [
      [one, first],
      [two, second],
    ] as const)
      emit(scope, { do: 'if', condition: test(scope), effects: branch(scope, (now) => each(now, {})) });
  }),
  rule`choose any target, then choose another target for each time ~ was kicked. ~ deals ${points} to each of them`(
    (size) =>
      forPlayers((scope) =>
        emit(scope, { do: 'damage-any', amount: size(scope), count: { of: 'sum', amounts: [1, { of: 'kicks' }] } }),
      ),
  ),
  rule`each ${noun} deals ${blow}`((phrase, each): Deed => (scope) => {
    const group = groupOf(phrase, scope);
    insist(!group.zone);
    const inner = { ...scope };
    mention(inner, { is: 'either' });
    const effects = branch(inner, (now) => each(now, { dealer: 'it' }));
    const [only] = effects;
    const isOnItself = only?.do === 'damage' && only.what === CHOSEN;
    insist(effects.length === 1 && (isOnItself || (only?.do === 'damage-player' && only.who === 'its-controller')));
    emit(scope, { do: 'choose', what: { pick: 'each', group }, harm: true }, { do: 'for-each', effects });
    mention(scope, LOST);
  }),
);

/** The damage is split before anything changes its amount (CR 120.4a). */
export function spilling(deed: Deed): Deed {
  return forPlayers((scope) => {
    const effect = chooseFirst(scope, deed);
    insist(effect.do === 'damage');
    const whole: Amount = { of: 'result', name: 'damage' };
    const excess: Amount = { of: 'result', name: 'excess' };
    emit(
      scope,
      { do: 'let', amount: effect.amount, as: 'damage' },
      {
        do: 'let',
        amount: { of: 'excess', amount: whole, than: { of: 'trait', trait: 'lethal', subject: 'it' } },
        as: 'excess',
      },
      { ...effect, amount: { of: 'excess', amount: whole, than: excess } },
      { do: 'damage-player', who: 'its-controller', amount: excess },
    );
  });
}
