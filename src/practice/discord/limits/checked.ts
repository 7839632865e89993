import { z } from 'zod';

/** A body that Discord would accept, or every reason why it would not. */
export type Checked<T> = { ok: true; value: T } | { ok: false; problems: string[] };

export function check<T>(schema: z.ZodType<T>, body: unknown): Checked<T> {
  const result = schema.safeParse(body);
  if (result.success) return { ok: true, value: result.data };
  const problems = result.error.issues.map(({ path, message }) => `${path.join('.') || 'body'}: ${message}`);
  return { ok: false, problems };
}

export function problemsOf(checked: Checked<unknown>): string[] {
  return checked.ok ? [] : checked.problems;
}

/** Turns a function that lists problems into a refinement, for the rules that span several fields. */
export function rule<T>(problems: (value: T) => (string | false)[]): (value: T, context: z.RefinementCtx) => void {
  return (value, context) => {
    for (const message of problems(value)) if (message) context.addIssue({ code: 'custom', message });
  };
}

/** Counts UTF-16 units, the largest measure of "characters", so that what passes here passes on Discord too. */
export function text(min: number, max: number): z.ZodString {
  return z
    .string()
    .superRefine(
      rule(({ length }) => [(length < min || length > max) && `has ${length} characters, must have ${min} to ${max}`]),
    );
}

/** Discord trims a required text before it checks that there is any. */
export function visibleText(max: number): z.ZodString {
  return text(1, max).refine((value) => value === '' || value.trim() !== '', 'is only white space');
}

export function repeats(what: string, values: readonly string[]): string[] {
  const repeated = new Set(values.filter((value, index) => values.indexOf(value) !== index));
  return [...repeated].map((value) => `${what} "${value}" is used twice`);
}

export function outOfOrder(min: number | null | undefined, max: number | null | undefined): boolean {
  return (min ?? -Infinity) > (max ?? Infinity);
}
