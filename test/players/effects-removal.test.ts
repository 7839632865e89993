import { describe, expect } from 'vitest';
import { tableWith, testWithData } from '../rules/table.js';

/** Three 2/2 tokens and a 5/5 token. */
const CROWD = { battlefield: [[3, 'Zombie'], 'Zombie Giant'] } as const;

async function cast(card: string, options = '', ...answers: string[]) {
  const game = await tableWith([card], CROWD);
  game.play(`cast card:${card} ${options}`, ...answers.map((answer) => `next answer:${answer}`));
  expect(game.game.waiting).toBe('turn');
  return game;
}

describe('removal with a rider', () => {
  testWithData('Beast Within leaves the Horde a 3/3', async () => {
    const game = await cast('Beast Within', 'target:Zombie Giant');
    expect([game.count('Zombie Giant'), game.sizes('Beast')]).toEqual([0, ['3/3']]);
  });

  testWithData('Path to Exile finds a basic land if the library has one, and otherwise leaves it be', async () => {
    const game = await tableWith(['Path to Exile'], { ...CROWD, top: ['Death Baron', 'Swamp'] });
    game.play('cast card:Path to Exile target:Zombie Giant');
    expect(game.stacks('Swamp')).toMatchObject([{ count: 1, tapped: true }]);
    const bare = await tableWith(['Path to Exile'], { ...CROWD, top: ['Death Baron'] });
    bare.play('cast card:Path to Exile target:Zombie Giant');
    bare.hordeTurn();
    expect(bare.count('Death Baron')).toBe(1);
  });

  testWithData('Chaos Warp puts the new top card into play', async () => {
    const game = await cast('Chaos Warp', 'target:Zombie Giant');
    expect([game.count('Zombie Giant'), game.count('Sol Ring')]).toEqual([0, 1]);
  });

  testWithData('Curse of the Swine makes a Boar for each that it exiles', async () => {
    const game = await cast('Curse of the Swine', 'x:2 target:Zombie Giant, Zombie');
    expect([game.count('Zombie'), game.count('Zombie Giant'), game.count('Boar')]).toEqual([2, 0, 2]);
  });

  testWithData('Terastodon makes no Elephant for what is indestructible', async () => {
    const game = await tableWith(['Terastodon'], { battlefield: ['Sol Ring', 'Darksteel Ingot'] });
    game.play('cast card:Terastodon target:Sol Ring, Darksteel Ingot');
    expect([game.count('Darksteel Ingot'), game.count('Elephant')]).toEqual([1, 1]);
  });

  testWithData('Maelstrom Pulse takes all that share the name', async () => {
    const game = await cast('Maelstrom Pulse', 'target:Zombie');
    expect([game.count('Zombie'), game.count('Zombie Giant')]).toEqual([0, 1]);
  });

  testWithData('Consuming Vapors gains the toughness of what was sacrificed', async () => {
    const game = await cast('Consuming Vapors');
    expect([game.count('Zombie'), game.game.life]).toEqual([2, [42]]);
  });

  testWithData('Anger of the Gods exiles what it kills', async () => {
    const game = await tableWith(['Anger of the Gods'], { battlefield: ['Death Baron'] });
    game.play('cast card:Anger of the Gods');
    expect(game.game).toMatchObject({ battlefield: [], graveyard: 0, exile: 1 });
  });

  testWithData('what Flickerwisp exiles is back at the end step', async () => {
    const game = await tableWith(['Flickerwisp'], { battlefield: ['Death Baron'] });
    game.play('cast card:Flickerwisp target:Death Baron');
    expect(game.count('Death Baron')).toBe(0);
    game.hordeTurn();
    expect(game.count('Death Baron')).toBe(1);
  });
});

describe('damage', () => {
  testWithData('is divided as its controller says, and the rest goes to the Horde', async () => {
    const game = await cast('Arc Lightning', 'target:Zombie, horde', '2');
    expect([game.count('Zombie'), game.game.library]).toEqual([2, 39]);
  });

  testWithData('that is divided gives each target at least 1', async () => {
    const game = await tableWith(['Pyrokinesis'], CROWD);
    game.play('cast card:Pyrokinesis target:Zombie, Zombie');
    expect(game.game.question).toMatchObject({ choices: ['1', '2', '3'] });
    game.play('next');
    expect(game.count('Zombie')).toBe(1);
  });

  testWithData.each([
    ['', 38],
    ['mode:kicked', 36],
  ])('is upgraded only by its condition (%s)', async (mode, library) => {
    const game = await tableWith(['Burst Lightning'], CROWD);
    game.play(`cast card:Burst Lightning target:horde ${mode}`);
    game.settle();
    expect(game.game.library).toBe(library);
  });

  testWithData('comes from each creature for Rakdos Charm', async () => {
    const game = await cast('Rakdos Charm', 'mode:3', '2');
    expect(game.game).toMatchObject({ library: 36, life: [38] });
  });

  testWithData('is fixed once where X is used twice', async () => {
    const game = await cast('Tendrils of Corruption', 'target:Zombie Giant', '5');
    expect([game.count('Zombie Giant'), game.game.life]).toEqual([0, [45]]);
  });
});

describe('several targets and modes', () => {
  testWithData('a card that is named alone is for the effect that harms', async () => {
    const game = await cast('Leeching Bite', 'target:Zombie Giant');
    expect(game.sizes('Zombie Giant')).toEqual(['4/4']);
  });

  testWithData('a mode of Wretched Confluence may be taken again', async () => {
    const game = await cast('Wretched Confluence', 'mode:2, 2, 3 target:Zombie, Zombie');
    expect(game.count('Zombie')).toBe(1);
  });

  testWithData('one mode is enough of "one or both"', async () => {
    const game = await cast('Subtle Strike', 'mode:1 target:Zombie Giant');
    expect(game.sizes('Zombie Giant')).toEqual(['4/4']);
  });
});

describe('control and copies', () => {
  testWithData('Threaten gives the creature back at the end of the turn', async () => {
    const game = await cast('Threaten', 'target:Zombie Giant');
    expect(game.count('Zombie Giant')).toBe(0);
    game.hordeTurn();
    expect(game.count('Zombie Giant')).toBe(1);
  });

  testWithData("a copy of one of the Horde's creatures has its trigger, for the player", async () => {
    const game = await tableWith(['Rite of Replication'], { battlefield: ['Siege Rhino'] });
    const { library } = game.game;
    game.play('cast card:Rite of Replication target:Siege Rhino');
    game.settle();
    expect([game.game.life, library - game.game.library]).toEqual([[43], 3]);
  });
});
