import type { Wound } from '../../model/frame.js';
import type { MoveOf, Report } from '../../model/move.js';
import { Objection } from '../../model/objection.js';
import type { Permanent } from '../../model/permanent.js';
import type { Stack } from '../board/stacks.js';
import { blockersDamage } from '../combat/assault.js';
import { blockersOf } from '../combat/forecast.js';
import { checkpointAt, takeCheckpoint } from '../flow/checkpoints.js';
import { copyOf } from '../flow/copy.js';
import type { Game } from '../game.js';
import { fire, see } from '../triggers/fire.js';
import { requireHordeCreature, targeted } from './targeting.js';

/* The players' attack on a Horde that blocks. Combat damage is dealt all at once, however it is reported. */

export function isLifeLoss({ kind }: MoveOf<'damage'>): boolean {
  return kind === 'life-loss' || kind === 'drain';
}

export interface HordeBlock {
  readonly stack: Stack;
  readonly cards: readonly Permanent[];
  readonly amount: number;
}

/** Finds the blockers that a report names. A name that stands twice means further cards of that name. */
export function findBlocks(game: Game, blocked: NonNullable<MoveOf<'damage'>['blocked']>): HordeBlock[] {
  const used = new Map<string, number>();
  return blocked.map(({ target, count = 1, amount }) => {
    if (count === 0) throw new Objection({ why: 'zero-count' });
    const { stack } = targeted(game, target, count);
    const before = used.get(stack.ref) ?? 0;
    used.set(stack.ref, before + count);
    requireHordeCreature(stack);
    if (game.rules.blocking === 'never') throw new Objection({ why: 'never-blocks' });
    return { stack, cards: targeted(game, target, before + count).cards.slice(before), amount };
  });
}

/** Sets off the blockers' triggers, which may save them, and returns the damage that waits for those. */
export function declareBlocks(game: Game, blocks: readonly HordeBlock[]): Wound[] {
  const able = new Set(blockersOf(game));
  for (const { stack, cards } of blocks) {
    const { label, traits, card } = stack;
    game.note(
      `${label} blocks, and deals ${blockersDamage(game, card)}${traits.keywords.includes('deathtouch') ? ' with deathtouch' : ''}.`,
    );
    if (game.rules.blocking !== 'forced' && cards.some((each) => !able.has(each)))
      game.warn(`${label} is tapped or cannot block. Undo if that was a slip.`);
  }
  fire(
    game,
    'blocks',
    blocks.flatMap(({ cards }) => cards.map((card) => see(game, card))),
  );
  return blocks.map(({ cards, amount }) => ({ ids: cards.map(({ id }) => id), amount }));
}

/** A block that is reported just after the damage takes the game back, to deal both together. */
export function asOneAssault(game: Game, report: Report): Report {
  const { state: now } = game;
  if (!now.assault || report.type !== 'creature' || report.change.verb !== 'blocked') return report;
  const { checkpoint, report: damage } = now.assault;
  const { moves, hold, extraCards, yourCards, checkpoints, recent, assault } = now;
  game.state = {
    ...copyOf(checkpointAt(now, checkpoint)),
    moves,
    hold,
    extraCards,
    yourCards,
    checkpoints,
    recent,
    assault,
  };
  game.touch();
  game.note(
    'That block is part of the same combat, so its damage is dealt again, all at once. This replaces the last result.',
  );
  const block = { target: report.target, count: report.count, amount: report.change.amount };
  return { ...damage, blocked: [...(damage.blocked ?? []), block] };
}

/** Keeps the way back while the report is damage that a block may yet join. `again` is such a report being redone. */
export function noteAssault(game: Game, report: Report, again: boolean): void {
  const { state } = game;
  if (report.type === 'hold' || report.type === 'pick') return;
  const attacks =
    report.type === 'damage' &&
    report.target === undefined &&
    !report.attackers &&
    !isLifeLoss(report) &&
    report.amount > 0;
  if (attacks && again && state.assault) state.assault = { ...state.assault, report };
  else if (attacks && game.keepsCheckpoints && state.prompt.kind === 'turn' && blockersOf(game).length > 0)
    state.assault = { checkpoint: takeCheckpoint(game), report };
  else state.assault = undefined;
}
