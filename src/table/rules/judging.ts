import { isDeepStrictEqual } from 'node:util';
import { habitsOf, habitsUnder, type RuleSet } from '../../engine/index.js';
import type { Habits } from '../../model/support.js';

/** What a card's support and idleness are judged by. */
export interface Standard {
  /** Such as "classic", or "classic with activates" where a house rule bears on it. */
  readonly rules: string;
  readonly habits: Habits;
}

/** Of `house`, only the ids of the rule set's house rules count. */
export function standardOf(set: RuleSet, house: readonly string[] = []): Standard {
  const on = set.house.map(({ id }) => id).filter((id) => house.includes(id));
  const bearing = on.filter((id) => !isDeepStrictEqual(habitsUnder(set.rulesFor([id])), habitsOf(set)));
  return {
    rules: bearing.length > 0 ? `${set.id} with ${bearing.join(', ')}` : set.id,
    habits: habitsUnder(set.rulesFor(on)),
  };
}
