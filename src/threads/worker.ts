import { Worker, type ResourceLimits } from 'node:worker_threads';

/** Runs the module of that name, with no extension, that lies beside the one at `beside`. */
export function startWorker(name: string, beside: string, resourceLimits: ResourceLimits): Worker {
  const options = { resourceLimits, execArgv: [] };
  if (!beside.endsWith('.ts')) return new Worker(new URL(`${name}.js`, beside), options);
  // Run from source, as in tests, a thread does not inherit the loader that reads TypeScript.
  const source = JSON.stringify(new URL(`${name}.ts`, beside).href);
  return new Worker(`import('tsx/esm/api').then((tsx) => (tsx.register(), import(${source})));`, {
    ...options,
    eval: true,
  });
}
