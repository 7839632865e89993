import { rmSync } from 'node:fs';
import { constants } from 'node:os';
import { Refusal } from '../model/refusal.js';
import {
  bulkAt,
  bulkOnDisk,
  cataloguePath,
  draftPath,
  syncCatalogue,
  type Progress,
  type SyncReport,
} from '../scryfall/index.js';
import { progressBar } from './cards-progress.js';
import { cardSources } from './cards-sources.js';
import { loadSettings } from './settings.js';

/** Magic only grows, so a download that has lost half the cards is a fault at Scryfall. */
const LEAST_SHARE = 0.5;

function summaryOf({ cards, tokens, unplayable, unreadable }: SyncReport, path: string): string {
  const skipped = unreadable > 0 ? ` Lines that were not cards: ${unreadable}.` : '';
  const held = `${cards.toLocaleString('en')} cards and ${tokens.toLocaleString('en')} tokens`;
  return `${path} now holds ${held}. Left out as unplayable: ${unplayable}.${skipped}`;
}

/** Ctrl-C, SIGTERM, or the death of the `horde serve` that started this. */
function discardWhenStopped(draft: string): void {
  const stop = (signal: 'SIGINT' | 'SIGTERM'): void => {
    try {
      rmSync(draft, { force: true });
    } finally {
      process.exit(128 + constants.signals[signal]);
    }
  };
  process.once('SIGINT', () => stop('SIGINT'));
  process.once('SIGTERM', () => stop('SIGTERM'));
  process.once('disconnect', () => stop('SIGTERM'));
  process.channel?.unref();
}

/** `horde cards sync`. */
export async function syncCards({ from }: { readonly from?: string }): Promise<void> {
  const settings = loadSettings();
  const { catalogue, scryfall } = cardSources(settings);
  const path = cataloguePath(settings.databasePath);
  const draft = draftPath(path);
  discardWhenStopped(draft);
  // The reader may go away first, as `head` does.
  process.stdout.on('error', () => undefined);

  const file = from === undefined ? scryfall && (await bulkAt(await scryfall.bulkAddress())) : await bulkOnDisk(from);
  if (!file) throw new Refusal('SCRYFALL_API_URL is off. Leave it blank, or give a card file with --from FILE.');
  const fewestCards = from === undefined ? (catalogue.info()?.cards ?? 0) * LEAST_SHARE : 0;
  const bar = progressBar(process.stdout);
  const onProgress = (progress: Progress): void => {
    bar.show(progress);
    // The bot that started this may be showing it.
    if (process.connected) process.send?.(progress);
  };
  const report = await syncCatalogue(path, file, { draft, fewestCards, onProgress }).finally(() => bar.end());
  console.log(summaryOf(report, path));
}
