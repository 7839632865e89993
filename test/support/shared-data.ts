import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const checkout = fileURLToPath(new URL('../..', import.meta.url));

/** A path among the third-party test data, which belongs to other people and so lives outside the checkout. */
export function sharedDataPath(...parts: string[]): string {
  return resolve(checkout, process.env.HORDE_TEST_DATA || '../shared/data', ...parts);
}

/** For `test.skipIf(!hasSharedData)`. */
export const hasSharedData: boolean = existsSync(sharedDataPath());
