import { describe, expect } from 'vitest';
import { table, testWithData } from './table.js';

describe('each copy of Polyraptor is killed as it enters, and makes another', () => {
  function looping() {
    const t = table({ top: ['Polyraptor'] });
    t.play('effect do:entry-damage value:5');
    t.hordeTurnToQuestion();
    return t;
  }

  testWithData('so the game stops, and the table can end the loop', () => {
    const t = looping();
    expect(t.game.question?.text).toContain('did not stop');
    t.play('effect do:end value:all');
    t.settle();
    expect(t.game.result).toBeNull();
    expect(['blocks', 'turn']).toContain(t.game.waiting);
    expect(t.count('Polyraptor')).toBeLessThanOrEqual(1);
  });

  testWithData('so the turn can be taken back', () => {
    const t = looping();
    t.play('undo');
    expect(t.game).toMatchObject({ waiting: 'turn', hordeTurn: 0, battlefield: [] });
  });
});

testWithData('a loop that drains each time round wins, since the Horde orders its own triggers (X-q)', () => {
  const t = table({ battlefield: ['Blood Artist'], top: ['Polyraptor'] });
  t.play('effect do:entry-damage value:5');
  t.hordeTurnToQuestion();
  expect(t.game).toMatchObject({ result: 'lost', life: [0] });
});

testWithData('a loop that grows each time round stops too, with the game playable', () => {
  const t = table({ battlefield: [[3, 'Aether Flash']], top: ['Polyraptor'] });
  t.hordeTurnToQuestion();
  t.play('wipe exile what:nonland');
  t.settle();
  expect(t.game.result).toBeNull();
  expect(t.count('Aether Flash')).toBe(0);
});
