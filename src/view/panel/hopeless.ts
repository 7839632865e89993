import { livingSeats, type Game, type Stack } from '../../engine/index.js';
import { totalDamage } from './threat.js';

/** An attack of this many times the table's life is one that it is offered a way out of. */
const SEVERAL = 3;

function willAttack({ card, traits: { creature, keywords } }: Stack): boolean {
  const held = card.locked === true || (card.tapped === true && card.frozen === true);
  const guards = keywords.includes('defender') && !keywords.includes('attacks despite defender');
  return creature && !held && !guards && !keywords.includes("can't attack");
}

/** The attack that waits, or in the players' turn the next one as far as it is on the table. Blocks do not count. */
function comingAttack(game: Game, stacks: readonly Stack[]): number {
  const { kind } = game.state.prompt;
  const attackers = stacks.filter((stack) =>
    kind === 'blocks' ? stack.card.attacking : kind === 'turn' && willAttack(stack),
  );
  return attackers.reduce((sum, stack) => sum + totalDamage(stack), 0);
}

/** The coming attack, where it is several times all the life at the table. */
export function hopelessAttack(game: Game, stacks: readonly Stack[]): number | undefined {
  const { life } = game.state;
  const total = game.sharesLife ? (life[0] ?? 0) : livingSeats(game).reduce((sum, seat) => sum + (life[seat] ?? 0), 0);
  const attack = comingAttack(game, stacks);
  // A table that plays on with no life cannot lose by damage.
  return total > 0 && attack >= SEVERAL * total ? attack : undefined;
}
