import { describe, expect, it } from 'vitest';
import { stacksOf, walkersOf } from '../../src/engine/index.js';
import { keywordName } from '../../src/model/keyword.js';
import { Refusal } from '../../src/model/refusal.js';
import { freshGame, type Scenario } from '../support/scenario.js';
import { challenge } from './challenge-table.js';

const YOUNGHORN = 'Minotaur Younghorn';
const GORESEEKER = 'Minotaur Goreseeker';
const REAVER = 'Phoberos Reaver';
const CHOSEN = "Mogis's Chosen";
const RAGE = 'Consuming Rage';
const KERANOS = 'Intervention of Keranos';
const ELIXIR = 'Refreshing Elixir';
const STATUE = 'Plundered Statue';

/** One player faces two cards. */
const { entries: ENTRIES, deck: DECK, table, casting } = challenge('minotaurs');
const keywordsOf = (game: Scenario, name: string) => game.stack(name).traits.keywords.map(keywordName);

describe('the deck', () => {
  const cards = ENTRIES.flatMap(({ card, count }) => new Array<typeof card>(count).fill(card));

  it('is 43 Minotaurs, 10 sorceries and 7 artifacts', () => {
    const of = (type: string) => cards.filter(({ types }) => types.join() === type);
    expect([cards.length, of('creature').length, of('sorcery').length, of('artifact').length]).toEqual([60, 43, 10, 7]);
    expect(of('creature').every(({ subtypes }) => subtypes.join() === 'Minotaur')).toBe(true);
  });

  it('has no colour and no cost', () => {
    expect(cards.filter(({ cost, colors }) => cost !== '' || colors.length > 0)).toEqual([]);
  });
});

describe('the start', () => {
  it.each([1, 3, 8])('has 60 cards, nothing in play and 20 shared life for %i', (players) => {
    const game = freshGame('minotaurs', { players, deck: DECK, stacked: false });
    expect([game.library.length, game.battlefield, game.state.life]).toEqual([60, [], [20]]);
    expect(game.notes).toContain('no first draw');
  });

  it.each([
    ['easy', 4, 2],
    ['normal', 3, 2],
    ['hard', 2, 2],
    ['brutal', 2, 3],
  ] as const)('on %s gives you %i turns, and then casts %i cards at one player', (difficulty, turns, cards) => {
    const game = freshGame('minotaurs', { difficulty, deck: ['20 Filler'] });
    for (let turn = 1; turn < turns; turn++) expect(game.next().state.turn.hordeTurns).toBe(0);
    expect(game.hordeTurn().cast).toHaveLength(cards);
    expect(game.hordeTurn().state.turn.hordeTurns).toBe(2);
  });

  it('can be damaged before its first turn, and mills for damage and for life lost', () => {
    const game = freshGame('minotaurs', { deck: ['20 Filler'] }).damage(3);
    expect(game.do({ type: 'life', who: 'horde', op: '-', amount: 2 }).library).toHaveLength(15);
  });
});

describe('its cards', () => {
  it('are two a turn against one player', () => {
    const game = table();
    expect([game.counters, game.hordeTurn().cast.length]).toEqual([{ nextCards: 2 }, 2]);
  });

  it('are five against three players with one artifact out, even if a second is among them', () => {
    const game = casting([STATUE], { players: 3, battlefield: [ELIXIR] });
    expect(game.cast).toHaveLength(5);
    expect([game.counters, game.hordeTurn().cast.length]).toEqual([{ nextCards: 6 }, 6]);
  });

  it('are all turned up at once, and each can be countered', () => {
    const game = table({ hold: true, library: [YOUNGHORN, REAVER, '5 Filler'] }).next();
    while (game.waiting !== 'spell' && game.question) game.answer('continue');
    expect([game.names('stack').length, game.library.length]).toEqual([2, 5]);
    expect(game.counter().next().battlefield).toEqual([`${REAVER} 2/3`]);
    expect(game.question?.ask).toBe('pause');
  });

  it('are as many as a short library has', () => {
    expect(table({ players: 4, library: [YOUNGHORN, REAVER] }).hordeTurn().cast).toEqual([YOUNGHORN, REAVER]);
  });

  it('are one fewer once a player has been decked, and the others play on', () => {
    const game = table({ players: 3 }).do({ type: 'player', verb: 'decked', seat: 1 });
    expect([game.result, game.hordeTurn().cast.length]).toEqual([undefined, 3]);
  });
});

