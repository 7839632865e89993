import { describe, expect, test } from 'vitest';
import { anthem, at, create, returnsOnce, spell, whenever, whenThis } from '../../src/cards/dsl/abilities.js';
import { creature, enchantment, sorcery, type Text } from '../../src/cards/dsl/cards.js';
import {
  anyones,
  count,
  CREATURE,
  IT,
  not,
  OTHER,
  ours,
  SELF,
  subtype,
  target,
  theirs,
} from '../../src/cards/dsl/selectors.js';
import { zombie } from '../../src/cards/library/tokens.js';
import { PLUS_ONE, type Effect } from '../../src/model/effect.js';
import { keywordName } from '../../src/model/keyword.js';
import { scenario, type Board } from '../support/scenario.js';

const beast = (text: Text) => creature('Brute', '{2}{G}', 'Beast', [2, 2], text);
const charm = (text: Text) => enchantment('Charm', '{1}', text);
const ITSELF = ours({ is: 'self' });
const more = (would: 'create' | 'counters', plus: number, times: number) =>
  charm([{ kind: 'replacement', would, group: ours(), plus, times }]);
const DRAIN: Effect = { do: 'lose-life', who: 'target-opponent', amount: 1 };
const casting = (effects: Effect[], { library = ['9 Filler'], ...board }: Board = {}) =>
  scenario('classic', { ...board, library: [sorcery('Rite', '{1}', [spell(...effects)]), ...library] }).hordeTurn();

describe('granted abilities', () => {
  test('each lord grants its own copy of a trigger', () => {
    const hive = charm([anthem(ours(CREATURE), { abilities: [whenThis('attacks', DRAIN)] })]);
    expect(scenario('classic', { battlefield: [hive, hive, '3 Zombie'] }).next().life).toBe(20 - 6);
  });

  test('those that die with the lord still had what it granted', () => {
    const lord = beast([anthem(ours(OTHER, CREATURE), { abilities: [returnsOnce()] })]);
    expect(scenario('classic', { battlefield: [lord, 'Walking Corpse'] }).wipe({ how: 'destroy' }).battlefield).toEqual(
      ['Walking Corpse 3/3'],
    );
  });

  test('a boost can be counted afresh for each creature', () => {
    const kin = count(anyones(CREATURE, { is: 'kin' }, not({ is: 'it' })));
    const arms = charm([anthem(anyones(CREATURE), { power: kin, toughness: kin, each: true })]);
    const game = scenario('classic', { battlefield: [arms, '2 Zombie', 'Zombie Giant', 'Grave Titan'] });
    expect(game.battlefield).toEqual(['Charm', '2 Zombie 4/4', 'Zombie Giant 8/8', 'Grave Titan 7/7']);
  });

  test('a god is a creature only while its devotion lasts', () => {
    const devout = { if: 'at-least', amount: { of: 'devotion', color: 'B' }, least: 2 } as const;
    const god = beast([
      { kind: 'continuous', group: ITSELF, loseTypes: ['creature'], condition: { if: 'not', condition: devout } },
    ]);
    const game = scenario('classic', { battlefield: [god, 'Death Baron'] });
    expect([game.battlefield[0], game.remove('Death Baron').battlefield]).toEqual(['Brute 2/2', ['Brute']]);
  });
});

