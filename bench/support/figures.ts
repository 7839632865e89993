import { cpus, loadavg } from 'node:os';

export function percentile(samples: readonly number[], share: number) {
  const sorted = samples.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))]!;
}

export const median = (samples: readonly number[]) => percentile(samples, 0.5);

export function reportRatio(what: string, measured: readonly number[], against: readonly number[], most: number) {
  const [a, b] = [median(measured), median(against)];
  console.log(`${what}: ${a.toFixed(2)} ms against ${b.toFixed(2)} ms, ${(a / b).toFixed(2)}× (at most ${most}×)`);
}

export function reportMachine() {
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[0]!.toFixed(1)}`);
}
