import { describe, expect, it } from 'vitest';
import { panelOf, suggestionsFor } from '../../src/engine/index.js';
import type { Move } from '../../src/model/move.js';
import { freshGame, scenario, type Board, type Scenario } from '../support/scenario.js';

const RELIC = 'Elixir of Immortality';
const MILL: Move = { type: 'zone', verb: 'mill' };

const table = (board: Board = {}) => scenario('wilds', board);
/** The Relic has just been milled, and 28 cards are left. */
const found = (board: Board = {}) => table({ library: [], graveyard: ['30 Filler'], ...board }).do(MILL);
const panel = ({ game }: Scenario) =>
  panelOf(game)
    .lines.map(({ text }) => text)
    .join('\n');

describe('the Relic in the library', () => {
  it('starts under the shuffled deck, shown, and no copy of it or of a Tool is in the deck', () => {
    const game = freshGame('wilds', { deck: [RELIC, 'Mind Stone', '3 Filler'], stacked: false });
    expect(game.library).toEqual(['Filler', 'Filler', 'Filler', RELIC]);
    expect(panel(game)).toContain(RELIC);
  });

  it('may be another artifact', () => {
    const game = table({ library: [], graveyard: ['9 Filler'] }).action('relic', 'use Sol Ring');
    expect(game.do(MILL).notes).toContain('Sol Ring');
    expect(panel(game)).not.toContain('Elixir');
  });

  it('stays at the bottom through a shuffle, and under a card put on the bottom', () => {
    const game = table({ battlefield: ['Craw Wurm'] }).do({ type: 'zone', verb: 'shuffle' });
    expect(game.library.at(-1)).toBe(RELIC);
    expect(game.remove('Craw Wurm', { how: 'bottom' }).library.slice(-2)).toEqual(['Craw Wurm', RELIC]);
  });

  it('cannot be searched for', () => {
    expect(() => table().do({ type: 'zone', verb: 'take', zone: 'library', card: 'Elixir' })).toThrow('set aside');
  });

  it('stays for a forced draw', () => {
    expect(table({ library: [] }).do({ type: 'zone', verb: 'draw' }).library).toEqual([RELIC]);
  });

  it('cannot be reported lost', () => {
    expect(() => table().action('relic', 'lost')).toThrow('not in play');
  });
});

describe('finding the Relic', () => {
  it.each<[string, Move]>([
    ['a mill', MILL],
    ['a discard', { type: 'zone', verb: 'discard' }],
    ['exile', { type: 'zone', verb: 'exile', zone: 'library' }],
    ['life loss', { type: 'damage', amount: 1, kind: 'life-loss' }],
  ])('by %s gives it to the Party', (_, move) => {
    const game = table({ library: [], graveyard: ['30 Filler'] }).do(move);
    expect([game.names('stolen'), game.library.length]).toEqual([[RELIC], 28]);
  });

  it("shuffles the graveyard in and plays two cards on the Party's turn, with no win on the way", () => {
    const game = table({ library: [], graveyard: ['30 Filler'] })
      .damage(1)
      .answer('no');
    expect([game.library.length, game.cast.length, game.result, game.state.turn.side]).toEqual([
      28,
      2,
      undefined,
      'players',
    ]);
  });

  it('wins if the graveyard was exiled first', () => {
    const game = table({ library: [], graveyard: ['30 Filler'] }).do({ type: 'zone', verb: 'exile' });
    expect(game.damage(1).answer('no').result).toBe('won');
  });

  it('gets past Rest in Peace, and leaves exiled cards out', () => {
    const game = table({ library: ['3 Filler'], battlefield: ['Craw Wurm'] }).do({
      type: 'effect',
      verb: 'exile-instead',
    });
    game.do({ ...MILL, count: 9 });
    expect([game.names('stolen'), game.library, game.exile.length]).toEqual([[RELIC], [], 3]);
  });

  it('loses the excess damage, and reshuffles what was just milled', () => {
    const game = table({ library: ['3 Filler'], graveyard: ['20 Filler'] })
      .damage(10, { sources: 1 })
      .answer('no');
    expect([game.library.length, game.cast.length]).toEqual([21, 2]);
  });

  it("joins a teammate's damage to the same event, but lets a later step mill the new library", () => {
    const game = table({ library: ['3 Filler'], graveyard: ['20 Filler'] }).damage(10, { sources: 1 });
    expect(game.question?.text).toContain('more sources');
    game.damage(6, { sources: 2 }).answer('no');
    expect([game.library.length, game.counters.threat]).toEqual([21, 4]);
    expect(game.damage(5, { sources: 1 }).library).toHaveLength(16);
  });

  it('adds Threat for every source before the two cards', () => {
    const board = { library: [], graveyard: ['9 Ivy Elemental'], counters: { threat: 2 } };
    expect(table(board).damage(3, { sources: 3 }).answer('no').battlefield).toEqual(['2 Ivy Elemental 5/5']);
    expect(table(board).damage(1).answer('yes').answer(2).battlefield).toEqual(['2 Ivy Elemental 5/5']);
  });

  it('as a reveal uses that reveal, then adds its two cards and the extra one, but no upkeep Threat', () => {
    const game = table({ players: 2, library: ['Filler'], graveyard: ['20 Filler'] }).hordeTurn();
    expect([game.cast.length, game.counters.threat]).toEqual([5, 1]);
  });

  it("by the Wilderness's own draw gives it to the Party too", () => {
    const game = table({ library: ['Elvish Visionary'], graveyard: ['20 Filler'] }).hordeTurn();
    expect([game.names('stolen'), game.cast.length]).toEqual([[RELIC], 1 + 2 + 1 + 1]);
  });

  it('lets the Party counter one of the two cards', () => {
    const game = table({ library: [], graveyard: ['9 Craw Wurm'] })
      .do(MILL)
      .counter();
    expect([game.battlefield, game.graveyard, game.library.length]).toEqual([['Craw Wurm 6/4'], ['Craw Wurm'], 7]);
  });

  it('reshuffles only once, and an empty library never decks the Wilderness', () => {
    const game = found({ battlefield: ['Grizzly Bears'] })
      .do({ ...MILL, count: 40 })
      .hordeTurn();
    expect([game.library, game.result, game.attack]).toEqual([[], undefined, 2]);
  });
});

