import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';

/** V8's own is 48 MB in each thread. */
const YOUNG_MEGABYTES = 8;

let givesWay = false;

/** Threads that start from now on leave the processor to this one, which on a small host has answers to give. */
export function putAnswersFirst(): void {
  givesWay = true;
}

/** Runs the module of that name, with no extension, that lies beside the one at `beside`. Its heap is held to `megabytes`. */
export function startWorker(name: string, beside: string, megabytes: number): Worker {
  const extension = extname(beside);
  const argv = [new URL(name + extension, beside).href, givesWay];
  const resourceLimits = { maxOldGenerationSizeMb: megabytes, maxYoungGenerationSizeMb: YOUNG_MEGABYTES };
  const options = { argv, resourceLimits, execArgv: [] };
  const entry = new URL(`entry${extension}`, import.meta.url);
  if (extension !== '.ts') return new Worker(entry, options);
  // Run from source, as in tests, a thread does not inherit the loader that reads TypeScript.
  return new Worker(`import('tsx/esm/api').then((tsx) => (tsx.register(), import(${JSON.stringify(entry.href)})));`, {
    ...options,
    eval: true,
  });
}
