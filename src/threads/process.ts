import { createRequire } from 'node:module';
import { extname } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

interface Script {
  readonly path: string;
  /** Node's own flags. */
  readonly execArgv: string[];
}

/** How a child process runs the module of that name, with no extension, that lies beside the one at `beside`. */
export function scriptFor(name: string, beside: string): Script {
  const extension = extname(beside);
  const path = fileURLToPath(new URL(`${name}${extension}`, beside));
  if (extension !== '.ts') return { path, execArgv: [] };
  // Run from source, as in tests, it needs the loader that reads TypeScript.
  return { path, execArgv: ['--import', pathToFileURL(createRequire(beside).resolve('tsx')).href] };
}
