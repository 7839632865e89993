import {
  livingSeats,
  playersChoose,
  sample,
  shuffled,
  walkersOf,
  type Game,
  type Hit,
  type Part,
  type Walker,
} from '../../engine/for-parts.js';
import type { Permanent } from '../../model/permanent.js';
import { definePart, oneOf } from '../loading/define-part.js';
import { isCunning } from './choices.js';

/** Turns so much of a hit from the players to a planeswalker, and returns how much. */
function divert(damage: Map<Permanent, Hit[]>, { card }: Walker, hit: Hit, amount = hit.amount): number {
  const taken = damage.get(card) ?? [];
  taken.push({ attacker: hit.attacker, amount });
  damage.set(card, taken);
  hit.amount -= amount;
  return amount;
}

/** Whole creatures, in random order, go at the planeswalker of highest mana value until it is dead. */
export const walkersByManaValue = definePart({
  id: 'walkers-by-mana-value',
  params: {},
  part() {
    const aim = (game: Game, hits: readonly Hit[]): Map<Permanent, Hit[]> => {
      const walkers = walkersOf(game);
      const waiting = walkers.length > 0 ? shuffled(game, hits) : [];
      const damage = new Map<Permanent, Hit[]>();
      for (const walker of shuffled(game, walkers).sort((a, b) => b.manaValue - a.manaValue)) {
        let dealt = 0;
        while (dealt < walker.loyalty) {
          const hit = waiting.pop();
          if (!hit) break;
          dealt += divert(damage, walker, hit);
        }
      }
      return damage;
    };
    return { slots: { attack: { aim } } };
  },
});

/** Damage runs through the planeswalkers, `next` naming each in turn, and what is left reaches the team. */
function spilling(next: (game: Game, walkers: readonly Walker[], damage: number) => Walker | undefined): Part {
  const aim = (game: Game, hits: readonly Hit[]): Map<Permanent, Hit[]> => {
    const damage = new Map<Permanent, Hit[]>();
    let left = hits.reduce((sum, { amount }) => sum + amount, 0);
    while (left > 0) {
      const walker = next(
        game,
        walkersOf(game).filter(({ card }) => !damage.has(card)),
        left,
      );
      if (!walker) break;
      damage.set(walker.card, []);
      let due = Math.min(left, walker.loyalty);
      left -= due;
      for (const hit of hits) if (due > 0) due -= divert(damage, walker, hit, Math.min(due, hit.amount));
    }
    return damage;
  };
  return { slots: { attack: { aim } } };
}

export const spillByLoyalty = definePart({
  id: 'spill-by-loyalty',
  params: {},
  part: () => spilling((_, walkers) => walkers.toSorted((a, b) => b.loyalty - a.loyalty)[0]),
});

export const spillAsPlayersChoose = definePart({
  id: 'spill-as-players-choose',
  params: {},
  part: () =>
    spilling((game, walkers, damage) => {
      if (damage >= walkers.reduce((sum, { loyalty }) => sum + loyalty, 0)) return walkers[0];
      const name = playersChoose(
        game,
        { ask: 'worded', text: `Which planeswalker takes the next of ${damage} damage?` },
        walkers.map((walker) => walker.name),
      );
      return walkers.find((walker) => walker.name === name);
    }),
});

const TEAM = 'the team';
const DIVIDED = 'ask for each attacker';

/** The players aim the attack. It goes at the team unless they change that, and what goes at a planeswalker does not spill. */
export const attacksTheTeam = definePart({
  id: 'attacks-the-team',
  params: {},
  part() {
    const aim = (game: Game, hits: readonly Hit[]): Map<Permanent, Hit[]> => {
      const walkers = walkersOf(game);
      const damage = new Map<Permanent, Hit[]>();
      if (walkers.length === 0) return damage;
      const targets = [TEAM, ...walkers.map(({ name }) => name)];
      const aimed = (who: string, options: readonly string[]): string =>
        playersChoose(game, { ask: 'worded', text: `Whom does ${who} attack?` }, options);
      const all = aimed('the Horde', hits.length > 1 ? [...targets, DIVIDED] : targets);
      for (const hit of hits) {
        const name = all === DIVIDED ? aimed(`${game.defOf(hit.attacker).name} (${hit.amount})`, targets) : all;
        const walker = walkers.find((each) => each.name === name);
        if (walker) divert(damage, walker, hit);
      }
      return damage;
    };
    return { slots: { attack: { aim } } };
  },
});

function likelyDefenders(game: Game): number[] {
  const seats = livingSeats(game);
  const { life } = game.state;
  const least = Math.min(...seats.map((seat) => life[seat] ?? 0));
  return isCunning(game) ? seats.filter((seat) => life[seat] === least) : seats;
}

/** Attacks one living player at random, or if cunning the one with the least life. Each planeswalker draws as many attackers as it has loyalty, with no spill. */
export const randomDefender = definePart({
  id: 'random-defender',
  params: {
    /** Whose planeswalkers draw attackers. */
    walkers: oneOf(['all', 'defender']).default('all'),
  },
  requires: ['life-each'],
  part: ({ walkers }) => ({
    slots: {
      attack: {
        defender: (game) => sample(game, likelyDefenders(game), 1)[0] ?? 0,
        declare(game, attackers) {
          const exposed = walkersOf(game).filter(({ seat }) => walkers === 'all' || seat === game.state.turn.defender);
          if (exposed.length === 0) return;
          const free = shuffled(game, attackers);
          for (const { name, loyalty } of shuffled(game, exposed)) {
            for (const card of free.splice(0, loyalty)) card.walker = name;
          }
        },
        aim(game, hits) {
          const damage = new Map<Permanent, Hit[]>();
          const standing = walkersOf(game);
          for (const hit of hits) {
            if (hit.attacker.walker === undefined) continue;
            const walker = standing.find(({ name }) => name === hit.attacker.walker);
            if (walker) divert(damage, walker, hit);
            hit.amount = 0;
          }
          return damage;
        },
      },
    },
  }),
});

/** Every attacker goes at the players, as if goaded. */
export const walkersNotAttacked = definePart({
  id: 'walkers-not-attacked',
  params: {},
  part: () => ({ slots: { attack: { aim: () => new Map<Permanent, Hit[]>(), sparesWalkers: true } } }),
});
