import { PLUS_ONE, type ObjectEffect } from '../../model/effect.js';
import { isHarmful, sidesOf } from '../../model/harm.js';
import { ANY_NUMBER, type Group, type Subject, type Who } from '../../model/selector.js';
import { hasTest } from '../../model/walk.js';
import { flag, map, oneOf, peek, rule, table, unlessYours, type Parser } from '../parsing/combinators.js';
import {
  emit,
  forHorde,
  forPlayers,
  insist,
  isAway,
  LOST,
  mention,
  refuse,
  type Meaning,
  type Referent,
  type Scope,
} from '../scope.js';
import { number, numeral, subtype } from './atoms.js';
import type { Quantity } from './amounts.js';
import { another, isTold, noun, pickedGroup, type Noun } from './nouns.js';
import { canBeAttached } from './references.js';
import { allOf, anyOf, ATTACHED, not, OTHER, ours, SELF } from './terms.js';

export type Thing = Meaning<Subject>;

function referring(scope: Scope, referent: Referent): Subject {
  scope.it = referent;
  switch (referent.is) {
    case 'self':
      scope.other = 'self';
      return scope.home === 'stack' ? refuse() : SELF;
    case 'ours':
      insist(!referent.away || scope.reads);
      scope.other = 'it';
      return { pick: 'it' };
    case 'theirs':
      return { pick: 'it' };
    case 'either':
      return referent.gone && !hasJustDied(scope) ? refuse() : { pick: 'it' };
    case 'foes':
      return { pick: 'each', group: { side: 'opponents', filter: referent.filter } };
    case 'lost':
      return refuse();
  }
}

function isToken(referent: Referent): boolean {
  return referent.is === 'ours' && referent.role === 'token';
}

/** What set the ability off, now that the engine's `it` is a token, which is no card. */
function recalling(scope: Scope): Subject {
  scope.that = scope.trigger ?? refuse();
  return referring(scope, scope.that).pick === 'it' ? { pick: 'it', name: 'trigger' } : refuse();
}

