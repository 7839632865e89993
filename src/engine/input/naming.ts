import Fuse from 'fuse.js';
import { plural } from '../model/plural.js';
import { Refusal } from '../model/refusal.js';
import type { Permanent, Zone } from '../model/state.js';
import { likeness, type Stack } from './stacks.js';

export const ZONE_WORDS: Readonly<Record<Zone, string>> = {
  library: 'in its library',
  hand: 'in its hand',
  stack: 'being cast',
  battlefield: 'on the battlefield',
  graveyard: 'in its graveyard',
  exile: 'in exile',
  command: 'in the command zone',
  stolen: 'under your control',
};

function plain(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}#]/gu, '');
}

/** The items whose names fit best: exactly, as a plural, by their start, by any part, or else with a typo. */
export function bestMatches<T>(items: readonly T[], nameOf: (item: T) => string, text: string): T[] {
  if (items.length === 0) return [];
  const wanted = plain(text);
  if (wanted === '') return items.filter((item) => nameOf(item) === text);
  const named = items.map((item) => ({ item, name: plain(nameOf(item)) }));
  const tests: ((name: string, item: T) => boolean)[] = [
    (name) => name === wanted,
    (name) => [`${name}s`, `${name}es`, name.replace(/f$/, 'ves'), `${name}token`, `${name}tokens`].includes(wanted),
    (_, item) => plain(plural(nameOf(item))) === wanted,
    (name) => name.startsWith(wanted),
    (name) => wanted.length >= 3 && name.includes(wanted),
  ];
  for (const test of tests) {
    const found = named.filter(({ name, item }) => test(name, item));
    if (found.length > 0) return found.map(({ item }) => item);
  }
  if (wanted.length < 4) return [];
  const results = new Fuse(named, { keys: ['name'], threshold: 0.34, ignoreLocation: true, includeScore: true }).search(
    wanted,
  );
  const whole = results.filter(({ item }) => Math.abs(item.name.length - wanted.length) <= 2);
  return whole.filter(({ score }) => score === whole[0]?.score).map(({ item }) => item.item);
}

function listed(stacks: readonly Stack[]): string {
  const shown = stacks.slice(0, 12).map(({ label, traits, card }) => {
    if (!traits.creature || !label.includes('#')) return label;
    const states = [
      card.damage && 'damaged',
      card.locked && 'locked',
      card.goaded && 'goaded',
      card.tapped && 'tapped',
    ];
    return `${label} (${[`${traits.power}/${traits.toughness}`, ...traits.keywords, ...states.filter(Boolean)].join(', ')})`;
  });
  return shown.join(', ') + (stacks.length > shown.length ? ` and ${stacks.length - shown.length} more` : '');
}

export interface Named {
  /** The first of the stacks that were meant. */
  readonly stack: Stack;
  /** In the order in which to take them. */
  readonly cards: readonly Permanent[];
}

/** Haste is no reason to ask which was meant: attackers are taken first, and it is spent by the Horde's next turn. */
function kindOf({ card, traits }: Stack): string {
  const keywords = traits.keywords.filter((keyword) => keyword !== 'haste');
  return JSON.stringify([likeness({ ...card, def: 0 }), { ...traits, keywords }]);
}

/** Attackers, then untapped, unblocked, surviving and made ones go first: the cards that a player most likely means. */
function takingOrder(card: Permanent): number {
  return (
    (card.attacking ? 0 : card.tapped ? 16 : 8) +
    (card.block?.killed ? 4 : card.block ? 2 : 0) +
    (card.origin === 'made' ? 0 : 1)
  );
}

/**
 * The cards that a ref, a label or a typed name means. A bare name covers several stacks only when they differ in
 * nothing but being tapped or having haste, or when `count` takes them all. `where` ends
 * "There is no X …", and `secret` lists nothing.
 */
export function findCards(stacks: readonly Stack[], text: string, count: number, where: string, secret = false): Named {
  const typed = text.trim();
  const byRef = typed.startsWith('@');
  const exact = stacks.filter(({ ref, label }) => ref === typed || label.toLowerCase() === typed.toLowerCase());
  const byName = byRef
    ? []
    : bestMatches(stacks, (stack) => (typed.includes('#') ? stack.label : stack.traits.name), typed);
  const own = byName.filter(({ zone }) => zone !== 'stolen');
  const numbered = typed.includes('#')
    ? byName.filter(({ label }) => label.endsWith(typed.slice(typed.indexOf('#'))))
    : undefined;
  const found = exact.length > 0 ? exact : (numbered ?? (own.length > 0 ? own : byName));
  const [stack] = found;
  if (!stack) {
    if (byRef)
      throw new Refusal('That card has left or changed since it was shown. Pick it again from the newest panel.');
    const others = secret
      ? 'Check the name.'
      : stacks.length > 0
        ? `Choose from: ${listed(stacks)}.`
        : 'Nothing is. See /horde status.';
    throw new Refusal(`There is no "${typed}" ${where}. ${others}`);
  }
  const cards = found.flatMap((each) => each.cards).sort((a, b) => takingOrder(a) - takingOrder(b));
  const oneName = found.every(({ traits }) => traits.name === stack.traits.name);
  const alike = found.every(
    (other) => likeness(other.card) === likeness(stack.card) || kindOf(other) === kindOf(stack),
  );
  if (!alike && !(oneName && count >= cards.length)) {
    throw new Refusal(
      secret
        ? `"${typed}" fits more than one card. Type the whole name.`
        : `"${typed}" could be ${listed(found)}. Name one of them.`,
    );
  }
  return { stack, cards };
}

/** Exactly `count` of them, or a refusal, which neither names nor counts hidden cards. */
export function exactly({ stack, cards }: Named, count: number, where: string): Permanent[] {
  const { length } = cards;
  if (count <= length) return cards.slice(0, count);
  if (stack.zone === 'library' || stack.zone === 'hand')
    throw new Refusal(`There are not ${count} of that card ${where}. Use a lower count.`);
  const held = `${length} ${stack.traits.name} ${length === 1 ? 'is' : 'are'}`;
  throw new Refusal(`Only ${held} ${where}, not ${count}. Use a count of ${length} or less.`);
}
