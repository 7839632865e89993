import { creaturesOf, has, isUnder, lethalTo, stacksOf, type Game } from '../../engine/index.js';
import type { Permanent } from '../../model/permanent.js';
import { dangerOf } from '../../rulesets/danger.js';
import type { Match } from '../match.js';
import { bears, note, powerOf, totalPower, type Creature } from './player.js';
import { gainLife } from './reporting.js';

/* The players' attack where the Horde has no life of its own, and the game is won by killing its creatures. */

/** The most dangerous first, then the toughest. What only stands in for the Horde itself comes after the rest. */
function preyOf(game: Game): Permanent[] {
  const takers = game.rules.damage.takers?.(game) ?? [];
  return creaturesOf(game)
    .filter((card) => isUnder(game, 'attackable', card) && !has(game, card, 'indestructible'))
    .map((card) => ({ card, last: Number(takers.includes(card)), danger: dangerOf(game.defOf(card)) }))
    .sort((a, b) => a.last - b.last || b.danger - a.danger || lethalTo(game, b.card) - lethalTo(game, a.card))
    .map(({ card }) => card);
}

/** The smallest that finishes the job, or else the biggest and so on. `free` has the biggest first. */
function gangFor(free: readonly Creature[], lethal: number): Creature[] {
  const finisher = free.findLast((each) => powerOf(each) >= lethal || bears(each, 'deathtouch'));
  if (finisher) return [finisher];
  const [biggest, ...rest] = free;
  const others = biggest ? gangFor(rest, lethal - powerOf(biggest)) : [];
  return biggest && others.length > 0 ? [biggest, ...others] : [];
}

/** Attacks only what dies of it. All are declared before any damage, so nothing that arrives meanwhile is attacked. */
export function gangUp(match: Match, attackers: readonly Creature[]): void {
  const { game } = match;
  let free = attackers.toSorted((a, b) => powerOf(b) - powerOf(a));
  const gangs = preyOf(game).map((card) => {
    const lethal = lethalTo(game, card);
    const gang = gangFor(free, lethal);
    free = free.filter((each) => !gang.includes(each));
    return { id: card.id, gang, amount: Math.max(lethal, totalPower(gang)) };
  });
  for (const { id, gang, amount } of gangs.filter((each) => each.gang.length > 0)) {
    for (const creature of gang) {
      creature.tapped = true;
      note(creature.owner, 'attacked');
      if (bears(creature, 'lifelink')) gainLife(match, creature.owner, powerOf(creature));
    }
    const prey = stacksOf(game).find(({ cards }) => cards.some((card) => card.id === id));
    if (prey) match.report({ type: 'damage', amount, target: prey.ref });
  }
}
