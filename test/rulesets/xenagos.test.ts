import { describe, expect, it } from 'vitest';
import { findBuiltInCard, findBuiltInDeck } from '../../src/cards/index.js';
import { findRuleSet, startGame } from '../../src/rulesets/index.js';
import { freshGame } from '../support/scenario.js';
import { challenge } from './challenge-table.js';

const GOD = 'Xenagos Ascended';
const THE_GOD = `${GOD} 6/5`;
const THRONG = 'Rollicking Throng';
const PIPER = 'Ecstatic Piper';
const OREAD = 'Maddened Oread';
const STRIKE = "Xenagos's Strike";
const SCORN = "Xenagos's Scorn";
const CHARGE = 'Impulsive Charge';
const RETURN = 'Impulsive Return';
const RIP = 'Rip to Pieces';

/** The God is out as well. */
const { entries: ENTRIES, deck: DECK, table, casting } = challenge('xenagos', { battlefield: [`2 ${THRONG}`] });

it('a second God stays while a Reveler is out, and the log does not say so at every check', () => {
  const game = casting([GOD]);
  expect(game.names('battlefield').join()).toMatch(/2 Xenagos|Xenagos.*Xenagos/);
  expect(game.notes).not.toContain('cannot leave');
});

describe('the start', () => {
  it('has 60 cards with no colour or cost, of which every creature but the God is a Reveler', () => {
    expect(ENTRIES.reduce((sum, { count }) => sum + count, 0)).toBe(60);
    const cards = ENTRIES.map(({ card }) => card);
    expect(cards.filter(({ cost, colors }) => cost !== '' || colors.length > 0)).toEqual([]);
    const others = cards.filter(({ types, subtypes }) => types.includes('creature') && !subtypes.includes('Reveler'));
    expect(others).toMatchObject([{ name: GOD, legendary: true, types: ['enchantment', 'creature'] }]);
  });

  it('on normal gives three players 4 Throngs, a library of 55 and 20 life, and nothing triggers', () => {
    const game = freshGame('xenagos', { players: 3, deck: DECK, stacked: false });
    expect([game.battlefield, game.library.length]).toEqual([[THE_GOD, `4 ${THRONG} 1/3`], 55]);
    expect([game.state.life, game.cast, game.counters]).toEqual([[20], [], { guards: 4 }]);
  });

  it.each([
    ['easy', 1, 1],
    ['normal', 1, 2],
    ['hard', 1, 3],
    ['brutal', 1, 3],
    ['hard', 4, 6],
    ['hard', 5, 6],
    ['normal', 5, 6],
    ['normal', 8, 6],
  ] as const)('on %s with %i has %i Throngs, since there are only six', (difficulty, players, guards) => {
    const game = freshGame('xenagos', { players, difficulty, deck: DECK, stacked: false });
    expect([game.counters, game.library.length]).toEqual([{ guards }, 59 - guards]);
  });

  it.each([10, 200])('has one God and the usual Throngs with a library of %i', (library) => {
    const game = freshGame('xenagos', { players: 4, library, deck: DECK, stacked: false });
    expect([game.battlefield, game.library.includes(GOD)]).toEqual([[THE_GOD, `5 ${THRONG} 1/3`], false]);
  });

  it('gives you one turn with no draw, and then his first creatures can attack', () => {
    const game = freshGame('xenagos', { deck: [SCORN, 'Filler', `2 ${THRONG}`] });
    expect([game.waiting, game.notes.includes('no first draw')]).toEqual(['turn', true]);
    expect(game.hordeTurn().attack).toBe(6);
  });

  it('refuses a deck without the God', () => {
    const deck = { name: 'zombies', entries: findBuiltInDeck('zombies')!.list(1) };
    expect(() => startGame(findRuleSet('xenagos')!, { players: 1, seed: 1, deck, findCard: findBuiltInCard })).toThrow(
      GOD,
    );
  });
});

describe('his cards', () => {
  it.each([1, 4])('are two a turn against %i', (players) => {
    expect(casting([], { players }).cast).toHaveLength(2);
  });

  it('are three a turn on brutal', () => {
    expect(freshGame('xenagos', { difficulty: 'brutal', deck: ['9 Filler'] }).hordeTurn().cast).toHaveLength(3);
  });

  it("put a Throng's card before the second: Throng, Piper, Strike, and then the God attacks", () => {
    const game = casting([THRONG, STRIKE, PIPER]);
    expect([game.cast, game.counters, game.life, game.attack]).toEqual([[THRONG, PIPER, STRIKE], { guards: 4 }, 16, 6]);
  });

  it('can each be countered', () => {
    const game = casting([STRIKE, 'Wild Maenads']).counter({ spell: 'Wild Maenads' });
    expect([game.life, game.counters]).toEqual([16, { guards: 2 }]);
  });

  it('run out without ending the game', () => {
    const game = table({ library: [THRONG] })
      .hordeTurn()
      .hordeTurn();
    expect([game.result, game.counters]).toEqual([undefined, { guards: 3 }]);
  });
});

