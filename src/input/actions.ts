import { LIMITS } from '../model/limits.js';
import type { MoveOf } from '../model/move.js';
import { bestMatches } from '../model/names.js';
import { Refusal } from '../model/refusal.js';

/** What a part's action is told. */
export type ActionValue = Pick<MoveOf<'action'>, 'verb' | 'names' | 'change'>;

const RELIC_CHANGES = ['lost', 'pass', 'phase-out', 'phase-in'];

/** `big`, `discard`, `+2`, `-1` or `=5`. */
export function readThreat(value = ''): ActionValue {
  const typed = value.trim().toLowerCase().replace('−', '-');
  if (typed === 'big' || typed === 'discard') return { verb: typed };
  const [, op, digits] = /^([+=-])\s*(\d{1,9})$/.exec(typed) ?? [];
  if (op === '+' || op === '-' || op === '=') return { verb: 'change', change: { op, amount: Number(digits) } };
  throw new Refusal(`"${value}" is no change of Threat. Use big, discard, +2, -1 or =5.`);
}

/** Nothing looks inside, one name casts that Tool, and names with commas pack those. */
export function readBackpack(value = ''): ActionValue {
  const names = value.split(',').flatMap((name) => name.trim() || []);
  if (value.includes(',')) return { verb: 'pack', names };
  return names.length > 0 ? { verb: 'cast', names } : { verb: 'look' };
}

/** What became of the Relic, or `use` and the artifact that stands in for it. */
export function readRelic(value = ''): ActionValue {
  const [, other] = /^use\s+(.+)$/i.exec(value.trim()) ?? [];
  if (other !== undefined && other.length <= LIMITS.name) return { verb: 'use', names: [other] };
  const typed = value
    .trim()
    .toLowerCase()
    .replace(/^(destroyed|exiled|stolen|used|blinked|left|gone)$/, 'lost')
    .replace('phased', 'phase');
  const [verb, ...others] = bestMatches(RELIC_CHANGES, (each) => each, typed);
  if (verb !== undefined && others.length === 0) return { verb };
  throw new Refusal(
    `"${value}" is no change to the Relic. Use ${RELIC_CHANGES.join(', ')}, or "use" and another artifact's name.`,
  );
}
