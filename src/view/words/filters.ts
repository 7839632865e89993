import { COLOR_NAMES } from '../../model/card.js';
import { plural } from '../../model/plural.js';
import type { Amount, Comparison, Filter, Group, Reference, Side, Stat } from '../../model/selector.js';
import { present, series, withArticle } from '../text/phrases.js';

export const STAT_WORDS: Readonly<Record<Stat, string>> = {
  power: 'power',
  toughness: 'toughness',
  manaValue: 'mana value',
};

const COMPARISONS: Readonly<Record<Comparison, string>> = {
  less: 'below',
  'at-most': 'at most',
  equal: 'exactly',
  'at-least': 'at least',
  more: 'above',
};

export function whoseWords({ subject, name }: Reference, self?: string): string {
  if (subject === 'host') return "its bearer's";
  if (subject === 'self') return self === undefined ? 'its' : `${self}'s`;
  return name === 'paid' ? "the paid card's" : "that one's";
}

const HOLDERS: Readonly<Record<Side, string>> = {
  you: "this card's controller",
  opponents: "the opponents of this card's controller",
  all: 'any player',
};

function heldWords({ side, filter, zone }: Group): string {
  if (zone) return `${nounOf(filter, { many: true, head: 'card' })} in the graveyard of ${HOLDERS[side]}`;
  return nounOf(filter, { many: true, ...(side !== 'all' && { of: HOLDERS[side] }) });
}

/** An amount within a noun phrase, which has no voice to say whose cards it counts. */
function limitWords(amount: Amount): string {
  if (typeof amount === 'number') return String(amount);
  if (amount.of === 'x') return 'X';
  if (amount.of === 'life') return "the life of this card's controller";
  if (amount.of === 'greatest')
    return `the ${amount.least ? 'lowest' : 'top'} ${STAT_WORDS[amount.stat]} among ${heldWords(amount.group)}`;
  if (amount.of === 'gained') return "the life that this card's controller gained this turn";
  if (amount.of === 'count') return `the number of ${heldWords(amount.group)}`;
  if (amount.of === 'paid') return `the ${amount.colors ? 'number of colours of ' : ''}mana spent on this card`;
  if (amount.of === 'told') return amount.text;
  if (amount.of === 'hand') return "the number of cards in the hand of this card's controller";
  if (amount.of === 'cards')
    return `the number of ${nounOf(amount.filter, { head: 'card', many: true })} in the ${amount.zone} of this card's controller`;
  if (amount.of !== 'stat' && amount.of !== 'counters') return 'that amount';
  return `${whoseWords(amount, 'this card')} ${amount.of === 'stat' ? STAT_WORDS[amount.stat] : `${counterName(amount.counter)}s`}`;
}

export interface NounForm {
  readonly many?: boolean;
  /** What the things are: `permanent` is said only when nothing else names them, `card` and `spell` always. */
  readonly head?: 'permanent' | 'card' | 'card or token' | 'spell';
  /** A word that goes just before the noun. */
  readonly owner?: string;
  /** Whose they are, which goes just after it. */
  readonly of?: string;
  /** The card itself could not be one of them, so "other" would say nothing. */
  readonly apart?: boolean;
}

/** What one test adds to a noun phrase, by its place in it. */
interface Piece {
  readonly place: 'other' | 'before' | 'subtype' | 'type' | 'token' | 'after';
  readonly words: readonly string[];
}

function piece(place: Piece['place'], word: string): Piece {
  return { place, words: [word] };
}

export function counterName(kind: string | undefined): string {
  return kind === undefined ? 'counter' : `${kind} counter`;
}

function range({ stat, min, max }: Extract<Filter, { is: 'stat' }>): string {
  if (min === undefined) return `${STAT_WORDS[stat]} ${max === undefined ? 'of any size' : `${max} or less`}`;
  if (max === undefined) return `${STAT_WORDS[stat]} ${min} or more`;
  return `${STAT_WORDS[stat]} ${min === max ? min : `${min} to ${max}`}`;
}

