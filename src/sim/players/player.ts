import { COLORS, type Color } from '../../model/card.js';
import { takeAny, type Dice } from '../dice.js';
import { MODEL, type CreatureCard, type PlayerCard } from './model.js';

export interface Creature {
  readonly card: CreatureCard;
  readonly owner: Player;
  power: number;
  toughness: number;
  /** Power and toughness lost until end of turn. Damage counts as toughness lost. */
  weakened: number;
  wounded: number;
  tapped: boolean;
  sick: boolean;
}

/** The noncreature permanents, each a count. Ramp is artifacts, and gear enchantments. */
export type Holding = 'lands' | 'ramp' | 'gear';

export interface Player extends Record<Holding, number> {
  readonly seat: number;
  readonly colors: readonly Color[];
  /** In no order: a draw is random. */
  readonly library: PlayerCard[];
  readonly hand: PlayerCard[];
  creatures: Creature[];
  dead: CreatureCard[];
  commanderCasts: number;
  mana: number;
  decked: boolean;
}

export function powerOf({ power, weakened }: Creature): number {
  return Math.max(0, power - weakened);
}

export function toughnessOf({ toughness, wounded }: Creature): number {
  return toughness - wounded;
}

export function draw(player: Player, count: number, dice: Dice): void {
  for (let drawn = 0; drawn < count && !player.decked; drawn++) {
    const card = takeAny(player.library, dice);
    if (card) player.hand.push(card);
    else player.decked = true;
  }
}

/** The model does not keep what is milled or exiled from a library. */
export function mill({ library }: Player, count: number, dice: Dice): void {
  for (let left = Math.min(count, library.length); left > 0; left--) takeAny(library, dice);
}

export function newPlayer(seat: number, dice: Dice): Player {
  const colors = [...COLORS];
  const player: Player = {
    seat,
    colors: Array.from({ length: MODEL.colors }).flatMap(() => takeAny(colors, dice) ?? []),
    library: [...MODEL.deck],
    hand: [],
    creatures: [],
    dead: [],
    lands: 0,
    ramp: 0,
    gear: 0,
    commanderCasts: 0,
    mana: 0,
    decked: false,
  };
  draw(player, MODEL.hand, dice);
  const lands = player.hand.filter(({ kind }) => kind === 'land').length;
  if (lands < MODEL.keepsLands.least || lands > MODEL.keepsLands.most) {
    player.library.push(...player.hand.splice(0));
    draw(player, MODEL.hand, dice);
  }
  return player;
}

/** Takes the card out of the hand, if it is there. */
export function spend(player: Player, card: PlayerCard): void {
  const index = player.hand.indexOf(card);
  if (index >= 0) player.hand.splice(index, 1);
}

export function creatureFrom(owner: Player, card: CreatureCard): Creature {
  const { power, toughness } = card;
  return { card, owner, power, toughness, weakened: 0, wounded: 0, tapped: false, sick: true };
}

export function summon(owner: Player, card: CreatureCard): void {
  owner.creatures.push(creatureFrom(owner, card));
}

/** A commander goes back to the command zone, wherever it was sent. */
export function lose(creature: Creature, to: 'graveyard' | 'hand' | 'gone' = 'graveyard'): void {
  const { owner, card } = creature;
  owner.creatures = owner.creatures.filter((other) => other !== creature);
  if (card === MODEL.commander) return;
  if (to === 'graveyard') owner.dead.push(card);
  if (to === 'hand') owner.hand.push(card);
}

export function spareLand({ hand, lands }: Player): PlayerCard | undefined {
  const held = hand.filter(({ kind }) => kind === 'land');
  return lands + held.length > MODEL.enoughLands ? held[0] : undefined;
}

export function discard(player: Player, count: number, dice: Dice): void {
  for (let left = Math.min(count, player.hand.length); left > 0; left--) {
    const land = spareLand(player);
    const card = land ?? takeAny(player.hand, dice);
    if (land) spend(player, land);
    if (card?.kind === 'creature') player.dead.push(card);
  }
}
