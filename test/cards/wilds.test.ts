import { describe, expect, it } from 'vitest';
import { findBuiltInDeck } from '../../src/cards/index.js';
import { cardNamed, scenario, type Board } from '../support/scenario.js';

/** One Horde turn that plays only this card. */
function play(name: string, threat = 1, board: Board = {}) {
  return scenario('wilds', {
    house: ['extra-reveals=0'],
    library: [name, '20 Filler'],
    counters: { threat },
    ...board,
  }).hordeTurn();
}

const NONCREATURE = { is: 'not', filter: { is: 'type', type: 'creature' } };
const types = (...names: string[]) => ({ is: 'any', filters: names.map((type) => ({ is: 'type', type })) });
const destroys = (filter: object) => [{ effect: { do: 'destroy', what: { pick: 'target', group: { filter } } } }];

describe('the wilds deck', () => {
  it('is 60 green cards, at least 20 of them different', () => {
    const list = findBuiltInDeck('wilds')!.list(3);
    expect(list.reduce((sum, { count }) => sum + count, 0)).toBe(60);
    expect(list.length).toBeGreaterThanOrEqual(20);
    expect(list.filter(({ card }) => card.colors.join() !== 'G')).toEqual([]);
  });
});

describe('beasts', () => {
  it.each([
    ['Grizzly Bears', '2/2', 2],
    ['Llanowar Elves', '1/1', 1],
    ['Elvish Mystic', '1/1', 1],
    ['Norwood Ranger', '1/2', 1],
    ['Kalonian Tusker', '3/3', 3],
    ['Craw Wurm', '6/4', 0],
  ])('%s arrives as a %s and attacks for %i', (name, size, attack) => {
    const game = play(name);
    expect([game.battlefield, game.attack]).toEqual([[`${name} ${size}`], attack]);
  });

  it('Acidic Slime has deathtouch, and destroys an artifact, enchantment or land', () => {
    const game = play('Acidic Slime');
    expect(game.instructions).toMatchObject(destroys(types('artifact', 'enchantment', 'land')));
    expect(game.stack('Acidic Slime').traits.keywords).toEqual(['deathtouch']);
  });

  it('Carnage Tyrant cannot be countered, and tramples', () => {
    const game = play('Carnage Tyrant');
    expect(() => game.counter()).toThrow("can't be countered");
    expect(game.stack('Carnage Tyrant').traits.keywords).toContain('hexproof');
    expect(game.hordeTurn().block('Carnage Tyrant', { absorbed: 2 }).take().life).toBe(25);
  });

  it('Elvish Visionary draws one card', () => {
    expect(play('Elvish Visionary').cast).toEqual(['Elvish Visionary', 'Filler']);
  });

  it('End-Raze Forerunners attacks at once, and boosts the others for that turn', () => {
    const game = play('End-Raze Forerunners', 1, { battlefield: ['Grizzly Bears'] });
    expect(game.attack).toBe(7 + 4);
    expect(game.stack('Grizzly Bears').traits.keywords).toEqual(['vigilance', 'trample']);
    expect(game.take().battlefield).toEqual(['Grizzly Bears 2/2', 'End-Raze Forerunners 7/7']);
  });

  it('Ironshell Beetle, alone, puts its counter on itself', () => {
    expect(play('Ironshell Beetle').battlefield).toEqual(['Ironshell Beetle 2/2']);
  });

  it.each([
    ['Pelakka Wurm', 7],
    ['Thragtusk', 5],
  ])('%s gains %i life for a Horde that has a total', (name, life) => {
    expect(scenario('classic', { house: ['horde-life'], library: [name, 'Filler'] }).hordeTurn().counters.life).toBe(
      20 + life,
    );
  });

  it('Pelakka Wurm draws a card as it dies', () => {
    expect(play('Pelakka Wurm').remove('Pelakka Wurm').cast).toEqual(['Filler']);
  });

  it('Thragtusk leaves a Beast even when exiled', () => {
    expect(play('Thragtusk').remove('Thragtusk', { how: 'exile' }).battlefield).toEqual(['Beast 3/3']);
  });

  it('Strangleroot Geist has haste and comes back once, bigger', () => {
    const game = play('Strangleroot Geist').take();
    expect(game.stack('Strangleroot Geist').traits.keywords).toContain('haste');
    expect(game.remove('Strangleroot Geist').battlefield).toEqual(['Strangleroot Geist 3/2']);
    expect(game.remove('Strangleroot Geist').battlefield).toEqual([]);
  });
});

