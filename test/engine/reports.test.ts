import { describe, expect, test } from 'vitest';
import { whenever, create } from '../../src/cards/dsl/abilities.js';
import { enchantment, legendary, creature } from '../../src/cards/dsl/cards.js';
import { CREATURE, ours } from '../../src/cards/dsl/selectors.js';
import { zombie } from '../../src/cards/library/tokens.js';
import { stacksOf } from '../../src/engine/index.js';
import { LIMITS } from '../../src/model/limits.js';
import { brokenState } from '../support/invariants.js';
import { cardNamed, scenario } from '../support/scenario.js';

const labels = (game: ReturnType<typeof scenario>) =>
  stacksOf(game.game).map(({ label, cards }) => `${cards.length} ${label}`);

describe('names', () => {
  const board = { battlefield: ['3 Zombie', 'Zombie Giant', 'Death Baron', 'Diregraf Captain', 'Diregraf Colossus'] };

  test.each(['Death Baron', 'death baron', 'baron', 'Deth Baron', ' DEATH-BARON '])('"%s" is Death Baron', (name) => {
    expect(scenario('classic', board).remove(name).graveyard).toEqual(['Death Baron']);
  });

  test('a whole name beats a longer one that starts with it', () => {
    expect(scenario('classic', board).remove('zombies', { count: 2 }).graveyard).toEqual(['Zombie', 'Zombie']);
  });

  test('an ambiguous name offers the matches', () => {
    expect(() => scenario('classic', board).remove('Diregraf')).toThrow('could be Diregraf Captain, Diregraf Colossus');
  });

  test('a group splits when one differs, and merges again', () => {
    const game = scenario('classic', { battlefield: ['3 Zombie'] }).do({
      type: 'creature',
      target: 'Zombie',
      verb: 'pump',
      value: '+2/+2',
    });
    expect(labels(game)).toEqual(['1 Zombie#1', '2 Zombie#2']);
    expect(() => game.remove('Zombie')).toThrow('Zombie#1 (4/4), Zombie#2 (2/2)');
    expect(() => game.remove('Zombie#3')).toThrow('There is no');
    expect(labels(game.next())).toEqual(['3 Zombie']);
  });

  test("a stack's ref never falls on another stack", () => {
    const game = scenario('classic', board);
    const { ref } = game.stack('Death Baron');
    expect(() => game.remove(ref).remove(ref)).toThrow('has left');
  });

  test('removal takes a made token before a deck token', () => {
    const game = scenario('classic', { battlefield: ['Zombie'] }).do({ type: 'fix-add', card: zombie });
    expect(game.remove('Zombie').graveyard).toEqual([]);
    expect(game.remove('Zombie').graveyard).toEqual(['Zombie']);
  });

  test('an error about a hidden zone lists none of its cards', () => {
    const game = scenario('lich', { hand: ['Grave Titan', 'Gray Merchant of Asphodel'] });
    for (const card of ['Dragon', 'Gra']) {
      expect(() => game.do({ type: 'zone', verb: 'discard', card })).toThrow(/^(?!.*(Titan|Merchant))/);
    }
  });
});

describe('wipes with words', () => {
  const battlefield = ['Zombie', 'Grave Titan', 'Bat 1/1 flying', 'Bad Moon'];
  test.each([
    [{ only: 'Zombies' }, ['Zombie']],
    [{ except: 'zombie' }, ['Grave Titan', 'Bat']],
    [{ only: 'power >= 4' }, ['Grave Titan']],
    [{ only: 'nontoken' }, ['Grave Titan']],
    [{ only: 'without flying' }, ['Zombie', 'Grave Titan']],
    [{ only: 'non-black, Giant' }, ['Grave Titan', 'Bat']],
    [{ except: 'Grave Titan' }, ['Zombie', 'Bat']],
    [{ what: 'nonland', only: 'mana value <= 2', except: 'tokens' }, ['Bad Moon']],
  ] as const)('%o destroys %o', (words, destroyed) => {
    expect(scenario('classic', { battlefield }).wipe({ how: 'destroy', ...words }).graveyard).toEqual(destroyed);
  });

  test('a type that the Horde does not have is accepted, with a warning', () => {
    const game = scenario('classic', { battlefield }).wipe({ how: 'destroy', except: 'Dragon' });
    expect(game.notes).toMatch(/has the type "Dragon"/);
  });

  test('damage needs an amount', () => {
    expect(() => scenario('classic').wipe({ how: 'damage' })).toThrow('needs an amount');
  });
});

