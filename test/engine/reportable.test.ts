import { lastingEffects } from '../../src/engine/index.js';
import { describe, expect, test } from 'vitest';
import { artifact } from '../../src/cards/dsl/cards.js';
import type { MoveOf } from '../../src/model/move.js';
import { scenario, type Board, type Scenario } from '../support/scenario.js';

const ALL = ['classic', 'solo', 'goblins', 'ffa', 'lich', 'wilds'];
const MILLED = ['classic', 'goblins', 'ffa', 'wilds'];
const CORPSE = 'Walking Corpse';
const IDOL = artifact('Idol', '{2}', []);

/** The Horde's creatures, without the rule set's own cards and tokens. */
const board = (game: Scenario) => game.battlefield.filter((line) => !/Mastery|Goblin/.test(line));
const effect = (game: Scenario, verb: MoveOf<'effect'>['verb'], value?: string, brief?: boolean) =>
  game.do({ type: 'effect', verb, value, brief });
const creature = (game: Scenario, target: string, verb: MoveOf<'creature'>['verb'], value?: string) =>
  game.do({ type: 'creature', target, verb, value });
/** A game whose next wave has a Walking Corpse, under any rule set. */
const facingCorpse = (rules: string, more: Board = {}) =>
  scenario(rules, {
    library: [CORPSE, '20 Filler'],
    ...(rules === 'lich' && { library: [], hand: [`8 ${CORPSE}`] }),
    ...more,
  });
/** Goblin Assault adds a 1/1 to every attack. */
const assault = (rules: string) => (rules === 'goblins' ? 1 : 0);

describe('removal', () => {
  test.each(ALL)('Swords to Plowshares exiles with no death trigger, under %s', (rules) => {
    const game = scenario(rules, { battlefield: ['Vengeful Dead'] });
    const life = [...game.state.life];
    game.remove('Vengeful Dead', { how: 'exile' }).do({ type: 'life', who: 'horde', op: '+', amount: 3 });
    expect([board(game), game.exile, game.state.life]).toEqual([[], ['Vengeful Dead'], life]);
    expect(game.hand).toHaveLength(rules === 'lich' ? 3 : 0);
  });

  test.each(ALL)('Beast Within destroys any permanent and leaves a Beast that attacks, under %s', (rules) => {
    const game = scenario(rules, { battlefield: ['Bad Moon'] }).remove('Bad Moon', { gift: '3/3 green Beast' });
    expect([board(game), game.graveyard]).toEqual([['Beast 3/3'], ['Bad Moon']]);
    expect(game.hordeTurn().attack).toBe(3 + assault(rules));
  });

  test.each([
    ['classic', { hand: [CORPSE], graveyard: [], top: 'Filler' }],
    ['goblins', { hand: [CORPSE], graveyard: [], top: 'Filler' }],
    ['ffa', { hand: [CORPSE], graveyard: [], top: 'Filler' }],
    ['lich', { hand: [CORPSE], graveyard: [], top: 'Filler' }],
    ['solo', { hand: [], graveyard: [CORPSE], top: 'Filler' }],
    ['wilds', { hand: [], graveyard: [], top: CORPSE }],
  ])('Unsummon under %s', (rules, expected) => {
    const game = scenario(rules, { battlefield: [CORPSE] }).remove(CORPSE, { how: 'bounce' });
    expect({ hand: game.hand, graveyard: game.graveyard, top: game.library[0] }).toEqual(expected);
  });

  test.each(['classic', 'goblins', 'ffa', 'lich', 'wilds'])(
    'Chaos Warp shuffles it in, and a permanent on top enters, under %s',
    (rules) => {
      const game = scenario(rules, { battlefield: ['Grave Titan'], library: [] }).remove('Grave Titan', {
        how: 'warp',
      });
      expect(board(game)).toEqual(['Grave Titan 6/6', '2 Zombie 2/2']);
    },
  );

  test('Chaos Warp leaves a sorcery on top, and shows it', () => {
    const game = scenario('classic', { library: ['Plague Wind'] }).do({
      type: 'fix-add',
      card: { ...IDOL, token: true },
    });
    game.remove('Idol', { how: 'warp' });
    expect([game.battlefield, game.library, game.eventsOf('shown').length]).toEqual([[], ['Plague Wind'], 1]);
  });

  test('Chaos Warp under solo only kills, since there is no library', () => {
    const game = scenario('solo', { battlefield: [CORPSE], library: ['Grave Titan'] }).remove(CORPSE, { how: 'warp' });
    expect([game.battlefield, game.graveyard, game.library]).toEqual([[], [CORPSE], ['Grave Titan']]);
  });

  test.each([
    ['solo', 'Grave Titan 6/6'],
    ['lich', 'Zombie 2/2'],
    ['wilds', 'Zombie 2/2'],
  ])('Grave Pact under %s leaves %s', (rules, left) => {
    expect(board(scenario(rules, { battlefield: ['Zombie', 'Grave Titan'] }).do({ type: 'edict' }))).toEqual([left]);
  });

  test.each(['classic', 'goblins', 'ffa'])('Grave Pact takes either creature at random, under %s', (rules) => {
    const left = (seed: number) =>
      board(scenario(rules, { seed, battlefield: ['Zombie', 'Grave Titan'] }).do({ type: 'edict' })).join();
    expect(new Set(Array.from({ length: 20 }, (_, seed) => left(seed)))).toEqual(
      new Set(['Zombie 2/2', 'Grave Titan 6/6']),
    );
  });

  test('Grave Pact, where the players choose, can be changed', () => {
    const game = scenario('wilds', { battlefield: ['Zombie', 'Grave Titan'] }).do({ type: 'edict' }, { askTies: true });
    expect(game.question?.choices).toEqual(['Grave Titan', 'Zombie']);
    expect(game.answer('Zombie').battlefield).toEqual(['Grave Titan 6/6']);
  });
});

