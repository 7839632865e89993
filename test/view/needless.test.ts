import { expect, test } from 'vitest';
import { stacksOf, watchedEvents } from '../../src/engine/index.js';
import type { CardDef } from '../../src/model/card.js';
import { reminderLines } from '../../src/view/panel/reminders.js';
import { brute, charm, rite } from '../oracle/invented.js';
import { scenario } from '../support/scenario.js';

function askedBy(card: CardDef) {
  const { game } = scenario('classic', { battlefield: [card], library: ['30 Filler'] });
  return {
    reminders: reminderLines(game, stacksOf(game, 'battlefield'), false).map(({ text }) => text),
    buttons: watchedEvents(game).map(({ event }) => event),
  };
}

test.each([
  'Whenever an Ox attacks, you may put two +1/+1 counters on that creature.',
  'Whenever an Ox enters, you may have its controller create a 1/7 blue Ox creature token.',
])('a gift that the Horde would decline asks for no report: %s', (text) => {
  expect(brute(text).abilities).toMatchObject([{ kind: 'triggered', effects: [{ do: 'may' }] }]);
  expect(askedBy(brute(text))).toEqual({ reminders: [], buttons: [] });
});

test.each([
  'Whenever an Ox attacks, put two +1/+1 counters on that creature.',
  'Whenever an Ox attacks, you may have its controller lose 2 life.',
  'Whenever an Ox attacks, you may put two +1/+1 counters on Brute.',
])('a sure gift, a harm or a gain of its own still does: %s', (text) => {
  expect(askedBy(brute(text))).toEqual({
    reminders: ['Brute: when an Ox of yours attacks, report it'],
    buttons: ['attacked'],
  });
});

test('a clone that has entered leaves nothing to remember', () => {
  const clone = charm('You may have Charm enter as a copy of any Ox on the battlefield.');
  expect(clone.abilities).toMatchObject([{ would: 'copy' }]);
  expect(askedBy(clone).reminders).toEqual([]);
});

test("a watch on attacks that ends with the Horde's turn does not bind the players", () => {
  const card = { ...charm('Whenever an Ox attacks, you gain 7 life.'), types: [] };
  const horn: CardDef = {
    ...rite(''),
    abilities: [{ kind: 'spell', effects: [{ do: 'emblem', card, until: 'turn' }] }],
  };
  expect(card.abilities).toMatchObject([{ trigger: { on: 'attacks', group: { side: 'all' } } }]);
  const { events } = scenario('classic', { library: [horn, '30 Filler'] }).hordeTurn();
  expect(events.filter(({ type }) => type === 'notice')).toEqual([]);
});

test("an Aura that triples its own creature's damage casts no doubt on the players'", () => {
  const aura = brute(
    'Enchant creature you control\nIf enchanted creature would deal combat damage to a permanent or player, it deals triple that damage instead.',
    { type_line: 'Enchantment — Aura', power: undefined, toughness: undefined },
  );
  const game = scenario('classic', { battlefield: ['Zombie'], library: [aura, '30 Filler'] }).hordeTurn();
  expect(game.attack).toBe(6);
  expect(game.do({ type: 'take' }).do({ type: 'damage', amount: 2 }).notes).not.toContain('cannot tell');
});
