import { describe, expect, test } from 'vitest';
import { table, testWithData } from './table.js';

describe('a creature that dies of -1/-1 counters still had its +1/+1 counters (CR 704.8)', () => {
  test('so undying does not bring it back again', () => {
    const t = table({ battlefield: ['Butcher Ghoul', 'Craw Wurm'] });
    t.play('remove Butcher Ghoul');
    expect(t.sizes('Butcher Ghoul')).toEqual(['2/2']);
    t.play('creature Butcher Ghoul do:counters value:-2');
    expect(t.count('Butcher Ghoul')).toBe(0);
    expect(t.game.graveyard).toBe(1);
  });

  testWithData('so its death trigger counts them', () => {
    const t = table({ battlefield: ['Tempered Steel', 'Hangarback Walker'] });
    t.play('creature Hangarback Walker do:counters value:+3', 'creature Hangarback Walker do:counters value:-5');
    expect(t.count('Hangarback Walker')).toBe(0);
    expect(t.count('Thopter')).toBe(3);
  });
});

test('the counters of a creature that lives cancel, so undying works again (CR 704.5q)', () => {
  const t = table({ battlefield: ['Butcher Ghoul'] });
  t.play('remove Butcher Ghoul', 'creature Butcher Ghoul do:counters value:-1', 'remove Butcher Ghoul');
  expect(t.sizes('Butcher Ghoul')).toEqual(['2/2']);
});

describe('a creature whose size the bot cannot work out', () => {
  function entering() {
    const t = table({ battlefield: ['Vengeful Dead'], graveyard: ['Craw Wurm'], top: ['Sutured Ghoul'] });
    t.hordeTurnToQuestion();
    expect(t.game).toMatchObject({ waiting: 'question', life: [40], graveyard: 1 });
    expect(t.game.question?.text).toContain('Sutured Ghoul');
    return t;
  }

  testWithData('stops the game before it can die, and takes the size that is typed', () => {
    const t = entering();
    t.play('next 8/8');
    expect(t.sizes('Sutured Ghoul')).toEqual(['8/8']);
    expect(t.game).toMatchObject({ life: [40], attack: 8 + 3 });
  });

  testWithData('stops it with Hold on too', () => {
    const t = table({ battlefield: ['Vengeful Dead'], graveyard: ['Craw Wurm'], top: ['Sutured Ghoul'] });
    t.play('game hold on:true');
    t.advanceUntil(() => t.count('Sutured Ghoul') > 0);
    expect(t.game).toMatchObject({ waiting: 'question', life: [40] });
    t.play('next 8/8');
    expect(t.sizes('Sutured Ghoul')).toEqual(['8/8']);
  });

  testWithData('takes its size from a report', () => {
    const t = entering();
    t.play('creature Sutured Ghoul do:set value:6/4');
    t.settle();
    expect(t.sizes('Sutured Ghoul')).toEqual(['6/4']);
    expect(t.game).toMatchObject({ life: [40], attack: 6 + 3 });
  });

  testWithData('dies as a 0/0 once the table is done and has given it none', () => {
    const t = entering();
    t.play('next done');
    expect(t.count('Sutured Ghoul')).toBe(0);
    expect(t.game.life).toEqual([38]);
  });
});

testWithData('modular passes on the counters that were there before they cancelled (CR 704.8)', () => {
  const t = table({ battlefield: ['Tempered Steel', 'Memnite', 'Arcbound Worker'] });
  t.play('creature Arcbound Worker do:counters value:+2', 'creature Arcbound Worker do:counters value:-4');
  t.settle();
  expect(t.count('Arcbound Worker')).toBe(0);
  expect(t.sizes('Memnite')).toEqual(['5/5']);
});

test('damage becomes lethal once the lord that it killed is gone (CR 704.3)', () => {
  const t = table({ battlefield: ['Death Baron', [2, 'Zombie']] });
  t.play('wipe damage amount:2');
  expect(t.game.battlefield).toEqual([]);
});

testWithData('indestructible stops lethal damage, but not a toughness of 0 (CR 704.5f)', () => {
  const t = table({ battlefield: ['Darksteel Myr'] });
  t.play('wipe damage amount:5');
  expect(t.count('Darksteel Myr')).toBe(1);
  t.play('wipe shrink amount:1');
  expect(t.count('Darksteel Myr')).toBe(0);
});

testWithData('the legend rule is for each controller apart (CR 704.5j)', () => {
  const ISAMARU = 'Isamaru, Hound of Konda';
  const t = table({ battlefield: [ISAMARU], top: [ISAMARU] });
  t.play('creature Isamaru do:steal');
  t.hordeTurn();
  expect([t.count(ISAMARU), t.game.graveyard]).toEqual([1, 0]);
  t.play('take', 'creature Isamaru do:return');
  t.settle();
  expect([t.count(ISAMARU), t.game.graveyard]).toEqual([1, 1]);
});

testWithData('a creature that dies is seen with the types that it last had (CR 603.10a)', () => {
  const t = table({ battlefield: ['Vengeful Dead', 'Zombie'] });
  t.play('creature Zombie do:set value:3/3 Elk', 'remove Zombie');
  expect(t.game).toMatchObject({ life: [40] });
});

testWithData('a creature that has lost its abilities has no death trigger (CR 603.10a)', () => {
  const t = table({ battlefield: ['Doomed Traveler'] });
  t.play('creature Doomed Traveler do:blank', 'remove Doomed Traveler');
  expect(t.game.battlefield).toEqual([]);
});
