import { describe, expect, it } from 'vitest';
import { instant } from '../../src/cards/dsl/cards.js';
import { findBuiltInDeck } from '../../src/cards/index.js';
import { blockersOf } from '../../src/engine/index.js';
import { scenario, type Board } from '../support/scenario.js';

/** Casts just this card, with a life total that shows what the Horde gains. */
const casting = (card: string, board: Board = {}) =>
  scenario('classic', {
    house: ['horde-life'],
    ...board,
    library: [card, ...(board.library ?? ['20 Filler'])],
  }).hordeTurn();
/** A turn of the Lich's in which he draws and casts nothing. */
const activating = (board: Board) =>
  scenario('lich', { house: ['refill=0'], hand: ['7 Filler'], ...board }).hordeTurn();
const CREATURE = { filter: { is: 'type', type: 'creature' } };

describe('the lich deck', () => {
  const list = findBuiltInDeck('lich')!.list(1);

  it('is at least 60 black cards of at least 20 names, and the six Phylacteries', () => {
    const black = list.filter(({ card }) => card.colors.includes('B') && !card.token);
    expect(black.reduce((sum, { count }) => sum + count, 0)).toBeGreaterThanOrEqual(60);
    expect(black.length).toBeGreaterThanOrEqual(20);
    expect(list.filter((entry) => !black.includes(entry)).map(({ card, count }) => `${count} ${card.name}`)).toEqual([
      "1 Angel's Feather",
      "1 Kraken's Eye",
      "1 Demon's Horn",
      "1 Dragon's Claw",
      "1 Wurm's Tooth",
      "1 Golem's Heart",
    ]);
  });
});

describe('Phylacteries', () => {
  it.each([
    ["Angel's Feather", 'w', 'ubrga'],
    ["Kraken's Eye", 'u', 'wbrga'],
    ["Demon's Horn", 'b', 'wurga'],
    ["Dragon's Claw", 'r', 'wubga'],
    ["Wurm's Tooth", 'g', 'wubra'],
    ["Golem's Heart", 'a', 'wubrg'],
  ])('%s gains 1 for a spell of "%s" and nothing for the rest', (name, colors, others) => {
    const table = scenario('lich', { battlefield: [name] });
    expect(table.do({ type: 'spell', colors: others }).counters.life).toBe(0);
    expect(table.do({ type: 'spell', colors }).counters.life).toBe(1);
  });

  it("Demon's Horn sees its controller's own spells under other rules", () => {
    expect(casting('Bogstomper', { battlefield: ["Demon's Horn"] }).counters.life).toBe(21);
  });
});

