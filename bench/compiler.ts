// How long compiling takes, how much of each kind of card is run, and what mending does to the public lists.
import { readdirSync, readFileSync } from 'node:fs';
import { decodeList } from '../dist/src/decks/decode.js';
import { mendsOf } from '../dist/src/decks/mend.js';
import { Shelf } from '../dist/src/decks/shelf.js';
import { habitsOf } from '../dist/src/engine/index.js';
import { idleReason } from '../dist/src/model/idle.js';
import { supportOf } from '../dist/src/model/support.js';
import { compileCard } from '../dist/src/oracle/index.js';
import { classic } from '../dist/src/rulesets/classic.js';
import { printedOf } from '../dist/src/scryfall/index.js';
import { readDraft } from '../dist/src/table/decks/reading.js';
import { sourceOf } from '../dist/src/table/decks/source.js';
import { sharedDataPath } from '../test/support/shared-data.js';
import { scratchCatalogue } from './support/catalogue.js';
import { median, reportMachine } from './support/figures.js';

const IMPORTS = 9;
const habits = habitsOf(classic);
const catalogue = await scratchCatalogue();
const read = (list, edits = []) => readDraft({ list, edits, printings: { tokens: [] } }, catalogue);
const copies = (entries) => entries.reduce((sum, { count }) => sum + count, 0);

function report(name, entries) {
  const share = (test) => `${((100 * copies(entries.filter(({ card }) => test(card)))) / copies(entries)).toFixed(1)}%`;
  const levels = ['auto', 'assisted', 'manual'].map(
    (level) => `${share((card) => supportOf(card, habits) === level)} ${level}`,
  );
  console.log(
    `${name}: ${copies(entries)} cards, ${levels.join(', ')}, ${share((card) => idleReason(card, habits))} idle`,
  );
}

reportMachine();
const printed = catalogue.cards().map(printedOf);

// Each list has other cards, since what is compiled is kept. The first also loads the names and warms the grammar.
const times = Array.from({ length: IMPORTS }, (_, run) => {
  const cards = Array.from({ length: 100 }, (_, n) => printed[Math.floor((n * printed.length) / 100) + run]);
  const started = performance.now();
  read(cards.map(({ name }) => `1 ${name}`).join('\n'));
  return performance.now() - started;
});
console.log(
  `Importing 100 different cards: first ${times[0].toFixed(0)} ms, median ${median(times).toFixed(0)} ms (at most 500)`,
);

const started = performance.now();
const compiled = printed.map((each) => ({ card: compileCard(each), count: 1 }));
console.log(`Compiling ${printed.length} objects: ${((performance.now() - started) / 1000).toFixed(1)} s (at most 30)`);
const cards = compiled.filter(({ card }) => !card.token && card.types.length > 0);
report('All cards', cards);
report(
  'Creatures',
  cards.filter(({ card }) => card.types.includes('creature')),
);

const shelf = new Shelf(sourceOf(catalogue));
for (const folder of ['clean', 'more', 'as-saved', 'exports']) {
  const lists = readdirSync(sharedDataPath('decks', folder)).map(
    (file) => read(decodeList(readFileSync(sharedDataPath('decks', folder, file)))).entries,
  );
  report(
    `${lists.length} lists in ${folder}`,
    lists.flat().filter(({ card }) => !card.token),
  );
  const edits = lists.flatMap((entries) => mendsOf(shelf, entries, habits));
  const swapped = edits.filter(({ mended }) => mended === 'swapped').length;
  console.log(`  Mending changes ${edits.length} of ${lists.flat().length} entries, and swaps ${swapped} of those`);
}
