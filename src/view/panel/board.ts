import type { Game, Stack } from '../../engine/index.js';
import { fitLines, type Room } from '../text/fit.js';
import { bold, safe } from '../text/markdown.js';
import { counted } from '../text/phrases.js';
import { stackHead, stackState, threatWords } from './stack-line.js';

const THREAT_LENGTH = 130;

export function totalPower({ cards, traits }: Stack): number {
  return cards.length * Math.max(0, traits.power);
}

function rank({ card, traits }: Stack): number {
  return card.attacking ? 0 : traits.creature ? 1 : 2;
}

/** Attackers, other creatures, then the rest, each with the most power first. */
export function inBoardOrder(stacks: readonly Stack[]): Stack[] {
  return stacks.toSorted((a, b) => rank(a) - rank(b) || totalPower(b) - totalPower(a));
}

function restWords(rest: readonly Stack[]): string {
  const cards = rest.reduce((sum, stack) => sum + stack.cards.length, 0);
  const power = rest.reduce((sum, stack) => sum + totalPower(stack), 0);
  return `…and ${cards} more of ${counted(rest.length, 'kind')}, ${power} power in all: see Details.`;
}

export function boardLines(game: Game, stacks: readonly Stack[], room: Room): string[] {
  if (stacks.length === 0) return ['The Horde has nothing in play.'];
  const ordered = inBoardOrder(stacks);

  const described = new Set<number>();
  const lines = ordered.slice(0, room.lines + 1).map((stack) => {
    const state = stackState(game, stack).join(', ');
    const threat = described.has(stack.def) ? '' : threatWords(game, stack);
    if (threat) described.add(stack.def);
    return `${bold(stackHead(stack))}${state && ` (${safe(state, 140)})`}${threat && `: ${safe(threat, THREAT_LENGTH)}`}`;
  });
  return fitLines(lines, room, (shown) => restWords(ordered.slice(shown)));
}
