import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BUILT_IN_DECKS, findBuiltInCard, findBuiltInDeck } from '../../src/cards/index.js';
import { applyMove, stacksOf, whyUnfit, type Game, type RuleSet } from '../../src/engine/index.js';
import type { Move } from '../../src/model/move.js';
import { Refusal } from '../../src/model/refusal.js';
import { loadRuleSet, RULE_SETS, startGame } from '../../src/rulesets/index.js';
import { panelScreen } from '../../src/view/index.js';
import { codedDeck } from '../support/coded-deck.js';
import { combinations } from '../support/combinations.js';
import { brokenInvariants, freezeShared, lastingIds, reloaded } from '../support/invariants.js';
import { randomMoves } from '../support/random-moves.js';
import { expectFits } from '../view/reading.js';

const MOVES = 120;

function decksFor(set: RuleSet) {
  const fitting = BUILT_IN_DECKS.filter(({ name, list }) => !whyUnfit(set.rulesFor([]), { name, entries: list(1) }));
  return fitting.map(({ name }) => name);
}

/** Any rule set with any built-in deck that it can play, mostly its own. */
function tables(set: RuleSet) {
  const [own, decks] = [codedDeck(set.from ?? set.id, 1).name, decksFor(set)];
  return fc.record({
    seed: fc.nat(),
    players: fc.integer({ min: set.players.min, max: 4 }),
    deck: fc.oneof(fc.constant(own), fc.constantFrom(own, ...decks)),
    house: fc.subarray(set.house.map(({ id }) => id)),
  });
}

function start(set: RuleSet, { deck, ...options }: { seed: number; players: number; deck: string; house: string[] }) {
  const entries = findBuiltInDeck(deck)!.list(options.players);
  return startGame(set, {
    ...options,
    setupTurns: 1,
    life: 60,
    deck: { name: deck, entries },
    findCard: findBuiltInCard,
  }).game;
}

function unlessRefused<T>(work: () => T) {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

function attempt(game: Game, move: Move, askTies: boolean) {
  try {
    return applyMove(game, move, { askTies });
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

type Table = Parameters<typeof start>[1];

/** Random moves, among which are attacks on single creatures where the rules have them. */
function movesAt({ seed }: Table) {
  const moves = randomMoves(seed);
  let made = 0;
  const any = (game: Game): Move => {
    const stacks = ++made % 7 === 0 && game.rules.parts.some(({ actions }) => actions?.attack) ? stacksOf(game) : [];
    const target = stacks[made % stacks.length];
    return target ? { type: 'action', action: 'attack', verb: 'creature', names: [target.ref] } : moves.any(game);
  };
  return { ...moves, any };
}

function expectTwinsAlike(set: RuleSet, table: Table) {
  const [game, moves] = [start(set, table), movesAt(table)];
  let twin = start(loadRuleSet(JSON.parse(JSON.stringify(set.sheet))), table);
  for (let step = 0; step < MOVES; step++) {
    const [move, askTies, before] = [moves.any(game), moves.askTies(), JSON.stringify(game.state)];
    twin = reloaded(twin);
    const outcome = attempt(game, move, askTies);
    expect(JSON.stringify(attempt(twin, move, askTies))).toBe(JSON.stringify(outcome));
    const after = JSON.stringify(game.state);
    if (JSON.stringify(twin.state) !== after) expect(twin.state).toEqual(game.state);
    if (typeof outcome === 'string' && after !== before) expect(JSON.parse(after), outcome).toEqual(JSON.parse(before));
  }
}

function expectInvariants(set: RuleSet, table: Table) {
  const [game, moves] = [start(set, table), movesAt(table)];
  const vanishes = set.parts.some(({ part }) => part === 'deck-tokens-vanish');
  const ids = vanishes ? [] : lastingIds(game);
  for (let step = 0; step < MOVES; step++) {
    const move = moves.any(game);
    freezeShared(game);
    attempt(game, move, moves.askTies());
    expect(brokenInvariants(game, ids), JSON.stringify(move)).toEqual([]);
    if (step % 20 === 0) expectFits(panelScreen({ game: reloaded(game), seats: [], log: [] }));
  }
}

function pressOn(game: Game) {
  applyMove(game, { type: game.state.prompt.kind === 'blocks' ? 'take' : 'next' });
}

/** Each turn the players destroy all and then deal much damage, so even a Horde that cannot hurt them is beaten. */
function playToAnEnd(game: Game) {
  const blows: Move[] = [
    { type: 'wipe', how: 'sacrifice', what: 'nonland' },
    { type: 'damage', amount: 20 },
  ];
  for (let step = 0; step < 3000 && !game.state.result; step++) {
    for (const blow of blows) if (game.state.prompt.kind === 'turn') attempt(game, blow, false);
    const { prompt, turn } = game.state;
    // A question about a report is answered, and the turn then ends without that report again.
    while (turn.side === 'players' && prompt.kind === 'question' && game.state.prompt.kind === 'question')
      pressOn(game);
    if (!game.state.result) pressOn(game);
  }
  return game.state.result;
}

/** Each property, over so many games of each rule set. */
export function testProperties(games: number) {
  const runs = { seed: 2026, numRuns: games, endOnFailure: true };

  describe.each(RULE_SETS)('$id', { timeout: 600_000 }, (set) => {
    test('a twin that is reloaded after every move stays identical, and a refused move changes nothing', () => {
      fc.assert(
        fc.property(tables(set), (table) => expectTwinsAlike(set, table)),
        runs,
      );
    });

    test('each card is in one zone, no size is stale, nothing shared is edited, and every question can be answered', () => {
      fc.assert(
        fc.property(tables(set), (table) => expectInvariants(set, table)),
        runs,
      );
    });

    test('a table that only ever presses on loses, and is never refused', () => {
      fc.assert(
        fc.property(tables(set), (table) => {
          const game = start(set, { ...table, deck: codedDeck(set.id, 1).name });
          for (let step = 0; step < 2000 && !game.state.result; step++) pressOn(game);
          expect(game.state.result?.outcome).toBe('lost');
        }),
        runs,
      );
    });
  });
}

/** The same over so many random combinations of parts that load. Those that do not must be refused, and not crash. */
export function testCombinations(count: number, seed = 2026) {
  test(
    'a random combination of parts is refused as it loads, or keeps every property and plays to an end',
    { timeout: 600_000 },
    () => {
      fc.assert(
        fc.property(combinations, fc.gen(), (draft, generate) => {
          const set = unlessRefused(() => loadRuleSet(draft));
          fc.pre(set !== undefined);
          const table = generate(tables, set);
          fc.pre(unlessRefused(() => start(set, table)) !== undefined);
          expectTwinsAlike(set, table);
          expectInvariants(set, table);
          expect(playToAnEnd(start(set, table))).toBeDefined();
        }),
        { seed, numRuns: count, endOnFailure: true },
      );
    },
  );
}
