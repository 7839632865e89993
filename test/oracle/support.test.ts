import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { describedCreature } from '../../src/input/index.js';
import { keywordName } from '../../src/model/keyword.js';
import { ALL_HABITS, matters, supportOf } from '../../src/model/support.js';
import { compileCard, compileText, coverage } from '../../src/oracle/index.js';
import { list, map, parseAll, words } from '../../src/oracle/parsing/combinators.js';
import { brute, rite, support } from './invented.js';

describe('what is left to the table', () => {
  test.each([
    ['a clause that it does not know', 'When Brute enters, draw nine cards if the moon is full.'],
    ['a boost with no end', 'When Brute enters, target Ox gets +7/+1.'],
    [
      'an amount that is about the target',
      'When Brute enters, target Ox you control gets +X/+0 until end of turn, where X is its power.',
    ],
    ['a sentence after a payment', 'When Brute enters, you may pay {9}. If you do, draw a card. Mill nine cards.'],
    [
      '"other" after something else was named',
      'When Brute enters, tap all Oxen you control. Untap all other creatures you control.',
    ],
    ['an unknown counter on other cards', 'When Brute enters, put a mud counter on each Ox.'],
    ['help for a targeted player', 'When Brute enters, untap all Oxen target player controls.'],
    ['an instruction about its own card', 'When Brute enters, it blocks this turn if able.'],
    ['a counter with rules of its own', 'When Brute enters, put nine level counters on it.'],
  ])('%s is assisted', (_, text) => {
    expect(support(brute(text))).toBe('assisted');
  });

  test.each([
    [
      'an ability that anyone may use',
      '{9}: Brute gets +9/+9 until end of turn. Any player may activate this ability.',
    ],
    ['haste as a test, which some rules give to all', 'Oxen you control with haste get +9/+9.'],
    ['a heading that is a rule', 'Solved — Brute gets +9/+9.'],
    ['a lord of the large, which cannot see other boosts', 'Oxen you control with power 9 or greater have trample.'],
    ["a name in a granted ability, which is the giver's", 'Other Oxen have "Brute gets +9/+9."'],
  ])('%s is manual', (_, text) => {
    expect(support(brute(text))).toBe('manual');
  });

  test('a star with no ability to give its value is manual', () => {
    expect(support(brute('', { power: '*' }))).toBe('manual');
  });

  test('a legendary sorcery is manual, for the rule that its type carries', () => {
    expect(
      support(compileCard({ name: 'Rite', type_line: 'Legendary Sorcery', oracle_text: 'Draw nine cards.' })),
    ).toBe('manual');
  });

  test('an unread activated ability matters only where the Horde activates', () => {
    const card = brute('{9}: Juggle nine Oxen.');
    expect([support(card), supportOf(card, { activates: 'always', blocks: true, gainsLife: true })]).toEqual([
      'auto',
      'manual',
    ]);
  });

  test('a spell cannot use a combat keyword', () => {
    expect(support(rite('Trample\nRite deals 99 damage to target Ox.'))).toBe('manual');
  });

  test('an adventurer is its creature, and a split card is its dearer half', () => {
    const card_faces = [
      { name: 'Ox', mana_cost: '{1}', type_line: 'Creature — Ox', power: '1', toughness: '4', oracle_text: 'Reach' },
      { name: 'Low', mana_cost: '{G}', type_line: 'Sorcery', oracle_text: 'Juggle.' },
    ];
    const adventurer = compileCard({ name: 'Ox // Low', layout: 'adventure', card_faces });
    expect(adventurer).toMatchObject({ name: 'Ox // Low', cost: '{1}', colors: [], toughness: 4, keywords: ['reach'] });
    expect(support(adventurer)).toBe('auto');
    const halves = [
      { name: 'Low', mana_cost: '{G}', type_line: 'Sorcery', oracle_text: 'Juggle.' },
      { name: 'High', mana_cost: '{4}{G}', type_line: 'Sorcery', oracle_text: 'Draw nine cards.' },
    ];
    expect(compileCard({ name: 'Low // High', layout: 'split', card_faces: halves }).abilities).toContainEqual({
      kind: 'spell',
      effects: [expect.objectContaining({ do: 'draw' })],
    });
  });

  test('leave to boast more often matters only to a Horde that activates', () => {
    const card = brute('Creatures you control can boast three times during each of your turns.');
    expect([support(card), supportOf(card, ALL_HABITS)]).toEqual(['auto', 'manual']);
  });

  test('a working body is cast before a dearer face that has to be activated', () => {
    const ox = {
      name: 'Ox',
      mana_cost: '{1}',
      type_line: 'Creature — Ox',
      power: '1',
      toughness: '4',
      oracle_text: '',
    };
    const cast = (oracle_text: string) => {
      const horn = { name: 'Horn', mana_cost: '{5}', type_line: 'Artifact', oracle_text };
      return compileCard({ name: 'Ox // Horn', layout: 'modal_dfc', card_faces: [ox, horn] }).types;
    };
    expect(cast('{T}: Each opponent loses 2 life.')).toEqual(['creature']);
    expect(cast('Creatures you control get +2/+2.')).toEqual(['artifact']);
  });
});

