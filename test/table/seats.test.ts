import { describe, expect, test } from 'vitest';
import { channel, control, refusal, textOf } from '../support/channel.js';

describe('the lobby', () => {
  test('is edited by its controls, and Begin posts a game with its choices', () => {
    const table = channel();
    table.play('Ann', 'start');
    const drawn = table.panel;
    expect(table.press('Bob', control('lobby join')).kind).toBe('edit');
    for (const line of ['lobby house drain-once', 'lobby house flashback', 'lobby house flashback', 'lobby hold'])
      table.press('Bob', control(line));
    expect(table.press('Ann', control('lobby begin', true), drawn).kind).toBe('panel');
    const { game, seats } = table.view();
    expect([seats, game.setup.house, game.state.hold]).toEqual([['Ann', 'Bob'], ['drain-once'], true]);
    expect(refusal(table.press('Bob', control('lobby begin', true), drawn))).toMatch(/^Ann already.*Begin/);
  });

  test('takes choices only from those who joined, and each of them once', () => {
    const table = channel();
    table.play('Ann', 'start');
    expect(refusal(table.press('Eve', control('lobby begin')))).toMatch(/Join first/);
    expect(refusal(table.press('Ann', control('lobby join')))).toMatch(/seat 1 already/);
    expect(refusal(table.type('Ann', 'damage 3'))).toMatch(/has not begun/);
  });

  test('drops house rules that new rules do not take, and waits for enough players', () => {
    const table = channel();
    table.play('Ann', 'start house:drain-once, tokens-vanish');
    table.press('Ann', control('lobby rules ffa'));
    expect(refusal(table.press('Ann', control('lobby begin')))).toMatch(/needs 2 players/);
    table.press('Bob', control('lobby join'));
    table.press('Ann', control('lobby begin'));
    expect(table.view().game.setup.house).toEqual(['tokens-vanish']);
  });

  test('refuses a house rule that does not fit at once, by name', () => {
    expect(refusal(channel().type('Ann', 'start rules:ffa house:drain-once'))).toMatch(/"drain-once" does not fit ffa/);
  });

  test('closes when the last player leaves', () => {
    const table = channel();
    table.play('Ann', 'start');
    expect(textOf(table.press('Ann', control('lobby leave')))).toMatch(/closed/i);
    expect(refusal(table.type('Ann', 'status'))).toMatch(/no game/);
  });
});

describe('starting', () => {
  test('never overwrites a running game', () => {
    const table = channel();
    table.play('Ann', 'start players:1', 'damage 5');
    expect(refusal(table.type('Ann', 'start players:2'))).toMatch(/game end/);
    expect(table.game.graveyard).toBe(5);
    table.play('Ann', 'game end', 'start players:2');
    expect(table.game).toMatchObject({ players: 2, graveyard: 0 });
  });

  test('deals alike from one seed, and differently from none', () => {
    const deal = (options: string) => {
      const table = channel({ list: null, stacked: false });
      table.play('Ann', `start players:4 ${options}`);
      return table.view().game.state.zones.library;
    };
    expect(deal('seed:7')).toEqual(deal('seed:7'));
    expect(deal('')).not.toEqual(deal(''));
  });
});

function letIn(table: ReturnType<typeof channel>, name: string) {
  table.play(name, 'player join');
  table.press('Ann', { kind: 'run', command: 'join yes', options: { id: `id-${name}`, as: name } });
}

describe('seats', () => {
  test('free ones go to the first to act, and then others may only look or join', () => {
    const table = channel();
    table.play('Ann', 'start players:2');
    table.play('Eve', 'status');
    refusal(table.type('Eve', 'take'));
    table.play('Bob', 'damage 1');
    expect(refusal(table.type('Eve', 'damage 2'))).toMatch(/no seat/);
    expect(refusal(table.type('Eve', 'undo'))).toMatch(/no seat/);
    expect(table.type('Eve', 'zone view').kind).toBe('private');
    letIn(table, 'Eve');
    table.play('Eve', 'damage 2');
    expect(table.view().seats).toEqual(['Ann', 'Bob', 'Eve']);
    expect(table.view().game.state.seats).toHaveLength(3);
  });

  test('joining takes a free seat before it adds one, and never a second', () => {
    const table = channel();
    table.play('Ann', 'start players:2');
    table.play('Bob', 'player join');
    refusal(table.type('Bob', 'player join'));
    expect(table.view().seats).toEqual(['Ann', 'Bob']);
  });

  test('follow the engine through undo, but a free seat that was taken stays taken', () => {
    const table = channel();
    table.play('Ann', 'start players:2');
    table.play('Bob', 'damage 1');
    letIn(table, 'Cat');
    table.play('Bob', 'player leave');
    expect(table.view().seats).toEqual(['Ann', undefined, 'Cat']);
    table.play('Bob', 'undo');
    expect(table.view().seats).toEqual(['Ann', 'Bob', 'Cat']);
    table.play('Ann', 'undo 2');
    expect(table.view().seats).toEqual(['Ann', 'Bob']);
    expect(table.view().game.state.seats).toEqual([{ status: 'in' }, { status: 'in' }]);
  });

  test('a seat kept under a name goes to that player', () => {
    const table = channel();
    table.play('Ann', 'start players:2', 'player join who:Cat');
    table.play('Cat', 'damage 1');
    expect(table.view().seats).toEqual(['Ann', undefined, 'Cat']);
  });

  test('with a life total each, the caller’s own is meant unless another is named', () => {
    const table = channel();
    table.play('Ann', 'start rules:ffa players:3');
    table.play('Bob', 'life -5', 'life -1 player:ann', 'life -2 player:3');
    expect(table.game.life).toEqual([39, 35, 38]);
    expect(refusal(table.type('Bob', 'life -1 player:Zed'))).toMatch(/1 \(Ann\), 2 \(Bob\), 3/);
  });

  test('a newcomer does not inherit the life total of one who left', () => {
    const table = channel();
    table.play('Ann', 'start rules:ffa players:3');
    table.play('Bob', 'life -5');
    table.play('Cat', 'life -1');
    table.play('Bob', 'player leave');
    letIn(table, 'Dan');
    expect(table.game.life[table.view().seats.indexOf('Dan')]).toBe(40);
  });

  test('ending a game takes a seat or Manage Messages', () => {
    const table = channel();
    table.play('Ann', 'start players:2');
    expect(refusal(table.type('Eve', 'game end'))).toMatch(/Manage Messages/);
    table.play('Mod', 'game end');
    expect(table.game.waiting).toBe('over');
  });
});
