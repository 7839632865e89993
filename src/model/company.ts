import { abilitiesOf, type Ability } from './ability.js';
import { aimsAt } from './aims.js';
import type { Alteration } from './alteration.js';
import type { CardDef } from './card.js';
import { givesCounters, resizes } from './company-counters.js';
import type { Effect } from './effect.js';
import { manaValue } from './mana.js';
import type { Filter } from './selector.js';
import { isCreatureType } from './subtypes.js';
import { cardsWithin, goesOnTheirs, matters, type Habits } from './support.js';
import { piecesOf } from './walk.js';

/** All that some cards can bring into a game. It errs towards having a thing, so that no useful card is called idle. */
export interface Company {
  /** The cards, and the tokens and faces that they make. */
  readonly cards: readonly CardDef[];
  /** Those that may be in a library or a graveyard. */
  readonly listed: readonly CardDef[];
  /** What they can turn a permanent into. */
  readonly changes: readonly Alteration[];
  readonly abilities: readonly Ability[];
  readonly effects: readonly Effect[];
  /** Their text that the table applies, in small letters. */
  readonly words: string;
}

function creature(subtypes: readonly string[], colors: CardDef['colors'], token = true): CardDef {
  return { name: '', cost: '', types: ['creature'], subtypes, colors, keywords: [], abilities: [], token };
}

/** Every Horde has creatures, so a list of a few spells is not judged for the want of those. They are of no kind, size or cost. */
const ANY_HORDE = [creature([], []), creature([], [], false)];

function madeBy(effect: Effect): CardDef[] {
  if (effect.do === 'amass') return [creature([effect.subtype, 'Army'], ['B'])];
  if (effect.do === 'create')
    return [
      (effect.power ?? effect.toughness) === undefined
        ? effect.token
        : { ...effect.token, power: undefined, toughness: undefined },
    ];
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
    listed: [...ANY_HORDE, ...cards],
    changes,
    abilities,
    effects,
    words: texts.join('\n').toLowerCase(),
  };
}

export function joined(one: Company, other: Company): Company {
  return {
    cards: [...one.cards, ...other.cards],
    listed: [...one.listed, ...other.listed],
    changes: [...one.changes, ...other.changes],
    abilities: [...one.abilities, ...other.abilities],
    effects: [...one.effects, ...other.effects],
    words: `${one.words}\n${other.words}`,
  };
}

function passesStat(test: Extract<Filter, { is: 'stat' }>, card: CardDef, company: Company): boolean | undefined {
  const { stat, min = -Infinity, max = Infinity } = test;
  if (stat === 'manaValue') {
    const value = manaValue(card.cost);
    return value <= max && (card.cost.includes('X') ? undefined : value >= min);
  }
  const size = card[stat];
  if (size === undefined || abilitiesOf(card, 'size').length > 0 || resizes(company)) return undefined;
  return size >= min && size <= max;
}

/** Whether a card may be cast from there. A Horde with no hand casts what it returns from where that lies. */
function castsFrom({ abilities, effects, words }: Company, zone: 'graveyard' | 'exile'): boolean {
  return (
    words.includes(zone) ||
    abilities.some(({ kind }) => kind === 'graveyard-cast' && zone === 'graveyard') ||
    effects.some((each) => each.do === 'bounce' && (!('group' in each.what) || each.what.group.zone === zone)) ||
    effects.some((each) => (each.do === 'cast' ? each.from === zone : each.do === 'dig' && each.to === 'stack'))
  );
}

/** Whether the card passes the test, or nothing where that is settled only in play. */
function passes(test: Filter, card: CardDef, company: Company): boolean | undefined {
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
      return unless(false, test.modified === true || givesCounters(company, test.counter));
    case 'marked':
      return unless(false, changes.some(({ mark }) => mark === test.mark) || words.includes('renown'));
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
    case 'stat':
      return !ANY_HORDE.includes(card) && passesStat(test, card, company);
    case 'colorless':
      if (changes.some(({ colors }) => colors !== undefined)) return undefined;
      return !ANY_HORDE.includes(card) && card.colors.length === 0;
    case 'kicked':
      return unless(false, abilitiesOf(card, 'kicker').some(({ name }) => !name) || words.includes('kicker'));
    case 'aims': {
      const hasModes = piecesOf(card).effects.some((each) => each.do === 'modes');
      return unless(false, aimsAt(card.abilities, hasModes ? 'perhaps' : test.at) || words.includes('target'));
    }
    case 'cast-from':
      return unless(false, castsFrom(company, test.zone));
    case 'wearing':
      return unless(
        false,
        company.cards.some((each) => each.subtypes.includes(test.subtype) && !goesOnTheirs(each)),
      );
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

/** Whether one of its cards may pass, or one of those that are given. */
export function mayHave(company: Company, filter: Filter, among = company.cards): boolean {
  return among.some((card) => passes(filter, card, company) !== false);
}

/** Whether the card passes, whatever its company does to it. */
export function surelyIs(card: CardDef, filter: Filter, company: Company): boolean {
  return passes(filter, card, company) === true;
}
