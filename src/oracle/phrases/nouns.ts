import { isDeepStrictEqual } from 'node:util';
import { readsTable, type Amount, type Filter, type Group, type Side } from '../../model/selector.js';
import { hasTest } from '../../model/walk.js';
import { lazy, list, map, oneOf, optional, rule, series, table, type Parser } from '../parsing/combinators.js';
import { untokenize } from '../parsing/tokenize.js';
import { firstMeant, insist, refuse, scopeFor, type Meaning, type Scope } from '../scope.js';
import { adjective, kind, modifier, other } from './adjectives.js';
import { countedLimit, measuredLimit, qualifier } from './qualifiers.js';
import { subtypeNamed } from './subtypes.js';
import { allOf, anyOf, ANYTHING, countOf, CREATURE, not, OTHER } from './terms.js';

export { adjective, other };

/** The engine will find its members, and of a `target` it may ask the player too. */
type Use = 'members' | 'target';

/** A noun phrase without its determiner: "other black Zombies you control". */
export interface Noun {
  readonly head: 'permanent' | 'card' | 'spell';
  /** A test that takes the whole table to judge is refused, unless the engine will find its `members`. */
  readonly filter: (scope: Scope, use?: Use) => Filter;
  readonly side?: Meaning<Side>;
  readonly whose?: Meaning<Group['whose']>;
  readonly zone?: 'graveyard';
  readonly text: string;
}

export function told(text: string): Filter {
  return { is: 'told', text };
}

/** Only the last word of "Zombie creatures" may be plural. */
const compound: Parser<Filter> = map(list(kind), (kinds, tokens) =>
  tokens.slice(0, -1).some((word) => word !== subtypeNamed(word) && word.endsWith('s')) ? undefined : allOf(...kinds),
);

const PERMANENT = not(anyOf({ is: 'type', type: 'instant' }, { is: 'type', type: 'sorcery' }));

type Head = readonly [Noun['head'], ...Filter[]];

const head: Parser<Head> = table<Head>({
  'cards?': ['card'],
  'spells?': ['spell'],
  'permanents?': ['permanent'],
  'tokens?': ['permanent', { is: 'token' }],
  'permanent cards?': ['card', PERMANENT],
  'permanent spells?': ['spell', PERMANENT],
});

/** In "Elf or Ox creature card", the Elf must be a creature too. */
function sharingType(kinds: readonly Filter[]): readonly Filter[] {
  const [earlier, last] = [kinds.slice(0, -1), kinds.at(-1)];
  const shared = last?.is === 'all' && last.filters[0]?.is === 'subtype' && onlyCreatures(last);
  return shared && earlier.every(({ is }) => is === 'subtype')
    ? [...earlier.map((each) => allOf(each, CREATURE)), last]
    : kinds;
}

const core = oneOf<{ readonly kinds: readonly Filter[]; readonly head: Head }>(
  rule`${series(compound, '(or|and|and/or)')} ${optional(head, ['permanent'] as const)}`((kinds, last) => ({
    kinds: sharingType(kinds),
    head: last,
  })),
  map(head, (only) => ({ kinds: [], head: only })),
);

const described = rule`${optional(list(adjective, '[,]'), [])} ${compound}`((tests, what) => ({ tests, what }));

/** In "artifact or tapped creature", each kind has its own adjectives, so the first one's are not shared. */
const unlike: typeof core = rule`${series(described, '(or|and/or)')} ${optional(head, ['permanent'] as const)}`(
  (all, last) =>
    all.slice(1).some(({ tests }) => tests.length > 0)
      ? { kinds: all.map(({ tests, what }) => allOf(...tests, what)), head: last }
      : undefined,
);

const ownCount = map(
  lazy(() => noun),
  (phrase): Meaning<Amount> =>
    (scope) => {
      const group = groupOf(phrase, scope);
      return group.side === 'you' && !isTold(group) ? countOf(group) : refuse();
    },
);

const OWN_NUMBERS = table<Meaning<Amount>>({
  'your life total': () => ({ of: 'life' }),
  'the number of cards in your hand': () => ({ of: 'hand' }),
  x: (scope) => (scope.x ?? refuse)(scope),
});

const modified = oneOf<{
  readonly modifiers: readonly Meaning<Filter>[];
  readonly kinds: readonly Filter[];
  readonly head: Head;
}>(
  map(unlike, (read) => ({ modifiers: [], ...read })),
  rule`${optional(list(modifier, '[,]'), [])} ${core}`((modifiers, read) => ({ modifiers, ...read })),
);

function isNoncreatureType(filter: Filter): boolean {
  if (filter.is === 'all') return !onlyCreatures(filter) && filter.filters.some(isNoncreatureType);
  return filter.is === 'type' && filter.type !== 'creature';
}

/** In "tapped creature or artifact creature", the last kind would say nothing if it shared the first one's adjectives. */
function endsNarrower([first, second, third]: readonly Filter[]): boolean {
  return !third && second?.is === 'all' && second.filters.some((each) => isDeepStrictEqual(each, first));
}

