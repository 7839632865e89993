import { isPermanentCard } from '../../model/card.js';
import type { Filter, Group, Side } from '../../model/selector.js';
import { hasTest } from '../../model/walk.js';
import { list, map, oneOf, optional, rule, series, table, token, type Parser } from '../parsing/combinators.js';
import { untokenize } from '../parsing/tokenize.js';
import { firstMeant, insist, refuse, scopeFor, type Meaning, type Scope } from '../scope.js';
import { cardType, color, colorNamed, counterKind, numeral, plainKeyword, stat, subtype, typeNamed } from './atoms.js';
import { subtypeNamed } from './subtypes.js';
import { allOf, anyOf, ARTIFACT, ATTACKING, CREATURE, not } from './terms.js';

/** A noun phrase without its determiner: "other black Zombies you control". */
export interface Noun {
  readonly head: 'permanent' | 'card' | 'spell';
  readonly filter: Meaning<Filter>;
  readonly side?: Meaning<Side>;
  readonly whose?: Meaning<Group['whose']>;
  readonly zone?: 'graveyard';
  readonly text: string;
}

type Qualifier = Partial<Pick<Noun, 'filter' | 'side' | 'whose' | 'zone'>> & { readonly creaturesOnly?: boolean };

export function told(text: string): Filter {
  return { is: 'told', text };
}

const negation: Parser<Filter> = token((word, asWritten) => {
  if (!word.startsWith('non')) return undefined;
  const stem = word.slice('non'.length);
  const [type, letter, name] = [typeNamed(stem), colorNamed(stem), subtypeNamed(asWritten.slice('non-'.length))];
  if (type) return not({ is: 'type', type });
  if (letter) return not({ is: 'color', color: letter });
  if (name !== undefined) return not({ is: 'subtype', subtype: name });
  if (stem === 'attacking') return not(ATTACKING);
  return stem === 'token' || stem === 'legendary' || stem === 'basic' ? not({ is: stem }) : undefined;
});

export const adjective: Parser<Filter> = oneOf(
  negation,
  map(series(color, '(or|and/or)'), (colors) => anyOf(...colors.map((each): Filter => ({ is: 'color', color: each })))),
  table<Filter>({
    legendary: { is: 'legendary' },
    basic: { is: 'basic' },
    colorless: { is: 'colorless' },
    multicolored: { is: 'multicolored' },
    monocolored: allOf(not({ is: 'colorless' }), not({ is: 'multicolored' })),
    attacking: ATTACKING,
    tapped: { is: 'tapped' },
    untapped: not({ is: 'tapped' }),
    // No filter tests for an Aura or Equipment, which leaves counters.
    modified: { is: 'countered' },
    historic: anyOf(ARTIFACT, { is: 'legendary' }, { is: 'subtype', subtype: 'Saga' }),
  }),
);

/** It means other than the card itself only while nothing else has been named, and never on an instant or sorcery. */
export const other: Meaning<Filter> = ({ other: than, picked, that, card }) => {
  insist(than !== 'lost' && !picked && isPermanentCard(card) && (than === 'it' || that.is !== 'ours'));
  return not({ is: than });
};

const modifier: Parser<Meaning<Filter>> = oneOf(
  map(adjective, (filter) => () => filter),
  table({ other }),
);

const kind: Parser<Filter> = oneOf<Filter>(
  map(cardType, (type) => ({ is: 'type', type })),
  map(subtype, (name) => ({ is: 'subtype', subtype: name })),
);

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

function testing(filter: Filter, creaturesOnly = false): Qualifier {
  return { filter: () => filter, creaturesOnly };
}

const thatPlayers: Qualifier = {
  whose: ({ player }) => (player === 'each-opponent' ? undefined : 'that-player'),
  side({ player, targeted }) {
    insist(player && !['you', 'each-player', 'active'].includes(player) && !targeted?.helped);
    return 'opponents';
  },
};

function likeIt(is: 'kin' | 'namesake'): Qualifier {
  return { filter: ({ it }) => (it.is === 'ours' ? { is } : refuse()) };
}

/** A rule set may give every creature haste without the keyword. */
const ownKeyword = map(plainKeyword, (keyword) => (keyword === 'haste' ? undefined : keyword));

