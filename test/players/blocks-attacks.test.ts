import { describe, expect, test } from 'vitest';
import { table, tableWith, testWithData } from '../rules/table.js';

/** Each creature is written as `fix` takes it. */
function against(rules: string, ...creatures: string[]) {
  const game = table({ start: `rules:${rules} life:30`, library: [[60, 'Murder']] });
  for (const card of creatures) game.play(`fix do:add card:${card}`);
  return game;
}

describe('an attack that is given by sizes', () => {
  test('meets every blocker of the Lich at the biggest creature that it can block', () => {
    const game = against('lich', 'Ogre 2/2 count:2');
    game.play('damage amount:6/6 flying, 4/4 lifelink, 1/1');
    expect(game.log).toContain('Ogre blocks your 4/4 lifelink');
    expect(game.log).toContain('7 damage from 2 sources');
    expect(game.log).toContain('Your 4/4 lifelink dies');
    expect([game.game.life, game.game.yours, game.game.waiting]).toEqual([[34], [], 'turn']);
    expect(game.log).toContain('2× Ogre die');
  });

  test('is blocked with menace only by two', () => {
    const game = against('lich', 'Ogre 2/9');
    game.play('damage amount:5/5 menace, 3/3');
    expect(game.log).toMatch(/Ogre blocks your 3\/3[^]*5 damage/);
    game.play('fix do:add card:Troll 1/9', 'damage amount:5/5 menace, 3/3');
    expect(game.log).toContain('Troll blocks your 5/5 menace');
  });

  test('tramples, in both steps', () => {
    const game = against('lich', 'Ogre 5/2');
    game.play('damage amount:3/3 double strike trample');
    expect(game.log).toMatch(/\b1 damage[^]*\b3 damage/);
    expect(game.log).not.toContain('Your 3/3');
  });

  test('is not blocked by a tapped creature', () => {
    const game = against('lich', 'Ogre 2/2');
    game.play('creature target:Ogre do:tap', 'damage amount:3/3');
    expect(game.log).not.toContain('blocks');
  });

  test('goes through where the Horde does not block, as so many sources', () => {
    const game = against('wilds', 'Ogre 2/2');
    const { library, counters } = game.game;
    game.play('damage amount:4/4 lifelink, 2x 1/1');
    expect([game.game.library, game.game.counters.threat, game.game.life]).toEqual([
      library - 6,
      counters.threat! + 3,
      [34],
    ]);
  });

  test('is undone as one step', () => {
    const game = against('lich', 'Ogre 2/2');
    const before = game.game;
    game.play('damage amount:4/4 lifelink, 1/1', 'undo');
    expect(game.game).toEqual(before);
  });

  test("is refused beside other options, and outside the players' turn", () => {
    const game = against('classic', 'Ogre 2/2');
    expect(() => game.play('damage amount:4/4 lifelink:4')).toThrow(/Leave out the other options/);
    expect(() => game.play('damage amount:lots')).toThrow(/no amount of damage/);
    game.hordeTurn();
    expect(() => game.play('damage amount:4/4')).toThrow(/only in your own turn/);
  });

  testWithData('takes names, and sets off what watches attacks', async () => {
    const game = await tableWith(['Pulse Tracker']);
    const { library } = game.game;
    game.play('cast Pulse Tracker', 'damage amount:Pulse Tracker');
    expect([game.game.library, game.game.yours.length]).toEqual([library - 2, 1]);
  });
});

describe('a fight', () => {
  function fought(answer: string) {
    const game = table({ battlefield: [], top: ['Prey Upon'] });
    game.play('fix do:add card:Ogre 3/3');
    game.hordeTurnToQuestion();
    game.advanceUntil(() => game.game.question?.text.includes('fights') === true);
    game.play(`next answer:${answer}`);
    return game;
  }

  testWithData("of the Horde's is answered with a size", () => {
    const game = fought('1/3 deathtouch lifelink');
    expect([game.count('Ogre'), game.game.life, game.game.yours]).toEqual([0, [41], []]);
    expect(game.log).toContain('Your 1/3 deathtouch lifelink dies');
  });

  testWithData('takes one creature that can be read', () => {
    expect(() => fought('1/1, 2/2')).toThrow(/Only one creature/);
    expect(() => fought('1/1 deathtoch')).toThrow(/Did you mean: deathtouch/);
  });

  testWithData("of a player's asks for the size, and its death is seen", async () => {
    const game = await tableWith(['Prey Upon', 'Blood Artist'], { battlefield: ['Zombie'] });
    game.play('cast Blood Artist', 'cast Prey Upon target:Zombie');
    expect(game.game.question?.text).toContain('what of yours fights Zombie?');
    game.play('next answer:2/2 lifelink');
    expect([game.count('Zombie'), game.game.life, game.game.yours.length]).toEqual([0, [44], 1]);
  });

  testWithData('a bite hurts only its victim, and takes a bare power', async () => {
    const game = await tableWith(['Rabid Bite'], { battlefield: [[2, 'Zombie']] });
    game.play(
      'cast Rabid Bite target:Zombie',
      'next answer:1/1 deathtouch',
      'cast Rabid Bite target:Zombie',
      'next answer:7',
    );
    expect(game.count('Zombie')).toBe(0);
    expect(game.log).not.toContain('Your 1/1');
  });
});
