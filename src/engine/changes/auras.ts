import { abilitiesOf } from '../../model/ability.js';
import type { Effect } from '../../model/effect.js';
import type { Permanent } from '../../model/permanent.js';
import type { Condition } from '../../model/selector.js';
import type { Game } from '../game.js';
import { auraAim } from '../../model/aura-aim.js';
import { scopeOf } from '../statics/layers.js';
import { membersOf } from '../statics/scope.js';
import type { ZoneMove } from './change.js';

const UNWORN: Condition = { if: 'not', condition: { if: 'matches', subject: 'self', filter: { is: 'worn' } } };

/** Whether it is an Aura for a permanent of the Horde's own, and there is none, so that it stays where it is (CR 303.4g). */
export function lacksBearer(game: Game, { card, attachedTo, controller }: ZoneMove): boolean {
  const [enchant] = abilitiesOf(game.defOf(card), 'enchant');
  if (enchant?.group.side !== 'you' || (attachedTo ?? controller) !== undefined) return false;
  return membersOf(scopeOf(game, { self: card, you: 'horde' }), enchant.group).length === 0;
}

/**
 * An Aura of the Horde's that enters without being cast finds a bearer, with no targeting (CR 303.4f). That may take a
 * question, so it follows the effect that brought it, ahead of any trigger. One that finds none is buried as adrift.
 */
export function seekBearer(game: Game, { to, attachedTo }: ZoneMove, card: Permanent): void {
  if (to !== 'battlefield' || attachedTo !== undefined || card.controller !== undefined) return;
  const def = game.defOf(card);
  const aim = def.subtypes.includes('Aura') ? auraAim(def) : undefined;
  if (!aim || !('group' in aim.what)) return;
  card.attachedTo = game.tick();
  const attach: Effect = { ...aim, what: { pick: 'one', group: aim.what.group } };
  const context = { self: { ...card }, you: 'horde', depth: game.depth } as const;
  game.schedule([{ do: 'effects', context, effects: [{ do: 'if', condition: UNWORN, effects: [attach] }] }]);
}
