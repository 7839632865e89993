// How many of the players' nonland cards that touch the Horde or a total are `auto`, with and without built-in rewrites.
// npx tsx bench/players-cards.ts <oracle-cards.jsonl.gz> <folder of lists> [kinds]
// A `.txt` in the folder is a ranked list, of which the first 500 names count. Each in `precons/` is a deck.
// `kinds` adds the short cards of each plain kind, over the whole file, which takes a minute or two.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { standingAsPlayers, standingOf } from '../src/decks/players-card.js';
import { compileYours, facesOf, type PrintedCard } from '../src/oracle/index.js';
import { withoutReminders } from '../src/oracle/parsing/tokenize.js';
import { isNonland, listedIn, playableCards } from './support/printed.js';

const RANKED = 500;

const [path, folder, kinds] = process.argv.slice(2);
if (!path || !folder) throw new Error('Give the path of a Scryfall bulk file, then a folder of lists.');

const all = playableCards(path);

function row(name: string, cards: readonly PrintedCard[]): void {
  const nonland = [...new Set(cards)].filter(isNonland);
  const mattering = nonland.flatMap((card) => {
    const standing = standingAsPlayers(card);
    const bare = standing.rewritten ? standingOf(facesOf(card).map((face) => compileYours(card, face.name))) : standing;
    return standing.matters ? [[standing.support, bare.support]] : [];
  });
  const shares = [0, 1].map((place) => {
    const auto = mattering.filter((levels) => levels[place] === 'auto').length;
    return `${auto} (${((100 * auto) / mattering.length).toFixed(1)}%)`;
  });
  console.log(`| ${[name, nonland.length, mattering.length, ...shares].join(' | ')} |`);
}

/** Each kind by how its first sentence goes, whether or not the grammar reads the rest. */
const KINDS: Readonly<Record<string, readonly [type: RegExp, text: RegExp]>> = {
  Removal: [
    /^(Instant|Sorcery)/,
    /^((Destroy|Exile) target (?![^.]*(card|you control))|Target creature gets -|~ deals \w+ damage to (any target|target creature)|Return target (creature|nonland permanent|permanent) to)/,
  ],
  Sweepers: [
    /^(Instant|Sorcery)/,
    /^((Destroy|Exile) all (?![^.]*card)|All creatures get -|~ deals \w+ damage to each creature)/,
  ],
  Counterspells: [/^Instant/, /^Counter target [^.]*spell/],
  Drains: [/./, /^[^.]*(opponent|player) loses \w+ life(\.| and) you gain/i],
  Pingers: [/Creature|Artifact|Enchantment/, /^[^.:"]*: (~|This \w+|It) deals \w+ damage to (any target|target|each)/],
  Statics: [
    /Creature|Artifact|Enchantment/,
    /^(Creatures your opponents control|All creatures|Creatures|Your opponents|Players|Each (opponent|player)) (gets?|have|lose|can't|enter|don't)\b/,
  ],
};

/** Its rules text without lines of bare keywords, if that is two sentences at most. */
function shortText({ name, oracle_text: text }: PrintedCard): string {
  const lines = withoutReminders(text ?? '')
    .replaceAll(name, '~')
    .split('\n');
  const rules = lines.filter((line) => /[."]$/.test(line)).join(' ');
  return rules.split(/\.(?: |$)/).length <= 3 ? rules : '';
}

console.log('| Cards | Nonland | Matter | `auto` | Without rewrites |\n| --- | --- | --- | --- | --- |');
for (const file of readdirSync(folder).filter((each) => each.endsWith('.txt')))
  row(file, listedIn(all, join(folder, file), RANKED));
const precons = readdirSync(join(folder, 'precons')).map((file) => ({
  file,
  cards: listedIn(all, join(folder, 'precons', file)),
}));
for (const { file, cards } of precons) row(file, cards);
row(
  'All precons, each card once',
  precons.flatMap(({ cards }) => cards),
);
if (kinds) {
  const groups = Object.entries(KINDS).map(([kind, [type, text]]) => ({
    kind,
    cards: all.filter((card) => type.test(card.type_line ?? '') && text.test(shortText(card))),
  }));
  for (const { kind, cards } of groups) row(kind, cards);
  row(
    'All plain kinds',
    groups.flatMap(({ cards }) => cards),
  );
}
