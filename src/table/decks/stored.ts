import { z } from 'zod';
import { lineEdit } from '../../decks/edits.js';
import { printings } from './printings.js';
import { DECK_SIDES } from './reading.js';

/** The list as it came, and what the importer has decided since. It is read afresh each time. */
const draftSchema = z.object({
  name: z.string(),
  list: z.string(),
  link: z.string().optional(),
  printings,
  edits: z.array(lineEdit),
  /** The answer to the `{noDeck}` question. */
  withExtras: z.boolean().optional(),
  side: z.enum(DECK_SIDES).optional(),
});

export type Draft = z.infer<typeof draftSchema>;

export function storedDraft(json: string): Draft | undefined {
  try {
    return draftSchema.parse(JSON.parse(json));
  } catch {
    return undefined;
  }
}
