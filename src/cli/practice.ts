import { once } from 'node:events';
import { format, parse } from 'node:path';
import { openHorde } from '../../commands/index.js';
import { startBot } from '../discord/index.js';
import { createLog } from '../discord/log.js';
import { Refusal } from '../model/refusal.js';
import { openRoom, servePage, type PageServer, type Room, type Welcome } from '../practice/index.js';
import { createEstimator, createLadderFinder } from '../sim/estimator.js';
import { cardImages, cardSources } from './cards-sources.js';
import { loadSettings, type Settings } from './settings.js';
import { syncOnRequest } from './cards-background.js';

export interface PracticeOptions {
  readonly port?: number;
}

const USUAL_PORT = 4673;

const WELCOME: Welcome = {
  text: [
    'This is the real bot, in a pretend channel on your own computer. You play your own cards, and it plays the Horde.',
    '**Damage** mills it. **End turn** brings its wave. **Block** some, and **Take** the rest.',
    '-# Type / for every command. The names at the top switch player.',
  ].join('\n'),
  buttons: [
    { label: 'Start a game', line: '/horde start' },
    { label: 'My last game', line: '/horde status' },
    { label: 'Help', line: '/horde help' },
  ],
};

/** Beside a real bot's database, so that both find one card catalogue, but never the same file. */
function practicePath(databasePath: string): string {
  if (databasePath === ':memory:') return databasePath;
  const { dir, name, ext } = parse(databasePath);
  return format({ dir, name: `${name}.practice`, ext });
}

async function openPage(room: Room, port: number | undefined): Promise<PageServer> {
  try {
    return await servePage(room, { port: port ?? USUAL_PORT, welcome: WELCOME });
  } catch (error) {
    if (!(error instanceof Error && 'code' in error)) throw error;
    if (port === undefined) return openPage(room, 0);
    const why = error.code === 'EADDRINUSE' ? 'is in use' : `cannot be opened (${String(error.code)})`;
    throw new Refusal(`Port ${port} ${why}. Choose another with --port, or leave it out.`);
  }
}

/** The real bot, logged in to the stand-in whatever token or address the settings hold, and the page to play it in. */
export async function openPractice({ port }: PracticeOptions, settings: Settings): Promise<PageServer> {
  const opened: (() => unknown)[] = [];
  async function close(): Promise<void> {
    for (const closeOne of opened.splice(0).reverse()) await closeOne();
  }

  try {
    const room = await openRoom('Horde');
    opened.push(() => room.discord.close());
    const { token, apiUrl } = room.discord;
    const log = createLog(settings.logLevel === 'info' ? 'warn' : settings.logLevel, token);
    const closing = new AbortController();
    const horde = openHorde({
      fetchCatalogue: syncOnRequest(settings, closing.signal),
      estimator: createEstimator(),
      ladderFinder: createLadderFinder(),
      catalogue: cardSources(settings).catalogue,
      databasePath: practicePath(settings.databasePath),
      pressGuardMs: settings.pressGuardMs,
      onFault: (fault) => log.error({ err: fault }, 'The database needs attention'),
    });
    opened.push(() => {
      horde.close();
    });
    const bot = await startBot({
      horde,
      token,
      apiUrl,
      log,
      movesPerSecond: settings.movesPerSecond,
      images: cardImages(settings),
    });
    opened.push(() => bot.stop());
    opened.push(() => {
      closing.abort();
    });
    const page = await openPage(room, port);
    opened.push(() => page.close());
    return { url: page.url, close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** `horde practice`. Resolves once a signal has stopped it. */
export async function practice(options: PracticeOptions = {}): Promise<void> {
  const table = await openPractice(options, loadSettings());
  const stopping = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  console.log(`Open ${table.url} in a browser to play. Ctrl+C stops it, and your game is kept.`);
  await stopping;
  await table.close();
}
