import { describe, expect, it } from 'vitest';
import { whenThis } from '../../src/cards/dsl/abilities.js';
import { creature } from '../../src/cards/dsl/cards.js';
import { freshGame, scenario, type Board } from '../support/scenario.js';

const MASTERY = "Lich's Mastery";
const HORN = "Demon's Horn";
const lich = (board?: Board) => scenario('lich', board);
const fresh = (options = {}) => freshGame('lich', { deck: ['60 Filler'], ...options });

describe('starting against the Lich', () => {
  it.each([1, 2, 4, 8])('gives %i players 30 shared life', (players) => {
    expect(fresh({ players }).state.life).toEqual([30]);
  });

  it('gives him the Mastery, seven hidden cards and five milled', () => {
    const table = fresh();
    expect([table.battlefield, table.hand.length, table.graveyard.length, table.library.length]).toEqual([
      [MASTERY],
      7,
      5,
      48,
    ]);
    expect(table.eventsOf('moved').find(({ to }) => to === 'hand')).toMatchObject({ count: 7, cards: [] });
  });

  it('says that there is no free mulligan or first draw, and that he can die in setup', () => {
    const { notes } = fresh();
    expect(notes).toMatch(/No free mulligan, and no draw/);
    expect(notes).toMatch(/13 damage/);
    expect(fresh({ house: ['shielded-setup'] }).notes).not.toMatch(/13 damage/);
  });

  it("leaves out a list's own Mastery", () => {
    const table = fresh({ deck: [MASTERY, '60 Filler'] });
    expect([...table.hand, ...table.graveyard, ...table.library]).not.toContain(MASTERY);
  });

  it('gives the players three turns, then alternates', () => {
    const table = fresh();
    const sides = () =>
      table
        .next()
        .eventsOf('turn')
        .map(({ side }) => side);
    expect([sides(), sides(), sides(), sides()]).toEqual([
      ['players'],
      ['players'],
      ['horde', 'players'],
      ['horde', 'players'],
    ]);
  });

  it('lets him survive 12 damage and fall to 13', () => {
    expect(fresh().counters).toEqual({ toWin: 13, life: 0 });
    expect(fresh().damage(12).result).toBeUndefined();
    expect(fresh().damage(13).result).toBe('won');
  });

  it('refuses damage in a shielded setup', () => {
    expect(() => fresh({ house: ['shielded-setup'] }).damage(13)).toThrow(/shielded-setup/);
  });

  it('casts a Phylactery from the opening mill, and mills no other', () => {
    const table = fresh({ deck: ['9 Filler', HORN, '50 Filler'] });
    expect([table.battlefield, table.graveyard.length, table.library.length, table.counters.toWin]).toEqual([
      [MASTERY, HORN],
      4,
      48,
      13,
    ]);
  });
});

describe('losing to the Lich', () => {
  it('happens at 0 life', () => {
    expect(
      lich({ life: 6, battlefield: ['Bogstomper'] })
        .hordeTurn()
        .take().result,
    ).toBe('lost');
  });

  it('happens to all when one player is decked, but not when one goes home', () => {
    expect(lich({ players: 3 }).do({ type: 'player', verb: 'decked', seat: 1 }).result).toBe('lost');
    const table = lich({ players: 3 }).do({ type: 'player', verb: 'leave', seat: 1 }).hordeTurn();
    expect([table.result, table.cast.length]).toEqual([undefined, 3]);
  });
});

describe('life that he loses', () => {
  it('exiles his hand, then his oldest graveyard cards', () => {
    const table = lich({ hand: ['4 Filler'], graveyard: ['Murder', 'Bogstomper', '5 Filler'] }).damage(6);
    expect([table.hand, table.graveyard]).toEqual([[], new Array(5).fill('Filler')]);
  });

  it('takes hand cards at random', () => {
    const lost = Array.from(
      { length: 20 },
      (_, seed) => lich({ seed, hand: ['Murder', 'Mind Rot'] }).damage(1).exile[0],
    );
    expect(new Set(lost)).toEqual(new Set(['Murder', 'Mind Rot']));
  });

  it('then takes tokens, dearer permanents, Phylacteries and last the Mastery', () => {
    const table = lich({ battlefield: [HORN, 'Bogstomper', 'Walking Corpse', 'Zombie'] });
    for (let left = 4; left > 0; left--) expect(table.damage(1).result).toBeUndefined();
    expect(table.damage(1).result).toBe('won');
    expect(table.exile).toEqual(['Zombie', 'Walking Corpse', 'Bogstomper', HORN, MASTERY]);
  });

  it('leaves the Mastery alone after 3 against three other permanents, and wins with 4', () => {
    const board = { battlefield: ['Zombie', 'Walking Corpse', HORN] };
    expect(lich(board).damage(3).battlefield).toEqual([MASTERY]);
    expect(lich(board).damage(4).result).toBe('won');
  });

  it.each([
    ['Walking Corpse', 'Child of Night'],
    [HORN, "Kraken's Eye"],
  ])('lets the players choose between %s and %s', (first, second) => {
    const board = { battlefield: [first, second] };
    expect(lich(board).damage(1).eventsOf('tie')).toHaveLength(1);
    const table = lich(board).do({ type: 'damage', amount: 1 }, { askTies: true });
    expect(table.question?.choices).toEqual([first, second]);
    expect(table.answer(second).exile).toEqual([second]);
    expect(table.counters.life).toBe(-1);
  });

  it('exiles without anything dying', () => {
    const table = lich({ battlefield: ['Festering Goblin', 'Doomed Dissenter'] }).damage(2);
    expect([table.battlefield, table.instructions]).toEqual([[MASTERY], []]);
  });

  it('counts life loss, but not infect', () => {
    const table = lich({ hand: ['5 Filler'] })
      .damage(2, { kind: 'life-loss' })
      .damage(3, { kind: 'infect' });
    expect(table.hand).toHaveLength(3);
    expect(table.notes).toMatch(/Infect/);
  });
});

