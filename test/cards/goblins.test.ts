import { describe, expect, it } from 'vitest';
import { findBuiltInDeck } from '../../src/cards/index.js';
import { scenario, type Listed } from '../support/scenario.js';

/** One Horde turn that casts only this card. Goblin Assault's 1/1 is there before it, and attacks. */
function play(name: string, ...battlefield: Listed[]) {
  return scenario('goblins', { players: 2, library: [name, '20 Filler'], battlefield }).hordeTurn();
}

describe('the goblins deck', () => {
  it('is 80 red cards, at least 20 of them different', () => {
    const list = findBuiltInDeck('goblins')!.list(3);
    expect(list.reduce((sum, { count }) => sum + count, 0)).toBe(80);
    expect(list.length).toBeGreaterThanOrEqual(20);
    expect(list.filter(({ card }) => card.colors.join() !== 'R')).toEqual([]);
  });
});

describe('the rank and file', () => {
  it.each([
    ['Goblin Piker', 2, 1, [], 1],
    ['Boggart Brute', 3, 2, ['menace'], 1],
    ['Goblin Chariot', 2, 2, ['haste'], 3],
    ['Goblin Berserker', 2, 2, ['first strike', 'haste'], 3],
  ])('%s is a %i/%i with %j', (name, power, toughness, keywords, attack) => {
    const game = play(name);
    expect(game.stack(name).traits).toMatchObject({ power, toughness, keywords });
    expect(game.attack).toBe(attack);
  });

  it.each([
    ['Goblin Instigator', 1],
    ['Beetleback Chief', 2],
    ['Siege-Gang Commander', 3],
    ['Dragon Fodder', 2],
    ["Krenko's Command", 2],
    ['Hordeling Outburst', 3],
    ['Goblin Rally', 4],
  ])('%s makes %i Goblins without haste', (name, made) => {
    const game = play(name);
    expect(game.battlefield).toContain(`${made + 1} Goblin 1/1`);
    expect(game.attack).toBe(1);
  });

  it('Battle Squadron flies, and is as big as the count of its creatures', () => {
    expect(play('Battle Squadron', 'Zombie', 'Bad Moon').stack('Battle Squadron').traits).toMatchObject({
      power: 3,
      toughness: 3,
      keywords: ['flying'],
    });
  });

  it('Reckless One attacks at once, as big as the count of Goblins', () => {
    const game = play('Reckless One', 'Zombie', 'Goblin Piker');
    expect(game.battlefield).toContain('Reckless One 3/3');
    expect(game.attack).toBe(2 + 2 + 1 + 3);
  });

  it('Foundry Street Denizen grows for each other red creature that enters', () => {
    expect(play('Dragon Fodder', 'Foundry Street Denizen').battlefield).toContain('Foundry Street Denizen 4/1');
    expect(play('Zombie', 'Foundry Street Denizen').battlefield).toContain('Foundry Street Denizen 2/1');
  });

  it('Goblin Assault Team attacks at once, and leaves a counter behind', () => {
    const game = play('Goblin Assault Team');
    expect(game.attack).toBe(5);
    expect(game.remove('Goblin Assault Team').battlefield).toEqual(['Goblin 2/2']);
  });

  it('Goblin Piledriver gets +2/+0 for each other attacking Goblin', () => {
    const game = play('Goblin Piker', 'Goblin Piledriver', 'Boggart Brute', 'Zombie');
    expect(game.stack('Goblin Piledriver').traits).toMatchObject({
      power: 5,
      keywords: [{ is: 'protection', from: { is: 'color', color: 'U' } }],
    });
  });

  it('Mudbutton Torchrunner deals 3 as it dies', () => {
    expect(play('Mudbutton Torchrunner').remove('Mudbutton').answer('player').life).toBe(37);
  });

  it('Volley Veteran deals a creature 1 for each Goblin, itself included', () => {
    expect(play('Volley Veteran', 'Goblin Piker', 'Zombie').instructions).toMatchObject([
      { effect: { do: 'damage', amount: 3 } },
    ]);
  });
});

describe('the leaders', () => {
  it('Goblin Chieftain gives other Goblins +1/+1 and haste', () => {
    expect(play('Goblin Piker', 'Goblin Chieftain', 'Zombie').attack).toBe(2 + 2 + 2 + 3);
  });

  it('Goblin King gives other Goblins +1/+1 and mountainwalk', () => {
    const game = play('Goblin King', 'Goblin Piker');
    expect(game.stack('Goblin Piker').traits).toMatchObject({
      power: 3,
      toughness: 2,
      keywords: [{ words: 'mountainwalk' }],
    });
    expect(game.stack('Goblin King').traits).toMatchObject({ power: 2, keywords: [] });
  });

  it('Goblin Warchief gives every Goblin haste, itself too', () => {
    expect(play('Goblin Warchief').attack).toBe(3);
    expect(play('Goblin Rally', 'Goblin Warchief').attack).toBe(2 + 1 + 4);
  });

  it('Goblin General boosts every Goblin when it attacks', () => {
    expect(play('Goblin General').attack).toBe(1);
    expect(play('Goblin Piker', 'Goblin General').battlefield).toEqual([
      'Goblin General 2/2',
      'Goblin 2/2',
      'Goblin Piker 3/2',
    ]);
  });

  it('Goblin Wardriver boosts the other attackers', () => {
    expect(play('Goblin Piker', 'Goblin Wardriver', 'Zombie').battlefield).toEqual([
      'Goblin Wardriver 2/2',
      'Zombie 3/2',
      'Goblin 2/1',
      'Goblin Piker 2/1',
    ]);
  });

  it('Goblin Rabblemaster makes a hasty Goblin each combat, and grows with the other attackers', () => {
    const game = play('Goblin Rabblemaster');
    expect(game.attack).toBe(2);
    expect(game.take().hordeTurn().battlefield).toEqual(['4 Goblin 1/1', 'Goblin Rabblemaster 6/2']);
  });

  it('Krenko grows as he attacks, then makes Goblins by his power, which do not attack', () => {
    const game = play('Filler', 'Krenko, Tin Street Kingpin');
    expect(game.battlefield).toEqual(['Krenko, Tin Street Kingpin 2/3', '3 Goblin 1/1']);
    expect(game.attack).toBe(3);
  });

  it('Siege-Gang Commander throws a Goblin for 2 where the Horde activates abilities', () => {
    const game = scenario('wilds', { battlefield: ['Siege-Gang Commander'], counters: { threat: 2 } });
    game.hordeTurn().answer('player');
    expect([game.life, game.battlefield]).toEqual([28, []]);
  });
});

