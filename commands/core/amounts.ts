import { LIMITS } from '../../src/model/limits.js';
import type { MoveOf, NumberChange } from '../../src/model/move.js';
import { Refusal } from '../../src/model/refusal.js';
import { quoted, readWhole, withoutGrouping } from './options.js';

const LONGEST_HITS = 10 * LIMITS.name;
const HITS_EXAMPLES = '5, or 4 3 5 for three sources, or 1x6 for six sources of 1';

export interface Hits {
  readonly amount: number;
  /** Left out for one bare number, which does not say. */
  readonly sources?: number;
}

/** `5`, `4 3 5` for three sources, or `1x6` for six sources of 1. A source that deals 0 is no source. */
export function readHits(typed: string, name: string): Hits {
  const terms = withoutGrouping(typed.slice(0, LONGEST_HITS).replace(/\s*(damage|dmg)$/i, ''))
    .split(/[x×*]/i)
    .map((part) => part.trim())
    .join('x')
    .split(/[\s,+]+/)
    .filter((term) => term !== '');
  if (typed.length > LONGEST_HITS || terms.length === 0 || !terms.every((term) => /^\d+(x\d+)?$/.test(term)))
    throw new Refusal(`${quoted(typed)} is no amount of damage. Use whole numbers from 0 up: ${HITS_EXAMPLES}.`);
  const hits = terms.map((term) => {
    const [each = 0, times = 1] = term.split('x').map((digits) => readWhole(digits, name));
    return { each, times };
  });
  const amount = hits.reduce((sum, { each, times }) => sum + each * times, 0);
  if (amount > LIMITS.amount) throw new Refusal(`That is too much damage. Report ${LIMITS.amount} at most.`);
  if (!terms.some((term, index) => index > 0 || term.includes('x'))) return { amount };
  return { amount, sources: hits.reduce((sum, { each, times }) => sum + (each > 0 ? times : 0), 0) };
}

const MOST_BLOCKERS = 20;

/** `Spirit 2; 2 Zombie 3`: each is a count if there are several, a name, and the damage that each took. */
export function readBlockers(typed: string, name: string): NonNullable<MoveOf<'damage'>['blocked']> {
  const entries = typed.split(/[;\n]/).flatMap((entry) => entry.trim() || []);
  if (entries.length > MOST_BLOCKERS || entries.some((entry) => entry.length > LIMITS.name))
    throw new Refusal(`${name} is too long. List at most ${MOST_BLOCKERS} blockers of ${LIMITS.name} characters each.`);
  return (entries.length > 0 ? entries : [typed]).map((entry) => {
    const [, count, target, amount] = /^(?:(\d+)\s*[x×]?\s+)?(.*\S)\s+(\d+)$/.exec(withoutGrouping(entry)) ?? [];
    if (target === undefined || amount === undefined)
      throw new Refusal(
        `${quoted(entry)} is no blocker and the damage that it took. Write it like Spirit 2; 2 Zombie 3.`,
      );
    return {
      target,
      ...(count !== undefined && { count: readWhole(count, 'count', 1) }),
      amount: readWhole(amount, name),
    };
  });
}

const SIGNS = new Map<string, NumberChange['op']>([
  ['+', '+'],
  ['-', '-'],
  ['−', '-'],
  ['–', '-'],
  ['—', '-'],
  ['=', '='],
]);

/** `+4`, `-2`, `=30`, or a bare number. Phones type several kinds of dash. */
export function readChange(
  typed: string,
  name: string,
  examples = '+4, -2 or =30',
): { readonly op?: NumberChange['op']; readonly amount: number } {
  const op = SIGNS.get(typed.charAt(0));
  const digits = withoutGrouping(
    typed
      .slice(op ? 1 : 0)
      .replace(/life$/i, '')
      .trim(),
  );
  if (!/^\d+$/.test(digits)) throw new Refusal(`${name} cannot be ${quoted(typed)}. Write it like ${examples}.`);
  return { op, amount: readWhole(digits, name) };
}
