import { describe, expect, test } from 'vitest';
import { findBuiltInCard, findBuiltInDeck } from '../../src/cards/index.js';
import type { Difficulty } from '../../src/model/difficulty.js';
import { compileYours } from '../../src/oracle/index.js';
import { findRuleSet, startGame } from '../../src/rulesets/index.js';
import { cardNamed, freshGame, scenario, type Board, type Listed, type Scenario } from '../support/scenario.js';
import { challenge } from './challenge-table.js';

const [HEAD, BRUTE] = ['Hydra Head', 'Ravenous Brute Head'];
const [VIGOR, TITAN, FANG] = ['Savage Vigor Head', 'Shrieking Titan Head', 'Snapping Fang Head'];
const [GLOWER, LUNGE, STUMP] = ['Disorienting Glower', 'Unified Lunge', 'Grown from the Stump'];
const [HIDE, SWALLOW, WEAK_SPOT] = ["Hydra's Impenetrable Hide", 'Swallow the Hero Whole', 'Strike the Weak Spot'];

const { entries: ENTRIES, deck: DECK, table } = challenge('hydra', { players: 2, battlefield: [`3 ${HEAD}`] });

/** Two players face three Hydra Heads, unless the board says otherwise. `top` lies on cards that do nothing. */
function hydra(top: Listed[] = [], board: Board = {}) {
  return table({ library: [...top, '30 Filler'], ...board });
}

/** Ends the players' turn, and plays on with every default until it is theirs again. `events` has it all. */
function round(game: Scenario) {
  const events = game.next().events;
  while (game.waiting === 'spell' || game.waiting === 'question') {
    const { question } = game;
    events.push(...(question ? game.answer(question.default) : game.next()).events);
  }
  game.events = events;
  return game;
}

function cast(game: Scenario, type_line: string, oracle_text: string, targets: string[] = [], seat = 0) {
  const card = compileYours({ name: 'Ploy', mana_cost: '{1}{G}', colors: ['G'], type_line, oracle_text });
  return game.do({ type: 'cast', card, targets, seat });
}

const told = (game: Scenario) => game.instructions.map(({ effect }) => effect.do);
const FOG = 'Prevent all combat damage that would be dealt this turn.';

describe('setting up', () => {
  const start = (players: number, difficulty?: Difficulty) =>
    freshGame('hydra', { deck: DECK, stacked: false, players, difficulty });

  test('the deck is 18 Heads and 42 sorceries, all colourless and free', () => {
    const total = (type: 'creature' | 'sorcery') =>
      ENTRIES.reduce((sum, { card, count }) => sum + (card.types.includes(type) ? count : 0), 0);
    expect([total('creature'), total('sorcery')]).toEqual([18, 42]);
    expect(ENTRIES.filter(({ card }) => card.cost !== '' || card.colors.length > 0)).toEqual([]);
  });

  test('four players at normal face 3 Heads and a library of 57, with 20 life each', () => {
    const game = start(4);
    expect(game.battlefield).toEqual(['3 Hydra Head 0/3']);
    expect(game.library).toHaveLength(57);
    expect(game.library.filter((name) => name === HEAD)).toHaveLength(8);
    expect(game.state.life).toEqual([20, 20, 20, 20]);
  });

  test.each([
    ['easy', 2],
    ['hard', 4],
    ['brutal', 5],
  ] as const)('%s starts with %i Heads', (level, heads) => {
    expect(start(1, level).counters.heads).toBe(heads);
  });

  test('a fifth player is refused', () => {
    expect(() => start(5)).toThrow('hydra is for 1 to 4 players');
  });

  test('the team goes first, skips that draw, and then the sides alternate', () => {
    const game = freshGame('hydra', { deck: [`3 ${HEAD}`, '9 Filler'], players: 3 });
    expect(game.notes).toContain('No draw on your first turn');
    expect(round(game).eventsOf('turn')).toMatchObject([{ side: 'horde' }, { side: 'players', seat: undefined }]);
  });

  test('a deck with no Hydra Head is refused', () => {
    const deck = { name: 'zombies', entries: findBuiltInDeck('zombies')!.list(1) };
    expect(() => startGame(findRuleSet('hydra')!, { deck, players: 1, seed: 1, findCard: findBuiltInCard })).toThrow(
      'hydra needs a deck with at least 1 Hydra Head',
    );
  });

  test('its deck plays under other rules, where Heads still give their rewards', () => {
    const game = scenario('classic', { players: 1, battlefield: [HEAD] }).remove(HEAD);
    expect(game.life).toBe(22);
  });
});

