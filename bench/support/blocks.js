// Loaded into the bot with --import. Between two SIGUSR2s it finds the longest stretches in which the event loop
// ran no timer, in the main thread's own CPU time, so that a busy machine does not lengthen them. Needs Linux.
import { readFileSync, writeFileSync } from 'node:fs';
import process from 'node:process';
import { clearInterval, setInterval } from 'node:timers';

const cpu = () => Number(readFileSync('/proc/thread-self/schedstat', 'utf8').split(' ')[0]) / 1e6;

process.once('SIGUSR2', () => {
  const blocks = [];
  let last = cpu();
  const timer = setInterval(() => {
    const now = cpu();
    if (now - last > 10) blocks.push(now - last);
    last = now;
  }, 2);
  process.once('SIGUSR2', () => {
    clearInterval(timer);
    writeFileSync(process.env.BLOCKS_FILE, JSON.stringify(blocks.sort((a, b) => b - a)));
  });
});