describe('creatures', () => {
  test('a frozen creature misses one untap', () => {
    const game = scenario('classic', { battlefield: ['Zombie'] }).do({
      type: 'creature',
      target: 'Zombie',
      verb: 'freeze',
    });
    expect([game.next().waiting, game.next().waiting]).toEqual(['turn', 'blocks']);
  });

  test('opposite counters cancel, so undying works again', () => {
    const game = scenario('classic', { battlefield: ["Geralf's Messenger"] }).remove('Messenger');
    game.do({ type: 'creature', target: 'Messenger', verb: 'counters', value: '-1' }).remove('Messenger');
    expect([game.battlefield, game.life]).toEqual([["Geralf's Messenger 4/3"], 16]);
  });

  test('infect damage to a creature lasts', () => {
    const game = scenario('classic', { battlefield: ['Zombie Giant'] }).damage(2, { target: 'Giant', kind: 'infect' });
    expect(game.next().attack).toBe(3);
  });

  test('a second copy of a legend dies', () => {
    const king = legendary(creature('King', '{1}', 'Noble', [1, 1]));
    const game = scenario('classic', { battlefield: [king], library: [king, 'Filler'] }).next();
    expect([game.battlefield, game.graveyard]).toEqual([['King 1/1'], ['King']]);
  });

  test.each([
    ['pump', 'big'],
    ['counters', '+1/+2'],
    ['set', 'small'],
    ['damage', 'three'],
  ] as const)('%s refuses the value "%s"', (verb, value) => {
    expect(() =>
      scenario('classic', { battlefield: ['Zombie'] }).do({ type: 'creature', target: 'Zombie', verb, value }),
    ).toThrow(value);
  });
});

describe('by hand', () => {
  test('a fix moves a card between any zones, and triggers nothing', () => {
    const game = scenario('classic', { battlefield: ['Vengeful Dead'], library: ['Filler', 'Grave Titan'] });
    game
      .do({ type: 'fix-move', card: 'Vengeful Dead', to: 'graveyard' })
      .do({ type: 'fix-move', card: 'Grave Titan', to: 'battlefield' });
    expect([game.life, game.battlefield, game.graveyard, game.library]).toEqual([
      20,
      ['Grave Titan 6/6'],
      ['Vengeful Dead'],
      ['Filler'],
    ]);
  });

  test('a lost game goes on once its life is mended', () => {
    const game = scenario('classic', { life: 2, battlefield: ['Zombie'] })
      .next()
      .take();
    expect(() => game.next()).toThrow('over');
    game.do({ type: 'life', op: '=', amount: 5 });
    expect([game.result, game.waiting, game.life]).toEqual([undefined, 'turn', 5]);
  });

  test('a won game goes on once a creature is put back', () => {
    const game = scenario('classic', { library: ['Filler'] }).damage(1);
    expect([game.result, game.do({ type: 'fix-add', card: zombie }).result]).toEqual(['won', undefined]);
  });

  test("an offset adds the players' own Zombies to Soulless One", () => {
    const game = scenario('classic', { battlefield: ['Soulless One'] }).do({
      type: 'fix-set',
      name: 'soulless',
      change: { op: '=', amount: 3 },
    });
    expect(game.battlefield).toEqual(['Soulless One 4/4']);
  });

  test('an offset reaches a token copy too', () => {
    const game = scenario('classic', { battlefield: ['Soulless One', { ...cardNamed('Soulless One'), token: true }] });
    game.do({ type: 'fix-set', name: 'soulless', change: { op: '+', amount: 3 } });
    expect(game.battlefield).toEqual(['2 Soulless One 5/5']);
  });

  test('an offset reaches a copy that is made after it is set', () => {
    const game = scenario('classic', { battlefield: ['Soulless One'] });
    game.do({ type: 'fix-set', name: 'soulless', change: { op: '+', amount: 3 } });
    game.do({ type: 'fix-add', card: { ...cardNamed('Soulless One'), token: true } });
    expect(game.battlefield).toEqual(['2 Soulless One 5/5']);
  });

  test("totals and the rule set's counters can be set", () => {
    const game = scenario('goblins').damage(5);
    for (const name of ['library', 'emblems', 'poison'])
      game.do({ type: 'fix-set', name, change: { op: '+', amount: 2 } });
    expect([game.library.length, game.graveyard.length, game.counters.emblems, game.state.poison]).toEqual([
      47,
      3,
      3,
      [2],
    ]);
  });

  test('skip cycles the waiting spell for the next card, or drops the combat', () => {
    const game = scenario('classic', { library: ['Zombie', 'Plague Wind', 'Filler'] })
      .next()
      .do({ type: 'fix-skip' });
    expect([game.graveyard, game.instructions, game.waiting]).toEqual([['Plague Wind', 'Filler'], [], 'blocks']);
    expect([game.do({ type: 'fix-skip' }).waiting, game.life]).toEqual(['turn', 20]);
  });
});

