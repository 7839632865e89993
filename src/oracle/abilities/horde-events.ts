import type { Trigger } from '../../model/ability.js';
import { onlySelf, type Condition, type Side } from '../../model/selector.js';
import { oneOf, optional, rule, series, table, type Parser } from '../parsing/combinators.js';
import { counterKind, numeral } from '../phrases/atoms.js';
import { compared } from '../phrases/comparisons.js';
import { castFrom } from '../phrases/history.js';
import { adjective, filterOf, indefinite, noun, type Noun } from '../phrases/nouns.js';
import {
  allOf,
  anyOf,
  atLeast,
  ATTACKING,
  CAST_AGAIN,
  countOf,
  LAND,
  not,
  OTHER,
  ours,
  THIS,
  unless,
} from '../phrases/terms.js';
import { insist, mention } from '../scope.js';
import { actor, happening, type Actor, type Event } from './happenings.js';
import { casting, attacking, ownSide, toPlayer, ordinal } from './doings.js';

function atOwn(trigger: Trigger, much = false): Event {
  return (scope) => {
    if (much) scope.much = { of: 'event' };
    if ('group' in trigger && onlySelf(trigger.group.filter)) scope.it = { is: 'self' };
    return { trigger };
  };
}

function discarding(phrase: Noun, together: boolean): Event {
  return (scope) =>
    atOwn(
      { on: 'discarded', group: ours(filterOf(phrase, scope, 'card')), ...(together && { together }) },
      together,
    )(scope);
}

function countering(counter: string | undefined, { group, together }: Actor): Event {
  return (scope) => {
    const watched = group(scope);
    // The bot does not see counters go on paper cards.
    insist(watched.side === 'you');
    if (!onlySelf(watched.filter)) mention(scope, { is: 'ours', ...(together && { many: true }) });
    const details = { ...(counter !== undefined && { counter }), ...(together && { together }) };
    return atOwn({ on: 'countered', group: watched, ...details }, !together)(scope);
  };
}

const EVENT = { of: 'event' } as const;

function rolling(when?: Condition): Event {
  return (scope) => ({ ...atOwn({ on: 'rolls' }, true)(scope), ...(when && { when }) });
}

/** The Horde has no lands to play from there. */
const FROM_EXILE = [casting('you', () => ({ is: 'cast-from', zone: 'exile' }))];

const someCounters = rule`(one or more|a) ${optional(counterKind, undefined)} counters?`((counter) => ({ counter }));
const BY_OWN_SPELL = { side: 'you', spellsOnly: true } as const;

