import { extraWaves, mayCast, reveal, topOfLibrary, type Game } from '../../engine/for-parts.js';
import { definePart, FLAG, whole } from '../loading/define-part.js';
import { CASTS_ITS_HAND_TOO, isWavesOwn } from './casting.js';

/**
 * Turns up so many `cards`, `perPlayer` more for each player and one for each extra wave, all at once, and casts them in
 * that order. With `counted`, the panel shows the number even when it is the usual one.
 */
export const castsTopCards = definePart({
  id: 'casts-top-cards',
  params: { cards: whole(0), perPlayer: whole(0).default(0), counted: FLAG.default(false) },
  part({ cards, perPlayer, counted }) {
    const usualFor = (game: Game, players: number): number => game.setting('top-cards') + perPlayer * players;
    const besides = perPlayer > 0 ? `, and ${perPlayer} more a player` : '';
    return {
      ...CASTS_ITS_HAND_TOO,
      settings: { 'top-cards': cards },
      says: { settings: { 'top-cards': (value) => `it casts ${value} a turn${besides}` } },
      slots: {
        wave(game) {
          if (game.state.zones.library.length === 0 || !mayCast(game)) return;
          const usual = usualFor(game, game.state.party);
          const count = usual + extraWaves(game, usual);
          if (count > 0) game.schedule(reveal(game, topOfLibrary(game, count), 'library'));
          else game.note('At this pace the Horde casts nothing this turn.');
        },
      },
      panel(game) {
        const { seats, turn, zones } = game.state;
        const usual = usualFor(game, seats.filter(({ status }) => status === 'in').length);
        const next = usual + extraWaves(game, usual, turn.hordeTurns + 1);
        if (zones.library.length === 0 || (next === usual && !counted)) return {};
        return { counters: [{ key: 'nextCards', label: 'Casts next', value: Math.min(next, zones.library.length) }] };
      },
    };
  },
});

/** It has no hand: it never draws or discards, and a spell or a dead card that would go there is in the graveyard. */
export const skipsDrawsAndDiscards = definePart({
  id: 'skips-draws-and-discards',
  params: {},
  role: 'hand',
  part: () => ({
    replace(game, change) {
      if ((change.kind !== 'draw' && change.kind !== 'discard') || isWavesOwn(change)) return change;
      game.note(`The Horde has no hand, so it does not ${change.kind}.`);
      return undefined;
    },
    redirect(_, move) {
      if (move.to !== 'hand' || isWavesOwn(move)) return;
      if (move.from === 'library' || move.from === 'graveyard') move.cancelled = true;
      else Object.assign(move, { to: 'graveyard', why: 'it has no hand' });
    },
  }),
});
