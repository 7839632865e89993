import type { Ability, Trigger } from './ability.js';
import type { Alteration } from './alteration.js';
import type { CardDef } from './card.js';
import type { Effect } from './effect.js';
import { manaValue } from './mana.js';
import type { Filter } from './selector.js';
import { isCreatureType } from './subtypes.js';
import { cardsWithin, matters, type Habits } from './support.js';
import { piecesOf } from './walk.js';

/** All that some cards can bring into a game. It errs towards having a thing, so that no useful card is called idle. */
export interface Company {
  /** The cards, and the tokens and faces that they make. */
  readonly cards: readonly Member[];
  /** What they can turn a permanent into. */
  readonly changes: readonly Alteration[];
  readonly abilities: readonly Ability[];
  readonly effects: readonly Effect[];
  /** Their text that the table applies, in small letters. */
  readonly words: string;
}

type Member = Pick<CardDef, 'name' | 'cost' | 'types' | 'subtypes' | 'colors' | 'keywords' | 'legendary' | 'token'>;

function creature(subtypes: readonly string[], colors: Member['colors'], token = true): Member {
  return { name: '', cost: '', types: ['creature'], subtypes, colors, keywords: [], token };
}

/** Every Horde has creatures, so a list of a few spells is not judged for the want of those. */
const ANY_HORDE = [creature([], []), creature([], [], false)];

function madeBy(effect: Effect): Member[] {
  if (effect.do === 'amass') return [creature([effect.subtype, 'Army'], ['B'])];
  if (effect.do === 'create') return [effect.token];
  const face = 'into' in effect ? effect.into : 'face' in effect ? effect.face : undefined;
  return face ? [face] : [];
}

function usedIn({ abilities }: Pick<CardDef, 'abilities'>, habits: Habits): Ability[] {
  return abilities
    .filter((ability) => matters(ability, habits))
    .flatMap((ability) => {
      const given = ability.kind === 'continuous' ? [{ abilities: ability.abilities ?? [] }] : [];
      const made = piecesOf({ abilities: [ability] }).effects.flatMap(cardsWithin);
      return [ability, ...[...given, ...made].flatMap((card) => usedIn(card, habits))];
    });
}

export function companyOf(cards: readonly CardDef[], habits: Habits): Company {
  const abilities = cards.flatMap((card) => usedIn(card, habits));
  const { effects } = piecesOf({ abilities });
  const changes = [...abilities, ...effects].flatMap((each): Alteration[] => {
    if ('except' in each) return each.except ? [each.except] : [];
    return ('kind' in each && each.kind === 'continuous') || ('do' in each && each.do === 'modify') ? [each] : [];
  });
  const texts = [
    ...abilities.flatMap((each) => (each.kind === 'unread' ? [each.text] : [])),
    ...effects.flatMap((each) => (each.do === 'assist' ? [each.text] : [])),
  ];
  return {
    cards: [...ANY_HORDE, ...cards, ...effects.flatMap(madeBy)],
    changes,
    abilities,
    effects,
    words: texts.join('\n').toLowerCase(),
  };
}

function givesCounters({ abilities, effects, words }: Company): boolean {
  const pieces = [...abilities, ...effects];
  return (
    words.includes('counter') ||
    pieces.some((each) => 'counters' in each && each.counters !== undefined) ||
    effects.some((each) => each.do === 'counters' || each.do === 'amass')
  );
}

