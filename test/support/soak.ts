import { BUILT_IN_DECKS, findBuiltInCard } from '../../src/cards/index.js';
import { messageBody } from '../../src/discord/message.js';
import { applyMove, whyUnfit, type Game } from '../../src/engine/index.js';
import type { CardDef, Deck } from '../../src/model/card.js';
import { DIFFICULTIES, RUNGS } from '../../src/model/difficulty.js';
import type { GameEvent } from '../../src/model/event.js';
import { Refusal } from '../../src/model/refusal.js';
import { messageProblems } from '../../src/practice/discord/index.js';
import { RULE_SETS, startGame } from '../../src/rulesets/index.js';
import { checked } from '../../src/store/codec.js';
import { panelScreen } from '../../src/view/index.js';
import { brokenInvariants, brokenState, lastingIds } from './invariants.js';
import { randomMoves } from './random-moves.js';

const MOST_MOVES = 120;
/** One move in this many is also reloaded, checked against the save schema, drawn, and held to Discord's limits. */
const DEEP = 50;

export const BUILT_IN: readonly Deck[] = BUILT_IN_DECKS.map((deck) => ({ name: deck.name, entries: deck.list(4) }));

function brokenDeeply(game: Game, ids: readonly number[], events: GameEvent[]): string[] {
  checked('snapshot', { phase: 'game', state: game.state, seats: [] });
  checked('deed', { kind: 'move', move: { type: 'next' }, events });
  const screen = panelScreen({ game, seats: [], log: [{ events }], ended: false });
  const { embeds, components } = messageBody({ kind: 'panel', screen, stamp: { game: 1, step: 1 } });
  return [...brokenInvariants(game, ids), ...messageProblems(JSON.parse(JSON.stringify({ embeds, components })))];
}

/** Plays random moves until the game ends. Everything follows from the seed and the decks. Throws what went wrong. */
export function soakGame(seed: number, decks: readonly Deck[], playersCards?: readonly CardDef[]) {
  const moves = randomMoves(seed, playersCards);
  const deck = moves.oneOf(decks);
  const set = moves.oneOf(RULE_SETS.filter((each) => !whyUnfit(each.rulesFor([]), deck)));
  const { game } = startGame(set, {
    seed,
    deck,
    players: moves.int(set.players.min, 4),
    difficulty: moves.oneOf([...DIFFICULTIES, ...RUNGS]),
    house: set.house.map(({ id }) => id).filter(() => moves.int(0, 4) === 0),
    setupTurns: 0,
    findCard: findBuiltInCard,
  });
  const ids = lastingIds(game);
  let made = 0;
  for (; made < MOST_MOVES && !game.state.result; made++) {
    const forward = moves.int(0, 1) === 0;
    const move = forward ? moves.forward(game) : moves.report(game);
    try {
      const events = applyMove(game, move, { askTies: moves.askTies() });
      const problems = moves.int(1, DEEP) === 1 ? brokenDeeply(game, ids, events) : brokenState(game, ids);
      if (problems.length > 0) throw new Error(problems.join('; '));
    } catch (error) {
      // A typed answer may be refused, but a bare one never is.
      if (error instanceof Refusal && (!forward || 'answer' in move || 'combatant' in move)) continue;
      throw new Error(
        `Seed ${seed}, ${set.id} with ${deck.name}, move ${made} ${JSON.stringify('card' in move && typeof move.card === 'object' ? { ...move, card: move.card.name } : move)}: ${String(error)}`,
        { cause: error },
      );
    }
  }
  return { moves: made, ended: game.state.result !== undefined };
}
