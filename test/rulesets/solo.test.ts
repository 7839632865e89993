import { describe, expect, it } from 'vitest';
import { activated, spell } from '../../src/cards/dsl/abilities.js';
import { artifactCreature, sorcery } from '../../src/cards/dsl/cards.js';
import { SELF } from '../../src/cards/dsl/selectors.js';
import { findBuiltInDeck } from '../../src/cards/index.js';
import { blockersOf, walkersOf } from '../../src/engine/index.js';
import type { DeckEntry } from '../../src/model/card.js';
import { freshGame, scenario } from '../support/scenario.js';

const listFor = (players: number) => findBuiltInDeck('artifacts')!.list(players);
const total = (entries: readonly DeckEntry[]) => entries.reduce((sum, { count }) => sum + count, 0);
const tokens = (entries: readonly DeckEntry[]) => total(entries.filter(({ card }) => card.token));
const builtIn = (players: number) =>
  freshGame('solo', { players, stacked: false, deck: listFor(players).map(({ card, count }) => [count, card]) });

describe('starting a solo game', () => {
  it('gives one player 20 life against all 50 cards', () => {
    const table = builtIn(1);
    expect([table.life, table.library.length]).toEqual([20, 50]);
  });

  it('has 30 tokens and 20 different other cards', () => {
    expect(tokens(listFor(1))).toBe(30);
    expect(
      listFor(1)
        .filter(({ card }) => !card.token)
        .map(({ count }) => count),
    ).toEqual(new Array(20).fill(1));
  });

  it.each([2, 3, 4])(
    'gives %i players 20 life each, against twice the tokens and 15 more artifact creatures',
    (players) => {
      const machines = (entries: readonly DeckEntry[]) =>
        total(
          entries.filter(
            ({ card }) => !card.token && card.types.includes('artifact') && card.types.includes('creature'),
          ),
        );
      const table = builtIn(players);
      expect([table.life, table.library.length, tokens(listFor(players))]).toEqual([20 * players, 95, 60]);
      expect(machines(listFor(players)) - machines(listFor(1))).toBe(15);
    },
  );

  it('has Drones, Constructs, big tokens, bodies, evasion, removal, anthems, indestructibility and a counter', () => {
    expect(listFor(1).map(({ card }) => card.name)).toEqual(
      expect.arrayContaining([
        'Drone',
        'Construct',
        'Golem',
        'Wurmcoil Engine',
        'Sharding Sphinx',
        'Meteor Golem',
        'Chief of the Foundry',
        'Darksteel Juggernaut',
        'Nullstone Gargoyle',
      ]),
    );
  });

  it('gives three turns before the Horde has one', () => {
    const table = freshGame('solo', { deck: ['50 Filler'] });
    expect([table.next().cast, table.next().cast, table.next().cast, table.next().cast]).toEqual([
      [],
      [],
      ['Filler'],
      ['Filler'],
    ]);
  });
});

describe("the machines' turn", () => {
  it('casts the tokens down to the first other card, and all attack at once', () => {
    const table = scenario('solo', { library: ['Drone', 'Golem', 'Hexplate Golem', 'Drone'] }).hordeTurn();
    expect([table.cast, table.library, table.attack]).toEqual([['Drone', 'Golem', 'Hexplate Golem'], ['Drone'], 10]);
  });

  it('pays any tax, and any kicker', () => {
    const table = scenario('solo', { library: ['Ghastly Gloomhunter', 'Filler'] });
    table.do({ type: 'effect', verb: 'attack-tax', value: '2' }).hordeTurn().counter({ unlessPays: 3 });
    expect(table.attack).toBe(3);
  });

  it('activates nothing', () => {
    const pump = activated('{1}', [], { do: 'modify', what: SELF, power: 1, toughness: 0 });
    expect(
      scenario('solo', { battlefield: [artifactCreature('Engine', '{2}', '', [2, 2], [pump])] }).hordeTurn().attack,
    ).toBe(2);
  });

  it('never blocks', () => {
    const table = scenario('solo', { battlefield: ['Golem'] });
    expect(blockersOf(table.game)).toEqual([]);
    expect(() => table.do({ type: 'creature', target: 'Golem', verb: 'blocked', value: '1' })).toThrow(/never blocks/);
  });

  it('sends whole creatures at the planeswalker of highest mana value first', () => {
    const table = scenario('solo', { battlefield: ['Golem'] }).hordeTurn();
    table
      .do({ type: 'walker', name: 'Jace', loyalty: 5, manaValue: 3 })
      .do({ type: 'walker', name: 'Karn', loyalty: 2, manaValue: 7 });
    expect(walkersOf(table.take().game)).toMatchObject([{ name: 'Jace', loyalty: 5 }]);
    expect(table.life).toBe(20);
  });

  it('beats you at 0 life', () => {
    expect(
      scenario('solo', { life: 3, battlefield: ['Golem'] })
        .hordeTurn()
        .take().result,
    ).toBe('lost');
  });
});

