// Finds the ladders that ship with the bot, and writes them to src/rulesets/ladder/measured.json.
// Arguments: which matchups, as rules:deck:players with any part left blank. With none, all that ship.
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { listDigest, type MeasuredRow } from '../dist/src/rulesets/ladder/measured.js';
import { calibrate } from '../dist/src/sim/calibrate.js';
import { matchups } from './support/matchups.js';

const FILE = new URL('../src/rulesets/ladder/measured.json', import.meta.url);
const { values, positionals } = parseArgs({ options: { games: { type: 'string' } }, allowPositionals: true });
const keyOf = ({ rules, deck, players }: MeasuredRow): string => `${rules} ${deck} ${players}`;
const thousandths = (share: number): number => Math.round(1000 * share);

for (const { rules, deck, players } of await matchups(positionals)) {
  const games = Number(values.games ?? (players <= 4 ? 900 : 300));
  const { notches, bossFrom, wins, normal } = calibrate({ rules, deck, players, games, seed: 1 });
  const row = {
    ...{ rules: rules.id, deck: deck.name, players, list: listDigest(deck), games },
    ...{ notches, bossFrom, wins: wins.map(thousandths), normal: thousandths(normal) },
  };
  console.log(JSON.stringify(row));
  // Read afresh each time, so that several runs may share the work.
  const others = (JSON.parse(readFileSync(FILE, 'utf8')) as MeasuredRow[]).filter((each) => keyOf(each) !== keyOf(row));
  const rows = [...others, row].sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
  writeFileSync(FILE, `[\n${rows.map((each) => JSON.stringify(each)).join(',\n')}\n]\n`);
}
