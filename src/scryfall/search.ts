import type { Catalogue } from './catalogue.js';
import { completeKeys, nameKey, nearKeys } from './names.js';

export interface NameSearch {
  /** Up to 25 names, the likeliest first. */
  complete(typed: string, catalogue: Catalogue | undefined): string[];
  /** The names that a typo or an unfinished name fits best. One, when there is no doubt. */
  meant(typed: string, catalogue: Catalogue | undefined): string[];
}

const MOST = 25;

/** Searches the catalogue together with `own` names, which need no catalogue and come first among equals. */
export function nameSearch(own: readonly string[]): NameSearch {
  const names = new Map(own.map((name) => [nameKey(name), name]));
  const keys = [...names.keys()].sort();
  const spelling = (key: string): string => names.get(key) ?? key;

  function complete(typed: string, catalogue: Catalogue | undefined): string[] {
    const wanted = nameKey(typed);
    const all = [...completeKeys(keys, wanted, MOST).map(spelling), ...(catalogue?.complete(typed, MOST) ?? [])];
    const found = [...new Set(all)].map((name) => {
      const key = nameKey(name);
      const holds = wanted.split(' ').every((word) => key.includes(word));
      return { name, fit: Number(key === wanted) + Number(key.startsWith(wanted)) + Number(holds) };
    });
    // Guesses at a typo give way to any name that holds what was typed.
    const least = found.some(({ fit }) => fit > 0) ? 1 : 0;
    return found
      .filter(({ fit }) => fit >= least)
      .sort((a, b) => b.fit - a.fit)
      .slice(0, MOST)
      .map(({ name }) => name);
  }

  return {
    complete,
    meant(typed, catalogue) {
      const wanted = nameKey(typed);
      if (wanted === '') return [];
      const close = [
        ...nearKeys(keys, wanted).map(({ key, edits }) => ({ name: spelling(key), edits })),
        ...(catalogue?.closeTo(typed) ?? []),
      ];
      const fewest = Math.min(...close.map(({ edits }) => edits));
      const closest = [...new Set(close.filter(({ edits }) => edits === fewest).map(({ name }) => name))];
      const completed = complete(typed, catalogue);
      const begun = completed.filter((name) => nameKey(name).startsWith(wanted));
      return [begun, closest, completed].find((found) => found.length > 0) ?? [];
    },
  };
}
