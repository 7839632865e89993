import { plural } from '../../model/plural.js';

export { capitalised } from '../../model/capitalised.js';

/** `1 card`, `3 cards`. */
export function counted(count: number | string, noun: string): string {
  return `${count} ${String(count) === '1' ? noun : plural(noun)}`;
}

/** `Zombie`, `3× Zombie`. A card's name is never bent into a plural. */
export function copies(count: number, name: string): string {
  return count === 1 ? name : `${count}× ${name}`;
}

export function withArticle(phrase: string): string {
  if (/^the /i.test(phrase)) return phrase;
  if (phrase.startsWith('other ')) return `an${phrase}`;
  return `${/^(?!unicorn)[aeiou]/i.test(phrase) ? 'an' : 'a'} ${phrase}`;
}

/** `a, b and c`. */
export function series(items: readonly string[], last = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1) ?? ''}`;
}

export function signed(value: number): string {
  return value < 0 ? String(value) : `+${value}`;
}

/** `+1/+0`, and `-2/-0` as cards print it. */
export function boost(power: number, toughness: number): string {
  const half = (value: number): string => (value === 0 && power + toughness < 0 ? '-0' : signed(value));
  return `${half(power)}/${half(toughness)}`;
}

/** The parts that are there. */
export function present<T>(parts: readonly (T | false | undefined)[]): T[] {
  return parts.filter((part): part is T => part !== false && part !== undefined && part !== '');
}

/** ` (why)`, or nothing. */
export function aside(...parts: readonly (string | false | undefined)[]): string {
  const said = present(parts);
  return said.length === 0 ? '' : ` (${said.join('; ')})`;
}
