import { isHarmful, sidesOf, type ObjectEffect } from '../../model/effect.js';
import type { Group, Subject, Who } from '../../model/selector.js';
import { flag, map, oneOf, rule, table, type Parser } from '../parsing/combinators.js';
import { emit, insist, LOST, mention, refuse, type Meaning, type Referent, type Scope } from '../scope.js';
import { number, numeral } from './atoms.js';
import { another, groupOf, isTold, noun, TARGET_PLAYERS, told, type Noun } from './nouns.js';
import { allOf, anyOf, hasTest, OTHER, SELF } from './terms.js';

export type Thing = Meaning<Subject>;

function referring(scope: Scope, referent: Referent): Subject {
  scope.it = referent;
  switch (referent.is) {
    case 'self':
      scope.other = 'self';
      return scope.home === 'stack' ? refuse() : SELF;
    case 'ours':
      scope.other = 'it';
      return { pick: 'it' };
    case 'theirs':
      return { pick: 'each', group: { side: 'opponents', filter: told(referent.words) } };
    case 'lost':
      return refuse();
  }
}

function picking(phrase: Noun, build: (group: Group) => Subject): Thing {
  return (scope) => {
    const subject = build(groupOf(phrase, scope));
    // The engine works out an effect's amounts before it picks, so they cannot be about what is picked.
    mention(scope, LOST);
    return subject;
  };
}

/** A card that pays for an ability cannot be its target. */
function beforeCosts({ spent }: Scope, group: Group): Group {
  if (!spent || !group.zone || group.side === 'opponents') return group;
  insist(spent === 'self');
  return hasTest(group.filter, ({ is }) => is === 'self') ? group : { ...group, filter: allOf(OTHER, group.filter) };
}

const targets = oneOf<{ readonly count?: number; readonly optional?: boolean }>(
  rule`up to ${numeral}`((count) => ({ ...(count > 1 && { count }), optional: true })),
  map(numeral, (count) => ({ count })),
  table({ 'one or two': { count: 2, optional: true }, '': {} }),
);

export const everyOne: Parser<Thing> = oneOf(
  rule`all|each ${noun}`((phrase) => picking(phrase, (group) => ({ pick: 'each', group }))),
  map(noun, (phrase) => picking(phrase, (group) => ({ pick: 'each', group }))),
  rule`[all|each] ${noun} and [all|each] ${noun}`((one, two): Thing => (scope) => {
    const [first, second] = [groupOf(one, scope), groupOf(two, scope)];
    insist(first.side === second.side && first.zone === second.zone);
    mention(scope, LOST);
    return { pick: 'each', group: { ...first, filter: anyOf(first.filter, second.filter) } };
  }),
);

export const pronoun: Parser<Thing> = table<Thing>({
  '~': (scope) => referring(scope, { is: 'self' }),
  'it|he|she|him|her': (scope) => referring(scope, scope.it),
  '(they|them|those creatures|those tokens|each of them|each of those creatures)': (scope) =>
    referring(scope, scope.that),
  '(that creature|that permanent|that token|that card|the token)': (scope) => referring(scope, scope.that),
});

export const thing: Parser<Thing> = oneOf<Thing>(
  pronoun,
  rule`[each of] ${targets} ${flag('other|another')} target ${noun}`((how, isOther, phrase): Thing => (scope) => {
    const wanted = isOther ? another(phrase) : phrase;
    return picking(wanted, (group) => ({ pick: 'target', group: beforeCosts(scope, group), ...how }))(scope);
  }),
  everyOne,
  rule`${number} ${noun}`((count, phrase) => chosen(phrase, count)),
  rule`another ${noun}`((phrase) => chosen(another(phrase), 1)),
  rule`a|an ${noun} at random from your graveyard`((phrase) =>
    phrase.side
      ? undefined
      : picking({ ...phrase, side: () => 'you', zone: 'graveyard' }, (group) => ({ pick: 'one', group, random: true })),
  ),
);

function chosen(phrase: Noun, count: number): Thing {
  return picking(phrase, (group) =>
    group.side === 'you' ? { pick: 'one', group, ...(count > 1 && { count }) } : refuse(),
  );
}

/** Whether the subject is in a graveyard. Call it straight after the subject is read. */
export function isDead(scope: Scope, what: Subject): boolean {
  if ('group' in what) return what.group.zone !== undefined;
  return what.pick === 'self' ? scope.home === 'graveyard' : scope.that.is === 'ours' && scope.that.dead === true;
}

export function act(scope: Scope, effect: ObjectEffect): void {
  const { yours, theirs } = sidesOf(effect);
  // The engine only passes these on to the players.
  insist(!yours || effect.do !== 'impose');
  // Whether it would harm its own cards when it need not is left to the table.
  insist(!(yours && isHarmful(effect) && 'optional' in effect.what && effect.what.optional));
  if ('group' in effect.what) {
    const { filter, side } = effect.what.group;
    insist(!yours || !isTold(filter));
    // The Horde would aim help for "target player" at itself.
    insist(isHarmful(effect) || !hasTest(filter, (test) => test === TARGET_PLAYERS));
    // Harm goes to the players' cards, and none of those is attacking while the Horde is.
    insist(yours || side !== 'all' || !hasTest(filter, ({ is }) => is === 'attacking'));
  }
  emit(scope, effect);
  const { what } = effect;
  const oneTarget = what.pick === 'target' && (what.count ?? 1) === 1 && !what.optional;
  if (theirs && !yours && oneTarget) scope.player ??= 'that-player';
}

/** `kind` says whether what follows is good for a targeted player. */
export type Player = (scope: Scope, kind: boolean) => Who;

function controllerOf(scope: Scope, referent: Referent): Who {
  if (referent.is === 'theirs') return scope.player === 'that-player' ? 'that-player' : refuse();
  return referent.is === 'lost' ? refuse() : 'you';
}

export const player: Parser<Player> = map(
  table<Player>({
    you: () => 'you',
    'each (opponent|other player)': () => 'each-opponent',
    'each player': () => 'each-player',
    'target opponent': () => 'target-opponent',
    'target player': (_, kind) => (kind ? 'you' : 'target-opponent'),
    'defending player': ({ combat }) => (combat ? 'defender' : refuse()),
    'that player|opponent': (scope) => scope.player ?? refuse(),
    'its controller': (scope) => controllerOf(scope, scope.it),
    "that creature's controller": (scope) => controllerOf(scope, scope.that),
  }),
  (who, [first]) =>
    (scope, kind) => {
      const named = who(scope, kind);
      if (first?.toLowerCase() !== 'you') scope.player = named;
      return named;
    },
);
