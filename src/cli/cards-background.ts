import { fork } from 'node:child_process';
import { once } from 'node:events';
import { extname } from 'node:path';
import { text } from 'node:stream/consumers';
import type { Logger } from 'pino';
import { cataloguePath, keepFresh, type Catalogue, type Progress, type Refreshing } from '../scryfall/index.js';
import { lowerPriority } from '../threads/priority.js';
import type { Settings } from './settings.js';
import { Refusal } from '../model/refusal.js';

const MAIN = new URL(`main${extname(import.meta.url)}`, import.meta.url);
/** A download that trickles for ever would hold off every later sync. */
const LONGEST_SYNC_MS = 60 * 60 * 1000;

/** A process of its own holds up no answer, and gives its memory back when it ends. Resolves with its last line. */
async function syncInChild(
  settings: NodeJS.ProcessEnv,
  signal: AbortSignal,
  onProgress?: (progress: Progress) => void,
): Promise<string> {
  const { DISCORD_TOKEN, ...inherited } = process.env;
  const child = fork(MAIN, ['cards', 'sync'], {
    env: { ...inherited, ...settings },
    silent: true,
    timeout: LONGEST_SYNC_MS,
  });
  child.on('message', (progress: Progress) => onProgress?.(progress));
  const stop = (): void => void child.kill();
  signal.addEventListener('abort', stop);
  // Someone who watches its progress is waiting for it.
  if (!onProgress) lowerPriority(child.pid, 'LOW');
  try {
    const outputs = [child.stdout, child.stderr].map(async (stream) => (stream ? (await text(stream)).trim() : ''));
    const [[out = '', error = '']] = await Promise.all([Promise.all(outputs), once(child, 'close')]);
    if (child.exitCode !== 0)
      throw new Error(error || `It ended with ${child.signalCode ?? child.exitCode ?? 'a fault'}.`);
    return out.slice(out.lastIndexOf('\n') + 1);
  } finally {
    signal.removeEventListener('abort', stop);
  }
}

/** For `horde serve`. Fetches nothing when SCRYFALL_API_URL is `off`. */
export function syncInBackground(settings: Settings, catalogue: Catalogue, log: Logger): Refreshing | undefined {
  const { databasePath, scryfallUrl } = settings;
  const remedy = scryfallUrl === undefined ? 'Replace it with horde cards sync' : 'It will be fetched again';
  catalogue.onDamage((why) =>
    log.warn({ why, file: cataloguePath(databasePath) }, `The card catalogue is damaged. ${remedy}`),
  );
  catalogue.check();
  // Loads the names now, so that nobody's autocomplete waits for them.
  catalogue.complete('');
  if (scryfallUrl === undefined) return undefined;
  const refreshing = keepFresh({
    catalogue,
    async sync(signal) {
      log.info('Fetching the card catalogue');
      log.info(await syncInChild({ DATABASE_PATH: databasePath, SCRYFALL_API_URL: scryfallUrl }, signal));
      catalogue.complete('');
    },
    onFailure(error, retryMs) {
      const why = error instanceof Error ? error.message : String(error);
      log.warn({ why, retryInMinutes: retryMs / 60_000 }, 'The card catalogue was not fetched. Games go on');
    },
  });
  // Damage is met in the middle of a player's input.
  catalogue.onDamage(() => setImmediate(() => refreshing.wake()));
  return refreshing;
}

/** For the practice table, which fetches only when it is asked to. Those who ask meanwhile wait for the same sync. */
export function syncOnRequest(
  { databasePath, scryfallUrl }: Settings,
  signal: AbortSignal,
): ((onProgress: (progress: Progress) => void) => Promise<void>) | undefined {
  if (scryfallUrl === undefined) return undefined;
  const listeners = new Set<(progress: Progress) => void>();
  let running: Promise<unknown> | undefined;
  const start = (): Promise<unknown> =>
    syncInChild({ DATABASE_PATH: databasePath, SCRYFALL_API_URL: scryfallUrl }, signal, (progress) => {
      for (const listener of listeners) listener(progress);
    }).finally(() => (running = undefined));
  return async (onProgress) => {
    listeners.add(onProgress);
    try {
      await (running ??= start());
    } catch (error) {
      const why = error instanceof Error ? error.message : String(error);
      throw new Refusal(
        `The cards were not fetched. ${why} Your review is kept, so press Fetch the cards to try again.`,
      );
    } finally {
      listeners.delete(onProgress);
    }
  };
}
