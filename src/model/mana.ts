import { COLORS, type Color } from './card.js';

/** `{2}{B/G}` → `['2', 'B/G']`. */
function manaSymbols(cost: string): string[] {
  return cost.split(/[{}]/).filter((symbol) => symbol !== '');
}

export function manaValue(cost: string): number {
  let total = 0;
  for (const symbol of manaSymbols(cost)) {
    const generic = Number.parseInt(symbol, 10);
    if (!Number.isNaN(generic)) total += generic;
    else if (!'XYZ'.includes(symbol)) total += 1;
  }
  return total;
}

export function colorsOf(cost: string): Color[] {
  return COLORS.filter((color) => cost.includes(color));
}

/** How many of the cost's symbols count towards devotion to this colour. */
export function devotionIn(cost: string, color: Color, other = color): number {
  return manaSymbols(cost).filter((symbol) => symbol.includes(color) || symbol.includes(other)).length;
}

/** Whether unlimited mana of this one colour pays the cost. */
export function payableWith(cost: string, color: Color): boolean {
  return manaSymbols(cost).every((symbol) => symbol.includes(color) || /^(\d|X)/.test(symbol));
}
