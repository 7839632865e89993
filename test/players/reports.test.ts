import { describe, expect, test } from 'vitest';
import { table, tableWith, testWithData } from '../rules/table.js';

const RULES = ['classic', 'solo', 'goblins', 'ffa', 'lich', 'wilds'];

describe('life gained with damage', () => {
  test.each(RULES)('under %s is the same as two reports', (rules) => {
    const start = `rules:${rules} life:20`;
    const [one, two] = [table({ start }), table({ start })];
    for (const game of [one, two])
      game.advanceUntil(() => game.game.waiting === 'turn' || (game.game.waiting === 'blocks' && !!game.play('take')));
    one.play('damage amount:4 1 lifelink:4', 'damage amount:2 kind:drain');
    two.play('damage amount:4 1', 'life +4', 'damage amount:2 kind:life-loss', 'life +2');
    expect(one.game).toEqual(two.game);
  });

  test('goes with damage to a creature, and may differ from a drain', () => {
    const game = table({ battlefield: ['Zombie'] });
    game.play('damage amount:3 target:Zombie lifelink:3', 'damage amount:2 kind:drain lifelink:1');
    expect([game.count('Zombie'), game.game.life, game.game.library]).toEqual([0, [44], 38]);
  });

  test('is gained once when a block is reported afterwards', () => {
    const game = table({ start: 'rules:lich life:30', library: [[60, 'Murder']], battlefield: ['Zombie'] });
    game.play('damage amount:3 lifelink:3', 'creature target:Zombie do:blocked value:1');
    expect(game.game.life).toEqual([33]);
  });

  test('is not gained when the report is refused', () => {
    const game = table({ battlefield: ['Zombie'] });
    expect(() => game.play('damage amount:3 kind:drain target:Zombie')).toThrow(/life/);
    expect(() => game.play('damage amount:3 lifelink:3 target:Nobody')).toThrow(/There is no/);
    expect(game.game.life).toEqual([40]);
  });

  testWithData('is seen by what watches', async () => {
    const game = await tableWith(['Sanguine Bond']);
    game.play('cast Sanguine Bond', 'damage amount:9 lifelink:4', 'damage amount:2 kind:drain');
    expect([game.game.life, game.game.library]).toEqual([[46], 40 - 13 - 4]);
  });
});

describe('remove', () => {
  test('takes several, which leave together', () => {
    const game = table({ battlefield: ['Vengeful Dead', [3, 'Zombie'], 'Josu Vess, Lich Knight'] });
    game.play('remove target:Vengeful Dead, Josu Vess, Lich Knight, Zombie; zombie');
    // Vengeful Dead sees all four Zombies die, and each costs both players 1.
    expect([game.game.battlefield.length, game.count('Zombie'), game.game.life]).toEqual([1, 1, [32]]);
  });

  test.each(['Zombie; Nobody', 'Zombie, Zombie, Zombie', 'Zombie; Death Baron count:2'])(
    'takes none of %s',
    (target) => {
      const game = table({ battlefield: [[2, 'Zombie'], 'Death Baron'] });
      const before = game.game;
      expect(() => game.play(`remove target:${target}`)).toThrow();
      expect(game.game).toEqual(before);
    },
  );

  test('completes the last of a list', () => {
    const game = table({ battlefield: ['Zombie', 'Death Baron'] });
    expect(game.suggestions('remove target:Zombie; dea', 'target').map(({ value }) => value)).toEqual([
      'Zombie; Death Baron',
    ]);
  });

  testWithData("means the Horde's card, unless it says my", async () => {
    const game = await tableWith(['Blood Artist'], { battlefield: ['Blood Artist'] });
    game.play('cast Blood Artist', 'remove target:Blood Artist how:exile');
    expect([game.count('Blood Artist'), game.game.yours.length]).toEqual([0, 1]);
    game.play('undo', 'remove target:my Blood Artist how:exile');
    expect([game.count('Blood Artist'), game.game.yours.length]).toEqual([1, 0]);
  });

  testWithData('takes cards of both sides at once', async () => {
    const game = await tableWith(['Blood Artist'], { battlefield: ['Zombie'] });
    game.play('cast Blood Artist', 'remove target:my Blood Artist, Zombie');
    expect([game.game.life, game.game.yours]).toEqual([[42], []]);
  });

  testWithData('lets an Aura go, and an exiled card return', async () => {
    const game = await tableWith(['Pacifism', 'Banishing Light'], { battlefield: ['Zombie', 'Death Baron'] });
    game.play('cast Pacifism target:Zombie', 'cast Banishing Light target:Death Baron');
    game.play('remove target:my Pacifism, my Banishing Light');
    game.hordeTurn();
    expect([game.game.yours, game.game.attack]).toEqual([[], 5]);
  });
});

describe('life, and then a counterspell', () => {
  test.each(['classic', 'ffa', 'wilds'])('under %s is as if the counterspell came first', (rules) => {
    const layout = { start: `rules:${rules}`, top: ['Death Baron'], battlefield: ['Zombie'] };
    const [late, early] = [table(layout), table(layout)];
    for (const game of [late, early]) game.advanceUntil(() => game.count('Death Baron') > 0);
    late.play('life +5', 'life -2', 'counter spell:Death Baron');
    early.play('counter spell:Death Baron', 'life +5', 'life -2');
    expect(late.count('Death Baron')).toBe(0);
    expect(late.game).toEqual(early.game);
  });

  test('keeps the life once through two counterspells, and gives back what the spells took', () => {
    const game = table({ start: 'rules:wilds life:30', top: ['Gray Merchant of Asphodel', 'Death Baron', 'Zombie'] });
    game.hordeTurn();
    game.play('life +5', 'counter spell:Death Baron', 'life +1', 'counter spell:Gray Merchant');
    expect(game.game.life).toEqual([36]);
    game.play('undo', 'undo');
    expect(game.count('Gray Merchant of Asphodel')).toBe(1);
  });

  test('with a sign that had to be asked for', () => {
    const game = table({ top: ['Death Baron'] });
    game.hordeTurn();
    game.play('life 3', 'next answer:gain 3', 'counter');
    expect([game.game.life, game.count('Death Baron')]).toEqual([[43], 0]);
  });

  testWithData('that is cast by name, with what the life set off', async () => {
    const game = await tableWith(['Absorb', 'Sanguine Bond'], { top: ['Death Baron'] });
    game.play('cast Sanguine Bond');
    game.hordeTurn();
    game.play('life +5', 'cast Absorb');
    expect([game.game.life, game.count('Death Baron'), game.game.library]).toEqual([[48], 0, 32]);
  });
});
