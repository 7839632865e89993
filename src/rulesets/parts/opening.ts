import { create, relocate, type Game } from '../../engine/for-parts.js';
import type { Zone } from '../../model/state.js';
import { CARD_NAME, definePart, FLAG, ID, MOST_PLAYERS, SENTENCES, whole } from '../loading/define-part.js';

/** Puts one of the rule set's own cards in place, with no trigger, and returns its id. In the library it goes last. */
export function placeFixedCard(game: Game, name: string, to: Zone): number {
  const id = game.tick();
  relocate(game, [{ card: { id, def: game.fixed(name) }, to, position: 'bottom', cause: 'rule', by: 'rule' }]);
  return id;
}

/** A card whose abilities work all game, and that nothing can touch. */
export const inCommandZone = definePart({
  id: 'in-command-zone',
  params: { card: CARD_NAME },
  repeats: true,
  part: ({ card }) => ({
    deal: { cards: [card] },
    start(game) {
      placeFixedCard(game, card, 'command');
    },
  }),
});

export const openingTokens = definePart({
  id: 'opening-tokens',
  params: { card: CARD_NAME, count: whole(0) },
  part: ({ card, count }) => ({
    deal: { cards: [card] },
    settings: { 'first-tokens': count },
    says: { settings: { 'first-tokens': (value) => `it starts with ${value} token${value === 1 ? '' : 's'}` } },
    start(game) {
      create(game, game.fixed(card), game.setting('first-tokens'), { by: 'rule' });
    },
  }),
});

/** Said once, as the game starts. */
export const reminder = definePart({
  id: 'reminder',
  params: { text: SENTENCES },
  repeats: true,
  part: ({ text }) => ({
    start(game) {
      game.note(text);
    },
  }),
});

/** Said as the game starts, where the rules as written are lopsided: at the tables that fit all of what is given. */
export const warning = definePart({
  id: 'warning',
  params: {
    text: SENTENCES,
    players: whole(1, MOST_PLAYERS).optional(),
    /** Whether the players have any. */
    setupTurns: FLAG.optional(),
    unlessHouse: ID.optional(),
  },
  repeats: true,
  part: ({ text, players, setupTurns, unlessHouse }) => ({
    start(game) {
      const hasSetup = (game.setup.settings['setup-turns'] ?? 0) > 0;
      const fits = (players ?? game.setup.players) === game.setup.players && (setupTurns ?? hasSetup) === hasSetup;
      if (fits && !game.setup.house.some((id) => id === unlessHouse)) game.warn(text);
    },
  }),
});
