import { isDeepStrictEqual } from 'node:util';
import type { RuleSet } from '../engine/index.js';
import type { CardDef, Deck } from '../model/card.js';
import { isRung, type Difficulty } from '../model/difficulty.js';
import type { Footing } from '../model/ladder.js';
import { Refusal } from '../model/refusal.js';
import type { Setup } from '../model/state.js';
import { RULE_SETS } from './built-in.js';
import { LARGEST_SETTING, MOST_SETUP_TURNS } from './loading/define-part.js';

export interface StartOptions {
  readonly players: number;
  readonly seed: number;
  readonly deck: Deck;
  /** Finds the cards that the parts bring. */
  readonly findCard: (name: string) => CardDef | undefined;
  /** Ids of house rules, and overrides such as `emblem-step=8`. */
  readonly house?: readonly string[];
  readonly difficulty?: Difficulty;
  /** For a rung. That of the ladders which ship with the bot unless given. */
  readonly footing?: Footing;
  readonly life?: number;
  readonly library?: number;
  readonly setupTurns?: number;
  /** Keeps the whole list in its written order, top first. */
  readonly stacked?: boolean;
  readonly hold?: boolean;
  readonly neverResponds?: boolean;
  /** What the table picked, by the key of the part's `pick`. What is left out is drawn at random. */
  readonly picks?: Readonly<Record<string, readonly string[]>>;
}

export function checked(name: string, value: number, least: number, most: number): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw new Refusal(`${name} must be a whole number from ${least} to ${most}, not ${value}.`);
}

export type Adjustments = Pick<StartOptions, 'house' | 'difficulty' | 'life' | 'setupTurns'>;

/** Whether another rule set's house rule is among this one's own parts. */
function isBuiltIn(set: RuleSet, id: string): boolean {
  const rule = RULE_SETS.flatMap(({ house }) => house).find((each) => each.id === id);
  return rule?.parts.every((use) => set.parts.some((own) => isDeepStrictEqual(own, use))) ?? false;
}

export function houseOf(set: RuleSet, options: Adjustments): Pick<Setup, 'house' | 'settings'> {
  const words = (options.house ?? []).map((word) => word.trim().toLowerCase());
  const house = [...new Set([...(set.on ?? []), ...words.filter((word) => !word.includes('='))])];
  const unfit = house.find((id) => !set.house.some((rule) => rule.id === id));
  if (unfit !== undefined) {
    if (isBuiltIn(set, unfit))
      throw new Refusal(
        `The house rule "${unfit}" does not fit ${set.id}, which plays that way already. Leave it out.`,
      );
    throw new Refusal(
      `The house rule "${unfit}" does not fit ${set.id}, which takes: ${set.house.map(({ id }) => id).join(', ') || 'none'}.`,
    );
  }
  const { difficulty = 'normal' } = options;
  const level = isRung(difficulty) ? undefined : set.levels?.[difficulty];
  if (!level && difficulty !== 'normal' && !isRung(difficulty))
    throw new Refusal(`${set.id} has no ${difficulty} level. Leave the difficulty out.`);
  const sources = [...set.rulesFor(house, difficulty).parts, ...(level ? [level] : [])];
  const settings = new Map(sources.flatMap((source) => Object.entries(source.settings ?? {})));
  for (const [name = '', value = ''] of words
    .filter((word) => word.includes('='))
    .map((word) => word.split(/=(.*)/s))) {
    if (!settings.has(name))
      throw new Refusal(`${set.id} has no setting "${name}". It has: ${[...settings.keys()].join(', ')}.`);
    if (!/^\d+$/.test(value)) throw new Refusal(`${name} must be a whole number, not "${value}".`);
    settings.set(name, checked(name, Number(value), 0, LARGEST_SETTING));
  }
  // A seat that joins later starts from the setting.
  if (options.life !== undefined && settings.has('life')) settings.set('life', options.life);
  if (options.setupTurns !== undefined) settings.set('setup-turns', options.setupTurns);
  checked('setup_turns', settings.get('setup-turns') ?? 0, 0, MOST_SETUP_TURNS);
  return { house, settings: Object.fromEntries(settings) };
}
