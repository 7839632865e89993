import type { Notice } from '../../model/event.js';
import { cardsAt, lastingEffects, walkersOf } from '../board/places.js';
import { livingSeats } from '../board/seats.js';
import { moveOf } from '../changes/change.js';
import { endEffects } from '../changes/permanents.js';
import { propose } from '../changes/propose.js';
import { releases, relocate } from '../changes/zones.js';
import type { Game } from '../game.js';

/** A player's cards and effects leave with them, and what they had taken goes back (CR 800.4a). `emblems` go too, unless they may be back. */
export function clearSeat(game: Game, seat: number, emblems: boolean): void {
  const { battlefield, command } = game.state.zones;
  const how = { to: 'exile', cause: 'rule', by: 'rule' } as const;
  const moves = [
    ...battlefield.filter(({ owner }) => owner === seat).map((card) => moveOf(card, { ...how, from: 'battlefield' })),
    ...command
      .filter(({ owner }) => emblems && owner === seat)
      .map((card) => moveOf(card, { ...how, from: 'command' })),
  ];
  relocate(game, moves);
  const back = releases(game, moves).filter(({ card }) => card.owner !== seat);
  if (back.length > 0) propose(game, { kind: 'move', moves: back });
  endEffects(game, game.state.zones.battlefield, ({ control, by }) => control === true && by === seat);
  const held = game.state.zones.battlefield.filter(({ controller, claim }) => controller === seat && !claim);
  if (held.length > 0) propose(game, { kind: 'control', cards: held, to: 'horde' });
}

/** The bot does not know whose the team's cards and effects are. */
export function warnOfLeftovers(game: Game, seat: number): void {
  if (livingSeats(game).length === 0) return;
  const left: Record<(Notice & { about: 'leftovers' })['what'], boolean> = {
    stolen: cardsAt(game, 'stolen').some(({ controller }) => controller === 'team'),
    taken: cardsAt(game, 'battlefield').some(({ owner }) => owner === 'team'),
    effect: lastingEffects(game).some((effect) => effect.seat === undefined),
    walker: walkersOf(game).some(({ card }) => card.owner === 'team'),
  };
  for (const what of ['stolen', 'taken', 'effect', 'walker'] as const)
    if (left[what]) game.notice({ about: 'leftovers', seat, what });
}
