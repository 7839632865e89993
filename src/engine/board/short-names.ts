import type { GroupName } from '../../model/state.js';
import type { Game } from '../game.js';
import { stacksOf, type Stack } from './stacks.js';

/** I and O read as digits, and M and W are too wide for four buttons in a phone's row. */
const LETTERS = Array.from('ABCDEFGHJKLNPQRSTUVXYZ');
const NAMES = ['', 2, 3, 4, 5, 6, 7, 8, 9].flatMap((round) => LETTERS.map((letter) => `${letter}${round}`));

/**
 * Gives each of the Horde's stacks a short name, which it keeps while it lasts. Where a stack splits, the name stays with
 * the cards that did not change, and where two merge the larger one's stays. A name is not given out in the move that frees it.
 */
export function nameGroups(game: Game): void {
  const { clock, groups } = game.state;
  const before = groups?.names ?? [];
  const stacks = stacksOf(game);
  const old = stacks.filter(({ cards }) => cards.some(({ since = 0 }) => since <= (groups?.clock ?? 0)));
  const named = new Map<Stack, string>();
  const inherits = ({ name }: GroupName, fits: (stack: Stack) => boolean): boolean => {
    const heir = old.find((stack) => !named.has(stack) && fits(stack));
    if (heir) named.set(heir, name);
    return heir !== undefined;
  };
  const lost = before
    .toSorted((a, b) => b.count - a.count)
    .filter(
      (group) =>
        !inherits(group, ({ ref }) => ref === group.ref) &&
        !inherits(group, ({ cards }) => cards.some(({ id }) => id === group.id)),
    );
  // Its first card has gone, and the rest have changed.
  for (const group of lost) inherits(group, ({ def }) => def === group.def);
  const taken = new Set(before.map(({ name }) => name));
  const free = NAMES.filter((name) => !taken.has(name));
  const names = stacks.flatMap((stack): GroupName[] => {
    const name = named.get(stack) ?? free.shift();
    return name === undefined
      ? []
      : [{ name, ref: stack.ref, id: stack.card.id, def: stack.def, count: stack.cards.length }];
  });
  game.state.groups = { clock, names };
}