/** Whether the card passes the test, or nothing where that is settled only in play. */
function passes(test: Filter, card: Member, company: Company): boolean | undefined {
  const { changes, effects, words } = company;
  const unless = (printed: boolean, changed: boolean): boolean | undefined => printed || (changed ? undefined : false);
  switch (test.is) {
    case 'type':
      return unless(
        card.types.includes(test.type),
        changes.some(({ types = [], addTypes = [] }) => [...types, ...addTypes].includes(test.type)),
      );
    case 'subtype': {
      const isTribe = isCreatureType(test.subtype);
      const gives = ({ subtypes = [], addSubtypes = [], grant = [] }: Alteration): boolean =>
        [...subtypes, ...addSubtypes].includes(test.subtype) || (isTribe && grant.includes('changeling'));
      return unless(
        card.subtypes.includes(test.subtype) || (isTribe && card.keywords.includes('changeling')),
        changes.some(gives) || words.includes(test.subtype.toLowerCase()),
      );
    }
    case 'color':
      return unless(
        card.colors.includes(test.color),
        changes.some(({ colors }) => colors?.includes(test.color)) || effects.some((each) => 'addColors' in each),
      );
    case 'keyword':
      return unless(
        card.keywords.includes(test.keyword),
        changes.some(({ grant }) => grant?.includes(test.keyword)) ||
          effects.some((each) => each.do === 'counters' && each.counter === test.keyword),
      );
    case 'countered':
      return unless(false, test.modified === true || givesCounters(company));
    case 'named':
      return card.name === test.name;
    case 'legendary':
      return unless(
        card.legendary === true,
        effects.some((each) => each.do === 'tempt'),
      );
    case 'multicolored':
      return card.colors.length > 1;
    case 'token':
      return card.token === true
        ? undefined
        : unless(
            false,
            effects.some((each) => each.do === 'copy'),
          );
    case 'stat': {
      const { stat, min = 0, max = Infinity } = test;
      if (stat !== 'manaValue' || card.name === '' || card.cost.includes('X')) return undefined;
      return manaValue(card.cost) >= min && manaValue(card.cost) <= max;
    }
    case 'not': {
      const inner = passes(test.filter, card, company);
      return inner === undefined ? undefined : !inner;
    }
    case 'all':
    case 'any': {
      const parts = test.filters.map((each) => passes(each, card, company));
      const decisive = test.is === 'any';
      return parts.includes(decisive) ? decisive : parts.includes(undefined) ? undefined : !decisive;
    }
    default:
      return undefined;
  }
}

export function mayHave(company: Company, filter: Filter): boolean {
  return company.cards.some((card) => passes(filter, card, company) !== false);
}

/** Whether the card passes, whatever its company does to it. */
export function surelyIs(card: CardDef, filter: Filter, company: Company): boolean {
  return passes(filter, card, company) === true;
}

export function readsLifeGain({ abilities }: Company): boolean {
  return (
    abilities.some(
      (each) => each.kind === 'triggered' && each.trigger.on === 'gains-life' && each.trigger.whose !== 'opponents',
    ) || piecesOf({ abilities }).amounts.some((amount) => amount.of === 'gained' && amount.side !== 'opponents')
  );
}

interface Source {
  readonly effects: readonly Effect['do'][];
  /** In text that the table applies. */
  readonly word: string;
}

/** What happens to a Horde only where one of its own cards does it. */
const SOURCES: Partial<Record<Trigger['on'], Source>> = {
  'gains-life': { effects: ['gain-life'], word: 'life' },
  draws: { effects: ['draw'], word: 'draw' },
  tempted: { effects: ['tempt'], word: 'tempts' },
  rolls: { effects: ['flip'], word: 'roll' },
  'wins-flip': { effects: ['flip'], word: 'flip' },
  proliferates: { effects: ['proliferate'], word: 'proliferate' },
  energized: { effects: ['track'], word: '{e}' },
};

export function mayHappen(company: Company, on: Trigger['on']): boolean {
  const source = SOURCES[on];
  if (!source || company.words.includes(source.word)) return true;
  if (on === 'gains-life' && mayHave(company, { is: 'keyword', keyword: 'lifelink' })) return true;
  return company.effects.some((effect) => source.effects.includes(effect.do));
}

/** Whether one of its cards has the Horde sacrifice another, which the players' seldom ask of what is no creature. */
export function sacrifices({ abilities, effects, words }: Company): boolean {
  const costs = abilities.flatMap((each) => ('costs' in each ? (each.costs ?? []) : []));
  return (
    words.includes('sacrifice') ||
    costs.some(({ pay }) => pay.startsWith('sacrifice')) ||
    effects.some((each) => each.do === 'sacrifice' || each.do === 'edict' || each.do === 'unless')
  );
}

export function spendsEnergy({ abilities, words }: Company): boolean {
  const { amounts } = piecesOf({ abilities });
  return words.includes('{e}') || amounts.some((amount) => amount.of === 'track' && amount.track === 'energy');
}
