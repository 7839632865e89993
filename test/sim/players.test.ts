import { describe, expect, it } from 'vitest';
import { sorcery } from '../../src/cards/dsl/cards.js';
import { findBuiltInDeck } from '../../src/cards/index.js';
import { compileCard } from '../../src/oracle/index.js';
import { diceFrom } from '../../src/sim/dice.js';
import { Ledger } from '../../src/sim/ledger.js';
import { seatPlayers } from '../../src/sim/play.js';
import { attack } from '../../src/sim/players/attacking.js';
import { defend } from '../../src/sim/players/blocking.js';
import type { PlayerCard } from '../../src/sim/players/cards.js';
import { ignoredIn } from '../../src/sim/players/ignored.js';
import { summon } from '../../src/sim/players/player.js';
import { takeTurn } from '../../src/sim/players/turn.js';
import { cardNamed, scenario, type Board } from '../support/scenario.js';

const body = (size: number, more: Partial<PlayerCard> = {}): PlayerCard => ({
  type: 'creature',
  cost: size,
  size: [size, size],
  ...more,
});
const instant = (does: PlayerCard['does'], by?: number): PlayerCard => ({ type: 'instant', cost: 2, does, by });
const printed = (name: string, oracle_text: string, size = '2') =>
  compileCard({ name, mana_cost: '{3}', type_line: 'Creature — Horror', oracle_text, power: size, toughness: size });

/** One scripted player, with creatures that have been out for a turn. A number is a square one of that size. */
function seated(rules: string, board: Board, ...creatures: (number | PlayerCard)[]) {
  const table = scenario(rules, { players: 1, ...board });
  const match = seatPlayers(table.game, [], diceFrom(1), new Ledger());
  const player = match.players[0]!;
  for (const each of creatures) summon(player, typeof each === 'number' ? body(each) : each);
  for (const creature of player.creatures) creature.sick = false;
  player.news.clear();
  const endTurn = () => match.report({ type: 'next' });
  /** Their turn, with just these cards and lands, nothing to draw, and a commander that is out of reach. */
  const playWith = (lands: number, ...hand: PlayerCard[]) => {
    player.hand.splice(0, Infinity, ...hand);
    player.library.fill({ type: 'planeswalker', cost: 4 });
    Object.assign(player, { lands, commanderCasts: 9 });
    takeTurn(match);
  };
  return { table, match, player, endTurn, playWith, powers: () => player.creatures.map(({ power }) => power) };
}

describe('blocking', () => {
  it('kills what it can, and takes the rest', () => {
    const { table, match, endTurn, powers } = seated('classic', { battlefield: ['3 Zombie'] }, 3);
    endTurn();
    defend(match);
    expect([table.life, table.battlefield, powers()]).toEqual([16, ['2 Zombie 2/2'], [3]]);
  });

  it.each(['flying', 'menace', "can't be blocked"])('one creature cannot stop %s', (keyword) => {
    const { table, match, endTurn } = seated('classic', { battlefield: [`Horror 2/2 ${keyword}`] }, 3);
    endTurn();
    defend(match);
    expect(table.life).toBe(18);
  });

  it.each([
    [20, 14, [1]],
    [6, 6, []],
  ])('at %i life against a 6/6, gives up a 1/1 only to live', (life, left, survivors) => {
    const { table, match, endTurn, powers } = seated('classic', { life, battlefield: ['Craw Wurm'] }, 1);
    endTurn();
    defend(match);
    expect([table.life, powers()]).toEqual([left, survivors]);
  });
});

it.each([
  [3, [], []],
  [4, [], [4]],
])('a blocker of size %i is one smaller against a 2/2 with flanking', (size, horde, survivors) => {
  const { table, match, endTurn, powers } = seated(
    'classic',
    { life: 2, battlefield: [printed('Rider', 'Flanking')] },
    size,
  );
  endTurn();
  defend(match);
  expect([table.battlefield, powers(), [...match.ledger.defaults]]).toEqual([horde, survivors, []]);
});

