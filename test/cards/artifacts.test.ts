import { describe, expect, it } from 'vitest';
import { hugeGolem } from '../../src/cards/library/artifacts.js';
import { stacksOf } from '../../src/engine/index.js';
import { cardNamed, scenario, type Board, type Listed, type Scenario } from '../support/scenario.js';

const casting = (card: Listed, board: Board = {}) =>
  scenario('solo', { ...board, library: [card, '20 Filler'] }).hordeTurn();
const holding = (...battlefield: Listed[]) => scenario('solo', { battlefield });
const keywords = (table: Scenario) => stacksOf(table.game).map(({ traits }) => traits.keywords);

describe('artifact tokens', () => {
  it.each(['destroy', 'exile', 'bounce'] as const)('a Drone drains each player of 2 on a %s', (how) => {
    const table = scenario('classic', { players: 2, house: ['horde-life'], battlefield: ['Drone'] });
    expect(keywords(table)).toEqual([['deathtouch']]);
    table.remove('Drone', { how });
    expect([table.life, table.counters.life]).toEqual([36, 22]);
  });

  it('a Construct counts artifacts, itself and noncreatures included', () => {
    const table = holding('Construct', 'Golem', 'Darksteel Forge', 'Walking Corpse');
    expect(table.battlefield).toContain('Construct 3/3');
    expect(table.remove('Golem', { how: 'exile' }).battlefield).toContain('Construct 2/2');
  });

  it('Golems come in 3/3 and 9/9', () => {
    expect(casting('Filler', { battlefield: ['Golem', hugeGolem] }).attack).toBe(12);
  });
});

