import type { MoveOf } from '../../model/move.js';
import { Objection } from '../../model/objection.js';
import { stacksOf } from '../board/stacks.js';
import { attackersOf } from '../combat/forecast.js';
import { requireCombat } from '../combat/strike.js';
import { askNumber } from '../flow/ask.js';
import type { Game } from '../game.js';
import { has, traitsOf } from '../statics/layers.js';
import type { Handlers } from './handler.js';
import { findCards } from './naming.js';

function block(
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
  if (count > open.length)
    throw new Objection({ why: 'over-blocked', name, attacking: cards.length, open: open.length, count });
  if (killed > count) throw new Objection({ why: 'over-killed', killed, count });
  if (blockers === 0) throw new Objection({ why: 'no-blockers' });
  const blocked = open.slice(0, count);
  const trampler = blocked.find((card) => has(game, card, 'trample') && !has(game, card, 'deathtouch'));
  const toughness =
    absorbed ??
    (trampler &&
      askNumber(
        game,
        { ask: 'trample', name, power: traitsOf(game, trampler).power, several: count > 1 },
        [1, 2, 3, 4, 5],
        1,
      ));
  for (const [index, card] of blocked.entries()) {
    card.block = {
      ...(index < killed && { killed: true }),
      ...(firstStrike && { firstStrike }),
      ...(toughness !== undefined && { toughness }),
      ...(blockers !== undefined && { blockers }),
    };
  }
  game.emit({ type: 'blocked', def: stack.def, count, killed });
  if (keywords.includes("can't be blocked"))
    game.warn(`${name} can't be blocked. Clear the blocks if that was a slip.`);
}

function clearBlocks(game: Game): void {
  requireCombat(game, 'clear');
  for (const card of attackersOf(game)) card.block = undefined;
  game.note('Blocks cleared.');
}

export const BLOCKS: Handlers<'block' | 'clear-blocks'> = {
  block: { run: block, playsOn: true, keepsResponses: true, adds: true },
  'clear-blocks': { run: clearBlocks, playsOn: true, keepsResponses: true },
};
