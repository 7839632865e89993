import { describe, expect, test } from 'vitest';
import { create, spell, whenThis } from '../../src/cards/dsl/abilities.js';
import { creature, sorcery } from '../../src/cards/dsl/cards.js';
import { SELF } from '../../src/cards/dsl/selectors.js';
import { zombie } from '../../src/cards/library/tokens.js';
import { attackersOf, blockersOf, lastingEffects, walkersOf } from '../../src/engine/index.js';
import { freshGame, scenario, type Board, type Listed, type Scenario } from '../support/scenario.js';

/** The deck counts as just begun, so the Horde draws one card a turn. */
function ffa(board: Board = {}) {
  return scenario('ffa', { players: 4, counters: { deck: 1 }, ...board });
}

const seeds = (count: number) => Array.from({ length: count }, (_, index) => index + 1);

/** The turns that begin over some presses of End turn, such as `H 2 H 3`. */
function turnsOver(table: Scenario, presses: number) {
  return seeds(presses)
    .flatMap(() => table.next().eventsOf('turn'))
    .map(({ side, seat = 0 }) => (side === 'horde' ? 'H' : seat + 1))
    .join(' ');
}

describe('setting up', () => {
  const deck = ['100 Zombie', '100 Filler'];

  test.each([
    [2, 100],
    [4, 200],
    [6, 300],
    [8, 400],
  ])('%i players face %i cards, in the proportions of the list', (players, size) => {
    const { library } = freshGame('ffa', { deck, players, stacked: false });
    expect([library.length, library.filter((name) => name === 'Zombie').length]).toEqual([size, size / 2]);
  });

  test.each([1, 9])('%i players are refused', (players) => {
    expect(() => freshGame('ffa', { deck, players })).toThrow('2 to 8 players');
  });

  test('each player has 40 life, and the Horde has nothing in play or in hand', () => {
    const table = freshGame('ffa', { deck, players: 3 });
    expect([table.state.life, table.battlefield, table.hand]).toEqual([[40, 40, 40], [], []]);
  });

  test('a player who joins has the life that the others started with', () => {
    expect(freshGame('ffa', { deck, life: 25 }).do({ type: 'player', verb: 'join' }).state.life).toEqual([25, 25, 25]);
  });

  test('every number is a setting', () => {
    const house = ['life=30', 'cards-per-player=20', 'first-draw=2', 'setup-turns=0'];
    const table = freshGame('ffa', { deck: ['10 Filler'], stacked: false, house });
    expect([table.state.life, table.library.length]).toEqual([[30, 30], 40]);
    expect(table.next().cast).toHaveLength(2);
  });
});

describe('turns', () => {
  test.each([
    [undefined, 17],
    [3, 13],
  ])('with setup_turns %s, four players take %i turns before the Horde', (setupTurns, turns) => {
    const table = freshGame('ffa', { deck: ['200 Filler'], players: 4, setupTurns });
    expect(turnsOver(table, turns - 1)).toBe('2 3 4 1 '.repeat((turns - 1) / 4).trim());
    expect(turnsOver(table, 1)).toBe('H 2');
  });

  test('the Horde follows every player', () => {
    expect(turnsOver(ffa(), 4)).toBe('H 2 H 3 H 4 H 1');
  });

  test('a dead player still brings a Horde turn', () => {
    const table = ffa().do({ type: 'life', op: '-', amount: 40, who: 2 });
    expect(turnsOver(table, 3)).toBe('H 2 H H 4 H 1');
  });

  test('an extra turn brings none', () => {
    expect(turnsOver(ffa().do({ type: 'player', verb: 'extra-turn' }), 2)).toBe('1 H 2');
  });

  test('skipping the setup goes straight to the Horde, and then the second player', () => {
    const table = freshGame('ffa', { deck: ['200 Filler'], players: 4 }).do({ type: 'skip-setup' });
    expect(table.eventsOf('turn')).toMatchObject([{ side: 'horde' }, { seat: 1 }]);
  });

  test('each Horde turn untaps and has an upkeep', () => {
    const table = ffa({ battlefield: ['Endless Ranks of the Dead', '2 Zombie'] });
    expect(table.hordeTurn().attack).toBe(4);
    expect(table.take().hordeTurn().attack).toBe(6);
    expect(table.battlefield).toContain('4 Zombie 2/2');
  });

  test("players' damage to each other touches only the one hit", () => {
    expect(ffa().do({ type: 'life', op: '-', amount: 7, who: 1 }).state.life).toEqual([40, 33, 40, 40]);
  });
});