describe('the Minotaurs', () => {
  it('attack at once, but for the Chosen, who comes tapped', () => {
    const game = casting([YOUNGHORN, GORESEEKER, REAVER, CHOSEN], { players: 3 });
    expect(game.attack).toBe(2 + 3 + 2);
    expect(game.take().hordeTurn().attack).toBe(7 + 5);
  });

  it('lose the Reckless one at the end step, which can win the game', () => {
    const game = table({ library: ['Reckless Minotaur'] }).hordeTurn();
    expect([game.attack, game.take().graveyard, game.result]).toEqual([4, ['Reckless Minotaur'], 'won']);
  });

  it('never block', () => {
    expect(table({ battlefield: [CHOSEN] }).damage(4).library).toHaveLength(46);
  });

  it('cannot be attacked', () => {
    expect(() =>
      table({ battlefield: [CHOSEN] }).do({ type: 'action', action: 'attack', verb: 'creature', names: [CHOSEN] }),
    ).toThrow(Refusal);
  });

  it('can be stolen', () => {
    expect(
      table({ battlefield: [CHOSEN] })
        .do({ type: 'creature', verb: 'steal', target: CHOSEN })
        .names('stolen'),
    ).toEqual([CHOSEN]);
  });
});

describe('the sorceries', () => {
  it('reach a Minotaur that is cast later: Rage and a Goreseeker deal 5, and leave an empty board', () => {
    const game = casting([RAGE, GORESEEKER]).take();
    expect([game.life, game.battlefield]).toEqual([15, []]);
  });

  it('give +4/+0 for two Rages, which spare a Minotaur that did not attack', () => {
    const game = casting([RAGE, RAGE, YOUNGHORN, CHOSEN], { players: 3 });
    expect([game.attack, game.take().battlefield]).toEqual([6, [`${CHOSEN} 5/4`]]);
  });

  it('win you the game when Rage kills its last creature', () => {
    expect(
      table({ library: [RAGE, YOUNGHORN] })
        .hordeTurn()
        .take().result,
    ).toBe('won');
  });

  it('last for one turn', () => {
    const game = casting([RAGE, 'Touch of the Horned God', YOUNGHORN]).hordeTurn();
    expect([game.attack, keywordsOf(game, YOUNGHORN)]).toEqual([2, ['haste']]);
  });

  it('leave only the Chosen to attack after Keranos, and 1 more damage kills it', () => {
    const game = casting([KERANOS], { battlefield: [YOUNGHORN, REAVER, CHOSEN] });
    expect([game.battlefield, game.attack]).toEqual([[`${CHOSEN} 5/4`], 5]);
    expect(game.instructions).toMatchObject([{ source: KERANOS, effect: { do: 'damage', amount: 3 } }]);
    expect(game.damage(1, { target: CHOSEN }).battlefield).toEqual([]);
  });

  it('kill the Chosen before it attacks with two Keranos', () => {
    const game = casting([KERANOS, KERANOS], { battlefield: [CHOSEN] });
    expect([game.battlefield, game.life, game.waiting]).toEqual([[], 20, 'turn']);
  });

  it.each([
    ['Descend on the Prey', ['first strike', 'must be blocked']],
    ['Touch of the Horned God', ['deathtouch']],
    ['Unquenchable Fury', ['menace']],
  ])('give attackers no more for a second %s', (name, gained) => {
    const game = casting([name, name, YOUNGHORN], { players: 2 });
    expect([game.attack, keywordsOf(game, YOUNGHORN).toSorted()]).toEqual([2, ['haste', ...gained].toSorted()]);
  });

  it('bind a Minotaur of yours under Fury', () => {
    const game = table({ battlefield: [YOUNGHORN, REAVER], library: ['Unquenchable Fury', '9 Filler'] });
    game.do({ type: 'creature', verb: 'steal', target: REAVER }).hordeTurn();
    expect(stacksOf(game.game, 'stolen')[0]?.traits.keywords).toContain('menace');
  });
});