describe('sweepers', () => {
  const knitters = { battlefield: ['Boneknitter', '2 Zombie', 'Golem 2/2 indestructible'] };

  test.each(ALL)('Toxic Deluge gets past regeneration and indestructible, under %s', (rules) => {
    expect(board(scenario(rules, knitters).wipe({ how: 'shrink', amount: 2 }))).toEqual([]);
  });

  test('Toxic Deluge lasts the turn', () => {
    const game = scenario('classic', { battlefield: ['Grave Titan'] }).wipe({ how: 'shrink', amount: 4 });
    expect([game.battlefield, game.next().stack('Grave Titan').traits.power]).toEqual([['Grave Titan 2/2'], 6]);
  });

  test.each(ALL)('Blasphemous Act spares the indestructible, and what regenerates, under %s', (rules) => {
    const regenerated = rules === 'ffa' ? ['Boneknitter 1/1', '2 Zombie 2/2'] : [];
    expect(board(scenario(rules, knitters).wipe({ how: 'damage', amount: 13 }))).toEqual([...regenerated, 'Golem 2/2']);
  });

  test.each(ALL)('Wrath of God allows no regeneration, under %s', (rules) => {
    expect(board(scenario(rules, knitters).wipe({ how: 'no-regeneration' }))).toEqual(['Golem 2/2']);
  });

  test.each(ALL)('Farewell exiles each kind and the graveyard, under %s', (rules) => {
    const game = scenario(rules, { battlefield: ['Vengeful Dead', 'Bad Moon', IDOL], graveyard: ['3 Zombie'] });
    for (const what of ['artifacts', 'creatures', 'enchantments'] as const) game.wipe({ how: 'exile', what });
    game.do({ type: 'zone', verb: 'exile', zone: 'graveyard' });
    expect([game.exile.length, game.graveyard, game.battlefield]).toEqual([
      6,
      [],
      rules === 'lich' ? ["Lich's Mastery"] : [],
    ]);
    expect(game.names('command')).toEqual(rules === 'goblins' ? ['Goblin Assault'] : []);
  });

  test.each([
    ['classic', [3, 0, 50]],
    ['goblins', [3, 0, 50]],
    ['ffa', [3, 0, 50]],
    ['lich', [3, 0, 50]],
    ['solo', [0, 3, 50]],
    ['wilds', [0, 0, 54]],
  ])('Cyclonic Rift under %s leaves hand, graveyard and library at %o, and made tokens vanish', (rules, sizes) => {
    const game = scenario(rules, { battlefield: ['Zombie', CORPSE, 'Bad Moon', IDOL] }).remove('Idol', {
      how: 'exile',
      gift: '3/3 Beast',
    });
    game.wipe({ how: 'bounce', what: 'nonland' });
    expect([board(game), game.hand.length, game.graveyard.length, game.library.length]).toEqual([[], ...sizes]);
  });
});

