import type { ZoneMove } from '../../engine/for-parts.js';
import { definePart, FLAG } from '../loading/define-part.js';

/** Such as the one that hands the players the Relic, or the one by which damage exiles. */
function isAnotherRules({ to, cause, by }: ZoneMove): boolean {
  return (cause === 'rule' && to === 'battlefield') || (cause === 'exile' && by === 'rule');
}

/** Its permanents leave only for the graveyard, or the `library` too, whatever a card says. No player can control one, unless they are `stealable`. */
export const confined = definePart({
  id: 'confined',
  params: { library: FLAG.default(false), stealable: FLAG.default(false) },
  part: ({ library, stealable }) => ({
    says: {
      summary: () =>
        `its permanents ${stealable ? '' : 'cannot be stolen, and '}leave only for its graveyard${library ? ' or library' : ''}`,
    },
    abilities: stealable
      ? []
      : [
          {
            from: 'the rules',
            ability: {
              kind: 'restriction',
              rule: 'unstealable',
              group: { side: 'you', filter: { is: 'all', filters: [] } },
            },
          },
        ],
    redirect(game, move) {
      const { card, from, to, controller } = move;
      if (card.owner !== undefined || card.controller !== undefined || move.cancelled) return;
      if (isAnotherRules(move)) return;
      if (!stealable && to === 'battlefield' && from !== undefined && controller !== undefined) {
        move.cancelled = true;
        game.note(`Under these rules you cannot take ${game.defOf(card).name}.`);
      }
      if (from !== 'battlefield') return;
      move.final = true;
      if (to === 'graveyard' || (library && to === 'library')) return;
      Object.assign(move, { to: 'graveyard', position: undefined, why: 'it can go nowhere else' });
    },
  }),
});
