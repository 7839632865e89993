import { describe, expect, test } from 'vitest';
import { walkersOf } from '../../src/engine/for-parts.js';
import { panelOf } from '../../src/engine/index.js';
import { describedCreature } from '../../src/input/index.js';
import { freshGame, scenario, type Listed } from '../support/scenario.js';
import { castYours, FIEND, IDOL, minion, QUEEN, spell, waves, wholeTurn } from './waves-table.js';

const idols: Listed[] = [[40, IDOL]];

describe('setting up', () => {
  test.each([
    [1, 100],
    [2, 85],
    [3, 70],
    [4, 55],
  ])('%i players share %i life, and face the whole list', (players, life) => {
    const table = freshGame('waves', { players, deck: ['300 Zombie'], stacked: false });
    expect([table.state.life, table.library.length]).toEqual([[life], 300]);
  });

  test('five players are too many, and a table with no life is refused', () => {
    expect(() => freshGame('waves', { players: 5, deck: idols })).toThrow(/1 to 4 players/);
    expect(() => freshGame('waves', { players: 3, deck: idols, house: ['less-life=50'] })).toThrow(/no life/);
  });

  test('the players take three turns first', () => {
    const table = freshGame('waves', { deck: idols }).next().next();
    expect(table.state.turn).toMatchObject({ playerTurns: 3, hordeTurns: 0 });
    expect(table.hordeTurn().cast).toEqual(['Idol']);
  });

  test('easy is 70 cards a player and a fourth turn, hard returns bosses at a quicker pace, and brutal snakes', () => {
    const at = (difficulty: 'easy' | 'hard' | 'brutal') =>
      freshGame('waves', { players: 2, difficulty, deck: [QUEEN, [299, IDOL]], stacked: difficulty !== 'easy' });
    expect([at('easy').library.length, at('easy').game.setting('setup-turns')]).toEqual([140, 4]);
    expect(at('hard').damage(1).graveyard).toEqual([]);
    expect(at('hard').game.setting('pace')).toBe(120);
    const brutal = wholeTurn(at('brutal').damage(1).next().next());
    expect(brutal.hordeTurn().cast).toEqual(['Idol', 'Idol']);
  });
});