describe('the bite', () => {
  test('with 3 Hydra Heads and a Brute just cast, both players go from 20 to 15', () => {
    const game = hydra([BRUTE]).hordeTurn();
    expect(game.question?.text).toBe('The Hydra bites each of you for 5.');
    expect(game.take().state.life).toEqual([15, 15]);
    expect(game.waiting).toBe('turn');
  });

  test('is one hit on each player, and nothing attacks', () => {
    const game = round(hydra());
    expect(game.eventsOf('life').map(({ seat, change }) => [seat, change])).toEqual([
      [0, -3],
      [1, -3],
    ]);
    expect(game.eventsOf('attack')).toEqual([]);
  });

  test('leaves out tapped Heads', () => {
    const game = hydra([], { battlefield: [HEAD, BRUTE] }).hordeTurn();
    expect(game.question).toMatchObject({ amount: 3 });
    game.do({ type: 'creature', target: BRUTE, change: { verb: 'tap' } });
    expect(game.question).toMatchObject({ amount: 1 });
  });

  test('is shown before it comes', () => {
    expect(hydra([], { battlefield: [`2 ${HEAD}`, FANG] }).counters).toMatchObject({ heads: 3, bite: 4 });
  });

  test('is stopped by Fog, pressed or cast', () => {
    const waiting = () => {
      const game = hydra().hordeTurn();
      expect(game.question?.ask).toBe('hit');
      return game;
    };
    expect(waiting().take({ fog: true }).state.life).toEqual([20, 20]);
    const game = cast(waiting(), 'Instant', FOG);
    expect([game.waiting, game.state.life]).toEqual(['turn', [20, 20]]);
  });

  test('cannot be taken for another amount', () => {
    const game = hydra().hordeTurn();
    expect(game.question?.ask).toBe('hit');
    expect(() => game.take({ amount: 1 })).toThrow('Nothing blocks this damage');
  });

  test('never hits a planeswalker', () => {
    const game = hydra().do({ type: 'walker', name: 'Sage', loyalty: { op: '=', amount: 2 }, seat: 0 });
    expect(round(game).eventsOf('walker')).toEqual([]);
    expect(game.state.life).toEqual([17, 17]);
  });

  test('at lives 3 and 9 a bite of 4 puts one player out, who gets no more rewards, and play goes on', () => {
    const game = hydra([], { battlefield: [`4 ${HEAD}`] });
    game.state.life = [3, 9];
    expect(game.hordeTurn().question?.text).toContain('lethal to seat 1');
    game.take();
    expect([game.state.seats.map(({ status }) => status), game.state.life[1], game.result]).toEqual([
      ['dead', 'in'],
      5,
      undefined,
    ]);
    expect(game.remove(HEAD).state.life).toEqual([-1, 7]);
  });

  test('the team loses with its last player, whether by life or by an empty library', () => {
    const game = hydra([], { life: 3 }).do({ type: 'player', verb: 'decked', seat: 0 });
    expect(game.result).toBeUndefined();
    expect(round(game).result).toBe('lost');
  });
});