/** Whether an Aura or an Equipment counts its own kind, so that "other" is other than itself, and not than its bearer. */
function isWornKind({ standing, card: { types, subtypes } }: Scope, kinds: readonly Filter[]): boolean {
  const isOwn = (each: Filter): boolean =>
    each.is === 'type'
      ? each.type !== 'creature' && types.includes(each.type)
      : each.is === 'subtype' && subtypes.includes(each.subtype);
  return standing && subtypes.some((each) => each === 'Aura' || each === 'Equipment') && kinds.some(isOwn);
}

const bareNoun =
  rule`${modified} ${optional(list(oneOf(qualifier, countedLimit(ownCount), measuredLimit(OWN_NUMBERS))), [])}`(
    ({ modifiers, kinds, head: [name, ...implied] }, qualifiers): Omit<Noun, 'text'> | undefined => {
      const [placed, twice] = qualifiers.filter(({ side }) => side);
      if (twice) return undefined;
      // In "artifact or creature with flying", only the creature needs to fly.
      const split = kinds.length > 1 && kinds.some(isNoncreatureType);
      const filter: Noun['filter'] = (scope, use) => {
        const tests = (last: boolean): Filter[] =>
          qualifiers.flatMap((each) =>
            each.filter && (split && each.creaturesOnly === true) === last ? [each.filter(scope)] : [],
          );
        const choices = kinds.map((each, index) => (index === kinds.length - 1 ? allOf(each, ...tests(true)) : each));
        const before = modifiers.map((each) => (each === other && isWornKind(scope, kinds) ? OTHER : each(scope)));
        const [first = ANYTHING, ...others] = choices;
        const whole = allOf(
          ...(endsNarrower(kinds)
            ? [anyOf(allOf(...before, first), ...others)]
            : [...before, ...(choices.length > 0 ? [anyOf(...choices)] : [])]),
          ...implied,
          ...tests(false),
        );
        insist(use === 'target' || !hasTest(whole, ({ is }) => is === 'vouched'));
        return use !== undefined || !readsTable(whole) ? whole : refuse();
      };
      return { head: name, filter, side: placed?.side, whose: placed?.whose, zone: placed?.zone };
    },
  );

export const noun: Parser<Noun> = oneOf(map(bareNoun, (bare, tokens) => ({ ...bare, text: untokenize(tokens) })));

export function another(phrase: Noun): Noun {
  return { ...phrase, filter: (scope, use) => allOf(other(scope), phrase.filter(scope, use)) };
}

/** "A Zombie", "another creature you control". */
export const indefinite: Parser<Noun> = oneOf(
  rule`a|an ${noun}`((phrase) => phrase),
  rule`another ${noun}`(another),
);

/** Whether it is narrowed in a way that is read only for an opponent's cards, by whoever holds them. */
export function isTold({ filter, whose }: Pick<Group, 'filter' | 'whose'>): boolean {
  return whose !== undefined || hasTest(filter, ({ is }) => ['told', 'blocker', 'blocked', 'damaged'].includes(is));
}

/** Permanents, or cards in a graveyard. */
export function groupOf(phrase: Noun, scope: Scope, usual: Side = 'all', use?: Use): Group {
  insist(phrase.head === (phrase.zone ? 'card' : 'permanent'));
  const filter = phrase.filter(scope, use);
  insist(!scope.standing || !hasTest(filter, (test) => test.is === 'stat' && test.stat !== 'manaValue'));
  // A card has no counters in a graveyard, so those words are about something else.
  insist(!phrase.zone || !hasTest(filter, ({ is }) => is === 'countered'));
  const whose = phrase.whose?.(scope);
  const side = phrase.side?.(scope) ?? usual;
  // None of the Horde's own cards would pass a test that the bot keeps no record for.
  insist(scope.card.yours === true || side !== 'you' || !hasTest(filter, (test) => test.is === 'told' && !test.done));
  return {
    side,
    filter,
    ...(whose && { whose }),
    ...(phrase.zone && { zone: phrase.zone }),
  };
}

/** What an effect picks from or counts, which may hang on the rest of the table. */
export function pickedGroup(phrase: Noun, scope: Scope, use: Use = 'members'): Group {
  return groupOf(phrase, scope, 'all', scope.standing ? undefined : use);
}

/** A noun that says nothing of whose it is or where. */
export function filterOf(phrase: Noun, scope: Scope, expected: Noun['head']): Filter {
  const filter = phrase.filter(scope);
  insist(phrase.head === expected && !phrase.side && !isTold({ filter }));
  return filter;
}

const NO_CARD: Scope['card'] = { name: '', cost: '', types: ['instant'], subtypes: [], colors: [] };

/** What a noun says with no card around it, unless it needs one or says whose it is. */
export function standaloneFilter(phrase: Noun): Filter | undefined {
  if (phrase.side || phrase.text.includes('~')) return undefined;
  return firstMeant([phrase.filter], () => scopeFor(NO_CARD, refuse));
}

export function onlyCreatures(filter: Filter): boolean {
  return filter.is === 'all' ? filter.filters.some(onlyCreatures) : filter.is === 'type' && filter.type === 'creature';
}

export function isAnyCreature({ filter, whose }: Group): boolean {
  return !whose && filter.is === 'type' && filter.type === 'creature';
}