describe('an artifact', () => {
  it('pays when milled: 3 damage takes an Elixir, which leaves 57 cards and 25 life', () => {
    const game = table({ library: ['Filler', ELIXIR, '58 Filler'] }).damage(3);
    expect([game.library.length, game.life]).toEqual([57, 25]);
  });

  it('pays each of three players: an Elixir takes 20 life to 35', () => {
    expect(table({ players: 3, battlefield: [ELIXIR] }).remove(ELIXIR).life).toBe(35);
  });

  it('pays when countered', () => {
    expect(casting([ELIXIR]).counter({ spell: ELIXIR }).life).toBe(25);
  });

  it.each(['exile', 'bounce'] as const)('goes to the graveyard for %s, and a Statue has everyone draw', (how) => {
    const game = table({ battlefield: [STATUE] }).remove(STATUE, { how });
    expect(game.graveyard).toEqual([STATUE]);
    expect(game.instructions).toMatchObject([{ effect: { do: 'draw', who: 'each-opponent', amount: 1 } }]);
  });

  it('pays nothing when put on top of the library', () => {
    const game = table({ battlefield: [STATUE] }).remove(STATUE, { how: 'top' });
    expect([game.library[0], game.instructions]).toEqual([STATUE, []]);
  });

  it('chains: the Totem mills the Altar, which leaves 12 cards and takes two Minotaurs that you pick', () => {
    const board = {
      library: ['Massacre Totem', '3 Filler', 'Altar of Mogis', '15 Filler'],
      battlefield: [YOUNGHORN, REAVER, CHOSEN],
    };
    const game = table(board).do({ type: 'damage', amount: 1 }, { askTies: true });
    expect([game.library.length, game.question?.choices]).toEqual([12, [CHOSEN, YOUNGHORN, REAVER]]);
    expect(game.answer(YOUNGHORN).answer(REAVER).battlefield).toEqual([`${CHOSEN} 5/4`]);
  });

  it('takes the only Minotaur for the Altar', () => {
    expect(table({ battlefield: ['Altar of Mogis', REAVER] }).remove('Altar of Mogis').battlefield).toEqual([]);
  });

  it('waits for the whole mill, and pays in the milled order', () => {
    const game = table({ library: ['Vitality Salve', STATUE, '9 Filler'] }).damage(3);
    const order = game.events.flatMap((event) => (['moved', 'instruction'].includes(event.type) ? [event.type] : []));
    expect(order).toEqual(['moved', 'instruction', 'instruction']);
    expect(game.instructions.map(({ source }) => source)).toEqual(['Vitality Salve', STATUE]);
  });

  it('brings back a creature of yours for the Salve, and none of its own', () => {
    const game = table({ battlefield: ['Vitality Salve'], graveyard: [REAVER] }).remove('Vitality Salve');
    expect([game.battlefield, game.instructions.length]).toEqual([[], 1]);
  });
});

describe('the Horde', () => {
  it.each(['draw', 'discard'] as const)('does not %s', (verb) => {
    const game = table().do({ type: 'zone', verb, count: 2 });
    expect([game.library.length, game.hand, game.graveyard]).toEqual([50, [], []]);
  });

  it.each([
    [[], 0],
    [['pays-taxes'], 2],
  ])('with the house rules %j attacks through a tax for %i', (house, attack) => {
    const game = table({ house, battlefield: [YOUNGHORN] }).do({ type: 'effect', verb: 'attack-tax', value: '2' });
    expect(game.hordeTurn().attack).toBe(attack);
  });

  it.each([
    [[], []],
    [['pays-taxes'], [`${CHOSEN} 5/4`]],
  ])('with the house rules %j has %j after a Mana Leak', (house, left) => {
    expect(casting([CHOSEN], { house }).counter({ spell: CHOSEN, unlessPays: 3 }).battlefield).toEqual(left);
  });

  it('attacks the team and not a planeswalker, unless you say otherwise', () => {
    const attacked = () => {
      const game = table({ battlefield: [YOUNGHORN, GORESEEKER] }).do({ type: 'walker', name: 'Jace', loyalty: 4 });
      game.hordeTurn();
      return game.question ? game.answer(4) : game;
    };
    const loyalty = (game: Scenario) => walkersOf(game.game)[0]?.loyalty;
    const usual = attacked().take();
    expect([usual.life, loyalty(usual)]).toEqual([15, 4]);
    const split = attacked().do({ type: 'take' }, { askTies: true });
    split.answer('ask for each attacker').answer('the team').answer('Jace');
    expect([split.life, loyalty(split)]).toEqual([18, 1]);
  });
});

describe('the end', () => {
  it('is a win with no library and no creature, though an artifact remains', () => {
    const game = table({ library: ['Filler'], battlefield: [ELIXIR, REAVER] }).damage(1);
    expect([game.result, game.remove(REAVER).result]).toEqual([undefined, 'won']);
  });

  it('is a loss at 0 life', () => {
    expect(
      table({ life: 5, battlefield: [CHOSEN] })
        .hordeTurn()
        .take().result,
    ).toBe('lost');
  });

  it('is a loss when the only player cannot draw', () => {
    expect(table().do({ type: 'player', verb: 'decked', seat: 0 }).result).toBe('lost');
  });
});
