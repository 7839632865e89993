// Random games over every rule set, built-in deck and shared deck list, with the precons' cards among the moves:
// `npm run soak -- [games] [first seed]`.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { decodeList } from '../src/decks/decode.js';
import { bulkOnDisk, cataloguePath, openCatalogue, syncCatalogue } from '../src/scryfall/index.js';
import { builtInDeck, builtInDeckNames } from '../src/table/decks/built-in.js';
import { readDraft } from '../src/table/decks/reading.js';
import { preconCards } from '../test/support/players-cards.js';
import { sharedDataPath } from '../test/support/shared-data.js';
import { soakGame } from '../test/support/soak.js';

const [games = 100_000, first = 0] = process.argv.slice(2).map(Number);

async function sharedDecks() {
  const folder = mkdtempSync(join(tmpdir(), 'horde-soak-'));
  const path = cataloguePath(join(folder, 'horde.db'));
  await syncCatalogue(path, await bulkOnDisk(sharedDataPath('cards', 'oracle-cards.jsonl.gz')));
  const catalogue = openCatalogue(path);
  const files = ['clean', 'as-saved'].flatMap((kind) =>
    readdirSync(sharedDataPath('decks', kind)).map((file) => join(kind, file)),
  );
  const decks = files.sort().map((name) => {
    const list = decodeList(readFileSync(sharedDataPath('decks', name)));
    return { name, entries: readDraft({ list, edits: [], printings: { tokens: [] } }, catalogue).entries };
  });
  const builtIn = builtInDeckNames().map((name) => builtInDeck(name, 4, catalogue));
  rmSync(folder, { recursive: true });
  return [...builtIn, ...decks];
}

const decks = await sharedDecks();
const playersCards = preconCards();
const totals = { games: 0, moves: 0, ended: 0, failed: 0 };
const began = performance.now();
for (let seed = first; seed < first + games; seed++) {
  try {
    const { moves, ended } = soakGame(seed, decks, playersCards);
    totals.moves += moves;
    totals.ended += Number(ended);
  } catch (error) {
    totals.failed++;
    console.log(error instanceof Error ? error.message.slice(0, 600) : error);
  }
  if (++totals.games % 2000 === 0 || totals.games === games) {
    console.log(
      `${JSON.stringify(totals)} with ${decks.length} decks, ${((performance.now() - began) / 1000).toFixed(0)} s`,
    );
  }
}
if (totals.failed > 0) process.exitCode = 1;
