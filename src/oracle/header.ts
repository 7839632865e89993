import { capitalised } from '../model/capitalised.js';
import { CARD_TYPES } from '../model/card.js';
import { Refusal } from '../model/refusal.js';
import type { PrintedFace } from './printed.js';

/** What a rewrite says of the card before its abilities. */
export type Header = Pick<PrintedFace, 'mana_cost' | 'type_line' | 'power' | 'toughness' | 'loyalty'>;

const SYMBOLS = /^(?:\{(?:\d{1,2}|[WUBRGCSX]|[2WUBRGC]\/[WUBRGP](?:\/P)?)\}\s*)+/i;
const NUMBER = String.raw`-?\d{1,4}|\*(?:\+\d)?|\d\+\*`;
const SIZE = new RegExp(String.raw`^(${NUMBER})\s?/\s?(${NUMBER})(?![\w/])`);
const TYPE = ['legendary', 'token', 'basic', 'snow', 'tribal', ...CARD_TYPES].join('|');
const TYPES = new RegExp(String.raw`^((?:(?:${TYPE})\b\s*)+)(?:(?:--?|[–—])\s*((?:[\p{L}][\p{L}'-]*\s*)*))?`, 'iu');
const LOYALTY = /^\d{1,3}(?![\w/:])/;
const BREAK = /^\s*(?:[|.,;]\s*|$)/;

/** The header, and the abilities that follow it. */
export function readHeader(rewrite: string): readonly [Header, string] {
  const [symbols = ''] = SYMBOLS.exec(rewrite) ?? [];
  const afterCost = rewrite.slice(symbols.length);
  // Such a cost is an activated ability's.
  if (symbols !== '' && /^[,:{]/.test(afterCost)) return [{}, rewrite];
  const [typed = '', types = '', subtypes = ''] = TYPES.exec(afterCost) ?? [];
  const afterTypes = afterCost.slice(typed.length);
  const [size = '', power, toughness] = SIZE.exec(afterTypes) ?? [];
  const [loyalty = ''] = (/planeswalker/i.test(types) && LOYALTY.exec(afterTypes)) || [];
  const rest = afterTypes.slice(size.length + loyalty.length);
  const ends = size !== '' || loyalty !== '' || BREAK.test(rest);
  // "Artifact creatures you control…" only begins like a type line.
  if (!ends && symbols === '' && subtypes === '') return [{}, rewrite];
  if (!ends)
    throw new Refusal(
      `The rewrite stops at "${rest.split(' ')[0] ?? ''}". After a cost, give a type line that ends at its size or at " | ".`,
    );
  const titled = (words: string): string => words.trim().split(/\s+/).map(capitalised).join(' ');
  const header = {
    ...(symbols !== '' && { mana_cost: symbols.replace(/\s/g, '').toUpperCase() }),
    ...(typed !== '' && { type_line: [types, subtypes].filter(Boolean).map(titled).join(' — ') }),
    ...(size !== '' && { power, toughness }),
    ...(loyalty !== '' && { loyalty }),
  };
  return [header, rest.replace(BREAK, '').trim()];
}
