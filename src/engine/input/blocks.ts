import type { MoveOf } from '../../model/move.js';
import { Refusal } from '../../model/refusal.js';
import type { Block } from '../../model/state.js';
import { askNumber } from '../ask.js';
import { attackersOf } from '../combat/forecast.js';
import { requireCombat } from '../combat/strike.js';
import type { Game } from '../game.js';
import { has, traitsOf } from '../layers.js';
import { findCards } from '../naming.js';
import { stacksOf } from '../stacks.js';

export function block(
  game: Game,
  { attacker, killed = 0, absorbed, blockers, firstStrike, ...report }: MoveOf<'block'>,
): void {
  requireCombat(game, 'block');
  const count = report.count ?? Math.max(1, killed);
  const { stack, cards } = findCards(
    stacksOf(game).filter(({ card }) => card.attacking),
    attacker,
    count,
    'attacking',
  );
  const { name, keywords } = stack.traits;
  const open = cards.filter((card) => !card.block);
  if (count > open.length) {
    const advice = open.length > 0 ? `Block ${open.length} or fewer` : 'Press Clear to start the blocks again';
    throw new Refusal(
      `${cards.length} ${name} attacking and ${open.length} unblocked, so ${count} more cannot be blocked. ${advice}.`,
    );
  }
  if (killed > count)
    throw new Refusal(`${killed} cannot die when ${count} are blocked. Raise the count, or lower killed.`);
  if (blockers === 0) throw new Refusal('A block needs at least 1 blocker.');

  const blocked = open.slice(0, count);
  const trampler = blocked.find((card) => has(game, card, 'trample') && !has(game, card, 'deathtouch'));
  const text = `has trample. How much toughness blocks ${count > 1 ? 'each' : 'it'}?`;
  const toughness =
    absorbed ??
    (trampler && askNumber(game, `${name} (${traitsOf(game, trampler).power} power) ${text}`, [1, 2, 3, 4, 5], 1));
  for (const [index, card] of blocked.entries()) {
    const made: Block = {
      ...(index < killed && { killed: true }),
      ...(firstStrike && { firstStrike }),
      ...(toughness !== undefined && { toughness }),
      ...(blockers !== undefined && { blockers }),
    };
    card.block = made;
  }
  game.emit({ type: 'blocked', def: stack.def, count, killed });
  if (keywords.includes("can't be blocked"))
    game.warn(`${name} can't be blocked. Clear the blocks if that was a slip.`);
}

export function clearBlocks(game: Game): void {
  requireCombat(game, 'clear');
  for (const card of attackersOf(game)) card.block = undefined;
  game.note('Blocks cleared.');
}
