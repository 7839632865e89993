import { isPermanentCard } from '../../model/card.js';
import { LOYALTY, MINUS_ONE, PLUS_ONE, SHIELD, type Effect, type ObjectEffect } from '../../model/effect.js';
import type { Subject } from '../../model/selector.js';
import { flag, map, oneOf, optional, rule, series, table, words, type Parser } from '../parsing/combinators.js';
import { untokenize } from '../parsing/tokenize.js';
import { formula, perEach, quantity, scaled, type Quantity } from '../phrases/amounts.js';
import { counterKind, isRuledCounter, number, numeral } from '../phrases/atoms.js';
import { another, groupOf, noun } from '../phrases/nouns.js';
import { seen } from '../phrases/references.js';
import { act, everyOne, isDead, isOwn, pronoun, sidesIn, thing, type Thing } from '../phrases/subjects.js';
import { allOf, CREATURE, not, OTHER, ours, SELF, THIS, times } from '../phrases/terms.js';
import {
  AWAY,
  doing,
  emit,
  forHorde,
  forPlayers,
  insist,
  inTurn,
  LOST,
  mention,
  refuse,
  type Deed,
  type Meaning,
  type Scope,
} from '../scope.js';
import { theirLibrary } from './library.js';
import { either } from './modes.js';
import { sufferer } from './namesakes.js';

export function inPlay(scope: Scope, subject: Thing): Subject {
  const what = subject(scope);
  return isDead(scope, what) ? refuse() : what;
}

/** The engine would follow a card to the graveyard, where it is a new object unless the ability saw it go. */
function moving(subject: Thing, build: (what: Subject) => ObjectEffect): Deed {
  return (scope) => {
    const what = subject(scope);
    const isOwnDead =
      !scope.card.yours && what.pick === 'it' && scope.it.is === 'ours' && scope.it.dead === true && !scope.it.role;
    act(
      scope,
      build('group' in what || what.pick === 'linked' || isDead(scope, what) ? what : { ...what, inPlay: true }),
    );
    if (!('group' in what) && scope.it.is !== 'theirs') mention(scope, isOwnDead ? AWAY : LOST);
  };
}

/** An ability that names its own card in the graveyard works only from there. */
export const movable: Parser<Thing> = oneOf<Thing>(
  sufferer,
  table<Thing>({
    '(~|it) from your graveyard': ({ home }) => (home === 'graveyard' ? SELF : refuse()),
    // The Horde's spell may send itself somewhere as it resolves.
    '~': ({ card }) => (card.yours || isPermanentCard(card) ? refuse() : SELF),
  }),
);

export function putCounters(subject: Thing, counter: string, count: Quantity, countFirst = true): Deed {
  return (scope) => {
    const early = countFirst ? count(scope) : undefined;
    const what = inPlay(scope, subject);
    const effect = { do: 'counters', what, counter, count: early ?? count(scope) } as const;
    const { yours } = sidesIn(scope, effect);
    // What another kind of counter does to another card is in text that this does not see, or in a reminder.
    if (counter === LOYALTY) insist(isOwn(scope, what));
    else if (counter === 'stun') insist(!yours || !scope.card.yours);
    else if (isRuledCounter(counter)) insist(!scope.card.yours);
    else if (counter !== PLUS_ONE && counter !== MINUS_ONE)
      insist(what.pick === 'self' || (!scope.card.yours && (counter === SHIELD || isOwn(scope, what))));
    act(scope, effect);
  };
}

function impose(subject: Thing, text: string): Deed {
  return (scope) => {
    // Nothing makes the Horde obey an order about its blocks, though it attacks whenever it can.
    insist(!scope.card.yours || text.startsWith('attack'));
    act(scope, { do: 'impose', what: inPlay(scope, subject), text });
  };
}

/** What an order about blocking calls the attacker. */
const attacker = map(table({ '~': true, it: false }), (named): Meaning<string> => ({ it, card }) => {
  const name = card.name || 'it';
  if (named || it.is === 'self') return name;
  return it.is === 'ours' || it.is === 'either' ? `the Horde's creature that ${name} helps` : refuse();
});

