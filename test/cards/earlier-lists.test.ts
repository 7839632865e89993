import { expect, onTestFinished, test } from 'vitest';
import { findBuiltInDeck } from '../../src/cards/index.js';
import type { Game } from '../../src/engine/index.js';
import { RULE_SETS } from '../../src/rulesets/index.js';
import { openCopy, type } from '../fixtures/old-saves.js';
import { temporaryFolder } from '../support/channel.js';

/** Wherever they have got to. Tokens come and go, so they are left out. */
function spellsIn(game: Game) {
  return Object.values(game.state.zones)
    .flat()
    .map((card) => game.defOf(card))
    .flatMap(({ name, token }) => (token ? [] : [name]))
    .sort();
}

test.each([
  ['classic', 'Walking Corpse'],
  ['solo', 'Sol Ring'],
  ['goblins', 'Goblin Piker'],
  ['ffa', 'Mind Rot'],
  ['lich', 'Mind Rot'],
  ['wilds', 'Llanowar Elves'],
])('a %s game of the first release keeps its list, %s and all, and so do its rematches', (rules, dropped) => {
  const horde = openCopy('0.1.0', temporaryFolder());
  onTestFinished(() => horde.close());
  const channel = `${rules} turn`;
  const game = () => horde.look(channel)!.view.game;
  const pinned = () => game().setup.cards.map(({ name }) => name);
  const again = (line: string) => {
    type(horde, channel, 'game end');
    expect(type(horde, channel, line).kind).toBe('panel');
    expect([game().state.result, game().state.turn.hordeTurns <= 1]).toEqual([undefined, true]);
  };
  const { deck } = RULE_SETS.find(({ id }) => id === rules)!;
  const today = findBuiltInDeck(deck)!
    .list(2)
    .map(({ card }) => card.name);
  expect(today).not.toContain(dropped);

  const first = { spells: spellsIn(game()), cards: pinned() };
  expect(first.cards).toContain(dropped);

  again('game rematch seed:same');
  expect(spellsIn(game())).toEqual(first.spells);

  again('game rematch');
  expect(pinned()).toContain(dropped);
  expect(spellsIn(game()).filter((name) => !first.cards.includes(name))).toEqual([]);
});