describe('answers to a spell or an attack', () => {
  test.each(ALL)('Counterspell under %s', (rules) => {
    const game = facingCorpse(rules).hordeTurn().counter({ spell: CORPSE });
    expect(board(game)).toEqual([]);
    expect(game.graveyard).toContain(CORPSE);
  });

  test.each([
    ['classic', 1, true],
    ['solo', 1, true],
    ['goblins', 1, true],
    ['ffa', 1, true],
    ['lich', 1, false],
    ['wilds', 2, false],
    ['wilds', 3, true],
  ])('Mana Leak under %s at Threat %i: resolves is %s', (rules, threat, resolves) => {
    const game = facingCorpse(rules, { counters: { threat } }).hordeTurn().counter({ spell: CORPSE, unlessPays: 3 });
    expect(board(game)).toEqual(resolves ? [`${CORPSE} 2/2`] : []);
  });

  test.each(ALL)('Fog prevents the damage both ways, under %s', (rules) => {
    const game = scenario(rules, { battlefield: ['3 Zombie'] });
    const life = [...game.state.life];
    game.hordeTurn().block('Zombie', { killed: 1 }).take({ fog: true });
    expect([game.state.life, board(game), game.waiting]).toEqual([life, ['3 Zombie 2/2'], 'turn']);
  });

  test("Teferi's Protection stops damage, drain and poison until the players' next turn", () => {
    const game = scenario('classic', {
      battlefield: ['Zombie', 'Carrier 3/3 infect'],
      library: ['Gray Merchant of Asphodel', '9 Filler'],
    });
    effect(game, 'life-locked', '', true).next().take();
    expect([game.life, game.state.poison, lastingEffects(game.game)]).toEqual([20, [0], []]);
    expect(game.next().take().life).toBe(16);
  });

  test("Teferi's Protection covers one seat, under ffa", () => {
    const game = scenario('ffa', { players: 3, library: ['Gray Merchant of Asphodel', '9 Filler'] });
    expect(effect(game, 'life-locked', '', true).next().state.life).toEqual([40, 38, 38]);
  });

  test.each([
    ['classic', 0],
    ['solo', 0],
    ['wilds', 0],
    ['goblins', 1],
    ['ffa', 1],
    ['lich', 8],
  ])('Silence under %s: nothing is cast, and the Horde holds %i', (rules, held) => {
    const game = effect(facingCorpse(rules, { counters: { deck: 21 } }), 'no-spells', '', true).hordeTurn();
    expect([game.cast, game.hand.length]).toEqual([[], held]);
    if (game.waiting === 'blocks') game.take();
    expect(game.hordeTurn().cast).toContain(CORPSE);
  });

  test('Silence in the middle of a wave puts the rest back on top, in order', () => {
    const game = scenario('classic', { hold: true, library: ['Zombie', 'Zombie Giant', 'Bad Moon', 'Filler'] })
      .next()
      .answer('continue');
    effect(game, 'no-spells').do({ type: 'hold' });
    expect([game.battlefield, game.library]).toEqual([['Zombie 2/2'], ['Zombie Giant', 'Bad Moon', 'Filler']]);
  });
});

describe('auras', () => {
  test.each(ALL)('Pacifism keeps one home until it is freed, under %s', (rules) => {
    const game = creature(scenario(rules, { battlefield: ['2 Zombie'] }), 'Zombie', 'lock').hordeTurn();
    expect(game.attack).toBe(2 + assault(rules));
    creature(game.take(), 'Zombie#1', 'free');
    expect(game.hordeTurn().attack).toBe(4 + 2 * assault(rules));
  });

  test('Darksteel Mutation makes a lord an indestructible 0/1 that is no Zombie', () => {
    const game = scenario('classic', { battlefield: ['Death Baron', 'Undead Warchief', 'Zombie'] });
    creature(creature(game, 'Death Baron', 'blank'), 'Death Baron', 'set', '0/1 Insect artifact indestructible');
    expect(game.battlefield).toEqual(['Death Baron 0/1', 'Undead Warchief 3/2', 'Zombie 4/3']);
    expect(game.wipe({ how: 'destroy' }).battlefield).toEqual(['Death Baron 0/1']);
  });

  test("Control Magic takes a lord out of the Horde's sums, and it dies into the Horde's graveyard", () => {
    const game = creature(scenario('classic', { battlefield: ['Death Baron', 'Zombie'] }), 'Death Baron', 'steal');
    expect(game.next().attack).toBe(2);
    expect(game.take().remove('Death Baron').graveyard).toContain('Death Baron');
  });

  test('Control Magic on the last creature wins, and takes one from what the Lich has to lose', () => {
    expect(creature(scenario('classic', { battlefield: ['Zombie'], library: [] }), 'Zombie', 'steal').result).toBe(
      'won',
    );
    expect(creature(scenario('lich', { battlefield: ['Zombie'] }), 'Zombie', 'steal').counters.toWin).toBe(1);
  });

  test('a returned creature keeps its counters, and does not enter again', () => {
    const game = creature(scenario('classic', { battlefield: ['Grave Titan'] }), 'Titan', 'counters', '-2');
    expect(creature(creature(game, 'Titan', 'steal'), 'Titan', 'return').battlefield).toEqual(['Grave Titan 4/4']);
  });
});

