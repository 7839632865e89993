import type { Part } from '../../engine/for-parts.js';
import type { Built } from './define-part.js';

export interface BuiltLevel {
  readonly parts: readonly Built[];
  readonly settings: Readonly<Record<string, number>>;
}

/** Says what the level's parts do, then each setting that they leave unsaid. `all` is every part in play at it. */
export function summaryOf(level: BuiltLevel, all: readonly Part[], given?: (name: string) => number): string {
  const ownerOf = (name: string): Part | undefined => all.find(({ settings = {} }) => name in settings);
  const setting = given ?? ((name: string) => level.settings[name] ?? ownerOf(name)?.settings?.[name] ?? 0);
  const parts = level.parts.map(({ kind, part }) => part.says?.summary?.(setting) ?? `it plays with ${kind.id}`);
  const settings = Object.keys(level.settings).flatMap((name) => {
    if (level.parts.some(({ part }) => part === ownerOf(name) && part.says?.summary !== undefined)) return [];
    return ownerOf(name)?.says?.settings?.[name]?.(setting(name)) ?? `its ${name} is ${setting(name)}`;
  });
  const line = [...parts, ...settings].join(', and ') || 'nothing changes';
  return `${line.charAt(0).toUpperCase()}${line.slice(1)}.`;
}
