import { describe, expect, test } from 'vitest';
import { creature } from '../../src/cards/dsl/cards.js';
import { counterableSpells } from '../../src/engine/index.js';
import { scenario } from '../support/scenario.js';

const WAVE = ['2 Zombie', 'Death Baron', '9 Filler'];

describe('Counter after the wave is shown', () => {
  test('takes the latest spell unless one is named, and leaves the library as it was', () => {
    const game = scenario('classic', { library: WAVE }).next();
    expect(game.attack).toBe(3 + 3 + 2);
    game.counter();
    expect(game.battlefield).toEqual(['2 Zombie 2/2']);
    expect([game.attack, game.graveyard, game.library.length]).toEqual([4, ['Death Baron'], 9]);
  });

  test('undoes what the spell went on to make', () => {
    const game = scenario('classic', { library: ['Grave Titan', 'Filler'] }).next();
    expect(game.battlefield).toEqual(['Grave Titan 6/6', '4 Zombie 2/2']);
    game.counter({ spell: 'titan' });
    expect([game.battlefield, game.waiting]).toEqual([[], 'turn']);
  });

  test.each([
    ['latest first', ['Death Baron', 'Zombie']],
    ['earliest first', ['Zombie', 'Death Baron']],
  ])('two counterspells both hold, %s', (_, spells) => {
    const game = scenario('classic', { library: WAVE }).next();
    for (const spell of spells) game.counter({ spell });
    expect([game.battlefield, game.graveyard]).toEqual([['Zombie 2/2'], ['Zombie', 'Death Baron']]);
  });

  test('plays on from a copy, since an earlier state may still hold the checkpoint', () => {
    const game = scenario('classic', { library: WAVE }).next();
    const { recent } = game.state;
    const before = structuredClone(recent);
    game.counter({ spell: 'Zombie' });
    expect(recent).toEqual(before);
  });

  test('keeps the blocks that still make sense, and says which went', () => {
    const game = scenario('classic', { library: WAVE }).next().block('Zombie', { killed: 1 }).block('Death Baron');
    game.counter();
    expect(game.attack).toBe(2);
    expect(game.notes).toMatch(/1 of your blocks/);
    expect(game.take().battlefield).toEqual(['Zombie 2/2']);
  });

  test("works in the players' turn when nothing attacked", () => {
    const game = scenario('classic', { library: ['Bad Moon', 'Filler'] }).next();
    expect(game.waiting).toBe('turn');
    expect(game.counter().graveyard).toEqual(['Bad Moon']);
    expect(game.state.turn.hordeTurns).toBe(1);
  });

  test('takes back a loss that the spell caused', () => {
    const game = scenario('classic', { life: 2, library: ['Gray Merchant of Asphodel', 'Filler'] }).next();
    expect(game.result).toBe('lost');
    game.counter();
    expect([game.result, game.life, game.waiting]).toEqual([undefined, 2, 'turn']);
  });

  test('leaves a cast trigger standing', () => {
    const game = scenario('classic', {
      battlefield: ['Diregraf Colossus'],
      library: ['Walking Corpse', 'Filler'],
    }).next();
    expect(game.counter().battlefield).toEqual(['Diregraf Colossus 2/2', 'Zombie 2/2']);
  });

  test('says how many steps to undo once paper cards have moved', () => {
    const game = scenario('classic', { library: WAVE }).next().block('Zombie').remove('Zombie').damage(1);
    expect(counterableSpells(game.game)).toEqual([]);
    expect(() => game.counter()).toThrow('undo steps:2');
  });

  test('is over at Take', () => {
    expect(() => scenario('classic', { library: WAVE }).next().take().counter()).toThrow('undo steps:1');
  });

  test('still works after the toughness in front of a trampler was asked', () => {
    const game = scenario('classic', { battlefield: ['Wurm 6/6 trample'], library: WAVE })
      .next()
      .block('Wurm')
      .answer(2);
    expect(game.counter().attack).toBe(4 + 2 + 2);
  });

  test('a spell returned to hand is cast again next turn, and not countered then', () => {
    const game = scenario('classic', { library: ['Walking Corpse', '9 Filler'] })
      .next()
      .counter({ to: 'hand' });
    expect(game.hand).toEqual(['Walking Corpse']);
    expect(game.next().battlefield).toEqual(['Walking Corpse 2/2']);
  });

  test('a countered flashback spell is exiled, wherever the counterspell would put it', () => {
    const game = scenario('classic', { house: ['flashback'], graveyard: ['Army of the Damned'] }).next();
    game.counter({ spell: 'Army', to: 'hand' });
    expect([game.exile, game.hand, game.battlefield]).toEqual([['Army of the Damned'], [], []]);
  });

  test('refuses what was not cast, and what cannot be countered', () => {
    const terror = creature('Terror', '{4}', 'Beast', [5, 5], ["can't be countered"]);
    const game = scenario('classic', { library: [terror, 'Filler'] });
    expect(() => game.counter()).toThrow('no spell to counter');
    expect(() => game.next().counter({ spell: 'Bad Moon' })).toThrow('It cast: Terror');
    expect(() => game.counter()).toThrow("can't be countered");
  });
});

describe('stops', () => {
  test("the bot stops before a spell that changes the players' cards, and gives no instruction until it resolves", () => {
    const game = scenario('classic', { library: ['Zombie', 'Plague Wind', 'Filler'] }).next();
    expect([game.waiting, game.instructions]).toEqual(['spell', []]);
    expect(game.next().instructions).toMatchObject([{ source: 'Plague Wind', effect: { do: 'destroy' } }]);
  });

  test('countering at the stop leaves the earlier spells open to another counterspell', () => {
    const game = scenario('classic', { library: ['Zombie', 'Plague Wind', 'Filler'] })
      .next()
      .counter();
    game.counter({ spell: 'Zombie' });
    expect([game.waiting, game.graveyard, game.instructions]).toEqual(['turn', ['Zombie', 'Plague Wind'], []]);
  });

  test('Hold stops at upkeep, at each spell and before attackers', () => {
    const game = scenario('classic', { hold: true, library: WAVE }).next();
    expect(game.question?.text).toMatch(/upkeep/);
    const stops = [game.answer('continue').waiting, game.next().waiting, game.next().waiting];
    expect(stops).toEqual(['spell', 'spell', 'spell']);
    expect(game.next().question?.text).toMatch(/about to attack/);
    game.do({ type: 'creature', target: 'Death Baron', verb: 'tap' });
    expect(game.answer('continue').attack).toBe(6);
  });

  test('a report during a question is accepted, and the question is checked again', () => {
    const game = scenario('classic', { battlefield: ['Wurm 6/6 trample', 'Zombie'] })
      .next()
      .block('Wurm');
    expect(game.question?.text).toMatch(/6 power/);
    game.do({ type: 'creature', target: 'Wurm', verb: 'pump', value: '-2/-2' });
    expect(game.question?.text).toMatch(/4 power/);
    game.remove('Wurm');
    expect([game.waiting, game.attack]).toEqual(['blocks', 2]);
  });

  test('a wrong answer is refused with the choices, and the question stays', () => {
    const game = scenario('classic').do({ type: 'life', amount: 4 });
    expect(() => game.answer('maybe')).toThrow('gain 4, lose 4, set to 4');
    expect(game.answer('lose').life).toBe(16);
  });
});