describe("the Lich's creatures", () => {
  it('Bogstomper attacks for 6', () => {
    expect(casting('Bogstomper').attack).toBe(6);
  });

  it('Child of Night gains what it deals', () => {
    const table = casting('Child of Night').take();
    expect([table.life, table.counters.life]).toEqual([18, 22]);
  });

  it('Vampire Nighthawk flies, kills what it touches and gains what it deals', () => {
    const table = casting('Vampire Nighthawk');
    expect(table.stack('Vampire Nighthawk').traits.keywords).toEqual(expect.arrayContaining(['flying', 'deathtouch']));
    expect(table.take().counters.life).toBe(22);
  });

  it('Doomed Dissenter leaves a Zombie when it dies, and none when exiled', () => {
    const table = scenario('lich', { battlefield: ['2 Doomed Dissenter'] });
    table.remove('Doomed Dissenter').remove('Doomed Dissenter', { how: 'exile' });
    expect(table.battlefield).toEqual(["Lich's Mastery", 'Zombie 2/2']);
  });

  it('Dread Shade grows until end of turn', () => {
    const table = activating({ battlefield: ['Dread Shade'] });
    expect(table.battlefield).toContain('Dread Shade 4/4');
    expect(table.take().battlefield).toContain('Dread Shade 3/3');
  });

  it('Festering Goblin shrinks a creature as it dies', () => {
    const table = scenario('classic', { battlefield: ['Festering Goblin'] }).remove('Festering Goblin');
    expect(table.instructions).toMatchObject([
      { effect: { do: 'modify', power: -1, toughness: -1, what: { pick: 'target', group: CREATURE } } },
    ]);
  });

  it('Ghastly Gloomhunter has two counters only when kicked', () => {
    expect(casting('Ghastly Gloomhunter').take().counters.life).toBe(23);
    const raised = activating({ battlefield: ['Gravewaker'], graveyard: ['Ghastly Gloomhunter'] });
    expect(raised.battlefield).toContain('Ghastly Gloomhunter 1/1');
  });

  it("Ghoulcaller's Accomplice trades itself for a Zombie, from the graveyard only", () => {
    const table = activating({ battlefield: ["Ghoulcaller's Accomplice"], graveyard: ["Ghoulcaller's Accomplice"] });
    expect(table.battlefield).toEqual(["Lich's Mastery", "Ghoulcaller's Accomplice 2/2", 'Zombie 2/2']);
    expect(table.exile).toEqual(["Ghoulcaller's Accomplice"]);
  });

  it('Gravedigger returns a creature card, and enters without one', () => {
    expect(casting('Gravedigger', { graveyard: ['Bogstomper', 'Murder'] }).hand).toEqual(['Bogstomper']);
    expect(casting('Gravedigger').battlefield).toEqual(['Gravedigger 2/2']);
  });

  it('Gravewaker raises a creature tapped, so it misses the attack', () => {
    const table = activating({ battlefield: ['Gravewaker'], graveyard: ['Bogstomper'] });
    expect(table.battlefield).toContain('Bogstomper 6/5');
    expect(table.attack).toBe(5);
  });

  it('Imperious Oligarch attacks untapped and leaves a flying Spirit', () => {
    const table = activating({ battlefield: ['Imperious Oligarch'] }).take();
    expect(blockersOf(table.game)).toHaveLength(1);
    expect(table.remove('Imperious Oligarch').stack('Spirit').traits).toMatchObject({
      power: 1,
      toughness: 1,
      keywords: ['flying'],
    });
  });

  it('Miasmic Mummy makes everyone discard', () => {
    const table = scenario('lich', { house: ['refill=0'], hand: ['8 Miasmic Mummy'] }).hordeTurn();
    expect(table.instructions).toMatchObject([{ effect: { do: 'discard', who: 'each-player', amount: 1 } }]);
    expect(table.graveyard).toEqual(['Miasmic Mummy']);
  });

  it('Ravenous Chupacabra destroys a creature of yours', () => {
    expect(casting('Ravenous Chupacabra').instructions).toMatchObject([
      { effect: { do: 'destroy', what: { pick: 'target', group: { side: 'opponents', ...CREATURE } } } },
    ]);
  });

  it('Reassembling Skeleton comes back tapped', () => {
    const table = activating({ graveyard: ['Reassembling Skeleton'] });
    expect(table.stack('Reassembling Skeleton').card.tapped).toBe(true);
    expect(table.graveyard).toEqual([]);
  });

  it('Sanitarium Skeleton goes back to his hand', () => {
    const table = activating({ graveyard: ['Sanitarium Skeleton'] });
    expect(table.hand).toContain('Sanitarium Skeleton');
    expect(table.graveyard).toEqual([]);
  });

  it('Sentry of the Underworld pays 3 life to survive one destruction', () => {
    const table = activating({ battlefield: ['Sentry of the Underworld'], counters: { life: 3 } });
    expect([table.counters.life, table.hand.length]).toEqual([0, 4]);
    expect(table.remove('Sentry').battlefield).toContain('Sentry of the Underworld 3/3');
    expect(table.remove('Sentry').graveyard).toEqual(['Sentry of the Underworld']);
  });

  it.each([
    ['Skymarch Bloodletter', 1],
    ['Vampire Sovereign', 3],
  ])('%s drains one player of %i', (name, amount) => {
    const table = casting(name, { players: 3 });
    expect([table.life, table.counters.life]).toEqual([60 - amount, 20 + amount]);
  });

  it('Undead Servant brings a Zombie for each of its name in the graveyard', () => {
    const table = casting('Undead Servant', { graveyard: ['2 Undead Servant', 'Walking Corpse'] });
    expect(table.battlefield).toEqual(['Undead Servant 3/2', '2 Zombie 2/2']);
  });

  it('Vampire Neonate taps to take 1 from each player and gain just 1', () => {
    const table = activating({ players: 3, battlefield: ['Vampire Neonate'] });
    expect([table.life, table.counters.life]).toEqual([27, 1]);
    expect(table.stack('Vampire Neonate').card.tapped).toBe(true);
  });
});

