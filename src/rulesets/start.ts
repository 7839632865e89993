import { dealGame, type Game, type PartPick, type RuleSet } from '../engine/index.js';
import type { CardDef, Deck } from '../model/card.js';
import type { Difficulty } from '../model/difficulty.js';
import type { GameEvent } from '../model/event.js';
import { LIMITS } from '../model/limits.js';
import { Refusal } from '../model/refusal.js';
import type { Setup } from '../model/state.js';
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

function checked(name: string, value: number, least: number, most: number): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw new Refusal(`${name} must be a whole number from ${least} to ${most}, not ${value}.`);
}

type Adjustments = Pick<StartOptions, 'house' | 'difficulty' | 'life' | 'setupTurns'>;

function houseOf(set: RuleSet, options: Adjustments): Pick<Setup, 'house' | 'settings'> {
  const words = (options.house ?? []).map((word) => word.trim().toLowerCase());
  const house = [...new Set(words.filter((word) => !word.includes('=')))];
  const unfit = house.find((id) => !set.house.some((rule) => rule.id === id));
  if (unfit !== undefined) {
    throw new Refusal(
      `The house rule "${unfit}" does not fit ${set.id}, which takes: ${set.house.map(({ id }) => id).join(', ') || 'none'}.`,
    );
  }
  const { difficulty = 'normal' } = options;
  const level = set.levels?.[difficulty];
  if (!level && difficulty !== 'normal')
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

/** What a table may pick before it begins, and how many of each. */
export function picksOf(set: RuleSet, options: Adjustments): (PartPick & { readonly count: number })[] {
  const { house, settings } = houseOf(set, options);
  return set
    .rulesFor(house, options.difficulty)
    .parts.flatMap(({ pick }) =>
      pick ? [{ ...pick, count: Math.min(settings[pick.setting] ?? 0, pick.cards.length) }] : [],
    )
    .filter(({ count }) => count > 0);
}

/** Sets a game up and runs it to its first stop. Refuses options that do not fit the rule set. */
export function startGame(set: RuleSet, options: StartOptions): { readonly game: Game; readonly events: GameEvent[] } {
  const { players, seed, deck, findCard, library, stacked, difficulty = 'normal', hold = false } = options;
  const { min, max } = set.players;
  if (!Number.isInteger(players) || players < min || players > max) {
    throw new Refusal(
      `${set.id} is for ${min} to ${max} players, not ${players}. Change players, or pick other rules.`,
    );
  }
  const { house, settings } = houseOf(set, options);
  const life = options.life === undefined ? undefined : checked('life', options.life, 1, LIMITS.amount);
  checked(
    "The deck's size",
    deck.entries.reduce((sum, { count }) => sum + count, 0),
    1,
    LIMITS.deckCards,
  );
  const brought = set.rulesFor(house, difficulty).parts.flatMap(({ deal }) => deal?.cards ?? []);
  const unknown = brought.find((name) => !findCard(name));
  if (unknown !== undefined)
    throw new Refusal(`The rule set "${set.id}" needs the card "${unknown}", which the bot does not know.`);
  const { neverResponds, picks } = options;
  for (const { key, label, count } of picksOf(set, options)) {
    const picked = picks?.[key]?.length ?? count;
    if (picked !== count)
      throw new Refusal(`Pick ${count} ${label}, not ${picked}. With none, they are drawn at random.`);
  }
  const rest = { house, settings, difficulty, life, library, stacked, hold, neverResponds, picks };
  return dealGame(set, { players, seed, deck, findCard, ...rest });
}
