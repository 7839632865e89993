import {
  byBlock,
  defenderOf,
  evasionOf,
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
import type { Control, MenuItem } from '../screen.js';
import { clip } from '../text/markdown.js';
import { present } from '../text/phrases.js';
import { shortLabel } from '../words/names.js';
import { stackHead, stackState } from './stack-line.js';
import { attackersIn } from './threat.js';

const NAME_ON_BUTTON = 22;

/** Mine has them all. */
const MOST_REMEMBERED = 10;

function isOpen({ cards }: Stack): boolean {
  return cards.some(({ block }) => !block);
}

function nameOf({ short, label }: Stack): string {
  return short ?? shortLabel(label, NAME_ON_BUTTON);
}

function canBlock(game: Game, stack: Stack, { seat, def, card }: ReadyBlocker): boolean {
  const tracked = game.state.zones.battlefield.find((each) => each.def === def && each.controller !== undefined);
  const blocker = tracked
    ? { card: tracked, traits: traitsOf(game, tracked) }
    : { card: stack.card, traits: printedTraits(card) };
  return (defenderOf(game, stack.card) ?? seat) === seat && evasionOf(stack.traits, blocker) === undefined;
}

/** One for each of the blockers that could block this attacker alone. */
function blocksWith(game: Game, stack: Stack, used: readonly ReadyBlocker[]): Control[] {
  const able = stack.traits.keywords.includes('menace') ? [] : used.filter((each) => canBlock(game, stack, each));
  return [...new Map(able.map((each) => [each.ref, each])).values()].map(({ ref, card }) => ({
    label: `${clip(card.name, NAME_ON_BUTTON)} blocks ${nameOf(stack)}`,
    description: stackHead(stack),
    intent: run('block', { attacker: stack.ref, with: ref }),
    disabled: !isOpen(stack),
  }));
}

/** A seat's remembered blockers, against each attacker that is still open. */
export function blockerControls({ game }: TableView, seat: number | undefined): MenuItem[] {
  if (game.state.prompt.kind !== 'blocks' || seat === undefined) return [];
  const used = usedBlockers(game, seat);
  return attackersIn(stacksOf(game))
    .filter(isOpen)
    .flatMap((stack) => blocksWith(game, stack, used));
}

/** With every one of the group blocked, Kill turns a block into a kill. */
function blockAndKill(stack: Stack): Control[] {
  const [name, description] = [nameOf(stack), stackHead(stack)];
  const killable = stack.cards.some(({ block }) => !block?.killed && !block?.by);
  return [
    { label: `Block ${name}`, description, intent: run('block', { attacker: stack.ref }), disabled: !isOpen(stack) },
    {
      label: `Kill ${name}`,
      description,
      intent: run('block', { attacker: stack.ref, killed: 1 }),
      disabled: !killable,
    },
  ];
}

/** Each block can be changed or taken back alone. */
function changesOf(game: Game, stack: Stack): MenuItem[] {
  return byBlock(stack).flatMap((part) => {
    const { block } = part.card;
    if (!block) return [];
    const [name, attacker] = [nameOf(stack), part.ref];
    const description = clip(
      `${stackHead({ ...part, label: stack.label })}: ${stackState(game, part).at(-1) ?? ''}`,
      DISCORD.itemText,
    );
    const fate = block.killed ? 'survives' : 'dies';
    return present([
      {
        label: `Unblock one ${name}${block.killed ? ' that would die' : ''}`,
        description,
        intent: run('block', { attacker, clear: true }),
      },
      !block.by && {
        label: `One blocked ${name} ${fate}`,
        description,
        intent: run('block', { attacker, killed: block.killed ? 0 : 1 }),
      },
    ]);
  });
}

export interface BlockControls {
  /** Block and Kill, for each group, worst first. */
  readonly pairs: readonly (readonly Control[])[];
  readonly remembered: readonly Control[];
  readonly several: Control;
  /** For the select: ways to change what has been blocked, and each group's own form. */
  readonly changes: readonly MenuItem[];
  readonly forms: readonly MenuItem[];
}

/** Past this many groups, each has only its form. */
const GROUPS_WITH_PAIRS = 7;

export function blockControls(game: Game, stacks: readonly Stack[]): BlockControls {
  const attackers = attackersIn(stacks);
  const used = usedBlockers(game);
  const changes = attackers.flatMap((stack) => changesOf(game, stack));
  const [only, other] = attackers;
  return {
    pairs: attackers.slice(0, GROUPS_WITH_PAIRS).map(blockAndKill),
    remembered: attackers.flatMap((stack) => blocksWith(game, stack, used)).slice(0, MOST_REMEMBERED),
    several: {
      label: 'Block…',
      description: 'Several at once, or by size',
      intent: openForm('block', other ? undefined : only?.ref),
      disabled: !attackers.some(isOpen),
    },
    changes: changes.length > 0 ? [...changes, { label: 'Clear all blocks', intent: run('blocks clear') }] : [],
    forms: (other ? attackers.filter(isOpen) : []).map((stack) => ({
      label: `Block ${nameOf(stack)}…`,
      description: `${stackHead(stack)}: several, sizes, first strike`,
      intent: openForm('block', stack.ref),
    })),
  };
}
