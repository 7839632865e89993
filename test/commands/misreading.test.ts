import { describe, expect, test } from 'vitest';
import { channel, refusal, textOf } from '../support/channel.js';

function begun(options: string, ...lines: string[]) {
  const table = channel();
  table.play('Ann', `start seed:1 ${options}`, ...lines);
  return table;
}
const classic = (...lines: string[]) => begun('players:2 setup_turns:1', ...lines);
const ffa = (...lines: string[]) => begun('rules:ffa players:3 setup_turns:0', ...lines);

test.each([
  ['zone do:mill zone:graveyard', /cannot mill from its graveyard/],
  ['zone do:discard zone:library', /cannot discard from its library/],
  ['zone do:mill card:Zombie', /cannot pick out a card/],
  ['zone do:draw card:Zombie', /cannot pick out a card/],
  ['zone do:shuffle card:Zombie', /cannot pick out a card/],
  ['zone do:shuffle zone:graveyard count:2', /Name the card/],
  ['creature target:Zombie do:tap value:3', /count says how many/],
  ['effect do:no-spells value:noncreature', /takes no value/],
  ['take fog:true amount:2', /one or the other/],
])('"%s" is refused, since part of it would be ignored', (line, why) => {
  const table = classic('next', 'damage 5');
  const before = table.game;
  expect(refusal(table.type('Ann', line))).toMatch(why);
  expect(table.game).toEqual(before);
});

describe("the Lich's hand", () => {
  test.each(['zone do:discard card:Walk count:99', 'fix do:move card:Walk from:hand value:exile count:99'])(
    'is neither named nor counted by the refusal of "%s"',
    (line) => {
      expect(refusal(begun('rules:lich players:1').type('Ann', line))).toBe(
        'There are not 99 of that card in its hand. Use a lower count.',
      );
    },
  );

  test('shows only as many cards as were asked for', () => {
    const panel = textOf(begun('rules:lich players:1').type('Ann', 'zone do:peek zone:hand count:1'));
    expect(panel).toMatch(/In its hand: (Zombie|Walking Corpse)\./);
  });
});

test('Goblins that differ only in haste go by their bare name', () => {
  const table = begun('rules:goblins players:1', 'block Goblin count:2', 'remove Goblin');
  expect(table.game.attack).toBe(2);
});

test('removal takes a blocked attacker that would live before one that will die', () => {
  const table = classic('next', 'block Zombie count:2 killed:2', 'block Zombie', 'remove Zombie', 'take');
  expect(table.game.graveyard).toBe(3);
});

test('blocking a whole name asks for toughness when any of them tramples', () => {
  const table = classic(
    'next',
    'creature target:Zombie do:pump value:+3/+3',
    'creature Zombie#2 do:pump value:trample',
  );
  table.play('Ann', 'block Zombie count:3');
  expect(table.game.question?.text).toContain('(2 power) has trample');
});

test('an edict for a non-artifact still means a creature', () => {
  const table = classic('fix do:add card:Bad Moon', 'edict what:non-artifact');
  expect(table.game.graveyard).toBe(0);
});

test('an amount taken by hand says that planeswalkers and poison were left out', () => {
  const table = classic('walker name:Jace loyalty:3', 'fix do:add card:1/1 Rat infect', 'next');
  const panel = textOf(table.type('Ann', 'take amount:4'));
  expect(panel).toContain('no planeswalker was damaged');
  expect(panel).toContain('infect gave no poison');
});

test("a block by the Lich's tapped creature is questioned", () => {
  const table = begun('rules:lich players:1', 'fix do:add card:3/3 Ogre', 'creature Ogre do:tap');
  expect(textOf(table.type('Ann', 'creature Ogre do:blocked value:1'))).toContain('tapped or cannot block');
});

describe('in a free-for-all', () => {
  test('every attack tells of a goaded creature, until it is freed', () => {
    const table = ffa('fix do:add card:3/3 Ogre', 'creature Ogre do:goad');
    for (let turn = 0; turn < 2; turn++) {
      expect(textOf(table.type('Ann', 'next'))).toContain('Ogre is goaded. If seat');
      table.play('Ann', 'take');
    }
    table.play('Ann', 'creature Ogre do:free');
    expect(textOf(table.type('Ann', 'next'))).not.toContain('goaded');
  });

  test('a player who goes out gives back what they stole, and is asked to end their effects', () => {
    const table = ffa('fix do:add card:3/3 Ogre', 'effect do:shrink value:2');
    table.play('Bob', 'creature Ogre do:steal');
    expect(textOf(table.type('Ann', 'player do:out who:2'))).toContain('do:end');
    expect(table.game.battlefield).toMatchObject([{ name: 'Ogre' }]);
  });

  test('a player who goes out is asked to give back what may be theirs', () => {
    const table = ffa('fix do:add card:3/3 Ogre value:stolen');
    expect(textOf(table.type('Ann', 'player do:out who:2'))).toContain('do:return');
  });

  test("a second player's planeswalker of the same name does not replace the first unremarked", () => {
    const table = ffa('walker name:Jace loyalty:3 player:2');
    expect(textOf(table.type('Ann', 'walker name:Jace loyalty:5 player:3'))).toContain("That Jace is seat 2's");
  });

  test('an extra turn for somebody else says who gets it', () => {
    expect(textOf(ffa().type('Ann', 'player do:extra-turn who:3'))).toContain('If that is not seat 3');
    expect(textOf(ffa().type('Ann', 'player do:extra-turn who:1'))).not.toContain('If that is not');
  });
});

test("a player's card that the Horde took is sent to its owner, and a made token is said to vanish", () => {
  const table = channel({ list: '1 Rise of the Dark Realms\n50 Zombie' });
  table.play('Ann', 'start players:1 setup_turns:1', 'next', 'next', 'next Dragon 6/6', 'fix do:add card:3/3 Ogre');
  const panel = textOf(table.type('Ann', 'wipe how:bounce'));
  expect(panel).toContain("Dragon is your card, so it goes to its owner's hand.");
  expect(panel).toContain('vanishes');
  expect(table.game.hand).toBe(0);
});
