import type { Happening, Step, Trigger } from '../../model/ability.js';
import { onlySelf, type Condition, type Group, type Side } from '../../model/selector.js';
import { hasTest } from '../../model/walk.js';
import { map, oneOf, rule, series, table, type Parser } from '../parsing/combinators.js';
import { numeral } from '../phrases/atoms.js';
import { filterOf, groupOf, indefinite, isTold, noun, type Noun } from '../phrases/nouns.js';
import { anyOf, atLeast, ATTACKERS, CREATURE, ours, THIS, unless } from '../phrases/terms.js';
import { insist, mention, refuse, type Meaning, type Scope } from '../scope.js';

/** It also sets up what "it", "that player" and "that much" mean in the effects. */
export type Event = Meaning<{ readonly trigger: Trigger; readonly when?: Condition }>;

interface Verb {
  readonly on: Happening;
  readonly when?: Condition;
  /** The ability is about the opponents' creatures in that combat, and happens to each of them. */
  readonly foes?: 'blocker' | 'blocked';
}

const verb: Parser<readonly Verb[]> = table<readonly Verb[]>({
  'enters? [the battlefield]': [{ on: 'enters' }],
  '(dies?|is put into a graveyard from the battlefield)': [{ on: 'dies' }],
  'leaves? the battlefield': [{ on: 'leaves' }],
  'attacks?': [{ on: 'attacks' }],
  'attacks alone': [{ on: 'attacks', when: unless(atLeast(2, ATTACKERS)) }],
  blocks: [{ on: 'blocks' }],
  'becomes blocked': [{ on: 'blocked' }],
  'becomes blocked by a creature': [{ on: 'blocked', foes: 'blocker' }],
  'blocks a creature': [{ on: 'blocks', foes: 'blocked' }],
  'blocks or becomes blocked by a creature': [
    { on: 'blocks', foes: 'blocked' },
    { on: 'blocked', foes: 'blocker' },
  ],
  'deals? combat damage to (a player|an opponent)': [{ on: 'hits' }],
  'is dealt damage': [{ on: 'damaged' }],
  'is put into a graveyard from anywhere': [{ on: 'buried' }],
});

function watched(phrase: Noun): Meaning<Group> {
  return (scope) => {
    const group = groupOf(phrase, scope);
    // Watching is done without the ability's `it`.
    insist(!group.zone && !isTold(group) && !hasTest(group.filter, ({ is }) => is === 'kin' || is === 'namesake'));
    return group;
  };
}

const actor = oneOf<{ readonly group: Meaning<Group>; readonly together?: boolean }>(
  table({ '~': { group: () => THIS } }),
  map(indefinite, (phrase) => ({ group: watched(phrase) })),
  rule`~ or a|an|another ${noun}`((phrase) => ({
    group: (scope: Scope) => {
      const { side, filter } = watched(phrase)(scope);
      return side === 'opponents' ? refuse() : { side, filter: anyOf(THIS.filter, filter) };
    },
  })),
  rule`one or more ${noun}`((phrase) => ({ group: watched(phrase), together: true })),
);

function happening({ on, when, foes }: Verb, subject: Meaning<Group>, together = false): Event {
  return (scope) => {
    const group = subject(scope);
    const own = onlySelf(group.filter);
    const gone = on === 'dies' || on === 'buried';
    if (own) {
      scope.it = { is: 'self' };
      scope.home = gone ? 'graveyard' : on === 'leaves' || on === 'cast' ? 'stack' : 'battlefield';
      if (scope.card.cost.includes('X') && (on === 'enters' || on === 'cast')) scope.x = () => ({ of: 'x' });
    } else if (group.side === 'you' && on !== 'leaves') {
      mention(scope, { is: 'ours', dead: gone });
      scope.trigger = scope.that;
    } else if (!together) mention(scope, { is: 'either', gone: gone || on === 'leaves' });
    if (foes !== undefined) mention(scope, own ? { is: 'foes', filter: { is: foes } } : refuse());
    if (foes !== undefined) scope.it = { is: 'self' };
    scope.combat = group.side === 'you' && (on === 'attacks' || on === 'blocked' || on === 'hits');
    if (on === 'hits' && scope.combat) scope.player = 'defender';
    if (group.side === 'you' && (together ? on !== 'hits' && on !== 'damaged' : on === 'hits' || on === 'damaged'))
      scope.much = { of: 'event' };
    return { trigger: { on, group, ...(together && { together }) }, ...(when && { when }) };
  };
}

