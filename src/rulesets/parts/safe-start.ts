import type { Game } from '../../engine/game.js';
import { shuffled } from '../../engine/random.js';
import type { HouseRule } from '../../engine/rules.js';
import type { Permanent } from '../../model/state.js';
import { dangerOf } from '../danger.js';

function share(game: Game, setting: string): number {
  return Math.ceil((game.state.zones.library.length * Math.min(100, game.setting(setting))) / 100);
}

/**
 * Swaps each of the worst cards in the top of the library with a random milder one from below. A token swaps with a
 * token where it can, and a spell with a spell, so that the waves stay as long as they were.
 */
function buryTheWorst(game: Game): void {
  const { library } = game.state.zones;
  const danger = (card: Permanent): number => dangerOf(game.defOf(card));
  const bar = library.map(danger).sort((a, b) => b - a)[share(game, 'safe-worst')] ?? Infinity;
  const depth = library.length - share(game, 'safe-depth');
  const milder = shuffled(game, [...library.entries()].slice(0, depth)).filter(([, card]) => danger(card) <= bar);
  const worst = [...library.entries()].slice(depth).filter(([, card]) => danger(card) > bar);
  for (const [from, card] of worst.sort(([, a], [, b]) => danger(b) - danger(a))) {
    const alike = milder.findIndex(([, other]) => game.defOf(other).token === game.defOf(card).token);
    const [swap] = milder.splice(Math.max(0, alike), 1);
    if (!swap) return;
    [library[from], library[swap[0]]] = [swap[1], card];
  }
}

export const safeStart: HouseRule = {
  id: 'safe-start',
  summary: "The deck's worst cards are kept out of the top third of the library.",
  part: { settings: { 'safe-worst': 15, 'safe-depth': 33 }, arrange: buryTheWorst },
};
