import { habitsOf, type Game, type RuleSet } from '../../engine/index.js';
import type { CardDef } from '../../model/card.js';
import { supportOf, type Habits, type Support } from '../../model/support.js';

/** Follows the name of a card that the bot does not run in full. */
export const FLAG = '⚠';

interface Known {
  readonly habits: Habits;
  readonly support: WeakMap<Pick<CardDef, 'abilities'>, Support>;
}

/** Every line of every panel asks, and neither answer ever changes. */
const KNOWN = new WeakMap<RuleSet, Known>();

function knownOf({ rules: { set } }: Game): Known {
  const known = KNOWN.get(set) ?? { habits: habitsOf(set), support: new WeakMap() };
  KNOWN.set(set, known);
  return known;
}

export function habitsIn(game: Game): Habits {
  return knownOf(game).habits;
}

export function supportIn(game: Game, card: Pick<CardDef, 'abilities'>): Support {
  if (card.abilities.length === 0) return 'auto';
  const { habits, support } = knownOf(game);
  const level = support.get(card) ?? supportOf(card, habits);
  support.set(card, level);
  return level;
}

/** The cards in play whose unread text might change any size or sum. */
export function unreadInPlay(game: Game): number[] {
  const { battlefield, command } = game.state.zones;
  const defs = new Set([...battlefield, ...command].filter((card) => card.blanked === undefined).map(({ def }) => def));
  return [...defs].filter((def) => supportIn(game, game.def(def)) === 'manual');
}