describe('his creatures', () => {
  it('stay home unless sent', () => {
    const game = casting(['Pheres-Band Revelers']).hordeTurn();
    expect([game.waiting, game.life]).toEqual(['turn', 20]);
  });

  it('leave the God to attack alone, once, for 6 after two Pipers, and for that turn only', () => {
    const game = casting([PIPER, PIPER]);
    expect([game.attack, game.take().life, game.waiting]).toEqual([6, 14, 'turn']);
    expect([game.hordeTurn().waiting, game.life]).toEqual(['turn', 14]);
  });

  it('attack when goaded', () => {
    expect(table().do({ type: 'creature', verb: 'goad', target: GOD }).hordeTurn().attack).toBe(6);
  });

  it('all go in on a Charge, new ones too, but not the God', () => {
    expect(casting([CHARGE, 'Pheres-Band Revelers']).attack).toBe(1 + 1 + 4);
  });

  it.each([
    [3, 0],
    [4, 4],
  ])('with %i Throngs send the Oread in for %i', (throngs, attack) => {
    expect(casting([], { battlefield: [OREAD, `${throngs} ${THRONG}`] }).attack).toBe(attack);
  });

  it('keep a new Oread at home, though there are five', () => {
    expect(casting([OREAD], { battlefield: [`4 ${THRONG}`] }).attack).toBe(0);
  });

  it.each([
    [3, 0],
    [4, 4 + 3],
  ])('under Dance of Panic, with %i Throngs and new Maenads, attack for %i', (throngs, attack) => {
    expect(casting(['Wild Maenads'], { battlefield: ['Dance of Panic', `${throngs} ${THRONG}`] }).attack).toBe(attack);
  });

  it('deal 3 and 3 with a Charge, three Throngs and a Flame', () => {
    const game = casting([CHARGE], { battlefield: ['Dance of Flame', `3 ${THRONG}`] });
    expect([game.life, game.take().life]).toEqual([17, 14]);
  });

  it('count for each Flame though blocked, and the God never does', () => {
    const game = casting([CHARGE, SCORN], { battlefield: ['2 Dance of Flame', THRONG] });
    expect(game.block(THRONG).block(GOD, { absorbed: 6 }).take().life).toBe(18);
  });

  it('trample over a blocker under Scorn', () => {
    expect(casting([SCORN]).block(GOD, { absorbed: 2 }).take().life).toBe(16);
  });

  it('cannot be stolen', () => {
    expect(table().do({ type: 'creature', verb: 'steal', target: THRONG }).counters).toEqual({ guards: 2 });
  });
});

describe('attacking a Reveler', () => {
  it('takes two taps, adds up in a turn, and is not answered even by the Dancers', () => {
    const game = table({ battlefield: ['Serpent Dancers', THRONG] }).do({
      type: 'action',
      action: 'attack',
      verb: 'creature',
      names: ['Serpent Dancers'],
    });
    expect(game.question?.text).toContain('4 is lethal');
    expect([game.answer(2).counters, game.instructions, game.life]).toEqual([{ guards: 2 }, [], 20]);
    expect(game.damage(2, { target: 'Serpent Dancers' }).graveyard).toEqual(['Serpent Dancers']);
  });

  it('leaves no damage for the next turn', () => {
    const game = table().damage(2, { target: THRONG }).hordeTurn();
    expect(game.damage(2, { target: THRONG }).counters).toEqual({ guards: 2 });
  });

  it.each([
    [PIPER, 22, []],
    [OREAD, 23, []],
    ['Wild Maenads', 23, []],
    [THRONG, 20, []],
    ['Pheres-Band Revelers', 20, ['draw']],
    ['Serpent Dancers', 20, ['draw']],
  ])('rewards four players once for %s, however it leaves', (name, life, told) => {
    for (const how of ['destroy', 'exile', 'bounce', 'top'] as const) {
      const game = table({ players: 4, battlefield: [name] }).remove(name, { how });
      expect([game.life, game.instructions.map(({ effect }) => effect.do)]).toEqual([life, told]);
      expect(how === 'top' ? game.library[0] : game.graveyard[0]).toBe(name);
    }
  });
});

