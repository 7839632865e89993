import { LIMITS } from '../../model/limits.js';
import { Refusal } from '../../model/refusal.js';

/** `4`, `4x`, `1,000`, or a spreadsheet's `4.0`. */
export function readCount(written: string): number {
  const digits = written
    .trim()
    .replace(/^[x×+']\s*|(?<!\s)\s*[x×]$/gi, '')
    .replace(/^(\d),(\d{3})$/, '$1$2')
    .replace(/[.,]0{1,2}$/, '');
  if (/^\d+$/.test(digits) && Number(digits) >= 1 && Number(digits) <= LIMITS.deckCards) return Number(digits);
  throw new Refusal(`The count must be a whole number from 1 to ${LIMITS.deckCards}, not "${written.slice(0, 20)}".`);
}
