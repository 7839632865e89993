import { parentPort } from 'node:worker_threads';
import { decodeRules, listIn } from '../../src/decks/decode.js';
import type { Deck } from '../../src/model/card.js';
import { Refusal } from '../../src/model/refusal.js';
import { openCatalogue, type Catalogue } from '../../src/scryfall/index.js';
import type { DeckRecord } from '../../src/store/decks.js';
import { printingsWanted } from '../../src/table/decks/printings.js';
import { parsedList, type Reading } from '../../src/table/decks/reading.js';
import { exportDeck } from '../../src/table/decks/reopening.js';
import {
  droppingProblems,
  editingLine,
  finished,
  lineText,
  readAfresh,
  refuseUnlessReviewable,
} from '../../src/table/decks/revising.js';
import { messageOf } from '../../src/view/index.js';
import { compileFaces } from '../core/own-cards.js';
import { drawLine, mending, rewriting, textToRewrite } from './mending.js';
import { drawReview } from './review.js';

/* What the reading thread does. Each job takes and gives plain data, and stores nothing. */

interface OnLine {
  readonly draft: Reading;
  readonly line: number;
}

const JOBS = {
  listIn,
  decodeRules,
  printingsWanted: (list: string, catalogue?: Catalogue) => printingsWanted(parsedList(list).rows, catalogue),
  refuseUnlessReviewable,
  drawReview,
  drawLine,
  lineText: ({ draft, line }: OnLine) => lineText(draft, line),
  textToRewrite,
  editingLine: ({ draft, line, edit }: OnLine & { readonly edit: Parameters<typeof editingLine>[2] }) =>
    editingLine(draft, line, edit),
  droppingProblems,
  rewriting,
  mending,
  finished,
  readAfresh: ({ draft, saved }: { readonly draft: Reading; readonly saved: DeckRecord }, catalogue?: Catalogue) =>
    readAfresh(draft, saved, catalogue),
  exportDeck: (deck: Deck, catalogue?: Catalogue) => exportDeck({ catalogue }, deck),
  compileFaces,
};

export type JobName = keyof typeof JOBS;
export type Inputs = { [Name in JobName]: Parameters<(typeof JOBS)[Name]>[0] };
export type Outputs = { [Name in JobName]: ReturnType<(typeof JOBS)[Name]> };

export interface Task<Name extends JobName> {
  readonly name: Name;
  readonly input: Inputs[Name];
  /** The path of its file. */
  readonly catalogue?: string;
}

/** An error loses its class between threads. */
export type Outcome<Name extends JobName> = ({ readonly result: Outputs[Name] } | { readonly refusal: string }) & {
  /** The catalogue's file proved unreadable. */
  readonly metDamage?: boolean;
};

const jobs: { [Name in JobName]: (input: Inputs[Name], catalogue: Catalogue | undefined) => Outputs[Name] } = JOBS;
let opened: Catalogue | undefined;

function perform<Name extends JobName>({ name, input, catalogue }: Task<Name>): Outcome<Name> {
  if (catalogue !== opened?.path) opened = catalogue === undefined ? undefined : openCatalogue(catalogue);
  const wasWhole = opened?.info() !== undefined;
  const metDamage = (): boolean => wasWhole && !opened?.info();
  try {
    return { result: jobs[name](input, opened), metDamage: metDamage() };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: messageOf(error), metDamage: metDamage() };
    throw error;
  }
}

parentPort?.on('message', (task: Task<JobName>) => parentPort?.postMessage(perform(task)));