describe('drawing and casting', () => {
  test.each([
    [200, 1],
    [134, 1],
    [133, 2],
    [67, 2],
    [66, 3],
  ])('with %i of 200 cards left it draws %i', (left, draws) => {
    expect(ffa({ library: [`${left} Filler`], counters: { deck: 200 } }).hordeTurn().cast).toHaveLength(draws);
  });

  test('four players dealing 3 a turn see 77 cards cast over 42 Horde turns', () => {
    const table = freshGame('ffa', { deck: ['200 Filler'], players: 4, setupTurns: 0 });
    let cast = table.next().cast.length;
    while (!table.damage(3).result && !table.next().result) cast += table.cast.length;
    expect([table.state.turn.hordeTurns, cast + table.cast.length]).toEqual([42, 77]);
  });

  test('cards resolve in draw order, so Living Death takes the Ghoul drawn before it', () => {
    const library = ['Shambling Ghoul', 'Living Death', '9 Filler'];
    const table = ffa({ library, graveyard: ['Walking Corpse'], house: ['first-draw=2'] }).hordeTurn();
    expect(table.battlefield).toEqual(['Walking Corpse 2/2']);
    expect(table.graveyard).toEqual(['Shambling Ghoul', 'Living Death']);
  });

  test('cards in hand go first, cards drawn meanwhile join the queue, and the graveyard follows, creatures first', () => {
    const study = sorcery('Study', '{B}', [spell({ do: 'draw', who: 'you', amount: 1 })]);
    const table = ffa({
      hand: [study],
      library: ['Zombie', 'Bad Moon', '9 Filler'],
      graveyard: ['Moan of the Unhallowed', 'Gravecrawler'],
    });
    expect(table.hordeTurn().cast).toEqual(['Study', 'Zombie', 'Bad Moon', 'Gravecrawler', 'Moan of the Unhallowed']);
  });

  test('its spells can be countered', () => {
    const table = ffa({ library: ['Walking Corpse', 'Filler'], battlefield: ['Zombie'] })
      .hordeTurn()
      .counter();
    expect(table.graveyard).toEqual(['Walking Corpse']);
  });

  test('a spell can be countered though nothing attacked and the next turn has begun', () => {
    expect(
      ffa({ library: ['Walking Corpse', 'Filler'] })
        .hordeTurn()
        .counter().graveyard,
    ).toEqual(['Walking Corpse']);
  });

  test('what is bounced in combat is recast after it', () => {
    const table = ffa({ battlefield: ['6 Zombie'] })
      .hordeTurn()
      .wipe({ how: 'bounce' });
    expect(table.cast).toHaveLength(6);
    expect([table.battlefield, table.state.life]).toEqual([['6 Zombie 2/2'], [40, 40, 40, 40]]);
  });

  test('a spell sent back to its hand waits for the next main phase', () => {
    const table = ffa({ library: ['Walking Corpse', '9 Filler'], battlefield: ['Zombie'] }).hordeTurn();
    expect(table.counter({ to: 'hand' }).hand).toEqual(['Walking Corpse']);
    expect(table.take().cast).toEqual(['Walking Corpse']);
  });

  test('Silence in the middle of its hand leaves the rest there', () => {
    const table = ffa({ hold: true, hand: ['Zombie', 'Zombie Giant'] })
      .next()
      .answer('continue');
    table.do({ type: 'effect', verb: 'no-spells' }).do({ type: 'hold' });
    expect([table.waiting, table.battlefield, table.hand]).toEqual([
      'turn',
      ['Zombie 2/2'],
      ['Zombie Giant', 'Filler'],
    ]);
  });

  test('a creature that bounces itself is cast once a main phase', () => {
    const skittish = creature('Skittish', '{B}', 'Spirit', [1, 1], [whenThis('enters', { do: 'bounce', what: SELF })]);
    expect(ffa({ library: [skittish, '9 Filler'] }).hordeTurn().cast).toEqual(['Skittish', 'Skittish']);
  });

  test('it draws for the Muse before it loses life', () => {
    const atUpkeep = (cards: number) => {
      const table = ffa({
        battlefield: ['Graveborn Muse', '4 Zombie'],
        library: [`${cards} Filler`],
        hold: true,
      }).next();
      expect(table.question?.text).toContain('upkeep');
      return [table.hand.length, table.graveyard.length, table.library.length];
    };
    expect(atUpkeep(7)).toEqual([5, 2, 0]);
    expect(atUpkeep(150)).toEqual([5, 5, 140]);
  });

  test('X is 5 on a creature and 0 otherwise', () => {
    const x = (card: Listed) =>
      ffa({ library: [card, 'Filler'] })
        .hordeTurn()
        .eventsOf('cast')[0]?.x;
    expect([x(creature('Hydra', '{X}', 'Hydra', [1, 1])), x(sorcery('Blast', '{X}', [])), x('Hurricane')]).toEqual([
      5, 0, 0,
    ]);
  });

  test.each([
    ['{5}{B}', true],
    ['{3}', true],
    ['{U}', false],
  ])('a kicker of %s is paid: %s', (mana, kicked) => {
    const card = sorcery('Kicked', '{B}', [{ kind: 'kicker', mana }, spell(create({ of: 'kicks' }, zombie))]);
    expect(ffa({ library: [card, 'Filler'] }).hordeTurn().battlefield).toHaveLength(Number(kicked));
  });

  test('it pays for a soft counterspell', () => {
    const table = ffa({ library: ['Zombie', 'Filler'] })
      .hordeTurn()
      .counter({ unlessPays: 3 });
    expect(table.battlefield).toEqual(['Zombie 2/2']);
  });
});

