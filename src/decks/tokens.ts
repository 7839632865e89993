import { capitalised } from '../model/capitalised.js';
import { CARD_TYPES, COLOR_NAMES, type CardDef } from '../model/card.js';
import { keywordName } from '../model/keyword.js';
import { LIMITS } from '../model/limits.js';
import { Refusal } from '../model/refusal.js';
import { tokenText } from '../model/token-text.js';
import type { Around } from './around.js';
import type { Description } from './description.js';
import type { Row } from './rows.js';
import type { Known } from './shelf.js';
import { plain, withSingulars } from './spelling.js';

export interface ChosenToken extends Known {
  /** Where the unsaid parts came from. */
  readonly why: string;
}

export const PRINTING_NAMED = 'the printing named';

const within = (some: readonly string[], all: readonly string[]): boolean => some.every((one) => all.includes(one));
const namesOf = ({ keywords }: Pick<CardDef, 'keywords'>): string[] => keywords.map(keywordName);
const same = (a: readonly string[], b: readonly string[]): boolean => within(a, b) && within(b, a);

/** Such as `2/2 black Zombie creature with flying`. */
export function tokenWords({ card, size }: Known): string {
  const colors = card.colors.map((color) => COLOR_NAMES[color]).join(' and ') || 'colourless';
  const extras = [...namesOf(card), ...(card.abilities.length > 0 ? ['rules text'] : [])];
  const types = card.types.filter((type) => type !== 'creature');
  const words = [size && `${size.power}/${size.toughness}`, colors, ...types, card.name, 'token'];
  return words.filter(Boolean).join(' ') + (extras.length > 0 ? ` with ${extras.join(', ')}` : '');
}

/** The token as a list would describe it. Unless it is `exact`, having no abilities goes unsaid. */
export function tokenLine({ card, size }: Known, exact = true): string {
  const colors = card.colors.map((color) => COLOR_NAMES[color]).join(' and ') || 'colourless';
  const types = card.types.filter((type) => type !== 'creature');
  const text = tokenText(card) || (exact ? 'no abilities' : '');
  const words = [
    size && `${size.power}/${size.toughness}`,
    colors,
    ...types,
    card.name,
    'token',
    text && `with ${text}`,
  ];
  return words.filter(Boolean).join(' ');
}

function hasBody(said: Description, { card, size }: Known): boolean {
  return (
    (!said.size || (said.size.power === size?.power && said.size.toughness === size.toughness)) &&
    (!said.colors || same(said.colors, card.colors)) &&
    within(said.types, card.types) &&
    said.subtypes.every((subtype) => card.subtypes.map(plain).includes(plain(subtype)))
  );
}

function hasText(said: Description): (token: Known) => boolean {
  const [keywords, text] = [namesOf(said), said.text];
  if (said.bare) return ({ card }) => card.keywords.length + card.abilities.length === 0;
  if (text === '') return ({ card }) => keywords.length === 0 || same(keywords, namesOf(card));
  const wanted = plain(text);
  return ({ card }) =>
    within(keywords, namesOf(card)) && plain(card.printed?.text.replace(/\(.*?\)/g, '') ?? '') === wanted;
}

export function fits(said: Description, token: Known): boolean {
  return hasBody(said, token) && hasText(said)(token);
}

/** Words after the size that are no rules text, as in `Bob 2/2 Zombie`, are its creature types. */
function withText(around: Around, body: CardDef, { keywords, text }: Description, mayBeTypes: boolean): CardDef {
  const { printed, ...facts } = body;
  const card = { ...facts, keywords, abilities: [] };
  if (text === '') return card;
  const lines = text
    .replace(/^["“]|["”]\.?$/g, '')
    .split(' | ')
    .map(capitalised)
    .join('\n');
  const read = { ...around.compileText(lines, card), printed: { text: lines } };
  const types = mayBeTypes && /^\p{Lu}\p{Ll}+( \p{Lu}\p{Ll}+)*$/u.test(text);
  return types && read.abilities.some(({ kind }) => kind === 'unread') ? { ...card, subtypes: text.split(' ') } : read;
}

function described(said: Description, { power, toughness }: NonNullable<Description['size']>): CardDef {
  const words = said.name
    .split(' ')
    .filter(Boolean)
    .map((word, index) => (index > 0 && /^(of|the|and)$/.test(word) ? word : capitalised(word)));
  if (said.name.length > LIMITS.name) throw new Refusal(`A token's name has ${LIMITS.name} characters at most.`);
  return {
    name: words.join(' ') || 'Creature',
    cost: '',
    types: CARD_TYPES.filter((type) => type === 'creature' || said.types.includes(type)),
    subtypes: said.subtypes.length > 0 ? said.subtypes.map(capitalised) : words,
    ...(said.legendary && { legendary: true }),
    colors: said.colors ?? [],
    power: Number.parseInt(power, 10) || 0,
    toughness: Number.parseInt(toughness, 10) || 0,
    token: true,
    keywords: [],
    abilities: [],
  };
}

function candidates(around: Around, row: Row, name: string): (readonly [readonly Known[], string])[] {
  const { shelf } = around;
  const printing = shelf.printing(row, name);
  const all = shelf.catalogueTokens(name);
  return [
    [printing ? [printing] : [], PRINTING_NAMED],
    [around.made(name), "which this deck's cards make"],
    [shelf.builtInTokens(name), 'the built-in one'],
    [all, all.length > 1 ? "the catalogue's plainest that fits" : "the catalogue's only one"],
  ];
}

/** The best token that fits what was said, or one made from the description. */
export function chooseToken(around: Around, row: Row, said: Description): ChosenToken | undefined {
  const titled = { ...said, colors: undefined, types: [], subtypes: [] };
  const fitting = (description: Description, name: string): ChosenToken[] =>
    withSingulars(name)
      .flatMap((each) => candidates(around, row, each))
      .flatMap(([tokens, why]) =>
        tokens.filter((token) => hasBody(description, token)).map((token) => ({ ...token, why })),
      );
  const bodies = [...(said.title === said.name ? [] : fitting(titled, said.title)), ...fitting(said, said.name)];
  const exact = bodies.find(hasText(said));
  if (exact) return exact;
  const [like] = bodies;
  if (like)
    return {
      ...like,
      card: withText(around, like.card, said, false),
      why: 'as described, with the rest from the nearest known token',
    };
  if (!said.size) return undefined;
  const name = withSingulars(said.name).find((each) => around.shelf.hasToken(each)) ?? said.name;
  const card = withText(around, described({ ...said, name }, said.size), said, true);
  return { card, size: said.size, why: 'as described, since no known token fits' };
}
