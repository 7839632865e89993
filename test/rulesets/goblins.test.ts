import { describe, expect, it } from 'vitest';
import { at } from '../../src/cards/dsl/abilities.js';
import { enchantment } from '../../src/cards/dsl/cards.js';
import { walkersOf } from '../../src/engine/index.js';
import type { Step } from '../../src/model/ability.js';
import { freshGame, scenario, type Board, type Scenario } from '../support/scenario.js';

const table = (board: Board = {}) => scenario('goblins', board);
const start = (players: number, house: string[] = []) => freshGame('goblins', { players, house, deck: ['100 Filler'] });
const nextTurn = (game: Scenario) => game.take({ fog: true }).hordeTurn();

describe('the start', () => {
  it.each([1, 2, 4])('gives %i players 20 shared life each', (players) => {
    expect(start(players).state.life).toEqual([20 * players]);
  });

  it('begins with four plain Goblins, one emblem and a count of 1', () => {
    const game = freshGame('goblins', { setupTurns: 1, deck: ['9 Filler'] });
    expect([game.battlefield, game.counters]).toEqual([['4 Goblin 1/1'], { count: 1, emblems: 1 }]);
    expect(game.stack('Goblin').traits.keywords).toEqual([]);
  });

  it('has the Horde go first, and attack for 5', () => {
    const game = start(2);
    expect([game.state.turn.playerTurns, game.attack]).toEqual([0, 5]);
  });

  it('kills an idle lone player on its fourth turn, and warns only a lone player of that', () => {
    const game = start(1);
    expect(game.notes).toContain('setup_turns');
    expect(start(2).notes).not.toContain('setup_turns');
    expect([game.take().life, game.hordeTurn().take().life, game.hordeTurn().take().life]).toEqual([15, 9, 2]);
    expect(game.hordeTurn().take().result).toBe('lost');
  });

  it('reminds the players of their mulligan, their draw and their own Goblins', () => {
    expect(start(2).notes).toMatch(/free mulligan.*you draw.*own Goblins must attack/);
  });

  it('uses the whole list for any number of players', () => {
    expect([start(1).library.length, start(8).library.length]).toEqual([99, 99]);
  });

  it('takes its numbers as settings', () => {
    const game = start(2, [
      'life-per-player=30',
      'first-tokens=2',
      'first-count=4',
      'first-emblems=2',
      'emblem-step=5',
    ]);
    expect([game.life, game.attack, game.counters, game.cast.length]).toEqual([60, 3, { count: 1, emblems: 3 }, 3]);
  });
});

describe('Goblin Assault', () => {
  it('outlasts a sweep of enchantments, and makes a red 1/1 with haste each upkeep', () => {
    const game = table().wipe({ how: 'destroy', what: 'enchantments' });
    expect(game.names('command')).toEqual(['Goblin Assault']);
    expect(game.hordeTurn().stack('Goblin').traits).toMatchObject({
      power: 1,
      toughness: 1,
      colors: ['R'],
      keywords: ['haste'],
    });
    expect(nextTurn(game).battlefield).toEqual(['2 Goblin 1/1']);
  });

  it('cannot be targeted', () => {
    expect(() => table().remove('Goblin Assault')).toThrow('in the command zone');
  });
});

describe('the count', () => {
  it.each([
    [1, '2/1 3/1 4/1 5/1 6/1 7/1 8/1 9/1 10/1 1/2'],
    [2, '3/1 5/1 7/1 9/1 1/2 3/2 5/2 7/2 9/2 1/3'],
    [3, '4/1 7/1 10/1 3/2 6/2 9/2 2/3 5/3 8/3 1/4'],
    [4, '5/1 9/1 3/2 7/2 1/3 5/3 9/3 3/4 7/4 1/5'],
  ])('for %i players buys an emblem only above 10, and each emblem draws at once', (players, turns) => {
    const game = start(players);
    for (const turn of turns.split(' ')) {
      const [count, emblems] = turn.split('/').map(Number);
      expect([game.counters, game.cast.length]).toEqual([{ count, emblems }, emblems]);
      nextTurn(game);
    }
  });

  it('drops by 10 as often as it has to', () => {
    expect(table({ counters: { count: 29 } }).hordeTurn().counters).toEqual({ count: 10, emblems: 3 });
  });
});