function picking(phrase: Noun, build: (group: Group) => Subject, use?: 'target'): Thing {
  return (scope) => {
    const subject = build(pickedGroup(phrase, scope, use));
    // A target is named before the choice is made.
    insist(
      subject.pick === 'each' || !('group' in subject) || !hasTest(subject.group.filter, ({ is }) => is === 'chosen'),
    );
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

const x: Quantity = (scope) => (scope.x ?? refuse)(scope);

const targets = oneOf<{ readonly count?: Quantity; readonly optional?: boolean }>(
  rule`up to ${numeral}`((count) => ({ ...(count > 1 && { count: () => count }), optional: true })),
  map(numeral, (count) => ({ count: () => count })),
  table({
    x: { count: x },
    'up to x': { count: x, optional: true },
    'any number of': { count: () => ANY_NUMBER, optional: true },
    'one or more': { count: forHorde(() => ANY_NUMBER), optional: true },
    'one or two': { count: () => 2, optional: true },
    'one, two, or three': { count: () => 3, optional: true },
    '': {},
  }),
);

/** It is found afresh each time, since it may be a paper card. */
function host(word: 'enchanted' | 'equipped'): Thing {
  return (scope) => {
    insist(canBeAttached(scope, word) && !scope.standing);
    mention(scope, LOST);
    return { pick: 'each', group: ATTACHED };
  };
}

export const everyOne: Parser<Thing> = oneOf(
  rule`all|each ${noun}`((phrase) => picking(phrase, (group) => ({ pick: 'each', group }))),
  map(noun, (phrase) => picking(phrase, (group) => ({ pick: 'each', group }))),
  rule`[all|each] ${noun} and [all|each] ${noun}`((one, two): Thing => (scope) => {
    const [first, second] = [pickedGroup(one, scope), pickedGroup(two, scope)];
    insist(first.side === second.side && first.whose === second.whose && first.zone === second.zone);
    mention(scope, LOST);
    return { pick: 'each', group: { ...first, filter: anyOf(first.filter, second.filter) } };
  }),
);

const plainPronoun: Parser<Thing> = table<Thing>({
  '~': (scope) => referring(scope, { is: 'self' }),
  'the [chosen] creature you control': ({ duel }) => (duel ? { pick: 'it' } : refuse()),
  'it|he|she|him|her': (scope) => referring(scope, scope.it),
  '(they|them|those creatures|those permanents|those tokens|each of them|each of those creatures)': (scope) =>
    referring(scope, scope.that),
  '(that token|the token|that artifact|that enchantment|that land|that Equipment)': (scope) =>
    referring(scope, scope.that),
  // A token that was just made and what set the ability off could both be meant.
  '(that creature|that permanent|the creature)': (scope) =>
    isToken(scope.that) && scope.trigger && !scope.spell ? refuse() : referring(scope, scope.that),
  'that card': (scope) => (isToken(scope.that) ? recalling(scope) : referring(scope, scope.that)),
});

export const pronoun: Parser<Thing> = oneOf<Thing>(
  plainPronoun,
  unlessYours(
    table<Thing>({
      'the exiled card|creature': (scope) => (isAway(scope.that) ? referring(scope, scope.that) : refuse()),
    }),
  ),
  rule`that|those ${subtype}`(() => forHorde((scope) => referring(scope, scope.that))),
);

function followsTarget({ effects }: Scope): boolean {
  const last = effects.at(-1);
  return last !== undefined && 'what' in last && last.what.pick === 'target' && last.what.count === undefined;
}

/** After one target, "another" is other than that. */
function besidesIt(phrase: Noun): Noun {
  return { ...phrase, filter: (scope, use) => allOf({ is: 'not', filter: { is: 'it' } }, phrase.filter(scope, use)) };
}

export const thing: Parser<Thing> = oneOf<Thing>(
  pronoun,
  table({ 'enchanted creature|permanent|artifact': host('enchanted'), 'equipped creature': host('equipped') }),
  rule`[each of] ${targets} ${flag('other|another')} target ${noun}`((how, isOther, phrase): Thing => (scope) => {
    const wanted = !isOther ? phrase : followsTarget(scope) ? besidesIt(phrase) : another(phrase);
    const many = { ...(how.count && { count: how.count(scope) }), ...(how.optional && { optional: true }) };
    return picking(wanted, (group) => ({ pick: 'target', group: beforeCosts(scope, group), ...many }), 'target')(scope);
  }),
  rule`a third target ${noun}`((phrase) =>
    forPlayers(
      picking(phrase, (group) => ({
        pick: 'target',
        group: { ...group, filter: allOf(not({ is: 'aimed' }), group.filter) },
      })),
    ),
  ),
  rule`up to ${number} ${noun}`((count, phrase) => forHorde(chosen(phrase, count))),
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
  return (scope) =>
    picking(phrase, (group) =>
      group.side === 'you' || (scope.card.yours && group.zone)
        ? { pick: 'one', group, ...(count > 1 && { count }) }
        : refuse(),
    )(scope);
}

/** Whether `it` is what set the ability off by leaving. */
function hasJustDied({ that, trigger }: Scope): boolean {
  return that === trigger && (that.is === 'theirs' || that.is === 'either') && that.gone === true;
}

/** Whether the subject is in a graveyard. Call it straight after the subject is read. */
export function isDead(scope: Scope, what: Subject): boolean {
  if ('group' in what) return what.group.zone !== undefined;
  return what.pick === 'self'
    ? scope.home === 'graveyard'
    : (scope.that.is === 'ours' && scope.that.dead === true) || hasJustDied(scope);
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

/** A player's help for "target player's" permanents goes to their own. */
function helpingItself({ card }: Scope, effect: ObjectEffect): ObjectEffect {
  const { what } = effect;
  if (!card.yours || what.pick !== 'each' || what.group.whose !== 'target-player' || what.group.zone) return effect;
  const helps =
    effect.do === 'untap' ||
    (effect.do === 'counters' && effect.counter === PLUS_ONE) ||
    (effect.do === 'modify' && !effect.base);
  return helps && !isHarmful(effect) ? { ...effect, what: { pick: 'each', group: ours(what.group.filter) } } : effect;
}

/** A target is picked before its verb is read, as if for harm. Help to it and its namesakes goes to the controller's own. */
function aimHelpAtOwn({ effects }: Scope, effect: ObjectEffect): void {
  const last = effects.at(-1);
  const tied =
    effect.what.pick === 'each' && hasTest(effect.what.group.filter, ({ is }) => is === 'namesake' || is === 'hued');
  if (tied && last?.do === 'choose' && !isHarmful(effect)) effects.splice(-1, 1, { ...last, harm: false });
}

/** The bot counts only the Horde's cards on its permanent, but harm to what is attached there reaches the players' too. */
function reachingTheirs(effect: ObjectEffect): ObjectEffect {
  const { what } = effect;
  const worn = 'group' in what && isHarmful(effect) && hasTest(what.group.filter, ({ is }) => is === 'on-self');
  return worn ? { ...effect, what: { ...what, group: { ...what.group, side: 'all' } } } : effect;
}

export function act(scope: Scope, written: ObjectEffect): void {
  const effect = reachingTheirs(helpingItself(scope, written));
  aimHelpAtOwn(scope, effect);
  const { what } = effect;
  const { yours, theirs } = sidesIn(scope, effect);
  const recovers = (effect.do === 'bounce' || effect.do === 'tuck') && isDead(scope, what);
  const selfHarm = yours && !recovers && isHarmful(effect);
  // The engine only passes these on to the players.
  insist(!yours || effect.do !== 'impose');
  if ('group' in what) {
    const { whose } = what.group;
    // A player applies to their own paper cards what the bot can test only on the Horde's.
    const testable =
      scope.card.yours && !whose && !hasTest(what.group.filter, ({ is }) => is === 'blocker' || is === 'blocked');
    insist(!yours || !isTold(what.group) || testable);
    if (scope.card.yours && !yours && whose?.startsWith('target-')) scope.player ??= 'that-player';
    insist(isHarmful(effect) || whose !== 'target-opponent');
  }
  emit(scope, effect);
  if (selfHarm) scope.selfHarms++;
  if ('group' in what && what.group === ATTACHED && effect.do !== 'reanimate') mention(scope, { is: 'either' });
  const oneTarget = what.pick === 'target' && (what.count ?? 1) === 1;
  if (theirs && !yours && oneTarget) scope.player ??= 'that-player';
}

function controllerOf(scope: Scope, referent: Referent): Who {
  switch (referent.is) {
    case 'self':
    case 'ours':
      return isAway(referent) ? refuse() : 'you';
    case 'either':
      return 'its-controller';
    // It must be a single target, to have one controller.
    case 'theirs':
      return scope.player === 'that-player' || scope.player === 'its-controller' ? 'its-controller' : refuse();
    case 'foes':
      return scope.combat && !scope.card.yours ? 'defender' : refuse();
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

function ownerOf(scope: Scope, referent: Referent): Who {
  return referent.is === 'self' || controllerOf(scope, referent) === 'you' ? refuse() : 'its-owner';
}

function hostController(word: 'enchanted' | 'equipped'): Meaning<Who> {
  return (scope) => (canBeAttached(scope, word) ? 'host' : refuse());
}

const named = map(
  table<Meaning<Who>>({
    you: () => 'you',
    'each (opponent|other player)': () => 'each-opponent',
    'any number of target players|opponents each': () => 'each-opponent',
    'each player': () => 'each-player',
    'target opponent': targeting('target-opponent'),
    'target player': targeting('target-player'),
    'up to one target opponent': forHorde(targeting('target-opponent')),
    'up to one target player': forHorde(targeting('target-player')),
    '(they|them)': forHorde((scope) =>
      scope.that.is === 'lost' || isAway(scope.that) || scope.that === scope.trigger
        ? (scope.player ?? refuse())
        : refuse(),
    ),
    'the player or planeswalker that creature is attacking': forHorde(({ combat }) => (combat ? 'defender' : refuse())),
    "(defending player|the player or planeswalker it's attacking|the player or planeswalker ~ is attacking)": ({
      combat,
    }) => (combat ? 'defender' : refuse()),
    // "It" may have moved on since its controller was named.
    "(that player|that opponent|the player|that player or that planeswalker's controller)": (scope) =>
      scope.player === 'its-controller' || scope.player === 'its-owner' ? 'that-player' : (scope.player ?? refuse()),
    '(its|her|his) controller': (scope) => controllerOf(scope, scope.it),
    'its owner': (scope) => ownerOf(scope, scope.it),
    "that|the creature's|permanent's|spell's|artifact's|enchantment's|land's controller": (scope) =>
      controllerOf(scope, scope.that),
    "(that spell's|that spell or ability's) controller": forHorde(({ aimed }) => (aimed ? 'that-player' : refuse())),
    "that creature's|permanent's|card's owner": (scope) => ownerOf(scope, scope.that),
    "enchanted creature's|permanent's|artifact's|land's controller": hostController('enchanted'),
    "equipped creature's controller": hostController('equipped'),
  }),
  (who, [first = '']) => ({ who, first: first.toLowerCase() }),
);

const HARMING = /^(lose|mill|discard|sacrifice)$/;
const HELPING = ['gains', 'draws', 'creates', 'may', 'untaps', 'puts', 'returns', 'searches'];

export const player: Parser<Meaning<Who>> = rule`${named} ${peek}`(({ who, first }, verb) => (scope) => {
  const meant = who(scope);
  if (first === 'you') return meant;
  // Any number of players are taken to be the opponents, which is right only for harm.
  insist(first !== 'any' || HARMING.test(verb));
  scope.player = meant;
  scope.helps = meant === 'target-player' && HELPING.includes(verb);
  return meant;
});
