import { z } from 'zod';
import type { Part } from '../../engine/for-parts.js';
import { LIMITS } from '../../model/limits.js';
import type { Param, PartUse } from '../../model/rule-sheet.js';
import type { Role } from './roles.js';

/** The most that a rule set or a table may set any number to. */
export const LARGEST_SETTING = 1000;
export const MOST_SETUP_TURNS = 50;
export const MOST_PLAYERS = 8;
export const LONGEST_ID = 40;

export function whole(least: number, most = LARGEST_SETTING): z.ZodInt {
  const error = `must be a whole number from ${least} to ${most}`;
  return z.int({ error }).min(least, { error }).max(most, { error });
}

export function text(most: number): z.ZodString {
  const error = `must be text of 1 to ${most} characters`;
  return z.string({ error }).min(1, { error }).max(most, { error });
}

export function oneOf<const T extends readonly string[]>(values: T): z.ZodEnum<{ [V in T[number]]: V }> {
  return z.enum(values, { error: `must be one of ${values.join(', ')}` });
}

export const CARD_NAME = text(LIMITS.name);
export const SENTENCES = text(300);
export const FLAG = z.boolean({ error: 'must be true or false' });

/** House rules are typed in lower case, between commas and beside `name=number`. */
export const ID = text(LONGEST_ID).regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, {
  error: 'must be lower-case letters and digits, with hyphens between words',
});

const PARAM: z.ZodType<Param> = z.lazy(() =>
  z.union([z.string(), z.number(), z.boolean(), z.array(PARAM), z.record(z.string(), PARAM)]),
);
const PARAMS = z.record(z.string(), PARAM);

interface PartFacts {
  /** Games and exported rule sets store it, and the names of its parameters, so neither may change. */
  readonly id: string;
  /** The ids of parts that it cannot work without. */
  readonly requires?: readonly string[];
  readonly role?: Role;
  /** A role that some other part must have. */
  readonly needs?: Role;
  /** Its keys in `state.counters` and `state.lists`, besides those of its `settable` counters. */
  readonly keeps?: readonly string[];
  /** A rule set may list it more than once. */
  readonly repeats?: boolean;
}

/** A part as one rule set has it. `use` has every default filled in, so a later release cannot change a pinned game. */
export interface Built {
  readonly kind: PartFacts;
  readonly use: PartUse;
  readonly part: Part;
}

export interface PartKind extends PartFacts {
  build(params: unknown): Built | z.ZodError;
}

type Values<Shape extends z.ZodRawShape> = z.ZodObject<Shape, z.core.$strict>;

interface PartDefinition<Shape extends z.ZodRawShape> extends PartFacts {
  readonly params: Shape;
  readonly part: (params: z.output<Values<Shape>>) => Part;
}

/** Writes the part's line of a rule set, with its parameters checked by the compiler. */
type Lister<Given> = (...params: Record<string, never> extends Given ? [Given?] : [Given]) => PartUse;

function useOf(part: string, values: unknown): PartUse {
  const params = PARAMS.parse(values);
  return Object.keys(params).length > 0 ? { part, params } : { part };
}

export function definePart<Shape extends z.ZodRawShape>({
  params,
  part,
  ...kind
}: PartDefinition<Shape>): PartKind & Lister<z.input<Values<Shape>>> {
  const schema = z.strictObject(params);
  const build = (given: unknown): Built | z.ZodError => {
    const { success, data, error } = schema.safeParse(given);
    return success ? { kind, use: useOf(kind.id, data), part: part(data) } : error;
  };
  return Object.assign((...[given = {}]: readonly unknown[]) => useOf(kind.id, given), kind, { build });
}
