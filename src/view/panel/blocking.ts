import {
  defenderOf,
  evasionOf,
  outlookOf,
  printedTraits,
  stacksOf,
  traitsOf,
  usedBlockers,
  type Game,
  type ReadyBlocker,
  type Stack,
} from '../../engine/index.js';
import { openForm } from '../forms/index.js';
import type { TableView } from '../inputs.js';
import { run } from '../intents.js';
import { DISCORD } from '../limits.js';
import type { Button, MenuItem } from '../screen.js';
import { clip } from '../text/markdown.js';
import { present } from '../text/phrases.js';
import { shortLabel, tallyWords } from '../words/names.js';
import { totalPower } from './board.js';
import { stackHead } from './stack-line.js';

const GROUPS_WITH_ROWS = 2;
/** Past this many groups, the select gives each one item, not three. */
const GROUPS_IN_FULL = 5;
const NAME_ON_BUTTON = 24;
/** Mine has them all. */
const REMEMBERED_IN_SELECT = 10;

export interface BlockControls {
  readonly rows: readonly (readonly Button[])[];
  readonly items: readonly MenuItem[];
}

function isOpen({ cards }: Stack): boolean {
  return cards.some(({ block }) => !block);
}

/** The order ignores blocks, so that no button moves under a finger while others press theirs. */
function attackersIn(stacks: readonly Stack[]): Stack[] {
  const bySize = stacks
    .filter(({ card }) => card.attacking)
    .sort((a, b) => b.cards.length - a.cards.length || totalPower(b) - totalPower(a));
  // The most numerous first. After it the most power, so that one huge creature is not left to the select.
  return [...bySize.slice(0, 1), ...bySize.slice(1).sort((a, b) => totalPower(b) - totalPower(a))];
}

function nameAmong(attackers: readonly Stack[], stack: Stack): string {
  const shared = attackers.some((other) => other !== stack && other.traits.name === stack.traits.name);
  return shortLabel(shared ? stack.label : stack.traits.name, NAME_ON_BUTTON);
}

function canBlock(game: Game, stack: Stack, { seat, def, card }: ReadyBlocker): boolean {
  const tracked = game.state.zones.battlefield.find((each) => each.def === def && each.controller !== undefined);
  const blocker = tracked
    ? { card: tracked, traits: traitsOf(game, tracked) }
    : { card: stack.card, traits: printedTraits(card) };
  return (defenderOf(game, stack.card) ?? seat) === seat && evasionOf(stack.traits, blocker) === undefined;
}

/** One for each of the blockers that could block this attacker alone. */
function blocksWith(game: Game, stack: Stack, name: string, used: readonly ReadyBlocker[]): Button[] {
  const able = stack.traits.keywords.includes('menace') ? [] : used.filter((each) => canBlock(game, stack, each));
  return [...new Map(able.map((each) => [each.ref, each])).values()].map(({ ref, card }) => ({
    label: `${clip(card.name, NAME_ON_BUTTON)} blocks ${name}`,
    intent: run('block', { attacker: stack.ref, with: ref }),
    disabled: !isOpen(stack),
  }));
}

function asItems(buttons: readonly Button[]): MenuItem[] {
  return buttons.flatMap(({ label, intent, disabled }) => (disabled ? [] : [{ label, intent }]));
}

/** A seat's remembered blockers, against each attacker that is still open. */
export function blockerControls({ game }: TableView, seat: number | undefined): MenuItem[] {
  if (game.state.prompt.kind !== 'blocks' || seat === undefined) return [];
  const [attackers, used] = [attackersIn(stacksOf(game)), usedBlockers(game, seat)];
  return attackers.flatMap((stack) => asItems(blocksWith(game, stack, nameAmong(attackers, stack), used)));
}

export function blockControls(game: Game, stacks: readonly Stack[]): BlockControls {
  const attackers = attackersIn(stacks);
  const controlsOf = (stack: Stack): [Button, Button, Button] => {
    const name = nameAmong(attackers, stack);
    const disabled = !isOpen(stack);
    return [
      { label: `Block ${name}`, intent: run('block', { attacker: stack.ref }), disabled },
      { label: `Block+kill ${name}`, intent: run('block', { attacker: stack.ref, killed: 1 }), disabled },
      { label: 'Many…', intent: openForm('block', stack.ref), disabled },
    ];
  };
  const blocked = attackers.some(({ cards }) => cards.some(({ block }) => block));
  const clear: Button = { label: 'Clear', intent: run('blocks clear'), disabled: !blocked };
  const used = usedBlockers(game);
  const remembered = attackers.map((stack) => blocksWith(game, stack, nameAmong(attackers, stack), used));
  const rows = attackers
    .slice(0, GROUPS_WITH_ROWS)
    .map((stack, index) => [...controlsOf(stack), ...(index === 0 ? [clear] : [])]);
  // A lone group leaves a whole row for them. Otherwise they fill each group's own.
  if (rows.length === 1) rows.push(remembered[0]?.splice(0, DISCORD.buttonsInRow) ?? []);
  else
    for (const [index, row] of rows.entries())
      row.push(...(remembered[index]?.splice(0, DISCORD.buttonsInRow - row.length) ?? []));
  const others = attackers.slice(GROUPS_WITH_ROWS);
  const items = others.filter(isOpen).flatMap((stack) => {
    const [block, kill, many] = controlsOf(stack);
    const description = stackHead(stack);
    const form = {
      label: `${block.label}…`,
      description: `${description}: several, sizes, first strike`,
      intent: many.intent,
    };
    if (others.length > GROUPS_IN_FULL) return [{ ...form, description }];
    return [...[block, kill].map(({ label, intent }) => ({ label, description, intent })), form];
  });
  return { rows, items: [...items, ...asItems(remembered.flat()).slice(0, REMEMBERED_IN_SELECT)] };
}

/** What Take will do beyond its number, once blockers have been given by size or by name. */
export function outlookLine(game: Game, kinds: number): string | false {
  const outlook = outlookOf(game);
  if (!outlook) return false;
  const { life, deaths } = outlook;
  const parts = present([
    deaths.horde.length > 0 && `it loses ${tallyWords(game, deaths.horde, kinds)}`,
    deaths.yours.length > 0 && `you lose ${tallyWords(game, deaths.yours, kinds)}`,
    deaths.horde.length + deaths.yours.length === 0 && 'nothing dies',
    life !== 0 && `you ${life > 0 ? 'gain' : 'also lose'} ${Math.abs(life)} life`,
  ]);
  return `At Take: ${parts.join('; ')}.`;
}
