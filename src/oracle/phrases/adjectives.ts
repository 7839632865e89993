import { isPermanentCard } from '../../model/card.js';
import type { Filter } from '../../model/selector.js';
import { after, map, oneOf, series, table, token, unlessYours, type Parser } from '../parsing/combinators.js';
import { forPlayers, insist, type Meaning } from '../scope.js';
import { cardType, color, colorNamed, subtype, typeNamed } from './atoms.js';
import { subtypeNamed } from './subtypes.js';
import { allOf, anyOf, ARTIFACT, ATTACKING, not } from './terms.js';

const OUTLAW = anyOf(
  ...['Assassin', 'Mercenary', 'Pirate', 'Rogue', 'Warlock'].map((name): Filter => ({ is: 'subtype', subtype: name })),
);
export const BLOCKING: Filter = { is: 'blocking' };

/** The planeswalker types that rules text names. */
const WALKERS = new Set(
  'Ajani Angrath Ashiok Basri Bolas Chandra Domri Dovin Elspeth Garruk Gideon Huatli Jace Liliana Nissa Oko Ral Rowan Sarkhan Teferi Tezzeret Ugin Vivien Vraska Yanggu Yanling'.split(
    ' ',
  ),
);

const negation: Parser<Filter> = token((word, asWritten) => {
  if (!word.startsWith('non')) return undefined;
  const stem = word.slice('non'.length);
  const [type, letter, name] = [typeNamed(stem), colorNamed(stem), subtypeNamed(asWritten.slice('non-'.length))];
  if (type) return not({ is: 'type', type });
  if (letter) return not({ is: 'color', color: letter });
  if (name !== undefined) return not({ is: 'subtype', subtype: name });
  if (stem === '-outlaw') return not(OUTLAW);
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
    renowned: { is: 'marked', mark: 'renowned' },
    untapped: not({ is: 'tapped' }),
    // No filter tests for an Aura or Equipment, which leaves counters.
    modified: { is: 'countered', modified: true },
    historic: anyOf(ARTIFACT, { is: 'legendary' }, { is: 'subtype', subtype: 'Saga' }),
  }),
);

/** It means other than the card itself only while nothing else has been named, and on an instant or sorcery other than what it last named. */
export const other: Meaning<Filter> = ({ other: than, picked, singled, that, card }) => {
  if (!isPermanentCard(card) && that.is === 'ours' && that.role === 'token') return not({ is: 'it' });
  if (!isPermanentCard(card) && card.yours && (that.is === 'theirs' || that.is === 'ours')) return not({ is: 'it' });
  // A whole group, or a spell, is nothing that one permanent could be other than.
  const isClear = !card.yours && !singled && (that.is !== 'ours' || that.many === true || that.role === 'spell');
  insist(than !== 'lost' && isPermanentCard(card) && (isClear || (!picked && (than === 'it' || that.is !== 'ours'))));
  return not({ is: than });
};

export const modifier: Parser<Meaning<Filter>> = oneOf(
  map(adjective, (filter) => () => filter),
  table({ other }),
  unlessYours(table<Meaning<Filter>>({ kicked: () => ({ is: 'kicked' }) })),
  // Which of the Horde's creatures block is known only to whoever picks one as a target.
  after(
    'target',
    table<Meaning<Filter>>({
      blocking: () => BLOCKING,
      blocked: forPlayers(() => ({ is: 'stopped' })),
      nonsnow: forPlayers(() => ({ is: 'vouched', text: 'that is not snow' })),
      'attacking or blocking': () => anyOf(ATTACKING, BLOCKING),
      enchanted: () => ({ is: 'wearing', subtype: 'Aura' }),
      equipped: () => ({ is: 'wearing', subtype: 'Equipment' }),
    }),
  ),
);

export const kind: Parser<Filter> = oneOf<Filter>(
  map(cardType, (type) => ({ is: 'type', type })),
  map(subtype, (name) => ({ is: 'subtype', subtype: name })),
  table({ 'outlaws?': OUTLAW }),
  token((_, name) =>
    WALKERS.has(name) ? allOf({ is: 'type', type: 'planeswalker' }, { is: 'subtype', subtype: name }) : undefined,
  ),
);
