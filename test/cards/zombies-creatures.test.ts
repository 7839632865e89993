import { expect, test } from 'vitest';
import { scenario, type Board } from '../support/scenario.js';

function casting(cards: string[], board: Board = {}) {
  return scenario('classic', { ...board, library: [...cards, '20 Filler'] }).hordeTurn();
}

function withBoard(...battlefield: string[]) {
  return scenario('classic', { players: 2, battlefield });
}

test.each([
  ['Walking Corpse', 2, []],
  ['Cursed Minotaur', 3, ['menace']],
  ['Gluttonous Zombie', 3, ['fear']],
])('%s attacks for %i', (name, power, keywords) => {
  const table = casting([name]);
  expect(table.attack).toBe(power);
  expect(table.stack(name).traits.keywords).toEqual(keywords);
});

test('Boneknitter regenerates Zombies and nothing else', () => {
  const table = scenario('ffa', { battlefield: ['Boneknitter', 'Zombie', 'Grave Titan'] }).wipe({ how: 'destroy' });
  expect(table.battlefield).toEqual(['Boneknitter 1/1', 'Zombie 2/2']);
});

test('Walking Dead regenerates only itself', () => {
  const table = scenario('ffa', { battlefield: ['Walking Dead', 'Zombie'] }).wipe({ how: 'destroy' });
  expect(table.battlefield).toEqual(['Walking Dead 1/1']);
});

test('Butcher Ghoul comes back once, with a counter', () => {
  const table = withBoard('Butcher Ghoul');
  expect(table.remove('Butcher Ghoul').battlefield).toEqual(['Butcher Ghoul 2/2']);
  expect(table.remove('Butcher Ghoul').graveyard).toEqual(['Butcher Ghoul']);
});

test('Cackling Fiend has each player discard', () => {
  expect(casting(['Cackling Fiend']).instructions).toMatchObject([
    { effect: { do: 'discard', who: 'each-opponent', amount: 1 } },
  ]);
});

test('Champion of the Perished grows with each other Zombie that enters', () => {
  const table = casting(['Zombie', 'Champion of the Perished', '2 Zombie', 'Grave Titan']);
  expect(table.battlefield).toContain('Champion of the Perished 1/1');
  // Two tokens from the wave, and two each from the Titan's arrival and attack.
  expect(table.take().hordeTurn().battlefield).toContain('Champion of the Perished 7/7');
});

test('Diregraf Colossus counts the dead Zombies, and adds a tapped Zombie to each later Zombie spell', () => {
  const table = casting(['Diregraf Colossus', 'Zombie', 'Bad Moon'], { graveyard: ['3 Zombie', 'Grave Titan'] });
  expect(table.battlefield).toEqual(['Diregraf Colossus 5/5']);
  expect(table.take().hordeTurn().battlefield).toContain('2 Zombie 3/3');
  expect(table.attack).toBe(6 + 3);
});

test('Diregraf Colossus counts itself and its company when it enters from the graveyard', () => {
  const table = casting(['Zombie Apocalypse'], { graveyard: ['2 Zombie', 'Diregraf Colossus'] });
  expect(table.battlefield).toContain('Diregraf Colossus 5/5');
});

test('Fleshbag Marauder has everyone sacrifice a creature, itself if it is alone', () => {
  const table = casting(['Fleshbag Marauder']);
  expect(table.instructions).toMatchObject([{ effect: { do: 'edict', who: 'each-player', amount: 1 } }]);
  expect(table.graveyard).toEqual(['Fleshbag Marauder']);
});

test("Geralf's Messenger enters tapped and drains one player for 2, and does both again after dying once", () => {
  const table = casting(["Geralf's Messenger"], { players: 2 });
  expect([table.life, table.waiting]).toEqual([38, 'turn']);
  expect(table.remove("Geralf's Messenger").battlefield).toEqual(["Geralf's Messenger 4/3"]);
  expect(table.life).toBe(36);
  expect(table.remove("Geralf's Messenger").battlefield).toEqual([]);
});

test('Grave Titan makes two Zombies on entering, and two that miss the combat on attacking', () => {
  const table = casting(['Grave Titan']);
  expect(table.battlefield).toEqual(['Grave Titan 6/6', '4 Zombie 2/2']);
  expect(table.attack).toBe(10);
});

test('Graveborn Muse draws and loses life for each Zombie at upkeep', () => {
  const table = casting(['2 Walking Corpse'], { battlefield: ['Graveborn Muse', 'Zombie'] });
  expect(table.battlefield).toContain('2 Walking Corpse 2/2');
  expect(table.library).toHaveLength(20 - 2 - 1);
});