describe('a wave', () => {
  const library: Listed[] = ['Zombie', FIEND, 'Zombie', 'Death Baron', 'Zombie'];

  test('rolls on through tokens and commons, and all of it attacks at once', () => {
    const table = waves({ library }).hordeTurn();
    expect([table.cast, table.library]).toEqual([['Zombie', 'Cackling Fiend', 'Zombie', 'Death Baron'], ['Zombie']]);
    expect(table.attack).toBe(3 + 1 + 3 + 2);
  });

  test.each(['uncommon', 'rare', 'mythic', 'special', undefined] as const)('ends at a card that is %s', (rarity) => {
    expect(waves({ library: [minion('Imp', rarity), 'Zombie'] }).hordeTurn().cast).toEqual(['Imp']);
  });

  test('the start names the cards whose rarity is not known, or may not be that of their printing', () => {
    const unchecked = { ...FIEND, printing: { set: 'usg', unchecked: true } };
    const { notes } = freshGame('waves', { deck: ['Zombie', minion('Stray', undefined), unchecked, IDOL] });
    expect(notes).toContain('No rarity is known for Stray. Each ends a wave.');
    expect(notes).toContain('not looked up for Cackling Fiend.');
    expect(freshGame('waves', { deck: library }).notes).not.toMatch(/rarity/);
  });

  test('two printings of a card keep their own rarities in one game', () => {
    const deck = [minion('Imp', 'common'), minion('Imp', 'rare'), minion('Imp', 'common')];
    expect(freshGame('waves', { deck, setupTurns: 1 }).hordeTurn().cast).toEqual(['Imp', 'Imp']);
  });

  test('ends at any card that is no token, under short-waves', () => {
    expect(waves({ library, house: ['short-waves'] }).hordeTurn().cast).toEqual(['Zombie', 'Cackling Fiend']);
  });

  test('ends at a sorcery, which never enters', () => {
    const rite = spell('Rite', 'uncommon', 'Sorcery', 'Each opponent loses 1 life.');
    expect(waves({ library: [rite, 'Zombie'] }).hordeTurn().library).toEqual(['Zombie']);
  });

  test('ends at a rare that is countered', () => {
    const table = waves({ library: ['Death Baron', 'Zombie'] }).hordeTurn();
    table.counter({ spell: 'Death Baron' });
    expect([table.graveyard, table.library, table.battlefield]).toEqual([['Death Baron'], ['Zombie'], []]);
  });

  test('rolls on past a rare that cannot be cast', () => {
    const boon = spell('Boon', 'rare', 'Sorcery', 'Put a +1/+1 counter on target creature you control.');
    expect(waves({ library: [boon, 'Zombie', IDOL, 'Zombie'] }).hordeTurn().cast).toEqual(['Zombie', 'Idol']);
  });

  test('rolls on past a common that is countered', () => {
    const table = waves({ library: [minion('Imp', 'common'), 'Death Baron', 'Zombie'] }).hordeTurn();
    table.counter({ spell: 'Imp' });
    expect([table.graveyard, table.battlefield]).toEqual([['Imp'], ['Death Baron 2/2']]);
  });

  test('resolves each card before the next, so a common that mills changes what follows', () => {
    const miller = minion('Miller', 'common', 'When ~ enters, mill a card.');
    const table = waves({ library: [miller, 'Death Baron', 'Zombie', IDOL, 'Zombie'] }).hordeTurn();
    expect([table.cast, table.graveyard]).toEqual([['Miller', 'Zombie', 'Idol'], ['Death Baron']]);
  });

  test('casts what there is when the library ends, with no win in between', () => {
    const table = waves({ library: ['2 Zombie'] }).hordeTurn();
    expect([table.attack, table.result]).toEqual([4, undefined]);
  });

  test('ends when a common that bounces itself comes round again', () => {
    const yoyo = minion('Yoyo', 'common', "When ~ enters, return a creature you control to its owner's hand.");
    expect(waves({ library: [yoyo, IDOL] }).hordeTurn().cast).toEqual(['Yoyo', 'Yoyo']);
  });

  test.each([
    [[], [1, 1, 1, 1, 1, 1, 1]],
    [['snake'], [1, 2, 3, 2, 1, 2, 3]],
    [['more-waves'], [2, 2, 2, 2, 2, 2, 2]],
    [
      ['pace', 'pace=50'],
      [1, 0, 1, 0, 1, 0, 1],
    ],
    [
      ['snake', 'pace', 'pace=200'],
      [2, 4, 6, 4, 2, 4, 6],
    ],
  ])('with the house rules %j, seven turns have %j waves', (house, counts) => {
    const table = waves({ house, library: idols });
    expect(counts.map(() => table.hordeTurn().cast.length)).toEqual(counts);
  });

  test('the panel counts the coming waves, and rising adds one at two thirds', () => {
    expect(waves({ house: ['snake'], library: idols }).hordeTurn().counters.waves).toBe(2);
    const rising = freshGame('waves', { house: ['rising'], deck: [[30, IDOL]], setupTurns: 1 });
    expect(rising.damage(10).hordeTurn().cast).toHaveLength(2);
  });
});