describe('artifact cards', () => {
  it.each([
    ['Bronze Sable', 2, []],
    ['Iron Myr', 1, []],
    ['Memnite', 1, []],
    ['Metallic Sliver', 1, []],
    ['Omega Myr', 1, []],
    ['Hexplate Golem', 5, []],
    ['Lumengrid Gargoyle', 4, ['flying']],
    ['Darksteel Gargoyle', 3, ['flying', 'indestructible']],
  ])('%s attacks for %i', (name, attack, printed) => {
    const table = casting(name);
    expect([table.attack, keywords(table)]).toEqual([attack, [printed]]);
  });

  it.each(['Treasure', 'Sol Ring', 'Darksteel Ingot'])('%s does not attack, but grows a Construct', (name) => {
    expect(casting(name, { battlefield: ['Construct'] }).attack).toBe(2);
  });

  it('Darksteel Ingot outlasts an artifact wipe', () => {
    const table = holding('Darksteel Ingot', 'Sol Ring').wipe({ how: 'destroy', what: 'artifacts' });
    expect(table.battlefield).toEqual(['Darksteel Ingot']);
  });

  it('Servo Exhibition makes two Servos', () => {
    expect(casting('Servo Exhibition').battlefield).toEqual(['2 Servo 1/1']);
  });

  it.each([
    ['Disperse', { do: 'bounce', what: { group: { filter: { is: 'not', filter: { type: 'land' } } } } }],
    ['Shatter', { do: 'destroy', what: { group: { filter: { type: 'artifact' } } } }],
    ['Virus Beetle', { do: 'discard', who: 'each-opponent', amount: 1 }],
  ])('%s tells the players what to do', (name, effect) => {
    expect(casting(name).instructions).toMatchObject([{ effect }]);
  });

  it('Baleful Strix draws where the Horde has a hand', () => {
    expect(
      scenario('classic', { library: ['Baleful Strix', 'Myr Sire', 'Filler'] })
        .hordeTurn()
        .eventsOf('moved')
        .filter(({ cause }) => cause === 'draw'),
    ).toMatchObject([{ count: 1 }]);
  });

  it('Chief of the Foundry boosts only other artifact creatures', () => {
    expect(holding('Chief of the Foundry', 'Golem', 'Walking Corpse').battlefield).toEqual([
      'Chief of the Foundry 2/3',
      'Golem 4/4',
      'Walking Corpse 2/2',
    ]);
  });

  it('Darksteel Forge keeps every artifact from destruction, itself too', () => {
    const table = holding('Darksteel Forge', 'Golem', 'Walking Corpse').wipe({ how: 'destroy', what: 'nonland' });
    expect(table.battlefield).toEqual(['Darksteel Forge', 'Golem 3/3']);
  });

  it('Darksteel Sentinel attacks untapped and survives lethal damage', () => {
    const table = casting('Darksteel Sentinel').take().damage(9, { target: 'Darksteel Sentinel' });
    expect(table.life).toBe(17);
    expect(table.stack('Darksteel Sentinel').card.tapped).toBeUndefined();
  });

  it('Glaze Fiend grows for each other artifact, until end of turn', () => {
    const table = scenario('solo', {
      battlefield: ['Glaze Fiend'],
      library: ['2 Golem', 'Glaze Fiend', 'Filler'],
    }).hordeTurn();
    expect(table.battlefield).toEqual(['Glaze Fiend 6/7', '2 Golem 3/3', 'Glaze Fiend 0/1']);
    expect(table.take().battlefield).toContain('2 Glaze Fiend 0/1');
  });

  it('Master of Etherium counts artifacts and boosts the others', () => {
    expect(holding('Master of Etherium', 'Construct', 'Golem').battlefield).toEqual([
      'Master of Etherium 3/3',
      'Construct 4/4',
      'Golem 4/4',
    ]);
  });

  it('Meteor Golem destroys a nonland permanent of yours', () => {
    const group = { side: 'opponents', filter: { is: 'not', filter: { type: 'land' } } };
    expect(casting('Meteor Golem').instructions).toMatchObject([
      { effect: { do: 'destroy', what: { pick: 'target', group } } },
    ]);
  });

  it('Myr Sire leaves a Myr', () => {
    expect(holding('Myr Sire').remove('Myr Sire').battlefield).toEqual(['Phyrexian Myr 1/1']);
  });

  it("Nullstone Gargoyle counters only a turn's first noncreature spell", () => {
    const table = scenario('classic', {
      battlefield: ['Nullstone Gargoyle'],
      library: ['Golem', 'Tempered Steel', 'Filler'],
      hand: ['Darksteel Forge'],
    }).hordeTurn();
    expect(table.battlefield).toEqual(['Nullstone Gargoyle 4/5', 'Golem 3/3', 'Darksteel Forge']);
    expect(table.graveyard).toEqual(['Tempered Steel']);
    expect(cardNamed('Nullstone Gargoyle').abilities).toContainEqual(expect.objectContaining({ kind: 'reminder' }));
  });

  it('Perilous Myr deals 2 as it dies', () => {
    expect(holding('Perilous Myr').remove('Perilous Myr').answer('player').life).toBe(18);
  });

  it('Pierce Strider takes 3 from one player', () => {
    expect(casting('Pierce Strider', { players: 2 }).life).toBe(37);
  });

  it('Scour from Existence exiles a permanent of yours', () => {
    const table = casting('Scour from Existence', { battlefield: ['Golem'] });
    expect(table.instructions).toMatchObject([{ effect: { do: 'exile', what: { pick: 'target' } } }]);
    expect(table.battlefield).toEqual(['Golem 3/3']);
  });

  it('Sharding Sphinx makes a Thopter for each artifact creature that connects', () => {
    const table = casting('Sharding Sphinx', { battlefield: ['2 Golem', 'Walking Corpse'] })
      .block('Golem', { count: 1 })
      .take();
    expect(table.battlefield).toContain('2 Thopter 1/1');
    expect(table.stack('Thopter').traits).toMatchObject({ colors: ['U'], keywords: ['flying'] });
  });

  it('Tempered Steel gives artifact creatures +2/+2', () => {
    expect(holding('Tempered Steel', 'Golem', 'Walking Corpse').battlefield).toEqual([
      'Tempered Steel',
      'Golem 5/5',
      'Walking Corpse 2/2',
    ]);
  });

  it('Threefold Thunderhulk makes Gnomes by its power on entering and on attacking', () => {
    const table = casting('Threefold Thunderhulk', { battlefield: ['Tempered Steel'] });
    expect(table.battlefield).toEqual(['Tempered Steel', 'Threefold Thunderhulk 5/5', '10 Gnome 3/3']);
    expect(table.attack).toBe(5 + 5 * 3);
  });

  it('Threefold Thunderhulk eats another artifact where the Horde activates', () => {
    const table = scenario('lich', { house: ['refill=0'], hand: ['8 Threefold Thunderhulk'] }).hordeTurn();
    expect(table.battlefield).toEqual(["Lich's Mastery", 'Threefold Thunderhulk 4/4', '6 Gnome 1/1']);
  });

  it('Triplicate Titan splits into three Golems with a keyword each', () => {
    const table = holding('Triplicate Titan').remove('Triplicate Titan');
    expect([table.battlefield, keywords(table)]).toEqual([['3 Golem 3/3'], [['flying'], ['vigilance'], ['trample']]]);
  });

  it('Urza gives artifact creatures menace, and builds a Construct at the end of its turn only', () => {
    const table = casting('Filler', { battlefield: ['Urza, Chief Artificer', 'Golem'] });
    expect(keywords(table)).toEqual([[], ['menace']]);
    expect(table.take().battlefield).toEqual(['Urza, Chief Artificer 4/5', 'Golem 3/3', 'Construct 2/2']);
  });

  it('Wurmcoil Engine splits into a deathtouch Wurm and a lifelink Wurm', () => {
    const table = holding('Wurmcoil Engine').remove('Wurmcoil Engine');
    expect([table.battlefield, keywords(table)]).toEqual([['2 Phyrexian Wurm 3/3'], [['deathtouch'], ['lifelink']]]);
  });
});