describe('hurting the Heads', () => {
  test('creatures gang up on one Head, whose damage wears off, and the excess is lost', () => {
    const game = hydra([], { battlefield: [HEAD, BRUTE] });
    round(game.damage(5, { target: BRUTE })).damage(1, { target: BRUTE });
    expect(game.battlefield).toEqual(['Hydra Head 0/3', 'Ravenous Brute Head 0/6']);
    game.damage(2, { target: BRUTE }).damage(20, { target: BRUTE });
    expect(game.battlefield).toEqual(['Hydra Head 0/3']);
    expect(game.stack(HEAD).card.damage).toBeUndefined();
  });

  test('Heads never block', () => {
    expect(() => hydra().do({ type: 'damage', amount: 0, blocked: [{ target: HEAD, amount: 3 }] })).toThrow(/block/);
  });

  test.each(['damage', 'life-loss'] as const)(
    '%s aimed at the Hydra goes whole to a Head that the players pick',
    (kind) => {
      const game = hydra([], { battlefield: [HEAD, BRUTE] }).damage(9, { kind });
      expect(game.question?.choices).toEqual([BRUTE, HEAD]);
      expect(game.answer(HEAD).battlefield).toEqual(['Ravenous Brute Head 0/6']);
      expect(game.stack(BRUTE).card.damage).toBeUndefined();
    },
  );

  test('life loss that becomes damage sets off nothing that watches for lost life', () => {
    const game = cast(hydra(), 'Enchantment', 'Whenever an opponent loses life, you gain that much life.');
    expect(game.damage(2, { kind: 'life-loss' }).state.life).toEqual([20, 20]);
    expect(game.stack(HEAD).card.damage).toBe(2);
  });

  test('attackers that are listed each hit a Head, with their deathtouch and lifelink', () => {
    const attackers = ['1/1 deathtouch', '3/3 lifelink'].map((text) => ({ card: cardNamed(`Ally ${text}`) }));
    const game = hydra().do({ type: 'damage', amount: 4, attackers, seat: 1 });
    expect([game.counters.heads, game.state.life]).toEqual([1, [24, 27]]);
  });

  test('with no Head, damage is lost', () => {
    const game = hydra([], { battlefield: [] }).damage(5);
    expect([game.library.length, game.notes]).toEqual([30, 'No Head is there to take that 5 damage, so it is lost.']);
  });

  test('burn at the Hydra, a drain and a sweeper all work when cast', () => {
    const burnt = cast(hydra(), 'Instant', 'Ploy deals 3 damage to any target.', ['horde']);
    expect(burnt.battlefield).toEqual(['2 Hydra Head 0/3']);
    const drained = cast(hydra(), 'Sorcery', 'Each opponent loses 3 life. You gain 3 life.', [], 1);
    expect([drained.battlefield, drained.state.life]).toEqual([['2 Hydra Head 0/3'], [22, 25]]);
    expect(cast(hydra(), 'Sorcery', 'Destroy all creatures.').state.life).toEqual([26, 26]);
  });

  test('a Head that is exiled, bounced or tucked lands in the graveyard, and pays its reward', () => {
    const game = hydra([], { library: [] });
    cast(game, 'Instant', 'Exile target creature.', [HEAD])
      .remove(HEAD, { how: 'bounce' })
      .remove(HEAD, { how: 'top' });
    expect([game.graveyard, game.state.life]).toEqual([
      [HEAD, HEAD, HEAD],
      [26, 26],
    ]);
  });

  test.each([
    ['Sorcery', 'Gain control of target creature until end of turn.'],
    ['Enchantment — Aura', 'Enchant creature\nYou control enchanted creature.'],
  ])('a Head cannot be stolen by a %s', (type, text) => {
    const game = cast(hydra(), type, text, [HEAD]);
    expect(game.counters.heads).toBe(3);
    expect(game.notes).toContain('Hydra Head cannot be stolen.');
  });
});

