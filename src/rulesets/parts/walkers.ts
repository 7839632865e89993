import { playersChoose } from '../../engine/choose.js';
import type { Game } from '../../engine/game.js';
import { sample, shuffled } from '../../engine/random.js';
import type { HouseRule } from '../../engine/rule-set.js';
import type { Hit, Part } from '../../engine/rules.js';
import { livingSeats } from '../../engine/seats.js';
import type { Walker } from '../../model/state.js';

/** Whole creatures, in random order, go at the planeswalker of highest mana value until it is dead. */
export function walkersByManaValue(): Part {
  const aim = (game: Game, hits: readonly Hit[]): Map<Walker, number> => {
    const waiting = game.state.walkers.length > 0 ? shuffled(game, hits) : [];
    const damage = new Map<Walker, number>();
    for (const walker of shuffled(game, game.state.walkers).sort((a, b) => b.manaValue - a.manaValue)) {
      let dealt = 0;
      while (dealt < walker.loyalty) {
        const hit = waiting.pop();
        if (!hit) break;
        dealt += hit.amount;
        hit.amount = 0;
      }
      damage.set(walker, dealt);
    }
    return damage;
  };
  return { slots: { attack: { aim } } };
}

/** Damage runs through the planeswalkers, `next` naming each in turn, and what is left reaches the team. */
function spilling(next: (game: Game, walkers: readonly Walker[], damage: number) => Walker | undefined): Part {
  const aim = (game: Game, hits: readonly Hit[]): Map<Walker, number> => {
    const damage = new Map<Walker, number>();
    const total = hits.reduce((sum, { amount }) => sum + amount, 0);
    let left = total;
    while (left > 0) {
      const walker = next(
        game,
        game.state.walkers.filter((each) => !damage.has(each)),
        left,
      );
      if (!walker) break;
      damage.set(walker, Math.min(left, walker.loyalty));
      left -= Math.min(left, walker.loyalty);
    }
    let absorbed = total - left;
    for (const hit of hits) {
      const taken = Math.min(absorbed, hit.amount);
      hit.amount -= taken;
      absorbed -= taken;
    }
    return damage;
  };
  return { slots: { attack: { aim } } };
}

export function spillByLoyalty(): Part {
  return spilling((_, walkers) => walkers.toSorted((a, b) => b.loyalty - a.loyalty)[0]);
}

export function spillAsPlayersChoose(): Part {
  return spilling((game, walkers, damage) => {
    if (damage >= walkers.reduce((sum, { loyalty }) => sum + loyalty, 0)) return walkers[0];
    const name = playersChoose(
      game,
      `Which planeswalker takes the next of ${damage} damage?`,
      walkers.map((walker) => walker.name),
    );
    return walkers.find((walker) => walker.name === name);
  });
}

export const defenderWalkers: HouseRule = {
  id: 'defender-walkers',
  summary: "Only the attacked player's planeswalkers draw attackers.",
  part: {},
};

/** Attacks one living player at random. Each planeswalker draws as many attackers as it has loyalty, with no spill. */
export function randomDefender(): Part {
  return {
    slots: {
      attack: {
        defender: (game) => sample(game, livingSeats(game), 1)[0] ?? 0,
        declare(game, attackers) {
          const { walkers, turn } = game.state;
          const exposed = game.setup.house.includes(defenderWalkers.id)
            ? walkers.filter(({ seat }) => seat === turn.defender)
            : walkers;
          if (exposed.length === 0) return;
          const free = shuffled(game, attackers);
          for (const { name, loyalty } of shuffled(game, exposed)) {
            const sent = free.splice(0, loyalty);
            for (const card of sent) card.walker = name;
            if (sent.length > 0) game.note(`${sent.length} at ${name}. Only its controller may block for it.`);
          }
        },
        aim(game, hits) {
          const damage = new Map<Walker, number>();
          for (const hit of hits) {
            if (hit.attacker.walker === undefined) continue;
            const walker = game.state.walkers.find(({ name }) => name === hit.attacker.walker);
            if (walker) damage.set(walker, (damage.get(walker) ?? 0) + hit.amount);
            hit.amount = 0;
          }
          return damage;
        },
      },
    },
  };
}
