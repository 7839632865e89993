import { UNNAMED, type Card, type Permanent } from '../../model/permanent.js';

/** A card with nothing on it. Every field is spelt out so that all cards share one hidden class, which V8 reads fastest. */
export function newCard(id: number, def: number, made?: boolean, owner?: Card['owner'], home?: number): Permanent {
  return {
    id,
    def,
    made,
    owner,
    castTurn: undefined,
    home,
    since: undefined,
    controller: undefined,
    claim: undefined,
    tapped: undefined,
    sick: undefined,
    hasty: undefined,
    damage: undefined,
    deathtouched: undefined,
    counters: undefined,
    effects: undefined,
    shields: undefined,
    attachedTo: undefined,
    attachedAt: undefined,
    exiled: undefined,
    until: undefined,
    phased: undefined,
    bearer: undefined,
    arrived: undefined,
    locked: undefined,
    frozen: undefined,
    goaded: undefined,
    unsized: undefined,
    stale: undefined,
    x: undefined,
    castFrom: undefined,
    free: undefined,
    kicks: undefined,
    modes: undefined,
    attacking: undefined,
    walker: undefined,
    block: undefined,
    blocking: undefined,
    lent: undefined,
    milled: undefined,
  };
}

/** Stands for a paper card of the players', which the bot does not track. */
export const PAPER: Readonly<Permanent> = newCard(0, UNNAMED);

/** Stands for the source of a rule's ability. */
export const RULE: Readonly<Permanent> = newCard(-1, UNNAMED);

/** What an attachment is `attachedTo` when it is on a paper card. */
export const ON_PAPER = 0;

/** The definition that the log names as a source, which for a rule or an unnamed card is none. */
export function sourceOf({ def }: Card): number | undefined {
  return def === UNNAMED ? undefined : def;
}

export function leaveCombat(card: Permanent): void {
  card.attacking = undefined;
  card.block = undefined;
  card.blocking = undefined;
  card.walker = undefined;
}
