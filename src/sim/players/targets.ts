import { matches, type Traits } from '../../engine/index.js';
import type { Aim } from '../../model/aim.js';
import type { Filter, Stat } from '../../model/selector.js';
import { takeAny, type Dice } from '../dice.js';
import { creaturesOfAll, type Match } from '../match.js';
import type { PlayerCard } from './cards.js';
import { MODEL } from './model.js';
import { isToken, lose, powerOf, takeFrom, toughnessOf, type Creature, type Fate, type Player } from './player.js';

/** One of the players' permanents. `spare` is a land that they can do without. */
export type Target = Creature | { readonly owner: Player; readonly card: PlayerCard; readonly spare?: boolean };

const LAND: PlayerCard = { type: 'land', cost: 0 };
/** A land that they need is worth more than a 1/1, and less than a 2/2. */
const LAND_WORTH = 3;

const named = new WeakMap<Match, { readonly source: number; readonly targets: readonly Target[] }>();

/** Keeps what a card's instruction fell on, since its next instruction or question may be about "it". */
export function name(match: Match, source: number, targets: readonly Target[]): void {
  named.set(match, { source, targets });
}

export function justNamed(match: Match, source: number): readonly Target[] {
  const last = named.get(match);
  return last?.source === source ? last.targets : [];
}

export function isCreature(target: Target): target is Creature {
  return 'power' in target;
}

/** Their coloured cards have their owner's first colour, and none has a subtype. */
export function fits(filter: Filter, target: Target): boolean {
  const { card, owner } = target;
  const creature = isCreature(target);
  const traits: Traits = {
    name: '',
    types: [card.type],
    subtypes: [],
    everyType: false,
    adorned: false,
    colors: card.type === 'land' || card.type === 'artifact' ? [] : owner.colors.slice(0, 1),
    keywords: card.has ?? [],
    abilities: [],
    blank: false,
    creature,
    legendary: card === MODEL.commander,
    token: isToken(card),
    manaValue: card.cost,
    power: creature ? powerOf(target) : 0,
    toughness: creature ? toughnessOf(target) : 0,
  };
  return matches(filter, { id: 0, def: 0, tapped: creature && target.tapped }, traits);
}

export function targetsOf(players: readonly Player[], filter: Filter): Target[] {
  const targets: Target[] = creaturesOfAll(players).filter((each) => fits(filter, each));
  for (const owner of players) {
    for (const card of owner.permanents) if (fits(filter, { owner, card })) targets.push({ owner, card });
    if (!fits(filter, { owner, card: LAND })) continue;
    for (let land = 0; land < owner.lands; land++)
      targets.push({ owner, card: LAND, spare: land >= MODEL.enoughLands });
  }
  return targets;
}

export function remove(target: Target, to: Fate): void {
  if (isCreature(target)) {
    lose(target, to);
    return;
  }
  const { owner, card } = target;
  if (card === LAND) owner.lands--;
  else takeFrom(owner.permanents, card);
  if (to === 'hand') owner.hand.push(card);
}

export function statOf(target: Target, stat: Stat): number {
  if (stat === 'manaValue') return target.card.cost;
  return !isCreature(target) ? 0 : stat === 'power' ? powerOf(target) : toughnessOf(target);
}

function worth(target: Target): number {
  if (isCreature(target)) return target.power + target.toughness + (target.card.does ? 1 : 0);
  return target.card !== LAND ? target.card.cost : target.spare ? 0 : LAND_WORTH;
}

/** Picks as the rule set says. With the choice, the players give up what they will miss least. */
export function aimed<T extends Target>(targets: readonly T[], count: number, aim: Aim, dice: Dice): T[] {
  if (aim !== 'random') {
    const sign = aim === 'your-choice' ? 1 : -1;
    return targets.toSorted((a, b) => sign * (worth(a) - worth(b))).slice(0, count);
  }
  const pool = [...targets];
  return Array.from({ length: Math.min(count, pool.length) }).flatMap(() => takeAny(pool, dice) ?? []);
}
