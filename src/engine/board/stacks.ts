import type { Permanent } from '../../model/permanent.js';
import type { Place } from '../../model/state.js';
import { piecesOf } from '../../model/walk.js';
import type { Game } from '../game.js';
import { traitsIn } from '../statics/layers.js';
import type { Traits } from '../statics/traits.js';
import { enteredThisTurn } from './history.js';
import { likeness } from './likeness.js';
import { cardsAt, zoneOf } from './places.js';
import { groupedBy } from './tally.js';

/** Cards that no player could tell apart, blocks aside. */
export interface Stack {
  /** Names exactly this stack for as long as it exists, and never another. Buttons carry it. */
  readonly ref: string;
  /** Its name, with `#1`, `#2` where stacks share one. */
  readonly label: string;
  /** A letter or two, for the Horde's permanents once `nameGroups` has seen them. */
  readonly short?: string;
  readonly def: number;
  readonly zone: Place;
  /** The first of `cards`, which stands for them all. */
  readonly card: Permanent;
  readonly cards: readonly Permanent[];
  readonly traits: Traits;
  /** What is attached to each. */
  readonly wears?: readonly number[];
}

/** Ends the label of a stack that players control. */
export const YOURS = ' (yours)';

/** Short enough for a button's id. FNV-1a. */
export function shortened(text: string): string {
  if (text.length <= 6) return text;
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return `h${(hash >>> 0).toString(36)}`;
}

/** Whether it entered this turn, and is the different for that. */
function isFresh(game: Game, card: Permanent): boolean {
  return enteredThisTurn(game, card) && piecesOf(game.defOf(card)).conditions.some((each) => each.if === 'entered');
}

/** The cards of one place in stacks, in the order in which each first appears. */
export function stacksOf(game: Game, place: Place = 'battlefield'): Stack[] {
  const cards = cardsAt(game, place);
  if (cards.length === 0) return [];
  const zone = zoneOf(place);
  game.work += 2 * cards.length;
  const attached = zone === 'battlefield' ? game.state.zones.battlefield.filter(({ attachedTo }) => attachedTo) : [];
  const worn = attached.length > 0 ? groupedBy(attached, ({ attachedTo }) => attachedTo) : undefined;
  const wornBy = (card: Permanent): number[] | undefined =>
    worn
      ?.get(card.since)
      ?.map(({ def }) => def)
      .sort();
  const groups = groupedBy(
    cards,
    (card) =>
      `${likeness(card, wornBy(card))}${card.tapped ? 't' : ''}${card.attacking ? 'a' : ''}${isFresh(game, card) ? 'n' : ''}`,
  );
  const sharing = new Map<string, number>();
  const numbered: { ref: string; members: [Permanent, ...Permanent[]]; name: string; number: number }[] = [];
  groups.forEach((members, key) => {
    const { name } = game.defOf(members[0]);
    const number = (sharing.get(name) ?? 0) + 1;
    sharing.set(name, number);
    numbered.push({ ref: `@${place === 'battlefield' ? '' : `${place}.`}${shortened(key)}`, members, name, number });
  });
  const names = place === 'battlefield' ? game.state.groups?.names : undefined;
  const shorts = names && new Map(names.map(({ ref, name }) => [ref, name]));
  return numbered.map(({ ref, members, name, number }) => ({
    ref,
    short: shorts?.get(ref),
    label: `${name}${sharing.get(name) === 1 ? '' : `#${number}`}${place === 'stolen' ? YOURS : ''}`,
    def: members[0].def,
    zone: place,
    card: members[0],
    cards: members,
    traits: traitsIn(game, members[0], zone),
    wears: wornBy(members[0]),
  }));
}
