import { describe, expect, it } from 'vitest';
import { activated, spell } from '../../src/cards/dsl/abilities.js';
import { creature, sorcery } from '../../src/cards/dsl/cards.js';
import { CREATURE, dead, ours, target } from '../../src/cards/dsl/selectors.js';
import { panelOf, walkersOf } from '../../src/engine/index.js';
import { FILLER, freshGame, scenario, type Board, type Listed } from '../support/scenario.js';

const table = (board: Board = {}) => scenario('wilds', board);
const play = (card: Listed, ...battlefield: Listed[]) =>
  table({ library: [card, '20 Filler'], battlefield }).hordeTurn();

describe('the start', () => {
  it.each([1, 4])('gives %i players 30 shared life, at Threat 1', (players) => {
    const game = freshGame('wilds', { players, deck: ['9 Filler'] });
    expect([game.state.life, game.counters]).toEqual([[30], { threat: 1 }]);
    expect(game.notes).toContain('One free mulligan');
  });

  it('gives the Party three turns, then alternates', () => {
    const game = freshGame('wilds', { deck: ['9 Filler'] });
    expect([1, 2, 3, 4].map(() => game.next().state.turn.hordeTurns)).toEqual([0, 0, 1, 2]);
  });
});

describe('the end', () => {
  it('is a loss at 0 life', () => {
    expect(
      table({ battlefield: ['Wurm 30/30'] })
        .hordeTurn()
        .take().result,
    ).toBe('lost');
  });

  it('is a loss for all when one player is decked', () => {
    expect(table({ players: 3 }).do({ type: 'player', verb: 'decked', seat: 1 }).result).toBe('lost');
  });
});

describe('the Wilderness', () => {
  it('mills the life that it would lose, and gains none', () => {
    const game = table({ library: ['39 Filler'] }).do({ type: 'life', who: 'horde', op: '-', amount: 5 });
    expect([game.library.length, game.graveyard.length]).toEqual([35, 5]);
    expect(game.do({ type: 'life', who: 'horde', op: '+', amount: 5 }).library).toHaveLength(35);
  });

  it('reads its library as its life total', () => {
    const toll = sorcery('Toll', '{1}', [spell({ do: 'lose-life', who: 'each-opponent', amount: { of: 'life' } })]);
    expect(play(toll).life).toBe(30 - 21);
  });

  it('exiles its top card for each discard', () => {
    const game = table({ library: ['Craw Wurm', 'Grizzly Bears', '8 Filler'] }).do({
      type: 'zone',
      verb: 'discard',
      count: 2,
    });
    expect([game.library.length, game.exile]).toEqual([9, ['Craw Wurm', 'Grizzly Bears']]);
  });

  it('plays what it draws, on top of its reveals', () => {
    const game = play(sorcery('Insight', '{1}', [spell({ do: 'draw', who: 'you', amount: 2 })]));
    expect([game.cast, game.hand]).toEqual([['Insight', 'Filler', 'Filler', 'Filler'], []]);
  });

  it('only shows its top card for a forced draw', () => {
    const game = table({ library: ['Craw Wurm'] }).do({ type: 'zone', verb: 'draw' });
    expect([game.eventsOf('shown').length, game.library[0], game.hand]).toEqual([1, 'Craw Wurm', []]);
  });

  it('takes the topmost card of its graveyard that qualifies', () => {
    const raise = sorcery('Raise', '{1}', [spell({ do: 'bounce', what: target(dead(ours(CREATURE))) })]);
    const game = table({
      library: [raise, '9 Filler'],
      graveyard: ['Territorial Allosaurus', 'Grizzly Bears', 'Prey Upon'],
    });
    expect(game.hordeTurn().battlefield).toEqual(['Grizzly Bears 2/2']);
  });

  it('puts a bounced card on top, where it uses up the first reveal', () => {
    const game = table({ battlefield: ['Craw Wurm'] }).remove('Craw Wurm', { how: 'bounce' });
    expect(game.library).toHaveLength(52);
    expect(game.hordeTurn().cast).toEqual(['Craw Wurm', 'Filler']);
  });

  it('lets the Party order a mass bounce, and loses the tokens that it made', () => {
    const game = play('Saproling Migration', 'Grizzly Bears', 'Craw Wurm').take();
    game.do({ type: 'wipe', how: 'bounce' }, { askTies: true }).answer('Craw Wurm');
    expect([game.library.slice(0, 3), game.battlefield]).toEqual([['Craw Wurm', 'Grizzly Bears', 'Filler'], []]);
  });

  it('aims no harm at its own permanents', () => {
    const game = play('Naturalize', 'Centaur Glade').answer('no target');
    expect([game.battlefield, game.counters.threat]).toEqual([['Centaur Glade'], 3]);
  });

  it('aims no help at the Party, and puts counters on its toughest creature', () => {
    const game = play('Ironshell Beetle', 'Cat 5/2', 'Ox 1/4');
    expect([game.battlefield, game.instructions]).toEqual([['Cat 5/2', 'Ox 2/5', 'Ironshell Beetle 1/1'], []]);
  });

  it('lets the Party break a tie for the counters', () => {
    const game = table({ library: ['Ironshell Beetle', '9 Filler'], battlefield: ['Cat 5/4', 'Ox 1/4'] });
    expect(game.do({ type: 'next' }, { askTies: true }).answer('Cat').battlefield).toContain('Cat 6/5');
  });

  it('leaves other decisions to the Party', () => {
    const game = table({ battlefield: ['Craw Wurm', 'Grizzly Bears'] }).do({ type: 'edict' }, { askTies: true });
    expect(game.answer('Grizzly Bears').graveyard).toEqual(['Grizzly Bears']);
  });

  it('blocks only when forced', () => {
    const game = table({ battlefield: ['Craw Wurm'] }).damage(3, { sources: 1 });
    expect(game.graveyard).toHaveLength(3);
    game.do({ type: 'creature', target: 'Craw Wurm', verb: 'blocked', value: '4' });
    expect([game.notes, game.battlefield]).toEqual([expect.stringContaining('deals 6'), []]);
  });
});

