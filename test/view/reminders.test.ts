import { describe, expect, test } from 'vitest';
import { panelScreen } from '../../src/view/index.js';
import { channel, textOf } from '../support/channel.js';
import { controls, liveOf } from './reading.js';

function table(list: string, start: string, ...lines: string[]) {
  const game = channel({ list: `${list}\n40 Disentomb` });
  game.play(
    'Ann',
    `start ${start.includes('ffa') ? 'setup_turns:0 players:3' : 'setup_turns:1 players:2'} ${start}`,
    ...lines,
  );
  return Object.assign(game, {
    live: () => liveOf(panelScreen(game.view())).body,
    say: (line: string) => textOf(game.type('Ann', line)),
    choose: (label: string) =>
      game.press('Ann', controls(panelScreen(game.view())).find((each) => each.label === label)!.intent),
  });
}

test('a reminder shows when it is new and when it applies, and otherwise only in Details', () => {
  const game = table('1 Zombie\n1 Bad Moon', '', 'next');
  const reminder = 'Bad Moon: your black creatures get +1/+1 too';
  expect(game.live()).toContain(reminder);
  expect(game.live()).toContain('black Horde creatures get +1/+1');
  game.play('Ann', 'take', 'next');
  expect(game.live()).not.toContain('Bad Moon');
  expect(textOf(game.press('Ann', { kind: 'page', page: 'details' }))).toContain(reminder);
  game.play('Ann', 'block Zombie');
  expect(game.live()).toContain(reminder);
});

test('a lasting effect shows as it begins and at an attack that it bears on, and a note always', () => {
  const game = table(
    '',
    '',
    'fix add card:Zombie',
    'effect do:reminder value:Mind the cat',
    'effect do:attack-limit value:2',
  );
  expect(game.live()).toContain('At most 2');
  game.play('Ann', 'damage 1');
  expect([/At most 2/.test(game.live()), /Mind the cat/.test(game.live())]).toEqual([false, true]);
  game.play('Ann', 'next');
  expect(game.live()).toContain('At most 2');
});

describe('an instruction', () => {
  const attacked = () => table('2 Zombie\n1 Walking Corpse', '', 'fix add card:Noxious Ghoul', 'next');

  test('stays through typed commands until the turn ends, and comes back with an undo', () => {
    const game = attacked();
    game.play('Ann', 'block Zombie', 'life +1');
    expect(game.live()).toContain('-3/-3');
    game.play('Ann', 'take');
    expect(game.live()).not.toContain('-3/-3');
    game.play('Ann', 'undo');
    expect(game.live()).toContain('-3/-3');
  });

  test('is whole again when a counterspell is undone', () => {
    const game = attacked();
    game.play('Ann', 'counter spell:Zombie', 'block Zombie');
    expect(game.live().match(/Earlier: Noxious Ghoul: .*/g)).toEqual([expect.stringContaining('-2/-2')]);
    game.play('Ann', 'undo steps:2');
    expect(game.live().match(/-\d\/-\d/g)).toEqual(['-3/-3']);
  });

  test("in ffa says whose creature: any player's, by a roll", () => {
    const game = table('1 Murder', 'rules:ffa', 'next', 'next');
    expect(game.live()).toContain("destroy a creature of any player's (roll among every player's)");
  });
});

describe('fewer stops', () => {
  test('a table that never responds is stopped only by a question or an attack', () => {
    const game = table('1 Plague Wind\n1 Syphon Flesh', '', 'game hold');
    game.play('Ann', 'game hold never:true', 'next');
    expect([game.game.waiting, game.live()]).toEqual(['turn', expect.stringContaining('Do now: Plague Wind')]);
    game.play('Ann', 'next');
    expect(game.game.waiting).toBe('question');
    game.play('Ann', 'game end', 'game rematch', 'next');
    expect(game.game.waiting).toBe('turn');
    game.play('Ann', 'undo', 'game hold never:false', 'next');
    expect(game.game.waiting).toBe('spell');
  });

  test('the lobby can say so', () => {
    const game = channel({ list: '9 Plague Wind' });
    game.play('Ann', 'start setup_turns:1');
    expect(textOf(game.type('Ann', 'lobby hold never:true'))).toContain('You never respond');
    game.play('Ann', 'lobby begin', 'next');
    expect(game.game.waiting).toBe('turn');
  });

  test('a repeated question has a count, and one press can answer them all', () => {
    const game = table('', '', 'fix add card:Perilous Myr count:6', 'wipe destroy');
    expect(game.live()).toContain('This comes 6 times in a row');
    game.choose('Creature');
    expect(game.live()).toContain('This comes 5 times in a row');
    game.choose('Player ×5');
    expect([game.game.waiting, game.game.life]).toEqual(['turn', [30]]);
  });
});

describe('wording', () => {
  test('a wasted spell is not also said to resolve', () => {
    const game = table('1 Prey Upon', '', 'fix add card:Zombie', 'next', 'next');
    const said = game.say('next answer:no creature');
    expect([/is wasted/.test(said), /resolves/.test(said)]).toEqual([true, false]);
  });

  test("a Phylactery watches the players' spells alone", () => {
    expect(table('', 'rules:lich', "fix add card:Demon's Horn").live()).toContain('when you cast a black spell');
    expect(table('', '', "fix add card:Demon's Horn").live()).toContain('when anyone casts a black spell');
  });

  test('under Hold, the Zombie that entered is told apart from the one that waits', () => {
    const game = table('3 Zombie', '', 'game hold', 'next', 'next');
    expect(game.say('next')).toContain('Zombie enters. The Horde casts Zombie.');
  });

  test('ffa says who is next, and why the Horde goes twice', () => {
    const game = table('', 'rules:ffa');
    expect(game.live()).toContain('Next: the Horde, then Seat 2.');
    game.play('Ann', 'life change:=0 player:2');
    expect(game.live()).toContain('Next: the Horde 2 times, then Seat 3. It follows empty seats too.');
    expect(game.say('next')).toContain('Seat 2 is empty, and the Horde still takes the turn that follows it.');
  });
});

describe('after the game', () => {
  test("the recap counts a loss of life that was reported with Life, and an attack's pump", () => {
    const game = table(
      '',
      '',
      'fix add card:Zombie',
      'next',
      'creature target:A do:pump value:+5/+0',
      'block A',
      'take',
      'remove A',
    );
    expect(game.say('life change:-99 player:horde')).toMatch(
      /You win[^]*Biggest attack 7,[^]*Damage to the Horde Ann 99/,
    );
  });

  test('a rematch on the same seed warns when the table has grown', () => {
    const game = table('', '', 'game end');
    expect(game.say('game rematch seed:same')).not.toContain('may differ');
    game.play('Bob', 'damage 1');
    game.play('Bob', 'player join who:Cat', 'game end');
    expect(game.say('game rematch seed:same')).toContain('dealt for 2, and you are now 3, so the cards may differ');
  });

  test('bare help lists the rule sets again', () => {
    const game = table('', '');
    expect(game.say('help')).not.toContain('wilds');
    game.play('Ann', 'game end');
    expect(game.say('help')).toContain('wilds');
  });
});

test.each([
  ['wilds', /Backpack[^]*haste-toughness=3 Creatures that enter with toughness 3/],
  ['ffa', /survivors share the win/],
  ['lich', /Phylacteries\. Each gives/],
  ['classic', /small team faces a cut deck/],
])('help on %s says %s', (topic, words) => {
  expect(textOf(channel().type('Ann', `help ${topic}`))).toMatch(words);
});