describe('extremes', () => {
  test('a million damage empties the library', () => {
    expect(scenario('classic').damage(1_000_000).result).toBe('won');
  });

  test('a thousand deaths drain a thousand times, in one event', () => {
    const game = scenario('classic', { life: 5000, battlefield: ['Vengeful Dead', '999 Zombie'] }).wipe({
      how: 'destroy',
    });
    expect(game.eventsOf('life')).toMatchObject([{ change: -1000, total: 4000 }]);
  });

  test('tokens stop at the limit, and the bot says so', () => {
    const game = scenario('classic', { battlefield: ['Endless Ranks of the Dead'] }).do({
      type: 'fix-add',
      card: cardNamed('Zombie'),
      count: 4000,
    });
    expect(game.next().state.zones.battlefield).toHaveLength(LIMITS.permanents);
    expect(game.notes).toMatch(/1001 were not made/);
  });

  test('a loop that never ends is stopped, and the table can break it', () => {
    const cycle = enchantment('Cycle', '{1}', [whenever('dies', ours(CREATURE), create(1, zombie))]);
    const game = scenario('classic', { battlefield: [cycle, 'Zombie'] }).do({
      type: 'effect',
      verb: 'shrink',
      value: '2',
    });
    expect(game.question?.text).toMatch(/did not stop/);
    expect(game.events.length).toBeLessThan(2000);
    game.remove('Cycle');
    expect([game.answer('continue').waiting, game.battlefield]).toEqual(['turn', []]);
  });
});

describe('once a batch', () => {
  test('several picks among tied cards are one line, and take the weakest attackers', () => {
    const game = scenario('wilds', { battlefield: ['Zombie', 'Zombie Giant', 'Bat 1/1'], counters: { threat: 4 } });
    game.do({ type: 'effect', verb: 'attack-tax', value: '2' }).hordeTurn();
    expect([game.attack, game.eventsOf('tie')]).toEqual([
      3,
      [{ type: 'tie', topic: { ask: 'which', purpose: 'attack' }, taken: 'Bat, Zombie' }],
    ]);
  });
});

test('the solo pile cannot be looked at, and a step of 0 between emblems is refused', () => {
  expect(() => scenario('solo').do({ type: 'zone', verb: 'peek' })).toThrow('no library');
  expect(() => scenario('goblins', { house: ['emblem-step=0'] })).toThrow('1 or more');
});

test.each([0, 1, 2, 3, 4, 5])(
  'a loop of spells strands no card, wherever in its cycle it is stopped (%i)',
  (others) => {
    const game = scenario('wilds', {
      library: ['Gravedigger', '9 Filler'],
      battlefield: [`${others * 7} Bad Moon`].filter(() => others > 0),
    });
    game
      .do({ type: 'effect', verb: 'shrink', value: '99' })
      .do({ type: 'fix-add', card: cardNamed('Gravedigger'), zone: 'graveyard' })
      .hordeTurn();
    expect(game.question?.text).toMatch(/did not stop/);
    expect(brokenState(game.game, [])).toEqual([]);
    expect(game.do({ type: 'effect', verb: 'end' }).question?.text).toMatch(/did not stop/);
    expect(game.answer('continue').names('stack')).toEqual([]);
  },
);
