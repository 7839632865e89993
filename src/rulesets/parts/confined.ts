import { definePart, FLAG } from '../loading/define-part.js';

/** Its permanents leave only for the graveyard, or the `library` too, whatever a card says. No player can control one. */
export const confined = definePart({
  id: 'confined',
  params: { library: FLAG.default(false) },
  part: ({ library }) => ({
    says: {
      summary: () => `its permanents cannot be stolen, and leave only for its graveyard${library ? ' or library' : ''}`,
    },
    abilities: [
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
      if (card.owner !== undefined || move.cancelled) return;
      if (to === 'battlefield' && from !== undefined && controller !== undefined) {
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
