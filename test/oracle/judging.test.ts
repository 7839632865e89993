import { describe, expect, test } from 'vitest';
import type { CardDef } from '../../src/model/card.js';
import { supportOf } from '../../src/model/support.js';
import { describeCard } from '../../src/view/words/cards.js';
import { scenario, type Board } from '../support/scenario.js';
import { brute, charm, rite, support } from './invented.js';

const casting = (card: CardDef, board: Board = {}) =>
  scenario('classic', { ...board, library: [card, ...(board.library ?? []), '30 Filler'] }).hordeTurn();
const whereItActivates = (card: CardDef) => supportOf(card, { activates: 'always', blocks: true, gainsLife: true });

describe('halving a shared life total', () => {
  test('in a shared upkeep, each player halves what the last one left', () => {
    const card = charm("At the beginning of each opponent's upkeep, that player loses half their life, rounded up.");
    expect(scenario('classic', { players: 2, life: 30, battlefield: [card] }).hordeTurn().life).toBe(7);
  });

  test('one effect on each player halves the same total for all', () => {
    const card = rite('Each opponent loses half their life, rounded down.');
    expect(casting(card, { players: 2, life: 31 }).life).toBe(1);
  });
});

describe('after a token is made', () => {
  const ox = 'create a 0/7 blue Ox creature token. Put X +1/+1 counters on it, where X is';

  test.each([
    `Whenever you cast a red spell, ${ox} that spell's mana value.`,
    `Whenever a Zombie you control dies, ${ox} that creature's power.`,
  ])('it is not taken for what set the ability off: %s', (text) => {
    const wipe = rite('Destroy all Zombies.');
    const game = casting(wipe, { battlefield: [charm(text), 'Zombie'] });
    // The spell's mana value is 1, and the Zombie's power is 2.
    expect(game.battlefield).toContain(text.includes('spell') ? 'Ox 1/8' : 'Ox 2/9');
  });
});

describe('a creature that has died is judged as it last was', () => {
  test('with its counters', () => {
    const watcher = charm(
      'Whenever a creature you control dies, if it had a +1/+1 counter on it, each opponent loses 7 life.',
    );
    const game = casting(brute('Brute enters with a +1/+1 counter on it.'), { battlefield: [watcher, 'Zombie'] });
    expect(game.wipe({ how: 'destroy' }).life).toBe(13);
  });

  test('as an attacker', () => {
    const watcher = charm('Whenever a creature you control dies, each opponent loses 7 life if it was attacking.');
    const game = scenario('classic', { battlefield: [watcher, 'Zombie'] }).hordeTurn();
    expect(game.remove('Zombie', { how: 'destroy' }).life).toBe(13);
  });
});

describe('costs', () => {
  test('a creature that is sacrificed to an ability is not its target', () => {
    const card = brute('Sacrifice Brute: Return target creature card from your graveyard to the battlefield.', {
      mana_cost: '{9}',
    });
    const game = scenario('lich', { battlefield: [card], graveyard: ['Walking Corpse'] }).hordeTurn();
    expect(game.battlefield).toContain('Walking Corpse 2/2');
    expect(game.graveyard).toContain('Brute');
  });

  test('where another card that pays could become the target, the table does it', () => {
    const effect = 'Return target Ox card from your graveyard to your hand.';
    expect(whereItActivates(brute(`Sacrifice an Ox: ${effect}`))).toBe('manual');
    expect(support(rite(`As an additional cost to cast this spell, discard a card.\n${effect}`))).toBe('assisted');
  });

  test.each(['Sacrifice an Ox: Scry 7.', '{T}: Scry 7.', "Sacrifice Brute: You gain life equal to Brute's toughness."])(
    'this is flagged only where the Horde activates: %s',
    (text) => {
      expect([support(brute(text)), whereItActivates(brute(text))]).toEqual(['auto', 'manual']);
    },
  );
});

describe('a loyalty ability, which the Horde uses under any rule set', () => {
  test.each([
    'Whenever you activate a loyalty ability of a Chandra planeswalker, Brute deals 7 damage to each opponent.',
    'Planeswalkers you control have "[+1]: Create a 0/7 blue Ox creature token."',
  ])('is not taken for text that never matters: %s', (text) => {
    expect(support(brute(text))).not.toBe('auto');
  });
});

test('the table aims a new life total that might help or harm the Horde', () => {
  expect(support(rite("Target player's life total becomes 27."))).toBe('assisted');
});

