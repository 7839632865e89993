import { isPermanentCard } from '../../model/card.js';
import type { Facts } from '../facts.js';
import { linesOf } from '../lines.js';
import type { Text } from '../scope.js';
import { permanentText } from './permanents.js';
import type { Reader } from './reading.js';
import { spellText } from './spells.js';

/** The keywords and abilities of a player's rules text. The `ties` are words that keep text from being their own business. */
export function yourText(text: string, card: Facts, ties: readonly string[]): Text {
  const reader: Reader = {
    card: { ...card, yours: true },
    ties,
    quote: (inner, facts) => yourText(inner, facts, ties),
  };
  return (isPermanentCard(card) ? permanentText : spellText)(reader, linesOf(text, card));
}