describe('lasting effects', () => {
  test.each(ALL)('Elesh Norn kills small creatures now and in later waves, under %s', (rules) => {
    const game = effect(facingCorpse(rules, { battlefield: ['Zombie', 'Zombie Giant'] }), 'shrink', '2');
    expect(game.hordeTurn().attack).toBe(3);
    expect(board(effect(game, 'end', 'shrink'))).toEqual(['Zombie Giant 5/5']);
  });

  test.each(ALL)(
    'Authority of the Consuls keeps the wave out of that combat, and the entries are counted, under %s',
    (rules) => {
      const game = effect(facingCorpse(rules), 'enter-tapped').hordeTurn();
      const entered = game.eventsOf('moved').filter(({ to }) => to === 'battlefield');
      expect([game.waiting, entered.length]).toEqual(['turn', 1 + assault(rules)]);
    },
  );

  test('Aether Flash kills each 2/2 before the lord arrives, and spares those that enter under one', () => {
    const game = effect(
      scenario('classic', { library: ['2 Zombie', 'Bad Moon', 'Zombie', '9 Filler'] }),
      'entry-damage',
      '2',
    );
    expect(game.next().battlefield).toEqual(['Bad Moon']);
    expect(game.next().battlefield).toEqual(['Bad Moon', 'Zombie 3/3']);
  });

  test.each(ALL)('Propaganda holds back only what Threat cannot pay for, under %s', (rules) => {
    const game = effect(
      scenario(rules, { players: 2, battlefield: ['4 Zombie'], counters: { threat: 5 } }),
      'attack-tax',
      '2',
    );
    expect(game.hordeTurn().attack).toBe(rules === 'wilds' ? 4 : 8 + assault(rules));
  });

  test.each([
    ['solo', 10],
    ['lich', 4],
    ['wilds', 4],
  ])('Crawlspace lets two attack: under %s, for %i', (rules, damage) => {
    expect(
      effect(scenario(rules, { battlefield: ['2 Zombie', '2 Zombie Giant'] }), 'attack-limit', '2').hordeTurn().attack,
    ).toBe(damage);
  });

  test('Crawlspace lets any two attack under classic, and guards only its own seat under ffa', () => {
    expect(effect(scenario('classic', { battlefield: ['9 Zombie'] }), 'attack-limit', '2').next().attack).toBe(4);
    const attacks = Array.from({ length: 12 }, (_, seed) => {
      const game = effect(scenario('ffa', { seed, battlefield: ['9 Zombie'] }), 'attack-limit', '2').next();
      return `${game.state.turn.defender} for ${game.attack}`;
    });
    expect(new Set(attacks)).toEqual(new Set(['0 for 4', '1 for 18']));
  });

  test.each(ALL)('Moat lets only fliers attack, under %s', (rules) => {
    expect(
      effect(scenario(rules, { battlefield: ['5 Zombie', 'Bat 1/1 flying'] }), 'attack-only', 'flying').hordeTurn()
        .attack,
    ).toBe(1);
  });

  test.each(ALL)('Rest in Peace exiles instead, so nothing dies, under %s', (rules) => {
    const game = effect(scenario(rules, { battlefield: ['Vengeful Dead', 'Zombie'] }), 'exile-instead');
    const life = [...game.state.life];
    game.wipe({ how: 'destroy' });
    expect([game.graveyard, game.exile.length, game.state.life]).toEqual([[], 2, life]);
  });

  test('Platinum Angel holds off the loss until it leaves', () => {
    const game = effect(scenario('classic', { life: 1, battlefield: ['3 Zombie'] }), 'cant-lose')
      .next()
      .take();
    expect([game.life, game.result]).toEqual([-5, undefined]);
    expect(effect(game, 'end').result).toBe('lost');
  });

  test.each(['lich', 'wilds'])('Platinum Angel also covers an empty library, under %s', (rules) => {
    expect(effect(scenario(rules), 'cant-lose').do({ type: 'player', verb: 'decked' }).result).toBeUndefined();
    expect(scenario(rules).do({ type: 'player', verb: 'decked' }).result).toBe('lost');
  });
});

