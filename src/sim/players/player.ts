import { COLORS, type Color } from '../../model/card.js';
import type { OurEvent } from '../../model/move.js';
import { takeAny, type Dice } from '../dice.js';
import type { BODY_KEYWORDS, PlayerCard } from './cards.js';
import { MODEL } from './model.js';

export interface Creature {
  readonly card: PlayerCard;
  readonly owner: Player;
  power: number;
  toughness: number;
  /** What static abilities add, from either side of the table. */
  lift: readonly [power: number, toughness: number];
  /** Power and toughness lost until end of turn. Damage counts as toughness lost. */
  weakened: number;
  wounded: number;
  /** It has a -1/-1 counter. */
  withered: boolean;
  tapped: boolean;
  /** It skips its next untap. */
  frozen: boolean;
  sick: boolean;
}

export interface Player {
  readonly seat: number;
  readonly colors: readonly Color[];
  /** In no order: a draw is random. */
  readonly library: PlayerCard[];
  readonly hand: PlayerCard[];
  creatures: Creature[];
  /** Artifacts and enchantments. */
  readonly permanents: PlayerCard[];
  lands: number;
  /** The creature cards in their graveyard. */
  dead: PlayerCard[];
  /** The creatures that an edict has exiled since the Horde's turn began, which its card may give back. */
  swallowed: PlayerCard[];
  commanderCasts: number;
  /** What they have not spent since their own untap step. */
  mana: number;
  decked: boolean;
  /** What has happened to their cards since they last told the bot. */
  readonly news: Map<OurEvent, number>;
}

export function powerOf({ power, lift, weakened }: Creature): number {
  return Math.max(0, power + lift[0] - weakened);
}

export function toughnessOf({ toughness, lift, wounded }: Creature): number {
  return toughness + lift[1] - wounded;
}

export function totalPower(creatures: readonly Creature[]): number {
  return creatures.reduce((sum, creature) => sum + powerOf(creature), 0);
}

export function bears({ card }: Creature, keyword: (typeof BODY_KEYWORDS)[number]): boolean {
  return card.has?.includes(keyword) === true;
}

export function tokenOf(power: number, toughness = power): PlayerCard {
  return { type: 'creature', cost: 0, size: [power, toughness] };
}

/** No creature card of theirs is free. */
export function isToken({ type, cost }: PlayerCard): boolean {
  return type === 'creature' && cost === 0;
}

/** The cards of their creatures, artifacts and enchantments. */
export function cardsOut({ creatures, permanents }: Player): PlayerCard[] {
  return [...creatures.map(({ card }) => card), ...permanents];
}

export function note({ news }: Player, event: OurEvent): void {
  news.set(event, (news.get(event) ?? 0) + 1);
}

export function draw(player: Player, count: number, dice: Dice): void {
  for (let drawn = 0; drawn < count && !player.decked; drawn++) {
    const card = takeAny(player.library, dice);
    if (card) player.hand.push(card);
    else player.decked = true;
    note(player, 'drew');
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
    library: [...(MODEL.decks[dice(MODEL.decks.length)] ?? [])],
    hand: [],
    creatures: [],
    permanents: [],
    dead: [],
    swallowed: [],
    lands: 0,
    commanderCasts: 0,
    mana: 0,
    decked: false,
    news: new Map(),
  };
  draw(player, MODEL.hand, dice);
  const lands = player.hand.filter(({ type }) => type === 'land').length;
  if (lands < MODEL.keepsLands.least || lands > MODEL.keepsLands.most) {
    player.library.push(...player.hand.splice(0));
    draw(player, MODEL.hand, dice);
  }
  player.news.clear();
  return player;
}

/** Takes one copy out, if there is one. */
export function takeFrom(cards: PlayerCard[], card: PlayerCard): void {
  const index = cards.indexOf(card);
  if (index >= 0) cards.splice(index, 1);
}

export function creatureFrom(owner: Player, card: PlayerCard): Creature {
  const [power, toughness] = card.size ?? [0, 0];
  return {
    card,
    owner,
    power,
    toughness,
    lift: [0, 0],
    weakened: 0,
    wounded: 0,
    withered: false,
    tapped: false,
    frozen: false,
    sick: true,
  };
}

export function summon(owner: Player, card: PlayerCard): void {
  owner.creatures.push(creatureFrom(owner, card));
  note(owner, 'entered');
}

export type Fate = 'graveyard' | 'hand' | 'gone';

/** A commander goes back to the command zone, wherever it was sent. */
export function lose(creature: Creature, to: Fate = 'graveyard'): void {
  const { owner, card } = creature;
  if (!owner.creatures.includes(creature)) return;
  owner.creatures = owner.creatures.filter((other) => other !== creature);
  if (to === 'graveyard') note(owner, 'died');
  if (card === MODEL.commander || isToken(card)) return;
  if (to === 'graveyard') owner.dead.push(card);
  if (to === 'hand') owner.hand.push(card);
}

/** Puts so many -1/-1 counters on it. */
export function wither(creature: Creature, count: number): void {
  creature.power -= count;
  creature.toughness -= count;
  creature.withered ||= count > 0;
  if (toughnessOf(creature) <= 0) lose(creature);
}

export function spareLand({ hand, lands }: Player): PlayerCard | undefined {
  const held = hand.filter(({ type }) => type === 'land');
  return lands + held.length > MODEL.enoughLands ? held[0] : undefined;
}

/** Given the choice, they part with a spare land or a card that they cannot play. */
export function discard(player: Player, count: number, dice: Dice, choosing = true): void {
  const { hand } = player;
  for (let left = Math.min(count, hand.length); left > 0; left--) {
    const spare = choosing
      ? (spareLand(player) ?? hand.find(({ type, does }) => !does && type !== 'land' && type !== 'creature'))
      : undefined;
    const card = spare ?? takeAny(hand, dice);
    if (spare) takeFrom(hand, spare);
    if (card?.type === 'creature') player.dead.push(card);
  }
}
