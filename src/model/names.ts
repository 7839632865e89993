import Fuse from 'fuse.js';
import { plural } from './plural.js';

function plain(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}#]/gu, '');
}

/** The items whose names fit best: exactly, as a plural, by their start, by any part, or else with a typo. */
export function bestMatches<T>(items: readonly T[], nameOf: (item: T) => string, text: string): T[] {
  if (items.length === 0) return [];
  const wanted = plain(text);
  if (wanted === '') return items.filter((item) => nameOf(item) === text);
  const named = items.map((item) => ({ item, name: plain(nameOf(item)) }));
  const tests: ((name: string, item: T) => boolean)[] = [
    (name) => name === wanted,
    (name) => [`${name}s`, `${name}es`, name.replace(/f$/, 'ves'), `${name}token`, `${name}tokens`].includes(wanted),
    (_, item) => plain(plural(nameOf(item))) === wanted,
    (name) => name.startsWith(wanted),
    (name) => wanted.length >= 3 && name.includes(wanted),
  ];
  for (const test of tests) {
    const found = named.filter(({ name, item }) => test(name, item));
    if (found.length > 0) return found.map(({ item }) => item);
  }
  if (wanted.length < 4) return [];
  const results = new Fuse(named, { keys: ['name'], threshold: 0.34, ignoreLocation: true, includeScore: true }).search(
    wanted,
  );
  const whole = results.filter(({ item }) => Math.abs(item.name.length - wanted.length) <= 2);
  return whole.filter(({ score }) => score === whole[0]?.score).map(({ item }) => item.item);
}
