import type { RuleAbility } from '../../engine/for-parts.js';
import type { Group, Side } from '../../model/selector.js';

export const ITS_CREATURES: Group = { side: 'you', filter: { is: 'type', type: 'creature' } };

type ByNumber = (number: number | undefined) => readonly RuleAbility[];

/** The layers keep what they have derived for as long as they meet the same ability, so each is made once. */
function madeOnce(make: (number: number) => RuleAbility[]): ByNumber {
  const made = new Map<number | undefined, readonly RuleAbility[]>([[undefined, []]]);
  return (number) => {
    let abilities = made.get(number);
    if (!abilities) made.set(number, (abilities = make(number ?? 0)));
    return abilities;
  };
}

/** What a lord with no card would give each of the Horde's creatures, by how much power that is. */
export function powerBoost(from: string): ByNumber {
  return madeOnce((power) =>
    power > 0 ? [{ from, ability: { kind: 'continuous', group: ITS_CREATURES, power, toughness: 0 } }] : [],
  );
}

/** Puts one card of the game under these rules, by its id once it has been dealt. */
export function onCard(
  from: string,
  rules: readonly (readonly ['untouchable' | 'unsearchable' | 'vital', Side])[],
): ByNumber {
  return madeOnce((id) =>
    rules.map(([rule, side]) => ({
      from,
      ability: { kind: 'restriction', rule, group: { side, filter: { is: 'card', id } } },
    })),
  );
}
