import { describe, expect, it } from 'vitest';
import { sorcery } from '../../src/cards/dsl/cards.js';
import { diceFrom } from '../../src/sim/dice.js';
import { Ledger } from '../../src/sim/ledger.js';
import { seatPlayers } from '../../src/sim/play.js';
import { attack } from '../../src/sim/players/attacking.js';
import { defend } from '../../src/sim/players/blocking.js';
import { MODEL } from '../../src/sim/players/model.js';
import { summon } from '../../src/sim/players/player.js';
import { takeTurn } from '../../src/sim/players/turn.js';
import { cardNamed, scenario, type Board } from '../support/scenario.js';

/** One scripted player, with square creatures of these sizes that have been out for a turn. */
function seated(rules: string, board: Board, ...sizes: number[]) {
  const table = scenario(rules, { players: 1, ...board });
  const match = seatPlayers(table.game, [], diceFrom(1), new Ledger());
  const player = match.players[0]!;
  for (const size of sizes)
    summon(player, { kind: 'creature', cost: size, power: size, toughness: size, flying: false });
  for (const creature of player.creatures) creature.sick = false;
  const endTurn = () => match.report({ type: 'next' });
  return { table, match, player, endTurn, powers: () => player.creatures.map(({ power }) => power) };
}

it('a model deck is 99 cards and a commander', () => {
  expect(MODEL.deck).toHaveLength(99);
});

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

  it('wipes a board that it is far behind, its own creatures too', () => {
    const { table, match, player, powers } = seated('classic', { battlefield: ['9 Zombie'] }, 1);
    player.hand.splice(0, 7, { kind: 'wipe', cost: 5, how: 'destroy' });
    player.library.fill({ kind: 'land' });
    player.lands = 5;
    takeTurn(match);
    expect([table.battlefield, powers()]).toEqual([[], []]);
  });
});