describe('holding the Relic', () => {
  it('adds a card and 1 Threat to each Horde turn', () => {
    const game = found({ players: 2 }).hordeTurn();
    expect([game.cast.length, game.counters.threat]).toEqual([4, 2]);
  });

  it('adds neither while it is phased out', () => {
    const game = found({ players: 2 }).action('relic', 'phase-out').hordeTurn();
    expect([game.cast.length, game.counters.threat, game.result]).toEqual([3, 1, undefined]);
  });

  const both = [true, false];
  it.each(both.flatMap((relic) => both.flatMap((cleared) => both.map((empty) => [relic, cleared, empty]))))(
    'wins only with all three: in play %s, no creatures %s, library empty %s',
    (relic, cleared, empty) => {
      const game = found({ battlefield: cleared ? [] : ['Craw Wurm'] });
      if (!relic) game.action('relic', 'phase-out');
      game.do({ ...MILL, count: empty ? 28 : 27 });
      expect(game.result).toBe(relic && cleared && empty ? 'won' : undefined);
    },
  );

  it('wins as it phases back in', () => {
    expect(
      found()
        .action('relic', 'phase-out')
        .do({ ...MILL, count: 28 })
        .action('relic', 'phase-in').result,
    ).toBe('won');
  });

  it.each(['lost', 'used', 'destroyed', 'stolen', 'blinked'])('loses once it is %s', (change) => {
    expect(found().action('relic', change).result).toBe('lost');
  });

  it.each(['destroy', 'exile', 'bounce', 'top', 'bottom', 'shuffle', 'warp'] as const)(
    'loses to a reported %s',
    (how) => {
      expect(found().remove('Elixir', { how }).result).toBe('lost');
    },
  );

  it("warns of using the Elixir, and of the Horde's removal", () => {
    expect(panel(found())).toMatch(/no other legal target[^]*Using the Elixir/);
  });

  it('survives being passed on, and a player leaving', () => {
    const game = found({ players: 2 }).action('relic', 'pass').do({ type: 'player', verb: 'leave', seat: 0 });
    expect([game.result, game.notes]).toEqual([undefined, expect.stringContaining('hand it to a teammate')]);
  });

  it('refuses a change that it does not know, or that could be two', () => {
    expect(() => found().action('relic', 'polish')).toThrow('no change to the Relic');
    expect(() => found().action('relic', 'phase')).toThrow('no change to the Relic');
  });
});

describe('the Backpack', () => {
  const tools = ({ game }: Scenario) => suggestionsFor(game, 'backpack');
  const CHOICE = 'mind stone, icy, Cobbled Wings, machete';

  it('holds four different Tools, at random', () => {
    const packs = [1, 2, 3].map((seed) => tools(table({ seed })));
    expect(packs.map((pack) => new Set(pack).size)).toEqual([4, 4, 4]);
    expect(new Set(packs.flat()).size).toBeGreaterThan(4);
  });

  it('holds the four that the Party chooses, and no other can be cast', () => {
    const game = table().action('backpack', CHOICE);
    expect(tools(game)).toEqual(['Mind Stone', 'Icy Manipulator', 'Cobbled Wings', 'Trusty Machete']);
    expect(() => game.action('backpack', 'Swiftfoot Boots')).toThrow('not in the Backpack');
  });

  it('takes a choice of one Tool with a comma after it', () => {
    expect(tools(table({ house: ['tools=1'] }).action('backpack', 'icy,'))).toEqual(['Icy Manipulator']);
  });

  it('refuses too few Tools, an unknown one, and a choice after play has begun', () => {
    expect(() => table().action('backpack', 'icy, icy, mind stone, machete')).toThrow('Name 4 different');
    expect(() => table().action('backpack', 'Black Lotus')).toThrow('names no one Tool');
    expect(() => table().hordeTurn().action('backpack', CHOICE)).toThrow('packed for good');
  });

  it('gives each Tool once, for any teammate to use', () => {
    const game = table().action('backpack', CHOICE).action('backpack', 'machete');
    expect(game.notes).toMatch(/Trusty Machete \{1\}.*Any teammate.*never returns/);
    expect(tools(game)).toHaveLength(3);
    expect(() => game.action('backpack', 'machete')).toThrow('not in the Backpack');
    expect(() => game.action('backpack', CHOICE)).toThrow('packed for good');
  });
});
