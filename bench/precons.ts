// Counts what the precons hold, and writes it to src/sim/players/census.ts, from which the scripted players' decks are dealt.
// npx tsx bench/precons.ts <oracle-cards.jsonl.gz> <folder of precons> [cards]
// It prints the counts that docs/scripted-players.md sums up. `cards` lists how each card was classed instead, and writes nothing.
import { writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { groupedBy } from '../src/engine/board/tally.js';
import { censusOf, preconsIn } from './support/census.js';
import { classified } from './support/precon-card.js';
import { playableCards } from './support/printed.js';

const FILE = 'src/sim/players/census.ts';

const [path, folder, listing] = process.argv.slice(2);
if (!path || !folder) throw new Error('Give the path of a Scryfall bulk file, then a folder of precons.');
const precons = preconsIn(playableCards(path), folder);

if (listing) {
  for (const card of new Set(precons.flat())) console.log(`${card.name}\t${JSON.stringify(classified(card))}`);
} else {
  const { decks, commander, rows } = censusOf(precons);
  const source = `// Written by bench/precons.ts. Change that, and run it again.
    import type { PlayerCard } from './cards.js';

    export const PRECONS = ${decks};

    /** The mean of those that are creatures. */
    export const COMMANDER: PlayerCard = ${JSON.stringify(commander)};

    /** How many cards of each kind the precons hold between them, with the kind's mean numbers. */
    export const CENSUS: readonly (readonly [number, PlayerCard])[] = ${JSON.stringify(rows)};`;
  writeFileSync(FILE, await format(source, { ...(await resolveConfig(FILE)), filepath: FILE }));
  const perDeck = (some: typeof rows): string => (some.reduce((sum, [count]) => sum + count, 0) / decks).toFixed(1);
  console.log('| Kind | In a deck | Instants | Creatures | Each turn |');
  for (const [kind, some] of groupedBy(rows, ([, { type, does }]) => does ?? `other ${type}`)) {
    const parts = [
      some.filter(([, { type }]) => type === 'instant'),
      some.filter(([, { type }]) => type === 'creature'),
      some.filter(([, { each }]) => each !== undefined),
    ];
    console.log(`| ${[kind, perDeck(some), ...parts.map(perDeck)].join(' | ')} |`);
  }
}
