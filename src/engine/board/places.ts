import type { Player } from '../../model/controller.js';
import { LOYALTY } from '../../model/effect.js';
import type { LastingEffect } from '../../model/emblem.js';
import { manaValue } from '../../model/mana.js';
import type { Permanent } from '../../model/permanent.js';
import type { Place, Zone } from '../../model/state.js';
import type { Game } from '../game.js';

/** Whether the bot knows too little of the card to say what hits it. */
export function isSketched(game: Game, card: Permanent): boolean {
  return card.def < 0 && game.defOf(card).sketched === true;
}

export function zoneOf(place: Place): Zone {
  return place === 'stolen' ? 'battlefield' : place;
}

export function placeOf(zone: Zone, controller: Player | undefined): Place {
  return zone === 'battlefield' && controller !== undefined ? 'stolen' : zone;
}

/** The Horde's cards in a zone, or the permanents that players control. */
export function cardsAt(game: Game, place: Place): readonly Permanent[] {
  const cards = game.state.zones[zoneOf(place)];
  if (place === 'stolen') return cards.filter((card) => card.controller !== undefined && !isSketched(game, card));
  const shared = place === 'battlefield' || place === 'command' || place === 'stack';
  return shared ? cards.filter(({ controller }) => controller === undefined) : cards;
}

/** A planeswalker of the players'. */
export interface Walker {
  readonly card: Permanent;
  readonly name: string;
  readonly loyalty: number;
  readonly manaValue: number;
  /** Whose it is, where life is not shared. */
  readonly seat?: number;
}

/** Those whose loyalty the bot keeps. */
export function walkersOf(game: Game): Walker[] {
  const walkers: Walker[] = [];
  if (game.state.yourCards.length === 0) return walkers;
  for (const card of game.state.zones.battlefield) {
    const loyalty = card.counters?.[LOYALTY] ?? 0;
    if (card.controller === undefined || card.phased || loyalty === 0) continue;
    const { name, cost } = game.defOf(card);
    const seat = game.sharesLife || card.controller === 'team' ? undefined : card.controller;
    walkers.push({ card, name, loyalty, manaValue: manaValue(cost), ...(seat !== undefined && { seat }) });
  }
  return walkers;
}

/** The lasting effect that this emblem was reported as, if it was. */
export function lastingOf(game: Game, card: Permanent): LastingEffect | undefined {
  const { reported } = game.defOf(card);
  const { controller, until } = card;
  return (
    reported && {
      ...reported,
      ...(typeof controller === 'number' && { seat: controller }),
      ...(until === 'horde-turn' && { brief: true }),
    }
  );
}

export function lastingEffects(game: Game): LastingEffect[] {
  return game.state.zones.command.flatMap((card) => lastingOf(game, card) ?? []);
}

/** Every permanent that the bot knows a player to control, planeswalkers and the Horde's own cards among them. */
export function yoursOf(game: Game): Permanent[] {
  return game.state.zones.battlefield.filter(({ controller, lent }) => controller !== undefined && !lent);
}
