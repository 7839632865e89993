import { describe, expect, test } from 'vitest';
import { abilitiesOf } from '../../src/model/ability.js';
import type { CardDef } from '../../src/model/card.js';
import { scenario, type Board } from '../support/scenario.js';
import { brute, charm, rite, support } from './invented.js';

const casting = (card: CardDef, board: Board = {}) =>
  scenario('classic', { ...board, library: [card, '30 Filler'] }).hordeTurn();
const OX = 'create a 0/7 blue Ox creature token';
const oxen = (game: ReturnType<typeof casting>) => game.battlefield.filter((each) => each.includes('Ox'));

describe('"if you do"', () => {
  test.each([
    ['two', []],
    ['three', ['Ox 0/7']],
  ])('a price of three counters, with %s', (count, made) => {
    const card = brute(
      `Brute enters with ${count} oil counters on it.\nWhenever Brute attacks, you may remove three oil counters from it. If you do, ${OX}.`,
    );
    expect(oxen(casting(card))).toEqual(made);
  });

  test('what follows a sure deed is part of the same choice', () => {
    const card = brute(`When Brute enters, you may tap target land an opponent controls. If you do, ${OX}.`);
    expect(abilitiesOf(card, 'triggered')[0]?.effects).toMatchObject([
      { do: 'may', effects: [{ do: 'tap' }, { do: 'create' }] },
    ]);
  });
});

describe('what sets a trigger off', () => {
  test('counters on one or more creatures are one event', () => {
    const watcher = charm(`Whenever you put one or more +1/+1 counters on one or more Zombies you control, ${OX}.`);
    const game = casting(rite('Put a +1/+1 counter on each Zombie you control.'), {
      battlefield: [watcher, '3 Zombie'],
    });
    expect(oxen(game)).toEqual(['Ox 0/7']);
  });

  test.each([
    ['Exile', 'Ox 0/7'],
    ['Destroy', '2 Ox 0/7'],
  ])('a trigger on leaving is doubled only by a death: %s', (verb, made) => {
    const battlefield = [
      charm(
        'If a Zombie dying causes a triggered ability of a permanent you control to trigger, that ability triggers an additional time.',
      ),
      charm(`Whenever a Zombie you control leaves the battlefield, ${OX}.`),
      'Zombie',
    ];
    expect(oxen(casting(rite(`${verb} all Zombies.`), { battlefield }))).toEqual([made]);
  });

  test("the players' creatures do not attack the Horde's opponents", () => {
    const card = charm('Whenever a Zombie attacks one of your opponents, it gets +3/+3 until end of turn.');
    expect(abilitiesOf(card, 'triggered')[0]?.trigger).toMatchObject({ group: { side: 'you' } });
  });

  test('"if you cast it" is about the creature that entered', () => {
    const card = brute(`Whenever another Elf you control enters, if you cast it from exile, ${OX}.`);
    expect(abilitiesOf(card, 'triggered')[0]?.condition).toMatchObject({ subject: 'it' });
  });
});

describe('text about costs and mana', () => {
  test('a second clause is not dropped with a lower cost', () => {
    const card = brute("Red spells you cast cost {3} less to cast and can't be countered.");
    expect(card.abilities).toMatchObject([{ rule: 'uncounterable', group: { side: 'you', filter: { color: 'R' } } }]);
  });

  test.each([
    ['Red spells cost {3} less to cast.', 'you pay {3} less for red spells'],
    ['Whenever an Island is tapped for mana, its controller adds an additional {U}.', 'makes {U} more'],
    ['Brute has flying as long as an opponent has nine or more cards in their graveyard.', 'whichever one of you'],
  ])('the players are reminded: %s', (text, words) => {
    expect(abilitiesOf(brute(text), 'reminder')[0]?.text).toContain(words);
  });
});

test("harm to what is attached to it reaches the players' cards", () => {
  const card = brute('Whenever Brute attacks, destroy all Auras attached to it.');
  expect(abilitiesOf(card, 'triggered')[0]?.effects).toMatchObject([{ what: { group: { side: 'all' } } }]);
});

test.each([
  'Whenever a player taps a land for mana, that player adds {R}, and Brute deals 2 damage to the player.',
  'At the beginning of your end step, if you control an Elf that dealt damage this turn, draw a card.',
  'Spells that an Elf could pay for cost {1} less to cast.',
  'When Brute enters, exile target Elf card from a graveyard with an oil counter on it.',
  'When Brute enters, return target Elf and all Auras you own attached to it to their owners’ hands.',
  "When Brute enters, sacrifice it unless you return an Aura to its owner's hand.",
])('is left to the table: %s', (text) => {
  expect(support(brute(text))).not.toBe('auto');
});

test('a toughness that counts only lands stops for the table, since the Horde has none', () => {
  const card = brute("Brute's toughness is equal to the number of Islands on the battlefield.", { toughness: '*' });
  expect(support(card)).toBe('assisted');
});
