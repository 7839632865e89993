import type { Exceptions } from './alteration.js';
import type { CardDef } from './card.js';
import { distinctKeywords } from './keyword.js';

/** A copy's own text, with its exceptions (CR 707.9). It is not a token for having copied one. */
export function copyOf(original: CardDef, except: Exceptions): CardDef {
  const { addTypes = [], addSubtypes = [], grant = [], abilities = [], base, notLegendary } = except;
  const { subtypes = original.subtypes, colors = original.colors } = except;
  return {
    ...original,
    ...base,
    ...(notLegendary && { legendary: undefined }),
    ...(original.name.includes(' // ') && { exceptions: [...(original.exceptions ?? []), except] }),
    token: undefined,
    colors,
    types: [...new Set([...original.types, ...addTypes])],
    subtypes: [...new Set([...subtypes, ...addSubtypes])],
    keywords: distinctKeywords([...original.keywords, ...grant]),
    abilities: [...original.abilities.filter(({ kind }) => !base || kind !== 'size'), ...abilities],
  };
}
