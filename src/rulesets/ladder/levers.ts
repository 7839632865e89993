import type { RuleSet } from '../../engine/index.js';
import { RUNGS, type Rung } from '../../model/difficulty.js';
import type { Footing } from '../../model/ladder.js';
import { LIMITS } from '../../model/limits.js';
import { LARGEST_SETTING, MOST_SETUP_TURNS } from '../loading/define-part.js';
import { undoesSwap } from '../own/parts.js';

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

export const MILDEST = -100;
export const HARSHEST = 80;

/** The lowest rung that may have a boss or a finale. Some decks' worst creature beats one table in four by itself. */
export const ARC_FROM = 3;

/** Percent. Any slower, and the Horde would hardly be playing. */
const SLOWEST = 20;
/** How far below 0 the pace runs out, and only a shorter game can make it easier. */
const LAST_RESORT = 52;

/** Each is on from its rung upwards. `last-stand` alone beats most tables, so only the top has it. */
const HOUSE_RULES: readonly (readonly [id: string, from: Rung])[] = [
  ['rising', '1'],
  ['bosses-return', '9'],
  ['cunning', '9'],
  ['activates', '10'],
  ['last-stand', '10'],
];

function within(least: number, value: number, most: number): number {
  return Math.max(least, Math.min(most, Math.round(value)));
}

/**
 * The rung decides the house rules, and the notch the numbers, each of which moves one way only. Pace does most of the
 * work, since a Horde that outgrows the players wins whatever their life. Changing any of this means measuring the ladders
 * again.
 */
export function leversAt(set: RuleSet, usual: Usual, rung: Rung, { notch, boss }: Footing): Levers {
  const [mild, harsh] = [Math.max(0, -notch), Math.max(0, notch)];
  const resort = Math.max(0, mild - LAST_RESORT);
  const pace = within(SLOWEST, 100 * 2 ** (notch / 26), LARGEST_SETTING);
  const { library: sized, setupTurns = usual.setupTurns, finale = false } = set.ladder ?? {};
  const reached = HOUSE_RULES.filter(([, from]) => RUNGS.indexOf(rung) >= RUNGS.indexOf(from)).map(([id]) => id);
  const mildStand = finale && Number(rung) >= ARC_FROM && !reached.includes('last-stand');
  const wanted = [
    ...reached,
    ...(mildStand ? ['last-stand'] : []),
    ...(boss ? ['boss'] : []),
    ...(pace === 100 && !set.on?.includes('pace') ? [] : ['pace']),
  ];
  const house = wanted.filter((id) => set.house.some((rule) => rule.id === id && !undoesSwap(set, rule)));
  const library = sized ? sized.base + sized.perPlayer * usual.players : usual.library;
  return {
    life: within(1, usual.life * 2 ** (mild / 28 - harsh / 60), LIMITS.amount),
    library: within(1, library * 2 ** (harsh / 60 - resort / 20), LIMITS.deckCards),
    setupTurns: within(0, setupTurns + Math.trunc(-notch / 28 + resort / 10), MOST_SETUP_TURNS),
    house: [
      ...house,
      ...(house.includes('pace') ? [`pace=${pace}`] : []),
      ...(mildStand && house.includes('last-stand') ? ['stand-spells=0'] : []),
    ],
  };
}
