import type { Effect } from '../../model/effect.js';
import type { Context, Frame } from '../../model/frame.js';
import type { Group } from '../../model/selector.js';
import { whenTaken } from '../../model/walk.js';
import type { Game } from '../game.js';

/*
 * A trigger has its targets as it goes on the stack (CR 603.3d). The Horde picks them only as it resolves, so it
 * passes over what the triggers above it have brought.
 */

/** What lies behind a price or a test may be a reflexive trigger, which is aimed later (CR 603.12). */
function targetsOf(effects: readonly Effect[]): Group[] {
  return whenTaken(effects).flatMap((effect) => {
    if (effect.do === 'modes') return effect.modes.flatMap((mode) => targetsOf(mode.effects));
    const what = effect.do === 'copy' ? effect.of : 'what' in effect ? effect.what : undefined;
    return what?.pick === 'target' ? [what.group] : [];
  });
}

/** The trigger, with what it needs to tell the latecomers by. */
export function asStacked({ state }: Game, frame: Frame): Frame {
  if ((frame.do !== 'trigger' && frame.do !== 'triggers') || frame.context.you !== 'horde') return frame;
  const groups = targetsOf(frame.effects);
  if (groups.length === 0) return frame;
  const buried = groups.some(({ zone }) => zone === 'graveyard') && state.zones.graveyard.map(({ id }) => id);
  return { ...frame, context: { ...frame.context, stacked: { clock: state.clock, ...(buried && { buried }) } } };
}

/** A copy of the context, for a trigger that begins to resolve. */
export function withLatecomers(game: Game, { stacked, ...context }: Context): Context {
  if (!stacked) return context;
  const { battlefield, graveyard } = game.state.zones;
  const buried = new Set(stacked.buried);
  const late = [
    ...battlefield.filter(({ since = 0 }) => since > stacked.clock),
    ...(stacked.buried ? graveyard.filter(({ id }) => !buried.has(id)) : []),
  ];
  return late.length > 0 ? { ...context, late: late.map(({ id }) => id) } : context;
}