describe('its graveyard', () => {
  test('damage mills, and milled creatures wait for reanimation', () => {
    const table = ffa({ library: ['7 Zombie', 'Living Death', '192 Filler'] }).damage(7);
    expect([table.library.length, table.graveyard.length, table.battlefield]).toEqual([193, 7, []]);
    expect(table.hordeTurn().battlefield).toEqual(['7 Zombie 2/2']);
  });

  test('a card is flashed back the turn after it was cast, and exiled', () => {
    const table = ffa({ library: ['Army of the Damned', '9 Filler'] });
    expect(table.hordeTurn().battlefield).toEqual(['13 Zombie 2/2']);
    expect(table.hordeTurn().battlefield).toEqual(['26 Zombie 2/2']);
    expect(table.exile).toEqual(['Army of the Damned']);
  });

  test('a milled card is flashed back on the very next turn', () => {
    expect(
      ffa({ library: ['Army of the Damned', '9 Filler'] })
        .damage(1)
        .hordeTurn().battlefield,
    ).toEqual(['13 Zombie 2/2']);
  });

  test('a countered card waits a turn for its flashback', () => {
    const table = ffa({ library: ['Army of the Damned', '9 Filler'] })
      .hordeTurn()
      .counter();
    expect(table.battlefield).toEqual([]);
    expect(table.hordeTurn().battlefield).toEqual(['13 Zombie 2/2']);
  });

  test('a card is cast from it once a turn at most', () => {
    const table = ffa({ battlefield: ['Zombie'], graveyard: ['Gravecrawler'] })
      .hordeTurn()
      .counter({ spell: 'Gravecrawler' });
    expect(table.graveyard).toContain('Gravecrawler');
    expect(table.take().hordeTurn().cast).toContain('Gravecrawler');
  });

  test('a flashback that needs another colour is not paid', () => {
    expect(ffa({ graveyard: ['Reap the Seagraf'] }).hordeTurn().cast).toEqual(['Filler']);
  });
});

