import type { Browser, Locator } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { launchChromium, PHONE } from '../../scripts/chromium.js';

export const shows = (where: Locator, text: string | RegExp) => expect.poll(() => where.innerText()).toMatch(text);

/** Gives the file a browser. A test fails at its end if its page threw, or broke its content security policy. */
export function useBrowser() {
  let browser: Browser;
  beforeAll(async () => void (browser = await launchChromium()));
  afterAll(() => browser.close());

  return async (url: string, viewport = PHONE) => {
    const page = await browser.newPage({ viewport });
    const errors: Error[] = [];
    const requested: string[] = [];
    page.on('pageerror', (error) => errors.push(error)).on('request', (request) => requested.push(request.url()));
    page.on(
      'console',
      (line) => /Content Security|script-src/.test(line.text()) && errors.push(new Error(line.text())),
    );
    onTestFinished(async () => {
      await page.close();
      expect(errors).toEqual([]);
    });
    await page.goto(url);
    await page.getByRole('log').waitFor();
    const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true }).last();
    return { page, button, requested };
  };
}
