import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { commandBox, newest, sendLine } from '../../scripts/chromium.js';
import { openPractice } from '../../src/cli/practice.js';
import { loadSettings } from '../../src/cli/settings.js';
import { temporaryFolder } from '../support/bot.js';
import { shows, useBrowser } from './browser.js';

const visit = useBrowser();

async function openTable(folder = temporaryFolder(), port = 0) {
  const settings = loadSettings(
    { DATABASE_PATH: join(folder, 'horde.db'), PRESS_GUARD_MS: '0', SCRYFALL_API_URL: 'off' },
    join(folder, '.env'),
  );
  const table = await openPractice({ port }, settings);
  onTestFinished(() => table.close());
  return table;
}

async function tabTo(page: Page, label: RegExp) {
  for (let presses = 0; presses < 30; presses += 1) {
    await page.keyboard.press('Tab');
    if (label.test((await page.locator('button:focus').allInnerTexts()).join())) return;
  }
  throw new Error(`Tab never reaches ${label}.`);
}

test('a newcomer follows the welcome through the lobby into a game, on a small phone, with nothing fetched from elsewhere', async () => {
  const { url } = await openTable();
  const { page, button, requested } = await visit(url, { width: 320, height: 568 });
  await button('Start a game').click();
  await shows(newest(page), /Deck zombies[^]*presses Begin/);
  await button(/^Begin/).click();
  await shows(newest(page), /plays the zombies deck[^]*press End turn[^]*Library 50/);
  await button('Damage').click();
  await page.getByRole('dialog').getByRole('textbox').first().fill('5');
  await button('Submit').click();
  await shows(newest(page), /Library 45/);
  await button('Skip setup').click();
  await shows(newest(page), /Horde turn 1/);
  await expect.poll(() => page.locator('article').count()).toBeGreaterThan(1);
  expect(await page.locator('main').evaluate((main) => main.scrollWidth)).toBe(320);
  expect(await page.locator('html').evaluate((root) => root.scrollWidth)).toBe(320);
  expect(requested.filter((one) => !one.startsWith(url) && !one.startsWith('data:'))).toEqual([]);
});

test('a game is started and played by keyboard alone', async () => {
  const { page } = await visit((await openTable()).url);
  await page.keyboard.type('/start players:2 life:20 setup_turns:3');
  await page.keyboard.press('Enter');
  await shows(newest(page), /Life\s+20/);
  await tabTo(page, /^End turn/);
  await page.keyboard.press('Enter');
  await expect.poll(() => page.locator('article').count()).toBe(2);
  await tabTo(page, /^Ping 1/);
  await page.keyboard.press('Space');
  await shows(newest(page), /Library\s+74/);
  await page.keyboard.type('/horde damage amount:4');
  await page.keyboard.press('Enter');
  await shows(newest(page), /Library\s+70/);
  expect(await commandBox(page).inputValue()).toBe('');
});

test('each of the four players takes a seat under their own name', async () => {
  const { page, button } = await visit((await openTable()).url);
  await sendLine(page, 'start');
  for (const name of ['Bob', 'Cat', 'Dev']) {
    await button(name).click();
    await button('Join').click();
    await shows(newest(page), name);
  }
  await button(/^Begin/).click();
  await shows(newest(page), /Life\s+80/);
});

test('the page says when the table has stopped, and finds the game again when it is back', async () => {
  const folder = temporaryFolder();
  const table = await openTable(folder);
  const { page, button } = await visit(table.url);
  await sendLine(page, 'start players:2 life:33');
  await shows(newest(page), /Life\s+33/);
  await table.close();
  await shows(page.getByRole('alert'), /not running/);
  await button('Ping 1').click();
  await openTable(folder, Number(new URL(table.url).port));
  await expect.poll(() => page.locator('article').count()).toBe(0);
  expect(await page.getByRole('alert').innerText()).toBe('');
  await button('My last game').click();
  await shows(newest(page), /Life\s+33/);
});

test('a reload keeps the player', async () => {
  const { page, button } = await visit((await openTable()).url);
  await button('Cat').click();
  await page.reload();
  await expect.poll(() => button('Cat').getAttribute('aria-pressed')).toBe('true');
});

test('the same item of the menu opens its form twice, and its page twice', async () => {
  const { page, button } = await visit((await openTable()).url);
  await sendLine(page, 'start players:2');
  for (let times = 1; times <= 2; times++) {
    await button(/^More…/).click();
    await button(/^Lasting effect/).click();
    await shows(page.getByRole('dialog'), 'Value, if it needs one');
    await button('Cancel').click();
    await button(/^More…/).click();
    await button(/^Full log/).click();
    await expect.poll(() => page.locator('article.private').count()).toBe(times);
  }
});
