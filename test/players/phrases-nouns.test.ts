import { describe, expect } from 'vitest';
import { table, tableWith, testWithData as test } from '../rules/table.js';

/* Two players begin with 40 life against a library of 40. Zombies are 2/2 and cost nothing, and a Zombie Giant is 5/5. */

describe('which cards a player may pick', () => {
  test('an attacker is a target only while it attacks', async () => {
    const game = await tableWith(['Devouring Light'], { battlefield: [[2, 'Zombie']] });
    expect(() => game.play('cast card:Devouring Light target:Zombie')).toThrow(/Zombie/);
    game.hordeTurn();
    game.play('cast card:Devouring Light target:Zombie');
    expect(game.count('Zombie')).toBe(1);
  });

  test('X targets', async () => {
    const game = await tableWith(['Distorting Wake'], { battlefield: [[3, 'Walking Corpse']] });
    expect(() => game.play('cast card:Distorting Wake x:1 target:Walking Corpse, Walking Corpse')).toThrow(/target/);
    game.play('cast card:Distorting Wake x:2 target:Walking Corpse, Walking Corpse');
    expect(game.count('Walking Corpse')).toBe(1);
  });

  test('a limit of X', async () => {
    const game = await tableWith(['Forced March', 'Killing Glare'], {
      battlefield: ['Zombie Giant', 'Walking Corpse', 'Death Baron'],
    });
    expect(() => game.play('cast card:Killing Glare x:4 target:Zombie Giant')).toThrow(/Zombie Giant/);
    game.play('cast card:Forced March x:2');
    expect(game.game.battlefield.map(({ name }) => name)).toEqual(['Death Baron']);
  });

  test('a limit that is a count of their own cards', async () => {
    const game = await tableWith(['Scourge of Fleets'], { battlefield: ['Zombie Giant', 'Walking Corpse'] });
    game.play('cast card:Scourge of Fleets', 'next answer:4');
    expect(game.game.battlefield.map(({ name }) => name)).toEqual(['Zombie Giant']);
    expect(game.game.question).toBeNull();
  });

  test('a creature under an Aura is enchanted', async () => {
    const game = await tableWith(['Pacifism', 'Winds of Rath'], { battlefield: [[3, 'Zombie']] });
    game.play('cast card:Pacifism target:Zombie', 'cast card:Winds of Rath');
    expect(game.count('Zombie')).toBe(1);
  });

  test('all creatures other than the tokens just made', async () => {
    const game = await tableWith(['Martial Coup'], { battlefield: [[3, 'Zombie']] });
    game.play('cast card:Martial Coup x:4');
    expect(game.count('Zombie')).toBe(3);
    game.play('cast card:Martial Coup x:5');
    expect(game.count('Zombie')).toBe(0);
  });

  test('each kind in a list keeps its own adjectives', async () => {
    const game = await tableWith(['Befoul'], { battlefield: ['Walking Corpse', 'Grizzly Bears'] });
    expect(() => game.play('cast card:Befoul target:Walking Corpse')).toThrow(/Walking Corpse/);
    game.play('cast card:Befoul target:Grizzly Bears');
    expect(game.count('Grizzly Bears')).toBe(0);
  });

  test("the target player of a trigger is the Horde, and not the trigger's own controller", async () => {
    const game = await tableWith(['Corpse Augur', 'Murder'], { graveyard: [[3, 'Walking Corpse']] });
    game.play('cast card:Corpse Augur', 'cast card:Murder target:Corpse Augur');
    expect(game.game.life).toEqual([37]);
  });
});

describe('a choice as it resolves', () => {
  const board = { battlefield: [[2, 'Zombie'], 'Grizzly Bears'] } as const;

  test("a type that spares, which by default is none of the Horde's", async () => {
    const game = await tableWith(['Kindred Dominance'], board);
    game.play('cast card:Kindred Dominance');
    expect(game.game.question?.choices).toEqual(['Zombie', 'Bear', 'another type']);
    game.play('next answer:Bear');
    expect(game.game.battlefield.map(({ name }) => name)).toEqual(['Grizzly Bears']);
    game.play('cast card:Kindred Dominance', 'next');
    expect(game.game.battlefield).toEqual([]);
  });

  test("a colour that is hit, which by default is the Horde's commonest", async () => {
    const game = await tableWith(['Wash Out'], board);
    game.play('cast card:Wash Out', 'next');
    expect(game.game.battlefield.map(({ name }) => name)).toEqual(['Grizzly Bears']);
  });
});

describe('what is read of a card that was picked', () => {
  test('its mana value, once it has gone', async () => {
    const game = await tableWith(['Feed the Swarm'], { battlefield: ['Death Baron'] });
    game.play('cast card:Feed the Swarm target:Death Baron');
    expect(game.game).toMatchObject({ life: [37], battlefield: [] });
  });

  test('its power as it last was, with its lord', async () => {
    const game = await tableWith(['Chastise'], { battlefield: ['Death Baron', 'Zombie Giant'] });
    game.hordeTurn();
    game.play('cast card:Chastise target:Zombie Giant');
    expect(game.game.life).toEqual([46]);
  });

  test("an Aura's bearer", async () => {
    const game = await tableWith(['Claustrophobia'], { battlefield: [[2, 'Zombie Giant']] });
    game.play('cast card:Claustrophobia target:Zombie Giant');
    expect(
      game
        .stacks('Zombie Giant')
        .map(({ tapped }) => tapped)
        .sort(),
    ).toEqual([false, true]);
  });
});

describe("the same phrases on the Horde's cards", () => {
  test('a spell that needs an attacker of yours is not cast in its own main phase', () => {
    const game = table({ top: ['Chastise'] });
    game.hordeTurn();
    expect(game.log).not.toMatch(/destroy an attacking/i);
  });

  test("a paper card's mana value is asked", () => {
    const game = table({ top: ['Feed the Swarm'] });
    game.play('next');
    game.advanceUntil(() => /mana value/.test(game.game.question?.text ?? ''));
    const { library } = game.game;
    game.play('next answer:4');
    expect(game.game.library).toBeLessThanOrEqual(library - 4);
  });

  test("a static ability follows the players' life", () => {
    const game = table({ battlefield: ['Ruthless Cullblade'] });
    expect(game.sizes('Ruthless Cullblade')).toEqual(['2/1']);
    game.play('life change:-30');
    expect(game.sizes('Ruthless Cullblade')).toEqual(['4/2']);
  });
});
