// Prints random `auto` cards, each with its printed text and the bot's own words, to be compared by reading.
// npx tsx bench/compiler-sample.ts <oracle-cards.jsonl.gz> [seed] [count] [busy]
// `busy` draws only from cards with an ability that the bot runs, which is the harder test.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { habitsOf } from '../src/engine/index.js';
import { matters, supportOf } from '../src/model/support.js';
import { compileCard, type PrintedCard } from '../src/oracle/index.js';
import { withoutReminders } from '../src/oracle/parsing/tokenize.js';
import { findRuleSet } from '../src/rulesets/index.js';
import { describeCard } from '../src/view/index.js';

const [path, seed = '1', count = '200', busy] = process.argv.slice(2);
const classic = findRuleSet('classic');
if (!path || !classic) throw new Error('Give the path of a Scryfall bulk file, then a seed and a count if you like.');
const habits = habitsOf(classic);

const shuffled = gunzipSync(readFileSync(path))
  .toString()
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line) as PrintedCard)
  .map((printed) => ({ printed, rank: createHash('sha1').update(`${seed} ${printed.name}`).digest('hex') }))
  .sort((a, b) => (a.rank < b.rank ? -1 : 1));

let left = Number(count);
for (const { printed } of shuffled) {
  if (left === 0) break;
  const card = compileCard(printed);
  if (card.token || supportOf(card, habits) !== 'auto') continue;
  const abilities = card.abilities.filter((each) => matters(each, habits));
  if (busy && abilities.length === 0) continue;
  left--;
  // What cannot matter under these rules is left out, so that the reader sees whether it really cannot.
  const [, ...words] = describeCard({ ...card, abilities });
  console.log(
    `${card.name}: ${withoutReminders(card.printed?.text ?? '').replaceAll('\n', ' | ')}\n> ${words.join(' ')}`,
  );
}
