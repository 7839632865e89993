import type { ObjectEffect } from '../../model/effect.js';
import { isHarmful, sidesOf } from '../../model/harm.js';
import type { Group, Subject, Who } from '../../model/selector.js';
import { hasTest } from '../../model/walk.js';
import { flag, map, oneOf, rule, table, type Parser } from '../parsing/combinators.js';
import { emit, insist, LOST, mention, refuse, type Meaning, type Referent, type Scope } from '../scope.js';
import { number, numeral } from './atoms.js';
import { another, groupOf, isTold, noun, type Noun } from './nouns.js';
import { allOf, anyOf, OTHER, SELF } from './terms.js';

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
      return { pick: 'it' };
    case 'either':
      return referent.gone ? refuse() : { pick: 'it' };
    case 'foes':
      return { pick: 'each', group: { side: 'opponents', filter: referent.filter } };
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
    insist(first.side === second.side && first.whose === second.whose && first.zone === second.zone);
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

/** Whether the subject is surely its controller's own. Call it straight after the subject is read. */
export function isOwn({ it }: Scope, what: Subject): boolean {
  return 'group' in what ? what.group.side === 'you' : what.pick === 'self' || it.is === 'ours';
}

/** Whose objects it acts on, given what "it" is by now. */
export function sidesIn({ it }: Scope, effect: ObjectEffect): ReturnType<typeof sidesOf> {
  if (effect.what.pick !== 'it') return sidesOf(effect);
  return { yours: it.is !== 'theirs', theirs: it.is === 'theirs' || it.is === 'either' };
}

export function act(scope: Scope, effect: ObjectEffect): void {
  const { what } = effect;
  const { yours, theirs } = sidesIn(scope, effect);
  const selfHarm = yours && isHarmful(effect);
  // The engine only passes these on to the players.
  insist(!yours || effect.do !== 'impose');
  // Whether it would harm its own cards when it need not is left to the table.
  insist(!(selfHarm && 'optional' in what && what.optional));
  if ('group' in what) {
    const { filter, side, whose } = what.group;
    insist(!yours || !isTold(what.group));
    insist(isHarmful(effect) || whose !== 'target-opponent');
    // Harm goes to the opponents' cards, and none of those is attacking on its controller's turn.
    insist(yours || side !== 'all' || whose || !hasTest(filter, ({ is }) => is === 'attacking'));
  }
  emit(scope, effect);
  if (selfHarm) scope.selfHarms++;
  const oneTarget = what.pick === 'target' && (what.count ?? 1) === 1 && !what.optional;
  if (theirs && !yours && oneTarget) scope.player ??= 'that-player';
}

function controllerOf(scope: Scope, referent: Referent): Who {
  switch (referent.is) {
    case 'self':
    case 'ours':
      return 'you';
    case 'either':
      return 'its-controller';
    // It must be a single target, to have one controller.
    case 'theirs':
      return scope.player === 'that-player' || scope.player === 'its-controller' ? 'its-controller' : refuse();
    case 'foes':
    case 'lost':
      return refuse();
  }
}

export function targeting(who: 'target-player' | 'target-opponent'): Meaning<Who> {
  return (scope) => {
    delete scope.targeted;
    return who;
  };
}

export const player: Parser<Meaning<Who>> = map(
  table<Meaning<Who>>({
    you: () => 'you',
    'each (opponent|other player)': () => 'each-opponent',
    'each player': () => 'each-player',
    'target opponent': targeting('target-opponent'),
    'target player': targeting('target-player'),
    'defending player': ({ combat }) => (combat ? 'defender' : refuse()),
    // "It" may have moved on since its controller was named.
    'that player|opponent': (scope) => (scope.player === 'its-controller' ? 'that-player' : (scope.player ?? refuse())),
    'its controller': (scope) => controllerOf(scope, scope.it),
    "that creature's controller": (scope) => controllerOf(scope, scope.that),
  }),
  (who, [first]) =>
    (scope) => {
      const named = who(scope);
      if (first?.toLowerCase() !== 'you') scope.player = named;
      return named;
    },
);