const NEXT_UNTAP = words(
  "doesn't|don't untap during (its controller's|their controller's|their controllers') next untap steps?",
);
const DETAINED = ["can't attack", "can't block", "can't activate"] as const;
const LIBRARY = words("(its owner's|their owners'|your) library|libraries");

/** "Target artifact and target creature": each is an effect of its own. */
function eachOf(subjects: readonly Thing[], deed: (subject: Thing) => Deed): Deed {
  return (scope) => {
    for (const subject of subjects) {
      deed(subject)(scope);
      const last = scope.effects.at(-1);
      insist(subjects.length === 1 || (last && 'what' in last && last.what.pick !== 'each'));
    }
    if (subjects.length > 1) mention(scope, LOST);
  };
}

const drawing = rule`draws ${number} cards?`((amount): Meaning<Effect> => () => ({ do: 'draw', who: 'you', amount }));
/** Does it to each of its controller's own, with that one as `it`. */
export function oneByOne(subject: Thing, effect: Effect): Deed {
  return (scope) => {
    const what = inPlay(scope, subject);
    insist('group' in what ? what.pick !== 'each' || what.group.side === 'you' : isOwn(scope, what));
    if (what.pick === 'self') scope.effects.push({ do: 'choose', what: { pick: 'each', group: THIS }, harm: false });
    else act(scope, { do: 'choose', what, harm: false });
    scope.effects.push({ do: 'for-each', effects: [effect] });
  };
}

const doubled = map(table({ power: false, 'power and toughness': true }), (both): Effect => ({
  do: 'modify',
  what: { pick: 'it' },
  power: { of: 'stat', stat: 'power', subject: 'it' },
  toughness: both ? { of: 'stat', stat: 'toughness', subject: 'it' } : 0,
}));

const sufferers = series(sufferer, 'and');
const labelled = map(everyOne, (subject, tokens) =>
  tokens[0] === 'all' ? ([untokenize(tokens), subject] as const) : undefined,
);
const movables = series(movable, 'and');

