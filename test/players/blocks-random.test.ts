import { expect, test } from 'vitest';
import { findBuiltInCard } from '../../src/cards/index.js';
import { applyMove, attackTotal, stacksOf, type Game, whyUnfit } from '../../src/engine/index.js';
import { describedCreature } from '../../src/input/index.js';
import type { Deck } from '../../src/model/card.js';
import type { GameEvent } from '../../src/model/event.js';
import type { Move } from '../../src/model/move.js';
import { Refusal } from '../../src/model/refusal.js';
import { RULE_SETS, startGame } from '../../src/rulesets/index.js';
import { reloaded } from '../support/invariants.js';
import { randomMoves } from '../support/random-moves.js';
import { cardNamed } from '../support/scenario.js';
import { BUILT_IN } from '../support/soak.js';

const KEYWORDS = ['', '', 'first strike', 'double strike', 'deathtouch', 'lifelink', 'trample', 'wither', 'menace'];

function attempt(game: Game, move: Move) {
  try {
    return applyMove(game, move);
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}

/** With every question given its default, up to the next turn. */
function taken(game: Game) {
  const events: GameEvent[] = applyMove(game, { type: 'take' });
  while (game.state.prompt.kind === 'question' && game.state.agenda.some((frame) => frame.do === 'end-combat'))
    events.push(...applyMove(game, { type: 'next' }));
  const turned = events.findIndex(({ type }) => type === 'turn');
  return turned < 0 ? events : events.slice(0, turned);
}

/** Nothing in the Hydra's own deck attacks, so its rules meet the others, which one Head makes fit. */
function withAHead(deck: Deck): Deck {
  return { ...deck, entries: [...deck.entries, { card: cardNamed('Hydra Head'), count: 1 }] };
}

test.each(RULE_SETS)('under $id the forecast is true, changes nothing, and no paper card is left behind', (set) => {
  const decks = BUILT_IN.map((deck) => (set.id === 'hydra' ? withAHead(deck) : deck)).filter(
    (deck) => !whyUnfit(set.rulesFor([]), deck),
  );
  let combats = 0;
  for (let seed = 1; seed <= 6; seed++) {
    const { int, oneOf } = randomMoves(seed);
    const creature = () => ({
      card: describedCreature(`${int(0, 4)}/${int(1, 5)} ${oneOf(KEYWORDS)} ${oneOf(KEYWORDS)}`, { token: false }),
    });
    const creatures = () => Array.from({ length: int(1, 3) }, creature);
    const options = { seed, deck: oneOf(decks), players: set.players.min, setupTurns: 0, life: 200 };
    const { game } = startGame(set, { ...options, findCard: findBuiltInCard });
    for (let moves = 0; moves < 40 && !game.state.result; moves++) {
      const { kind } = game.state.prompt;
      if (kind === 'turn')
        expect(game.state.zones.battlefield.filter((card) => card.lent ?? card.blocking)).toEqual([]);
      if (kind === 'turn' && int(0, 2) === 0) attempt(game, { type: 'damage', amount: 0, attackers: creatures() });
      else if (kind !== 'blocks') applyMove(game, { type: 'next' });
      else {
        const attackers = stacksOf(game).filter(({ card }) => card.attacking);
        const blocks = attackers.flatMap(({ ref }) =>
          attempt(game, { type: 'block', attacker: ref, with: creatures() }),
        );
        const saved = JSON.stringify(game.state);
        const [forecast, twin] = [attackTotal(game), reloaded(game)];
        expect(JSON.stringify(game.state)).toBe(saved);
        const events = taken(game);
        expect(taken(twin)).toEqual(events);
        const dealt = events.map((event) =>
          'total' in event && 'cause' in event && event.cause === 'combat' ? event.change : 0,
        );
        if (blocks.length > 0) expect(dealt.reduce((sum, change) => sum + Math.abs(change), 0)).toBe(forecast);
        combats++;
      }
    }
  }
  expect(combats).toBeGreaterThan(6);
});
