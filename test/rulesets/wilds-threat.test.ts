import { describe, expect, it } from 'vitest';
import { activated, create } from '../../src/cards/dsl/abilities.js';
import { creature } from '../../src/cards/dsl/cards.js';
import { goblin } from '../../src/cards/library/tokens.js';
import { panelOf } from '../../src/engine/index.js';
import { Refusal } from '../../src/model/refusal.js';
import { freshGame, scenario, type Board, type Listed } from '../support/scenario.js';

const at = (threat: number, board: Board = {}) => scenario('wilds', { counters: { threat }, ...board });
const top = (...cards: Listed[]) => ({ library: [...cards, '20 Filler'] });

describe('Threat as mana', () => {
  it('is X', () => {
    expect(at(6, top('Ivy Elemental')).hordeTurn().battlefield).toEqual(['Ivy Elemental 6/6']);
  });

  it.each([
    [4, '4/4', 0],
    [3, '4/4', 0],
    [2, '2/2', 2],
  ])('at %i makes Gnarlid Colony a %s that attacks for %i', (threat, size, attack) => {
    const game = at(threat, top('Gnarlid Colony')).hordeTurn();
    expect([game.battlefield, game.attack]).toEqual([[`Gnarlid Colony ${size}`], attack]);
  });

  it.each([
    [3, 3],
    [4, 6],
    [7, 6],
    [8, 12],
    [12, 24],
  ])('at %i activates Yew Spirit up to %i', (threat, size) => {
    expect(at(threat, { battlefield: ['Yew Spirit'] }).hordeTurn().battlefield).toEqual([`Yew Spirit ${size}/${size}`]);
  });

  it('is never spent, and activates noncreature permanents too', () => {
    const game = at(4, { battlefield: ['Yew Spirit', 'Centaur Glade'] }).hordeTurn();
    expect([game.battlefield, game.counters.threat]).toEqual([['Yew Spirit 6/6', 'Centaur Glade', 'Centaur 3/3'], 4]);
  });

  it('uses a free ability once, and a tap ability once unless summoning sick', () => {
    const free = creature('Hive', '{1}', 'Wall', [0, 4], [activated('', [], create(1, goblin))]);
    const tapper = creature('Nest', '{1}', 'Wall', [0, 4], [activated('{1}', [{ pay: 'tap' }], create(1, goblin))]);
    expect(at(9, { battlefield: [free] }).hordeTurn().battlefield).toEqual(['Hive 0/4', 'Goblin 1/1']);
    expect(at(9, { battlefield: [tapper] }).hordeTurn().battlefield).toEqual(['Nest 0/4', 'Goblin 1/1']);
    expect(at(9, top(tapper)).hordeTurn().battlefield).toEqual(['Nest 0/4']);
  });

  it.each([
    [2, []],
    [3, ['Craw Wurm 6/4']],
  ])('at %i, against Mana Leak, leaves %j', (threat, battlefield) => {
    expect(at(threat, top('Craw Wurm')).hordeTurn().counter({ spell: 'Craw Wurm', unlessPays: 3 }).battlefield).toEqual(
      battlefield,
    );
  });

  it('meets each demand afresh, and always one for 1', () => {
    const game = at(1, top('Craw Wurm', 'Baloth Gorger')).hordeTurn();
    game.counter({ spell: 'Craw Wurm', unlessPays: 1 }).counter({ spell: 'Baloth Gorger', unlessPays: 1 });
    expect(game.battlefield).toEqual(['Craw Wurm 6/4', 'Baloth Gorger 4/4']);
  });

  it.each([
    [5, 2],
    [1, 0],
  ])('at %i pays Propaganda for %i attackers', (threat, attackers) => {
    const game = at(threat, { battlefield: ['5 Grizzly Bears'] }).do({
      type: 'effect',
      verb: 'attack-tax',
      value: '2',
    });
    expect(game.hordeTurn().attack).toBe(2 * attackers);
  });

  it('lets the Party choose which attackers are paid for', () => {
    const game = at(2, { battlefield: ['Grizzly Bears', 'Craw Wurm'] }).do({
      type: 'effect',
      verb: 'attack-tax',
      value: '2',
    });
    expect(game.do({ type: 'next' }, { askTies: true }).answer('Craw Wurm').attack).toBe(6);
  });
});