describe("the Lich's spells", () => {
  it('Corpse Churn mills three and may take one of them', () => {
    const table = casting('Corpse Churn', { library: ['Filler', 'Bogstomper', '5 Filler'] });
    expect(table.hand).toEqual(['Bogstomper']);
    expect(table.graveyard).toEqual(['Filler', 'Filler', 'Corpse Churn']);
  });

  it('Corpse Churn mills with no creature to return', () => {
    expect(casting('Corpse Churn').library).toHaveLength(17);
  });

  it('Disentomb returns one creature card, and cannot be cast without one', () => {
    expect(casting('Disentomb', { graveyard: ['2 Bogstomper'] }).hand).toEqual(['Bogstomper']);
    expect(casting('Disentomb', { graveyard: ['Murder'] }).cast).toEqual([]);
  });

  it.each([
    [0, 0],
    [1, 1],
    [3, 2],
  ])('Soul Salvage with %i dead returns %i', (dead, returned) => {
    const table = casting('Soul Salvage', { graveyard: [`${dead} Bogstomper`] });
    expect(table.cast).toEqual(['Soul Salvage']);
    expect(table.hand).toHaveLength(returned);
  });

  it('Essence Drain deals 3 and gains 3', () => {
    const table = casting('Essence Drain').answer('creature');
    expect(table.instructions).toMatchObject([{ effect: { do: 'damage', amount: 3 } }]);
    expect([table.life, table.counters.life]).toEqual([20, 23]);
  });

  it('Mind Rot has one player discard two', () => {
    expect(casting('Mind Rot').instructions).toMatchObject([
      { effect: { do: 'discard', who: 'target-opponent', amount: 2 } },
    ]);
  });

  it("Murder destroys a creature of yours, never the Horde's", () => {
    const table = casting('Murder', { battlefield: ['Bogstomper'] });
    expect(table.instructions).toMatchObject([
      { effect: { do: 'destroy', what: { pick: 'target', group: CREATURE } } },
    ]);
    expect(table.battlefield).toEqual(['Bogstomper 6/5']);
  });

  it.each([
    [1, '6/5'],
    [2, '8/7'],
  ])('Necromantic Summons with %i other spells in the graveyard raises a 6/5 as a %s', (spells, size) => {
    const table = casting('Necromantic Summons', {
      graveyard: ['Bogstomper', 'Filler', [spells - 1, instant('Trick', '{B}', [])]],
    });
    expect(table.answer('none').battlefield).toEqual([`Bogstomper ${size}`]);
  });
});

describe("the Lich's court", () => {
  it('Epicure of Blood takes 1 from each player whenever the Horde gains life', () => {
    const table = casting('Skymarch Bloodletter', { players: 2, battlefield: ['Epicure of Blood'] });
    expect(table.life).toBe(40 - 1 - 2);
  });

  it('Falkenrath Noble drains 1 for each death, its own too', () => {
    const table = scenario('classic', { house: ['horde-life'], battlefield: ['Falkenrath Noble', '2 Zombie'] });
    table.wipe({ how: 'destroy' });
    expect([table.life, table.counters.life]).toEqual([17, 23]);
  });

  it('Massacre Wurm shrinks only your creatures', () => {
    const table = casting('Massacre Wurm', { battlefield: ['Zombie'] });
    expect(table.instructions).toMatchObject([{ effect: { do: 'modify', power: -2, toughness: -2 } }]);
    expect(table.battlefield).toEqual(['Zombie 2/2', 'Massacre Wurm 6/5']);
  });

  it('Sheoldred, Whispering One raises a creature in his upkeep, and takes one in yours', () => {
    const table = activating({ battlefield: ['Sheoldred, Whispering One'], graveyard: ['Walking Corpse'] });
    expect(table.battlefield).toContain('Walking Corpse 2/2');
    expect(table.take().instructions).toMatchObject([{ effect: { do: 'edict', amount: 1 } }]);
  });
});