/** What the bot sees the Horde do, and not a player. */
export const ofTheHorde: Parser<readonly Event[]> = oneOf<readonly Event[]>(
  rule`you draw your ${ordinal} card (each turn|in a turn)`((card) => [atOwn({ on: 'draws', card })]),
  rule`you (discard|cycle or discard) ${indefinite}`((phrase) => [discarding(phrase, false)]),
  rule`you roll a ${numeral} or higher [on a die]`((least) => [rolling(atLeast(least, EVENT))]),
  rule`you roll a ${series(numeral, 'or')}`((faces) => [
    rolling({ if: 'any', conditions: faces.map((face) => compared(EVENT, 'equal', face)) }),
  ]),
  rule`you cast a|an ${noun} from your hand`((phrase) => [
    casting('you', (scope) => allOf(filterOf(phrase, scope, 'spell'), not(CAST_AGAIN))),
  ]),
  rule`you cast a|an ${noun} that targets a creature you control`((phrase) => [
    casting('you', (scope) => allOf(filterOf(phrase, scope, 'spell'), { is: 'aims', at: 'own' })),
  ]),
  rule`you cast a|an ${noun} that targets a creature`((phrase) => [
    (scope) => ({
      ...casting('you', (now) => allOf(filterOf(phrase, now, 'spell'), { is: 'aims', at: 'perhaps' }))(scope),
      asked: {
        if: 'any',
        conditions: [
          { if: 'matches', subject: 'it', name: 'trigger', filter: { is: 'aims', at: 'any' } },
          { if: 'told', text: 'that spell is aimed at a creature' },
        ],
      },
    }),
  ]),
  rule`you cast a|an ${noun} other than your first spell each turn`((phrase) => [
    (scope) => ({ ...casting('you', phrase)(scope), when: atLeast(1, { of: 'spells' }) }),
  ]),
  rule`you cast a|an ${noun} or [a|an] ${noun}`((one, two) =>
    one.head === 'spell'
      ? [casting('you', (scope) => anyOf(filterOf(one, scope, 'spell'), filterOf(two, scope, 'spell')))]
      : undefined,
  ),
  rule`you draw your ${ordinal} or ${ordinal} card each turn`((...cards) =>
    cards.map((card) => atOwn({ on: 'draws', card })),
  ),
  rule`you expend ${numeral}`((mana) => [atOwn({ on: 'expends', mana })]),
  rule`you discard one or more ${noun}`((phrase) => [discarding(phrase, true)]),
  rule`${someCounters} is|are put on ${actor}`(({ counter }, who) => [countering(counter, who)]),
  rule`you put ${someCounters} on ${actor}`(({ counter }, who) => [countering(counter, who)]),
  rule`you cast a spell that targets ~`(() => [happening({ on: 'targeted', aimer: BY_OWN_SPELL }, () => THIS)]),
  rule`you cast a|an ${noun} ${castFrom}`((phrase, zone) => [
    casting('you', (scope) => allOf(filterOf(phrase, scope, 'spell'), zone)),
  ]),
  rule`you cast your ${ordinal} ${noun} each turn`((nth, phrase) =>
    phrase.text === 'spell' ? undefined : [casting('you', phrase, nth)],
  ),
  rule`you cast a|an ${adjective} or ${noun}`((first, phrase) => [
    casting('you', (scope) => anyOf(first, filterOf(phrase, scope, 'spell'))),
  ]),
  rule`you sacrifice one or more ${noun}`((phrase) => [
    (scope) => atOwn({ on: 'sacrificed', group: ownSide(phrase)(scope), together: true }, true)(scope),
  ]),
  rule`you sacrifice ~ or ${indefinite}`((phrase) => [
    (scope) =>
      atOwn({ on: 'sacrificed', group: ours(anyOf(THIS.filter, filterOf(phrase, scope, 'permanent'))) })(scope),
  ]),
  rule`you create ${table({ 'a|an': false, 'one or more': true })} ${noun}`((together, phrase) =>
    /tokens?$/.test(phrase.text) ? [happening({ on: 'enters', made: true }, ownSide(phrase), together)] : undefined,
  ),
  rule`you attack with ${numeral} or more ${noun}`((least, phrase) => [
    (scope) => {
      const group = ownSide(phrase)(scope);
      return {
        ...attacking(1, () => group, true)(scope),
        when: atLeast(least, countOf(ours(ATTACKING, group.filter))),
      };
    },
  ]),
  rule`${table<Side>({ 'you play': 'you', 'an opponent plays': 'opponents', 'a player plays': 'all' })} ${indefinite}`(
    (side, phrase) => [
      (scope) => {
        const filter = allOf(LAND, filterOf(phrase, scope, 'permanent'));
        const event = happening({ on: 'enters' }, () => ({ side, filter }))(scope);
        if (side !== 'you') scope.player = 'that-player';
        return event;
      },
    ],
  ),
  rule`you control no ${noun}`((phrase) =>
    [THIS, ours(OTHER)].map((group, index): Event => (scope) => {
      scope.it = { is: 'self' };
      return {
        trigger: { on: index === 0 ? 'enters' : 'leaves', group },
        when: unless(atLeast(1, countOf(ownSide(phrase)(scope)))),
      };
    }),
  ),
  table<readonly Event[]>({
    'day becomes night or night becomes day': [atOwn({ on: 'day-night' })],
    'you roll (a die|one or more dice)': [rolling()],
    'you win a coin flip': [atOwn({ on: 'wins-flip' })],
    "you're dealt damage": [atOwn({ on: 'hurt' }, true)],
    'you proliferate': [atOwn({ on: 'proliferates' })],
    'you get one or more {e}': [atOwn({ on: 'energized' }, true)],
    'you play a land from exile or cast a spell from exile': FROM_EXILE,
    'you play a card from exile': FROM_EXILE,
    'you unlock this door': [happening({ on: 'enters' }, () => THIS)],
    'you cast or cycle ~': [happening({ on: 'cast' }, () => THIS)],
    'you gain or lose life': [toPlayer('gains-life'), toPlayer('loses-life')],
  }),
);
