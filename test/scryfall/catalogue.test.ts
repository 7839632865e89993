import { readFileSync, writeFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { BUILT_IN_CARDS, BUILT_IN_TOKENS } from '../../src/cards/index.js';
import { cataloguePath, openCatalogue, withPrinted, type Catalogue } from '../../src/scryfall/index.js';
import {
  catalogueOf,
  invented,
  inventedToken,
  newDatabasePath,
  sharedCatalogue,
} from '../support/scryfall-catalogue.js';
import { hasSharedData, sharedDataPath } from '../support/shared-data.js';

const face = (name: string, mana_cost = '{R}') => ({ name, mana_cost, type_line: 'Sorcery', oracle_text: `${name}!` });
const part = (id: string, name: string, component = 'token') => ({
  id,
  name,
  component,
  type_line: `Token Creature — ${name}`,
});

describe('invented cards', () => {
  let catalogue: Catalogue;
  beforeAll(async () => {
    catalogue = await catalogueOf([
      invented('Tutor // Old Spark', { layout: 'prepare', card_faces: [face('Tutor'), face('Old Spark')] }),
      invented('Old Spark'),
      invented('Old, Spark'),
      invented('Twice', { set_type: 'funny', power: '9' }),
      invented('Twice'),
      invented("Mûl-Dâr's Æther Hound"),
      invented('Hither // Yon', {
        layout: 'split',
        colors: ['R', 'U'],
        card_faces: [face('Hither'), face('Yon', '{U}')],
      }),
      invented('_____ Newt'),
      invented('Newt Herder', { all_parts: [part('another-printing', 'Newt'), part('x', 'Twice', 'combo_piece')] }),
      invented('Newt Caller', { all_parts: [part('plain', 'Newt')] }),
      invented('Odd Thing', {
        layout: 'hologram',
        power: 7,
        novel: { field: true },
        image_uris: { normal: 'not a url' },
      }),
      inventedToken('Newt', { oracle_text: 'Flying', all_parts: [part('h', 'Newt Herder', 'combo_piece')] }),
      inventedToken('Newt', { id: 'plain' }),
      inventedToken('Newt', { colors: ['U'], power: '*', toughness: '*' }),
      { name: 'Eft // Olm', layout: 'double_faced_token', card_faces: [inventedToken('Eft'), inventedToken('Olm')] },
      invented('Painted // Painted', { layout: 'art_series', type_line: 'Card // Card' }),
      invented('Hound Emblem', { layout: 'emblem', type_line: 'Emblem — Hound' }),
      invented('Far Isle', { layout: 'planar', type_line: 'Plane — Lost Land' }),
    ]);
  });

  test.each([
    ['MUL DARS AETHER HOUND', "Mûl-Dâr's Æther Hound"],
    ['mul-dar’s  aether hound', "Mûl-Dâr's Æther Hound"],
    ['Hither/Yon', 'Hither // Yon'],
    ['hither / yon', 'Hither // Yon'],
    ['Yon', 'Hither // Yon'],
    ['Old Spark', 'Old Spark'],
    ['old, spark', 'Old, Spark'],
    ['___ Newt', '_____ Newt'],
    ['Newt', undefined],
    ["'; drop table cards; --", undefined],
    ['', undefined],
  ])('%j finds %s', (typed, name) => expect(catalogue.card(typed)?.name).toBe(name));

  test("a real card comes before a joke set's of the same name", () => {
    expect(catalogue.card('Twice')?.faces[0].power).toBe('2');
  });

  test('each half of a split card has its own colour', () => {
    expect(catalogue.card('Hither')?.faces.map(({ colors }) => colors)).toEqual([['R'], ['U']]);
  });

  test('an unknown layout or field is kept, and what cannot be played is not', () => {
    expect(catalogue.card('Odd Thing')).toMatchObject({ layout: 'hologram', faces: [{ toughness: '2' }] });
    expect(catalogue.card('Odd Thing')?.faces[0].picture).toBeUndefined();
    expect(['Painted', 'Hound Emblem', 'Far Isle'].flatMap((name) => catalogue.card(name) ?? [])).toEqual([]);
  });

  test('tokens of one name stay apart, the plainest first, and both sides of one count', () => {
    const faces = catalogue.tokens('newt').map(({ faces: [{ power, text }] }) => `${power} ${text}`);
    expect(faces).toEqual(['2 ', '* ', '2 Flying']);
    expect(catalogue.tokens('Olm')).toHaveLength(1);
  });

  test("a card's token is found by its id, or else by naming the card back", () => {
    const texts = (name: string) => catalogue.tokensMadeBy(catalogue.card(name)!).map(({ faces }) => faces[0].text);
    expect([texts('Newt Caller'), texts('Newt Herder'), texts('Twice')]).toEqual([[''], ['Flying'], []]);
  });

  test('a typo has close matches, and a strange name has none', () => {
    expect(catalogue.closeTo('Newt Hreder')).toEqual([{ name: 'Newt Herder', edits: 2 }]);
    expect(catalogue.closeTo('OddThing')).toEqual([{ name: 'Odd Thing', edits: 1 }]);
    expect(catalogue.closeTo('Nothing Like It')).toEqual([]);
  });

  test('completion puts starts before later words, and forgives a typo', () => {
    expect(catalogue.complete('new')).toEqual(['Newt', 'Newt Caller', 'Newt Herder', '_____ Newt']);
    expect(catalogue.complete('hound aeth')).toEqual(["Mûl-Dâr's Æther Hound"]);
    expect(catalogue.complete('nwt herd')).toEqual(['Newt Herder']);
    expect(catalogue.complete('', 3)).toHaveLength(3);
  });

  test('a token gets the printed text of the one with its size, colour and keywords', () => {
    const newt = {
      name: 'Newt',
      cost: '',
      types: ['creature'],
      subtypes: ['Newt'],
      token: true,
      abilities: [],
    } as const;
    const text = (facts: object) =>
      withPrinted(catalogue, { ...newt, colors: ['G'], power: 2, toughness: 2, keywords: [], ...facts }).printed?.text;
    expect([{}, { keywords: ['flying'] }, { keywords: ['haste'] }].map(text)).toEqual(['', 'Flying', '']);
    expect([{ power: 3 }, { colors: ['R'] }].map(text)).toEqual([undefined, undefined]);
  });
});

test('a missing or damaged file is no catalogue, and a later sync is seen without opening it again', async () => {
  const databasePath = newDatabasePath();
  const path = cataloguePath(databasePath);
  const catalogue = openCatalogue(path);
  const seen = async () => (await Promise.resolve(), [catalogue.info()?.cards, catalogue.complete('bear')]);
  expect(await seen()).toEqual([undefined, []]);
  await catalogueOf([invented('Bear One')], databasePath);
  expect(await seen()).toEqual([1, ['Bear One']]);
  writeFileSync(path, 'These are not the bytes of a database.'.repeat(200));
  expect(await seen()).toEqual([undefined, []]);
  await catalogueOf([invented('Bear Two'), invented('Cub')], databasePath);
  expect(await seen()).toEqual([2, ['Bear Two']]);
});

describe.skipIf(!hasSharedData)('real cards', () => {
  test("Scryfall's own objects keep their faces, pictures and tokens", async () => {
    const files = ['card-transform', 'card-reversible', 'card-split', 'card-normal-with-all-parts', 'token'];
    const objects = files.map((name) => JSON.parse(readFileSync(sharedDataPath('scryfall', `${name}.json`), 'utf8')));
    const catalogue = await catalogueOf([...objects, inventedToken('Zombie')]);
    expect(catalogue.card('Jace, Telepath Unbound')?.faces.map(({ picture }) => picture)).toEqual(
      objects[0].card_faces.map((each: { image_uris: { normal: string } }) => each.image_uris.normal),
    );
    expect(catalogue.card('Stitch in Time')).toMatchObject({
      name: 'Stitch in Time',
      faces: [{ typeLine: 'Sorcery' }],
    });
    expect(catalogue.card('Ribbons')?.faces[1]).toMatchObject({ colors: ['B'], picture: objects[2].image_uris.normal });
    expect(catalogue.tokensMadeBy(catalogue.card('Falcon Abomination')!)).toMatchObject([{ name: 'Zombie' }]);
    expect(catalogue.tokens('Skeleton')).toMatchObject([{ set: 'tafr', number: '6' }]);
  });

  test('every built-in card and token has a printing, and every card is found by its own name', async () => {
    const catalogue = await sharedCatalogue();
    const unprinted = [...BUILT_IN_CARDS, ...BUILT_IN_TOKENS].filter((card) => !withPrinted(catalogue, card).printed);
    expect(unprinted.map(({ name }) => name)).toEqual([]);
    expect(catalogue.cards().flatMap(({ name }) => (catalogue.card(name)?.name === name ? [] : [name]))).toEqual([]);
    expect(['Zombie', 'Goblin'].flatMap((name) => catalogue.card(name) ?? [])).toEqual([]);
  });
});
