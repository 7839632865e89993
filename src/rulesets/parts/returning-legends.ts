import { phaseOut } from '../../engine/for-parts.js';
import { definePart } from '../loading/define-part.js';

const WHY = 'a legend is not milled';

/** A legendary creature that lost life would mill enters instead, and phases out until the Horde's next turn. */
export const returningLegends = definePart({
  id: 'returning-legends',
  params: {},
  needs: 'milling',
  part: () => ({
    says: { summary: () => 'a legendary creature that your damage mills enters instead' },
    redirect(game, move) {
      // Another rule that mills, such as regrowth, says why.
      if (move.cause !== 'mill' || move.by !== 'rule' || move.why !== undefined) return;
      const { legendary, types } = game.defOf(move.card);
      if (!legendary || !types.includes('creature')) return;
      move.to = 'battlefield';
      move.cause = 'rule';
      move.why = WHY;
    },
    moved(game, { why }, card) {
      if (why !== WHY) return;
      phaseOut(game, [card]);
      game.warn(`${game.defOf(card).name} is phased out, and returns on the Horde's next turn.`);
    },
  }),
});
