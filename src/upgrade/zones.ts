import type { CardDef } from '../model/card.js';
import type { Player } from '../model/controller.js';
import { LOYALTY } from '../model/effect.js';
import { emblemOf, sketchedWalker } from '../model/emblem.js';
import type { Permanent } from '../model/permanent.js';
import type { GameState } from '../model/state.js';
import { borrowedBy } from './frames.js';
import type { OldPermanent, OldState } from './old-game.js';
import { upgradePermanent } from './permanents.js';

/** The index of a card of the players', which is added if it is new. */
export type YourIndexOf = (card: CardDef) => number;

/** A creature that was taken until end of turn goes back by itself, where a delayed trigger used to return it. */
function borrowed(card: Permanent): Permanent {
  const since = card.since ?? 0;
  const control = { control: true, by: 'horde', since, until: 'turn' } as const;
  return { ...card, claim: { by: 'team', since }, effects: [control, ...(card.effects ?? [])] };
}

/** Stolen cards, planeswalkers and lasting effects join the zones. The last two take their ids from the clock. */
export function upgradeZones(old: OldState, yourIndexOf: YourIndexOf): Pick<GameState, 'zones' | 'clock'> {
  const { zones, counters } = old;
  let { clock } = old;
  const yours = (card: CardDef, player: Player = 'team'): Permanent => {
    clock++;
    return { id: clock, def: yourIndexOf(card), since: clock, owner: player, controller: player };
  };

  const frames = [...old.agenda, ...old.triggered, ...old.delayed.map(({ frame }) => frame)];
  const onLoan = new Set(frames.flatMap(borrowedBy).map(({ since }) => since));
  const ofHorde = (card: OldPermanent): Permanent =>
    onLoan.has(card.since) ? borrowed(upgradePermanent(card)) : upgradePermanent(card);
  const stolen = (card: OldPermanent): Permanent => ({
    ...upgradePermanent(card),
    controller: 'team',
    ...(card.id === counters['relic-id'] && counters['relic-phased'] === 1 && { phased: true }),
  });
  const walkers = old.walkers.map(({ name, manaValue, loyalty, seat, stale }) => ({
    ...yours(sketchedWalker(name, manaValue), seat),
    counters: { [LOYALTY]: loyalty },
    ...(stale && { stale }),
  }));
  const emblems = old.effects.map(({ seat, brief, ...lasting }): Permanent => ({
    ...yours(emblemOf(lasting), seat),
    ...(brief && { until: 'horde-turn' }),
  }));

  return {
    clock,
    zones: {
      library: zones.library.map(upgradePermanent),
      hand: zones.hand.map(upgradePermanent),
      stack: zones.stack.map(upgradePermanent),
      battlefield: [...zones.battlefield.map(ofHorde), ...zones.stolen.map(stolen), ...walkers],
      graveyard: zones.graveyard.map(upgradePermanent),
      exile: zones.exile.map(upgradePermanent),
      command: [...zones.command.map(upgradePermanent), ...emblems],
    },
  };
}