describe('Threat rises', () => {
  it("by 1 for each of the Party's big creatures, in setup turns too", () => {
    expect(freshGame('wilds', { deck: ['9 Filler'] }).action('threat', 'big', 3).counters.threat).toBe(4);
  });

  it('by nothing for a stolen creature', () => {
    expect(
      at(1, { battlefield: ['Craw Wurm'] }).do({ type: 'creature', target: 'Craw Wurm', verb: 'steal' }).counters
        .threat,
    ).toBe(1);
  });

  it.each([3, 1])('by %i for 10 damage from that many sources', (sources) => {
    const game = at(1).damage(10, { sources });
    expect([game.graveyard.length, game.counters.threat]).toEqual([10, 1 + sources]);
  });

  it('by the answer, when the sources are not given', () => {
    const game = at(1).damage(5);
    expect(game.question?.text).toContain('How many sources');
    expect(game.answer(2).counters.threat).toBe(3);
  });

  it('each time that one source deals damage', () => {
    expect(at(1).damage(2, { sources: 1 }).damage(2, { sources: 1 }).counters.threat).toBe(3);
    expect(at(1).damage(1).damage(1).damage(1).damage(1).damage(1).counters.threat).toBe(6);
  });

  it('by nothing for a drain, a mill, prevented damage or damage to a creature', () => {
    const game = at(1, { battlefield: ['Craw Wurm'] })
      .damage(3, { kind: 'life-loss' })
      .do({ type: 'zone', verb: 'mill', count: 2 });
    game.damage(0).damage(2, { target: 'Craw Wurm' });
    expect([game.graveyard.length, game.counters.threat]).toEqual([5, 1]);
  });

  it('for infect damage, which mills nothing', () => {
    const game = at(1).damage(4, { kind: 'infect', sources: 2 });
    expect([game.graveyard, game.counters.threat]).toEqual([[], 3]);
  });

  it('by 2 for a fight with no victim, which uses its reveal and feeds the next card', () => {
    const game = at(1, { ...top('Prey Upon', 'Ivy Elemental'), battlefield: ['Grizzly Bears'] })
      .hordeTurn()
      .answer('no creature');
    expect([game.counters.threat, game.graveyard, game.cast]).toEqual([3, ['Prey Upon'], ['Ivy Elemental']]);
    expect(game.battlefield).toContain('Ivy Elemental 3/3');
  });

  it.each(['Prey Upon', 'Goblin Grenade'])('by 2, with no question, for %s with no creature of its own', (name) => {
    const game = at(1, top(name)).hordeTurn();
    expect([game.counters.threat, game.graveyard]).toEqual([3, [name, 'Filler']]);
  });

  it('by 2 for a cost increase above it', () => {
    const game = at(1, top('Craw Wurm', 'Grizzly Bears'))
      .do({ type: 'effect', verb: 'spell-tax', value: '2' })
      .hordeTurn();
    expect([game.counters.threat, game.graveyard, game.battlefield]).toEqual([3, ['Craw Wurm'], ['Grizzly Bears 2/2']]);
  });

  it('by nothing for a countered spell or a target removed in response', () => {
    const board = { ...top('Prey Upon'), battlefield: ['Grizzly Bears'] };
    expect(at(1, board).next().counter().counters.threat).toBe(1);
    expect(at(1, board).hordeTurn().answer('target removed').counters.threat).toBe(1);
    expect(at(1, board).next().remove('Grizzly Bears').next().counters.threat).toBe(1);
    expect(at(1, top('Naturalize')).hordeTurn().answer('target removed').counters.threat).toBe(1);
  });

  it('without a cap', () => {
    expect(at(999).action('threat', '+2').counters.threat).toBe(1001);
  });
});

describe('a discard', () => {
  it.each([
    [6, 4],
    [2, 1],
  ])('takes Threat from %i to %i', (from, to) => {
    expect(at(from).action('threat', 'discard').counters.threat).toBe(to);
  });

  it('is too late for the revealed card, but not for the next or for activations', () => {
    const game = at(6, { ...top('Ivy Elemental', 'Ivy Elemental'), battlefield: ['Yew Spirit'], hold: true });
    game.next().answer('continue').action('threat', 'discard').next().action('threat', 'discard').next();
    expect(game.answer('continue').battlefield).toEqual(['Yew Spirit 3/3', 'Ivy Elemental 6/6', 'Ivy Elemental 4/4']);
  });
});

describe('reporting Threat', () => {
  it('has a button for a big creature and one for a discard', () => {
    const buttons = panelOf(at(1).game).actions.filter(({ command }) => command === 'threat');
    expect(buttons.map(({ options }) => options)).toEqual([{ change: 'big' }, { change: 'discard' }]);
  });

  it.each([
    ['=7', 7],
    ['=0', 1],
    ['−1', 4],
    ['-9', 1],
  ])('takes 5 by %s to %i', (change, threat) => {
    expect(at(5).action('threat', change).counters.threat).toBe(threat);
  });

  it.each(['', '5', '+x', '+1.5'])('refuses "%s", and changes nothing', (change) => {
    const game = at(3);
    expect(() => game.action('threat', change)).toThrow(Refusal);
    expect(game.counters.threat).toBe(3);
  });
});