describe('combat', () => {
  test('a player who dies during the attack is dealt no combat damage', () => {
    const table = ffa({ battlefield: ['Infectious Horror', "Liliana's Reaver"] }).hordeTurn();
    table.do({ type: 'life', op: '=', amount: 0, who: table.state.turn.defender }).take();
    expect([table.state.life.toSorted(), table.instructions]).toEqual([[0, 38, 38, 38], []]);
    expect(table.battlefield).toEqual(['Infectious Horror 2/2', "Liliana's Reaver 4/3"]);
  });

  test('lifelink comes too late for a player whom first strike has killed', () => {
    const table = ffa({ life: 2, battlefield: ['Goblin Berserker', 'Zombie'] }).hordeTurn();
    table.block('Zombie').take({ lifelink: 5 });
    expect(table.state.seats.filter(({ status }) => status === 'dead')).toHaveLength(1);
  });

  test('a creature first attacks on the Horde turn after it was cast', () => {
    const table = ffa({ library: ['Zombie', '9 Filler'] });
    expect(table.hordeTurn().waiting).toBe('turn');
    expect(table.hordeTurn().attack).toBe(2);
  });

  test('it attacks one living player, at random', () => {
    const outcomes = seeds(30).map((seed) =>
      ffa({ seed, battlefield: ['3 Zombie'] })
        .do({ type: 'life', op: '=', amount: 0, who: 3 })
        .hordeTurn()
        .take()
        .state.life.join(' '),
    );
    expect(new Set(outcomes)).toEqual(new Set(['34 40 40 0', '40 34 40 0', '40 40 34 0']));
  });

  test('targets and sacrifices are random', () => {
    const lost = seeds(20).map(
      (seed) => ffa({ seed, battlefield: ['Zombie', 'Grave Titan'] }).do({ type: 'edict' }).graveyard[0],
    );
    expect(new Set(lost).size).toBe(2);
    expect(
      ffa({ library: ['Cruel Revival', 'Filler'] })
        .hordeTurn()
        .answer('yes').instructions,
    ).toMatchObject([{ aim: 'random' }]);
  });

  test('attack taxes do not stop it', () => {
    const table = ffa({ players: 2, battlefield: ['12 Zombie'] });
    for (const seat of [0, 1]) table.do({ type: 'effect', verb: 'attack-tax', value: '2', seat });
    expect(table.hordeTurn().attack).toBe(24);
  });

  test('a card that the table agrees to ignore is only a reminder', () => {
    const table = ffa({ battlefield: ['10 Zombie'] }).do({
      type: 'effect',
      verb: 'reminder',
      value: 'It ignores Lightmine Field',
    });
    expect(table.hordeTurn().take().battlefield).toEqual(['10 Zombie 2/2']);
    expect(lastingEffects(table.game)).toMatchObject([{ text: 'It ignores Lightmine Field' }]);
  });

  test('it never blocks', () => {
    expect(blockersOf(ffa({ battlefield: ['Zombie'] }).game)).toEqual([]);
  });

  test.each([
    [12, 5, 7],
    [3, 3, 0],
  ])('of %i attackers, a planeswalker with 5 loyalty draws %i and the player %i', (able, atWalker, atPlayer) => {
    const table = ffa({ battlefield: [`${able} Zombie`] })
      .do({ type: 'walker', name: 'Jace', loyalty: 5 })
      .hordeTurn();
    expect(attackersOf(table.game).filter(({ walker }) => walker === 'Jace')).toHaveLength(atWalker);
    const { defender } = table.state.turn;
    expect(table.take().state.life[defender!]).toBe(40 - 2 * atPlayer);
    expect(walkersOf(table.game)).toEqual([]);
  });

  test.each([
    [[], 2],
    [['defender-walkers'], 1],
  ])('with house rules %j, %i of two planeswalkers are attacked', (house, count) => {
    const table = ffa({ players: 2, house, battlefield: ['12 Zombie'] });
    for (const seat of [0, 1]) table.do({ type: 'walker', name: `Walker ${seat}`, loyalty: 2, seat });
    const attacked = new Set(attackersOf(table.hordeTurn().game).flatMap(({ walker }) => walker ?? []));
    expect(attacked.size).toBe(count);
    expect(attacked).toContain(`Walker ${table.state.turn.defender}`);
  });
});

