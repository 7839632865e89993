import type { Footing } from '../../model/ladder.js';
import type { RuleSheet } from '../../model/rule-sheet.js';
import type { Levers, Usual } from './levers.js';

/** What the levers change from the rules as written, as one sentence for players. */
export function leversWords(usual: Usual, levers: Levers): string {
  const moved = (label: string, key: 'life' | 'library' | 'setupTurns'): string[] =>
    levers[key] === usual[key] ? [] : [`${label} ${levers[key]} (not ${usual[key]})`];
  const house = levers.house
    .filter((word) => !word.includes('=') && word !== 'pace')
    .map((id) => (id === 'last-stand' && levers.house.includes('stand-spells=0') ? `${id} (creatures only)` : id));
  const pace = levers.house.findLast((word) => word.startsWith('pace='))?.slice('pace='.length);
  const changes = [
    ...moved('life', 'life'),
    ...moved('library', 'library'),
    ...moved('setup turns', 'setupTurns'),
    ...(pace === undefined ? [] : [`it casts at ${pace}% pace`]),
    ...(house.length > 0 ? [`house rules ${house.join(', ')}`] : []),
  ];
  return changes.join('; ') || 'nothing changes';
}

export function rungNotes(changes: string, { borrowedFrom }: Footing, rules: RuleSheet): string[] {
  const whose = rules.from === undefined ? "the rule set's own deck," : `${rules.from} with its deck,`;
  return [
    changes,
    ...(borrowedFrom === undefined
      ? []
      : [`This game has not been measured, so it has the rungs of ${whose} ${borrowedFrom}.`]),
  ];
}
