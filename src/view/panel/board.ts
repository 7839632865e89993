import type { Game, Stack } from '../../engine/index.js';
import { safe } from '../text/markdown.js';
import { counted, present } from '../text/phrases.js';
import { isNew, namedHead, pressingWords, stackState, threatWords } from './stack-line.js';
import { inBoardOrder, totalDamage, totalPower } from './threat.js';

const THREAT_LENGTH = 130;

/** A group's line in markdown: `head` alone, or with what it does after it. */
export interface BoardLine {
  readonly stack: Stack;
  readonly head: string;
  readonly does: string;
}

function sum(stacks: readonly Stack[], of: (stack: Stack) => number): number {
  return stacks.reduce((total, stack) => total + of(stack), 0);
}

/** `1 more attacks for 1 · 4 stay home`. */
export function restLine({ state }: Game, rest: readonly Stack[]): string | false {
  const count = (stacks: readonly Stack[]): number => sum(stacks, ({ cards }) => cards.length);
  const attackers = rest.filter(({ card }) => card.attacking);
  const home = rest.filter(({ card, traits }) => traits.creature && !card.attacking);
  const [attacking, staying] = [count(attackers), count(home)];
  const others = count(rest) - attacking - staying;
  const parts = present([
    attacking > 0 && `${attacking} more ${attacking === 1 ? 'attacks' : 'attack'} for ${sum(attackers, totalDamage)}`,
    staying > 0 &&
      (state.prompt.kind === 'blocks'
        ? `${staying} ${staying === 1 ? 'stays' : 'stay'} home`
        : `${counted(staying, 'more creature')}, ${sum(home, totalPower)} power`),
    others > 0 && counted(others, 'other permanent'),
  ]);
  return parts.length > 0 && parts.join(' · ');
}

/**
 * Worst first. A card says what it does while it is new, and after that only what bears on this moment, unless `all` is
 * wanted. During an attack, what is neither attacking, new nor pressing has no line.
 */
export function boardLines(game: Game, stacks: readonly Stack[], most: number, all: boolean): BoardLine[] {
  const described = new Set<number>();
  const lines: BoardLine[] = [];
  for (const stack of inBoardOrder(stacks)) {
    if (lines.length === most) break;
    const fresh = isNew(game, stack);
    const words = described.has(stack.def) ? '' : (all || fresh ? threatWords : pressingWords)(game, stack);
    if (!all && game.state.prompt.kind === 'blocks' && !stack.card.attacking && !fresh && !words) continue;
    if (words) described.add(stack.def);
    const state = stackState(game, stack).join(', ');
    const head = `${namedHead(stack)}${state && ` (${safe(state, 140)})`}${fresh && !all && !state.includes('too new') ? ' · new' : ''}`;
    lines.push({ stack, head, does: words && `: ${safe(words, THREAT_LENGTH)}` });
  }
  return lines;
}