describe('a trigger that the Horde never sets off', () => {
  const habits = { activates: 'never', blocks: false, gainsLife: true } as const;

  test('one on its life gain is idle where it gains none', () => {
    const [watcher] = brute('Whenever you gain life, juggle.').abilities;
    expect([matters(watcher, habits), matters(watcher, { ...habits, gainsLife: false })]).toEqual([true, false]);
  });

  test.each([
    ['Whenever Brute blocks, juggle.', 'auto'],
    ['Whenever a creature blocks, juggle.', 'assisted'],
    ['Whenever a creature blocks, you gain 9 life.', 'auto'],
    ['Whenever an Ox blocks, you gain 9 life.', 'assisted'],
  ])("one on blocking still watches the players' blockers: %s is %s", (text, level) => {
    expect(supportOf(brute(text), habits)).toBe(level);
  });
});

test("a described token's text is added to what it has", () => {
  const token = compileText('Menace, ward {9}', describedCreature('3/3 Ox flying', { token: true }));
  expect(token.keywords.map(keywordName)).toEqual(['flying', 'menace', 'ward 9']);
});

test('any run of words compiles to something', () => {
  const vocabulary =
    'when Brute enters , . : " — • if you do target Ox and or each gets +1/+1 X {T} \n draw a card it ( )'.split(' ');
  const texts = fc.oneof(
    fc.array(fc.constantFrom(...vocabulary), { maxLength: 60 }).map((each) => each.join(' ')),
    fc.string(),
  );
  fc.assert(
    fc.property(texts, (text) => brute(text).name === 'Brute' && rite(text).name === 'Rite'),
    { seed: 1, numRuns: 300 },
  );
  expect(support(brute(`When Brute enters, destroy target ${'Ox or '.repeat(110)}Elk and Elk.`))).not.toBe('manual');
});

test('text with a vast number of readings is given up early, and none of it is read', () => {
  let readings = 0;
  const counted = map(list(words('ox')), () => ++readings);
  const oxen = (count: number) => parseAll(list(counted), new Array<string>(count).fill('Ox'));
  // Five words split into runs in 2⁴ ways.
  expect(oxen(5)).toHaveLength(16);
  readings = 0;
  expect(oxen(200)).toEqual([]);
  expect(readings).toBeLessThan(200 ** 2 / 4);
});

test('coverage counts cards by support, and ranks what is unread', () => {
  const card = (name: string, type_line: string, oracle_text: string) => ({
    name,
    type_line,
    oracle_text,
    power: '1',
    toughness: '1',
  });
  const cards = [
    card('Ann', 'Creature', 'Flying'),
    card('Bea', 'Creature', 'Bea juggles 3 balls.'),
    card('Cy', 'Artifact', 'Cy juggles 4 balls.'),
    card('Di', 'Sorcery', 'Juggle.'),
    card('Ox', 'Token Creature — Ox', ''),
  ];
  expect(coverage(cards, { activates: 'never', blocks: false, gainsLife: true }, 1)).toEqual({
    all: { total: 4, auto: 1, assisted: 1, manual: 2 },
    creatures: { total: 2, auto: 1, assisted: 0, manual: 1 },
    unread: [{ text: '~ juggles N balls.', count: 2 }],
  });
});
