import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Browser, type Locator, type Page } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

export const PHONE = { width: 390, height: 844 };

export function launchChromium(): Promise<Browser> {
  const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const executablePath = process.env.CHROMIUM_PATH ?? onPath.find((path) => existsSync(path));
  if (!executablePath) throw new Error('Chromium is not on the PATH. Install it, or set CHROMIUM_PATH to its program.');
  // No name resolves, so the page is seen as it is with no network.
  const args = ['--disable-gpu', '--disable-quic', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'];
  return chromium.launch({ executablePath, args });
}

export const newest = (page: Page): Locator => page.locator('article').last();

export const commandBox = (page: Page): Locator => page.getByRole('combobox', { name: 'Command' });

export async function sendLine(page: Page, line: string): Promise<void> {
  await commandBox(page).fill(line);
  await page.getByRole('button', { name: 'Send' }).click();
}
