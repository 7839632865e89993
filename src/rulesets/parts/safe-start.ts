import { isUnder, shuffled, type Game } from '../../engine/for-parts.js';
import type { Permanent } from '../../model/permanent.js';
import { dangerOf } from '../danger.js';
import { definePart, whole } from '../loading/define-part.js';
import { turnsInRound } from './schedule.js';

/** The most danger that a card of the opening may have. A stacked deck has none, and is left alone. */
const BAR = 'safe-bar';

/** More than any rule set's turn takes, but for a freak run of tokens. */
const DEPTH = 20;

/**
 * Swaps each of the worst cards near the top with a random milder one from below, and returns whether any moved. A token
 * swaps with a token where it can, and a spell with a spell, so that the waves stay as long as they were.
 */
function buryTheWorst(game: Game, bar: number): boolean {
  const { library } = game.state.zones;
  const isBad = (card: Permanent): boolean => dangerOf(game.defOf(card)) > bar;
  // A card that was cast is back here by the players' doing, and stays where they put it.
  const movable = [...library.entries()].filter(
    ([, card]) => card.castTurn === undefined && !isUnder(game, 'unsearchable', card),
  );
  const floor = library.length - Math.min(DEPTH, Math.ceil(library.length / 2));
  const worst = movable.filter(([place, card]) => place >= floor && isBad(card)).reverse();
  if (worst.length === 0) return false;
  const milder = shuffled(
    game,
    movable.filter(([place, card]) => place < floor && !isBad(card)),
  );
  const anyMoves = milder.length > 0;
  for (const [place, card] of worst) {
    const alike = milder.findIndex(([, other]) => game.defOf(other).token === game.defOf(card).token);
    const [swap] = milder.splice(Math.max(0, alike), 1);
    if (swap) [library[place], library[swap[0]]] = [swap[1], card];
  }
  return anyMoves;
}

/** Keeps the worst `percent` of the deck out of the Horde's first `rounds`. */
export const safeOpening = definePart({
  id: 'safe-opening',
  params: { percent: whole(0, 100).default(15), rounds: whole(0).default(3) },
  keeps: [BAR],
  part: ({ percent, rounds }) => ({
    settings: { 'safe-worst': percent, 'safe-rounds': rounds },
    says: {
      summary: () => 'its worst cards stay out of the opening',
      settings: {
        'safe-worst': (value) => `its worst ${value}% of cards are held back`,
        'safe-rounds': (value) => `they are held back until its round ${value + 1}`,
      },
    },
    deal: {
      arrange(game) {
        const dangers = game.state.zones.library.map((card) => dangerOf(game.defOf(card))).sort((a, b) => b - a);
        const worst = Math.min(dangers.length - 1, Math.ceil((dangers.length * game.setting('safe-worst')) / 100));
        const bar = dangers[worst] ?? 0;
        game.state.counters[BAR] = bar;
        if (game.setting('safe-rounds') > 0) buryTheWorst(game, bar);
      },
    },
    // The players mill between its turns, so one arrangement at the start would be gone before the first wave.
    step(game, step) {
      const bar = game.state.counters[BAR];
      if (step !== 'upkeep' || bar === undefined) return;
      if (game.state.turn.hordeTurns > game.setting('safe-rounds') * turnsInRound(game)) return;
      if (buryTheWorst(game, bar)) game.note('Safe start moves its worst cards away from the top of its library.');
    },
  }),
});
