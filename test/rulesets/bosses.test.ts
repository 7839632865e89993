import { describe, expect, test } from 'vitest';
import { findBuiltInCard } from '../../src/cards/index.js';
import { panelOf } from '../../src/engine/index.js';
import type { CardDef } from '../../src/model/card.js';
import { findRuleSet, RULE_SETS, startGame } from '../../src/rulesets/index.js';
import { cardNamed, FILLER, freshGame, scenario, Scenario, type Listed } from '../support/scenario.js';

function body(name: string, size: number, rest?: Partial<CardDef>): CardDef {
  const types = ['creature'] as const;
  return {
    name,
    cost: '{5}',
    types,
    subtypes: [],
    colors: [],
    power: size,
    toughness: size,
    keywords: [],
    abilities: [],
    ...rest,
  };
}

const [TITAN, OGRE, RAT] = [body('Titan', 9), body('Ogre', 4), body('Rat', 1)];
const QUEEN = body('Queen', 7, { legendary: true });
const showing = ({ game }: Scenario) =>
  panelOf(game)
    .lines.flatMap(({ text, applies }) => (applies ? text : []))
    .join('\n');

describe('boss', () => {
  const start = (deck: Listed[] = [TITAN, '40 Filler'], rules = 'classic', ...house: string[]) =>
    freshGame(rules, { deck, setupTurns: rules === 'ffa' ? 0 : 1, life: 99, house: ['boss', ...house] });

  test('is the most dangerous creature, kept out of the library', () => {
    const table = start([RAT, TITAN, OGRE, '38 Filler']);
    expect([table.names('command'), table.library.length]).toEqual([['Titan'], 40]);
    expect(showing(table)).toBe('The boss, Titan, waits for library 20.');
  });

  test("is the list's commander where it has one, even in a library that is cut or doubled", () => {
    const entries = [
      { card: TITAN, count: 1 },
      { card: RAT, count: 1, commander: true },
      { card: FILLER, count: 98 },
    ];
    for (const library of [10, 300]) {
      const options = { players: 1, seed: 1, house: ['boss'], library, findCard: findBuiltInCard };
      const { game, events } = startGame(findRuleSet('classic')!, { ...options, deck: { name: 'test', entries } });
      const table = new Scenario(game, events);
      expect([table.names('command'), table.library.length, table.library.includes('Rat')]).toEqual([
        ['Rat'],
        library,
        false,
      ]);
    }
  });

  test('has no effect while it waits', () => {
    const table = start(['Zombie', 'Filler', 'Death Baron', '38 Filler']).hordeTurn();
    expect([table.names('command'), table.battlefield]).toEqual([['Death Baron'], ['Zombie 2/2']]);
  });

  test('is cast ahead of the wave once half of the library is gone', () => {
    expect(start().damage(18).hordeTurn().cast).toEqual(['Filler']);
    const table = start().damage(20);
    expect([table.notes, showing(table)]).toEqual([
      expect.stringContaining('Titan is coming'),
      expect.stringContaining('next turn'),
    ]);
    expect([table.hordeTurn().cast, table.attack]).toEqual([['Titan', 'Filler'], 9]);
  });

  test('comes on the very turn in which its own wave takes the library to half', () => {
    expect(start().damage(19).hordeTurn().cast).toContain('Titan');
  });

  test.each(['classic', 'solo', 'ffa', 'lich'])('in %s, a hit that would win brings it, and it must die', (rules) => {
    const table = start(undefined, rules).damage(200);
    expect(table.result).toBeUndefined();
    expect(table.hordeTurn().cast).toContain('Titan');
    if (table.waiting === 'blocks') table.take();
    expect(table.result).toBeUndefined();
    expect((rules === 'lich' ? table.damage(200) : table.remove('Titan')).result).toBe('won');
  });

  test('in goblins and wilds too, an emptied library and board are no win before it has come', () => {
    const goblins = start(undefined, 'goblins').damage(200).wipe({ how: 'exile' });
    const wilds = start(undefined, 'wilds').damage(41, { sources: 1 }).answer('no').damage(99, { sources: 1 });
    for (const table of [goblins, wilds]) {
      expect([table.result, table.library]).toEqual([undefined, []]);
      expect(table.hordeTurn().cast).toEqual(['Titan']);
      if (table.waiting === 'blocks') table.take();
      expect(table.wipe({ how: 'exile' }).result).toBe('won');
    }
  });

  test('bounced, it still holds up the win', () => {
    const table = start().damage(40).hordeTurn().take().remove('Titan', { how: 'bounce' });
    expect([table.result, table.hordeTurn().cast]).toEqual([undefined, ['Titan']]);
  });

  test('countered, it is dead, and does not come again', () => {
    const table = start().damage(20).hordeTurn().counter({ spell: 'Titan' });
    expect([table.battlefield, table.notes]).toEqual([[], expect.stringContaining('has fallen')]);
    expect(table.hordeTurn().cast).toEqual(['Filler']);
    expect(table.damage(18).result).toBe('won');
  });

  test('enters uncast where the Horde may cast nothing', () => {
    const table = start().damage(40).do({ type: 'effect', verb: 'no-spells' }).hordeTurn();
    expect([table.cast, table.battlefield]).toEqual([[], ['Titan 9/9']]);
  });

  test('a deck with no creature has none, and says so', () => {
    const table = start(['40 Filler']);
    expect(table.notes).toContain('no boss');
    expect(table.damage(40).result).toBe('won');
  });
});

