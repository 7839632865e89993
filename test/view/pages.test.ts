import { expect, test } from 'vitest';
import { RULE_SETS } from '../../src/rulesets/index.js';
import { helpScreen, helpTopics, lobbyScreen, pageScreen, screenText } from '../../src/view/index.js';
import { scenario } from '../support/scenario.js';
import { expectFits, intentOf, read, viewOf } from './reading.js';

const commands = [
  {
    name: 'damage',
    description: 'Damage the Horde',
    options: [{ name: 'amount', description: 'How much', required: true }],
  },
  { name: 'game end', description: 'End the game' },
];
const help = { ruleSets: RULE_SETS, commands };

test('Details gives the reasons for a size', () => {
  const table = scenario('classic', { battlefield: ['Zombie', 'Death Baron', '2 Bad Moon'] });
  expect(screenText(pageScreen(viewOf(table), 'details'))).toContain(
    '2/2 printed, +1/+1 and deathtouch from Death Baron, +2/+2 from 2× Bad Moon',
  );
});

test('the graveyard is in order, newest first', () => {
  const table = scenario('classic', { graveyard: ['Zombie', 'Bad Moon', '2 Zombie'] });
  expect(pageScreen(viewOf(table), 'graveyard').boxes[0]!.body).toBe('2× Zombie\nBad Moon\nZombie');
});

test('no page names a card of the library or the hand', () => {
  const table = scenario('lich', { library: ['9 Grave Titan'], hand: ['Plague Wind'] });
  table.do({ type: 'zone', verb: 'draw' });
  const pages = ['details', 'cards', 'graveyard', 'exile', 'log', 'library', 'hand'];
  const text = pages.map((page) => screenText(pageScreen(viewOf(table), page))).join() + read(table);
  expect(text).toContain('2 cards, face down');
  expect(text).not.toMatch(/Grave Titan|Plague Wind/);
});

test("help tells of this game's rules and house rules, with the Fan Content notice", () => {
  const { game } = scenario('classic', { house: ['drain-once'] });
  const text = screenText(helpScreen({ ...help, game }));
  for (const part of [game.rules.set.summary, 'drain-once', 'damage, game', 'unofficial Fan Content'])
    expect(text).toContain(part);
  expect(text).not.toContain('tokens-vanish');
});

test('every help topic has a page, and another is refused', () => {
  for (const topic of [undefined, ...helpTopics(help)]) expectFits(helpScreen({ ...help, topic }));
  expect(screenText(helpScreen({ ...help, topic: 'damage' }))).toContain('amount (needed): How much');
  expect(() => helpScreen({ ...help, topic: 'xyzzy' })).toThrow(/no one help topic/);
});

test.each(RULE_SETS)('the lobby of $id fits with a hundred decks', (rules) => {
  const decks = Array.from({ length: 100 }, (_, index) => ({ name: `${index}${'*'.repeat(index % 2 ? 5 : 97)}` }));
  const lobby = lobbyScreen({
    ruleSets: RULE_SETS,
    rules,
    decks,
    deck: decks[0]!.name,
    house: [],
    hold: false,
    seats: ['@everyone'],
  });
  expectFits(lobby);
  expect(lobby.boxes[0]!.body).not.toContain('@everyone');
  expect(intentOf(lobby, 'Begin ▶')).toMatchObject({ command: 'lobby begin' });
});