describe('poison', () => {
  it.each([
    [0, 3, [1]],
    [7, 7, []],
  ])('with %i counters, gives up a 1/1 to a 3/3 with infect only to live', (poison, after, survivors) => {
    const { match, endTurn, powers } = seated('classic', { battlefield: ['Horror 3/3 infect'] }, 1);
    match.game.state.poison[0] = poison;
    endTurn();
    defend(match);
    expect([match.game.state.poison[0], powers()]).toEqual([after, survivors]);
  });

  it('blocks a small toxic creature before a big one, when its poison would kill', () => {
    const { table, match, endTurn } = seated('classic', { battlefield: ['Craw Wurm', printed('Rat', 'Toxic 2')] }, 1);
    match.game.state.poison[0] = 8;
    endTurn();
    defend(match);
    expect([table.life, match.game.state.poison[0]]).toEqual([14, 8]);
  });

  it('leaves a blocker smaller for good', () => {
    const { match, endTurn, powers } = seated('classic', { battlefield: ['Horror 1/1 infect'] }, 4);
    endTurn();
    defend(match);
    expect(powers()).toEqual([3]);
  });
});

describe("on the Horde's turn", () => {
  it('holds mana up for instant removal, and uses it on the attacker', () => {
    const { table, match, endTurn, playWith, powers } = seated('classic', { battlefield: ['Craw Wurm'] });
    playWith(3, instant('destroy'), body(2));
    expect([table.battlefield, powers()]).toEqual([['Craw Wurm 6/4'], []]);
    endTurn();
    defend(match);
    expect([table.battlefield, table.life]).toEqual([[], 20]);
  });

  it.each([
    [6, 6, false],
    [20, 14, true],
  ])('at %i life against a 6/6, fogs only to live', (life, left, kept) => {
    const { table, match, player, endTurn, playWith } = seated('classic', { life, battlefield: ['Craw Wurm'] });
    playWith(2, instant('fog'));
    endTurn();
    defend(match);
    expect([table.life, player.hand.some(({ does }) => does === 'fog')]).toEqual([left, kept]);
  });

  it.each([
    ['a 6/6', 2, printed('Beast', '', '6'), 0],
    ['a 2/2', 2, printed('Beast', ''), 1],
    ['a 6/6, with no mana', 1, printed('Beast', '', '6'), 1],
    ['a 6/6 that cannot be countered', 2, printed('Beast', "This spell can't be countered.", '6'), 1],
  ])('a counterspell meets %s', (_, lands, card, resolved) => {
    const { table, endTurn, playWith } = seated('classic', { library: [card, '20 Filler'] });
    playWith(lands, instant('counter'));
    endTurn();
    expect(table.battlefield).toHaveLength(resolved);
  });

  it('a blocker with lifelink gains life, and one with deathtouch kills', () => {
    const hawk = body(6, { size: [2, 7], has: ['lifelink', 'deathtouch'] });
    const { table, match, endTurn } = seated('classic', { battlefield: ['Craw Wurm'] }, hawk);
    endTurn();
    defend(match);
    expect([table.life, table.battlefield]).toEqual([22, []]);
  });
});