describe('zones and the rest', () => {
  test('Bojuka Bog shrinks Soulless One, and brings the Lich nearer his end', () => {
    const bog = { type: 'zone', verb: 'exile', zone: 'graveyard' } as const;
    expect(scenario('classic', { battlefield: ['Soulless One'], graveyard: ['4 Zombie'] }).do(bog).battlefield).toEqual(
      ['Soulless One 1/1'],
    );
    expect(scenario('lich', { hand: ['7 Filler'], graveyard: ['5 Zombie'] }).do(bog).counters.toWin).toBe(8);
  });

  test.each(ALL)(
    "Reanimate takes a card with none of the Horde's triggers, and it dies back there, under %s",
    (rules) => {
      const game = scenario(rules, { graveyard: ['Grave Titan', 'Zombie'] }).do({
        type: 'zone',
        verb: 'take',
        card: 'grave titan',
      });
      expect([board(game), game.graveyard]).toEqual([[], ['Zombie']]);
      expect(game.remove('Grave Titan').graveyard).toEqual(['Zombie', 'Grave Titan']);
    },
  );

  test.each(ALL)('Glimpse the Unthinkable under %s', (rules) => {
    const game = scenario(rules).do({ type: 'zone', verb: 'mill', count: 10 });
    expect(game.graveyard).toHaveLength(rules === 'solo' ? 0 : 10);
    if (rules === 'lich') expect(game.counters.toWin).toBe(11);
    if (rules === 'wilds') expect(game.counters.threat).toBe(1);
  });

  test.each([
    ['classic', 2, [6, 2, 44]],
    ['goblins', 2, [6, 2, 44]],
    ['ffa', 2, [6, 2, 44]],
    ['lich', 7, [6, 7, 44]],
    ['solo', 0, [0, 0, 50]],
    ['wilds', 0, [0, 0, 51]],
  ])('Windfall for six under %s, with %i in hand, leaves hand, graveyard and library at %o', (rules, held, sizes) => {
    const game = scenario(rules, { hand: [`${held} Filler`] });
    if (held > 0) game.do({ type: 'zone', verb: 'discard', count: held });
    game.do({ type: 'zone', verb: 'draw', count: 6 });
    expect([game.hand.length, game.graveyard.length, game.library.length]).toEqual(sizes);
  });

  test.each([...MILLED, 'solo'])(
    'Blood Artist: the deaths are counted, and the drain mills with no Threat, under %s',
    (rules) => {
      const game = scenario(rules, { life: 10, battlefield: ['3 Zombie'] }).wipe({ how: 'destroy' });
      expect(game.eventsOf('moved')).toMatchObject([{ from: 'battlefield', to: 'graveyard', count: 3 }]);
      game.damage(3, { kind: 'life-loss' }).do({ type: 'life', op: '+', amount: 3 });
      expect([game.graveyard.length, game.life, game.counters.threat ?? 1]).toEqual([6, 13, 1]);
    },
  );

  test('Blood Artist exiles what the Lich has', () => {
    expect(scenario('lich', { hand: ['7 Filler'] }).damage(3, { kind: 'life-loss' }).counters).toEqual({
      toWin: 5,
      life: -3,
    });
  });

  test('Fact or Fiction has the Horde pick at random, and changes nothing else', () => {
    const picks = Array.from(
      { length: 20 },
      (_, seed) =>
        scenario('classic', { seed })
          .do({ type: 'pick', count: 2 })
          .notes.match(/picks (\d)/)?.[1],
    );
    expect(new Set(picks)).toEqual(new Set(['1', '2']));
  });

  test.each(ALL)('Time Warp gives a turn with no Horde turn before it, under %s', (rules) => {
    const game = scenario(rules, { battlefield: ['Zombie'] })
      .do({ type: 'player', verb: 'extra-turn' })
      .next();
    expect([game.waiting, game.state.turn.hordeTurns]).toEqual(['turn', 0]);
    expect([game.hordeTurn().waiting, game.state.turn.hordeTurns]).toEqual(['blocks', 1]);
  });
});