function isInstantOrSorcery(filter: Filter): boolean {
  const types = filter.is === 'any' ? filter.filters.map((each) => (each.is === 'type' ? each.type : '')) : [];
  return types.join() === 'instant,sorcery';
}

function negated(filter: Filter): Piece[] {
  if (filter.is === 'self') return [piece('other', 'other')];
  if (filter.is === 'it') return [piece('after', 'besides that one')];
  if (filter.is === 'tapped') return [piece('before', 'untapped')];
  if (filter.is === 'colorless') return [piece('before', 'colored')];
  if (filter.is === 'odd' || filter.is === 'even') return piecesOf({ is: filter.is === 'odd' ? 'even' : 'odd' });
  if (filter.is === 'attached') return [piece('after', 'that it is not on')];
  if (filter.is === 'blocked') return [piece('after', 'that it does not block')];
  if (filter.is === 'not') return piecesOf(filter.filter);
  if (isInstantOrSorcery(filter)) return [piece('type', 'permanent')];
  if (filter.is === 'any') return filter.filters.flatMap(negated);
  const [only, ...others] = piecesOf(filter);
  const [word = ''] = only?.words ?? [];
  if (!only || others.length > 0 || only.words.length > 1)
    return [piece('after', `except ${nounOf(filter, { many: true })}`)];
  if (only.place !== 'after') return [piece('before', `non${only.place === 'subtype' ? '-' : ''}${word}`)];
  return [piece('after', word.startsWith('with ') ? `without ${word.slice('with '.length)}` : `not ${word}`)];
}

/** Choices of one sort share a place, as in "Skeleton or Zombie". Others are spelt out. */
function alternatives(filters: readonly Filter[], head: NounForm['head']): Piece[] {
  const options = filters.map((filter) => piecesOf(filter, head));
  const [[first] = []] = options;
  if (first && options.every((pieces) => pieces.length === 1 && pieces[0]?.place === first.place))
    return [{ place: first.place, words: options.flat().flatMap(({ words }) => words) }];
  return [
    piece(
      'after',
      `(${series(
        filters.map((filter) => nounOf(filter, { head })),
        'or',
      )})`,
    ),
  ];
}

function withMonocolored(pieces: Piece[]): Piece[] {
  const others = pieces.filter(({ words }) => !['colored', 'nonmulticolored'].includes(words.join()));
  return pieces.length - others.length === 2 ? [piece('before', 'monocolored'), ...others] : pieces;
}

