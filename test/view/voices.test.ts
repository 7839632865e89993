import { describe, expect, test } from 'vitest';
import { abilitiesOf, type Ability } from '../../src/model/ability.js';
import { emblemOf } from '../../src/model/emblem.js';
import type { Effect } from '../../src/model/effect.js';
import type { Group } from '../../src/model/selector.js';
import { compileCard } from '../../src/oracle/index.js';
import { describeCard, logLines } from '../../src/view/index.js';
import { describeAbilities } from '../../src/view/words/cards.js';
import { printedCard } from '../support/printed-cards.js';
import { cardNamed, FILLER, scenario } from '../support/scenario.js';
import { read, viewOf } from './reading.js';
import { rite } from '../oracle/invented.js';

const compiled = (name: string) => compileCard(printedCard(name));
const creatures = (side: Group['side']): Group => ({ side, filter: { is: 'type', type: 'creature' } });
const both = (ability: Ability) =>
  (['horde', 'players'] as const).map((side) => describeCard({ ...FILLER, abilities: [ability] }, undefined, side)[1]);

describe('one card under either controller', () => {
  test('Blood Artist drains the other side', () => {
    const card = compiled('Blood Artist');
    expect(describeCard(card)[1]).toBe('When a creature dies, one of you loses 1 life; the Horde gains 1 life.');
    expect(describeCard(card, undefined, 'players')[1]).toBe(
      'When a creature dies, the Horde loses 1 life; you gain 1 life.',
    );
  });

  test('Elesh Norn boosts its own side and shrinks the other', () => {
    const card = compiled('Elesh Norn, Grand Cenobite');
    expect(describeCard(card).slice(2)).toEqual(['Other Horde creatures get +2/+2.', 'Your creatures get -2/-2.']);
    expect(describeCard(card, undefined, 'players').slice(2)).toEqual([
      'Your other creatures get +2/+2.',
      'Horde creatures get -2/-2.',
    ]);
  });

  test("where each plays for themselves, a player's opponents are not only the Horde", () => {
    const { game } = scenario('ffa');
    expect(describeCard(cardNamed('Vengeful Dead'), game, 'players')[1]).toContain('each opponent loses 1 life');
    expect(describeCard(cardNamed('Plague Wind'), game, 'players')[1]).toMatch(/^Destroy opposing creatures/);
  });

  test('a reported effect reads from its abilities too', () => {
    const words = describeCard(emblemOf({ kind: 'attack-tax', amount: 2 }), undefined, 'players');
    expect(words[1]).toBe('Each creature that attacks you costs the Horde {2}.');
  });

  test.each<[Ability, string, string]>([
    [
      { kind: 'restriction', rule: 'no-attack', group: creatures('opponents'), onYou: true },
      'Your creatures cannot attack the Horde.',
      'Horde creatures cannot attack you.',
    ],
    [{ kind: 'restriction', rule: 'cannot-lose', side: 'you' }, 'The Horde cannot lose.', 'You cannot lose.'],
    [
      { kind: 'restriction', rule: 'target-toll', group: creatures('you'), toll: { pay: 'mana', mana: '{2}' } },
      'A spell of yours aimed at a Horde creature is countered unless you pay {2}.',
      'A Horde spell aimed at a creature of yours is countered unless the Horde pays {2}.',
    ],
    [
      { kind: 'replacement', would: 'bury', group: creatures('opponents'), dying: true },
      'If a creature of yours would die, it is exiled instead.',
      'If a Horde creature would die, it is exiled instead.',
    ],
    [
      { kind: 'replacement', would: 'damage', side: 'you', combat: true, times: 0 },
      'Combat damage to the Horde is prevented.',
      'Combat damage to you is prevented.',
    ],
    [
      { kind: 'replacement', would: 'counters', group: creatures('you'), counter: '+1/+1', plus: 1 },
      'When Horde creatures get +1/+1 counters, they get 1 more.',
      'When your creatures get +1/+1 counters, they get 1 more.',
    ],
    [
      {
        kind: 'continuous',
        group: creatures('opponents'),
        subtypes: ['Frog'],
        blank: true,
        base: { power: 1, toughness: 1 },
      },
      'Your creatures are Frogs, lose all abilities and are 1/1 before boosts.',
      'Horde creatures are Frogs, lose all abilities and are 1/1 before boosts.',
    ],
    [{ kind: 'alternative', name: 'evoke', mana: '{B}' }, 'No effect here: evoke.', 'Evoke {B}.'],
  ])('a static ability (%#)', (ability, hordes, yours) => {
    expect(both(ability)).toEqual([hordes, yours]);
  });

  test('an ability that is shown apart is worded by the extra cost of its card', () => {
    const card = rite('Buyback {3}\nDraw a card.');
    const words = describeAbilities(card, abilitiesOf(card, 'spell')).join(' ');
    expect(words).toContain('buyback paid');
    expect(words).not.toContain('kicked');
  });

  test('an amount that is worked out once is said where it is used', () => {
    expect(describeCard(compiled('Elvish Berserker'))[1]).toBe(
      'When it is blocked, it gets +N/+N this turn (N = your creatures blocking it).',
    );
  });

  const draw: Effect = { do: 'draw', who: 'you', amount: 1 };
  test.each<[Effect, string, string]>([
    [{ do: 'may', effects: [draw] }, "At the Horde's option, the Horde draws 1 card.", 'You may: you draw 1 card.'],
    [
      { do: 'unless', payer: 'target-opponent', toll: { pay: 'life', count: 3 }, effects: [draw] },
      'Unless one of you pays 3 life, the Horde draws 1 card.',
      'Unless the Horde pays 3 life, you draw 1 card.',
    ],
    [
      { do: 'discard', who: 'each-opponent', amount: 2, random: true },
      'Each of you discards 2 at random.',
      'The Horde discards 2 at random.',
    ],
    [
      {
        do: 'edict',
        who: 'each-opponent',
        amount: 1,
        filter: creatures('all').filter,
        rank: { end: 'most', stat: 'power' },
      },
      'Each of you sacrifices a creature (their highest in power).',
      'The Horde sacrifices a creature (its highest in power).',
    ],
    [
      { do: 'exile', what: { pick: 'target', group: creatures('all') }, until: 'source' },
      'Exile a creature of yours until Filler leaves play.',
      'Exile a Horde creature until Filler leaves play.',
    ],
    [
      { do: 'modify', what: { pick: 'each', group: creatures('you') }, grant: ['flying'], until: 'next-turn' },
      "Horde creatures have flying until the Horde's next turn.",
      'Your creatures have flying until your next turn.',
    ],
  ])('an effect (%#)', (effect, hordes, yours) => {
    expect(both({ kind: 'spell', effects: [effect] })).toEqual([hordes, yours]);
  });
});