describe('regeneration', () => {
  const knitted = () => ffa({ battlefield: ['Boneknitter', '10 Zombie'] });

  test.each([{ how: 'destroy' }, { how: 'damage', amount: 13 }] as const)('saves all from $how, tapped', (wipe) => {
    expect(
      knitted()
        .wipe(wipe)
        .state.zones.battlefield.filter(({ tapped }) => tapped),
    ).toHaveLength(11);
  });

  test.each([
    { how: 'no-regeneration' },
    { how: 'exile' },
    { how: 'sacrifice' },
    { how: 'bounce' },
    { how: 'shrink', amount: 2 },
  ] as const)('saves none from $how', (wipe) => {
    expect(knitted().wipe(wipe).battlefield).toEqual([]);
  });

  test('takes the creature out of combat', () => {
    const table = knitted().hordeTurn().remove('Zombie');
    expect([table.attack, table.battlefield]).toEqual([19, ['Boneknitter 1/1', '10 Zombie 2/2']]);
  });

  test('saves an attacker that a blocker kills', () => {
    expect(knitted().hordeTurn().block('Boneknitter', { killed: 1 }).take().battlefield).toContain('Boneknitter 1/1');
  });

  test('is all that it activates', () => {
    expect(
      ffa({ battlefield: ['Lord of the Accursed'] })
        .hordeTurn()
        .eventsOf('activated'),
    ).toEqual([]);
  });
});

describe('the end', () => {
  test.each([
    ['nothing', {}, 'won'],
    ['a creature', { battlefield: ['Zombie'] }, undefined],
    ['a card in hand', { hand: ['Filler'] }, undefined],
    ['a flashback', { graveyard: ['Moan of the Unhallowed'] }, undefined],
    ['only cards that it cannot cast', { graveyard: ['Gravecrawler', 'Reap the Seagraf'] }, 'won'],
  ])('with an empty library and %s left', (_, board, result) => {
    expect(ffa({ ...board, library: ['Filler'] }).damage(1).result).toBe(result);
  });

  test('a hit that would kill a player only mills', () => {
    const table = ffa().damage(4);
    expect([table.library.length, table.result]).toEqual([46, undefined]);
  });

  test.each([
    { type: 'life', op: '=', amount: 0, who: 1 },
    { type: 'player', verb: 'poison', count: 10, seat: 1 },
    { type: 'player', verb: 'leave', seat: 1 },
  ] as const)("a player's cards go with them, and the bot asks after those that it tracks: %o", (move) => {
    const table = ffa({ battlefield: ['Zombie', 'Grave Titan'] })
      .do({ type: 'effect', verb: 'shrink', value: '1' })
      .do({ type: 'creature', target: 'Zombie', verb: 'steal' });
    expect(table.do(move).notes).toMatch(/If seat 2 had stolen.*\n.*lasting effect was seat 2's/);
  });

  test('a dead player cannot join, and is told what does bring them back', () => {
    const table = ffa().do({ type: 'life', op: '=', amount: 0, who: 1 });
    expect(() => table.do({ type: 'player', verb: 'join', seat: 1 })).toThrow(/Seat 2 has lost.*fix do:set/);
    table.do({ type: 'fix-set', name: 'life', change: { op: '=', amount: 5 }, seat: 1 });
    expect(table.state.seats[1]?.status).toBe('in');
  });

  test('the last player standing has not won, and the Horde wins when all are dead', () => {
    const table = ffa({ players: 2 });
    expect(table.do({ type: 'life', op: '=', amount: 0, who: 1 }).result).toBeUndefined();
    expect(table.do({ type: 'life', op: '=', amount: 0, who: 0 }).result).toBe('lost');
  });
});