describe('rewards and regrowth', () => {
  test('killing a Hydra Head over Brute and Lunge gains everyone 2, the Brute enters, and Lunge deals nothing', () => {
    const game = hydra([BRUTE, LUNGE]).damage(3, { target: HEAD });
    expect(game.state.life).toEqual([22, 22]);
    expect(game.battlefield).toEqual(['2 Hydra Head 0/3', 'Ravenous Brute Head 0/6']);
    expect([game.graveyard, game.cast]).toEqual([[HEAD, LUNGE], []]);
  });

  test.each([
    [BRUTE, 2],
    [VIGOR, 4],
    [TITAN, 4],
    [FANG, 4],
  ])('%s gives everyone %i life and a card', (head, life) => {
    const game = hydra([], { battlefield: [head] }).remove(head);
    expect(game.state.life).toEqual([20 + life, 20 + life]);
    expect(game.instructions).toMatchObject([{ effect: { do: 'draw', who: 'each-opponent', amount: 1 } }]);
  });

  test('several Heads at once pay all their rewards first, and a short library turns up what it has', () => {
    const game = hydra([], { library: [LUNGE, LUNGE, BRUTE] }).wipe({ how: 'destroy' });
    const regrown = game.events.findIndex((event) => event.type === 'moved' && event.from === 'library');
    expect(game.events.findLastIndex(({ type }) => type === 'life')).toBeLessThan(regrown);
    expect([game.state.life, game.battlefield, game.library]).toEqual([[26, 26], ['Ravenous Brute Head 0/6'], []]);
  });

  test('a milled Head gives no reward and no regrowth', () => {
    const game = hydra([BRUTE]).do({ type: 'zone', verb: 'mill', count: 1 });
    expect([game.graveyard, game.library.length, game.state.life]).toEqual([[BRUTE], 30, [20, 20]]);
  });

  test('a countered Head gives no reward and no regrowth, and does not bite', () => {
    const game = hydra([BRUTE]).hordeTurn();
    expect(game.question).toMatchObject({ amount: 5 });
    cast(game, 'Instant', 'Counter target spell.');
    expect(game.question).toMatchObject({ amount: 3 });
    expect([game.graveyard, game.library.length, game.state.life]).toEqual([[BRUTE], 30, [20, 20]]);
  });
});

describe('winning', () => {
  test('when the last Head dies and two sorceries turn up, the win comes at end of turn and not sooner', () => {
    const game = hydra([LUNGE, GLOWER], { battlefield: [HEAD] }).remove(HEAD);
    expect([game.result, game.counters.heads]).toEqual([undefined, 0]);
    expect(game.next().result).toBe('won');
    expect(game.state.turn.hordeTurns).toBe(0);
  });

  test("the Hydra's own turn counts too", () => {
    expect(round(hydra([WEAK_SPOT], { battlefield: [HEAD] })).result).toBe('won');
  });

  test('an empty library does not beat it, and it goes on biting', () => {
    const game = round(hydra([], { library: [] }));
    expect([game.result, game.state.life]).toEqual([undefined, [17, 17]]);
  });

  test('it skips draws and discards, and gains no life', () => {
    const game = hydra().do({ type: 'zone', verb: 'draw', count: 2 }).do({ type: 'zone', verb: 'discard', count: 1 });
    game.do({ type: 'life', who: 'horde', op: '+', amount: 5 });
    expect([game.library.length, game.hand, game.graveyard]).toEqual([30, [], []]);
    expect(game.damage(3).counters.heads).toBe(2);
  });
});

describe('a team with a life total each', () => {
  test("are not each other's opponents", () => {
    expect(cast(hydra(), 'Sorcery', 'Each opponent loses 1 life.').state.life).toEqual([20, 20]);
  });

  test('have ten poison each, and one who joins brings a total', () => {
    const game = hydra().do({ type: 'player', verb: 'poison', seat: 0, count: 10 });
    game.do({ type: 'player', verb: 'join', seat: 2 });
    expect([game.state.seats.map(({ status }) => status), game.state.life]).toEqual([
      ['dead', 'in', 'in'],
      [20, 20, 20],
    ]);
  });
});

