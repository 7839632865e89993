import { lowerPriority } from './priority.js';

/* Every thread starts here, so that even loading its code gives way to the bot's answers. */

const [module = '', givesWay] = process.argv.slice(-2);
// Only Linux has a priority for each thread. Elsewhere this would slow the answers too.
if (givesWay === 'true' && process.platform === 'linux') lowerPriority(0, 'BELOW_NORMAL');
await import(module);
