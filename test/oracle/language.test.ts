import { describe, expect, test } from 'vitest';
import { compileCard, compileText, readFilter, readKeyword } from '../../src/oracle/index.js';
import { printedCard } from '../support/printed-cards.js';
import { hasSharedData } from '../support/shared-data.js';
import { brute, charm, rite, support } from './invented.js';

const ANY = { is: 'all', filters: [] };
const CREATURE = { is: 'type', type: 'creature' };
const OX = { is: 'subtype', subtype: 'Ox' };
const THIS = { side: 'you', filter: { is: 'self' } };
const theirs = (filter: object) => ({ side: 'opponents', filter });
const drawNine = { do: 'draw', who: 'you', amount: 9 };

describe('effects say what the card says', () => {
  test.each<[string, ...object[]]>([
    ['You may draw nine cards.', { do: 'may', effects: [drawNine] }],
    [
      'You may pay {9}. If you do, draw nine cards.',
      { do: 'may', condition: { if: 'pays', mana: '{9}' }, effects: [drawNine] },
    ],
    [
      'Draw nine cards unless you discard a card.',
      { do: 'unless', payer: 'you', toll: { pay: 'discard', count: 1 }, effects: [drawNine] },
    ],
    [
      'Target player draws nine cards and loses 9 life.',
      { ...drawNine, who: 'target-player' },
      { do: 'lose-life', who: 'that-player', amount: 9 },
    ],
    ['Each player discards nine cards at random.', { do: 'discard', who: 'each-player', amount: 9, random: true }],
    [
      'Target opponent mills nine cards, then exiles their graveyard.',
      { do: 'mill', who: 'target-opponent', amount: 9 },
      { do: 'exile-graveyard', who: 'that-player' },
    ],
    ['Each opponent discards their hand.', { do: 'discard-hand', who: 'each-opponent' }],
    [
      'Target opponent reveals their hand. You choose an Ox card from it. That player discards that card.',
      { do: 'discard', who: 'target-opponent', amount: 1, chosen: OX },
    ],
    [
      'Each opponent exiles nine Oxen they control.',
      { do: 'edict', who: 'each-opponent', filter: OX, amount: 9, to: 'exile' },
    ],
    [
      'Each opponent sacrifices an Ox with the least power among Oxen they control.',
      { do: 'edict', who: 'each-opponent', filter: OX, amount: 1, rank: { end: 'least', stat: 'power' } },
    ],
    [
      'Each opponent exiles nine cards from their hand.',
      { do: 'exile-from', who: 'each-opponent', amount: 9, zone: 'hand' },
    ],
    [
      'Each opponent reveals cards from the top of their library until they reveal nine Ox cards, then puts those cards into their graveyard.',
      { do: 'mill-until', who: 'each-opponent', amount: 9, filter: OX },
    ],
    [
      'Draw a card for each Ox your opponents control.',
      { ...drawNine, amount: { of: 'count', group: theirs(OX), words: 'Ox your opponents control' } },
    ],
    [
      'If a creature died this turn, draw nine cards.',
      { do: 'if', condition: { if: 'died', side: 'all' }, effects: [drawNine] },
    ],
    [
      'Tap all Oxen target player controls.',
      { do: 'tap', what: { pick: 'each', group: { side: 'all', filter: OX, whose: 'target-player' } } },
    ],
    [
      'Destroy target Ox. Rite deals 9 damage to its controller.',
      { do: 'destroy', what: { pick: 'target', group: { side: 'all', filter: OX } } },
      { do: 'damage-player', who: 'its-controller', amount: 9 },
    ],
    [
      'Gain control of target creature until end of turn.',
      { do: 'control', what: { pick: 'target', group: { side: 'all', filter: CREATURE } }, until: 'turn' },
    ],
  ])('%s', (text, ...effects) => {
    expect(rite(text).abilities).toEqual([{ kind: 'spell', effects }]);
  });
});

