import { COMBAT_LIMITS, type Combatant } from '../../model/combat.js';
import type { MoveOf } from '../../model/move.js';
import { Objection } from '../../model/objection.js';
import type { Permanent } from '../../model/permanent.js';
import { walkersOf } from '../board/places.js';
import { stacksOf, type Stack } from '../board/stacks.js';
import { changesWhenBlocked, doubtsOfBlock, voice } from '../combat/doubts.js';
import { entrantsOf, sizeOf, standIn } from '../combat/entrants.js';
import { attackersOf, sizedBlockers } from '../combat/forecast.js';
import { requireCombat } from '../combat/strike.js';
import { rememberBlockers } from '../combat/used-blockers.js';
import { askNumber } from '../flow/ask.js';
import type { Game } from '../game.js';
import { has, traitsOf, traitsOnEntering } from '../statics/layers.js';
import type { Handlers } from './handler.js';
import { findCards } from './naming.js';
import { actingSeat } from './seats.js';

/** Where each has their own life, only the player who is attacked, or whose planeswalker is, can block this. */
export function defenderOf(game: Game, { walker }: Permanent): number | undefined {
  if (game.sharesLife) return undefined;
  return walkersOf(game).find(({ name }) => name === walker)?.seat ?? game.state.turn.defender;
}

function attackingStacks(game: Game): Stack[] {
  return stacksOf(game).filter(({ card }) => card.attacking);
}

function blockBySize(
  game: Game,
  { def, card: attacker, traits }: Stack,
  blocked: readonly Permanent[],
  given: readonly Combatant[],
  seat: number | undefined,
): void {
  if (given.length === 0) throw new Objection({ why: 'no-blockers' });
  const already = blocked[0]?.block?.by?.length ?? 0;
  if (already + given.length * blocked.length > COMBAT_LIMITS.creatures)
    throw new Objection({ why: 'combat', problem: 'crowd' });
  const whose = actingSeat(game, defenderOf(game, attacker) ?? seat);
  const entrants = entrantsOf(
    game,
    blocked.flatMap(() => given),
    whose,
    sizedBlockers(game),
  );
  for (const [index, card] of blocked.entries())
    card.block = {
      by: [...(card.block?.by ?? []), ...entrants.slice(index * given.length, (index + 1) * given.length)],
    };
  rememberBlockers(game, entrants);
  const cards = (blocked[0]?.block?.by ?? []).map((entrant) => standIn(game, entrant));
  const blockers = cards.map((card) => sizeOf(game, card));
  game.emit({ type: 'combat', deed: 'block', def, count: blocked.length, blockers });
  const known = cards.map((card) => ({ card, traits: traitsOnEntering(game, card) }));
  voice(game, doubtsOfBlock(game, traits, known));
}

function block(game: Game, report: MoveOf<'block'>): void {
  const { attacker, killed = 0, absorbed, blockers, firstStrike } = report;
  requireCombat(game, 'block');
  if (report.with && (killed > 0 || firstStrike === true || (absorbed ?? blockers) !== undefined))
    throw new Objection({ why: 'combat', problem: 'size-and-result' });
  const count = report.count ?? Math.max(1, killed);
  const { stack, cards } = findCards(attackingStacks(game), attacker, count, 'attacking');
  const { name, keywords } = stack.traits;
  const free = cards.filter((card) => !card.block);
  const sized = cards.filter((card) => card.block?.by);
  // A teammate joins a block, where there is no doubt which.
  const joins = report.with !== undefined && free.length === 0 && sized.length === 1;
  // With none left to block, it changes a block: any that was named, or else one into a kill.
  const named = stack.ref.includes('!');
  const changed = named || killed > 0 ? cards.filter(({ block }) => named || (!block?.killed && !block?.by)) : [];
  const open = joins ? sized : free.length > 0 ? free : changed;
  if (count > open.length)
    throw new Objection({ why: 'over-blocked', name, attacking: cards.length, open: open.length, count });
  if (killed > count) throw new Objection({ why: 'over-killed', killed, count });
  if (blockers === 0) throw new Objection({ why: 'no-blockers' });
  const blocked = open.slice(0, count);
  if (report.with) {
    blockBySize(game, stack, blocked, report.with, report.seat);
    return;
  }
  const trampler = blocked.find(
    (card) => has(game, card, 'trample') && !has(game, card, 'deathtouch') && card.block?.toughness === undefined,
  );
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
    const { by, killed: dying, ...kept } = card.block ?? {};
    card.block = {
      ...(index < killed && { killed: true }),
      ...kept,
      ...(firstStrike && { firstStrike }),
      ...(toughness !== undefined && { toughness }),
      ...(blockers !== undefined && { blockers }),
    };
  }
  game.emit({ type: 'blocked', def: stack.def, count, killed });
  if (killed > 0 && changesWhenBlocked(game, stack))
    game.warn(`Blocking ${name} sets off a trigger before damage. Clear the blocks if it would not die after that.`);
  if (keywords.includes("can't be blocked"))
    game.warn(`${name} can't be blocked. Clear the blocks if that was a slip.`);
}

function clearBlocks(game: Game, { attacker, count = 1 }: MoveOf<'clear-blocks'>): void {
  requireCombat(game, 'clear');
  if (attacker === undefined) {
    for (const card of attackersOf(game)) card.block = undefined;
    game.note('Blocks cleared.');
    return;
  }
  const { stack, cards } = findCards(attackingStacks(game), attacker, count, 'attacking');
  const { name } = stack.traits;
  const blocked = cards.filter(({ block }) => block);
  if (count > blocked.length) throw new Objection({ why: 'not-blocked', name, blocked: blocked.length });
  for (const card of blocked.slice(0, count)) card.block = undefined;
  game.note(count === 1 ? `A block of ${name} is taken back.` : `${count} blocks of ${name} are taken back.`);
}

export const BLOCKS: Handlers<'block' | 'clear-blocks'> = {
  block: { run: block, playsOn: true, keepsResponses: true, adds: true },
  'clear-blocks': { run: clearBlocks, playsOn: true, keepsResponses: true },
};