/** The players report a spell by its colours, and whether it is an artifact. */
function casting(side: Side, phrase: Noun): Event {
  return (scope) => {
    const filter = filterOf(phrase, scope, 'spell');
    const reported = !hasTest(
      filter,
      (test) =>
        !['color', 'colorless', 'multicolored'].includes(test.is) && !(test.is === 'type' && test.type === 'artifact'),
    );
    insist(side === 'you' || reported);
    if (side !== 'all') scope.player = side === 'you' ? 'you' : 'that-player';
    // The spell's traits can be read, but nothing can be done to it.
    if (side === 'you') scope.trigger = scope.that = { is: 'ours', dead: true, role: 'spell' };
    return { trigger: { on: 'cast', group: { side, filter } } };
  };
}

function atStep(step: Step, whose: Side): Event {
  return (scope) => {
    // The players' turn has no other steps that the bot sees.
    insist(whose === 'you' || step === 'upkeep' || step === 'draw' || step === 'end');
    if (whose !== 'you') scope.player = 'active';
    return { trigger: { on: 'step', step, whose } };
  };
}

const step = table<Step>({
  upkeep: 'upkeep',
  'draw step': 'draw',
  'end step': 'end',
  '(first|precombat) main phase': 'main',
  '(second|postcombat) main phase': 'second-main',
});

const whose = table<Side>({ your: 'you', "(each|the|each player's)": 'all', "each opponent's": 'opponents' });

function attacking(least: number, group: Meaning<Group>, together: boolean): Event {
  return happening({ on: 'attacks', ...(least > 1 && { when: atLeast(least, ATTACKERS) }) }, group, together);
}

function ownSide(phrase: Noun): Meaning<Group> {
  return (scope) => ours(filterOf(phrase, scope, 'permanent'));
}

const occasion: Parser<readonly Event[]> = oneOf<readonly Event[]>(
  rule`${actor} ${series(verb, 'or')}`(({ group, together }, verbs) =>
    verbs.flat().map((each) => happening(each, group, together)),
  ),
  rule`${table<Side>({ 'you cast [or copy]': 'you', 'an opponent casts': 'opponents', 'a player casts': 'all' })} ${indefinite}`(
    (side, phrase) => [casting(side, phrase)],
  ),
  rule`you cast your ${table({ first: 1, second: 2, third: 3 })} spell each turn`((nth) => [
    // The spell is not yet counted when it sets abilities off.
    () => ({
      trigger: { on: 'cast', group: ours() },
      when: { if: 'all', conditions: [atLeast(nth - 1, { of: 'spells' }), unless(atLeast(nth, { of: 'spells' }))] },
    }),
  ]),
  rule`~ and at least ${numeral} other creatures? attack`((others) => [attacking(others + 1, () => THIS, false)]),
  rule`you attack with ${numeral} or more creatures`((least) => [attacking(least, () => ours(CREATURE), true)]),
  rule`you attack with one or more ${noun}`((phrase) => [attacking(1, ownSide(phrase), true)]),
  rule`you sacrifice ${indefinite}`((phrase) => [
    (scope) => ({ trigger: { on: 'sacrificed', group: ownSide(phrase)(scope) } }),
  ]),
  table<readonly Event[]>({
    'you cast ~': [happening({ on: 'cast' }, () => THIS)],
    'you attack': [attacking(1, () => ours(CREATURE), true)],
    'a source deals damage to ~': [happening({ on: 'damaged' }, () => THIS)],
    'the ring tempts you': [() => ({ trigger: { on: 'tempted' } })],
    'you draw a card': [() => ({ trigger: { on: 'draws' } })],
    'you gain life': [
      (scope) => {
        scope.much = { of: 'event' };
        return { trigger: { on: 'gains-life' } };
      },
    ],
  }),
);

const opening: Parser<readonly Event[]> = oneOf<readonly Event[]>(
  rule`when|whenever ${occasion}`((all) => all),
  rule`at the beginning of ${whose} ${step}`((side, which) => [atStep(which, side)]),
  table({ 'at the beginning of combat on your turn': [atStep('combat', 'you')] }),
);

/** "Enters or attacks" is two events, and so two abilities. */
export const events: Parser<readonly Event[]> = map(series(opening, 'and'), (all) => all.flat());