describe('so do other abilities', () => {
  test.each<[string, object]>([
    ['Evoke {9}', { kind: 'alternative', name: 'evoke', mana: '{9}' }],
    ['When you cycle Brute, juggle.', { kind: 'unread', text: 'When you cycle Brute, juggle.', after: 'cycling' }],
    ['Ox spells cost {9} more to cast.', { kind: 'tax', group: { side: 'all', filter: OX }, mana: '{9}' }],
    ["Oxen can't attack you.", { kind: 'restriction', rule: 'no-attack', group: theirs(OX), onYou: true }],
    ['Brute attacks each combat if able.', { kind: 'restriction', rule: 'must-attack', group: THIS }],
    [
      "Each opponent can't cast more than nine spells each turn.",
      { kind: 'restriction', rule: 'no-cast', group: theirs(ANY), most: 9 },
    ],
    [
      'Oxen your opponents control enter tapped.',
      { kind: 'replacement', would: 'enter', group: theirs(OX), tapped: true },
    ],
    ["Players can't gain life.", { kind: 'replacement', would: 'gain-life', side: 'all', times: 0 }],
  ])('%s', (text, ability) => {
    expect(brute(text).abilities).toEqual([ability]);
  });

  test('"the exiled card" is left to the table where the exile is', () => {
    const back =
      "When Charm leaves the battlefield, return the exiled card to the battlefield under its owner's control.";
    const card = charm(`When Charm enters, exile the moon.\n${back}`);
    expect(card.abilities[1]).toMatchObject({ effects: [{ do: 'assist', text: back }] });
  });

  test('only an Aura has something enchanted', () => {
    expect(support(charm('Enchanted creature gets +9/+9.'))).toBe('manual');
  });
});

test('devoid takes away the colours that card data or a description gives', () => {
  expect(brute('Devoid (This card has no color.)\nReach', { colors: ['G'] })).toMatchObject({
    colors: [],
    abilities: [],
  });
  expect(compileText('Reach, devoid', brute('')).colors).toEqual([]);
});

test.skipIf(!hasSharedData).each<[string, ...object[]]>([
  [
    'Blood Artist',
    {
      trigger: { on: 'dies', group: { side: 'all' } },
      effects: [
        { do: 'lose-life', who: 'target-player', amount: 1 },
        { do: 'gain-life', who: 'you', amount: 1 },
      ],
    },
  ],
  [
    'Elesh Norn, Grand Cenobite',
    { kind: 'continuous', group: { side: 'you' }, power: 2, toughness: 2 },
    { kind: 'continuous', group: theirs(CREATURE), power: -2, toughness: -2 },
  ],
  ['Propaganda', { rule: 'attack-tax', group: theirs(CREATURE), mana: '{2}', onYou: true }],
  [
    'Pacifism',
    { kind: 'enchant', group: { side: 'all', filter: CREATURE } },
    { group: { filter: { is: 'attached' } }, grant: ["can't attack", "can't block"] },
  ],
  [
    'Oblivion Ring',
    { trigger: { on: 'enters' }, effects: [{ do: 'exile', linked: true }] },
    { trigger: { on: 'leaves' }, effects: [{ do: 'reanimate', what: { pick: 'linked' }, under: 'owner' }] },
  ],
  ['Parallel Lives', { would: 'create', group: { side: 'you', filter: ANY }, times: 2 }],
  [
    'Rest in Peace',
    { effects: [{ do: 'exile-graveyard', who: 'each-player' }] },
    { would: 'bury', group: { side: 'all', filter: ANY } },
  ],
])('%s compiles to what it says', (name, ...abilities) => {
  expect(compileCard(printedCard(name)).abilities).toMatchObject(abilities);
});

describe('typed words', () => {
  test.each<[string, unknown]>([
    ['First Strike', 'first strike'],
    ["can't block", "can't block"],
    ['protection from oxen', { is: 'protection', from: OX, words: 'protection from oxen' }],
    ['protection from bob', { is: 'protection', from: { is: 'told', text: 'bob' }, words: 'protection from bob' }],
    ['ward 2', { is: 'ward', mana: '{2}', words: 'ward 2' }],
    ['ward {1}{u}', { is: 'ward', mana: '{1}{U}', words: 'ward {1}{U}' }],
    ['ward (pay 3 life)', { is: 'ward', words: 'ward (pay 3 life)' }],
    ['swampwalk', { is: 'label', words: 'swampwalk' }],
    ['flying juggler', undefined],
    ['', undefined],
  ])('the keyword "%s"', (text, keyword) => {
    expect(readKeyword(text)).toEqual(keyword);
  });

  test.each<[string, unknown]>([
    ['oxen', OX],
    ['non-ox', { is: 'not', filter: OX }],
    [
      'Black Ox with flying',
      { is: 'all', filters: [{ is: 'color', color: 'B' }, OX, { is: 'keyword', keyword: 'flying' }] },
    ],
    ['Oxen you control', undefined],
    ['other Oxen', undefined],
    ['Ox that juggles', undefined],
  ])('the filter "%s"', (text, filter) => {
    expect(readFilter(text)).toEqual(filter);
  });
});