describe('a fight', () => {
  const fights = "When Brute enters, it fights target creature you don't control.";
  const enraged = brute(`${fights}\nWhenever Brute is dealt damage, each opponent loses that much life.`);

  test.each([
    ['survives', 1, 19, ['Brute 2/2']],
    ['dies', 7, 13, []],
  ])('sets off what waits for damage when the fighter %s', (outcome, damage, life, battlefield) => {
    const game = casting(enraged).answer(outcome).answer(damage);
    expect([game.life, game.battlefield]).toEqual([life, battlefield]);
  });

  test('does not kill a creature whose damage is prevented', () => {
    const card = brute(
      `${fights}\nIf Brute would be dealt damage, prevent that damage and remove a +1/+1 counter from it.`,
    );
    expect(casting(card).answer('dies').answer(7).battlefield).toEqual(['Brute 2/2']);
  });

  test('says that its damage has wither', () => {
    expect(JSON.stringify(casting(brute(`Wither\n${fights}`)).answer('survives').events)).toContain('with wither');
  });
});

test.each([
  ['Destroy target nonland permanent.', true],
  ['Each opponent sacrifices a permanent.', true],
  ['Each opponent sacrifices a planeswalker.', true],
  ['Destroy target nonblack creature.', false],
  ['Tap target permanent.', false],
  ["Exile target card from an opponent's graveyard.", false],
])('whether loyalty is asked for again after "%s" is %s', (text, doubted) => {
  const game = scenario('classic', { battlefield: ['Zombie'], library: [rite(text), '30 Filler'] });
  game.do({ type: 'walker', name: 'Ann', loyalty: 4 });
  expect(game.next().waiting).toBe('spell');
  // The players' own turn has put it in doubt already.
  game.do({ type: 'walker', name: 'Ann', loyalty: 5 });
  expect(game.next().question?.text.includes('Ann') ?? false).toBe(doubted);
});

test("a creature whose size is a count of the players' cards waits for that count", () => {
  const card = brute("Brute's power and toughness are each equal to the number of Ox cards in all graveyards.", {
    power: '*',
    toughness: '*',
  });
  const game = casting(card);
  expect(game.question?.text).toContain('Set that number now');
  expect(game.do({ type: 'fix-set', name: 'Brute', change: { op: '=', amount: 7 } }).waiting).toBe('question');
  game.answer('done');
  expect([support(card), game.battlefield]).toEqual(['assisted', ['Brute 7/7']]);
});

test('"partner with" fetches the partner', () => {
  const partner = brute('', { name: 'Ona, the Tall' });
  const game = casting(brute('Partner with Ona, the Tall'), { library: ['9 Filler', partner] });
  expect([...game.hand, ...game.names('battlefield')].toSorted()).toEqual(['Brute', 'Ona, the Tall']);
});

test('in "Elf or Ox creature card" both must be creatures', () => {
  const kindred = brute('', { name: 'Elf Song', type_line: 'Kindred Sorcery — Elf' });
  const card = rite('Return all Elf or Ox creature cards from your graveyard to your hand.');
  const elf = brute('', { type_line: 'Creature — Elf' });
  expect(casting(card, { graveyard: [kindred, elf] }).hand).toEqual(['Brute']);
});

test('"until it leaves" exiles nothing for a creature that has died already', () => {
  const card = brute(
    'Whenever Brute is dealt damage, exile target Ox an opponent controls until Brute leaves the battlefield.',
  );
  const exiles = (damage: number) =>
    casting(rite(`Rite deals ${damage} damage to each creature you control.`), {
      battlefield: [card],
    }).instructions.filter(({ effect }) => effect.do === 'exile').length;
  expect([exiles(1), exiles(7)]).toEqual([1, 0]);
});

test("what the bot cannot do with a creature of the players' is left to the table", () => {
  const text = 'Gain control of target creature until end of turn. Exile it at the beginning of the next end step.';
  expect(support(rite(text))).toBe('assisted');
});

test('a creature knows as it enters that it was cast', () => {
  const card = brute('Brute enters with seven +1/+1 counters on it if you cast it.');
  expect(casting(card).battlefield).toEqual(['Brute 9/9']);
});

test('"if you do" does not follow an option that the Horde passes up', () => {
  const text =
    'You gain 2 life. You may exile two Ox cards and an Elf card from your graveyard. If you do, draw seven cards.';
  expect(support(rite(text))).toBe('assisted');
});

test('what describes an exception is not taken to describe the whole group', () => {
  expect(support(rite('Destroy each creature except for creatures you control with reach.'))).toBe('assisted');
});

test('an extra combat is said once to be once a turn', () => {
  const card = brute(
    'Whenever Brute attacks for the first time each turn, untap it. After this phase, there is an additional combat phase.',
  );
  expect(describeCard(card).join(' ').split('once a turn')).toHaveLength(2);
});

test("the Horde does not win by a life total that only its library's size stands for", () => {
  const card = charm('At the beginning of your upkeep, if you have 33 or more life, you win the game.');
  expect(support(card)).toBe('assisted');
});

test('buyback is run on a sorcery, and left to the table on a permanent', () => {
  expect([support(rite('Buyback {7}\nYou gain 7 life.')), support(brute('Buyback {7}'))]).toEqual(['auto', 'manual']);
});