test('Gravecrawler is cast from the graveyard only beside a Zombie', () => {
  const beside = (creature: string) =>
    scenario('ffa', { graveyard: ['Gravecrawler'], battlefield: [creature] }).hordeTurn();
  expect(beside('Zombie').battlefield).toContain('Gravecrawler 2/1');
  expect(beside('Goblin').graveyard).toContain('Gravecrawler');
});

test("Gray Merchant of Asphodel drains each player for the Horde's devotion, and gains it all", () => {
  const board = { players: 2, battlefield: ['Bad Moon', 'Zombie'], house: ['horde-life'] };
  const table = casting(['Gray Merchant of Asphodel'], board);
  expect(table.life).toBe(40 - 2 * 3);
  expect(table.counters.life).toBe(20 + 6);
});

test('Headless Rider leaves a token for itself and each other nontoken Zombie', () => {
  const table = withBoard('Headless Rider', 'Walking Corpse', '3 Zombie', 'Grave Titan');
  expect(table.wipe({ how: 'destroy' }).battlefield).toEqual(['2 Zombie 2/2']);
});

test('Infectious Horror drains each player for 2 as it attacks', () => {
  expect(withBoard('Infectious Horror').hordeTurn().life).toBe(36);
});

test('Josu Vess, Lich Knight brings eight Knights with menace only when kicked', () => {
  const table = casting(['Josu Vess, Lich Knight']);
  expect(table.battlefield).toEqual(['Josu Vess, Lich Knight 4/5', '8 Zombie Knight 2/2']);
  expect(table.stack('Zombie Knight').traits.keywords).toEqual(['menace']);
  const returned = casting(['Living Death'], { graveyard: ['Josu Vess, Lich Knight'] });
  expect(returned.battlefield).toEqual(['Josu Vess, Lich Knight 4/5']);
});

test("Liliana's Reaver costs a card and makes a Zombie only when it hits a player", () => {
  const table = withBoard("Liliana's Reaver").hordeTurn().block("Liliana's Reaver").take();
  expect(table.battlefield).toEqual(["Liliana's Reaver 4/3"]);
  expect(table.hordeTurn().take().instructions).toMatchObject([
    { effect: { do: 'discard', who: 'defender', amount: 1 } },
  ]);
  expect(table.stack('Zombie').cards).toMatchObject([{ tapped: true }]);
});

test('Maalfeld Twins leaves two Zombies when it dies, and none when exiled', () => {
  const table = withBoard('2 Maalfeld Twins').remove('Maalfeld Twins', { how: 'exile' });
  expect(table.battlefield).toEqual(['Maalfeld Twins 4/4']);
  expect(table.remove('Maalfeld Twins').battlefield).toEqual(['2 Zombie 2/2']);
});

test("Noxious Ghoul shrinks every non-Zombie, the Horde's too", () => {
  const table = casting(['Noxious Ghoul'], { battlefield: ['Goblin', 'Zombie'] });
  expect(table.instructions).toMatchObject([{ effect: { do: 'modify', power: -1, toughness: -1 }, times: 1 }]);
  expect(table.battlefield).toEqual(['Zombie 2/2', 'Noxious Ghoul 3/3']);
});

test("Rotting Regisaur discards from the Horde's hand at upkeep", () => {
  const table = casting([], { battlefield: ['Rotting Regisaur'], hand: ['Walking Corpse'] });
  expect(table.graveyard).toContain('Walking Corpse');
  expect(table.attack).toBe(7);
});

test('Shambling Ghoul enters tapped', () => {
  const table = casting(['Shambling Ghoul']);
  expect(table.waiting).toBe('turn');
  expect(table.hordeTurn().attack).toBe(2);
});

test('Soulless One counts Zombies in play and in the graveyard', () => {
  const table = scenario('classic', {
    battlefield: ['Soulless One', '2 Zombie'],
    graveyard: ['Walking Corpse', 'Grave Titan'],
  });
  expect(table.battlefield).toContain('Soulless One 4/4');
  expect(table.remove('Zombie', { how: 'exile' }).battlefield).toContain('Soulless One 3/3');
});

test('Vengeful Dead drains each player when it or another Zombie dies', () => {
  const table = withBoard('Vengeful Dead', 'Zombie', 'Goblin');
  expect(['Goblin', 'Zombie', 'Vengeful Dead'].map((name) => table.remove(name).life)).toEqual([40, 38, 36]);
});

test('Skinrender puts three -1/-1 counters on a creature of yours', () => {
  const table = casting(['Skinrender']);
  expect(table.instructions).toMatchObject([{ effect: { do: 'counters', counter: '-1/-1', count: 3 } }]);
  expect(table.battlefield).toEqual(['Skinrender 3/3']);
});

test('Twisted Abomination regenerates only itself', () => {
  const table = scenario('ffa', { battlefield: ['Twisted Abomination', 'Zombie'] }).wipe({ how: 'destroy' });
  expect(table.battlefield).toEqual(['Twisted Abomination 5/3']);
});
