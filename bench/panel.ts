// How tall the live part and its controls are in Chromium at 390 px, with the precons' permanents out.
// Usage: npm run bench:panel -- [games for each rule set]
import { launchChromium } from '../scripts/chromium.js';
import { isPermanentCard } from '../src/model/card.js';
import { goesOnMattering } from '../src/model/relevance.js';
import { RULE_SETS } from '../src/rulesets/index.js';
import { LIVE_HEIGHT, openPhoneGame, type Seen } from '../test/browser/phone-game.js';
import { preconCards } from '../test/support/players-cards.js';
import { printedCard } from '../test/support/printed-cards.js';
import { median, percentile } from './support/figures.js';

const games = Number(process.argv[2] ?? 4);
const cards = preconCards()
  .filter((card) => isPermanentCard(card) && goesOnMattering(card))
  .flatMap(({ name }) => (name.includes('//') ? [] : [name]))
  .flatMap((name) => {
    try {
      return [printedCard(name)];
    } catch {
      // One face of a card with two has no entry of its own.
      return [];
    }
  });

function report(name: string, seen: readonly Seen[]) {
  const heights = seen.map(({ height }) => Math.ceil(height));
  const over = seen.filter(({ height }) => height > LIVE_HEIGHT);
  const wrapped = seen.filter((panel) => panel.wrapped.length > 0);
  console.log(
    `${name}: ${seen.length} panels, median ${median(heights)} px, p99 ${percentile(heights, 0.99)}, ` +
      `most ${Math.max(...heights)}; ${over.length} over ${LIVE_HEIGHT}, ${wrapped.length} with a wrapped row`,
  );
  return [...over, ...wrapped];
}

const browser = await launchChromium();
const all: Seen[] = [];
for (const { id, players } of RULE_SETS) {
  const seen: Seen[] = [];
  for (let seed = 1; seed <= games; seed++) {
    const game = await openPhoneGame(browser, { rules: id, seed, cards, ...(seed === 4 && { players: players.max }) });
    for await (const panel of game.panels()) seen.push(panel);
    await game.close();
  }
  for (const panel of report(id, seen)) console.log(panel);
  all.push(...seen);
}
report(`All, with ${cards.length} kinds of permanent`, all);
await browser.close();
