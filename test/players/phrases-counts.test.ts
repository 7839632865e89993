import { describe, expect } from 'vitest';
import { tableWith, testWithData as test } from '../rules/table.js';
import { invented } from '../support/scryfall-catalogue.js';

/* Two players begin with 40 life against a library of 40. */

const card = (name: string, type: string, text: string) =>
  invented(name, { type_line: type, oracle_text: text, power: undefined, toughness: undefined });
const sorcery = (name: string, text: string) => card(name, 'Sorcery', text);

const ZOMBIES = { battlefield: [[3, 'Zombie']] } as const;

describe("a count of the player's own cards", () => {
  test("devotion is asked, and is at least the card's own", async () => {
    const game = await tableWith(['Gray Merchant of Asphodel'], ZOMBIES);
    game.play('cast card:Gray Merchant of Asphodel');
    expect(game.game.question?.text).toMatch(/your devotion to black.*counting any on the panel/);
    game.play('next');
    expect(game.game).toMatchObject({ life: [42], library: 38 });
    game.play('cast card:Gray Merchant of Asphodel', 'next answer:7');
    expect(game.game).toMatchObject({ life: [49], library: 31 });
  });

  test('one that is used twice is asked once', async () => {
    const game = await tableWith(['Tendrils of Corruption'], ZOMBIES);
    game.play('cast card:Tendrils of Corruption target:Zombie');
    expect(game.game.question?.text).toMatch(/Swamps that you control/);
    game.play('next answer:4');
    expect(game.count('Zombie')).toBe(2);
    expect(game.game).toMatchObject({ life: [44], question: null });
  });

  test('one for both power and toughness is asked once', async () => {
    const game = await tableWith(['Mutilate'], ZOMBIES);
    game.play('cast card:Mutilate', 'next answer:1');
    expect(game.sizes('Zombie')).toEqual(['1/1']);
    expect(game.game.question).toBeNull();
  });

  test("the Horde's Vampires are not the player's", async () => {
    const game = await tableWith(['Malakir Bloodwitch'], { battlefield: [[3, 'Vampire Nighthawk']] });
    game.play('cast card:Malakir Bloodwitch', 'next');
    expect(game.game).toMatchObject({ life: [41], library: 39 });
  });

  test("a count of all creatures adds the Horde's to the answer", async () => {
    const game = await tableWith(['Congregate', 'Chain Reaction'], { battlefield: ['Zombie Giant', 'Zombie'] });
    game.play('cast card:Congregate');
    expect(game.game.question?.text).toMatch(/creatures that all the players control/);
    game.play('next answer:3');
    expect(game.game.life).toEqual([50]);
    game.play('cast card:Chain Reaction', 'next answer:2');
    expect([game.count('Zombie Giant'), game.count('Zombie')]).toEqual([1, 0]);
  });

  test("each player's own number is theirs alone", async () => {
    const game = await tableWith(['Netherborn Phalanx', 'Acidic Soil'], { ...ZOMBIES, start: 'rules:ffa' });
    const { life, library } = game.game;
    game.play('cast card:Acidic Soil');
    expect(game.game.question?.text).toMatch(/seat 1 alone/);
    game.play('next answer:5', 'next answer:3');
    expect(game.game).toMatchObject({ life: [life[0]! - 5, life[1]! - 3], library });
    game.play('cast card:Netherborn Phalanx', 'next answer:1');
    expect(game.game).toMatchObject({ life: [life[0]! - 5, life[1]! - 4], library: library - 3 });
  });

  test('only what changes a total is asked', async () => {
    const game = await tableWith(['Shamanic Revelation'], { battlefield: ['Zombie Giant'] });
    game.play('cast card:Shamanic Revelation');
    expect(game.game.question?.text).toMatch(/power 4 or more/);
    game.play('next answer:2');
    expect(game.game).toMatchObject({ life: [48], question: null });
  });

  test("the sacrificed creature's power is asked", async () => {
    const game = await tableWith(['Fling'], ZOMBIES);
    game.play('cast card:Fling target:horde', 'next answer:6');
    expect(game.game).toMatchObject({ library: 34, question: null });
    expect(game.count('Zombie')).toBe(3);
  });

  test('a card that only the player saw is asked about', async () => {
    const game = await tableWith(['Dark Confidant'], { start: 'setup_turns:3' });
    game.play('cast card:Dark Confidant', 'next');
    expect(game.game.question?.text).toMatch(/mana value/);
    game.play('next answer:3');
    expect(game.game.life).toEqual([37]);
  });

  test('a static ability takes its number as it enters, and the table can change it', async () => {
    const text = 'Creatures your opponents control get -1/-0 for each enchantment you control.';
    const game = await tableWith([card('Gloom Veil', 'Enchantment', text)], { battlefield: ['Zombie Giant'] });
    game.play('cast card:Gloom Veil');
    expect(game.game.question?.text).toMatch(/enchantments that you control, leaving out this card/);
    game.play('next answer:2');
    expect(game.sizes('Zombie Giant')).toEqual(['2/5']);
    game.play('fix do:set card:Gloom Veil value:0');
    expect(game.sizes('Zombie Giant')).toEqual(['4/5']);
  });

  test("a static ability's condition is not read from the Horde's graveyard", async () => {
    const text =
      'As long as there are seven or more cards in your graveyard, creatures your opponents control get -1/-0.';
    const game = await tableWith([card('Gloom Veil', 'Enchantment', text)], {
      ...ZOMBIES,
      graveyard: [[9, 'Walking Corpse']],
    });
    game.play('cast card:Gloom Veil', 'next answer:6');
    expect(game.sizes('Zombie')).toEqual(['2/2']);
    game.play('fix do:set card:Gloom Veil value:+1');
    expect(game.sizes('Zombie')).toEqual(['1/2']);
  });
});

