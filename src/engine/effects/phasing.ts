import { controllerOf, isOnSide, type Controller } from '../../model/controller.js';
import type { Permanent } from '../../model/permanent.js';
import { propose } from '../changes/propose.js';
import type { Game } from '../game.js';

/** What is attached to them goes too, and comes back with them (CR 702.26g). */
export function phaseOut(game: Game, cards: readonly Permanent[], source?: number): void {
  const hosts = new Map(cards.map((card) => [card.since, card]));
  const going = game.state.zones.battlefield.flatMap((card) => {
    const host = (card.attachedTo === undefined ? undefined : hosts.get(card.attachedTo)) ?? hosts.get(card.since);
    return host && !card.phased ? [{ card, by: controllerOf(host) }] : [];
  });
  if (going.length === 0) return;
  for (const { card, by } of going)
    card.effects = [...(card.effects ?? []), { phased: true, until: 'next-turn', by, since: game.tick() }];
  propose(game, { kind: 'status', cards: going.map(({ card }) => card), status: 'phase-out', source });
}

/** It comes before that player untaps (CR 502.1). */
export function phaseIn(game: Game, active: Controller): void {
  const cards = game.state.zones.battlefield.filter(
    (card) =>
      card.phased &&
      card.effects?.some(({ phased, by = 'horde' }) => phased && isOnSide('you', by, active, game.allied)),
  );
  if (cards.length > 0) propose(game, { kind: 'status', cards, status: 'phase-in' });
}
