import type { RuleSet } from '../../engine/index.js';
import { counted } from '../text/phrases.js';

export function playerRange({ players: { min, max } }: RuleSet): string {
  return min === max ? counted(min, 'player') : `${min} to ${max} players`;
}