describe('triggers', () => {
  test('"one or more" triggers once, with their number', () => {
    const trigger = { on: 'attacks', group: ours(CREATURE), together: true } as const;
    const drum = charm([{ kind: 'triggered', trigger, effects: [DRAIN, create({ of: 'event' }, zombie)] }]);
    const game = scenario('classic', { battlefield: [drum, '3 Zombie'] }).next();
    expect([game.life, game.battlefield[1]]).toEqual([19, '6 Zombie 2/2']);
  });

  test('once a turn means once for each copy', () => {
    const bell = charm([{ ...whenever('dies', ours(CREATURE), DRAIN), oncePerTurn: true }]);
    const game = scenario('classic', { battlefield: [bell, bell, '3 Zombie'] }).remove('Zombie', { count: 2 });
    expect([game.life, game.next().remove('Zombie').life]).toEqual([18, 16]);
  });

  test('a milled card can trigger from the graveyard', () => {
    const game = scenario('classic', {
      library: ['Filler', beast([whenThis('buried', { do: 'shuffle-graveyard' })]), '3 Filler'],
    }).damage(3);
    expect([game.library.length, game.graveyard]).toEqual([5, []]);
  });

  test('damage to a creature triggers even when it is lethal, and combat asks for it', () => {
    const nest = beast([whenThis('damaged', create({ of: 'event' }, zombie))]);
    expect(scenario('classic', { battlefield: [nest] }).wipe({ how: 'damage', amount: 3 }).battlefield).toEqual([
      '3 Zombie 2/2',
    ]);
    const game = scenario('classic', { battlefield: [nest] })
      .next()
      .block('Brute')
      .take();
    expect(game.question?.text).toMatch(/How much damage/);
    expect(game.answer(1).battlefield).toEqual(['Brute 2/2', 'Zombie 2/2']);
  });

  test('a phantom loses one counter to any damage, in combat too', () => {
    const phantom = beast([
      { kind: 'replacement', would: 'damage', group: ITSELF, times: 0, removes: PLUS_ONE },
      { kind: 'replacement', would: 'enter', group: ITSELF, counters: { counter: PLUS_ONE, count: 2 } },
    ]);
    const game = scenario('classic', { library: [phantom, 'Filler'] })
      .next()
      .block('Brute', { killed: 1 })
      .take()
      .answer(9);
    expect([game.battlefield, game.damage(13, { target: 'Brute' }).battlefield]).toEqual([
      ['Brute 3/3'],
      ['Brute 2/2'],
    ]);
  });

  test("the table sets off a trigger that watches the players' cards", () => {
    const game = scenario('classic', {
      battlefield: [[2, charm([whenever('dies', theirs(CREATURE), create(1, zombie))])]],
    });
    expect(game.do({ type: 'creature', target: 'Charm', verb: 'trigger', count: 3 }).battlefield).toEqual([
      '2 Charm',
      '6 Zombie 2/2',
    ]);
  });

  test('a Saga takes a chapter as it enters and in each later turn, and is then sacrificed', () => {
    const chapters: Text = [
      { kind: 'chapter', chapters: [1, 2], effects: [DRAIN] },
      { kind: 'chapter', chapters: [3], effects: [{ ...DRAIN, amount: 5 }] },
    ];
    const game = scenario('classic', { library: [{ ...charm(chapters), subtypes: ['Saga'] }, '9 Filler'] });
    expect([game.next().life, game.next().life, game.next().life, game.battlefield]).toEqual([19, 18, 13, []]);
  });

  test('an upkeep cost for new arrivals is due once', () => {
    const echo = beast(['defender', { ...at('upkeep', 'you', DRAIN), condition: { if: 'new' } }]);
    const game = scenario('classic', { library: [echo, '9 Filler'] });
    expect([game.next().life, game.next().life, game.next().life]).toEqual([20, 19, 19]);
  });

  test('gaining life triggers even where the Horde has no total to gain it (X-n)', () => {
    const battlefield = [charm([{ kind: 'triggered', trigger: { on: 'gains-life' }, effects: [DRAIN] }])];
    const gain = { type: 'life', who: 'horde', op: '+', amount: 2 } as const;
    expect([
      scenario('classic', { battlefield }).do(gain).life,
      scenario('lich', { battlefield }).do(gain).life,
    ]).toEqual([19, 29]);
  });
});

describe('a spell whose target is removed in response', () => {
  const murder: Effect = { do: 'destroy', what: target(theirs(CREATURE)) };

  test.each([
    ['does nothing more', 'each-opponent', 0],
    ['still hits a player that it targets', 'target-opponent', 2],
  ] as const)('%s', (_, who, lost) => {
    const game = casting([murder, { do: 'lose-life', who, amount: 2 }]).answer('target removed');
    expect([game.instructions, game.life]).toEqual([[], 20 - lost]);
  });
});