describe('damage to win', () => {
  const board = { hand: ['2 Filler'], graveyard: ['3 Filler'], battlefield: ['Bogstomper'] };

  it.each([
    ['milling ten', { type: 'zone', verb: 'mill', count: 10 }, 17],
    ['destroying a creature card', { type: 'remove', target: 'Bogstomper' }, 7],
    ['bouncing it', { type: 'remove', target: 'Bogstomper', how: 'bounce' }, 7],
    ['exiling it', { type: 'remove', target: 'Bogstomper', how: 'exile' }, 6],
    ['exiling the graveyard', { type: 'zone', verb: 'exile', zone: 'graveyard' }, 4],
    ['exiling from the library', { type: 'zone', verb: 'exile', zone: 'library', count: 20 }, 7],
  ] as const)('goes from 7 by %s', (_, move, toWin) => {
    expect(lich(board).do(move).counters.toWin).toBe(toWin);
  });

  it('is restored by his refill when only his hand was hit, and he casts as many', () => {
    const [hit, spared] = [
      lich({ hand: ['7 Filler'] })
        .damage(5)
        .hordeTurn(),
      lich({ hand: ['7 Filler'] }).hordeTurn(),
    ];
    for (const table of [hit, spared]) expect([table.counters.toWin, table.cast.length]).toEqual([10, 2]);
  });
});

describe('his life total', () => {
  it('goes below 0, and each life gained draws', () => {
    const table = lich({ graveyard: ['9 Filler'] })
      .damage(6)
      .do({ type: 'life', who: 'horde', op: '+', amount: 3 });
    expect([table.counters.life, table.hand.length, table.result]).toEqual([-3, 3, undefined]);
  });

  it('draws 30 when set from -20 to 10', () => {
    const table = lich({ counters: { life: -20 } }).do({ type: 'life', who: 'horde', op: '=', amount: 10 });
    expect([table.counters.life, table.hand.length]).toEqual([10, 30]);
  });

  it('cannot pay more than it has', () => {
    const table = lich({ counters: { life: 2 }, battlefield: ['Sentry of the Underworld'] }).hordeTurn();
    expect([table.eventsOf('activated'), table.counters.life]).toEqual([[], 2]);
  });

  it('exiles before drawing when it rises and falls at once', () => {
    const both = whenThis(
      'dies',
      { do: 'gain-life', who: 'you', amount: 2 },
      { do: 'lose-life', who: 'you', amount: 2 },
    );
    const table = lich({ graveyard: ['2 Murder'], battlefield: [creature('Leech', '{B}', '', [1, 1], [both])] }).remove(
      'Leech',
    );
    expect([table.exile, table.hand]).toEqual([
      ['Murder', 'Murder'],
      ['Filler', 'Filler'],
    ]);
  });
});

describe('the Mastery', () => {
  it('stays through a sweep of enchantments', () => {
    const table = lich({ battlefield: ['Bad Moon'] }).wipe({ how: 'exile', what: 'enchantments' });
    expect([table.battlefield, table.result]).toEqual([[MASTERY], undefined]);
  });

  it.each([
    { type: 'remove', target: MASTERY, how: 'bounce' },
    { type: 'creature', target: MASTERY, verb: 'steal' },
    { type: 'creature', target: MASTERY, verb: 'blank' },
  ] as const)('cannot be aimed at: %o', (move) => {
    expect(() => lich().do(move)).toThrow(/Only its own ability/);
  });

  it('is passed over by an edict', () => {
    const edict = { type: 'edict', what: 'enchantment' } as const;
    const table = lich({ battlefield: ['Bad Moon'] }).do(edict);
    expect(table.graveyard).toEqual(['Bad Moon']);
    expect(table.do(edict).battlefield).toEqual([MASTERY]);
  });
});

describe('his graveyard', () => {
  it('shuffles cards that arrive together, above those already there', () => {
    const orders = Array.from({ length: 20 }, (_, seed) =>
      lich({ seed, graveyard: ['Filler'], battlefield: ['Bogstomper', 'Walking Corpse'] })
        .wipe({ how: 'destroy' })
        .graveyard.join(),
    );
    expect(new Set(orders)).toEqual(new Set(['Filler,Bogstomper,Walking Corpse', 'Filler,Walking Corpse,Bogstomper']));
  });
});
