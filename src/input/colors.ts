import { COLOR_NAMES, COLORS } from '../model/card.js';
import type { SpellKind } from '../model/move.js';
import { Refusal } from '../model/refusal.js';

const KINDS: readonly { readonly kind: SpellKind; readonly letter: string; readonly word: string }[] = [
  ...COLORS.map((color) => ({ kind: color, letter: color.toLowerCase(), word: COLOR_NAMES[color] })),
  { kind: 'artifact', letter: 'a', word: 'artifact' },
  { kind: 'colorless', letter: 'c', word: 'colorless' },
];

/** `UB`, `u b` and `blue black` are all the same spell. */
export function readColors(typed: string): SpellKind[] {
  let letters = typed.toLowerCase();
  for (const { letter, word } of KINDS) letters = letters.replaceAll(word, letter);
  letters = letters.replace(/[\s,/{}-]/g, '');
  if (/^[wubrgac]+$/.test(letters))
    return KINDS.filter(({ letter }) => letters.includes(letter)).map(({ kind }) => kind);
  throw new Refusal(
    `"${typed}" is not a colour. Use letters of wubrg, a for an artifact or c for colourless, such as ub.`,
  );
}
