import { keywordName } from '../../model/keyword.js';
import { bestMatches } from '../../model/names.js';
import { Objection, type Offered, type Where } from '../../model/objection.js';
import type { Permanent } from '../../model/permanent.js';
import type { Place } from '../../model/state.js';
import { partsMeant } from '../board/blocked.js';
import { likeness } from '../board/likeness.js';
import { stacksOf, type Stack } from '../board/stacks.js';
import type { Game } from '../game.js';

const MOST_OFFERED = 12;

function offered(stacks: readonly Stack[]): Offered[] {
  return stacks.slice(0, MOST_OFFERED).map(({ label, traits, card }) => {
    if (!traits.creature || !label.includes('#')) return { label };
    const is = { damaged: (card.damage ?? 0) > 0, locked: card.locked, goaded: card.goaded, tapped: card.tapped };
    const states = (['damaged', 'locked', 'goaded', 'tapped'] as const).filter((state) => is[state]);
    return {
      label,
      traits: { power: traits.power, toughness: traits.toughness, keywords: traits.keywords.map(keywordName), states },
    };
  });
}

function isHidden(where: Where): boolean {
  return where === 'library' || where === 'hand';
}

export interface Named {
  /** The first of the stacks that were meant. */
  readonly stack: Stack;
  /** In the order in which to take them. */
  readonly cards: readonly Permanent[];
}

/** Haste is no reason to ask which was meant: attackers are taken first, and it is spent by the Horde's next turn. */
function kindOf({ card, traits, wears }: Stack): string {
  const keywords = traits.keywords.filter((keyword) => keyword !== 'haste');
  return JSON.stringify([likeness({ ...card, def: 0 }, wears), { ...traits, keywords }]);
}

/** Attackers, then untapped, unblocked, surviving and made ones go first: the cards that a player most likely means. */
function takingOrder(card: Permanent): number {
  return (
    (card.attacking ? 0 : card.tapped ? 16 : 8) + (card.block?.killed ? 4 : card.block ? 2 : 0) + (card.made ? 0 : 1)
  );
}

export function stacksMeant(stacks: readonly Stack[], typed: string): readonly Stack[] {
  const exact = stacks.filter(
    ({ ref, label, short }) =>
      ref === typed || short === typed.toUpperCase() || label.toLowerCase() === typed.toLowerCase(),
  );
  if (exact.length > 0) return exact;
  const parts = partsMeant(typed, (name) => stacksMeant(stacks, name));
  if (parts ?? typed.startsWith('@')) return parts ?? [];
  const [, mine] = /^(?:my|our)\s+(.+)$/i.exec(typed) ?? [];
  const yours =
    mine === undefined
      ? []
      : stacksMeant(
          stacks.filter(({ zone }) => zone === 'stolen'),
          mine,
        );
  if (yours.length > 0) return yours;
  const byName = bestMatches(stacks, (stack) => (typed.includes('#') ? stack.label : stack.traits.name), typed);
  if (typed.includes('#')) return byName.filter(({ label }) => label.endsWith(typed.slice(typed.indexOf('#'))));
  const own = byName.filter(({ zone }) => zone !== 'stolen');
  return own.length > 0 ? own : byName;
}

/**
 * The cards that a ref, a label or a typed name means. A bare name covers several stacks only when they differ in
 * nothing but being tapped or having haste, or when `count` takes them all. A refusal lists nothing that is hidden.
 */
export function findCards(stacks: readonly Stack[], text: string, count: number, where: Where): Named {
  const typed = text.trim();
  const found = stacksMeant(stacks, typed);
  const listing = (some: readonly Stack[]): { offered?: Offered[]; total: number } =>
    isHidden(where) ? { total: 0 } : { offered: offered(some), total: some.length };
  const [stack] = found;
  if (!stack)
    throw new Objection(
      typed.startsWith('@') ? { why: 'stale-ref' } : { why: 'no-such-card', typed, where, ...listing(stacks) },
    );
  const cards = (found.length === 1 ? stack.cards : found.flatMap((each) => each.cards)).toSorted(
    (a, b) => takingOrder(a) - takingOrder(b),
  );
  const oneName = found.every(({ traits }) => traits.name === stack.traits.name);
  const alike = found.every(
    (other) =>
      likeness(other.card, other.wears) === likeness(stack.card, stack.wears) || kindOf(other) === kindOf(stack),
  );
  if (!alike && !(oneName && count >= cards.length))
    throw new Objection({ why: 'ambiguous', typed, ...listing(found) });
  return { stack, cards };
}

/** A bare name means an unblocked twin, which a player who has just blocked may not expect. */
export function warnOfBlockedTwin(game: Game, { stack, cards }: Named, taken: readonly Permanent[]): void {
  if (taken.some(({ block }) => block) || !cards.some(({ block }) => block)) return;
  const text = `That was an unblocked ${stack.traits.name}. For a blocked one, undo and name it "${stack.short ?? stack.label} blocked".`;
  if (!game.events.some((event) => event.type === 'note' && event.text === text)) game.warn(text);
}

/** Exactly `count` of them, or a refusal, which neither names nor counts hidden cards. */
export function exactly({ stack, cards }: Named, count: number): Permanent[] {
  if (count <= cards.length) return cards.slice(0, count);
  const { zone: where, traits } = stack;
  throw new Objection({
    why: 'too-few',
    count,
    where,
    ...(!isHidden(where) && { have: cards.length, name: traits.name }),
  });
}

/** Cards of one name, the topmost first. */
export function namedIn(game: Game, place: Place, name: string, count: number): Permanent[] {
  const named = findCards(stacksOf(game, place), name, count, place);
  return exactly({ ...named, cards: place === 'battlefield' ? named.cards : named.cards.toReversed() }, count);
}