describe('fights', () => {
  it('send its strongest at the strongest creature that it can kill, and mark the damage', () => {
    const game = play('Prey Upon', 'Grizzly Bears', 'Beast 5/5');
    expect(game.question?.text).toMatch(
      /Beast 5\/5 fights.*highest power among those with toughness 5 or less; you break ties/,
    );
    expect(game.answer(4).notes).toContain('Beast deals 5');
    expect(game.stack('Beast').card.damage).toBe(4);
  });

  it("still happen with no killable victim, at the Party's pick", () => {
    const game = play('Prey Upon', 'Beast 5/5');
    expect(game.question?.text).toContain('pick any if it can kill none');
    expect(game.answer(6).battlefield).toEqual([]);
  });

  it("count the spell's boost in picking the victim", () => {
    const game = play('Savage Punch', 'Beast 5/5');
    expect(game.question?.text).toContain('toughness 7 or less');
    expect(game.answer(6).battlefield).toEqual(['Beast 7/7']);
  });

  it('by a trigger use that creature, never one of its own as victim, and add no Threat with no victim', () => {
    const game = table({
      library: ['Territorial Allosaurus', '9 Filler'],
      battlefield: ['Craw Wurm'],
      counters: { threat: 3 },
    }).hordeTurn();
    expect(game.question?.text).toContain('Territorial Allosaurus 5/5 fights a creature of yours');
    expect(game.answer('no creature').counters.threat).toBe(3);
    expect(game.battlefield).toEqual(['Craw Wurm 6/4', 'Territorial Allosaurus 5/5']);
  });
});

describe('its turn', () => {
  it('plays one card more than there are players, and draws none', () => {
    const game = table({ players: 2 }).hordeTurn();
    expect([game.cast.length, game.library.length, game.hand]).toEqual([3, 48, []]);
  });

  it('reveals one card at a time', () => {
    const game = table({ hold: true }).next().answer('continue');
    expect([game.waiting, game.names('stack'), game.library.length]).toEqual(['spell', ['Filler'], 50]);
  });

  it('spends a reveal on a land', () => {
    const game = play({ ...FILLER, name: 'Glen', cost: '', types: ['land'] });
    expect([game.battlefield, game.graveyard]).toEqual([['Glen'], ['Filler']]);
  });

  it('runs upkeep, reveals, activations and the attack in that order, and nothing after', () => {
    const clock = creature(
      'Clock',
      '{1}',
      'Construct',
      [1, 1],
      [
        {
          kind: 'triggered',
          trigger: { on: 'step', step: 'upkeep', whose: 'you' },
          effects: [{ do: 'poison', who: 'each-opponent', amount: 1 }],
        },
        activated('{1}', []),
      ],
    );
    const game = play('Filler', clock);
    const steps = () =>
      game.events.map(({ type }) => type).filter((type) => ['poison', 'cast', 'activated', 'attack'].includes(type));
    expect(steps()).toEqual(['poison', 'cast', 'cast', 'activated', 'attack']);
    game.take();
    expect(steps()).toEqual([]);
  });

  it('gives haste up to toughness 3, and attacks with everything that can', () => {
    const game = table({ library: ['Kalonian Tusker', 'Baloth Gorger', '9 Filler'] }).hordeTurn();
    expect(game.attack).toBe(3);
    expect(game.take().hordeTurn().attack).toBe(7);
  });

  it.each([
    [3, 3],
    [4, 0],
  ])('counts counters for haste: Ivy Elemental at X=%i attacks for %i', (threat, attack) => {
    expect(table({ library: ['Ivy Elemental', '9 Filler'], counters: { threat } }).hordeTurn().attack).toBe(attack);
  });

  it('counts anthems for haste, but not later boosts', () => {
    expect(play('Zombie', '2 Bad Moon').attack).toBe(0);
    expect(table({ library: ['Grizzly Bears', 'Overrun', 'Filler'] }).hordeTurn().attack).toBe(5);
  });

  it('says how an attacker divides its damage among blockers, and buries it if they kill it', () => {
    const game = play('Filler', 'Beast 5/5');
    expect(
      panelOf(game.game)
        .lines.map(({ text }) => text)
        .join('\n'),
    ).toMatch(/blockers?.*highest.power|highest.power.*blocker/i);
    game.block('Beast', { blockers: 3, killed: 1 }).take();
    expect([game.life, game.battlefield]).toEqual([30, []]);
  });
});

describe('planeswalkers', () => {
  const attackFor = (damage: number) =>
    play('Filler', `Beast ${damage}/5`)
      .do({ type: 'walker', name: 'Vivien', loyalty: 4 })
      .do({ type: 'walker', name: 'Tibalt', loyalty: 3 });

  it("take the attack at the Party's pick, and the excess spills once", () => {
    const game = attackFor(5).do({ type: 'take' }, { askTies: true }).answer('Tibalt');
    expect([walkersOf(game.game), game.life]).toMatchObject([[{ name: 'Vivien', loyalty: 2 }], 30]);
  });

  it('pass what is left to the Party', () => {
    const game = attackFor(9).take();
    expect([walkersOf(game.game), game.life]).toEqual([[], 28]);
  });
});