describe("the Horde's instructions", () => {
  it.each([
    ['Plague Wind', []],
    ['Murder', [1]],
    ['Fleshbag Marauder', [4]],
    ['Noxious Ghoul', [4]],
  ])('%s leaves a 1/1 and a 4/4 as %j', (card, left) => {
    const { endTurn, powers } = seated('classic', { library: [card, '20 Filler'] }, 1, 4);
    endTurn();
    expect(powers()).toEqual(left);
  });

  it('a discard takes cards from the hand', () => {
    const { endTurn, player } = seated('classic', { library: ['Mind Rot', '20 Filler'] });
    endTurn();
    expect(player.hand).toHaveLength(5);
  });

  it('a fight kills the strongest that it can, which hits back', () => {
    const board = { library: ['Prey Upon', '20 Filler'], battlefield: ['Craw Wurm'] };
    const { table, endTurn, powers } = seated('wilds', board, 2, 4, 7);
    endTurn();
    expect([powers(), table.battlefield]).toEqual([[2, 7], []]);
  });

  it('a spell finds no target where they have none', () => {
    const { table, endTurn } = seated('wilds', { library: ['Naturalize', '20 Filler'] });
    endTurn();
    expect(table.counters.threat).toBe(3);
  });

  it.each([
    [1, undefined],
    [0, 'lost'],
  ])('with %i lands, Acidic Slime takes the Relic only for want of another target', (lands, result) => {
    const { table, match, player, endTurn } = seated('wilds', { library: [], graveyard: ['30 Filler'] });
    match.report({ type: 'zone', verb: 'mill' });
    match.report({ type: 'fix-add', card: cardNamed('Acidic Slime'), zone: 'library' });
    player.lands = lands;
    endTurn();
    expect([table.result, player.lands, [...match.ledger.defaults]]).toEqual([result, 0, []]);
  });

  it('annihilator takes spare lands first, and then the smallest creature', () => {
    const { player, endTurn, powers } = seated('classic', { battlefield: [printed('Titan', 'Annihilator 2')] }, 1, 4);
    player.lands = 6;
    endTurn();
    expect([player.lands, powers()]).toEqual([5, [4]]);
  });

  it('a card that counts their creatures is told how many', () => {
    const card = printed(
      'Tyrant',
      'When ~ enters, each opponent loses 1 life for each creature your opponents control.',
    );
    const { table, match, endTurn } = seated('classic', { library: [card, '20 Filler'] }, 1, 2, 3);
    endTurn();
    expect([table.life, [...match.ledger.defaults]]).toEqual([17, []]);
  });

  it('a static shrink kills the small, and a card that watches for deaths hears of it', () => {
    const battlefield = [
      printed('Praetor', 'Creatures your opponents control get -2/-2.'),
      printed('Mourner', 'Whenever a creature an opponent controls dies, that player loses 1 life.'),
    ];
    const { table, playWith, powers } = seated('classic', { battlefield }, 1, 2, 3);
    playWith(0);
    expect([powers(), table.life]).toEqual([[3], 18]);
  });

  it('one with no rule does nothing, and is counted', () => {
    const odd = sorcery('Odd', '{1}', [{ kind: 'spell', effects: [{ do: 'tell', text: 'Stand up.' }] }]);
    const { match, endTurn, powers } = seated('classic', { library: [odd, '20 Filler'] }, 2);
    endTurn();
    expect([powers(), [...match.ledger.defaults]]).toEqual([[2], [['Odd', 1]]]);
  });
});

describe('their own turn', () => {
  it('reports each attacker as a source of Threat', () => {
    const { table, match } = seated('wilds', {}, 2, 3);
    attack(match, match.players, true);
    expect(table.counters.threat).toBe(3);
  });

  it("loses the biggest attacker's damage to the Lich's blocker", () => {
    const { table, match } = seated('lich', { battlefield: ['Walking Corpse'], hand: ['7 Filler'] }, 2, 4);
    attack(match, match.players, true);
    expect([table.counters.life, table.battlefield.join()]).toEqual([-2, "Lich's Mastery"]);
  });

  const WRATH: PlayerCard = { type: 'sorcery', cost: 5, does: 'wipe' };

  it('wipes a board that it is far behind, its own creatures too', () => {
    const { table, playWith, powers } = seated('classic', { battlefield: ['9 Zombie'] }, 1);
    playWith(5, WRATH);
    expect([table.battlefield, powers()]).toEqual([[], []]);
  });

  it.each<[string, PlayerCard, number]>([
    ['indestructible', WRATH, 1],
    ['indestructible', { ...WRATH, does: 'destroy' }, 1],
    ['indestructible', { ...WRATH, does: 'exile' }, 0],
    ['hexproof', { ...WRATH, does: 'exile' }, 1],
    ['hexproof', WRATH, 0],
  ])('against a 9/9 with %s, spends %j only if it works', (keyword, card, left) => {
    const { table, player, playWith } = seated('classic', { battlefield: [`Horror 9/9 ${keyword}`] });
    playWith(5, card);
    expect([table.battlefield.length, player.hand.filter((each) => each === card).length]).toEqual([left, left]);
  });

  it('spends nothing on a creature that is phased out', () => {
    const { match, player, playWith } = seated('classic', { battlefield: ['Horror 9/9'] });
    match.game.state.zones.battlefield[0]!.phased = true;
    match.game.touch();
    playWith(10, WRATH, { ...WRATH, does: 'exile' });
    expect(player.mana).toBe(10);
  });

  it('a drain that repeats mills the Horde and gains life in each later turn', () => {
    const artist = body(1, { size: [0, 1], does: 'drain', by: 2, each: 0 });
    const { table, match, playWith } = seated('classic', { library: ['30 Filler'] }, artist);
    playWith(0);
    expect([table.life, match.game.state.zones.library.length]).toEqual([22, 28]);
  });

  it('makes tokens, which leave no card behind', () => {
    const { player, endTurn, playWith, powers } = seated('classic', { library: ['Plague Wind', '20 Filler'] });
    playWith(4, { type: 'sorcery', cost: 4, does: 'tokens', by: 3, token: 1 });
    expect(powers()).toEqual([1, 1, 1]);
    endTurn();
    expect([powers(), player.dead]).toEqual([[], []]);
  });

  it.each([
    [5, 12],
    [4, 2],
  ])('with %i 1/1s and two kept home, overruns only a wide attack', (count, damage) => {
    const { match, playWith } = seated('classic', { library: ['30 Filler'] }, ...new Array<number>(count).fill(1));
    playWith(5, { type: 'sorcery', cost: 5, does: 'overrun', by: 3 });
    expect(match.game.state.zones.library).toHaveLength(30 - damage);
  });
});

