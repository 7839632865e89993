import { readFileSync } from 'node:fs';

// From Linux's /proc, since starting `ps` would stall the benchmark and be timed as the bot's delay.
function read(path: string) {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    // A child may have ended since it was listed.
    return '';
  }
}

/** Resident now, or with `VmHWM` at its peak. */
export function megabytesOf(pid: number | string, field: 'VmRSS' | 'VmHWM' = 'VmRSS') {
  return Number(new RegExp(`${field}:\\s*(\\d+)`).exec(read(`/proc/${pid}/status`))?.[1] ?? 0) / 1024;
}

/** The peak of the process that draws pictures, which is the bot's only child. */
export function painterMegabytes(pid: number) {
  const children = read(`/proc/${pid}/task/${pid}/children`).split(' ').filter(Boolean);
  return children.reduce((sum, child) => sum + megabytesOf(child, 'VmHWM'), 0);
}