describe('with no hand', () => {
  test("a card that a player has it draw is cast in the players' turn, and starts no wave", () => {
    const table = waves({ library: ['Zombie', 'Death Baron'] }).do({ type: 'zone', verb: 'draw' });
    expect([table.cast, table.hand, table.library]).toEqual([['Zombie'], [], ['Death Baron']]);
  });

  test('a rare that it draws in a wave does not end the wave', () => {
    const seer = minion('Seer', 'common', 'When ~ enters, draw a card.');
    const table = waves({ library: [seer, IDOL, 'Zombie', 'Death Baron', 'Zombie'] }).hordeTurn();
    expect(table.cast).toEqual(['Seer', 'Idol', 'Zombie', 'Death Baron']);
  });

  test('a bounced Death Baron is the whole of the next wave', () => {
    const table = waves({ battlefield: ['Death Baron'], library: ['9 Zombie'] });
    expect(table.remove('Death Baron', { how: 'bounce' }).hordeTurn().cast).toEqual(['Death Baron']);
  });

  test("a mass bounce goes on top in random order, with the deck's tokens but not those that were made", () => {
    const tops = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => {
      const table = waves({ seed, battlefield: [QUEEN, 'Zombie'], library: idols });
      wholeTurn(table).wipe({ how: 'bounce' });
      expect(table.library.slice(0, 3).sort()).toEqual(['Idol', 'Sliver Queen', 'Zombie']);
      expect(table.library).toHaveLength(42);
      return table.library[0];
    });
    expect(new Set(tops).size).toBeGreaterThan(1);
  });

  test('a forced discard mills', () => {
    const table = waves({ library: ['3 Zombie'] }).do({ type: 'zone', verb: 'discard', count: 2 });
    expect([table.graveyard, table.library]).toEqual([['Zombie', 'Zombie'], ['Zombie']]);
  });

  test.each([
    ['Discard a card: Each opponent loses 2 life.', 1],
    ['Discard a card: ~ gains flying until end of turn.', 0],
    ['At the beginning of your upkeep, you may discard a card. If you do, each opponent loses 2 life.', 1],
    ['At the beginning of your upkeep, sacrifice ~ unless you discard a card.', 1],
    ['At the beginning of your upkeep, you may discard a card.', 0],
  ])('offered "%s", it mills %i', (text, milled) => {
    const table = wholeTurn(waves({ battlefield: [minion('Imp', 'rare', text)], library: idols }));
    expect(table.graveyard).toEqual(new Array(milled).fill('Idol'));
  });
});

describe('damage', () => {
  const library: Listed[] = ['Zombie', QUEEN, 'Zombie', [9, IDOL]];

  test('mills a card a point, legends too', () => {
    expect(waves({ library }).damage(3).graveyard).toEqual(['Zombie', 'Sliver Queen', 'Zombie']);
  });

  test.each(['damage', 'life-loss'] as const)(
    'under bosses-return, %s brings a legend in, out of reach until it attacks',
    (kind) => {
      const table = waves({ library, house: ['bosses-return'] }).damage(3, { kind });
      expect(table.graveyard).toEqual(['Zombie', 'Zombie']);
      expect(() => table.remove('Sliver Queen')).toThrow(/phased out/);
      expect(table.hordeTurn().attack).toBe(7);
    },
  );

  test("a returning legend's enter trigger happens, and a mill spell buries it", () => {
    const lord = { ...minion('Lord', 'rare', 'When ~ enters, each opponent loses 3 life.'), legendary: true };
    const board = { library: [lord, IDOL], house: ['bosses-return'] };
    expect(waves(board).damage(1).life).toBe(97);
    expect(waves(board).do({ type: 'zone', verb: 'mill' }).graveyard).toEqual(['Lord']);
  });

  test('its life gain does nothing, or under life-returns puts the oldest cards under its library', () => {
    const gain = { type: 'life', who: 'horde', op: '+', amount: 2 } as const;
    const board = { library: [IDOL], graveyard: ['Zombie', 'Death Baron', 'Bad Moon'] };
    expect(waves(board).do(gain).library).toEqual(['Idol']);
    const table = waves({ ...board, house: ['life-returns'] }).do(gain);
    expect([table.library, table.graveyard]).toEqual([['Idol', 'Zombie', 'Death Baron'], ['Bad Moon']]);
    expect(waves({ ...board, house: ['life-returns', 'life-a-card=2'] }).do(gain).library).toHaveLength(2);
  });
});

