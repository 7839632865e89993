import { expect, test } from 'vitest';
import { findBuiltInCard } from '../../src/cards/index.js';
import { applyMove, nameGroups, stacksOf } from '../../src/engine/index.js';
import type { GameEvent } from '../../src/model/event.js';
import type { Move } from '../../src/model/move.js';
import { RULE_SETS, startGame } from '../../src/rulesets/index.js';
import { formOf, pageScreen, panelScreen, screenText, type Screen, type TableView } from '../../src/view/index.js';
import { cardNamed, scenario, type Listed } from '../support/scenario.js';
import { controls, expectFits, expectFormFits, intentOf, panelOf, read, undoableIn, viewOf } from './reading.js';
import { codedDeck } from '../support/coded-deck.js';

const awkward = (index: number) => `${index}@everyone https://a.example ${'*_'.repeat(50)}`.slice(0, 100);

const kinds = (name: (index: number) => string, like = 'Walking Corpse'): Listed[] =>
  Array.from({ length: 40 }, (_, index) => [index < 20 ? 8 : 7, { ...cardNamed(like), name: name(index) }]);

/** The panel at each page of its select. */
function panels(view: TableView): Screen[] {
  const screens = [panelScreen(view)];
  while (intentOf(screens.at(-1)!, 'Next page ▶')) screens.push(panelScreen(view, screens.length));
  return screens;
}

function pages(view: TableView, name: string): Screen[] {
  const screens = [pageScreen(view, name)];
  while (intentOf(screens.at(-1)!, 'Next ▶')) screens.push(pageScreen(view, name, screens.length));
  return screens;
}

function expectAllFits(view: TableView) {
  const screens = [
    ...panels(view),
    ...['details', 'cards', 'graveyard', 'exile', 'log'].flatMap((name) => pages(view, name)),
  ];
  for (const screen of screens) {
    expectFits(screen);
    expect(JSON.stringify(screen.boxes)).not.toMatch(/@everyone|https:\/\/|undefined|NaN/);
    for (const { intent } of controls(screen))
      if (intent.kind === 'form') expectFormFits(formOf(view, intent.form, intent.argument));
  }
}

test('300 attackers of 40 kinds: the panel says what it cut, each can be blocked, and Details has them all', () => {
  const table = scenario('classic', { battlefield: kinds((index) => `Ghoul ${index}`) }).hordeTurn();
  const view = viewOf(table);
  expectAllFits(view);
  expect(read(table)).toMatch(/^\d+ more attack for \d+$/m);
  expect(panelOf(table).boxes[1]!.body.split('\n').length).toBeLessThan(20);
  const intents = JSON.stringify(panels(view).flatMap(controls));
  const details = pages(view, 'details').map(screenText).join();
  for (const { ref, label } of stacksOf(table.game)) {
    expect(intents).toContain(`"${ref}"`);
    expect(details).toContain(`× ${label} 2/2`);
  }
});

test('a million damage mills a hundred cards in a line or two', () => {
  const table = scenario('classic', { battlefield: ['Zombie'], library: kinds(awkward) }).damage(1_000_000);
  expectAllFits(viewOf(table));
  expect(read(table)).toContain('mills 300');
});

test('5,000 tokens are one line', () => {
  const table = scenario('classic', { battlefield: ['5000 Zombie'] }).hordeTurn();
  expectAllFits(viewOf(table));
  expect(read(table)).toContain('5000× Zombie 2/2');
});

test('everything at once, with the worst names, still fits and keeps its instructions', () => {
  const table = scenario('ffa', {
    players: 8,
    life: 1_000_000_000,
    battlefield: kinds(awkward, 'Vengeful Dead'),
  }).hordeTurn();
  const log = [{ by: awkward(0), events: table.events }];
  for (let index = 0; index < 20; index++) {
    log.push({
      by: awkward(1),
      events: table.do({ type: 'walker', name: awkward(index), loyalty: 1_000_000, seat: 0 }).events,
    });
    log.push({ by: awkward(2), events: table.do({ type: 'effect', verb: 'reminder', value: awkward(index) }).events });
  }
  const effect = { do: 'discard', who: 'each-opponent', amount: 7 } as const;
  const orders = stacksOf(table.game).map(({ def }): GameEvent => ({
    type: 'instruction',
    source: def,
    effect,
    aim: 'random',
    times: 1,
  }));
  const view = (events: GameEvent[]) => ({
    game: table.game,
    seats: [0, 1, 2, 3, 4, 5, 6, 7].map(() => '*'.repeat(100)),
    log: [...log, { events }],
    undoable: undoableIn(log),
  });
  expectAllFits(view(orders));
  expect(screenText(panelScreen(view(orders.slice(0, 20)))).match(/discards 7/g)).toHaveLength(20);
  expect(
    pages(view(orders), 'log')
      .map(screenText)
      .join()
      .match(/discards 7/g),
  ).toHaveLength(40);
});

test.each(RULE_SETS)('every screen of a game of $id fits', (set) => {
  const players = Math.min(3, set.players.max);
  const deck = codedDeck(set.id, players);
  const { game, events } = startGame(set, { players, seed: 5, deck, life: 400, findCard: findBuiltInCard });
  let log = [{ by: 'Ann', events }];
  for (let step = 0; step < 60 && !game.state.result; step++) {
    const { prompt, turn } = game.state;
    const hit = prompt.kind === 'turn' && turn.hordeTurns > 0 && step % 3 === 0;
    const move: Move = hit ? { type: 'damage', amount: 4 } : { type: prompt.kind === 'blocks' ? 'take' : 'next' };
    log = [...log.slice(-4), { by: 'Ann', events: applyMove(game, move) }];
    const view = { game, seats: ['Ann'], log, undoable: undoableIn(log) };
    nameGroups(game);
    const bare = stacksOf(game).length === 0;
    if (bare) expectFits(panelScreen(view));
    else expectAllFits(view);
  }
  expect(game.state.turn.hordeTurns).toBeGreaterThan(2);
});

test('an attack whose total wraps the last row still has five rows at most', () => {
  const giants = ['Ann', 'Bob', 'Cy'].map((name): Listed => [
    1,
    { ...cardNamed('Walking Corpse'), name, power: 300_000_000 },
  ]);
  const panel = panelOf(scenario('classic', { battlefield: giants }).next());
  expect(intentOf(panel, 'Block…')).toBeDefined();
  expect(panel.rows.length).toBeLessThanOrEqual(5);
});