describe('its turn', () => {
  it('runs upkeep triggers, the count, then each draw with its spell, then the attack', () => {
    const { events } = table({ counters: { emblems: 2 } }).hordeTurn();
    const order = events.map((event) => (event.type === 'moved' ? event.cause : event.type));
    expect(order.filter((step) => ['create', 'counter', 'draw', 'cast', 'attack'].includes(step))).toEqual([
      'create',
      'counter',
      'draw',
      'cast',
      'draw',
      'cast',
      'attack',
    ]);
  });

  it.each<Step>(['upkeep', 'draw', 'combat', 'end'])('has a %s step for triggers', (step) => {
    const clock = enchantment('Clock', '{1}', [at(step, 'you', { do: 'lose-life', who: 'each-opponent', amount: 3 })]);
    expect(
      table({ battlefield: [clock] })
        .hordeTurn()
        .take({ fog: true }).life,
    ).toBe(17);
  });

  it('never kicks or activates', () => {
    const game = table({ library: ['Gnarlid Colony', 'Filler'], battlefield: ['Yew Spirit'] }).hordeTurn();
    expect(game.battlefield).toEqual(['Yew Spirit 3/3', 'Goblin 1/1', 'Gnarlid Colony 2/2']);
  });

  it('casts X as 0, whatever the deck says', () => {
    expect(
      table({ library: ['Hurricane', 'Filler'] })
        .hordeTurn()
        .eventsOf('cast'),
    ).toMatchObject([{ x: 0 }]);
  });

  it('attacks with non-Goblins too, but not with defenders', () => {
    expect(table({ battlefield: ['Zombie', 'Wall 3/3 defender'] }).hordeTurn().attack).toBe(3);
  });

  it.each([
    ['Goblin Piker', 2],
    ['Goblin', 1],
  ])('spends a draw on %s, which first attacks a turn later', (name, power) => {
    const game = table({ library: [name, '9 Filler'] }).hordeTurn();
    expect([game.cast, game.attack]).toEqual([[name], 1]);
    expect(nextTurn(game).attack).toBe(2 + power);
  });

  it('pays any tax', () => {
    const game = table({ library: ['Goblin Chariot', 'Filler'] }).do({
      type: 'effect',
      verb: 'attack-tax',
      value: '9',
    });
    expect(game.hordeTurn().counter({ unlessPays: 3 }).attack).toBe(3);
  });

  it('casts a bounced card again after its draws', () => {
    const game = table({ battlefield: ['Goblin Piker'] }).remove('Goblin Piker', { how: 'bounce' });
    expect(game.hordeTurn().cast).toEqual(['Filler', 'Goblin Piker']);
  });

  it('sacrifices at random', () => {
    const lost = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].flatMap(
      (seed) => table({ seed, battlefield: ['Goblin Piker', 'Boggart Brute'] }).do({ type: 'edict' }).graveyard,
    );
    expect(new Set(lost)).toEqual(new Set(['Goblin Piker', 'Boggart Brute']));
  });

  it.each([
    [9, [], 19],
    [4, [1, 3], 20],
  ])('sends %i damage through planeswalkers from the most loyal down', (damage, loyalties, life) => {
    const game = table({ battlefield: [`Ogre ${damage - 1}/1`] }).hordeTurn();
    game.do({ type: 'walker', name: 'Tibalt', loyalty: 3 }).do({ type: 'walker', name: 'Vivien', loyalty: 5 }).take();
    expect([
      walkersOf(game.game)
        .map(({ loyalty }) => loyalty)
        .reverse(),
      game.life,
    ]).toEqual([loyalties, life]);
  });
});

describe('attacking it', () => {
  it('moves a card to the graveyard for each damage', () => {
    const game = table({ library: ['60 Filler'] }).damage(5);
    expect([game.library.length, game.graveyard.length]).toEqual([55, 5]);
  });

  it('kills an attacked creature, and loses the excess', () => {
    const game = table({ battlefield: ['Goblin'] }).damage(5, { target: 'Goblin' });
    expect([game.battlefield, game.library.length, game.life]).toEqual([[], 50, 20]);
  });

  it('heals a creature between turns', () => {
    const game = table({ battlefield: ['Zombie'] }).damage(1, { target: 'Zombie' });
    expect(game.hordeTurn().take().damage(1, { target: 'Zombie' }).battlefield).toContain('Zombie 2/2');
    expect(game.damage(1, { target: 'Zombie' }).battlefield).not.toContain('Zombie 2/2');
  });

  it('is never blocked', () => {
    const game = table({ battlefield: ['Zombie'] });
    expect(() => game.do({ type: 'creature', target: 'Zombie', verb: 'blocked', value: '1' })).toThrow('never blocks');
  });
});

describe('the end', () => {
  it('needs both an empty library and no creatures', () => {
    expect(table({ library: ['Filler'] }).result).toBeUndefined();
    const game = table({ library: ['Filler'], battlefield: ['Goblin Piker', 'Impact Tremors'] }).damage(1);
    expect(game.result).toBeUndefined();
    expect(game.remove('Goblin Piker').result).toBe('won');
  });

  it('comes as soon as the last Goblin dies blocked', () => {
    expect(
      table({ library: ['Filler'] })
        .hordeTurn()
        .block('Goblin', { killed: 1 })
        .take().result,
    ).toBe('won');
  });

  it('plays on without a decked player, at the same life and a slower count, until the last goes', () => {
    const game = table({ players: 2 }).do({ type: 'player', verb: 'decked', seat: 0 });
    expect([game.result, game.life, game.hordeTurn().counters.count]).toEqual([undefined, 40, 2]);
    expect(game.do({ type: 'player', verb: 'decked', seat: 1 }).result).toBe('lost');
  });
});