describe('bosses-return', () => {
  const under = (library: Listed[], rules = 'classic') => scenario(rules, { house: ['bosses-return'], library });

  test.each(['classic', 'solo'])(
    "in %s a milled legend is out of reach until it attacks on the Horde's turn",
    (rules) => {
      const table = under(['Zombie', QUEEN, 'Zombie', '9 Filler'], rules).damage(3);
      expect([table.graveyard, table.library.length]).toEqual([['Zombie', 'Zombie'], 9]);
      expect(() => table.remove('Queen')).toThrow('phased out');
      expect(table.wipe({ how: 'destroy' }).hordeTurn().attack).toBe(7);
    },
  );

  test('life loss counts, and a mill spell does not', () => {
    expect(under([QUEEN, '9 Filler']).damage(1, { kind: 'life-loss' }).graveyard).toEqual([]);
    expect(under([QUEEN, '9 Filler']).do({ type: 'zone', verb: 'mill', count: 1 }).graveyard).toEqual(['Queen']);
  });

  test('its enter trigger happens', () => {
    const table = under([{ ...cardNamed('Grave Titan'), legendary: true }, '9 Filler']).damage(1);
    expect(table.battlefield).toContain('2 Zombie 2/2');
  });

  test('as the last card it holds up the win', () => {
    const table = under(['Zombie', QUEEN]).damage(50);
    expect(table.result).toBeUndefined();
    expect(table.hordeTurn().take().remove('Queen').result).toBe('won');
  });

  test('of two copies, one stays', () => {
    expect(under([QUEEN, QUEEN, '9 Filler']).damage(2).hordeTurn().attack).toBe(7);
  });
});

describe('last-stand', () => {
  const under = (library: Listed[], players = 2, rules = 'classic', graveyard: Listed[] = []) =>
    scenario(rules, { house: ['last-stand'], life: 99, library, players, graveyard });

  test.each(['classic', 'solo', 'ffa'])('in %s casts the worst milled cards, one a player, once', (rules) => {
    const table = under([RAT, TITAN, 'Filler', OGRE], 2, rules).damage(100);
    expect([table.result, showing(table)]).toEqual([undefined, expect.stringContaining('casts Titan and Ogre')]);
    expect([table.hordeTurn().cast, table.notes]).toEqual([['Titan', 'Ogre'], expect.stringContaining('last stand')]);
    if (table.waiting === 'blocks') table.take();
    expect(table.wipe({ how: 'destroy' }).result).toBe('won');
  });

  test('passes over cards that died, and a second copy of a legend', () => {
    expect(under([QUEEN, QUEEN, RAT], 2, 'classic', [TITAN]).damage(3).hordeTurn().cast).toEqual(['Queen', 'Rat']);
  });

  test('with stand-spells=0 passes over a spell, however dangerous', () => {
    const cast = (...settings: string[]) =>
      scenario('classic', { house: ['last-stand', ...settings], life: 99, library: ['Army of the Damned', RAT] })
        .damage(2)
        .hordeTurn().cast;
    expect([cast(), cast('stand-spells=0')]).toEqual([['Army of the Damned'], ['Rat']]);
  });

  test('follows a wave that empties the library', () => {
    expect(under([TITAN, RAT], 1).damage(1).hordeTurn().cast).toEqual(['Rat', 'Titan']);
  });

  test('with nothing milled to cast, the win is at once', () => {
    expect(under(['5 Filler']).damage(5).result).toBe('won');
    expect(under([TITAN]).damage(1).do({ type: 'zone', verb: 'exile', zone: 'graveyard' }).result).toBe('won');
  });

  test('a counterspell takes one card out of it, and the last one wins', () => {
    const table = under([TITAN, OGRE]).damage(2).hordeTurn().counter({ spell: 'Titan' });
    expect([table.battlefield, table.attack]).toEqual([['Ogre 4/4'], 4]);
    expect(table.counter({ spell: 'Ogre' }).result).toBe('won');
  });

  test('in wilds it waits until the library that the Relic refilled is empty', () => {
    const table = under([[10, OGRE]], 1, 'wilds')
      .damage(11, { sources: 1 })
      .answer('no');
    expect(showing(table)).not.toContain('Last stand');
    expect(showing(table.damage(8, { sources: 1 }))).toContain('Last stand');
  });
});

test('one huge hit under the whole arc brings the legend, the boss and the last stand', () => {
  const house = ['rising', 'boss', 'bosses-return', 'last-stand', 'more-waves'];
  const table = freshGame('classic', { deck: [TITAN, QUEEN, OGRE, RAT, '20 Filler'], setupTurns: 1, life: 99, house });
  expect([table.damage(500).hordeTurn().cast, table.attack]).toEqual([['Titan', 'Ogre'], 20]);
});

test("every house rule's summary fits a select's description", () => {
  expect(RULE_SETS.flatMap(({ house }) => house.filter(({ summary }) => summary.length > 100))).toEqual([]);
});