describe('the pile', () => {
  it('is its life total', () => {
    const reader = sorcery('Reader', '{1}', [
      spell({ do: 'lose-life', who: 'target-opponent', amount: { of: 'life' } }),
    ]);
    expect(scenario('solo', { life: 100, library: [reader, '37 Filler'] }).hordeTurn().life).toBe(63);
  });

  it('loses a card to each damage, and none to mill', () => {
    const table = scenario('solo').damage(7);
    expect([table.library.length, table.graveyard.length]).toEqual([43, 7]);
    expect(table.do({ type: 'zone', verb: 'mill', count: 10 }).library).toHaveLength(43);
    expect(table.notes).toMatch(/does nothing/);
  });

  it.each([
    { verb: 'exile', zone: 'library' },
    { verb: 'take', zone: 'library', card: 'Golem' },
    { verb: 'draw' },
    { verb: 'discard' },
    { verb: 'shuffle' },
  ] as const)('is out of reach of $verb', (move) => {
    const table = scenario('solo', { library: ['Golem', 'Drone', 'Myr Sire'] }).do({ type: 'zone', ...move });
    expect([table.library, table.hand, table.exile]).toEqual([['Golem', 'Drone', 'Myr Sire'], [], []]);
    expect(table.notes).toMatch(/no hand and no library/);
  });

  it('mills down to a life total that is set, and never grows', () => {
    const set = (amount: number) => ({ type: 'life', who: 'horde', op: '=', amount }) as const;
    const table = scenario('solo').do(set(10));
    expect(table.library).toHaveLength(10);
    expect(table.do(set(30)).library).toHaveLength(10);
  });

  it('does not pay for the tokens that cards make', () => {
    const table = scenario('solo', { battlefield: ['Wurmcoil Engine'] }).remove('Wurmcoil Engine');
    expect([table.battlefield, table.library.length]).toEqual([['2 Phyrexian Wurm 3/3'], 50]);
  });

  it('must be empty, with every creature dead, for you to win', () => {
    const table = scenario('solo', { library: ['Filler'], battlefield: ['Wurmcoil Engine', 'Tempered Steel'] });
    expect(table.damage(1).result).toBeUndefined();
    expect(table.remove('Wurmcoil Engine').result).toBeUndefined();
    expect(table.wipe({ how: 'destroy' }).result).toBe('won');
  });

  it("lets the last Drone's drain beat you before you win", () => {
    expect(scenario('solo', { life: 2, library: [], battlefield: ['Drone'] }).remove('Drone').result).toBe('lost');
  });
});

describe('with no hand', () => {
  it('a mass bounce buries its cards for good', () => {
    const table = scenario('solo', { battlefield: ['4 Golem', 'Hexplate Golem', 'Tempered Steel'] }).wipe({
      how: 'bounce',
      what: 'nonland',
    });
    expect([table.graveyard.length, table.hand]).toEqual([6, []]);
    expect(table.hordeTurn().cast).toEqual(['Filler']);
  });

  it('a bounced creature dies, and the log says why', () => {
    const table = scenario('solo', { battlefield: ['Wurmcoil Engine'] }).remove('Wurmcoil Engine', { how: 'bounce' });
    expect(table.battlefield).toEqual(['2 Phyrexian Wurm 3/3']);
    expect(table.eventsOf('moved')[0]).toMatchObject({
      to: 'graveyard',
      why: expect.stringMatching(/no hand/) as string,
    });
  });

  it.each(['bounce', 'top', 'bottom', 'shuffle'] as const)('%s buries even an indestructible creature', (how) => {
    const table = scenario('solo', { battlefield: ['Darksteel Gargoyle'] }).remove('Darksteel Gargoyle', { how });
    expect([table.graveyard, table.library.length]).toEqual([['Darksteel Gargoyle'], 50]);
  });

  it('a spell countered to its hand goes to the graveyard', () => {
    const table = scenario('solo', { library: ['Myr Sire', 'Filler'] })
      .hordeTurn()
      .counter({ to: 'hand' });
    expect([table.graveyard, table.battlefield]).toEqual([['Myr Sire'], []]);
  });
});

describe('its choices', () => {
  it('has you pick whatever hurts you most', () => {
    expect(scenario('solo', { library: ['Meteor Golem', 'Filler'] }).hordeTurn().instructions).toMatchObject([
      { aim: 'worst-for-you' },
    ]);
  });

  it('sacrifices a token before Wurmcoil Engine, every time', () => {
    for (let seed = 1; seed <= 30; seed++) {
      const table = scenario('solo', { seed, battlefield: ['Zombie', 'Wurmcoil Engine', 'Zombie'] });
      expect(table.do({ type: 'edict' }).graveyard).toEqual(['Zombie']);
    }
  });

  it('sacrifices by lowest power, then lowest mana value', () => {
    const table = scenario('solo', { battlefield: ['Meteor Golem', 'Golem', 'Chief of the Foundry'] });
    expect(table.do({ type: 'edict' }).do({ type: 'edict' }).graveyard).toEqual(['Chief of the Foundry', 'Golem']);
  });
});

describe('Drones and the Gargoyle', () => {
  it.each(['destroy', 'exile', 'bounce'] as const)(
    'sweeping five Drones by %s costs 10, and gains it nothing',
    (how) => {
      const table = scenario('solo', { battlefield: ['5 Drone'] }).wipe({ how });
      expect([table.life, table.library.length]).toEqual([10, 50]);
    },
  );

  it("the Gargoyle counters the Horde's own spell", () => {
    const table = scenario('solo', {
      battlefield: ['Nullstone Gargoyle'],
      library: ['Scour from Existence', 'Filler'],
    }).hordeTurn();
    expect([table.graveyard, table.instructions]).toEqual([['Scour from Existence'], []]);
  });
});
