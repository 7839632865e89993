import { describe, expect, test } from 'vitest';
import { freshGame, scenario, type Board, type Scenario } from '../support/scenario.js';

const under = (house: string, board: Board = {}) => scenario('classic', { ...board, house: house.split(' ') });
const lifeAndMilled = (table: Scenario) => [table.counters.life, table.graveyard.length];

describe('horde-life', () => {
  test('takes damage before the library, and the overflow mills', () => {
    const table = under('horde-life');
    expect(lifeAndMilled(table.damage(15))).toEqual([5, 0]);
    expect(lifeAndMilled(table.damage(8))).toEqual([0, 3]);
  });

  test('takes life loss too, but not mill', () => {
    const table = under('horde-life').damage(4, { kind: 'life-loss' });
    expect(lifeAndMilled(table.do({ type: 'zone', verb: 'mill', count: 2 }))).toEqual([16, 2]);
  });

  test('shields again once regained, with no cap', () => {
    const table = under('horde-life').damage(20).do({ type: 'life', who: 'horde', op: '+', amount: 30 });
    expect(lifeAndMilled(table.damage(5))).toEqual([25, 0]);
  });

  test('is never set by way of the library, with a sign or by answering for one', () => {
    const table = under('horde-life');
    expect(() => table.do({ type: 'life', who: 'horde', op: '=', amount: 10 })).toThrow('card:horde-life');
    table.do({ type: 'life', who: 'horde', amount: 10 }).answer('set to 10');
    expect([lifeAndMilled(table), table.notes]).toEqual([[20, 0], expect.stringContaining('card:horde-life')]);
  });

  test('is a setting', () => {
    expect(under('horde-life horde-life=35').counters.life).toBe(35);
  });
});

describe('horde-lifelink', () => {
  const attacked = (house: string) =>
    under(house, { library: ['Bad Moon', '20 Filler'], battlefield: ['2 Zombie'] }).hordeTurn();

  test('starts at 0, gains what it deals, and loses that first', () => {
    const table = attacked('horde-lifelink');
    expect(table.counters.life).toBe(0);
    expect(table.take().counters.life).toBe(6);
    expect(lifeAndMilled(table.damage(8))).toEqual([0, 2]);
  });

  test('shares one total with horde-life', () => {
    const table = attacked('horde-life horde-lifelink').take();
    expect(table.counters.life).toBe(26);
    expect(lifeAndMilled(table.damage(28))).toEqual([0, 2]);
  });

  test('gains for each of two attacks', () => {
    expect(attacked('horde-lifelink').take().hordeTurn().take().counters.life).toBe(12);
  });

  test('ignores damage to creatures and planeswalkers', () => {
    const table = attacked('horde-lifelink').do({ type: 'walker', name: 'Jace', loyalty: 3 });
    expect(table.block('Zombie').take().counters.life).toBe(0);
  });

  test('ignores life loss', () => {
    expect(under('horde-lifelink', { battlefield: ['Vengeful Dead'] }).remove('Vengeful Dead').counters.life).toBe(0);
  });
});

describe('flashback', () => {
  const board = { players: 4, library: ['Moan of the Unhallowed', '9 Filler'] };
  const attacks = (table: Scenario) =>
    [1, 2, 3].map(() => {
      const { attack } = table.hordeTurn();
      table.take();
      return attack;
    });

  test('is off by default', () => {
    expect(attacks(scenario('classic', board))).toEqual([4, 4, 4]);
  });

  test('casts a card again on the next turn, and never a third time', () => {
    const table = under('flashback', board);
    expect(attacks(table)).toEqual([4, 8, 8]);
    expect(table.exile).toEqual(['Moan of the Unhallowed']);
  });
});

describe('tokens-vanish', () => {
  test('leaves no token in the graveyard, hand or exile', () => {
    const table = under('tokens-vanish', {
      library: ['3 Zombie', 'Walking Corpse', 'Filler'],
      battlefield: ['4 Zombie'],
    });
    table.damage(4);
    for (const how of ['destroy', 'exile', 'bounce', 'top'] as const) table.remove('Zombie', { how });
    expect([table.graveyard, table.hand, table.exile, table.library]).toEqual([['Walking Corpse'], [], [], ['Filler']]);
  });

  test('still lets them die', () => {
    expect(under('tokens-vanish', { battlefield: ['Vengeful Dead', 'Zombie'] }).remove('Zombie').life).toBe(19);
  });

  test('still lets them be drawn and cast', () => {
    const table = scenario('ffa', { house: ['tokens-vanish'], library: ['Zombie', '99 Filler'] });
    expect(table.hordeTurn().battlefield).toEqual(['Zombie 2/2']);
  });
});

test('drain-once makes "each opponent" hit once', () => {
  const table = under('drain-once', { players: 4, battlefield: ['Vengeful Dead', '19 Zombie'] });
  expect(table.wipe({ how: 'destroy' }).life).toBe(60);
});

describe('shielded-setup', () => {
  test.each(['damage', 'life-loss', 'infect'] as const)('refuses %s until the Horde has had a turn', (kind) => {
    const table = under('shielded-setup');
    expect(() => table.damage(5, { kind })).toThrow('shielded-setup');
    expect(table.library).toHaveLength(50);
    expect(table.hordeTurn().damage(5, { kind }).library).toHaveLength(44);
  });

  test('refuses life loss given as a life change', () => {
    expect(() => under('shielded-setup').do({ type: 'life', who: 'horde', op: '-', amount: 5 })).toThrow(
      'shielded-setup',
    );
  });
});

test.each([
  ['classic', 'defender-walkers', '"defender-walkers" does not fit classic'],
  ['ffa', 'drain-once', '"drain-once" does not fit ffa'],
  ['classic', 'first-draw=2', 'no setting "first-draw"'],
  ['classic', 'creature-x=lots', 'must be a whole number'],
  ['classic', 'creature-x=2=9', 'must be a whole number'],
  ['classic', 'life-per-player=0', 'life-per-player=0'],
  ['ffa', 'life=0', 'life=0'],
])('%s refuses %s by name', (rules, word, message) => {
  expect(() => freshGame(rules, { deck: ['50 Filler'], house: [word] })).toThrow(message);
});
