import { creaturesOf, isUnder, relocate, traitsOf, type Game } from '../../engine/for-parts.js';
import type { Permanent } from '../../model/permanent.js';
import { Refusal } from '../../model/refusal.js';
import { CARD_NAME, definePart } from '../loading/define-part.js';
import { dealNeeding } from './kinds.js';

/** The `since` of the card as it began, so that one that has left and come back has still left. */
const SINCE = 'figurehead-since';

function figureheadIn(game: Game): Permanent | undefined {
  return game.state.zones.battlefield.find(({ since }) => since === game.state.counters[SINCE]);
}

/**
 * One of the deck's cards begins on the battlefield, and the players win when it leaves. It cannot while the Horde has a
 * creature of the type that `guards` it.
 */
export const figurehead = definePart({
  id: 'figurehead',
  params: { card: CARD_NAME, guards: CARD_NAME },
  role: 'leader',
  keeps: [SINCE],
  part: ({ card: name, guards }) => ({
    says: { summary: () => `you win when ${name} leaves the battlefield, which no ${guards} lets it do` },
    deal: { ...dealNeeding({ name }), setsAside: (entries) => entries.find(({ card }) => card.name === name)?.card },
    start(game) {
      const card = game.state.zones.command.find((each) => game.defOf(each).name === name);
      if (!card) throw new Refusal(`These rules need a deck with ${name} in it.`);
      const [placed] = relocate(game, [{ card, from: 'command', to: 'battlefield', cause: 'rule', by: 'rule' }]);
      game.state.counters[SINCE] = placed?.since ?? 0;
    },
    // As a rule, it holds even when the card has lost its abilities.
    abilities: [
      {
        from: 'the rules',
        ability: {
          kind: 'restriction',
          rule: 'cannot-leave',
          group: { side: 'you', filter: { is: 'named', name } },
          condition: {
            if: 'at-least',
            least: 1,
            amount: { of: 'count', group: { side: 'you', filter: { is: 'subtype', subtype: guards } } },
          },
        },
      },
    ],
    slots: {
      ending: { decked: 'leaves', won: (game) => (figureheadIn(game) ? undefined : `${name} has fallen.`) },
    },
    panel(game) {
      const card = figureheadIn(game);
      if (!card) return {};
      const value = creaturesOf(game).filter((each) => traitsOf(game, each).subtypes.includes(guards)).length;
      const held = isUnder(game, 'cannot-leave', card);
      const doomed = (card.damage ?? 0) >= traitsOf(game, card).toughness;
      return {
        counters: [{ key: 'guards', label: `${guards}s`, value }],
        lines: [
          {
            text: `${name} has lethal damage, and falls if the last ${guards} goes this turn.`,
            applies: doomed && held,
          },
          { text: `No ${guards} is left, so ${name} can be removed.`, applies: !held },
        ].filter(({ applies }) => applies),
      };
    },
  }),
});
