import { describe, expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.js';
import { cardsAt, walkersOf } from '../../src/engine/index.js';
import { channel, refusal, textOf } from '../support/channel.js';

function started(options = 'players:2 setup_turns:1', list?: null) {
  const table = channel({ list, stacked: list !== null });
  table.play('Ann', `start ${options}`);
  return table;
}

type Table = ReturnType<typeof started>;
const namesAt = (table: Table, place: Parameters<typeof cardsAt>[1]) => {
  const { game } = table.view();
  return cardsAt(game, place).map((card) => game.defOf(card).name);
};
const walkers = (table: Table) => walkersOf(table.view().game).map(({ name, loyalty }) => `${name} ${loyalty}`);

describe("the Horde's extra turn", () => {
  test('comes before the players have another', () => {
    const table = started();
    table.play('Ann', 'player do:extra-turn who:horde', 'next', 'take fog:true');
    expect(table.game).toMatchObject({ waiting: 'blocks', hordeTurn: 2 });
  });

  test('is offered only for an extra turn, and is named when undone', () => {
    const table = started();
    const offered = (verb: string) => table.complete(`player do:${verb}`, 'who').map(({ value }) => value);
    expect(offered('extra-turn')).toContain('horde');
    expect(offered('poison')).not.toContain('horde');
    expect(refusal(table.type('Ann', 'player do:poison who:horde'))).toMatch(/no seat or player/);
    table.play('Ann', 'player do:extra-turn who:the Horde');
    expect(textOf(table.type('Ann', 'undo'))).toContain("the Horde's extra turn");
  });
});

test.each(['exile', 'graveyard'])('Grave Titan, given back from %s, makes its two Zombies', (zone) => {
  const table = started();
  table.play('Ann', `fix do:add card:Grave Titan value:${zone}`, `zone do:return card:Grave Titan zone:${zone}`);
  expect(namesAt(table, 'battlefield')).toEqual(['Grave Titan', 'Zombie', 'Zombie']);
});

describe('loyalty', () => {
  test('changes with a sign and is set without one, under a short name', () => {
    const table = started();
    table.play('Ann', 'walker name:Sorin, Lord of Innistrad loyalty:3', 'walker name:Sorin loyalty:+1');
    expect(walkers(table)).toEqual(['Sorin, Lord of Innistrad 4']);
    table.play('Ann', 'walker name:sorin loyalty:−2');
    expect(walkers(table)).toEqual(['Sorin, Lord of Innistrad 2']);
    table.play('Ann', 'walker name:Sorin loyalty:6');
    expect(walkers(table)).toEqual(['Sorin, Lord of Innistrad 6']);
    table.play('Ann', 'walker name:Sorin loyalty:-7');
    expect(walkers(table)).toEqual([]);
  });

  test('may be an integer, as a client with the older command sends it', () => {
    const table = started();
    for (const loyalty of [5, -2])
      table.horde.run(table.caller('Ann'), { command: 'walker', options: { name: 'Jace', loyalty } });
    expect(walkers(table)).toEqual(['Jace 3']);
  });

  test('is refused when it is no number, or changes nobody', () => {
    const table = started();
    expect(refusal(table.type('Ann', 'walker name:Jace loyalty:lots'))).toMatch(/like 3, \+1 or -2/);
    expect(refusal(table.type('Ann', 'walker name:Jace loyalty:-1'))).toMatch(/No planeswalker "Jace"/);
  });
});

describe('an attack that the Lich blocks', () => {
  const lich = () => started('rules:lich players:2 seed:3', null);

  test('is dealt all at once, so the blocker dies and the players win', () => {
    const table = lich();
    table.play('Ann', 'fix do:add card:1/1 Spirit', 'damage amount:13 blocked:Spirit 2');
    expect(table.game.waiting).toBe('over');
    expect(table.view().game.state.result?.outcome).toBe('won');
  });

  test('may have several blockers, and nothing unblocked', () => {
    const table = lich();
    table.play('Ann', 'fix do:add card:1/3 Spirit', 'fix do:add card:2/2 Bear count:3');
    table.play('Ann', 'damage amount:0 blocked:Spirit 2; 2 Bear 3');
    expect(namesAt(table, 'battlefield').filter((name) => /Spirit|Bear/.test(name))).toEqual(['Spirit', 'Bear']);
  });

  test.each([
    ['Spirit', /no blocker and the damage/],
    [';', /no blocker and the damage/],
    ['0 Spirit 2', /count must be/],
    ['Spirit 99999999999', /whole number/],
    ['Spirit 1;'.repeat(21), /at most 20/],
    ['Dragon 2', /no "Dragon"/],
  ])('with blocked:%s is refused, and changes nothing', (blocked, message) => {
    const table = lich();
    table.play('Ann', 'fix do:add card:1/1 Spirit');
    const before = table.game;
    expect(refusal(table.type('Ann', `damage amount:3 blocked:${blocked}`))).toMatch(message);
    expect(table.game).toEqual(before);
  });
});

test.each([
  ['ffa', 1],
  ['classic', 'team'],
])('in %s, what the second player steals or takes is controlled by %s', (rules, controller) => {
  const table = started(`rules:${rules} players:3`);
  table.play('Ann', 'fix do:add card:Death Baron', 'fix do:add card:Bad Moon value:graveyard');
  table.play('Bob', 'creature target:Death Baron do:steal', 'zone do:take card:Bad Moon');
  expect(cardsAt(table.view().game, 'stolen').map((card) => card.controller)).toEqual([controller, controller]);
});

test('a type that no card has is accepted with a warning', () => {
  const table = started();
  expect(textOf(table.type('Ann', 'wipe how:destroy except:Dragon'))).toContain('has the type "Dragon"');
});

test('the controls of every deck command work with no game', () => {
  const decks = COMMANDS.filter(({ name }) => name.startsWith('deck '));
  expect(decks.filter(({ lasts }) => lasts !== 'anywhere')).toEqual([]);
});