describe("a Horde card that binds the players' own", () => {
  test.each([
    ['Propaganda', 'each creature that attacks the Horde costs you {2}'],
    ['Thalia, Guardian of Thraben', 'your noncreature spells cost {1} more'],
    ['Imposing Sovereign', 'your creatures come into play tapped'],
    ['Blazing Archon', 'your creatures cannot attack the Horde'],
    ['Dragonlord Dromoka', "you cannot cast spells on the Horde's turn"],
    ['Void Winnower', 'you cannot cast spells whose mana value is even'],
    ['Aegis of the Gods', 'you cannot target the Horde itself'],
    ['Telepathy', 'keep your hands face up'],
  ])('%s has a standing reminder, said once', (name, words) => {
    const text = read(scenario('classic', { battlefield: [compiled(name)] }), []);
    expect(text).toContain(`${name}: ${words}`);
    expect(text.split(words)).toHaveLength(2);
  });

  test.each([
    ['Hymn to Tourach', 'one of you (picked at random) discards 2 at random.'],
    ["Wit's End", 'one of you (picked at random) discards every card in hand.'],
  ])('%s is an instruction', (name, words) => {
    const table = scenario('classic', { players: 2, library: [compiled(name), '9 Filler'] }).hordeTurn();
    expect(logLines(viewOf(table), table.events)).toContain(`${name}: ${words}`);
  });

  test.each(['Sigrid, God-Favored', 'Nivix Barrier'])('%s finds nothing in combat during a main phase', (name) => {
    const table = scenario('classic', { library: [compiled(name), '9 Filler'] }).hordeTurn();
    expect(table.events.filter(({ type }) => type === 'instruction')).toEqual([]);
  });
});