describe('kickers', () => {
  it.each([
    ['Baloth Gorger', 4, 'Baloth Gorger 4/4', 'Baloth Gorger 7/7'],
    ['Gnarlid Colony', 3, 'Gnarlid Colony 2/2', 'Gnarlid Colony 4/4'],
    ['Llanowar Elite', 8, 'Llanowar Elite 1/1', 'Llanowar Elite 6/6'],
    ['Untamed Kavu', 3, 'Untamed Kavu 2/2', 'Untamed Kavu 5/5'],
    ['Saproling Migration', 4, '2 Saproling 1/1', '4 Saproling 1/1'],
  ])('%s is bigger from Threat %i', (name, threat, plain, kicked) => {
    expect(play(name, threat - 1).battlefield).toEqual([plain]);
    expect(play(name, threat).battlefield).toEqual([kicked]);
  });

  it('Gnarlid Colony gives trample only to creatures with a +1/+1 counter', () => {
    const game = play('Ivy Elemental', 2, { battlefield: ['Gnarlid Colony'] });
    expect(game.stack('Ivy Elemental').traits.keywords).toContain('trample');
    expect(game.stack('Gnarlid Colony').traits.keywords).not.toContain('trample');
  });

  it('Citanul Woodreaders draws two only when kicked', () => {
    expect(play('Citanul Woodreaders', 2).cast).toEqual(['Citanul Woodreaders']);
    expect(play('Citanul Woodreaders', 3).cast).toEqual(['Citanul Woodreaders', 'Filler', 'Filler']);
  });

  it('Mold Shambler destroys a noncreature permanent only when kicked', () => {
    expect(play('Mold Shambler', 1).instructions).toEqual([]);
    expect(play('Mold Shambler', 2).instructions).toMatchObject(destroys(NONCREATURE));
  });

  it('Territorial Allosaurus fights only when kicked', () => {
    expect(play('Territorial Allosaurus', 2).waiting).toBe('turn');
    const game = play('Territorial Allosaurus', 3);
    expect(game.question?.text).toContain('Territorial Allosaurus 5/5 fights');
    expect(game.answer('dies').graveyard).toEqual(['Territorial Allosaurus']);
  });
});

describe('X and activations', () => {
  it('Ivy Elemental enters with X counters, so it dies where X is 0', () => {
    expect(play('Ivy Elemental', 5).battlefield).toEqual(['Ivy Elemental 5/5']);
    expect(scenario('goblins', { library: ['Ivy Elemental', 'Filler'] }).hordeTurn().graveyard).toEqual([
      'Ivy Elemental',
    ]);
  });

  it('Hurricane deals X to every flier and every player, the Horde too', () => {
    const game = play('Hurricane', 3, { battlefield: ['Bird 1/3 flying', 'Grizzly Bears'] });
    expect(game.instructions).toMatchObject([{ effect: { do: 'damage', amount: 3 } }]);
    expect([game.life, game.battlefield, game.counters.threat]).toEqual([27, ['Grizzly Bears 2/2'], 3]);
    expect(game.library).toHaveLength(20 - 3 + 1);
  });

  it('Krakilin enters with X counters, and survives a lethal block by regenerating', () => {
    const game = play('Krakilin', 2).block('Krakilin', { killed: 1 }).take();
    expect(game.battlefield).toEqual(['Krakilin 2/2']);
    expect(game.remove('Krakilin').battlefield).toEqual([]);
  });

  it('Primordial Hydra doubles each upkeep, and tramples from ten counters', () => {
    const game = play('Primordial Hydra', 5);
    expect(game.stack('Primordial Hydra').traits).toMatchObject({ power: 5, keywords: [] });
    expect(game.hordeTurn().stack('Primordial Hydra').traits).toMatchObject({ power: 10, keywords: ['trample'] });
  });

  it('Centaur Glade makes a Centaur for each 4', () => {
    expect(play('Centaur Glade', 9).battlefield).toEqual(['Centaur Glade', '2 Centaur 3/3']);
  });

  it('Jade Mage makes a Saproling for each 3', () => {
    expect(play('Jade Mage', 9).battlefield).toEqual(['Jade Mage 2/1', '3 Saproling 1/1']);
  });

  it('Yew Spirit adds its power to both numbers, until end of turn', () => {
    const game = play('Yew Spirit', 4);
    expect(game.battlefield).toEqual(['Yew Spirit 6/6']);
    expect(game.take().battlefield).toEqual(['Yew Spirit 3/3']);
  });
});

