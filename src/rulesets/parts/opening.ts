import type { Game } from '../../engine/game.js';
import { create } from '../../engine/propose.js';
import type { Part } from '../../engine/rules.js';
import { relocate } from '../../engine/zones.js';
import type { Zone } from '../../model/state.js';

/** Puts one of the rule set's own cards in place, with no trigger. In the library it goes to the bottom. */
export function placeFixedCard(game: Game, name: string, to: Zone): void {
  relocate(game, [
    { card: { id: game.tick(), def: game.fixed(name) }, to, position: 'bottom', cause: 'rule', by: 'rule' },
  ]);
}

/** A card whose abilities work all game, and that nothing can touch. */
export function inCommandZone(name: string): Part {
  return {
    cards: [name],
    start(game) {
      placeFixedCard(game, name, 'command');
    },
  };
}

export function openingTokens(name: string, count: number): Part {
  return {
    cards: [name],
    settings: { 'first-tokens': count },
    start(game) {
      create(game, game.fixed(name), game.setting('first-tokens'), { by: 'rule' });
    },
  };
}

/** Said once, as the game starts. */
export function reminder(text: string): Part {
  return {
    start(game) {
      game.note(text);
    },
  };
}

/** Said as the game starts, where the rules as written are lopsided. */
export function warning(text: string, applies: (game: Game) => boolean): Part {
  return {
    start(game) {
      if (applies(game)) game.warn(text);
    },
  };
}
