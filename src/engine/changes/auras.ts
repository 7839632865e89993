import type { Effect } from '../../model/effect.js';
import type { Permanent } from '../../model/permanent.js';
import type { Condition } from '../../model/selector.js';
import type { Game } from '../game.js';
import { auraAim } from '../../model/aura-aim.js';
import type { ZoneMove } from './change.js';

const UNWORN: Condition = { if: 'not', condition: { if: 'matches', subject: 'self', filter: { is: 'worn' } } };

/**
 * An Aura of the Horde's that enters without being cast finds a bearer, with no targeting (CR 303.4f). That may take a
 * question, so it follows the effect that brought it, ahead of any trigger. One that finds none is buried as adrift.
 */
export function seekBearer(game: Game, { to, attachedTo, face }: ZoneMove, card: Permanent): void {
  if (to !== 'battlefield' || attachedTo !== undefined || face !== undefined || card.controller !== undefined) return;
  const def = game.defOf(card);
  const aim = def.subtypes.includes('Aura') ? auraAim(def) : undefined;
  if (!aim || !('group' in aim.what)) return;
  card.attachedTo = game.tick();
  const attach: Effect = { ...aim, what: { pick: 'one', group: aim.what.group } };
  const context = { self: { ...card }, you: 'horde', depth: game.depth } as const;
  game.schedule([{ do: 'effects', context, effects: [{ do: 'if', condition: UNWORN, effects: [attach] }] }]);
}
