import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { Refusal } from '../model/refusal.js';
import type { CatalogueCard } from '../store/catalogue/card.js';
import { createCatalogueFile, type CatalogueInfo, type CatalogueWriter } from '../store/catalogue/writer.js';
import { linesOf, type BulkFile } from './bulk.js';
import { namesOf } from './names.js';
import { readCardObject } from './objects.js';
import { reasonOf } from './requests.js';

export interface Progress {
  readonly bytes: number;
  readonly size: number | undefined;
  readonly cards: number;
}

export interface SyncReport extends CatalogueInfo {
  /** Emblems, art cards and the like. */
  readonly unplayable: number;
  /** Lines that hold no card object. */
  readonly unreadable: number;
}

export interface SyncOptions {
  readonly onProgress?: (progress: Progress) => void;
  /** A file with fewer cards is refused. */
  readonly fewestCards?: number;
  /** Where to build it. The caller that stops a sync by force names this, to remove it. */
  readonly draft?: string;
}

const ABANDONED_MS = 60 * 60 * 1000;
/** A few odd lines must not stop a refresh, but a file of them is not the card file. */
const MOST_UNREADABLE = 0.1;

/** Its own for each sync, so that two at once cannot spoil each other. */
export function draftPath(path: string): string {
  return `${path}.${randomUUID()}.draft`;
}

/** A sync that was killed leaves its draft. */
function removeAbandonedDrafts(path: string): void {
  for (const name of readdirSync(dirname(path))) {
    if (!name.startsWith(`${basename(path)}.`) || !name.endsWith('.draft')) continue;
    const draft = join(dirname(path), name);
    const touched = statSync(draft, { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
    if (Date.now() - touched > ABANDONED_MS) rmSync(draft, { force: true });
  }
}

function cardsOn(line: string): CatalogueCard[] | undefined {
  try {
    return readCardObject(JSON.parse(line));
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}

async function fill(writer: CatalogueWriter, file: BulkFile, options: SyncOptions): Promise<SyncReport> {
  const counts = { cards: 0, tokens: 0, unplayable: 0, unreadable: 0 };
  let bytes = 0;
  let endsWhole = true;
  for await (const lines of linesOf(file, (count) => (bytes += count))) {
    for (const line of lines.filter((each) => each.trim() !== '')) {
      const cards = cardsOn(line);
      endsWhole = cards !== undefined || line.trimEnd().endsWith('}');
      if (!cards) counts.unreadable++;
      else if (cards.length === 0) counts.unplayable++;
      for (const card of cards ?? []) {
        writer.add(card, namesOf(card));
        counts[card.token ? 'tokens' : 'cards']++;
      }
    }
    options.onProgress?.({ bytes, size: file.size, cards: counts.cards });
  }
  const { cards, unreadable } = counts;
  if (cards === 0) throw new Error("it holds no cards, where Scryfall's has one JSON object a line");
  if (!endsWhole) throw new Error('it stops in the middle of a card');
  if (unreadable > Math.ceil(cards * MOST_UNREADABLE)) throw new Error(`${unreadable} of its lines are not cards`);
  if (cards < (options.fewestCards ?? 0)) throw new Error(`it holds only ${cards} cards, far fewer than before`);
  const report = { ...counts, syncedAt: Date.now() };
  writer.finish(report);
  return report;
}

/** Builds a new catalogue beside the old, and renames it into place only when it is whole. */
export async function syncCatalogue(path: string, file: BulkFile, options: SyncOptions = {}): Promise<SyncReport> {
  const { draft = draftPath(path) } = options;
  let writer: CatalogueWriter;
  try {
    mkdirSync(dirname(path), { recursive: true });
    removeAbandonedDrafts(path);
    writer = createCatalogueFile(draft);
  } catch (error) {
    throw new Refusal(`Cannot write the catalogue ${path} (${reasonOf(error)}). Check DATABASE_PATH.`);
  }
  try {
    const report = await fill(writer, file, options).finally(() => writer.close());
    renameSync(draft, path);
    return report;
  } catch (error) {
    rmSync(draft, { force: true });
    throw new Refusal(
      `The card file could not be taken in (${reasonOf(error)}), so the catalogue is unchanged. Fetch it again.`,
    );
  }
}