describe('making things', () => {
  test('amass makes an Army once, and then grows it', () => {
    const game = casting(
      [
        { do: 'amass', subtype: 'Orc', count: 2 },
        { do: 'amass', subtype: 'Zombie', count: 1 },
      ],
      { battlefield: ['Undead Warchief'] },
    );
    expect(game.battlefield).toContain('Orc Army 5/4');
  });

  test('doublers multiply, and additions come first', () => {
    expect(casting([create(3, zombie)], { battlefield: [[2, more('create', 0, 2)]] }).battlefield).toContain(
      '12 Zombie 2/2',
    );
    const battlefield = [more('counters', 0, 2), more('counters', 1, 1)];
    expect(casting([{ do: 'amass', subtype: 'Orc', count: 2 }], { battlefield }).battlefield).toContain('Orc Army 6/6');
  });

  test('a fighter deals damage with all the counters that it gets', () => {
    const scales = more('counters', 1, 1);
    const game = scenario('classic', { battlefield: [scales, 'Grizzly Bears'], library: ['Hunt the Weak', 'Filler'] });
    expect(game.hordeTurn().question?.text).toContain('Grizzly Bears 4/4 fights');
    expect(game.answer('survives').notes).toContain('Grizzly Bears deals 4');
  });

  test('copies made attacking deal their damage, and leave at end of combat', () => {
    const myriad = whenThis(
      'attacks',
      { do: 'copy', of: SELF, count: 2, tapped: true, attacking: true },
      { do: 'later', at: 'end-of-combat', effects: [{ do: 'exile', what: IT }] },
    );
    const game = scenario('classic', { battlefield: [beast([myriad])] }).next();
    expect([game.attack, game.take().battlefield, game.exile]).toEqual([6, ['Brute 2/2'], []]);
  });

  test('a spell that copies a creature cannot be cast without one', () => {
    const game = casting([{ do: 'copy', of: { pick: 'target', group: ours(CREATURE) }, count: 1 }]);
    expect([game.cast, game.graveyard]).toEqual([[], ['Rite']]);
  });

  test('the Ring gathers its gifts on the bearer', () => {
    const game = casting([{ do: 'repeat', times: 4, effects: [{ do: 'tempt' }] }], {
      battlefield: ['Zombie', 'Zombie Giant'],
    });
    expect(game.stack('Zombie Giant').traits.keywords.map(keywordName)).toContain('Ring-bearer');
    expect([game.take().life, game.library.length]).toEqual([20 - 7 - 3, 8]);
  });
});

describe('the library', () => {
  test('digging takes what matches, and buries the rest', () => {
    const dig: Effect = { do: 'dig', depth: 3, filter: subtype('Zombie'), to: 'battlefield', rest: 'bottom' };
    const game = casting([dig], { library: ['Zombie', 'Bad Moon', 'Walking Corpse', 'Zombie Giant'] });
    expect([game.battlefield.sort(), game.library]).toEqual([
      ['Walking Corpse 2/2', 'Zombie 2/2'],
      ['Zombie Giant', 'Bad Moon'],
    ]);
  });

  test('a search never finds the Relic', () => {
    const search = sorcery('Rite', '{1}', [
      spell({ do: 'dig', filter: { is: 'type', type: 'artifact' }, to: 'battlefield' }),
    ]);
    expect(
      scenario('wilds', { library: [search, '9 Filler'] })
        .hordeTurn()
        .library.at(-1),
    ).toBe('Elixir of Immortality');
  });
});

describe("the players' side", () => {
  test('an answer feeds the next effect', () => {
    const game = casting([
      { do: 'ask', text: 'How many creatures do you control?', answer: 'number' },
      create({ of: 'result' }, zombie),
    ]);
    expect(game.answer(7).battlefield).toEqual(['7 Zombie 2/2']);
  });

  test('a creature stolen for the turn attacks, and goes back', () => {
    const game = casting([{ do: 'control', what: target(theirs(CREATURE)), until: 'turn' }]).answer(
      'Serra Angel 4/4 flying',
    );
    expect([game.attack, game.take().battlefield, game.exile]).toEqual([4, [], []]);
  });

  test('text that the bot cannot run stops it, and the table can act first', () => {
    const game = casting([{ do: 'assist', text: 'Do a strange thing.' }, DRAIN]);
    expect([game.question?.text, game.life]).toEqual([expect.stringContaining('Do a strange thing.'), 20]);
    game.do({ type: 'fix-add', card: zombie }).answer('done');
    expect([game.life, game.attack]).toEqual([19, 2]);
  });

  test.each([
    ['nothing', 0, 20],
    ['a loss', -1, 16],
  ] as const)('life gain becomes %s', (_, times, life) => {
    const battlefield = [charm([{ kind: 'replacement', would: 'gain-life', side: 'opponents', times }])];
    expect(scenario('classic', { battlefield }).do({ type: 'life', op: '+', amount: 4 }).life).toBe(life);
  });

  test('half a life is rounded as the card says', () => {
    expect(casting([{ do: 'halve-life', who: 'target-opponent', round: 'up' }], { life: 21 }).life).toBe(10);
  });

  test('a mode is picked at random in classic, and by the players in wilds', () => {
    const modes = [
      { label: 'drain', effects: [DRAIN] },
      { label: 'token', effects: [create(1, zombie)] },
    ];
    const lives = Array.from({ length: 12 }, (_, seed) => casting([{ do: 'modes', count: 1, modes }], { seed }).life);
    expect(new Set(lives)).toEqual(new Set([19, 20]));
    const game = scenario('wilds', {
      library: [sorcery('Rite', '{1}', [spell({ do: 'modes', count: 1, modes })]), '9 Filler'],
    });
    expect(game.do({ type: 'next' }, { askTies: true }).answer('token').battlefield).toEqual(['Zombie 2/2']);
  });
});
