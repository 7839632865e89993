import type { TableEffect, TableEffectKind } from '../model/state.js';
import type { Game } from './game.js';

export function livingSeats(game: Game): number[] {
  return game.state.seats.flatMap(({ status }, seat) => (status === 'in' ? [seat] : []));
}

/** The players' lasting effects of one kind that protect this seat, or the whole team. */
export function effectsFor(game: Game, kind: TableEffectKind, seat?: number): TableEffect[] {
  return game.state.effects.filter(
    (effect) => effect.kind === kind && (effect.seat === undefined || effect.seat === seat),
  );
}

export function inForce(game: Game, kind: TableEffectKind, seat?: number): boolean {
  return game.state.effects.length > 0 && effectsFor(game, kind, seat).length > 0;
}

export function totalOf(game: Game, kind: TableEffectKind, seat?: number): number {
  return effectsFor(game, kind, seat).reduce((sum, { amount = 0 }) => sum + amount, 0);
}
