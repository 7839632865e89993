import { z } from 'zod';
import { check, problemsOf, text, type Checked } from './checked.js';

export const choice = z.object({
  name: text(1, 100),
  value: z.union([z.string(), z.number()]).refine((value) => String(value).length <= 100, 'has over 100 characters'),
});
export type Choice = z.infer<typeof choice>;

const suggestions = z.object({ choices: z.array(choice).max(25) });

export function checkAutocomplete(body: unknown): Checked<{ choices: Choice[] }> {
  return check(suggestions, body);
}

/** Why Discord would refuse `{ choices }` as the answer to an autocomplete. */
export function autocompleteProblems(body: unknown): string[] {
  return problemsOf(checkAutocomplete(body));
}
