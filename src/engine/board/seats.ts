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

/** A player's cards and effects leave with them (CR 800.4a), but the bot does not know whose these are. */
export function warnOfLeftovers(game: Game, seat: number): void {
  if (livingSeats(game).length === 0) return;
  const { zones, effects, walkers } = game.state;
  const who = `seat ${seat + 1}`;
  if (zones.stolen.length > 0)
    game.warn(`If ${who} had stolen a card of the Horde's, give it back with /horde creature do:return.`);
  if (zones.battlefield.some(({ origin }) => origin === 'taken'))
    game.warn(`If the Horde controls a card of ${who}'s, it leaves the game: use /horde fix do:move.`);
  if (effects.some((effect) => effect.seat === undefined))
    game.warn(`If a lasting effect was ${who}'s, end it with /horde effect do:end.`);
  if (walkers.some((walker) => walker.seat === undefined))
    game.warn(`If a planeswalker was ${who}'s, remove it with /horde walker loyalty:0.`);
}
