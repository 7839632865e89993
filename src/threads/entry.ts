import { workerData } from 'node:worker_threads';
import { lowerPriority } from './priority.js';
import type { Launch } from './worker.js';

/* Every thread starts here, so that even loading its code gives way to the bot's answers. */

const { module, givesWay }: Launch = workerData;
// Only Linux has a priority for each thread. Elsewhere this would slow the answers too.
if (givesWay && process.platform === 'linux') lowerPriority(0, 'BELOW_NORMAL');
await import(module);
