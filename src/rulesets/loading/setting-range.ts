import type { Built, PartKind } from './define-part.js';

/**
 * Why a setting cannot have this value, if it cannot. Most settings stand for a parameter and have its range. That
 * parameter is the one which, when it is nudged, moves the setting with it.
 */
export function settingProblem(kind: PartKind, { use }: Built, name: string, value: number): string | undefined {
  const built = (param: string, number: number): ReturnType<PartKind['build']> =>
    kind.build({ ...use.params, [param]: number });
  const feeds = (param: string, number: number): boolean => {
    const nudged = built(param, number);
    return !('issues' in nudged) && nudged.part.settings?.[name] === number;
  };
  const [param] =
    Object.entries(use.params ?? {}).find(
      ([each, usual]) =>
        typeof usual === 'number' && feeds(each, usual) && (feeds(each, usual + 1) || feeds(each, usual - 1)),
    ) ?? [];
  const tried = param === undefined ? undefined : built(param, value);
  return tried && 'issues' in tried ? tried.issues[0]?.message : undefined;
}
