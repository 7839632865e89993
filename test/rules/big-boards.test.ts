import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { LIMITS } from '../../src/model/limits.js';
import { storedBytes } from '../support/stored-bytes.js';
import { table, testWithData } from './table.js';

test('over a million death triggers end the game', () => {
  const t = table({ start: 'players:3', battlefield: [[1200, 'Vengeful Dead']] });
  t.play('wipe destroy');
  expect(t.game.result).toBe('lost');
});

test('each of many watchers sees each of many deaths', () => {
  const t = table({
    start: 'life:1000000',
    battlefield: [
      [120, 'Vengeful Dead'],
      [900, 'Zombie'],
    ],
  });
  t.play('wipe destroy');
  expect(t.game).toMatchObject({ waiting: 'turn', life: [1_000_000 - 120 * (120 + 900) * 2] });
});

testWithData('hundreds of copies that enter together each see all the others', () => {
  const t = table({ battlefield: ['Necroduality', [9, 'Parallel Lives']], top: ['Champion of the Perished'] });
  t.hordeTurn();
  expect(t.count('Champion of the Perished')).toBe(2 ** 9 + 1);
  expect(t.sizes('Champion of the Perished')).toEqual(['512/512', '513/513']);
  expect(t.game.attack).toBe(512 * 512 + 513);
});

testWithData('more doublings than a number can hold fill the battlefield, and are told in plain words', () => {
  const t = table({ battlefield: [[1200, 'Parallel Lives']], top: ['Dragon Fodder'] });
  t.hordeTurn();
  expect(t.count('Goblin')).toBe(LIMITS.permanents - 1200);
  expect(`${t.log}\n${t.panel}`).not.toMatch(/Infinity|NaN|∞|\de\+\d/);
});

testWithData('hundreds of attack triggers are a sum, not an endless loop', () => {
  const t = table({ battlefield: [[120, 'Goblin'], [3, 'Shared Animosity'], 'Coat of Arms'] });
  t.hordeTurn();
  expect(t.log).not.toMatch(/loop|did not stop/i);
  expect(t.game.attack).toBe(120 * (1 + 119 + 3 * 119));
});

test('what a block stores does not grow with the spells that could still be countered', () => {
  const folder = mkdtempSync(join(tmpdir(), 'horde-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));

  function storedByABlock(wave: number) {
    const databasePath = join(folder, `${wave}.db`);
    const t = table({
      databasePath,
      battlefield: [[3000 - wave, 'Zombie']],
      library: [[wave, 'Zombie'], 'Sol Ring', [1500, 'Zombie']],
    });
    t.hordeTurn();
    const before = storedBytes(databasePath);
    t.press('block Zombie');
    const stored = storedBytes(databasePath) - before;
    t.play('counter Zombie');
    expect(t.count('Zombie')).toBe(2999);
    return stored;
  }

  // The list of those spells may take a little room.
  expect(storedByABlock(45)).toBeLessThan(1.25 * storedByABlock(1) + 2000);
});
