import type { RuleSet } from '../../engine/for-parts.js';
import type { Built } from '../loading/define-part.js';
import { partWords } from './part-words.js';
import { partsInPlay } from './parts.js';

export const NO_HASTE = 'Only creatures with haste attack at once.';

/** Haste is no slot, so its parts are known by their ids. */
export function givesHaste({ kind }: Built): boolean {
  return kind.id.endsWith('-haste');
}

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
  const parts = inReadingOrder(set, house);
  return [...parts.map(wordsOf).filter((line) => line !== ''), ...(parts.some(givesHaste) ? [] : [NO_HASTE])];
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
