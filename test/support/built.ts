import { copyFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';
import manifest from '../../package.json' with { type: 'json' };
import { sharedFolder } from './run-folder.js';

// Laid out as an installed copy. Types are not checked, and the checkout's own `dist` may be stale or in use.
const installed = await sharedFolder('built', async (folder) => {
  await build({
    entryPoints: ['src/**/*.ts', 'src/**/*.json', 'commands/**/*.ts'],
    outbase: '.',
    outdir: join(folder, 'dist'),
    loader: { '.json': 'copy' },
  });
  copyFileSync('package.json', join(folder, 'package.json'));
  for (const path of ['node_modules', 'decks', 'migrations', 'dist/page'])
    symlinkSync(resolve(path), join(folder, path), 'junction');
});

/** The `horde` program, built from the source once a run, by the first test file that imports this. */
export const MAIN = join(installed, manifest.bin.horde);