describe('spells', () => {
  it('Goblin Assault makes a hasty Goblin each upkeep, from the battlefield too', () => {
    expect(play('Filler', 'Goblin Assault').attack).toBe(2);
  });

  it('Goblin Grenade costs a Goblin and deals 5', () => {
    const game = play('Goblin Grenade', 'Zombie').answer('player');
    expect([game.life, game.battlefield]).toEqual([35, ['Zombie 2/2']]);
  });

  it('Massive Raid deals 1 for each of its creatures', () => {
    expect(play('Massive Raid', '3 Zombie').answer('creature').instructions).toMatchObject([
      { effect: { do: 'damage', amount: 4 } },
    ]);
  });

  it('Goblin Oriflamme boosts creatures only while they attack', () => {
    const game = play('Goblin Oriflamme', 'Goblin Piker');
    expect(game.attack).toBe(3 + 2);
    expect(game.take().battlefield).toContain('Goblin Piker 2/1');
  });

  it('Goblin War Drums gives menace', () => {
    expect(play('Goblin War Drums', 'Zombie').stack('Zombie').traits.keywords).toEqual(['menace']);
  });

  it('Impact Tremors hits each player for each creature that enters', () => {
    expect(play('Dragon Fodder', 'Impact Tremors').life).toBe(40 - 3 * 2);
  });
});

describe('strength in numbers', () => {
  it('Goblin Chainwhirler deals 1 to each player, and to their creatures alone', () => {
    const game = play('Goblin Chainwhirler');
    expect(game.life).toBe(38);
    expect(game.instructions).toMatchObject([{ effect: { do: 'damage', amount: 1, what: { pick: 'each' } } }]);
    expect(game.battlefield).toEqual(['Goblin 1/1', 'Goblin Chainwhirler 3/3']);
  });

  it('Goblin Marshal brings two Goblins, has its echo paid, and leaves two more', () => {
    const game = play('Goblin Marshal');
    expect(game.battlefield).toEqual(['3 Goblin 1/1', 'Goblin Marshal 3/3']);
    expect(game.take().hordeTurn().take().remove('Goblin Marshal').battlefield).toEqual(['6 Goblin 1/1']);
  });

  it('Goblin Ringleader takes the Goblins among the next four cards, and buries the rest', () => {
    const library = ['Goblin Ringleader', 'Goblin Piker', 'Dragon Fodder', '2 Boggart Brute', '20 Filler'];
    const game = scenario('goblins', { players: 2, library }).hordeTurn();
    expect([game.library.length, game.library.at(-1)]).toEqual([21, 'Dragon Fodder']);
    expect(game.take().hordeTurn().battlefield).toEqual(
      expect.arrayContaining(['Goblin Piker 2/1', '2 Boggart Brute 3/2']),
    );
  });

  it('Muxus, Goblin Grandee brings the Goblins of mana value 5 or less among the next six cards', () => {
    const six = ['Siege-Gang Commander', 'Goblin Marshal', '3 Filler', 'Goblin Piker'];
    const library = ['Muxus, Goblin Grandee', ...six, 'Boggart Brute'];
    const game = scenario('goblins', { players: 2, library }).hordeTurn();
    expect(game.battlefield.toSorted()).toEqual([
      '4 Goblin 1/1',
      'Goblin Piker 2/1',
      'Muxus, Goblin Grandee 4/4',
      'Siege-Gang Commander 2/2',
    ]);
    expect([game.library.length, game.library[0]]).toEqual([5, 'Boggart Brute']);
  });

  it('Muxus attacks with +1/+1 for each other Goblin', () => {
    expect(play('Filler', 'Muxus, Goblin Grandee', '2 Goblin').battlefield).toContain('Muxus, Goblin Grandee 7/7');
  });

  it('Goblin War Strike deals one player a damage for each Goblin', () => {
    expect(play('Goblin War Strike', '4 Goblin', 'Zombie').life).toBe(35);
  });

  it('Shared Animosity gives each attacker +1/+0 for each other of its kind', () => {
    expect(play('Shared Animosity', '3 Goblin', 'Zombie').attack).toBe(4 * (1 + 3) + 2);
  });
});
