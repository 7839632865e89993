import { z } from 'zod';
import { Refusal } from '../../model/refusal.js';
import {
  CARD_NAME,
  FLAG,
  ID,
  LONGEST_ID,
  MOST_PLAYERS,
  MOST_SETUP_TURNS,
  SENTENCES,
  text,
  whole,
} from './define-part.js';

function listOf<T extends z.ZodType>(item: T, most: number): z.ZodArray<T> {
  const error = `must be a list of at most ${most}`;
  return z.array(item, { error }).max(most, { error });
}

function fields<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject(shape, { error: 'must be an object' });
}

const USE = fields({
  part: text(LONGEST_ID),
  params: z.record(z.string(), z.unknown(), { error: 'must be an object' }).optional(),
});
const USES = listOf(USE, 60);
const SETTINGS = z.record(ID, whole(0), { error: 'must be numbers by the names of settings' });
const LEVEL = fields({
  parts: USES.default([]),
  settings: SETTINGS.default({}),
});
const SEATS = whole(1, MOST_PLAYERS);

const DRAFT = fields({
  id: CARD_NAME,
  extends: ID.optional(),
  from: ID.optional(),
  /** Ids of the parts that it does not inherit. */
  without: listOf(ID, 60).default([]),
  name: CARD_NAME.optional(),
  summary: SENTENCES.optional(),
  primer: listOf(SENTENCES, 8).optional(),
  deck: CARD_NAME.optional(),
  players: fields({ min: SEATS, max: SEATS, usual: SEATS.optional() })
    .refine(({ min, max, usual = min }) => min <= usual && usual <= max, { error: 'must run min, usual, max, upwards' })
    .optional(),
  parts: USES.default([]),
  house: listOf(fields({ id: ID, summary: SENTENCES, parts: USES }), 25).optional(),
  on: listOf(ID, 25).optional(),
  settings: SETTINGS.optional(),
  levels: fields({ easy: LEVEL.optional(), hard: LEVEL.optional(), brutal: LEVEL.optional() }).optional(),
  ladder: fields({
    library: fields({ base: whole(0), perPlayer: whole(0) }).optional(),
    setupTurns: whole(0, MOST_SETUP_TURNS).optional(),
    finale: FLAG.optional(),
  }).optional(),
}).refine(({ id, name }) => id === name || ID.safeParse(id).success, {
  path: ['id'],
  error: 'must be lower-case letters and digits, with hyphens between words, or else the same as "name"',
});

/** A rule set as it is written: it may leave out whatever it inherits, and any parameter that has a default. */
export type Draft = z.output<typeof DRAFT>;
export type DraftUse = Readonly<z.output<typeof USE>>;

export function unfit(id: string, problem: string): Refusal {
  return new Refusal(`The rule set "${id}" ${problem}.`);
}

/** The first thing wrong, by its name. `noun` is what the names are, such as `field`. */
export function problemIn({ issues: [issue] }: z.ZodError, noun: string): string {
  const named = (path: readonly PropertyKey[]): string =>
    `"${path
      .map(String)
      .join('.')
      .slice(0, 2 * LONGEST_ID)}"`;
  if (issue?.code === 'unrecognized_keys')
    return `there is no ${noun} ${named([...issue.path, ...issue.keys.slice(0, 1)])}`;
  return issue && issue.path.length > 0 ? `the ${noun} ${named(issue.path)} ${issue.message}` : 'it must be an object';
}

export function readDraft(data: unknown): Draft {
  const { success, data: draft, error } = DRAFT.safeParse(data);
  if (success) return draft;
  throw new Refusal(`That is not a rule set: ${problemIn(error, 'field')}.`);
}
