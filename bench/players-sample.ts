// Prints a random sample of the players' nonland cards, to be played as test/support/played.ts describes.
// npx tsx bench/players-sample.ts <oracle-cards.jsonl.gz> <seed> <count> [auto|idle] [folder of lists]
// `auto` draws from the cards that matter and are `auto`, and `idle` from those said not to matter.
import { createHash } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { standingAsPlayers } from '../src/decks/players-card.js';
import { isNonland, listedIn, playableCards } from './support/printed.js';

const [path, seed, count, kind = 'auto', folder] = process.argv.slice(2);
if (!path || !seed || !count) throw new Error('Give the path of a Scryfall bulk file, a seed and a count.');

const all = playableCards(path);
const lists =
  folder && readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.txt'));
const pool = lists ? [...new Set(lists.flatMap((file) => listedIn(all, join(folder, file))))] : all;
const place = (name: string): string => createHash('sha256').update(`${seed} ${name}`).digest('hex');
const drawn = pool
  .filter(isNonland)
  .map((card) => ({ card, place: place(card.name) }))
  .sort((a, b) => (a.place < b.place ? -1 : 1));

let left = Number(count);
for (const { card } of drawn) {
  const { matters, support } = standingAsPlayers(card);
  if (kind === 'idle' ? matters : !matters || support !== 'auto') continue;
  console.log(`## ${card.name}`);
  for (const { mana_cost: cost, type_line: type, power, toughness, loyalty, oracle_text: text } of card.card_faces ?? [
    card,
  ])
    console.log(
      `# ${cost} ${type} ${power ? `${power}/${toughness}` : (loyalty ?? '')} | ${text?.replaceAll('\n', ' | ')}`,
    );
  if (--left === 0) break;
}
