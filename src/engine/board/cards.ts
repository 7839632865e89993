import type { Card, Permanent } from '../model/state.js';

/** A card with nothing on it. Every field is spelt out so that all cards share one hidden class, which V8 reads fastest. */
export function newCard(id: number, def: number, origin?: Card['origin']): Permanent {
  return {
    id,
    def,
    origin,
    castTurn: undefined,
    since: undefined,
    arrived: undefined,
    tapped: undefined,
    sick: undefined,
    hasty: undefined,
    damage: undefined,
    counters: undefined,
    pump: undefined,
    shields: undefined,
    shape: undefined,
    also: undefined,
    bearer: undefined,
    blanked: undefined,
    locked: undefined,
    frozen: undefined,
    goaded: undefined,
    x: undefined,
    kicks: undefined,
    attacking: undefined,
    walker: undefined,
    block: undefined,
  };
}
