import { describe, expect, test } from 'vitest';
import { activated, create } from '../../src/cards/dsl/abilities.js';
import { creature, enchantment } from '../../src/cards/dsl/cards.js';
import { SELF } from '../../src/cards/dsl/selectors.js';
import { panelOf } from '../../src/engine/index.js';
import { cardNamed, scenario, type Board, type Scenario } from '../support/scenario.js';

const body = (name: string, size: number, ...text: Parameters<typeof creature>[4] & {}) =>
  creature(name, '{3}', 'Beast', [size, size], text);
const [TITAN, OGRE, RAT] = [body('Titan', 9), body('Ogre', 4), body('Rat', 1)];

describe('burn-the-bodies', () => {
  const under = (board: Board, ...house: string[]) =>
    scenario('classic', { ...board, house: ['burn-the-bodies', ...house] });
  const burn = (table: Scenario, verb = 'on') => table.do({ type: 'action', action: 'burn', verb });
  const button = ({ game }: Scenario) => panelOf(game).actions.map(({ label }) => label);

  test('damage mills as usual until the table says otherwise', () => {
    const table = under({ graveyard: [TITAN] }).damage(2);
    expect([table.library.length, table.exile, button(table)]).toEqual([48, [], ['Burn bodies']]);
  });

  test('exiles the worst first, and mills nothing', () => {
    const table = burn(under({ graveyard: [RAT, TITAN, OGRE] })).damage(2);
    expect([table.library.length, table.graveyard, button(table)]).toEqual([50, ['Rat'], ['Mill again']]);
    expect(burn(table, 'off').damage(1).library.length).toBe(49);
  });

  test('takes first what can be cast from there', () => {
    expect(burn(under({ graveyard: [TITAN, 'Moan of the Unhallowed'] })).damage(1).graveyard).toEqual(['Titan']);
  });

  test('the excess mills, and then damage mills again', () => {
    const table = burn(under({ graveyard: [RAT] }))
      .damage(3)
      .damage(1);
    expect([table.exile, table.library.length]).toEqual([['Rat'], 47]);
  });

  test('ends with the turn, and leaves a mill spell alone', () => {
    const table = burn(under({ graveyard: [RAT] })).do({ type: 'zone', verb: 'mill', count: 2 });
    expect(table.hordeTurn().damage(1).exile).toEqual([]);
  });

  test('is refused with an empty graveyard', () => {
    expect(() => burn(under({}))).toThrow('nothing to burn');
  });

  test('can burn a last stand away', () => {
    const table = under({ library: [TITAN, RAT] }, 'last-stand').damage(2);
    expect(burn(table).damage(1).result).toBeUndefined();
    expect(table.damage(1).result).toBe('won');
  });
});

describe('cunning', () => {
  const SEEDS = [1, 2, 3, 4, 5, 6];

  test.each(['classic', 'goblins', 'ffa', 'lich', 'wilds'])('in %s it sacrifices its weakest, unasked', (rules) => {
    for (const seed of SEEDS) {
      const table = scenario(rules, { seed, house: ['cunning'], battlefield: [TITAN, RAT, OGRE] });
      expect(table.do({ type: 'edict' }).graveyard).toEqual(['Rat']);
    }
  });

  test('it discards its weakest', () => {
    for (const seed of SEEDS) {
      const table = scenario('classic', { seed, house: ['cunning'], hand: [TITAN, RAT, OGRE] });
      expect(table.do({ type: 'zone', verb: 'discard', count: 1 }).graveyard).toEqual(['Rat']);
    }
  });

  test('in ffa it attacks the player with the least life', () => {
    for (const seed of SEEDS) {
      const table = scenario('ffa', { seed, players: 4, house: ['cunning'], battlefield: [OGRE] });
      expect(table.do({ type: 'life', who: 2, op: '-', amount: 1 }).hordeTurn().state.turn.defender).toBe(2);
    }
  });

  test('the Lich casts the worst cards of his hand', () => {
    const table = scenario('lich', { house: ['cunning'], hand: [[6, RAT], TITAN, OGRE] });
    expect(table.hordeTurn().cast).toEqual(['Titan', 'Ogre']);
  });
});

describe('activates', () => {
  const ZOMBIE = cardNamed('Zombie');
  const QUEEN = body('Queen', 7, activated('{2}', [], create(1, ZOMBIE)));
  const under = (board: Board, rules = 'classic') => scenario(rules, { life: 99, ...board, house: ['activates'] });

  test.each(['classic', 'solo'])('in %s a new permanent waits a turn, and then acts once, after combat', (rules) => {
    const table = under({ library: [QUEEN, '9 Filler'] }, rules);
    expect(table.hordeTurn().take().battlefield).toEqual(['Queen 7/7']);
    expect(table.hordeTurn().attack).toBe(7);
    expect(table.take().battlefield).toEqual(['Queen 7/7', 'Zombie 2/2']);
  });

  test('a permanent uses one ability, the worst for you', () => {
    const pit = enchantment(
      'Pit',
      '{3}',
      [1, 3].map((count) => activated('{1}', [], create(count, ZOMBIE))),
    );
    expect(under({ battlefield: [pit] }).hordeTurn().battlefield).toEqual(['Pit', '3 Zombie 2/2']);
  });

  test('an attacker is tapped by then, and feeds nothing to a boost that would end unused', () => {
    const tapper = body('Tapper', 1, activated('', [{ pay: 'tap' }], create(1, ZOMBIE)));
    const cost = { pay: 'sacrifice', count: 1, filter: { is: 'type', type: 'creature' } } as const;
    const husk = body('Husk', 2, activated('', [cost], { do: 'modify', what: SELF, power: 2, toughness: 2 }));
    expect(
      under({ battlefield: [tapper, husk] })
        .hordeTurn()
        .take().battlefield,
    ).toEqual(['Tapper 1/1', 'Husk 2/2']);
  });

  test('in ffa it still regenerates', () => {
    const bones = body('Bones', 1, activated('{B}', [], { do: 'regenerate', what: SELF }));
    expect(under({ battlefield: [bones] }, 'ffa').remove('Bones').battlefield).toEqual(['Bones 1/1']);
  });
});
