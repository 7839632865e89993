import { describe, expect, test } from 'vitest';
import { table } from './table.js';

const LICH = { start: 'rules:lich', library: [[40, 'Walking Corpse']] } as const;

describe("the players' combat damage is dealt at once, to the Lich and to his blockers (CR 510.2)", () => {
  // His hand, graveyard and Mastery are 13 cards. A token that dies leaves none behind.
  function blockedBy(...tokens: string[]) {
    const t = table(LICH);
    t.play(...tokens.map((token) => `fix do:add card:${token}`));
    expect(t.game.counters.toWin).toBe(13 + tokens.length);
    return t;
  }

  test('in one report', () => {
    const t = blockedBy('2/3 Knight');
    t.play('damage amount:13 blocked:Knight 3');
    expect(t.game.result).toBe('won');
  });

  test('in one report with several blockers', () => {
    const t = blockedBy('2/3 Knight', '1/2 Squire');
    t.play('damage amount:13 blocked:Knight 3; Squire 2');
    expect(t.game.result).toBe('won');
  });

  test('in two reports, with his damage first', () => {
    const t = blockedBy('2/3 Knight');
    t.play('damage 13', 'creature Knight do:blocked value:3');
    expect(t.game.result).toBe('won');
  });

  test('a blocker that lives is exiled in place of the Mastery', () => {
    const t = blockedBy('2/3 Knight');
    t.play('damage amount:13 blocked:Knight 2');
    expect(t.game).toMatchObject({ result: null, counters: { toWin: 1 } });
  });
});

describe('a counterspell is a spell that a player casts', () => {
  test('so its colour is asked for while a card watches for one', () => {
    const t = table({ ...LICH, battlefield: ["Kraken's Eye"] });
    t.play('next');
    t.press('counter');
    expect(t.game.question?.choices ?? []).toContain('blue');
    t.play('next blue');
    expect(t.game.counters.life).toBe(1);
  });

  test('and is not asked for otherwise', () => {
    const t = table(LICH);
    t.play('next');
    t.press('counter');
    expect(t.game.question).toBeNull();
  });
});

test('a card that is returned from exile enters, and so triggers', () => {
  const t = table({ battlefield: ['Beetleback Chief'] });
  t.play('remove Beetleback Chief how:exile', 'zone do:return zone:exile card:Beetleback Chief');
  expect(t.count('Beetleback Chief')).toBe(1);
  expect(t.count('Goblin')).toBe(2);
  expect(t.game.exile).toBe(0);
});

test('change adds to a loyalty, and one of the two must be given', () => {
  const t = table();
  t.play('walker name:Ajani loyalty:5', 'walker name:Ajani change:+2', 'walker name:Ajani change:-3');
  expect(t.log).toContain('Ajani has 4 loyalty');
  expect(() => t.play('walker name:Ajani')).toThrow(/loyalty is missing/);
  expect(() => t.play('walker name:Ajani loyalty:1 change:+1')).toThrow(/not both/);
});

test('part of a name finds the planeswalker, and a signed loyalty changes what it has', () => {
  const t = table();
  t.play('walker name:Ajani, Caller of the Pride loyalty:5', 'walker name:Ajani loyalty:+2');
  expect(t.suggestions('walker', 'name')).toHaveLength(1);
  expect(t.panel).toMatch(/Ajani, Caller of the Pride\D*7/);
  t.play('walker name:Ajani loyalty:-3');
  expect(t.panel).toMatch(/Ajani, Caller of the Pride\D*4/);
});