describe('the God', () => {
  it.each(['destroy', 'exile', 'bounce', 'top'] as const)(
    'outlasts %s while a Reveler is out, and forgets it',
    (how) => {
      const game = table({ battlefield: [THRONG] }).remove(GOD, { how });
      expect(game.notes).toContain('cannot leave');
      expect([game.remove(THRONG).battlefield, game.result]).toEqual([[THE_GOD], undefined]);
      expect(game.remove(GOD, { how }).result).toBe('won');
    },
  );

  it('dies of 5 damage when the last Throng goes in that turn', () => {
    const game = table({ battlefield: [THRONG] }).damage(5, { target: GOD });
    expect([game.result, game.damage(3, { target: THRONG }).result]).toEqual([undefined, 'won']);
  });

  it('heals as the turn ends', () => {
    const game = table({ battlefield: [THRONG] }).damage(5, { target: GOD });
    expect(game.hordeTurn().remove(THRONG).result).toBeUndefined();
  });

  it('stays through a Wrath that kills both Throngs', () => {
    const game = table().wipe({ how: 'destroy' });
    expect([game.battlefield, game.result]).toEqual([[THE_GOD], undefined]);
  });

  it('dies to a sweep of 5 damage, just after the Throngs', () => {
    expect(table().wipe({ how: 'damage', amount: 5 }).result).toBe('won');
  });

  it('dies to a blocker in the combat in which the last Reveler does', () => {
    const game = casting([CHARGE, SCORN], { battlefield: [THRONG] });
    expect(game.block(THRONG, { killed: 1 }).block(GOD, { killed: 1, absorbed: 6 }).take().result).toBe('won');
  });

  it('is not what he sacrifices while a Reveler is out', () => {
    expect(table({ battlefield: [THRONG] }).do({ type: 'edict', count: 1 }).graveyard).toEqual([THRONG]);
  });

  it('takes the damage that is dealt to Xenagos, whose loss of life does nothing', () => {
    const game = table({ battlefield: [] }).do({ type: 'life', who: 'horde', op: '-', amount: 9 });
    expect([game.damage(4).result, game.library.length]).toEqual([undefined, 50]);
    expect(game.damage(1).result).toBe('won');
  });
});

describe('Xenagos', () => {
  it('is milled by a spell, which earns no reward', () => {
    const game = table({ library: [PIPER, '9 Filler'] }).do({ type: 'zone', verb: 'mill', count: 2 });
    expect([game.library.length, game.life]).toEqual([8, 20]);
  });

  it.each(['draw', 'discard'] as const)('does not %s', (verb) => {
    const game = table().do({ type: 'zone', verb, count: 2 });
    expect([game.library.length, game.hand, game.graveyard]).toEqual([50, [], []]);
  });

  it('pays no tax', () => {
    expect(
      table({ library: [SCORN] })
        .do({ type: 'effect', verb: 'attack-tax', value: '2' })
        .hordeTurn().attack,
    ).toBe(0);
  });

  it('wins at 0 life', () => {
    expect(casting([STRIKE], { life: 4 }).result).toBe('lost');
  });

  it('wins when the last player cannot draw', () => {
    const game = table({ players: 2 }).do({ type: 'player', verb: 'decked', seat: 0 });
    expect([game.result, game.do({ type: 'player', verb: 'decked', seat: 1 }).result]).toEqual([undefined, 'lost']);
  });
});

describe('what hits everyone', () => {
  it('counts once already, which is what a table that asks for drain-once is told', () => {
    expect(() => table({ house: ['drain-once'] })).toThrow('xenagos, which plays that way already');
  });

  it.each([
    [[], 16],
    [['drain-each'], 4],
  ])('with the house rules %j has a Strike leave four players at %i', (house, life) => {
    expect(casting([STRIKE], { players: 4, house }).life).toBe(life);
  });

  it.each([
    ['yes', 20],
    ['no', 17],
  ])('asks once whether all sacrifice to Destruction, and %s leaves %i', (answer, life) => {
    const game = casting(['Impulsive Destruction'], { players: 3 });
    expect(game.question?.text).toMatch(/every one of you sacrifice an artifact or enchantment/);
    expect(game.answer(answer).life).toBe(life);
  });

  it('asks each player about Destruction under drain-each', () => {
    const game = casting(['Impulsive Destruction'], { players: 3, house: ['drain-each'] });
    expect(game.answer('no').answer('yes').answer('no').life).toBe(14);
  });

  it('brings back a lone Piper with Return, deals 3 for three Revelers, and the God attacks', () => {
    const game = casting([RETURN], { graveyard: [PIPER] });
    expect([game.counters, game.life, game.attack]).toEqual([{ guards: 3 }, 17, 6]);
  });

  it('brings back two Pipers at most, and counts a Reveler that is cast later', () => {
    const game = casting([RETURN, 'Wild Maenads'], { graveyard: [`3 ${PIPER}`] });
    expect([game.counters, game.life]).toEqual([{ guards: 5 }, 15]);
  });

  it('still deals its damage with no Piper to return', () => {
    expect(casting([RETURN]).life).toBe(18);
  });

  it('has each Reveler deal 1 to you and to your creatures with Rip', () => {
    const game = casting([RIP, 'Wild Maenads'], { players: 4 });
    const dealt = game.instructions.map(({ effect, times }) =>
      effect.do === 'damage' ? Number(effect.amount) * times : 0,
    );
    expect([game.life, dealt.reduce((sum, each) => sum + each), game.counters]).toEqual([17, 3, { guards: 3 }]);
  });

  it("tells you Rip's damage to your creatures as one sum", () => {
    expect(casting([RIP]).instructions).toMatchObject([{ times: 2, effect: { amount: 1, dealer: undefined } }]);
  });

  it("says that the Dancers' share of Rip has deathtouch", () => {
    expect(casting([RIP], { battlefield: ['Serpent Dancers'] }).notes).toContain('deathtouch');
  });
});
