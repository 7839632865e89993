import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { launchChromium } from '../../scripts/chromium.js';
import { RULE_SETS } from '../../src/rulesets/index.js';
import { LIVE_HEIGHT, openPhoneGame } from './phone-game.js';

let browser: Browser;
beforeAll(async () => void (browser = await launchChromium()));
afterAll(() => browser.close());

test.for(RULE_SETS)('every panel of a game of $id fits a phone, and no row wraps', async ({ id }) => {
  const game = await openPhoneGame(browser, { rules: id, seed: 2 });
  onTestFinished(() => game.close());
  const seen = [];
  for await (const panel of game.panels()) if (seen.push(panel) === 45) break;
  expect(seen.filter(({ text }) => text.includes('Yours:') && / attacks? |Bite /.test(text)).length).toBeGreaterThan(0);
  expect(seen.filter(({ height, wrapped }) => height > LIVE_HEIGHT || wrapped.length > 0)).toEqual([]);
});
