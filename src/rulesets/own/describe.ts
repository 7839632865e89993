import type { RuleSet } from '../../engine/for-parts.js';
import type { Built } from '../loading/define-part.js';
import { partWords } from './part-words.js';
import { partsInPlay } from './parts.js';

export function wordsOf({ use }: Built): string {
  return partWords(use) ?? `It plays with ${use.part}.`;
}

/** House rules lie on top, but read best after what they change. */
function inReadingOrder(set: RuleSet, house: readonly string[]): Built[] {
  const isOwn = ({ kind }: Built): number => Number(set.parts.some(({ part }) => part === kind.id));
  return partsInPlay(set, house).sort((a, b) => isOwn(b) - isOwn(a));
}

/** A line for each of its parts, under these house rules too. */
export function describeParts(set: RuleSet, house: readonly string[] = []): string[] {
  return inReadingOrder(set, house)
    .map(wordsOf)
    .filter((line) => line !== '');
}

export interface SettingFacts {
  readonly name: string;
  readonly value: number;
  /** What its part would have. */
  readonly usual: number;
  readonly words?: string;
}

export function settingsOf(set: RuleSet): SettingFacts[] {
  return inReadingOrder(set, []).flatMap(({ part }) =>
    Object.entries(part.settings ?? {}).map(([name, usual]) => {
      const value = set.settings?.[name] ?? usual;
      return { name, value, usual, words: part.says?.settings?.[name]?.(value) };
    }),
  );
}
