import type { Permanent, Zone } from '../model/state.js';
import type { Game } from './game.js';
import { traitsOf } from './layers.js';
import { isPlain, ownTraits, printedTraits, type Traits } from './traits.js';

/** Cards that no player could tell apart, blocks aside. */
export interface Stack {
  /** Names exactly this stack for as long as it exists, and never another. Buttons carry it. */
  readonly ref: string;
  /** Its name, with `#1`, `#2` where stacks share one. */
  readonly label: string;
  readonly def: number;
  readonly zone: Zone;
  /** The first of `cards`, which stands for them all. */
  readonly card: Permanent;
  readonly cards: readonly Permanent[];
  readonly traits: Traits;
}

/** Everything that sets a card apart, but for being tapped or attacking. */
export function likeness(card: Permanent): string {
  const { def, damage, locked, frozen, goaded, shields, walker } = card;
  if (isPlain(card) && !damage && !locked && !frozen && !goaded && !shields && walker === undefined) return String(def);
  const counters = Object.entries(card.counters ?? {}).sort();
  const blanked = card.blanked !== undefined;
  return JSON.stringify([
    def,
    damage,
    locked,
    frozen,
    goaded,
    shields,
    walker,
    counters,
    card.pump,
    card.shape,
    card.also,
    card.bearer,
    blanked,
  ]);
}

function signature(card: Permanent): string {
  return `${likeness(card)}${card.tapped ? 't' : ''}${card.attacking ? 'a' : ''}`;
}

/** Short enough for a button's id. FNV-1a. */
function shortened(text: string): string {
  if (text.length <= 6) return text;
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return `h${(hash >>> 0).toString(36)}`;
}

export function traitsIn(game: Game, card: Permanent, zone: Zone): Traits {
  if (zone === 'battlefield') return traitsOf(game, card);
  return zone === 'stolen' ? ownTraits(game.defOf(card), card) : printedTraits(game.defOf(card));
}

/** A zone's cards in stacks, in the order in which each first appears. */
export function stacksOf(game: Game, zone: Zone = 'battlefield'): Stack[] {
  if (game.state.zones[zone].length === 0) return [];
  const groups = new Map<string, { readonly card: Permanent; readonly cards: Permanent[] }>();
  for (const card of game.state.zones[zone]) {
    const key = signature(card);
    const group = groups.get(key);
    if (group) group.cards.push(card);
    else groups.set(key, { card, cards: [card] });
  }
  const sharing = new Map<string, number>();
  const numbered = [...groups].map(([key, { card, cards }]) => {
    const { name } = game.defOf(card);
    sharing.set(name, (sharing.get(name) ?? 0) + 1);
    return { key, card, cards, name, number: sharing.get(name) ?? 1 };
  });
  return numbered.map(({ key, card, cards, name, number }) => ({
    ref: `@${zone === 'battlefield' ? '' : `${zone}.`}${shortened(key)}`,
    label: `${name}${sharing.get(name) === 1 ? '' : `#${number}`}${zone === 'stolen' ? ' (yours)' : ''}`,
    def: card.def,
    zone,
    card,
    cards,
    traits: traitsIn(game, card, zone),
  }));
}
