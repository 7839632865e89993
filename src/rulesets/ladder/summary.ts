import type { Footing } from '../../model/ladder.js';
import type { Levers, Usual } from './levers.js';

function wavesWords(house: readonly string[]): string[] {
  const setting = (name: string): number =>
    Number(house.findLast((word) => word.startsWith(`${name}=`))?.slice(name.length + 1) ?? 0);
  const [each, every] = [setting('extra-waves'), setting('extra-wave-every')];
  const turns = `every ${every} turns`;
  if (each === 0) return every > 0 ? [`1 more wave ${turns}`] : [];
  return [`${each} more wave${each > 1 ? 's' : ''} a turn${every > 0 ? ` and another ${turns}` : ''}`];
}

/** What the levers change from the rules as written, as one sentence for players. */
export function leversWords(usual: Usual, levers: Levers): string {
  const moved = (label: string, key: 'life' | 'library' | 'setupTurns'): string[] =>
    levers[key] === usual[key] ? [] : [`${label} ${levers[key]} (not ${usual[key]})`];
  const house = levers.house.filter((word) => !word.includes('=') && word !== 'more-waves');
  const changes = [
    ...moved('life', 'life'),
    ...moved('library', 'library'),
    ...moved('setup turns', 'setupTurns'),
    ...wavesWords(levers.house),
    ...(house.length > 0 ? [`house rules ${house.join(', ')}`] : []),
  ];
  return changes.join('; ') || 'nothing changes';
}

export function rungNotes(changes: string, { borrowedFrom }: Footing, deck: string): string[] {
  const unmeasured = borrowedFrom === deck ? 'This table' : 'This deck';
  return [
    changes,
    ...(borrowedFrom === undefined
      ? []
      : [`${unmeasured} has not been measured, so it has the rungs of the rule set's own deck, ${borrowedFrom}.`]),
  ];
}