describe('the giants and their doom', () => {
  it('Ancient Stone Idol tramples for 12, and leaves a 6/12 Construct that tramples', () => {
    expect(casting('Ancient Stone Idol').attack).toBe(12);
    const table = holding('Ancient Stone Idol').remove('Ancient Stone Idol');
    expect([table.battlefield, keywords(table)]).toEqual([['Construct 6/12'], [['trample']]]);
  });

  it("Angel of the Ruins exiles two artifacts or enchantments of yours, and none of the Horde's", () => {
    const table = casting('Angel of the Ruins', { battlefield: ['Golem'] });
    expect(table.instructions).toMatchObject([{ effect: { do: 'exile', what: { pick: 'target', count: 2 } } }]);
    expect(table.battlefield).toEqual(['Golem 3/3', 'Angel of the Ruins 5/7']);
  });

  it('Darksteel Juggernaut counts artifacts, and outlasts a sweeper', () => {
    const table = holding('Darksteel Juggernaut', '2 Golem', 'Walking Corpse');
    expect(table.battlefield).toContain('Darksteel Juggernaut 3/3');
    expect(table.wipe({ how: 'destroy' }).battlefield).toEqual(['Darksteel Juggernaut 1/1']);
  });

  it('Krang, Utrom Warlord shares his keywords with artifact creatures only', () => {
    const table = holding('Krang, Utrom Warlord', 'Golem', 'Walking Corpse');
    const gifts = ['flying', 'trample', 'indestructible', 'haste'];
    expect(keywords(table)).toEqual([gifts, gifts, []]);
    expect(table.wipe({ how: 'destroy' }).battlefield).toEqual(['Krang, Utrom Warlord 9/9', 'Golem 3/3']);
  });

  it('Scuttling Doom Engine deals 6 when it dies, but not when it is exiled', () => {
    const after = (how: 'destroy' | 'exile') =>
      holding('Scuttling Doom Engine').remove('Scuttling Doom Engine', { how });
    expect([after('destroy').life, after('exile').life]).toEqual([14, 20]);
  });

  it('Sphinx of the Steel Wind hits for 6 and stays untapped', () => {
    const table = casting('Sphinx of the Steel Wind').take();
    expect([table.life, table.stack('Sphinx of the Steel Wind').card.tapped]).toEqual([14, undefined]);
  });

  it('Their Name Is Death destroys the creatures that are no artifacts, on both sides', () => {
    const table = casting('Their Name Is Death', { battlefield: ['Golem', 'Walking Corpse'] });
    expect(table.instructions).toMatchObject([{ effect: { do: 'destroy', what: { pick: 'each' } } }]);
    expect(table.battlefield).toEqual(['Golem 3/3']);
  });
});
