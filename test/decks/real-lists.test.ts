import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { decodeList } from '../../src/decks/decode.js';
import { parseList } from '../../src/decks/formats/index.js';
import { merged, tokenTotalOf, totalOf } from '../../src/decks/list.js';
import { openScryfall, type Catalogue } from '../../src/scryfall/index.js';
import { askPrintings, readDraft } from '../../src/table/decks/reading.js';
import { sharedCatalogue } from '../support/scryfall-catalogue.js';
import { sharedCards, sharedScryfall } from '../support/scryfall-server.js';
import { hasSharedData, sharedDataPath } from '../support/shared-data.js';

/** Cards read, tokens among them, and the lines whose names are invented or are not in the card file. */
const COUNTED: Record<string, [number, number, ...number[]]> = {
  'as-saved/hordesealed-zombies.txt': [93, 60, 18, 23, 25, 26, 27, 30, 31],
  'as-saved/mtgvault-artifact-tokens.txt': [50, 50],
  'as-saved/ruler501-eldrazi.dec': [170, 105, 133, 134],
  'exports/archidekt-api.trimmed.json': [7, 0],
  'exports/archidekt-snippet.txt': [3, 0],
  'exports/archidekt-with-token-snippet.txt': [3, 0, 4],
  'exports/archidekt.csv': [43, 2],
  'exports/arena.txt': [80, 0],
  'exports/cockatrice.cod': [60, 0],
  'exports/deckbox.csv': [42, 2],
  'exports/deckstats-snippet.txt': [3, 0],
  'exports/dragonshield-tokens.csv': [3, 3, 6],
  'exports/forge.dck': [100, 0],
  'exports/manabox.csv': [42, 2],
  'exports/moxfield-snippet.txt': [4, 0],
  'exports/moxfield.csv': [43, 2],
  'exports/mtga-snippet.txt': [6, 0],
  'exports/mtggoldfish.csv': [29, 2],
  'exports/mtgo-commander.dek': [99, 0],
  'exports/mtgo-snippet.txt': [4, 0],
  'exports/mtgo.dek': [60, 0],
  'exports/mtgo.txt': [75, 0],
  'exports/tappedout-snippet.csv': [3, 0],
  'exports/xmage.dck': [60, 0],
};
const TWINS: Record<string, string> = {
  'sjsafranek-zombies': 'knudson-original-zombies',
  'valcur-zombie': 'knudson-original-zombies',
};

/** The card file has neither printing, so the token is a guess, and the note must say so. */
const UNKNOWN_PRINTINGS: Record<string, { line: number; cleanLine: number }> = {
  'valcur-human': { line: 41, cleanLine: 37 },
  'valcur-nature': { line: 43, cleanLine: 39 },
};

const filesIn = (folder: string) =>
  hasSharedData ? readdirSync(sharedDataPath('decks', folder)).map((name) => `${folder}/${name}`) : [];
const textOf = (file: string) => decodeList(readFileSync(sharedDataPath('decks', file)));

describe.skipIf(!hasSharedData)('real lists', () => {
  let catalogue: Catalogue;
  let server: Awaited<ReturnType<typeof sharedScryfall>>;
  let time = 0;
  beforeAll(async () => {
    [catalogue, server] = await Promise.all([sharedCatalogue(), sharedScryfall(() => time)]);
  }, 120_000);
  afterAll(() => server.close());

  async function read(file: string) {
    const list = textOf(file);
    time += 1000;
    return readDraft(
      { list, edits: [], printings: await askPrintings(list, catalogue, openScryfall(server.url)) },
      catalogue,
    );
  }

  test.each(filesIn('clean'))('%s reads line for line', async (file) => {
    const { entries, problems } = await read(file);
    for (const [index, text] of textOf(file).trimEnd().split('\n').entries()) {
      const [, count, size, name = '', keywords] = /^(\d+) (?:(\S+\/\S+) )?(.+?)(?: token(?: with (.*))?)?$/.exec(
        text,
      )!;
      const entry = entries.find(({ line }) => line === index + 1);
      if (!size && !catalogue.card(name)) expect(problems).toContainEqual(expect.objectContaining({ line: index + 1 }));
      else
        expect([entry?.count, entry?.card.name.split(' // ')[0], entry?.card.token], text).toEqual([
          Number(count),
          name.split(' // ')[0],
          size ? true : undefined,
        ]);
      if (size) expect(`${entry?.size?.power}/${entry?.size?.toughness}`).toBe(size);
      if (keywords) expect(entry?.card.keywords.toSorted()).toEqual(keywords.split(', ').sort());
    }
  });

  test.each([...filesIn('as-saved'), ...filesIn('exports')])(
    '%s reads to its clean twin, or to its counts',
    async (file) => {
      const { entries, problems, notes } = await read(file);
      if (COUNTED[file]) {
        expect([totalOf(entries), tokenTotalOf(entries), ...problems.map(({ line }) => line)]).toEqual(COUNTED[file]);
        return;
      }
      const { name } = parse(file);
      const clean = await read(`clean/${TWINS[name] ?? name}.txt`);
      const words = (list: typeof entries) =>
        merged(list)
          .map(({ count, card, size }) =>
            [count, card.name, card.token, size?.power, size?.toughness, card.keywords.toSorted()].join(),
          )
          .sort();
      const unknown = UNKNOWN_PRINTINGS[name];
      const guessed = entries.filter(({ line }) => line === unknown?.line);
      if (unknown)
        expect(notes).toContainEqual({ line: unknown.line, message: expect.stringContaining('was not found') });
      expect(words(entries.filter((entry) => !guessed.includes(entry)))).toEqual(
        words(clean.entries.filter(({ line }) => line !== unknown?.cleanLine)),
      );
      expect(problems.map(({ message }) => message)).toEqual(clean.problems.map(({ message }) => message));
    },
  );

  test("no card's name is taken for a heading, a comment, a count or a set code", () => {
    const names = sharedCards().flatMap(({ name, layout }) => (layout === 'emblem' ? [] : name.trim()));
    const misread = names.filter((name) => {
      const [row] = parseList(`2 ${name}`).rows;
      return row?.count !== 2 || ![row.name, ...(row.longer ?? []).slice(-2)].includes(name);
    });
    expect(misread).toEqual([]);
  }, 60_000);
});
