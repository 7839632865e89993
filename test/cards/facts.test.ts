import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { beforeAll, describe, expect, test } from 'vitest';
import { BUILT_IN_CARDS, BUILT_IN_TOKENS, tokensMadeBy } from '../../src/cards/index.js';
import { abilitiesOf } from '../../src/model/ability.js';
import type { CardDef } from '../../src/model/card.js';
import { keywordName, KEYWORDS } from '../../src/model/keyword.js';
import { hasSharedData, sharedDataPath } from '../support/shared-data.js';

interface Printed {
  name: string;
  layout: string;
  mana_cost?: string;
  type_line?: string;
  colors?: string[];
  power?: string;
  toughness?: string;
  oracle_text?: string;
  rarity?: string;
}

const NAMED_KEYWORDS: readonly string[] = KEYWORDS;
const isKeyword = (word: string) =>
  NAMED_KEYWORDS.includes(word) || /^(protection from .+|\w+walk|ward .+|can't be blocked by .+)$/.test(word);

/** Keyword lines, and the sentences about the card itself that the project treats as keywords. */
function keywordsOf({ name, oracle_text = '' }: Printed) {
  return oracle_text
    .replaceAll(name, 'this card')
    .replace(/ ?\(.*?\)/g, '')
    .toLowerCase()
    .split('\n')
    .flatMap((line) => {
      const [, restriction] = /^this \w+ (can't [a-z\d ]+)\.$/.exec(line) ?? [];
      if (restriction === "can't attack or block") return ["can't attack", "can't block"];
      if (restriction) return [restriction];
      return line.endsWith('.') ? [] : line.replaceAll(' and from ', ', protection from ').split(/[,;] /);
    })
    .filter(isKeyword);
}

function printedFacts(card: Printed) {
  const [types = '', subtypes = ''] = (card.type_line ?? '').split(' — ');
  const words = types.toLowerCase().split(' ');
  const size = (value?: string) => (value === undefined ? undefined : value.includes('*') ? '*' : Number(value));
  const costOf = (keyword: string) =>
    new RegExp(`^${keyword} ((?:\\{\\w+\\})+)`, 'm').exec(card.oracle_text ?? '')?.[1];
  return {
    token: words.includes('token'),
    rarity: words.includes('token') ? undefined : card.rarity,
    cost: card.mana_cost ?? '',
    types: words.filter((word) => !['token', 'legendary', 'basic', 'snow'].includes(word)).sort(),
    subtypes: subtypes.split(' ').filter(Boolean),
    legendary: words.includes('legendary'),
    colors: (card.colors ?? []).toSorted(),
    power: size(card.power),
    toughness: size(card.toughness),
    keywords: keywordsOf(card).sort(),
    kicker: costOf('Kicker'),
    flashback: costOf('Flashback'),
  };
}

function definedFacts(card: CardDef): ReturnType<typeof printedFacts> {
  const [size] = abilitiesOf(card, 'size');
  return {
    token: card.token ?? false,
    rarity: card.rarity,
    cost: card.cost,
    types: card.types.toSorted(),
    subtypes: [...card.subtypes],
    legendary: card.legendary ?? false,
    colors: card.colors.toSorted(),
    power: size?.power === undefined ? card.power : '*',
    toughness: size?.toughness === undefined ? card.toughness : '*',
    keywords: card.keywords.map((keyword) => keywordName(keyword).toLowerCase()).sort(),
    kicker: abilitiesOf(card, 'kicker')[0]?.mana,
    flashback: abilitiesOf(card, 'graveyard-cast').find(({ flashback }) => flashback)?.mana,
  };
}

test('no card is defined twice', () => {
  const names = BUILT_IN_CARDS.map(({ name }) => name.toLowerCase());
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});

test('no token is defined twice', () => {
  const tokens = BUILT_IN_TOKENS.map((token) => JSON.stringify(token));
  expect(tokens.filter((token, index) => tokens.indexOf(token) !== index)).toEqual([]);
});

describe.skipIf(!hasSharedData)('against the card data', () => {
  let printed: Printed[];
  beforeAll(() => {
    const lines = gunzipSync(readFileSync(sharedDataPath('cards', 'oracle-cards.jsonl.gz'))).toString();
    printed = lines
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line) as Printed);
  }, 60_000);

  const factsNamed = (name: string) => printed.filter((card) => card.name === name).map(printedFacts);

  test.each(BUILT_IN_CARDS.map((card) => [card.name, card] as const))('%s is as printed', (name, card) => {
    expect(definedFacts(card)).toEqual(factsNamed(name).find(({ token }) => !token));
  });

  test.each(BUILT_IN_TOKENS.map((card) => [card.name, card] as const))(
    'the %s token is a printed one',
    (name, card) => {
      // Some cards give their tokens a keyword that the printed token lacks.
      const makers = BUILT_IN_CARDS.filter((maker) => tokensMadeBy(maker).includes(card)).map((maker) => maker.name);
      const grant = new RegExp(`${name} creature tokens? with ${card.keywords.map(keywordName).join(' and ')}\\.`);
      const granted = printed.some((maker) => makers.includes(maker.name) && grant.test(maker.oracle_text ?? ''));
      const facts = definedFacts(card);
      expect(
        factsNamed(name).map((found) => (granted ? { ...found, keywords: facts.keywords } : found)),
      ).toContainEqual(facts);
    },
  );
});
