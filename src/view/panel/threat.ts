import { forceOf, type Stack } from '../../engine/index.js';
import type { Keyword } from '../../model/keyword.js';

/** What one of these adds to a creature's threat, as a share of its damage. */
const WORSE: readonly (readonly [Keyword, number])[] = [
  ['double strike', 1],
  ['infect', 2],
  ["can't be blocked", 0.5],
  ['flying', 0.25],
  ['trample', 0.25],
  ['menace', 0.25],
  ['deathtouch', 0.25],
];

export function totalPower({ cards, traits }: Stack): number {
  return cards.length * Math.max(0, traits.power);
}

/** What the group deals if none of it is blocked. */
export function totalDamage({ cards, traits }: Stack): number {
  return cards.length * forceOf(traits) * (traits.keywords.includes('double strike') ? 2 : 1);
}

/** Of one creature, since a block stops one. */
function threatOf({ traits }: Stack): number {
  const force = forceOf(traits);
  return WORSE.reduce((sum, [keyword, share]) => sum + (traits.keywords.includes(keyword) ? share * force : 0), force);
}

/** The worst creature first, then the group that deals the most in all, so that a swarm is never left out. */
function worstFirst(stacks: readonly Stack[]): Stack[] {
  const [worst, ...rest] = stacks.toSorted((a, b) => threatOf(b) - threatOf(a) || b.cards.length - a.cards.length);
  if (!worst) return [];
  const swarm = rest.reduce((most, stack) => (totalDamage(stack) > totalDamage(most) ? stack : most), worst);
  return [...new Set([worst, swarm, ...rest])];
}

/** The order ignores blocks, so that no button moves under a finger while others press theirs. */
export function attackersIn(stacks: readonly Stack[]): Stack[] {
  return worstFirst(stacks.filter(({ card }) => card.attacking));
}

/** Attackers, other creatures, then the rest. */
export function inBoardOrder(stacks: readonly Stack[]): Stack[] {
  const home = stacks.filter(({ card }) => !card.attacking);
  return [
    ...attackersIn(stacks),
    ...worstFirst(home.filter(({ traits }) => traits.creature)),
    ...home.filter(({ traits }) => !traits.creature),
  ];
}
