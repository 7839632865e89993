import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser, Locator, Page } from 'playwright-core';
import { openPractice } from '../src/cli/practice.js';
import { loadSettings } from '../src/cli/settings.js';
import { RULE_SETS } from '../src/rulesets/index.js';
import { launchChromium, newest, PHONE, sendLine } from './chromium.js';

const MOMENTS = ['turn', 'attack', 'question', 'details', 'end'] as const;
type Moment = (typeof MOMENTS)[number];

const SEED = 7;
/** The second attack has more to show than the first, but a game may not last until then. */
const BEST = 2;
const MOST_STEPS = 200;
/** Time for what follows an answer: the old panel losing its buttons, and a picture. */
const SETTLE_MS = 700;

/** One seeded game, played through the page by a table that deals a little damage each turn and blocks once. */
class Sitting {
  /** How good each picture is so far. A better one replaces it. */
  readonly taken = new Map<Moment, number>();
  private dealt = false;

  constructor(
    private readonly page: Page,
    private readonly prefix: string,
  ) {}

  async play(rules: string): Promise<void> {
    await this.send(`/horde start rules:${rules} players:${rules === 'solo' ? 1 : 2} seed:${SEED}`);
    let attacks = 0;
    for (let step = 0; step < MOST_STEPS; step += 1) {
      if (await this.offers(/^Skip setup/)) {
        await this.press(/^Skip setup/);
      } else if (await this.offers(/^Take /)) {
        attacks += 1;
        await this.shoot('attack', attacks);
        if (await this.offers(/^Block\+kill/)) await this.press(/^Block\+kill/);
        if (await this.page.locator('dialog').isVisible()) await this.page.keyboard.press('Escape');
        await this.press(/^Take /);
      } else if (await this.offers(/^End turn/)) {
        await this.playersTurn(attacks);
      } else if (
        await this.panel
          .getByRole('heading', { name: /^You (win|lose)/ })
          .first()
          .isVisible()
      ) {
        // The recap's chart comes after the answer.
        await this.panel.locator('img:visible').first().waitFor();
        return this.shoot('end');
      } else {
        await this.shoot('question');
        await this.send('/horde next');
      }
    }
  }

  private async playersTurn(attacks: number): Promise<void> {
    if (!this.dealt) await this.send('/horde damage amount:3');
    // Damage may raise a question, and the turn goes on after its answer.
    this.dealt = !(await this.offers(/^End turn/));
    if (this.dealt) return;
    if (attacks >= 1 && attacks <= BEST) {
      await this.shoot('turn', attacks);
      await this.press(/^Details/);
      await this.shoot('details', attacks);
      await newest(this.page).getByRole('button', { name: 'Dismiss message' }).click();
    }
    // Some decks never ask anything, but with Hold on every Horde does.
    const hold = attacks >= 1 && !this.taken.has('question');
    if (hold) await this.send('/horde game hold');
    await this.press(/^End turn/);
    if (!hold) return;
    // The next attack's panel would answer the Hold command, so the first attack's picture stays.
    this.taken.set('attack', BEST);
    await this.send('/horde next');
    await this.shoot('question', 1);
    await this.send('/horde game hold');
  }

  private get panel(): Locator {
    return this.page.locator('article:not(.private):has(.embed)').last();
  }

  private async offers(name: RegExp): Promise<boolean> {
    return (await this.panel.getByRole('button', { name, disabled: false }).count()) > 0;
  }

  private press(name: RegExp): Promise<void> {
    return this.answered(() => this.panel.getByRole('button', { name, disabled: false }).first().click());
  }

  private send(line: string): Promise<void> {
    return this.answered(() => sendLine(this.page, line));
  }

  private async answered(act: () => Promise<void>): Promise<void> {
    const { page } = this;
    await Promise.all([
      page.waitForResponse((one) => /"kind":"(command|press)"/.test(one.request().postData() ?? '')),
      act(),
    ]);
    await page.waitForTimeout(100);
    await page.locator('.thinking').waitFor({ state: 'detached' });
  }

  /** A panel that is taller than the phone gets a taller picture, so that nothing is hidden. */
  private async shoot(moment: Moment, worth = BEST): Promise<void> {
    if (this.taken.get(moment) === BEST) return;
    this.taken.set(moment, Math.min(worth, BEST));
    const { page } = this;
    await page.waitForTimeout(SETTLE_MS);
    const [message, room] = [await newest(page).boundingBox(), await page.locator('main').boundingBox()];
    const height = Math.ceil(PHONE.height + (message?.height ?? 0) - (room?.height ?? 0)) + 8;
    await page.setViewportSize({ ...PHONE, height });
    await page.locator('main').evaluate((main) => main.scrollTo(0, 0));
    const path = `${this.prefix}-${moment}.png`;
    await page.screenshot({ path, caret: 'hide' });
    await page.setViewportSize(PHONE);
    console.log(height > PHONE.height ? `${path} (${height - PHONE.height} pixels taller than the phone)` : path);
  }
}

async function shootGame(browser: Browser, rules: string, folder: string): Promise<void> {
  // An empty folder has no card catalogue, and so no card art.
  const data = mkdtempSync(join(tmpdir(), 'horde-'));
  const settings = loadSettings({ DATABASE_PATH: join(data, 'horde.db') }, join(data, '.env'));
  const table = await openPractice({ port: 0 }, settings);
  const page = await browser.newPage({ viewport: PHONE, deviceScaleFactor: 2, locale: 'en-US' });
  try {
    await page.goto(table.url);
    const sitting = new Sitting(page, join(folder, rules));
    await sitting.play(rules);
    for (const moment of MOMENTS.filter((one) => !sitting.taken.has(one))) {
      console.error(`The ${rules} game had no ${moment} to show.`);
      process.exitCode = 1;
    }
  } finally {
    await page.close();
    await table.close();
    rmSync(data, { recursive: true });
  }
}

const known = RULE_SETS.map(({ id }) => id);
const [folder, ...asked] = process.argv.slice(2);
if (folder === undefined || asked.some((rules) => !known.includes(rules))) {
  console.error(`Usage: npm run screenshots -- DIR [${known.join('|')}]...`);
  process.exit(2);
}
const browser = await launchChromium();
try {
  for (const rules of asked.length > 0 ? asked : known) await shootGame(browser, rules, folder);
} finally {
  await browser.close();
}