export const objectDeed: Parser<Deed> = oneOf<Deed>(
  rule`destroy ${sufferers} ${flag(". (it|they|that creature|those creatures|a creature destroyed this way|creatures destroyed this way) can't be regenerated")}`(
    (all, noRegeneration) =>
      eachOf(
        all,
        (subject) => (scope) =>
          act(scope, { do: 'destroy', what: inPlay(scope, subject), ...(noRegeneration && { noRegeneration }) }),
      ),
  ),
  rule`tap ${thing} (.|and) (it|they|that creature|those creatures|that permanent) ${NEXT_UNTAP}`(
    (subject) => (scope) => act(scope, { do: 'freeze', what: inPlay(scope, subject) }),
  ),
  rule`${table({ tap: 'tap', untap: 'untap', regenerate: 'regenerate', goad: 'goad', '(tap or untap)': 'tap' })} ${thing}`(
    (verb, subject) => (scope) => act(scope, { do: verb, what: inPlay(scope, subject) }),
  ),
  rule`sacrifice ${pronoun}`((subject) => (scope) => {
    const what = inPlay(scope, subject);
    insist(isOwn(scope, what));
    act(scope, { do: 'sacrifice', what });
  }),
  rule`exile ${movables}`((all) => eachOf(all, (subject) => moving(subject, (what) => ({ do: 'exile', what })))),
  rule`return ${movables} to (its owner's hand|their owners' hands|their owner's hand|your hand)`((all) =>
    eachOf(all, (subject) => moving(subject, (what) => ({ do: 'bounce', what }))),
  ),
  rule`put ${movable} on ${table({ top: 'top', 'the bottom': 'bottom' })} of ${LIBRARY}`((subject, position) =>
    moving(subject, (what) => ({ do: 'tuck', what, position })),
  ),
  rule`shuffle ${movable} into ${LIBRARY}`((subject) =>
    moving(subject, (what) => ({ do: 'tuck', what, position: 'shuffle' })),
  ),
  rule`the owner of ${thing} shuffles it into their library ${optional(
    rule`, then ${oneOf(theirLibrary, drawing)}`((effect) => effect),
    undefined,
  )}`((subject, then) => (scope) => {
    moving(subject, (what) => ({ do: 'tuck', what, position: 'shuffle' }))(scope);
    if (then) emit(scope, { do: 'by', player: 'its-owner', effects: [then(scope)] });
  }),
  rule`the owner of ${thing} puts it on (their choice of the top or|the top or) bottom of their library`((subject) =>
    moving(subject, (what) => ({ do: 'tuck', what, position: 'top', free: true })),
  ),
  rule`${thing} phases? out`((subject) => (scope) => act(scope, { do: 'phase-out', what: inPlay(scope, subject) })),
  rule`suspect ${thing}`(
    (subject) => (scope) =>
      act(scope, {
        do: 'modify',
        what: inPlay(scope, subject),
        grant: ['menace', "can't block"],
        until: 'forever',
      }),
  ),
  rule`put ${quantity} loyalty counters? on ${thing}`((count, subject) => putCounters(subject, LOYALTY, count)),
  rule`put ${quantity} ${counterKind} counters? on ${thing} and ${quantity} loyalty counters? on ${thing}`(
    (count, counter, subject, more, walkers) => (scope) => {
      const before = { ...scope };
      putCounters(subject, counter, count)(scope);
      putCounters(walkers, LOYALTY, more)(before);
    },
  ),
  rule`destroy ${labelled} or ${labelled} ${flag(". creatures destroyed this way can't be regenerated")}`(
    (one, two, noRegeneration) =>
      either(
        ...[one, two].map(([label, subject]): [string, Deed] => [
          `Destroy ${label}`,
          (scope) =>
            act(scope, {
              do: 'destroy',
              what: inPlay(scope, subject),
              ...(noRegeneration && label.includes('creature') && { noRegeneration }),
            }),
        ]),
      ),
  ),
  rule`choose up to one creature. destroy the rest`(() =>
    forPlayers(
      doing(
        { do: 'choose', what: { pick: 'one', group: { side: 'all', filter: CREATURE }, optional: true }, harm: false },
        {
          do: 'destroy',
          what: { pick: 'each', group: { side: 'all', filter: allOf(CREATURE, not({ is: 'aimed' })) } },
        },
      ),
    ),
  ),
  rule`for each ${noun}, its owner puts it on their choice of the top or bottom of their library`((phrase) =>
    forPlayers((scope) =>
      act(scope, { do: 'tuck', what: { pick: 'each', group: groupOf(phrase, scope) }, position: 'top', free: true }),
    ),
  ),
  rule`remove ${thing} from combat`((subject) =>
    forHorde((scope) => {
      const what = inPlay(scope, subject);
      insist(isOwn(scope, what));
      act(scope, { do: 'withdraw', what });
    }),
  ),
  rule`distribute ${quantity} ${counterKind} counters among (one or two|one , two , or three|any number of|up to two|up to three|up to four) ${flag('other')} target ${noun}`(
    (count, counter, isOther, phrase) =>
      // The Horde puts them all on one.
      forHorde(
        putCounters(
          (scope) => ({ pick: 'target', group: groupOf(isOther ? another(phrase) : phrase, scope) }),
          counter,
          count,
        ),
      ),
  ),
  rule`put ${quantity} ${counterKind} counters? on ${thing} [,] and ${quantity} ${counterKind} counters? on ${thing}`(
    (count, counter, subject, more, kind, other) =>
      forHorde(inTurn([putCounters(subject, counter, count), putCounters(other, kind, more)])),
  ),
  rule`put ${series(
    rule`${quantity} ${counterKind} counters?`((count, counter) => ({ count, counter })),
    'and',
  )} on ${thing}`((all, subject) =>
    all.length < 2
      ? undefined
      : forHorde((scope) => {
          const what = inPlay(scope, subject);
          for (const [index, { count, counter }] of all.entries())
            putCounters(() => (index > 0 && 'group' in what ? { pick: 'it' } : what), counter, count)(scope);
        }),
  ),
  rule`put ${counterKind} counters on ${thing} equal to ${formula}`((counter, subject, count) =>
    forHorde(putCounters(subject, counter, count, false)),
  ),
  rule`remove all ${counterKind} counters from ${pronoun}`((counter, subject) =>
    forHorde(
      putCounters(subject, counter, (scope) => times({ of: 'counters', counter, ...seen(scope.it) }, -1), false),
    ),
  ),
  rule`double the number of ${counterKind} counters on ~`((counter) => (scope) => {
    insist(scope.home === 'battlefield');
    act(scope, { do: 'counters', what: SELF, counter, count: { of: 'counters', counter, subject: 'self' } });
  }),
  rule`double the number of ${counterKind} counters on ${thing}`((counter, subject) =>
    forHorde(
      oneByOne(subject, {
        do: 'counters',
        what: { pick: 'it' },
        counter,
        count: { of: 'counters', counter, subject: 'it' },
      }),
    ),
  ),
  rule`double the ${doubled} of ${thing} until end of turn`((effect, subject) => forHorde(oneByOne(subject, effect))),
  rule`double ${table<Thing>({ "~'s": () => SELF, 'its|his|her': ({ it }) => (it.is === 'self' ? SELF : it.is === 'ours' ? { pick: 'it' } : refuse()) })} ${doubled} until end of turn`(
    (subject, effect) => forHorde(oneByOne(subject, effect)),
  ),
  rule`attach ${table({ '~': false, it: true })} to ${thing}`((pronoun, subject) => (scope) => {
    insist(!pronoun || (scope.it.is === 'self' && !scope.card.yours));
    insist(scope.home === 'battlefield');
    act(scope, { do: 'attach', what: inPlay(scope, subject) });
  }),
  rule`proliferate`(() => doing({ do: 'proliferate' })),
  rule`${thing} attacks? this turn if able`((subject) => impose(subject, 'attack this turn, if that is possible')),
  rule`put ${quantity} ${counterKind} counters? on ${thing} ${perEach}`((count, counter, subject, each) =>
    putCounters(subject, counter, scaled(count, each), false),
  ),
  rule`put another ${counterKind} counter on ${thing}`((counter, subject) => putCounters(subject, counter, () => 1)),
  rule`put a number of ${counterKind} counters on ${thing} equal to ${formula}`((counter, subject, count) =>
    putCounters(subject, counter, count, false),
  ),
  rule`put a number of ${counterKind} counters equal to ${formula} on ${thing}`((counter, count, subject) =>
    putCounters(subject, counter, count),
  ),
  rule`remove ${quantity} ${counterKind} counters? from ${pronoun}`((count, counter, subject) =>
    putCounters(subject, counter, (scope) => times(count(scope), -1)),
  ),
  rule`support ${numeral}`(
    (count) => (scope) =>
      act(scope, {
        do: 'counters',
        what: { pick: 'target', group: ours(OTHER, CREATURE), count, optional: true },
        counter: PLUS_ONE,
        count: 1,
      }),
  ),
  rule`${thing} ${NEXT_UNTAP}`((subject) => (scope) => act(scope, { do: 'skip-untap', what: inPlay(scope, subject) })),
  rule`${thing} blocks? this turn if able`((subject) => impose(subject, 'block this turn, if that is possible')),
  rule`${thing} blocks? ${attacker} this turn|combat if able`(
    (subject, which) => (scope) => impose(subject, `block ${which(scope)} this turn`)(scope),
  ),
  rule`${thing} can't block ${attacker} this turn`(
    (subject, which) => (scope) => impose(subject, `do not block ${which(scope)} this turn`)(scope),
  ),
  rule`detain ${thing}`(
    (subject) => (scope) =>
      act(scope, { do: 'modify', what: inPlay(scope, subject), grant: DETAINED, until: 'next-turn' }),
  ),
);