describe('spells', () => {
  const bears = { battlefield: ['Grizzly Bears'] };

  it.each([
    ['Bramblecrush', NONCREATURE],
    ['Naturalize', types('artifact', 'enchantment')],
  ])('%s has the players destroy its target', (name, filter) => {
    expect(play(name).answer('yes').instructions).toMatchObject(destroys(filter));
  });

  it('Prey Upon has each creature damage the other', () => {
    const game = play('Prey Upon', 1, bears).answer(2);
    expect(game.notes).toContain('Grizzly Bears deals 2');
    expect(game.battlefield).toEqual([]);
  });

  it('Hunt the Weak leaves a counter on its fighter', () => {
    const game = play('Hunt the Weak', 1, bears).answer(2);
    expect(game.notes).toContain('Grizzly Bears deals 3');
    expect(game.take().battlefield).toEqual(['Grizzly Bears 3/3']);
  });

  it('Rabid Bite takes no damage back', () => {
    const game = play('Rabid Bite', 1, bears);
    expect(game.question?.choices).not.toContain('dies');
    expect(game.answer('done').notes).toContain('Grizzly Bears deals 2');
  });

  it('Savage Punch gives +2/+2 only beside a creature of power 4', () => {
    expect(play('Savage Punch', 1, { battlefield: ['Kalonian Tusker'] }).answer('survives').attack).toBe(3);
    expect(play('Savage Punch', 1, { battlefield: ['Baloth Gorger'] }).answer('survives').attack).toBe(6);
  });

  it('Overrun gives +3/+3 and trample for the turn', () => {
    const game = play('Overrun', 1, { battlefield: ['2 Grizzly Bears'] });
    expect(game.block('Grizzly Bears', { absorbed: 1 }).take().life).toBe(30 - 4 - 5);
    expect(game.battlefield).toEqual(['2 Grizzly Bears 2/2']);
  });

  it('Regrowth returns a card of any type to hand', () => {
    const game = scenario('goblins', { library: ['Regrowth', '20 Filler'], graveyard: ['Saproling Migration'] });
    expect([game.hordeTurn().hand, game.graveyard]).toEqual([['Saproling Migration'], ['Regrowth']]);
  });
});

describe('the Relic and the Tools', () => {
  it('Elixir of Immortality gains 5 for {2} and a tap, and says that its shuffle is not run', () => {
    expect(cardNamed('Elixir of Immortality').abilities).toMatchObject([
      { kind: 'activated', mana: '{2}', costs: [{ pay: 'tap' }], effects: [{ do: 'gain-life', amount: 5 }] },
      { kind: 'reminder', text: expect.stringContaining('shuffles') as string },
    ]);
  });

  it.each([
    ['Adventuring Gear', /\{1\} to equip.*land.*\+2\/\+2/],
    ['Basilisk Collar', /\{2\} to equip.*deathtouch and lifelink/],
    ['Cobbled Wings', /\{1\} to equip.*flying/],
    ["Explorer's Scope", /\{1\} to equip.*attacks.*land.*tapped/],
    ['Icy Manipulator', /Pay \{1\} and tap it.*creature.*land.*artifact/],
    ['Mind Stone', /colourless mana.*\{1\}.*sacrifice.*draw/],
    ['Spidersilk Net', /\{2\} to equip.*\+0\/\+2 and reach/],
    ['Swiftfoot Boots', /\{1\} to equip.*hexproof and haste/],
    ['Trusty Machete', /\{2\} to equip.*\+2\/\+1/],
    ["Wayfarer's Bauble", /\{2\}.*sacrifice.*basic land.*tapped/],
  ])('casting %s says what it does', (name, text) => {
    expect(scenario('wilds', { house: ['tools=10'] }).action('backpack', name).notes).toMatch(text);
  });
});

describe('the stampede', () => {
  it('Craterhoof Behemoth gives each creature trample and +1/+1 for each of them', () => {
    const game = play('Craterhoof Behemoth', 1, { battlefield: ['2 Grizzly Bears'] });
    expect([game.battlefield, game.attack]).toEqual([['2 Grizzly Bears 5/5', 'Craterhoof Behemoth 8/8'], 18]);
    expect(game.stack('Grizzly Bears').traits.keywords).toEqual(['trample']);
  });

  it('Ghalta, Primal Hunger waits a turn, and then attacks for 12', () => {
    const game = play('Ghalta, Primal Hunger');
    expect([game.attack, game.hordeTurn().attack]).toEqual([0, 12]);
  });

  it("Kalonian Hydra doubles every creature's +1/+1 counters as it attacks", () => {
    const game = play('Kalonian Hydra', 5, { library: ['Ivy Elemental', 'Kalonian Hydra', '20 Filler'] });
    expect(game.hordeTurn().take().hordeTurn().battlefield).toEqual(['Ivy Elemental 10/10', 'Kalonian Hydra 8/8']);
  });

  it('Mistcutter Hydra is as big as Threat, and attacks at once', () => {
    expect(play('Mistcutter Hydra', 6).attack).toBe(6);
  });

  it('Vorapede comes back once, bigger', () => {
    const game = play('Vorapede').remove('Vorapede');
    expect(game.battlefield).toEqual(['Vorapede 6/5']);
    expect(game.remove('Vorapede').battlefield).toEqual([]);
  });

  it('Woodfall Primus destroys a noncreature permanent, and again when it comes back smaller', () => {
    const game = play('Woodfall Primus');
    expect(game.instructions).toMatchObject(destroys(NONCREATURE));
    expect(game.remove('Woodfall Primus').instructions).toMatchObject(destroys(NONCREATURE));
    expect(game.battlefield).toEqual(['Woodfall Primus 5/5']);
    expect(game.remove('Woodfall Primus').battlefield).toEqual([]);
  });
});
