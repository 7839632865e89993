// Prints the table of docs/difficulty.md. Arguments: games a cell, then the rule sets to measure, all unless given.
import { findBuiltInDeck } from '../src/cards/index.js';
import { DIFFICULTIES } from '../src/model/difficulty.js';
import { RULE_SETS, usualPlayers } from '../src/rulesets/index.js';
import { simulate } from '../src/sim/batch.js';

const [count = '200', ...wanted] = process.argv.slice(2);
const row = (cells: readonly (string | number)[]): void => console.log(`| ${cells.join(' | ')} |`);

const heads = ['Rules', 'Players', ...DIFFICULTIES, 'Horde turns', 'Unfinished'];
row(heads);
row(heads.map(() => '---'));
for (const rules of RULE_SETS.filter(({ id }) => wanted.length === 0 || wanted.includes(id))) {
  for (let players = rules.players.min; players <= 4; players++) {
    const deck = { name: rules.deck, entries: findBuiltInDeck(rules.deck)?.list(players) ?? [] };
    // The size of table that the levels are tuned for gets a narrower interval.
    const tuned = players === usualPlayers(rules);
    const games = Number(count) * (tuned ? 3 : 1);
    const results = DIFFICULTIES.map((difficulty) => simulate({ rules, deck, players, difficulty, games, seed: 1 }));
    const mark = (text: string | number): string => (tuned ? `**${text}**` : String(text));
    row([
      `\`${rules.id}\``,
      mark(players),
      ...results.map(({ winRate }) => mark(`${Math.round(100 * winRate)}%`)),
      results.find(({ difficulty }) => difficulty === 'normal')?.length.median ?? '',
      results.reduce((sum, { unfinished }) => sum + unfinished, 0),
    ]);
  }
}