function piecesOf(filter: Filter, head?: NounForm['head']): Piece[] {
  switch (filter.is) {
    case 'type':
      return [piece('type', filter.type)];
    case 'subtype':
      return [piece('subtype', filter.subtype)];
    case 'color':
      return [piece('before', COLOR_NAMES[filter.color])];
    case 'named':
      return [piece('after', `named ${filter.name}`)];
    case 'keyword':
      return [piece('after', `with ${filter.keyword}`)];
    case 'marked':
      return [piece('before', filter.mark)];
    case 'countered':
      return [
        filter.modified
          ? piece('before', 'modified')
          : piece('after', `with ${withArticle(counterName(filter.counter))}`),
      ];
    case 'it':
      return [piece('after', 'that is that one')];
    case 'kin':
      return [piece('after', 'with a creature type of that one')];
    case 'namesake':
      return [piece('after', "with that one's name")];
    case 'hued':
      return [piece('after', 'with a colour of that one')];
    case 'on-it':
      return [piece('after', 'attached to that one')];
    case 'worn':
      return [piece('after', 'attached to a creature')];
    case 'aimed':
      return [piece('after', 'already picked')];
    case 'bulk':
      return [piece('after', `with power and toughness of ${filter.max} or less in all`)];
    case 'stopped':
      return [piece('before', 'blocked')];
    case 'weaker':
    case 'stronger':
      return [piece('after', `${filter.is} than that one`)];
    case 'vouched':
    case 'told':
      return [piece('after', filter.text)];
    case 'stat':
      return [piece('after', `with ${range(filter)}`)];
    case 'compared':
      return [
        piece('after', `with ${STAT_WORDS[filter.stat]} ${COMPARISONS[filter.how]} ${limitWords(filter.amount)}`),
      ];
    case 'chosen':
      return [piece('after', `of a chosen ${filter.quality === 'type' ? 'type' : 'colour'}`)];
    case 'picked':
      return [piece('after', `of the chosen ${filter.quality === 'type' ? 'type' : 'colour'}`)];
    case 'plain':
      return [piece('after', 'with no abilities')];
    case 'aims':
      return [
        piece(
          'after',
          `${filter.at === 'perhaps' ? 'that may be ' : ''}aimed at ${filter.at === 'own' ? 'its own' : 'a'} creature`,
        ),
      ];
    case 'on-self':
      return [piece('after', 'attached to it')];
    case 'cast-from':
      return [piece('after', `cast from ${filter.zone === 'exile' ? 'exile' : 'the graveyard'}`)];
    case 'wearing':
      return [piece('after', `with an ${filter.subtype} attached`)];
    case 'incoming':
      return [piece('after', `attacking this card's controller${filter.walkers ? ' or their planeswalkers' : ''}`)];
    case 'self':
      return [piece('after', 'that is this one')];
    case 'attached':
      return [piece('after', 'that it is on')];
    case 'card':
      return [piece('after', 'that the rules single out')];
    case 'blocker':
      return [piece('after', 'blocking it')];
    case 'blocked':
      return [piece('after', 'that it blocks')];
    case 'odd':
    case 'even':
      return [piece('after', `whose mana value is ${filter.is}`)];
    case 'damaged':
      return [piece('after', 'already damaged this turn')];
    case 'bearer':
      return [piece('after', 'bearing the Ring')];
    case 'token':
      return [piece('token', 'token')];
    case 'kicked':
    case 'basic':
    case 'legendary':
    case 'colorless':
    case 'multicolored':
    case 'attacking':
    case 'blocking':
    case 'tapped':
      return [piece('before', filter.is)];
    case 'not':
      return negated(filter.filter);
    case 'all':
      return withMonocolored(filter.filters.flatMap((each) => piecesOf(each, head)));
    case 'any':
      return alternatives(filter.filters, head);
  }
}

/** `other black Zombies with flying`, `artifact card`. */
export function nounOf(filter: Filter, form: NounForm = {}): string {
  const { many = false, head = 'permanent', owner, of, apart } = form;
  if (filter.is === 'self') return 'this';
  const pieces = piecesOf(filter, head);
  if (filter.is === 'any' && pieces[0]?.place === 'after')
    return (
      series(
        filter.filters.map((each) => nounOf(each, { ...form, of: undefined })),
        many ? 'and' : 'or',
      ) + (of ? ` of ${of}` : '')
    );
  const at = (place: Piece['place']): (readonly string[])[] =>
    pieces.filter((each) => each.place === place).map(({ words }) => words);
  const subtypes = at('subtype');
  // "Zombie" says "creature" already.
  const types = at('type')
    .filter((words, index, all) => all.findIndex((each) => each.join() === words.join()) === index)
    .filter((words) => subtypes.length === 0 || words.join() !== 'creature')
    .sort((a, b) => Number(a.includes('creature')) - Number(b.includes('creature')));
  const nouns = [...subtypes, ...types, ...at('token')];
  if (head !== 'permanent' || nouns.length === 0) nouns.push([head]);
  const last = nouns.pop() ?? [];
  const either = (words: readonly string[]): string => series(words, 'or');
  return present([
    at('other').length > 0 && !apart && 'other',
    ...at('before').map(either),
    owner,
    ...nouns.map(either),
    many ? series(last.map(plural)) : either(last),
    of && `of ${of}`,
    ...at('after').map(either),
  ]).join(' ');
}
