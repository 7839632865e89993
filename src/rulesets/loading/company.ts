import type { Built } from './define-part.js';
import { ROLES } from './roles.js';

/* What parts ask of each other, beyond one to a slot. */

/** Another of the `parts` that has this one's role. */
export function rivalOf({ kind: { id, role } }: Built, parts: readonly Built[]): Built | undefined {
  return role && parts.find(({ kind }) => kind.role === role && kind.id !== id);
}

/** Why it cannot be played among these `parts`, if it cannot. In a refusal this follows the rule set's name. */
export function misfit(built: Built, parts: readonly Built[]): string | undefined {
  const { id, role, requires = [], needs } = built.kind;
  const missing = requires.find((wanted) => !parts.some(({ kind }) => kind.id === wanted));
  if (missing !== undefined) return `lacks the part "${missing}", which "${id}" requires`;
  const rival = rivalOf(built, parts);
  if (role && rival) return `cannot have both "${id}" and "${rival.kind.id}", since each ${ROLES[role].does}`;
  if (!needs || parts.some(({ kind }) => kind.role === needs)) return undefined;
  const { does, slot } = ROLES[needs];
  const instead = slot && parts.find(({ part }) => part.slots?.[slot] !== undefined);
  return `has "${id}", which needs a part that ${does}${instead ? `, and "${instead.kind.id}" does not` : ''}`;
}
