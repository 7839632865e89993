import { existsSync, mkdtempSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { inject } from 'vitest';

/** A new folder, which is removed when the run ends. */
export const folderForRun = () => mkdtempSync(join(inject('runFolder'), 'folder-'));

/** A folder that the first test to ask for it fills, and that the rest of the run shares and must not change. */
export async function sharedFolder(name: string, fill: (folder: string) => Promise<unknown>) {
  const folder = join(inject('runFolder'), name);
  if (existsSync(folder)) return folder;
  const draft = folderForRun();
  await fill(draft);
  try {
    renameSync(draft, folder);
  } catch (error) {
    // Another worker may have finished first.
    if (!existsSync(folder)) throw error;
  }
  return folder;
}