describe('the end step', () => {
  test('goes Fang, Titan, Vigor, after the bite, and tapped elites still trigger', () => {
    const game = hydra(['Filler', LUNGE], { battlefield: [VIGOR, TITAN, FANG], players: 1 });
    for (const target of [TITAN, FANG]) game.do({ type: 'creature', target, change: { verb: 'freeze' } });
    const sources = round(game).events.flatMap((event) =>
      (event.type === 'life' || event.type === 'instruction') && event.source !== undefined
        ? [game.game.def(event.source).name]
        : [],
    );
    expect(sources).toEqual(['The Hydra', FANG, TITAN, LUNGE]);
    expect(game.life).toBe(20 - 2 - 1 - 3);
    expect(told(game)).toEqual(['discard']);
  });

  test('a Head that Vigor brings in neither bites nor triggers that turn', () => {
    const game = round(hydra(['Filler', FANG], { battlefield: [VIGOR] }));
    expect([game.counters.heads, game.state.life]).toEqual([2, [18, 18]]);
  });
});

describe('its sorceries', () => {
  test('Torn taps two of 3 Hydra Heads, so everyone takes 5 and 1, and those two stay tapped next turn', () => {
    const game = round(hydra(['Torn Between Heads']));
    expect(game.state.life).toEqual([14, 14]);
    expect(game.counters.bite).toBe(1);
    expect(round(game).state.life).toEqual([13, 13]);
    expect(round(game).state.life).toEqual([10, 10]);
  });

  test('the bot asks which Heads to tap', () => {
    const game = hydra(['Torn Between Heads'], { battlefield: [`2 ${HEAD}`, BRUTE] }).hordeTurn();
    expect(game.question?.choices).toEqual([BRUTE, HEAD]);
    expect(game.answer(HEAD).answer(HEAD).question).toMatchObject({ ask: 'hit', amount: 2 });
  });

  test('Neck Tangle taps two of five Heads, and with four casts another card', () => {
    const tangle = (heads: number) => round(hydra(['Neck Tangle', BRUTE], { battlefield: [`${heads} ${HEAD}`] }));
    const [five, four] = [tangle(5), tangle(4)];
    expect([five.cast, five.life, five.counters.bite]).toEqual([['Neck Tangle'], 17, 3]);
    expect([four.cast, four.life]).toEqual([['Neck Tangle', BRUTE], 14]);
  });

  test('Lunge deals 1 for each Head, tapped or not', () => {
    const game = hydra([LUNGE], { battlefield: [HEAD, BRUTE] });
    game.do({ type: 'creature', target: BRUTE, change: { verb: 'freeze' } });
    expect(round(game).state.life).toEqual([17, 17]);
  });

  test("the bot asks for the Breath's mode, and its second spares tapped Heads", () => {
    const breath = (mode: string) => {
      const game = hydra(['Noxious Hydra Breath']).do({ type: 'creature', target: HEAD, change: { verb: 'freeze' } });
      expect(game.hordeTurn().question?.ask).toBe('mode');
      expect(game.answer(mode).question?.ask).toBe('hit');
      return game;
    };
    expect(breath('5 damage').state.life).toEqual([15, 15]);
    const game = breath('tapped');
    expect([game.state.life, game.counters.heads, told(game)]).toEqual([[20, 20], 3, ['destroy']]);
  });

  test('under Distract each player either sacrifices and taps a Head, or loses 3', () => {
    const game = hydra(['Distract the Hydra']).hordeTurn();
    expect(game.question?.text).toContain('seat 1 chooses');
    expect(game.answer('yes').question?.text).toContain('seat 2 chooses');
    expect(game.answer('no').question).toMatchObject({ ask: 'hit', amount: 2 });
    expect(game.state.life).toEqual([20, 17]);
    expect(game.instructions).toMatchObject([{ effect: { do: 'edict' }, seat: 0 }]);
  });

  test('Stump returns two dead Hydra Heads, and no elite', () => {
    const game = round(hydra([STUMP], { graveyard: [BRUTE, `3 ${HEAD}`] }));
    expect([game.battlefield, game.graveyard]).toEqual([['5 Hydra Head 0/3'], [BRUTE, HEAD, STUMP]]);
  });

  test('with one dead Hydra Head, Stump mills Lunge and Glower, the Brute enters, and the dead Head stays', () => {
    const game = round(hydra([STUMP, LUNGE, GLOWER, BRUTE], { graveyard: [HEAD] }));
    expect(game.battlefield).toEqual(['3 Hydra Head 0/3', 'Ravenous Brute Head 0/6']);
    expect([game.graveyard.toSorted(), game.library.length]).toEqual([[GLOWER, STUMP, HEAD, LUNGE], 30]);
  });

  test('Stump that finds no Head mills everything', () => {
    expect(round(hydra([STUMP])).library).toEqual([]);
  });

  test('under Hide a Hydra Head is exiled, another regrows, and 3 damage kills the new one', () => {
    const game = round(hydra([HIDE, HEAD], { battlefield: [HEAD] }));
    expect(game.remove(HEAD).damage(3).graveyard).toEqual([HIDE]);
    expect(game.remove(HEAD, { how: 'exile' }).counters.heads).toBe(1);
    expect(game.damage(3).counters.heads).toBe(0);
  });

  test('Hide does not stop bounce, sacrifice or toughness 0', () => {
    const game = round(hydra([HIDE]));
    game.remove(HEAD, { how: 'bounce' }).do({ type: 'edict' }).wipe({ how: 'shrink', amount: 3 });
    expect(game.counters.heads).toBe(0);
  });

  test("Hide lasts through the Hydra's next turn, and no longer", () => {
    const game = round(hydra([HIDE, WEAK_SPOT]));
    expect(round(game).counters.heads).toBe(3);
    expect(game.remove(HEAD).counters.heads).toBe(2);
  });

  test('the bot asks for the Weak Spot, and only an elite earns the Hydra an extra turn', () => {
    const turnsAfter = (head: string) => {
      const game = hydra([WEAK_SPOT], { battlefield: [HEAD, BRUTE] }).hordeTurn();
      expect(game.question?.choices).toEqual([BRUTE, HEAD]);
      game.answer(head);
      while (game.question) game.take();
      expect(game.graveyard).toContain(head);
      return game.state.turn.hordeTurns;
    };
    expect([turnsAfter(HEAD), turnsAfter(BRUTE)]).toEqual([1, 2]);
  });

  test('the Weak Spot on a protected elite still gives the extra turn', () => {
    const game = round(round(hydra([HIDE, WEAK_SPOT], { battlefield: [BRUTE] })));
    expect([game.counters.heads, game.state.turn.hordeTurns]).toEqual([1, 3]);
  });

  test("Glower forbids the players' spells until its next turn begins, and not the Hydra's own", () => {
    const game = round(hydra([GLOWER, BRUTE], { battlefield: [VIGOR] }));
    expect(game.cast).toEqual([GLOWER, BRUTE]);
    expect(cast(game, 'Instant', 'You gain 1 life.').notes).toContain('Disorienting Glower forbids that spell');
    expect(cast(round(game), 'Instant', 'You gain 1 life.').notes).not.toContain('forbids');
  });

  test('Swallow exiles a creature of each player, and all return, once, when a Head leaves', () => {
    const game = round(hydra([SWALLOW]));
    expect(game.instructions).toMatchObject([{ effect: { do: 'edict', who: 'each-opponent', to: 'exile' } }]);
    expect(told(game.wipe({ how: 'destroy' }))).toEqual(['reanimate']);
    expect(game.names('command')).toEqual([]);
  });

  test("once the Hydra's next turn starts, swallowed creatures are gone for good", () => {
    expect(told(round(round(hydra([SWALLOW]))).remove(HEAD))).toEqual([]);
  });

  test("an extra turn closes Swallow's window, ends Glower and counts for Hide", () => {
    const game = hydra([SWALLOW, GLOWER, HIDE], { house: ['more-waves', 'extra-waves=2'] });
    game.state.turn.hordeExtra = 2;
    game.state.zones.library.splice(0, 30);
    game.state.life = [99, 99];
    game.hordeTurn();
    expect([game.question?.ask, game.names('command')]).toEqual(['hit', [SWALLOW, GLOWER]]);
    expect([game.take().question?.ask, game.names('command')]).toEqual(['hit', []]);
    game.take();
    expect(game.stack(HEAD).traits.keywords).toEqual([]);
    expect(game.question?.ask).toBe('hit');
  });
});
