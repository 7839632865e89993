import type { Context } from '../core/command.js';
import type { Reply } from '../core/reply.js';
import { inTurnOf, withReader, type Ask } from './thread.js';

type Work = (ask: Ask) => Promise<Reply>;

/** A reply that waits for the reading thread. The work holds no transaction, so it must open its own to store anything. */
export function slowly({ user, catalogue }: Context, work: Work): Reply & { readonly kind: 'slow' } {
  return { kind: 'slow', private: true, finish: () => inTurnOf(user.id, () => withReader(catalogue, work)) };
}

/** The same for work that is usually over at once, and may so turn a page in place or open a form. */
export function soon(context: Context, work: Work): Reply {
  return { ...slowly(context, work), soon: true };
}
