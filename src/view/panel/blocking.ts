import type { Stack } from '../../engine/index.js';
import { openForm } from '../forms/index.js';
import { run } from '../intents.js';
import type { Button, MenuItem } from '../screen.js';
import { shortLabel } from '../words/names.js';
import { totalPower } from './board.js';
import { stackHead } from './stack-line.js';

const GROUPS_WITH_ROWS = 2;
/** Past this many groups, the select gives each one item, not three. */
const GROUPS_IN_FULL = 5;
const NAME_ON_BUTTON = 24;

export interface BlockControls {
  readonly rows: readonly (readonly Button[])[];
  readonly items: readonly MenuItem[];
}

function isOpen({ cards }: Stack): boolean {
  return cards.some(({ block }) => !block);
}

/** The order ignores blocks, so that no button moves under a finger while others press theirs. */
export function blockControls(stacks: readonly Stack[]): BlockControls {
  const bySize = stacks
    .filter(({ card }) => card.attacking)
    .sort((a, b) => b.cards.length - a.cards.length || totalPower(b) - totalPower(a));
  // The most numerous first. After it the most power, so that one huge creature is not left to the select.
  const attackers = [...bySize.slice(0, 1), ...bySize.slice(1).sort((a, b) => totalPower(b) - totalPower(a))];
  const controlsOf = (stack: Stack): [Button, Button, Button] => {
    const shared = attackers.some((other) => other !== stack && other.traits.name === stack.traits.name);
    const name = shortLabel(shared ? stack.label : stack.traits.name, NAME_ON_BUTTON);
    const disabled = !isOpen(stack);
    return [
      { label: `Block ${name}`, intent: run('block', { attacker: stack.ref }), disabled },
      { label: `Block+kill ${name}`, intent: run('block', { attacker: stack.ref, killed: 1 }), disabled },
      { label: 'Many…', intent: openForm('block', stack.ref), disabled },
    ];
  };
  const blocked = attackers.some(({ cards }) => cards.some(({ block }) => block));
  const clear: Button = { label: 'Clear', intent: run('blocks clear'), disabled: !blocked };
  const others = attackers.slice(GROUPS_WITH_ROWS);
  return {
    rows: attackers
      .slice(0, GROUPS_WITH_ROWS)
      .map((stack, index) => [...controlsOf(stack), ...(index === 0 ? [clear] : [])]),
    items: others.filter(isOpen).flatMap((stack) => {
      const [block, kill, many] = controlsOf(stack);
      const description = stackHead(stack);
      const form = {
        label: `${block.label}…`,
        description: `${description}: several, first strike`,
        intent: many.intent,
      };
      if (others.length > GROUPS_IN_FULL) return [{ ...form, description }];
      return [...[block, kill].map(({ label, intent }) => ({ label, description, intent })), form];
    }),
  };
}
