import { cardsAt, traitsOf } from '../../engine/index.js';
import type { Ability, AbilityOf } from '../../model/ability.js';
import { playersAt, type Match } from '../match.js';
import { cardsOut, lose, toughnessOf } from './player.js';
import { fits } from './targets.js';

/** A fixed boost or shrink that reaches the players' creatures, which is the one static effect that they heed. */
export function isSizing(ability: Ability): ability is AbilityOf<'continuous'> {
  if (ability.kind !== 'continuous' || ability.group.side === 'you' || ability.condition) return false;
  return typeof ability.power === 'number' && typeof ability.toughness === 'number';
}

/** Brings each creature's size up to date with its owner's anthems and the Horde's cards. One with no toughness dies. */
export function resize(match: Match): void {
  const { game } = match;
  const sizings = cardsAt(game, 'battlefield')
    .filter((card) => !card.phased && game.defOf(card).abilities.some(isSizing) && !traitsOf(game, card).blank)
    .flatMap((card) =>
      game
        .defOf(card)
        .abilities.filter(isSizing)
        .map((ability) => ({ ability, card })),
    );
  for (const player of playersAt(match)) {
    const anthems = cardsOut(player).reduce((sum, { does, by = 1 }) => sum + (does === 'anthem' ? by : 0), 0);
    for (const creature of player.creatures) {
      // A creature's own anthem is for the others.
      let power = anthems - (creature.card.does === 'anthem' ? (creature.card.by ?? 1) : 0);
      let toughness = power;
      let cause: number | undefined;
      for (const { ability, card } of sizings) {
        if (!fits(ability.group.filter, creature)) continue;
        power += Number(ability.power);
        toughness += Number(ability.toughness);
        cause = card.def;
      }
      creature.lift = [power, toughness];
      if (toughnessOf(creature) > 0) continue;
      lose(creature);
      if (cause !== undefined) match.ledger.blame(game.def(cause).name, 0, 1);
    }
  }
}
