import { join } from 'node:path';
import { RULE_SETS } from '../src/rulesets/index.js';
import { openPhoneGame } from '../test/browser/phone-game.js';
import { launchChromium } from './chromium.js';

const SEED = 6;

const known = RULE_SETS.map(({ id }) => id);
const [folder, ...asked] = process.argv.slice(2);
if (folder === undefined || asked.some((rules) => !known.includes(rules))) {
  console.error(`Usage: npm run screenshots -- DIR [${known.join('|')}]...`);
  process.exit(2);
}

const browser = await launchChromium();
try {
  for (const rules of asked.length > 0 ? asked : known) {
    const game = await openPhoneGame(browser, { rules, seed: SEED, scale: 2 });
    /** How tall the live part was in each picture so far. A taller one replaces it. */
    const tallest = new Map<string, number>();
    try {
      for await (const { height, text } of game.panels()) {
        const { prompt, moves, turn } = game.state();
        const wave = new Set(turn.spells).size >= 3 && game.hasPicture() && !tallest.has('wave');
        const attack = wave ? 'wave' : turn.hordeTurns <= 2 ? 'early' : 'crowded';
        const moment = text.includes('Recap')
          ? 'final'
          : moves === 0
            ? 'first'
            : prompt.kind === 'blocks'
              ? attack
              : prompt.kind;
        if (height <= (tallest.get(moment) ?? 0) + 40) continue;
        tallest.set(moment, height);
        await game.shoot(join(folder, `${rules}-${moment}.png`));
      }
    } finally {
      await game.close();
    }
    console.log(`${rules}: ${[...tallest].map(([moment, height]) => `${moment} ${Math.ceil(height)} px`).join(', ')}`);
  }
} finally {
  await browser.close();
}
