import { creaturesOf, moveCards, topOfLibrary, traitsOf, type Game } from '../../engine/for-parts.js';
import type { Permanent } from '../../model/permanent.js';
import { CARD_NAME, definePart, whole } from '../loading/define-part.js';
import { dealNeeding } from './kinds.js';
import { startsInPlay } from './starts-in-play.js';

/* Creatures of one type that are the Horde's body: they grow back, and must all be killed. */

export function headsOf(game: Game, subtype: string): Permanent[] {
  return creaturesOf(game).filter((card) => traitsOf(game, card).subtypes.includes(subtype));
}

/** Each time one leaves play, so many `cards` are turned up. Those of its type enter, and the rest go to the graveyard. */
export const regrowth = definePart({
  id: 'regrowth',
  params: { subtype: CARD_NAME, cards: whole(0) },
  part: ({ subtype, cards }) => ({
    settings: { regrowth: cards },
    says: { settings: { regrowth: (value) => `each ${subtype} that leaves turns up ${value}` } },
    // It runs after the triggers of all that left together have been queued, so their rewards come first.
    moved(game, { from, cause }, card) {
      if (from === 'battlefield' && cause !== 'fix' && game.defOf(card).subtypes.includes(subtype))
        game.trigger('regrow');
    },
    tasks: {
      regrow(game) {
        const shown = topOfLibrary(game, game.setting('regrowth'));
        const heads = shown.filter((card) => game.defOf(card).subtypes.includes(subtype));
        const route = { from: 'library', by: 'rule', why: 'regrowth' } as const;
        const rest = shown.filter((card) => !heads.includes(card));
        moveCards(game, heads, { ...route, to: 'battlefield', cause: 'reanimate' });
        moveCards(game, rest, { ...route, to: 'graveyard', cause: 'mill' });
      },
    },
  }),
});

/** The players win when a turn ends with none of them in play. */
export const winWhenHeadless = definePart({
  id: 'win-when-headless',
  params: { subtype: CARD_NAME },
  requires: [startsInPlay.id],
  part: ({ subtype }) => ({
    deal: dealNeeding({ subtype }),
    slots: {
      ending: {
        decked: 'leaves',
        won(game) {
          const { agenda, turn } = game.state;
          const between = agenda.length === 0 && turn.number > 0;
          return between && headsOf(game, subtype).length === 0 ? `The turn ended with no ${subtype} left.` : undefined;
        },
      },
    },
    start(game) {
      game.note(`Kill every ${subtype}, then end the turn to win.`);
    },
    unplayable: (game) =>
      headsOf(game, subtype).length === 0
        ? `No ${subtype} would start in play, so you would win at once. Have starts-in-play place one, with in-play=1 or more.`
        : undefined,
    panel(game) {
      const { length } = headsOf(game, subtype);
      return {
        counters: [{ key: 'heads', label: `${subtype}s`, value: length }],
        lines: [{ text: `You win if a turn ends with no ${subtype} in play.`, applies: length === 0 }],
      };
    },
  }),
});
