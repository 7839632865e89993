import type { CardDef } from '../model/card.js';
import { keywordName, KEYWORDS } from '../model/keyword.js';
import type { CatalogueCard, Face } from '../store/catalogue/card.js';
import type { Catalogue } from './catalogue.js';
import { nameKey } from './names.js';

/** A definition holds a printed `*` or X as 0. */
function sameSize(printed: string | undefined, defined: number | undefined): boolean {
  return (printed === undefined ? undefined : Number(printed) || 0) === defined;
}

/** What the text lists as keywords, and whether it says anything else. */
function readText(text: string): { readonly keywords: string[]; readonly more: boolean } {
  const parts = text
    .toLowerCase()
    .replace(/\(.*?\)/g, '')
    .split(/[\n,]/)
    .map((part) => part.trim())
    .filter((part) => part !== '');
  const keywords = parts.filter((part) => KEYWORDS.some((keyword) => keyword === part));
  return { keywords, more: keywords.length < parts.length };
}

/** How like the token this face is. Negative where showing it would promise something that the token lacks. */
function likeness(token: CardDef, { power, toughness, colors, typeLine, text = '' }: Face): number {
  const { keywords, more } = readText(text);
  const own = token.keywords.map(keywordName);
  const hasMore = token.abilities.length > 0 || own.some((keyword) => !keywords.includes(keyword));
  const fits =
    sameSize(power, token.power) &&
    sameSize(toughness, token.toughness) &&
    colors.toSorted().join() === token.colors.toSorted().join() &&
    keywords.every((keyword) => own.includes(keyword));
  const named = own.filter((keyword) => text.toLowerCase().includes(keyword));
  if (!fits || (more && !(hasMore && (token.abilities.length > 0 || named.length > keywords.length)))) return -1;
  const sameTypes = ['artifact', 'enchantment'].every(
    (type) => typeLine.toLowerCase().includes(type) === token.types.some((each) => each === type),
  );
  return named.length * 4 + Number(sameTypes) * 2 + Number(more);
}

/** The printed card that a definition stands for: a card by its name, and a token by its size, colours and keywords too. */
export function findPrinting(catalogue: Catalogue, card: CardDef): CatalogueCard | undefined {
  if (card.challenge) return undefined;
  if (!card.token) return catalogue.card(card.name);
  return catalogue
    .tokens(card.name)
    .map((token) => ({ token, score: likeness(card, token.faces[0]) }))
    .filter(({ score }) => score >= 0)
    .sort((a, b) => b.score - a.score)[0]?.token;
}

export function faceNamed({ faces }: CatalogueCard, name: string): Face {
  return faces.find((face) => nameKey(face.name) === nameKey(name)) ?? faces[0];
}

/** The card with its printed text and picture, where it has none and the catalogue does. It plays the same. */
export function withPrinted(catalogue: Catalogue | undefined, card: CardDef): CardDef {
  const printing = catalogue && !card.printed && findPrinting(catalogue, card);
  if (!printing) return card;
  const { text = '', picture } = faceNamed(printing, card.name);
  return { ...card, printed: { text, ...(picture !== undefined && { picture }) } };
}