const qualifier: Parser<Qualifier> = oneOf<Qualifier>(
  table<Qualifier>({
    'you control': { side: () => 'you' },
    "(you don't control|an opponent controls|your opponents control)": { side: () => 'opponents' },
    'target player controls': { side: () => 'all', whose: () => 'target-player' },
    'target opponent controls': { side: () => 'opponents', whose: () => 'target-opponent' },
    'defending player controls': { side: ({ combat }) => (combat ? 'opponents' : refuse()), whose: () => 'defender' },
    '(that player controls|they control)': thatPlayers,
    'on the battlefield': { side: () => 'all' },
    'in|from your graveyard': { side: () => 'you', zone: 'graveyard' },
    'in|from (a graveyard|all graveyards|graveyards)': { side: () => 'all', zone: 'graveyard' },
    "in|from (an opponent's graveyard|your opponents' graveyards)": { side: () => 'opponents', zone: 'graveyard' },
    'named ~': { filter: ({ card }) => ({ is: 'named', name: card.name }) },
    "(that's|that are) one or more colors": testing(not({ is: 'colorless' })),
    '(with|that has) (a counter|counters|one or more counters) on it|them': testing({ is: 'countered' }),
    'that shares (a|at least one) creature type with it': likeIt('kin'),
    'with the same name as that creature': likeIt('namesake'),
    'that was dealt damage this turn': testing({ is: 'damaged' }),
    '(blocking ~|blocking it)': {
      filter: () => ({ is: 'blocker' }),
      side: ({ combat }) => (combat ? 'opponents' : refuse()),
    },
  }),
  rule`with ${ownKeyword}`((keyword) => testing({ is: 'keyword', keyword }, true)),
  rule`without ${ownKeyword}`((keyword) => testing(not({ is: 'keyword', keyword }), true)),
  rule`(with|that has) [a|an|one or more] ${counterKind} counters? on it|them`((counter) =>
    testing({ is: 'countered', counter }),
  ),
  rule`with ${stat} ${numeral} ${optional(table({ 'or less': 'max', 'or greater': 'min' }), 'both')}`(
    (which, value, bound) =>
      testing(
        { is: 'stat', stat: which, ...(bound !== 'max' && { min: value }), ...(bound !== 'min' && { max: value }) },
        which !== 'manaValue',
      ),
  ),
);

function isNoncreatureType(filter: Filter): boolean {
  return filter.is === 'type' && filter.type !== 'creature';
}

const bareNoun = rule`${optional(list(modifier, '[,]'), [])} ${core} ${optional(list(qualifier), [])}`(
  (modifiers, { kinds, head: [name, ...implied] }, qualifiers): Omit<Noun, 'text'> | undefined => {
    const [placed, twice] = qualifiers.filter(({ side }) => side);
    if (twice) return undefined;
    // In "artifact or creature with flying", only the creature needs to fly.
    const split = kinds.length > 1 && kinds.some(isNoncreatureType);
    const filter = (scope: Scope): Filter => {
      const tests = (last: boolean): Filter[] =>
        qualifiers.flatMap((each) =>
          each.filter && (split && each.creaturesOnly === true) === last ? [each.filter(scope)] : [],
        );
      const choices = kinds.map((each, index) => (index === kinds.length - 1 ? allOf(each, ...tests(true)) : each));
      return allOf(
        ...modifiers.map((each) => each(scope)),
        ...(choices.length > 0 ? [anyOf(...choices)] : []),
        ...implied,
        ...tests(false),
      );
    };
    return { head: name, filter, side: placed?.side, whose: placed?.whose, zone: placed?.zone };
  },
);

export const noun: Parser<Noun> = oneOf(map(bareNoun, (bare, tokens) => ({ ...bare, text: untokenize(tokens) })));

export function another(phrase: Noun): Noun {
  return { ...phrase, filter: (scope) => allOf(other(scope), phrase.filter(scope)) };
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
export function groupOf(phrase: Noun, scope: Scope, usual: Side = 'all'): Group {
  insist(phrase.head === (phrase.zone ? 'card' : 'permanent'));
  const filter = phrase.filter(scope);
  insist(!scope.standing || !hasTest(filter, (test) => test.is === 'stat' && test.stat !== 'manaValue'));
  const whose = phrase.whose?.(scope);
  return {
    side: phrase.side?.(scope) ?? usual,
    filter,
    ...(whose && { whose }),
    ...(phrase.zone && { zone: phrase.zone }),
  };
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