describe('its abilities', () => {
  test('Sliver Queen attacks as she arrives, and makes her first Sliver after combat a turn later', () => {
    const table = waves({ library: [QUEEN, [9, IDOL]] }).hordeTurn();
    expect(table.attack).toBe(7);
    expect(table.take().battlefield).toEqual(['Sliver Queen 7/7']);
    expect(table.hordeTurn().attack).toBe(7);
    expect(table.take().battlefield).toEqual(['Sliver Queen 7/7', 'Idol 1/1', 'Sliver 1/1']);
  });

  test('a permanent uses one ability however dear, and an attacker is too tapped for a tap ability', () => {
    const two = minion('Two', 'rare', '{20}: Each opponent loses 3 life.\n{1}: Each opponent loses 1 life.');
    const tapper = minion('Tapper', 'rare', '{T}: Each opponent loses 10 life.');
    expect(wholeTurn(waves({ battlefield: [two, tapper], library: idols })).life).toBe(100 - 2 - 3);
  });

  test('it pays a kicker, and X is 5 on a creature', () => {
    const kicked = minion('Kicked', 'common', 'Kicker {9}\nIf ~ was kicked, it enters with two +1/+1 counters on it.');
    const hydra = spell('Hydra', 'rare', 'Creature — Hydra', '~ enters with X +1/+1 counters on it.', {
      mana_cost: '{X}{G}',
      power: '1',
      toughness: '1',
    });
    expect(waves({ library: [kicked, hydra] }).hordeTurn().battlefield).toEqual(['Kicked 3/3', 'Hydra 6/6']);
  });

  test('its planeswalker waits a turn, acts after combat, and can be attacked', () => {
    const walker = spell('Tyrant', 'mythic', 'Planeswalker — Tyrant', '+1: Each opponent loses 5 life.', {
      loyalty: '3',
    });
    const table = wholeTurn(waves({ battlefield: ['Zombie'], library: [walker, [9, IDOL]] }));
    expect(table.life).toBe(98);
    expect(table.hordeTurn().life).toBe(98);
    expect(table.take().life).toBe(91);
    expect(table.damage(4, { target: 'Tyrant' }).graveyard).toEqual(['Tyrant']);
  });

  test.each([
    ['each opponent', 68],
    ['each player', 64],
  ])('"%s loses 2" leaves three players at %i', (who, life) => {
    const imp = minion('Imp', 'rare', `When ~ enters, ${who} loses 2 life.`);
    expect(waves({ players: 3, library: [imp, [9, IDOL]] }).hordeTurn().life).toBe(life);
  });

  test('its choices go its own way, or under random-targets by chance', () => {
    expect(waves({ battlefield: [QUEEN, 'Zombie'] }).do({ type: 'edict' }).graveyard).toEqual(['Zombie']);
    expect([waves(), waves({ house: ['random-targets'] })].map(({ game }) => game.rules.choices.aim)).toEqual([
      'worst-for-you',
      'random',
    ]);
  });

  test('the legend rule keeps the older copy', () => {
    const table = waves({ battlefield: [QUEEN], library: [QUEEN, IDOL] });
    const { id } = table.stack('Sliver Queen').card;
    expect([table.hordeTurn().graveyard, table.stack('Sliver Queen').card.id]).toEqual([['Sliver Queen'], id]);
  });
});