describe("a condition on the player's own game", () => {
  test('morbid is asked until the bot has seen a death', async () => {
    const game = await tableWith(['Tragic Slip'], { battlefield: [[2, 'Zombie Giant'], 'Zombie'] });
    game.play('cast card:Tragic Slip target:Zombie Giant');
    expect(game.game.question?.text).toMatch(/died this turn/);
    game.play('next answer:yes');
    expect(game.count('Zombie Giant')).toBe(1);
    game.play('cast card:Tragic Slip target:Zombie Giant');
    expect(game.count('Zombie Giant')).toBe(0);
  });

  test.for([
    ['no', 38],
    ['yes', 36],
  ] as const)('metalcraft is a yes or a no: %s', async ([answer, library]) => {
    const game = await tableWith(['Galvanic Blast']);
    game.play('cast card:Galvanic Blast target:horde');
    expect(game.game.question?.text).toMatch(/artifacts that you control at least 3/);
    game.play(`next answer:${answer}`);
    expect(game.game.library).toBe(library);
  });

  test("threshold does not read the Horde's graveyard", async () => {
    const game = await tableWith(['Thermal Blast'], {
      battlefield: ['Zombie Giant'],
      graveyard: [[9, 'Walking Corpse']],
    });
    game.play('cast card:Thermal Blast target:Zombie Giant', 'next answer:no');
    expect(game.count('Zombie Giant')).toBe(1);
  });

  test('a fact that the bot does not keep is asked in the words of the card', async () => {
    const game = await tableWith([sorcery('Levy', 'If you control your commander, each opponent loses 3 life.')]);
    game.play('cast card:Levy');
    expect(game.game.question?.text).toContain('you control your commander');
    game.play('next answer:yes');
    expect(game.game.library).toBe(37);
  });
});

describe('what the bot has kept this turn', () => {
  test('life gained is not asked, and is forgotten with the turn', async () => {
    const game = await tableWith(['Defiling Daemogoth', 'Sacred Nectar'], { start: 'setup_turns:3' });
    game.play('cast card:Defiling Daemogoth', 'cast card:Sacred Nectar', 'next');
    expect(game.game).toMatchObject({ library: 36, question: null });
    game.play('next');
    expect(game.game.library).toBe(36);
  });

  test("the Horde's deaths are counted, and the players' are asked", async () => {
    const toll = sorcery('Toll', 'You gain 2 life for each creature that died this turn.');
    const game = await tableWith(['Wrath of God', toll], ZOMBIES);
    game.play('cast card:Wrath of God', 'cast card:Toll', 'next answer:1');
    expect(game.game.life).toEqual([48]);
  });
});
