import { dealGame, type Game, type PartPick, type RuleSet } from '../engine/index.js';
import { isRung } from '../model/difficulty.js';
import type { GameEvent } from '../model/event.js';
import { LIMITS } from '../model/limits.js';
import { Refusal } from '../model/refusal.js';
import { pulled, type Pulled } from './ladder/rung.js';
import { rungNotes } from './ladder/summary.js';
import { checked, houseOf, type Adjustments, type StartOptions } from './options.js';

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
export function startGame(set: RuleSet, given: StartOptions): { readonly game: Game; readonly events: GameEvent[] } {
  const { players, seed, deck, findCard, stacked, difficulty = 'normal', hold = false } = given;
  const { min, max } = set.players;
  if (!Number.isInteger(players) || players < min || players > max) {
    throw new Refusal(
      `${set.id} is for ${min} to ${max} players, not ${players}. Change players, or pick other rules.`,
    );
  }
  const options: Pulled = isRung(difficulty) ? pulled(set, given, difficulty) : { ...given, footing: undefined };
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
  const { library, neverResponds, picks, footing, changes = '' } = options;
  const notes = footing && rungNotes(`Rung ${difficulty}: ${changes}.`, footing, set);
  for (const { key, label, count } of picksOf(set, options)) {
    const picked = picks?.[key]?.length ?? count;
    if (picked !== count)
      throw new Refusal(`Pick ${count} ${label}, not ${picked}. With none, they are drawn at random.`);
  }
  const rest = { house, settings, difficulty, life, library, stacked, hold, neverResponds, picks, footing, notes };
  return dealGame(set, { players, seed, deck, findCard, ...rest });
}
