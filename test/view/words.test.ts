import { describe, expect, test } from 'vitest';
import { sorcery } from '../../src/cards/dsl/cards.js';
import { BUILT_IN_CARDS, BUILT_IN_TOKENS } from '../../src/cards/index.js';
import type { Effect } from '../../src/model/effect.js';
import type { Filter } from '../../src/model/selector.js';
import { describeCard, escapeMarkdown } from '../../src/view/index.js';
import { clip, plainText } from '../../src/view/text/markdown.js';
import { withArticle } from '../../src/view/text/phrases.js';
import { withBoost } from '../../src/view/words/amounts.js';
import { nounOf } from '../../src/view/words/filters.js';
import { voiceOf } from '../../src/view/words/voice.js';
import { cardNamed, FILLER, scenario } from '../support/scenario.js';

describe('a card in our own words', () => {
  test('every built-in card has a line for its type, its keywords and each ability', () => {
    for (const card of [...BUILT_IN_CARDS, ...BUILT_IN_TOKENS]) {
      const lines = describeCard(card);
      expect(lines, card.name).toHaveLength(1 + Math.min(1, card.keywords.length) + card.abilities.length);
      for (const line of lines) {
        expect(line, card.name).toMatch(/[a-z]{3}/i);
        expect(line, card.name).not.toMatch(/undefined|NaN|\[object| {2}| [,.]/);
      }
    }
  });

  test('"you" is the players, and the Horde is named', () => {
    expect(describeCard(cardNamed('Plague Wind'))[1]).toMatch(/^Destroy your creatures/);
    expect(describeCard(cardNamed('Undead Warchief')).at(-1)).toBe('Horde Zombies get +2/+1.');
  });

  test.each([
    [[], 4],
    [['drain-once'], 1],
  ])('a drain on four players with house rules %j costs %i', (house, cost) => {
    const { game } = scenario('classic', { players: 4, house });
    expect(describeCard(cardNamed('Vengeful Dead'), game)[1]).toBe(`Each Zombie that dies costs you ${cost}.`);
  });

  test('a drain is not multiplied where each player has a total', () => {
    expect(describeCard(cardNamed('Vengeful Dead'), scenario('ffa').game)[1]).toContain('each of you loses 1 life');
  });

  const creature: Filter = { is: 'type', type: 'creature' };
  const not = (filter: Filter): Filter => ({ is: 'not', filter });
  test.each<[Filter[], string]>([
    [[], 'permanents'],
    [[creature, { is: 'type', type: 'artifact' }], 'artifact creatures'],
    [[creature, { is: 'subtype', subtype: 'Elf' }, not({ is: 'self' })], 'other Elves'],
    [
      [creature, not({ is: 'keyword', keyword: 'flying' }), not({ is: 'color', color: 'B' })],
      'nonblack creatures without flying',
    ],
    [
      [creature, not({ is: 'tapped' }), { is: 'stat', stat: 'power', max: 2 }],
      'untapped creatures with power 2 or less',
    ],
  ])('filters combine into one phrase (%#)', (filters, words) => {
    expect(nounOf({ is: 'all', filters }, { many: true })).toBe(words);
  });

  test.each([
    ['Mouse', 'Mice'],
    ['Ox', 'Oxen'],
    ['Fox', 'Foxes'],
    ['Fungus', 'Fungi'],
    ['Octopus', 'Octopuses'],
    ['Hero', 'Heroes'],
    ['Samurai', 'Samurai'],
    ['Cyclops', 'Cyclopes'],
  ])('more than one %s is %s, as cards print it', (subtype, words) => {
    expect(nounOf({ is: 'subtype', subtype }, { many: true })).toBe(words);
  });

  test('an article goes by the sound', () => {
    expect(['Unicorn', 'untapped Elf', 'other Elf'].map(withArticle)).toEqual([
      'a Unicorn',
      'an untapped Elf',
      'another Elf',
    ]);
  });

  test('a boost that counts something keeps its sign, and says what it counts', () => {
    const amount = { of: 'times', factor: -1, amount: { of: 'hand' } } as const;
    expect(withBoost(amount, amount, voiceOf(FILLER), (change) => change)).toBe(
      "-N/-N (N = cards in the Horde's hand)",
    );
  });
});

describe("users' text", () => {
  test.each([
    '**a** _b_ ~~c~~ `d` ||e||',
    '# big',
    '> quote',
    '- item',
    '1. item',
    '-# small',
    '[a](b)',
    '\\*',
    '<t:1>',
  ])('%s shows as typed', (text) => {
    const escaped = escapeMarkdown(text);
    expect(escaped.replace(/\\./g, 'x')).not.toMatch(/[*_~`|<[]|^[#>-]|^\d+\./);
    expect(plainText(escaped)).toBe(text);
  });

  test.each(['@everyone', '<@1>', 'https://a.example', 'discord.gg/x', 'Discord.COM/x'])(
    '%s never pings or links',
    (text) => {
      expect(escapeMarkdown(text)).not.toMatch(/@\w|:\/\/|\.gg|\.com/i);
    },
  );

  test('is cut between characters, and kept to one line', () => {
    expect(clip('😀😀😀', 4)).toBe('😀…');
    expect(clip('a\nb\u001b', 10)).toBe('a b');
  });
});

test.each<[Effect, string]>([
  [
    { do: 'dig', depth: 3, filter: { is: 'type', type: 'creature' }, take: 1, to: 'hand', rest: 'graveyard' },
    'From its top 3 cards, the Horde puts a creature card to hand, and the rest to the graveyard.',
  ],
  [
    { do: 'later', at: 'end', effects: [{ do: 'sacrifice', what: { pick: 'self' } }] },
    'At the next end step, sacrifice it.',
  ],
  [{ do: 'counters', what: { pick: 'self' }, counter: '+1/+1', count: -1 }, 'It loses a +1/+1 counter.'],
  [{ do: 'copy', of: { pick: 'self' }, count: 2 }, 'Make 2 token copies of it.'],
  [
    {
      do: 'control',
      what: { pick: 'target', group: { side: 'all', filter: { is: 'type', type: 'creature' } } },
      until: 'turn',
    },
    'The Horde takes a creature of yours this turn.',
  ],
  [
    {
      do: 'if',
      condition: { if: 'not', condition: { if: 'attacked' } },
      effects: [{ do: 'tell', text: 'untap a land.' }],
    },
    'Unless the Horde attacked this turn, untap a land.',
  ],
])('an effect that no built-in card has is still put into words (%#)', (effect, words) => {
  expect(describeCard(sorcery('Trick', '{1}', [{ kind: 'spell', effects: [effect] }]))[1]).toBe(words);
});
