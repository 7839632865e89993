import { shortened, type Stack } from './stacks.js';
import { groupedBy } from './tally.js';

/* A stack ignores blocks, so that its buttons stay put. These tell a blocked attacker from its twins. */

const BLOCKED = /^(?:(un)?blocked\s+(.+)|(.+?)\s+\(?(un)?blocked(?: (\d+))?\)?)$/i;

/** One part for each way in which its cards are blocked, the unblocked first. A stack with no block is its own only part. */
export function byBlock(stack: Stack): Stack[] {
  if (!stack.cards.some(({ block }) => block)) return [stack];
  const groups = [...groupedBy(stack.cards, ({ block }) => (block ? JSON.stringify(block) : ''))];
  const blocks = groups.map(([key]) => key).filter((key) => key !== '');
  return groups
    .sort(([a], [b]) => Math.sign(a.length) - Math.sign(b.length))
    .map(([key, cards]) => {
      const which = key === '' ? 'unblocked' : blocks.length > 1 ? `blocked ${blocks.indexOf(key) + 1}` : 'blocked';
      const label = groups.length > 1 ? `${stack.label} (${which})` : stack.label;
      return { ...stack, ref: `${stack.ref}!${key && shortened(`block ${key}`)}`, label, card: cards[0], cards };
    });
}

/** The parts that `blocked Zombie`, `A blocked` or a part's ref means. Nothing, for text that names no part. */
export function partsMeant(typed: string, stacksNamed: (name: string) => readonly Stack[]): Stack[] | undefined {
  const [, ref] = /^(@.+)!\w*$/.exec(typed) ?? [];
  if (ref !== undefined)
    return stacksNamed(ref)
      .flatMap(byBlock)
      .filter((part) => part.ref === typed || `${part.ref}!` === typed);
  const [, before, first, second, after, number] = BLOCKED.exec(typed) ?? [];
  const name = first ?? second;
  if (name === undefined) return undefined;
  const parts = stacksNamed(name)
    .flatMap(byBlock)
    .filter(({ card }) => (card.block === undefined) === ((before ?? after) !== undefined));
  return number === undefined ? parts : parts.slice(Number(number) - 1, Number(number));
}
