import { expect, test } from 'vitest';
import { upgradeKeyword } from '../../src/upgrade/cards.js';
import { atEnd, CREATURE, oldCard, oldGame, OURS, SELF } from './old-game.js';

const OGRE = oldCard('Ogre');
const END_TURN = { type: 'next' } as const;
const ITSELF = { pick: 'self' };
const GROW = { do: 'counters', what: ITSELF, counter: '+1/+1', count: 1 };
const making = (abilities: object[]) =>
  atEnd({ do: 'create', token: oldCard('Imp', abilities, { token: true, keywords: ['ward 2'] }), count: 1 });

test('a lord boosts, and grants keywords and abilities', () => {
  const group = { side: 'you', filter: { is: 'not', filter: { is: 'self' } } };
  const anthem = { kind: 'anthem', group, power: 1, toughness: 0, grant: ['swampwalk'], abilities: [atEnd(GROW)] };
  const { board, play } = oldGame([oldCard('Lord', [anthem]), OGRE]);
  play(END_TURN);

  expect(board()).toEqual(['1 Lord 2/2', '1 Ogre 4/3 swampwalk']);
});

test('a god is a creature only while its condition holds', () => {
  const condition = { if: 'at-least', amount: { of: 'devotion', color: 'B' }, least: 2 };
  const god = oldCard('God', [{ kind: 'awake', condition }], { cost: '{B}', types: ['creature', 'enchantment'] });
  const { board, play } = oldGame([god, { ...OGRE, cost: '{B}' }]);
  expect(board()).toContain('1 God 2/2');

  play({ type: 'remove', target: 'Ogre' });
  expect(board()).toEqual(['1 God']);
});

test('tokens and counters are multiplied, and a token enters tapped with its counters', () => {
  const entering = { kind: 'enters-with', tapped: true, counters: { counter: '+1/+1', count: 1 } };
  const { board, json, play } = oldGame([
    oldCard('Maker', [making([entering])]),
    oldCard('Season', [
      { kind: 'multiplies', what: 'tokens', filter: CREATURE, plus: 0, times: 2 },
      { kind: 'multiplies', what: 'counters', filter: CREATURE, plus: 1, times: 1 },
    ]),
  ]);
  play(END_TURN);

  expect(board()).toContain('2 Imp 4/4 ward 2');
  expect(json().battlefield.at(-1)!.tapped).toBe(true);
});

test.each([
  ['nothing', 40],
  ['lose', 37],
])('life that the players would gain is replaced by: %s', (instead, life) => {
  const { json, play } = oldGame([oldCard('Blight', [{ kind: 'life-gain', side: 'opponents', instead }])]);
  play({ type: 'life', op: '+', amount: 3 });

  expect(json().life).toEqual([life]);
});

test('a phantom loses one counter in place of any damage', () => {
  const { board, play } = oldGame([[oldCard('Phantom', [{ kind: 'phantom' }]), { counters: { '+1/+1': 2 } }]]);
  play({ type: 'damage', amount: 9, target: 'Phantom' });

  expect(board()).toEqual(['1 Phantom 3/3']);
});

test('a pump lasts until end of turn, and "died" is of the Horde’s creatures', () => {
  const pump = { do: 'pump', what: ITSELF, power: 2, toughness: 1, grant: ['flying'] };
  const morbid = { do: 'if', condition: { if: 'died' }, then: [{ do: 'repeat', times: 2, effects: [pump] }] };
  const watcher = oldCard('Ghoul', [{ kind: 'triggered', trigger: { on: 'dies', group: OURS }, effects: [morbid] }]);
  const { board, play } = oldGame([watcher, OGRE]);
  play({ type: 'remove', target: 'Ogre' });
  expect(board()).toEqual(['1 Ghoul 6/4 flying']);

  play(END_TURN);
  expect(board()).toEqual(['1 Ghoul 2/2']);
});

test.each([
  [false, ['1 Thief 2/2', '1 Angel 4/4']],
  [true, ['1 Thief 2/2']],
])('a steal asks for the creature, and if brief (%s) gives it back', (brief, left) => {
  const steal = { kind: 'triggered', trigger: { on: 'damaged', group: SELF } };
  const { board, json, play } = oldGame([
    oldCard('Thief', [{ ...steal, effects: [{ do: 'steal', filter: CREATURE, brief }] }]),
  ]);
  play({ type: 'damage', amount: 1, target: 'Thief' });
  expect(json().question!.text).toMatch(/^Thief takes a creature of yours/);
  play({ type: 'next', answer: 'Angel 4/4', creatures: [oldCard('Angel', [], { power: 4, toughness: 4 })] });
  expect(board()).toContain('1 Angel 4/4');

  play(END_TURN);
  expect(board()).toEqual(left);
});

test('protection still keeps off the damage of the Horde’s own cards', () => {
  const burn = atEnd({ do: 'damage', what: { pick: 'each', group: OURS }, amount: 2 });
  const guarded = (name: string, from: string) => oldCard(name, [], { keywords: [`protection from ${from}`] });
  const { json, play } = oldGame([
    oldCard('Pyre', [burn]),
    guarded('Paladin', 'black'),
    guarded('Slayer', 'ogres'),
    guarded('Knight', 'white'),
  ]);
  play(END_TURN);

  expect(json().battlefield.map(({ name }) => name)).toEqual(['Paladin', 'Slayer']);
});

test.each([
  ["doesn't untap", "doesn't untap"],
  ['ward 2', { is: 'ward', mana: '{2}', words: 'ward 2' }],
  ['ward (pay 3 life)', { is: 'ward', words: 'ward (pay 3 life)' }],
  ['hexproof from black', { is: 'hexproof-from', from: { is: 'color', color: 'B' }, words: 'hexproof from black' }],
  ['protection from zzz', { is: 'protection', from: { is: 'told', text: 'zzz' }, words: 'protection from zzz' }],
  ['islandwalk', { is: 'label', words: 'islandwalk' }],
])('the keyword "%s" keeps its words', (words, keyword) => {
  expect(upgradeKeyword(words)).toEqual(keyword);
});

test('prose stays as it was', () => {
  const prose = [
    { kind: 'inert', label: 'overload' },
    { kind: 'reminder', text: 'Your spells cost 1 more.' },
    { kind: 'unread', text: 'Juggle.' },
    atEnd({ do: 'tell', text: 'Stand up.' }, { do: 'ask', text: 'tired?', answer: 'yes-no' }),
  ];

  expect(oldGame([oldCard('Bard', prose)]).game.state.extraCards[0]!.abilities).toEqual(prose);
});
