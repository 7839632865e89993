import type { RuleSet } from '../../engine/index.js';
import { LIMITS } from '../../model/limits.js';
import { MOST_SETUP_TURNS } from '../loading/define-part.js';

/** The numbers of a game at `normal`. */
export interface Usual {
  readonly players: number;
  readonly life: number;
  readonly library: number;
  readonly setupTurns: number;
}

export interface Levers extends Omit<Usual, 'players'> {
  /** House rules and their settings, as a table would type them. */
  readonly house: readonly string[];
}

export const MILDEST = -60;
export const HARSHEST = 90;

/** Each is on from its notch upwards. The first ones give a game its arc, so all but the mildest games have them. */
const HOUSE_RULES: readonly (readonly [id: string, from: number])[] = [
  ['rising', -44],
  ['boss', -40],
  ['last-stand', -36],
  ['bosses-return', 8],
  ['cunning', 16],
  ['activates', 28],
];

/** The part of a wave that is left over comes as a whole one on every few turns. */
function moreWaves(waves: number): string[] {
  const whole = Math.floor(waves);
  const part = waves - whole;
  const every = part < 1 / 6 ? 0 : Math.max(2, Math.round(1 / part));
  return whole + every === 0 ? [] : ['more-waves', `extra-waves=${whole}`, `extra-wave-every=${every}`];
}

function within(least: number, value: number, most: number): number {
  return Math.max(least, Math.min(most, Math.round(value)));
}

/**
 * Below notch 0 the players gain life and time. Above it the Horde gains cards and waves. Each lever moves one way only,
 * so a higher notch is never easier by design. Changing any of this means measuring the ladders again.
 */
export function leversAt(set: RuleSet, usual: Usual, notch: number): Levers {
  const [mild, harsh] = [Math.max(0, -notch), Math.max(0, notch)];
  const offered = (id: string): boolean => set.house.some((rule) => rule.id === id);
  const house = HOUSE_RULES.filter(([id, from]) => notch >= from && offered(id)).map(([id]) => id);
  const { perPlayer = 0, base = 0 } = set.ladder?.library ?? {};
  const library = base + perPlayer * usual.players || usual.library;
  return {
    life: within(1, usual.life * 2 ** (mild / 18 - harsh / 60), LIMITS.amount),
    library: within(1, library * 2 ** (harsh / 80 - Math.max(0, mild - 30) / 24), LIMITS.deckCards),
    setupTurns: within(0, usual.setupTurns + mild / 12 - Math.max(0, harsh - 40) / 20, MOST_SETUP_TURNS),
    house: [...house, ...(offered('more-waves') ? moreWaves(harsh / 16) : [])],
  };
}
