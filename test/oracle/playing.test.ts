import { describe, expect, test } from 'vitest';
import type { CardDef } from '../../src/model/card.js';
import { scenario, type Board } from '../support/scenario.js';
import { brute, charm, rite } from './invented.js';

const casting = (card: CardDef, board: Board = {}, rules = 'classic') =>
  scenario(rules, { ...board, library: [card, '30 Filler'] }).hordeTurn();

describe('what words refer to', () => {
  test('"it" is the token that was just made', () => {
    const card = brute('When Brute enters, create a 1/7 blue Ox creature token. Put two +1/+1 counters on it.');
    expect(casting(card).battlefield).toEqual(['Brute 2/2', 'Ox 3/9']);
  });

  test('"it" is the creature that set the ability off, and not what deals damage to it', () => {
    const flash = charm('Whenever a creature enters, Charm deals 2 damage to it.');
    expect(casting(brute(''), { battlefield: [flash, 'Zombie'] }).battlefield).toEqual(['Charm', 'Zombie 2/2']);
  });

  test('a player who is targeted for help is the same one who is harmed', () => {
    const game = casting(rite('Target player gains 3 life and loses 7 life.'));
    expect(game.life).toBe(20);
  });

  test('"other" is other than each creature that a lord boosts', () => {
    const lord = charm('Zombies you control get +3/+0 for each other Zombie you control.');
    expect(scenario('classic', { battlefield: [lord, '3 Zombie'] }).battlefield).toEqual(['Charm', '3 Zombie 8/2']);
  });

  test('a card that has died is not returned by an ability that expected it in play', () => {
    const card = brute("Whenever Brute attacks, return it to its owner's hand at end of combat.");
    const game = scenario('classic', { battlefield: [card] })
      .hordeTurn()
      .remove('Brute', { how: 'destroy' });
    if (game.waiting === 'blocks') game.take();
    expect([game.hand, game.graveyard.includes('Brute')]).toEqual([[], true]);
  });

  test('where each has their own life, "its controller" is asked for', () => {
    const game = scenario('ffa', {
      players: 3,
      library: [rite('Destroy target Ox. Its controller loses 7 life.'), '150 Filler'],
    });
    for (let turn = 0; turn < 9 && game.waiting !== 'question'; turn++) game.next();
    expect(game.answer('yes').question?.choices).toEqual(['seat 1', 'seat 2', 'seat 3']);
    expect(game.answer('seat 2').state.life).toEqual([40, 33, 40]);
  });
});

describe("the players' side", () => {
  test('a count of it is asked for, and added to the Horde’s own', () => {
    const game = casting(rite('Each opponent loses 2 life for each Zombie on the battlefield.'), {
      battlefield: ['2 Zombie'],
    });
    expect(game.answer(3).life).toBe(20 - 2 * 5);
  });

  test("it is not asked about when the Horde's own cards settle the matter", () => {
    const card = rite('If there are two or more Zombies on the battlefield, each opponent loses 7 life.');
    expect(casting(card, { battlefield: ['2 Zombie'] }).life).toBe(13);
  });

  test('a trigger with no target there does none of its effects', () => {
    const card = brute('When Brute enters, destroy target Ox an opponent controls. That player loses 7 life.');
    expect(casting(card).answer('no target').life).toBe(20);
    expect(casting(card).answer('yes').life).toBe(13);
  });

  test('a player may pay their way out', () => {
    const card = brute('Whenever Brute attacks, defending player loses 7 life unless they pay {9}.');
    expect(['yes', 'no'].map((answer) => casting(card).answer(answer).life)).toEqual([20, 13]);
  });

  test('a count that is used twice is asked for once', () => {
    const card = brute('Whenever Brute attacks, it gets +1/+1 until end of turn for each Ox your opponents control.');
    expect(casting(card).answer(3).attack).toBe(5);
  });

  test('one targeted opponent takes every effect', () => {
    const game = casting(rite('Target opponent exiles their graveyard and loses 9 life.'));
    expect([game.life, game.instructions.map(({ effect }) => effect.do)]).toEqual([11, ['exile-graveyard']]);
  });

  test('each of their blockers sets off a trigger on blocking', () => {
    const watcher = charm("Whenever a creature blocks, that creature's controller loses 3 life.");
    const game = scenario('classic', { battlefield: [watcher, '2 Zombie'] }).hordeTurn();
    expect(game.block('Zombie', { count: 2 }).take().life).toBe(14);
  });

  test('a spell that is not understood stops and shows all of its text', () => {
    const game = casting(rite('Each opponent loses 7 life.\nJuggle 3'));
    expect(game.question?.text).toContain('Each opponent loses 7 life. Juggle 3');
    expect(game.life).toBe(20);
  });
});

