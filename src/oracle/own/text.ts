import { isPermanentCard } from '../../model/card.js';
import type { Facts } from '../facts.js';
import { linesOf } from '../lines.js';
import type { Text } from '../scope.js';
import type { Bonds } from './bonds.js';
import { permanentText } from './permanents.js';
import type { Reader } from './reading.js';
import { spellText } from './spells.js';

/** The keywords and abilities of a player's rules text. */
export function yourText(text: string, card: Facts, bonds: Bonds): Text {
  const reader: Reader = {
    card: { ...card, yours: true },
    ...bonds,
    quote: (inner, facts) => yourText(inner, facts, bonds),
  };
  return (isPermanentCard(card) ? permanentText : spellText)(reader, linesOf(text, card));
}
