import { describe, expect } from 'vitest';
import { invented } from '../support/scryfall-catalogue.js';
import { tableWith, testWithData as test } from '../rules/table.js';

const spell = (name: string, oracle_text: string, mana_cost = '{B}') =>
  invented(name, { type_line: 'Instant', mana_cost, oracle_text, power: undefined, toughness: undefined });

describe('choices', () => {
  test('X that was left out is asked, and the life is paid', async () => {
    const game = await tableWith(['Toxic Deluge'], { battlefield: [[3, 'Zombie'], 'Grave Titan'] });
    game.play('cast Toxic Deluge');
    expect(game.game.waiting).toBe('question');
    game.play('next 2');
    expect([game.count('Zombie'), game.sizes('Grave Titan'), game.game.life]).toEqual([0, ['4/4'], [38]]);
  });

  test('a target that only one mode can take picks that mode', async () => {
    const game = await tableWith(['Abrade'], { battlefield: ['Zombie', 'Sol Ring'] });
    game.play('cast Abrade target:Sol Ring', 'cast Abrade target:Zombie');
    expect([game.game.waiting, game.game.battlefield]).toEqual(['turn', []]);
  });

  test('overload takes each, and a target only that one', async () => {
    const game = await tableWith(['Cyclonic Rift'], { battlefield: [[3, 'Zombie'], 'Gladecover Scout'] });
    game.play('cast Cyclonic Rift target:Zombie');
    expect(game.count('Zombie')).toBe(2);
    game.play('cast Cyclonic Rift mode:overload');
    expect(game.game.battlefield).toEqual([]);
  });

  test('kicker is asked when it changes the damage', async () => {
    const game = await tableWith(['Burst Lightning'], { battlefield: ['Serra Angel'] });
    game.play('cast Burst Lightning target:Serra Angel', 'next yes');
    expect(game.count('Serra Angel')).toBe(0);
  });

  test('Phyrexian mana is paid with the life that is answered', async () => {
    const game = await tableWith(['Dismember'], { battlefield: ['Serra Angel'] });
    game.play('cast Dismember target:Serra Angel');
    expect(game.game.question?.choices).toEqual(['0', '2', '4']);
    game.play('next 4');
    expect([game.count('Serra Angel'), game.game.life]).toEqual([0, [36]]);
  });

  test('an evoked creature enters, and then dies', async () => {
    const game = await tableWith(['Shriekmaw', 'Blood Artist'], { battlefield: ['Serra Angel'] });
    game.play('cast Blood Artist', 'cast Shriekmaw target:Serra Angel mode:evoke');
    expect([game.count('Serra Angel'), game.game.life]).toEqual([0, [42]]);
  });

  test('a card that is cycled is not cast', async () => {
    const game = await tableWith(['Slice and Dice', 'Guttersnipe'], { battlefield: ['Gladecover Scout', 'Zombie'] });
    game.play('cast Guttersnipe', 'cast Slice and Dice mode:cycling');
    game.settle();
    expect([game.count('Gladecover Scout'), game.count('Zombie'), game.game.library]).toEqual([0, 1, 40]);
  });

  test('so is one whose cycling does nothing to the Horde', async () => {
    const game = await tableWith(["Akroma's Vengeance"], { battlefield: ['Zombie'] });
    game.play("cast Akroma's Vengeance mode:cycling");
    expect(game.count('Zombie')).toBe(1);
  });

  test('a way of casting that the bot does not apply is flagged', async () => {
    const game = await tableWith(['Bane of the Living']);
    game.play('cast Bane of the Living mode:morph');
    expect(game.panel).toContain('does not apply morph');
  });
});

describe('targets', () => {
  test('only legal ones are offered, and an illegal one is refused with its cause', async () => {
    const battlefield = ['Gladecover Scout', 'Serra Angel', 'Zombie', 'Black Knight'];
    const game = await tableWith(['Doom Blade', 'Swords to Plowshares'], { battlefield });
    expect(() => game.play('cast Doom Blade target:Gladecover Scout')).toThrow(/hexproof/);
    expect(() => game.play('cast Doom Blade target:Zombie')).toThrow(/nonblack/);
    expect(() => game.play('cast Swords to Plowshares target:Black Knight')).toThrow(/protection from white/);
    game.play('cast Doom Blade');
    expect(game.game.question?.choices).toEqual(['Serra Angel', 'none']);
  });

  test('a name that fits nothing is refused before X is asked', async () => {
    const game = await tableWith(['Blaze'], { battlefield: ['Zombie'] });
    expect(() => game.play('cast Blaze target:Walrus')).toThrow(/Walrus/);
    expect(game.game.waiting).toBe('turn');
  });

  test('a target that proves illegal after an answer ends the question', async () => {
    const game = await tableWith(
      [spell('Forked', 'Choose one —\n• Destroy target Zombie.\n• Tap target Zombie.\n• You gain 2 life.')],
      { battlefield: ['Zombie'] },
    );
    game.play('cast Forked target:Zombie');
    game.play(`next ${game.game.question!.choices[2]!}`);
    expect([game.game.waiting, game.count('Zombie'), game.game.life]).toEqual(['turn', 1, [40]]);
    expect(game.panel).toMatch(/Dropped/);
  });

  test('a card that cannot be read shows its text, whatever was named with it', async () => {
    const game = await tableWith([spell('Hum', 'Target opponent hums, and their best creature waltzes.')], {
      battlefield: ['Zombie'],
    });
    game.play('cast Hum target:Zombie x:2 mode:loudly');
    expect(game.game.question?.text).toMatch(/best creature waltzes/);
    game.play('next');
    expect(game.game.waiting).toBe('turn');
  });
});

describe('counterspells', () => {
  test('one goes back to a spell that has resolved, and is a cast itself', async () => {
    const game = await tableWith(['Counterspell', 'Guttersnipe'], { top: ['Grave Titan'] });
    game.play('cast Guttersnipe');
    game.hordeTurn();
    const { library } = game.game;
    game.play('cast Counterspell');
    expect([game.count('Grave Titan'), game.count('Zombie'), game.game.library]).toEqual([0, 0, library - 2]);
  });

  test('one that cannot take the spell is refused', async () => {
    const game = await tableWith(['Negate'], { top: ['Grave Titan'] });
    game.hordeTurn();
    expect(() => game.play('cast Negate target:Grave Titan')).toThrow(/noncreature/);
    expect(game.count('Grave Titan')).toBe(1);
  });

  test('undo takes back the whole of it', async () => {
    const game = await tableWith(['Counterspell'], { top: ['Grave Titan'] });
    game.hordeTurn();
    const before = game.game.battlefield;
    game.play('cast Counterspell', 'undo');
    expect(game.game.battlefield).toEqual(before);
  });
});

describe('other rule sets', () => {
  test('a creature of power 3 or more adds Threat', async () => {
    const game = await tableWith(['Serra Angel', 'Grizzly Bears'], { start: 'rules:wilds' });
    const before = game.game.counters.threat!;
    game.play('cast Grizzly Bears');
    expect(game.game.counters.threat).toBe(before);
    game.play('cast Serra Angel');
    expect(game.game.counters.threat).toBe(before + 1);
  });

  test('in ffa the other seats are opponents too', async () => {
    const game = await tableWith(['Exsanguinate'], { start: 'rules:ffa players:3 life:20' });
    game.play('cast Exsanguinate x:2 player:1');
    expect(game.game.life.slice(1)).toEqual([18, 18]);
  });
});