describe('costs within effects', () => {
  const card = brute('When Brute enters, you may sacrifice a Zombie. If you do, each opponent loses 7 life.');

  test('they are paid when they can be', () => {
    const game = casting(card, { battlefield: ['Zombie'] });
    expect([game.life, game.battlefield]).toEqual([13, ['Brute 2/2']]);
  });

  test.each([
    [['Zombie'], ['Brute 2/2']],
    [[], []],
  ])('"unless you" pays with %j', (battlefield, left) => {
    const hungry = brute('When Brute enters, sacrifice it unless you sacrifice a Zombie.');
    expect(casting(hungry, { battlefield }).battlefield).toEqual(left);
  });

  test('nothing comes of one that cannot be paid', () => {
    expect(casting(card).life).toBe(20);
  });
});

describe('keywords', () => {
  test('exalted needs a lone attacker', () => {
    const shrine = charm('Exalted');
    expect(scenario('classic', { battlefield: [shrine, 'Zombie'] }).hordeTurn().attack).toBe(3);
    expect(scenario('classic', { battlefield: [shrine, '2 Zombie'] }).hordeTurn().attack).toBe(4);
  });

  test('myriad makes a copy for each other player, for one combat', () => {
    const game = scenario('classic', { players: 3, battlefield: [brute('Myriad')] }).hordeTurn();
    expect(game.attack).toBe(6);
    expect(game.take().battlefield).toEqual(['Brute 2/2']);
  });

  test('mentor helps only a weaker attacker', () => {
    const board = { battlefield: [brute('Mentor'), 'Zombie', 'Rat 1/1'] };
    expect(scenario('classic', board).hordeTurn().battlefield).toEqual(['Brute 2/2', 'Zombie 2/2', 'Rat 2/2']);
  });

  test("protection keeps off the Horde's own damage", () => {
    const board = { battlefield: [brute('Protection from red'), 'Zombie'] };
    expect(casting(rite('Rite deals 77 damage to each creature.'), board).battlefield).toEqual(['Brute 2/2']);
  });

  test('a creature that does not untap attacks once', () => {
    const game = scenario('classic', { battlefield: [brute("Brute doesn't untap during your untap step.")] });
    expect(game.hordeTurn().take().hordeTurn().attack).toBe(0);
  });
});

test('two abilities of one card each have their own once a turn', () => {
  const once = (kind: string, life: number) =>
    `Whenever a ${kind} you control enters, each opponent loses ${life} life. This ability triggers only once each turn.`;
  const board = { battlefield: [charm(`${once('Beast', 3)}\n${once('creature', 4)}`)] };
  expect(casting(brute(''), board).life).toBe(13);
});

test('a draw sets off a trigger for each card', () => {
  const board = { battlefield: [charm('Whenever you draw a card, each opponent loses 4 life.')] };
  expect(casting(rite('Draw three cards.'), board).life).toBe(8);
});

test('"instead" replaces the effect before it', () => {
  const card = rite('Each opponent loses 1 life.\nOmen — If you control a Zombie, each opponent loses 7 life instead.');
  expect([casting(card).life, casting(card, { battlefield: ['Zombie'] }).life]).toEqual([19, 13]);
});

test('a helpful Aura goes on its own creature', () => {
  const aura = brute('Enchant creature\nEnchanted creature gets +7/+0.', { type_line: 'Enchantment — Aura' });
  expect(casting(aura, { battlefield: ['Zombie'] }).attack).toBe(9);
});

test('what a card exiled comes back by its linked ability', () => {
  const jailer = brute(
    `When Brute enters, exile target Zombie you control.
When Brute leaves the battlefield, return the exiled card to the battlefield under its owner's control.`,
  );
  const game = casting(jailer, { battlefield: ['Walking Corpse'] });
  expect(game.battlefield).toEqual(['Brute 2/2']);
  expect(game.remove('Brute', { how: 'destroy' }).battlefield).toEqual(['Walking Corpse 2/2']);
});
