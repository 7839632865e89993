import { setFlagsFromString } from 'node:v8';
import { openHorde } from '../../commands/index.js';
import { startBot } from '../discord/index.js';
import { createLog } from '../discord/log.js';
import { Refusal } from '../model/refusal.js';
import { createEstimator, createLadderFinder } from '../sim/estimator.js';
import { putAnswersFirst } from '../threads/worker.js';
import { syncInBackground } from './cards-background.js';
import { cardImages, cardSources } from './cards-sources.js';
import { loadSettings, TOKEN_HELP, type Settings } from './settings.js';

const SIGNALS = ['SIGTERM', 'SIGINT'] as const;
const EXIT_WITHIN_MS = 1000;

/** Resolves at the first signal. A second one finds no listener, and ends the process at once. */
function askedToStop(): Promise<void> {
  return new Promise((resolve) => {
    const stop = (): void => {
      for (const signal of SIGNALS) process.off(signal, stop);
      resolve();
    };
    for (const signal of SIGNALS) process.on(signal, stop);
  });
}

/** `horde serve`. Resolves once a signal has stopped the bot and the database is closed. */
export async function serve(settings: Settings = loadSettings()): Promise<void> {
  const { token, databasePath, logLevel, ...connection } = settings;
  if (token === undefined) throw new Refusal(TOKEN_HELP);
  // Left alone, V8 lets the heap grow to four times what is live before it collects, and hosts are small machines.
  setFlagsFromString('--heap-growing-percent=30');
  putAnswersFirst();
  const log = createLog(logLevel, token);
  const sources = cardSources(settings);
  const horde = openHorde({
    ...sources,
    deckSites: settings.deckSites,
    databasePath,
    host: settings.host,
    steadyNow: () => performance.now(),
    pressGuardMs: settings.pressGuardMs,
    estimator: createEstimator(),
    ladderFinder: createLadderFinder(),
    onFault: (fault) => log.error({ err: fault }, 'The database needs attention'),
  });
  try {
    const bot = await startBot({ ...connection, token, horde, log, images: cardImages(settings) });
    // Every game is on disk, so a promise that a library dropped is no reason to leave the other tables.
    process.on('unhandledRejection', (error) => log.error({ err: error }, 'A promise was rejected unseen'));
    const stopping = askedToStop();
    const syncing = syncInBackground(settings, sources.catalogue, log);
    console.log(`${bot.name} is serving /horde. Invite it to a server: ${bot.inviteLink}`);
    const dismissal = await Promise.race([stopping, bot.dismissed]);
    // discord.js stops listening to a socket that is still connecting, whose failure would then end the process.
    process.on('uncaughtException', (error) => log.warn({ err: error }, 'An error came while stopping'));
    await Promise.all([bot.stop(), syncing?.stop()]);
    if (dismissal !== undefined) throw new Refusal(dismissal);
    log.info('Stopped');
  } finally {
    horde.close();
    // discord.js goes on reconnecting if it is stopped while its connection is down.
    setTimeout(() => process.exit(), EXIT_WITHIN_MS).unref();
  }
}