it('names what they ignore in a deck, with what its cards grant', () => {
  const cards = [
    printed('Warded', 'Ward {2}'),
    printed('Lord', 'Horrors you control have protection from red.'),
    printed('Walker', 'Swampwalk'),
    printed('Jailer', "Creatures your opponents control can't block."),
    printed('Plain', 'Flying, menace'),
  ];
  expect(ignoredIn({ name: 'odd', entries: cards.map((card) => ({ card, count: 1 })) }).deck).toEqual([
    { what: 'limits on blocking', cards: ['Walker', 'Jailer'] },
    { what: 'ward', cards: ['Warded'] },
    { what: 'protection', cards: ['Lord'] },
  ]);
});

it("says that they miss the Dancers' deathtouch in Rip to Pieces", () => {
  expect(ignoredIn({ name: 'xenagos', entries: findBuiltInDeck('xenagos')!.list(1) }).deck).toContainEqual({
    what: 'deathtouch on damage that a card has its creatures deal',
    cards: ['Rip to Pieces'],
  });
});

describe('against the Hydra', () => {
  const [HEAD, BRUTE] = ['Hydra Head', 'Ravenous Brute Head'];
  const facing = (top: string[], board: Board, ...creatures: (number | PlayerCard)[]) =>
    seated('hydra', { battlefield: [`3 ${HEAD}`], library: [...top, '20 Filler'], ...board }, ...creatures);

  it('gangs up on Heads, and leaves alone one that has just grown back', () => {
    const { table, match } = facing([HEAD], { battlefield: [HEAD, BRUTE] }, 4, 3, 3, 2);
    attack(match, match.players, false);
    expect([table.battlefield, table.graveyard.filter((name) => name !== 'Filler')]).toEqual([
      ['Hydra Head 0/3'],
      [BRUTE, HEAD],
    ]);
  });

  it('casts nothing under a Glower', () => {
    const { table, endTurn, playWith } = facing(['Disorienting Glower'], {});
    endTurn();
    playWith(4, instant('destroy'));
    expect(table.counters.heads).toBe(3);
    endTurn();
    playWith(4, instant('destroy'));
    expect(table.counters.heads).toBe(2);
  });

  it('gets a swallowed creature back when a Head leaves', () => {
    const { match, endTurn, powers } = facing(['Swallow the Hero Whole'], {}, 2, 3);
    endTurn();
    expect(powers()).toEqual([3]);
    attack(match, match.players, false);
    expect(powers()).toEqual([3, 2]);
  });

  it('gives up a 1/1 to Distract, and pays the life to keep a 4/4', () => {
    const after = (size: number) => {
      const { table, endTurn, powers } = facing(['Distract the Hydra'], {}, size);
      endTurn();
      return [table.life, powers()];
    };
    expect([after(1), after(4)]).toEqual([
      [18, []],
      [14, [4]],
    ]);
  });

  it('takes the Breath on its creatures only when few are tapped', () => {
    const lifeWith = (tapped: boolean) => {
      const { table, player, endTurn } = facing(['Noxious Hydra Breath'], {}, 5);
      player.creatures[0]!.tapped = tapped;
      endTurn();
      return table.life;
    };
    expect([lifeWith(false), lifeWith(true)]).toEqual([17, 12]);
  });

  it('fogs a bite that would leave it at the brink', () => {
    const { table, endTurn, playWith } = facing([], { life: 3 });
    playWith(2, instant('fog'));
    endTurn();
    expect(table.life).toBe(3);
  });
});