describe('combat', () => {
  const wall = (name: string) => ({ ...minion(name, 'rare', 'Defender'), power: 0, toughness: 9 });
  const attackers = (...sizes: string[]) => sizes.map((size) => ({ card: describedCreature(size, { token: false }) }));

  test.each([
    [['5/5', '3/3', '1/1'], 1],
    [['5/5 flying', '3/3', '2/2', '1/1'], 6],
    [['4/4', '4/4', '1/1'], 1],
    [['5/5 menace', '3/3'], 3],
  ])('two defenders and a Zombie, attacked by %j, let %i through', (sizes, through) => {
    const table = waves({ battlefield: [wall('Gate'), wall('Fence'), 'Zombie'] });
    table.do({ type: 'damage', amount: 0, attackers: attackers(...sizes) });
    expect(table.graveyard).toHaveLength(through);
  });

  test('a defender stays home, and your planeswalker is neither attacked nor asked about', () => {
    const table = waves({ battlefield: [wall('Gate'), 'Zombie'], library: idols });
    table.do({ type: 'walker', name: 'Jace', loyalty: { op: '=', amount: 1 } });
    wholeTurn(wholeTurn(table));
    expect([table.life, walkersOf(table.game).map(({ loyalty }) => loyalty)]).toEqual([96, [1]]);
  });

  test.each([
    "Creatures without flying can't attack.",
    "Creatures can't attack you.",
    "Creatures your opponents control can't attack.",
    "Black creatures can't attack or block.",
    'No more than one creature can attack each combat.',
    'Creatures your opponents control enter tapped.',
    'Creatures your opponents control have defender.',
  ])('it ignores "%s", and says so', (text) => {
    const table = castYours(waves({ library: ['3 Zombie', IDOL, IDOL] }), 'Enchantment', text);
    expect(table.notes).toContain('Edict of Peace cannot keep the Horde from attacking');
    expect(table.hordeTurn().attack).toBe(6);
  });

  test('such an effect is refused when it is reported as lasting, and works for one turn', () => {
    const table = waves({ library: ['3 Zombie', IDOL, IDOL] });
    const lasting = { kind: 'attack-limit', amount: 1 } as const;
    expect(() => table.do({ type: 'effect', lasting })).toThrow(/ignores static effects/);
    expect(table.do({ type: 'effect', lasting, brief: true }).hordeTurn().attack).toBe(2);
  });

  test.each([
    ['Enchantment — Aura', "Enchant creature\nEnchanted creature can't attack or block."],
    ['Instant', 'Tap target creature and put a stun counter on it.'],
    ['Instant', "Target creature can't attack until your next turn."],
  ])('a targeted %s still holds a creature back: %s', (type, text) => {
    const table = castYours(waves({ battlefield: ['Zombie', QUEEN], library: idols }), type, text, ['Sliver Queen']);
    expect(table.hordeTurn().attack).toBe(2);
  });

  test("its own cards' text still stops them", () => {
    const late = minion('Late', 'common', '~ enters tapped.');
    expect(waves({ library: [late, 'Zombie', IDOL] }).hordeTurn().attack).toBe(2);
  });

  test('an attack on the team sets off each player\'s "attacks you"', () => {
    const table = waves({ players: 2, battlefield: ['Zombie'], library: idols });
    const text = 'Whenever a creature attacks you, you gain 1 life.';
    expect(castYours(castYours(table, 'Enchantment', text), 'Enchantment', text).hordeTurn().life).toBe(87);
  });
});

describe('the end', () => {
  test('Bad Moon alone stops the win, and the panel says why', () => {
    const table = waves({ library: ['Zombie'], battlefield: ['Bad Moon'] }).damage(1);
    expect(table.result).toBeUndefined();
    expect(panelOf(table.game).lines).toContainEqual({
      text: expect.stringContaining('whole battlefield'),
      applies: true,
    });
    expect(table.remove('Bad Moon').result).toBe('won');
  });

  test('under creatures-only it does not', () => {
    expect(waves({ library: ['Zombie'], battlefield: ['Bad Moon'], house: ['creatures-only'] }).damage(1).result).toBe(
      'won',
    );
  });

  test.each([[[]], [['creatures-only']]])('a boss that is milled last stops the win, with %j', (house) => {
    expect(waves({ library: [QUEEN], house: ['bosses-return', ...house] }).damage(1).result).toBeUndefined();
  });

  test('the team loses to life, to one decked player, and to 15 poison for two', () => {
    expect(wholeTurn(waves({ life: 2, battlefield: ['Zombie'], library: idols })).result).toBe('lost');
    expect(waves({ players: 2 }).do({ type: 'player', verb: 'decked', seat: 1 }).result).toBe('lost');
    const poisoned = (count: number) => waves({ players: 2 }).do({ type: 'player', verb: 'poison', count }).result;
    expect([poisoned(14), poisoned(15)]).toEqual([undefined, 'lost']);
  });

  test.each(['You win the game.', 'Target opponent loses the game.'])(
    '"%s" wins nothing, under these rules or others',
    (text) => {
      for (const table of [waves(), scenario('classic'), scenario('lich')]) {
        const { result, notes } = castYours(table, 'Sorcery', text);
        expect([result, notes]).toEqual([undefined, expect.stringContaining('play goes on')]);
      }
    },
  );
});
